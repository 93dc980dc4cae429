"""Gradient descent: reaching the best line by small steps, with no formula for it."""

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import practice
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.questions.gradient_descent import QUESTIONS
from linreg_ui.results import descent
from linreg_ui.wording import number, numbers

LESSON = Lesson(
    "gradient_descent", "Gradient descent", "How does a computer learn a line, step by step?", 10, QUESTIONS
)
RATE, LARGE_RATE = 0.1, 1.1  # On standardised x, any rate below 1 arrives.
FIRST_STEPS = 3
STEPS_SHOWN = 100


def _run(data: Dataset, rate: float, standardise: bool = True) -> lr.Descent:
    start = practice.poor_line(data)
    return data.remember(
        ("run", rate, standardise),
        lambda: lr.descend(data.x, data.y, start, rate, steps=STEPS_SHOWN, standardise=standardise),
    )


def _board(data: Dataset, rate: float, *parts: str, standardise: bool = True) -> Board:
    def playback() -> dict[str, object]:
        return descent.playback(_run(data, rate, standardise), rate, standardise, ending="")

    return Board("descent", data, parts, data.remember(("playback", rate, standardise), playback))


def _last(run: lr.Descent) -> int:
    return len(run.losses) - 1


@LESSON.step("One step")
def step(scene: Scene) -> Step:
    data = scene.data
    losses = _run(data, RATE).losses
    return Step(
        task="The **loss** is the SSE divided by the number of dots. Each place on the pink map is one "
        f"possible line, and the loss is lowest at the cross. Press the Step button {FIRST_STEPS} times.",
        board=_board(data, RATE, "step"),
        is_met=scene.number("played") >= FIRST_STEPS,
        solution={"played": FIRST_STEPS},
        explanation=[
            f"In {FIRST_STEPS} steps, the loss fell from {number(losses[0])} to "
            f"**{number(losses[FIRST_STEPS])}**.",
            "The computer cannot see the cross. It only works out how the loss would change if the line had "
            "a slightly larger slope, or a slightly larger height. That is the **gradient**.",
            "If a larger slope would raise the loss, its gradient is positive, and the computer makes the "
            "slope smaller. If the gradient is negative, it makes the slope larger. It does the same with "
            "the height.",
        ],
    )


@LESSON.step("To the bottom")
def arrive(scene: Scene) -> Step:
    data = scene.data
    run = _run(data, RATE)
    return Step(
        prediction=Prediction(
            "We will repeat the same rule many times. What will happen to the steps as the orange dot gets "
            "near the cross?",
            ["They will get longer", "They will stay the same length", "They will get shorter"],
            right=2,
        ),
        task="Press Play, and watch until it stops.",
        board=_board(data, RATE, "play"),
        is_met=scene.number("played") >= _last(run),
        solution={"played": _last(run)},
        explanation=[
            "Near the lowest point, the loss hardly changes in any direction. So the gradient is small, and "
            "the steps get shorter by themselves.",
            f"After {numbers.count(_last(run), 'step')}, the line has reached the best line, "
            f"**{data.format.equation(data.best)}**.",
            "This method is **gradient descent**. It also works for models that have no formula for their "
            "best fit, such as neural networks.",
        ],
    )


@LESSON.step("The learning rate")
def rate(scene: Scene) -> Step:
    data = scene.data
    run = _run(data, LARGE_RATE)
    return Step(
        prediction=Prediction(
            f"The **learning rate** sets the size of each step. So far it was {RATE}. What will happen if we "
            f"raise it to {LARGE_RATE}?",
            [
                "It will reach the cross sooner",
                "It will reach the cross later",
                "It will never reach the cross",
            ],
            right=2,
        ),
        task=f"The learning rate is now {LARGE_RATE}. Press Play, and watch until it stops.",
        board=_board(data, LARGE_RATE, "play"),
        is_met=scene.number("played") >= _last(run),
        solution={"played": _last(run)},
        explanation=[
            "Each step jumps over the cross, and lands farther away than it began. The loss grows from "
            f"{number(run.losses[0])} to **{number(run.losses[-1])}**. We say that the steps **diverge**.",
            "A rate that is too small is slow, and a rate that is too large never arrives. If the loss "
            "grows, make the rate smaller.",
        ],
    )


@LESSON.step("Scaling x")
def scaling(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    valley = data.remember("raw valley", lambda: lr.valley(data.x, standardise=False))
    raw_rate = lr.rate_presets(valley)["zigzag"]
    run = _run(data, raw_rate, standardise=False)
    if run.outcome is not lr.Outcome.UNFINISHED or valley.fewest_steps < 3 * STEPS_SHOWN:
        raise lr.DataError("Your x needs no scaling.")
    # The map's axes are stretched to fit, so the rings' look depends on how far x is from 0.
    is_thin = abs(data.bowl.mean_x) > 30 * data.standard_deviations[0]
    shape = "so narrow that they look like one line" if is_thin else "long and narrow"
    steps = f"about {number(valley.fewest_steps, 2)}" if valley.fewest_steps < 10**6 else "over a million"
    return Step(
        task="All the places on one ring of the map have the same loss. Until now, the app changed the scale "
        "of x to make the rings round. Here it does not. Press Play, and watch until it stops.",
        board=_board(data, raw_rate, "play", standardise=False),
        is_met=scene.number("played") >= _last(run),
        solution={"played": _last(run)},
        explanation=[
            f"The rings are now {shape}. The steps cross them from side to side, and hardly move along them. "
            f"Even the best learning rate would need {steps} steps to reach "
            f"the cross. With round rings, it took {_last(_run(data, RATE))}.",
            "To make the rings round, **standardise** x: subtract its mean and divide by its standard "
            "deviation. The best line makes the same predictions, but gradient descent finds it much sooner.",
        ],
    )
