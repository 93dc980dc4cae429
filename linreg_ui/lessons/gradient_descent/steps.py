"""Gradient descent: reaching the best line by small steps, with no formula for it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.gradient_descent import boards, runs, sentences
from linreg_ui.lessons.gradient_descent.boards import Setting
from linreg_ui.lessons.gradient_descent.finding import finding, picture
from linreg_ui.lessons.gradient_descent.questions import QUESTIONS
from linreg_ui.lessons.gradient_descent.runs import Run
from linreg_ui.lessons.gradient_descent.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.state.step_work import CHECKED
from linreg_ui.wording import in_full, number, numbers, to_places

LESSON = Lesson(
    "gradient_descent",
    "Gradient descent",
    "How can a computer learn what a penguin weighs?",
    12,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="penguins",
    picture=picture,
    removed_steps={"arrive": "rate"},
)
# These are for the whole MSE. On standardised x, 0.5 arrives in one step, and any above 1 diverges.
RATES = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.3, 0.4, 0.6, 0.85, 0.9, 1.1, 1.5)
SLOW, GOOD, DIVERGING = 0.02, 0.3, 1.1
STEPS = 5
ARRIVED = 0.02  # Of the way from the best line to the start.
CENTRED = 0.25  # In standard deviations of x.
MOST_DOTS = 1000
RUN = "Run the steps"


def _chosen(scene: Scene, name: str, values: Sequence[float]) -> int:
    """The position of a setting's value. It starts at the first."""
    value = scene.number(name, values[0])
    return values.index(value) if value in values else 0


def _as_shown(scene: Scene, run: Run) -> Run:
    """The student sees a run only once they have committed to it."""
    return run if scene.is_finished or scene.work.tried == CHECKED else Run(run.data, run.lines[:1])


@LESSON.step("step", "Which way is downhill?")
def step(scene: Scene) -> Step:
    data = scene.data
    start = practice.poor_line(data)
    tried, downhill = scene.line(start), runs.at_rate(data, start, GOOD, STEPS).lines[1]
    _, hint = sentences.fault_in_step(data, start, tried)
    before, after = (number(runs.loss(data, line), 3) for line in (start, tried))
    return Step(
        task="The **loss** measures the line's error. A positive **gradient** means that a larger value "
        "raises the loss. The [orange dot](mine) sets the line's slope and height. Drag it so that both "
        "changes lower the loss.",
        board=boards.to_step_on(data, start, tried, "scatter", *["rings"] * scene.is_finished),
        is_met=not hint,
        solution=practice.as_sent(downhill),
        check="Take this step",
        hint=hint,
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The loss was {before} at the [start](data), and now it is **{after}**. A short step against "
            "the gradient goes downhill.",
            "Each place on the map is one line. All the lines on one [pink ring](residual) have the same "
            "loss. The loss is lowest at the [blue cross](best), which is the best line.",
            "A computer cannot see the [rings](residual). It knows only the gradient where it stands, as you "
            "did. So it takes a small step, works out the gradient again, and repeats.",
        ],
    )


def _step_lengths(description: str, *lengths: float) -> Sketch:
    return Sketch(description, [shapes.bars(range(len(lengths)), lengths, "mine", "Step 1")], y=(0, 11))


@LESSON.step("rate", "The learning rate")
def rate(scene: Scene) -> Step:
    data, chosen = scene.data, _chosen(scene, "rate", RATES)
    start = practice.poor_line(data)
    run = runs.at_rate(data, start, RATES[chosen], STEPS)
    labels = {each: number(data.notation.rate_of(each)) for each in RATES}
    setting = Setting("rate", "Learning rate", RATES, list(labels.values()), chosen)
    drawn = [boards.lowest_loss(data)]
    for each, thing in ((SLOW, "group3"), (DIVERGING, "group2")) if scene.is_finished else ():
        losses = runs.at_rate(data, start, each, STEPS).losses
        drawn.append(shapes.path(range(len(losses)), losses, thing))
        drawn.append(
            shapes.label(
                *((4, losses[4]) if each == SLOW else (2, 1.5 * losses[0])), f"Rate {labels[each]}", thing
            )
        )
    board = boards.of_run(_as_shown(scene, run), ("map", "rings", "jumps"), STEPS, setting=setting)
    if not scene.is_predicting:
        board = boards.with_losses(board, *drawn)
    if RATES[chosen] < 0.5:
        hint = "The steps are too short, so the dot stops before it reaches the cross."
    else:
        hint = "The steps are too long, so the dot jumps over the cross each time."
    return Step(
        prediction=Prediction(
            "In **gradient descent**, the computer repeats one rule: take a step against the gradient. What "
            "will happen to the steps as the [orange dot](mine) gets near the [blue cross](best)?",
            {
                "longer": "They will get longer",
                "even": "They will all be equal",
                "shorter": "They will get shorter",
            },
            right="shorter",
            pictures={
                "longer": _step_lengths("Each step is longer than the last.", 2, 3.5, 5.5, 8),
                "even": _step_lengths("All the steps have the same length.", 5, 5, 5, 5),
                "shorter": _step_lengths("Each step is shorter than the last.", 8, 3.2, 1.3, 0.5),
            },
        ),
        task="The **learning rate** sets the size of the steps. Choose a rate that takes the "
        f"[orange dot](mine) to the [blue cross](best) in {STEPS} steps.",
        board=board,
        is_met=run.share_left <= ARRIVED,
        solution={"rate": GOOD},
        check=RUN,
        hint=hint,
        explanation=[
            "The rule is: new value = old value − rate × gradient. Near the [cross](best) the gradient is "
            "small, so the steps get shorter.",
            f"With a [rate of {labels[SLOW]}](group3), the loss falls too slowly. With a [rate of "
            f"{labels[DIVERGING]}](group2), each step jumps so far over the cross that the loss grows. We "
            "say that those steps diverge.",
        ],
    )


def _centres(data: Dataset) -> list[float]:
    """Round numbers on both sides of x̄, which is not in the middle of them."""
    mean, sd = data.bowl.mean_x, data.standard_deviations[0]
    places = -math.floor(math.log10(sd / 5))
    gap = max(each for each in (1, 2, 5) if each <= 10**places * sd / 4.99) / 10**places
    first, last = (round((mean + share * sd) / gap) for share in (-1.9, 1.1))
    return [to_places(count * gap, places) for count in range(first, last + 1)]


@LESSON.step("scaling", "Scaling x")
def scaling(scene: Scene) -> Step:
    practice.require_varied(scene.data)
    data, note = practice.random_copy(scene.data, MOST_DOTS)
    start, x = practice.poor_line(data), data.x_variable
    mean, sd = data.bowl.mean_x, data.standard_deviations[0]
    claims.require(not x.origin and abs(mean) < 1e5 * sd, "Its values of x are too long for the slider.")
    elongation = lr.valley(data.x, standardise=False).elongation
    claims.require(elongation >= 3, "Its rings are nearly round without any scaling.")
    centres = _centres(data)
    chosen = _chosen(scene, "centre", centres)
    setting = Setting("centre", "Subtract", centres, list(map(in_full, centres)), chosen)
    run = _as_shown(scene, runs.from_centre(data, start, centres[chosen]))
    reach = 1.1 * max(abs(start(each) - data.best(each)) for each in centres)
    about = to_places(mean, -math.floor(math.log10(sd / 10)))
    way = "larger" if centres[chosen] < mean else "smaller"
    return Step(
        task=f"Until now, the app subtracted a number from each value of {x}, to make the "
        "[rings](residual) round. Steps are slow in long, narrow rings. Choose [a number](mean) that makes "
        "them round again.",
        board=boards.of_run(run, ("scatter", "map", "rings"), runs.SCALING_STEPS, reach, setting),
        is_met=abs(centres[chosen] - mean) <= CENTRED * sd,
        solution={"centre": centres[int(np.abs(np.subtract(centres, mean)).argmin())]},
        check=RUN,
        hint=f"The rings are not round yet. Subtract a {way} number.",
        note=note,
        explanation=[
            f"The [rings](residual) are round when you subtract the mean, about "
            f"**{x.amount(about, numbers.digits_for(mean, sd))}**. Then each step points straight "
            "at the [cross](best).",
            "The app also divides by the standard deviation. To **standardise** x is to do both: subtract "
            "the mean, and then divide by the standard deviation.",
            f"With neither change, the rings would be about {number(elongation, 2)} times as long as they "
            "are wide. The best line would make the same predictions, but the steps would find it more "
            "slowly.",
        ],
    )


@LESSON.step("batches", "Mini-batches")
def batches(scene: Scene) -> Step:
    practice.require_scatter(scene.data)
    practice.require_dots(scene.data, 64)
    data, note = practice.random_copy(scene.data, MOST_DOTS)
    start = practice.poor_line(data)
    by_size = claims.remembered(data, "batches", lambda: runs.in_batches(data, start))
    sizes = list(by_size)
    chosen, looks = _chosen(scene, "batch", sizes), sizes[-1]
    size, good = sizes[chosen], [each for each in sizes if by_size[each].share_left <= runs.NEAR]
    setting = Setting("batch", "Dots in a batch", sizes, list(map(str, sizes)), chosen)
    board = boards.of_run(
        _as_shown(scene, by_size[size]), ("scatter", "map", "rings"), looks // size, setting=setting
    )
    drawn = [boards.ring(data, runs.NEAR * runs.distance(data, start), "explained")]
    if size < good[0]:
        hint = "Each step trusts too few dots, so the path keeps wandering."
    else:
        hint = (
            f"Each step uses so many dots that there is time for only {numbers.count(looks // size, 'step')}."
        )
    return Step(
        task=f"To save time, each step can use a few random dots, called a **mini-batch**. There is time to "
        f"read {looks} dots in all. Choose a batch size that ends the [path](mine) inside the "
        "[green ring](explained).",
        board=replace(board, shapes=boards.on_map(*drawn)),
        is_met=size in good,
        solution={"batch": good[len(good) // 2]},
        check=RUN,
        hint=hint,
        note=claims.chosen("order of the dots was", note),
        explanation=[
            f"Batches of 1 give {looks} steps. But each gradient comes from one dot, so the [path](mine) "
            "keeps wandering.",
            f"A batch of {looks} gives a better gradient, but only 1 step. That step stops short of the "
            "[green ring](explained).",
            "A size in between gives enough steps, and each goes roughly the right way. Large models, such "
            "as neural networks, learn in this way.",
        ],
    )
