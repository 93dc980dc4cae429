"""Likelihood: the reason for squaring the residuals."""

import math
from functools import partial

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.likelihood import boards
from linreg_ui.lessons.likelihood.finding import finding, picture
from linreg_ui.lessons.likelihood.questions import QUESTIONS
from linreg_ui.lessons.likelihood.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number, rounded

LESSON = Lesson(
    "likelihood",
    "Likelihood",
    "Which line makes the children's heights most likely?",
    8,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="galton_heights",
    picture=picture,
)
FEWEST_INSIDE, MOST_INSIDE = 0.57, 0.77  # What counts as about two thirds.
FEW_DOTS = 6


def _best_sigma(data: Dataset) -> float:
    practice.require_scatter(data)
    sigma = data.most_likely.sigma
    claims.require(
        sigma >= 0.02 * data.y_spread,
        "The dots are so close to a line that the curves would be too narrow to see.",
    )
    claims.require(
        boards.residual_sizes(data)[data.n // 2] >= sigma / 4,
        "Most of the dots lie almost exactly on the best line.",
    )
    return sigma


def _sigma(scene: Scene, start: float) -> float:
    tried = scene.number("sigma")
    return tried if tried > 0 else rounded(start, 2)


@LESSON.step("curves", "Normal curves")
def curves(scene: Scene) -> Step:
    data = scene.data
    _best_sigma(data)
    goal = float(np.quantile(boards.residual_sizes(data), 2 / 3))
    sigma = _sigma(scene, goal / 3)
    start, right, inside = (boards.share_within(data, each) for each in (rounded(goal / 3, 2), goal, sigma))
    claims.require(
        start < FEWEST_INSIDE <= right <= MOST_INSIDE, "No band holds about two thirds of its dots."
    )
    share = f"{round(100 * inside)}%"
    return Step(
        task="Each green **normal curve** shows where we expect [dots](data): often near the line, and "
        "rarely far away. σ (“sigma”) sets its spread. Choose σ so that the [green band](explained) holds "
        "about two thirds of the dots.",
        board=Board("likelihood", data, ("band", "sigma"), boards.likelihood(data, sigma), data.best),
        is_met=FEWEST_INSIDE <= inside <= MOST_INSIDE,
        solution={"sigma": goal},
        check="Count the dots",
        hint=f"The band holds {share} of the dots, which is too "
        f"{'few' if inside < FEWEST_INSIDE else 'many'}.",
        explanation=[
            f"The [band](explained) reaches one σ above and below the [best line](best). With σ = "
            f"{number(sigma, 3)}, it holds **{share}** of the dots.",
            f"Imagine that each {data.y_variable} is the line's prediction plus a random error. σ is the "
            "**standard deviation** of those errors. A normal curve puts about two thirds of them within "
            "one σ.",
        ],
    )


def _spread_out(data: Dataset, seed: int) -> Dataset:
    """A few of the dots, far enough apart for each to have its own curve."""
    low, high = np.quantile(data.x[data.drawn], [0.02, 0.98])
    random, rows = np.random.RandomState(seed), []
    for at in np.linspace(low, high, FEW_DOTS):
        gaps = np.abs(data.x[data.drawn] - at)
        rows.append(random.choice(data.drawn[gaps <= gaps.min() + 0.02 * (high - low)]))
    few = practice.points(data.x[rows], data.y[rows], data)
    claims.require(
        np.diff(few.x).min() > 0.1 * np.ptp(few.x),
        "Its dots are too bunched together for each to have a curve.",
    )
    claims.require(_best_sigma(few) >= 0.08 * few.y_spread, "Its dots are too close to a line to show this.")
    return few


def _as_sigma_shrinks(description: str, *heights: float) -> Sketch:
    labels = [shapes.label(0.8, 0, "Wide"), shapes.label(4.2, 0, "Narrow")]
    return Sketch(description, [shapes.path(range(6), heights, "explained"), *labels], y=(0, 11))


@LESSON.step("width", "The best σ")
def width(scene: Scene) -> Step:
    whole = scene.data
    practice.require_scatter(whole)
    data = claims.remembered(
        whole, "spread out", lambda: claims.first_suitable(partial(_spread_out, whole), range(5))
    )
    best = data.most_likely.sigma
    sigma = _sigma(scene, 2 * best if best < 0.2 * data.y_spread else 0.5 * best)
    if sigma > best:
        hint = "The curves are so wide that they are low, even at the nearest dots."
    else:
        hint = "The curves are so narrow that they hardly reach the farthest dots."
    return Step(
        prediction=Prediction(
            "Each [pink bar](residual) is the height of a [curve](explained) at its dot. Multiply all the "
            "heights to get the **likelihood**. As σ nears 0, the curves become tall and narrow. What "
            "happens to the likelihood?",
            {
                "grows": "It grows larger and larger",
                "levels": "It rises and then stays level",
                "vanishes": "It drops until it is nearly 0",
            },
            right="vanishes",
            pictures={
                "grows": _as_sigma_shrinks("The likelihood keeps growing.", 3, 3.5, 4.3, 5.5, 7.3, 10),
                "levels": _as_sigma_shrinks("The likelihood levels off.", 3, 5, 6.5, 7, 7, 7),
                "vanishes": _as_sigma_shrinks("The likelihood rises and then drops.", 4, 6, 8.5, 8, 3.5, 2.3),
            },
        ),
        task="The **log-likelihood** rises whenever the likelihood does. Watch the [pink bars](residual), "
        "and choose the σ that makes it highest. Remember that −10 is higher than −20.",
        board=Board(
            "likelihood", data, ("score", "sigma", "heights"), boards.likelihood(data, sigma), data.best
        ),
        is_met=0.85 <= sigma / best <= 1.18,
        solution={"sigma": best},
        check="Use this σ",
        hint=f"The log-likelihood can be higher. {hint}",
        note=f"This step uses {FEW_DOTS} of the dots, and their own best line. Your own data is unchanged.",
        explanation=[
            "If σ is too small, the [bar](residual) at a far dot is almost 0, and so is the likelihood. If σ "
            "is too large, every bar is short.",
            "The best σ is the size of a typical residual. To find it, divide the SSE by the number of "
            f"dots, and take the square root: √({number(data.bowl.least_sse)} ÷ {data.n}) ≈ "
            f"**{data.y_variable.difference(best, 3)}**.",
        ],
    )


@LESSON.step("line", "The most likely line")
def line(scene: Scene) -> Step:
    data, best = scene.data, _best_sigma(scene.data)
    start = practice.poor_line(data)
    tried, slope, (sd_x, sd_y) = scene.line(start), data.best.slope, data.standard_deviations
    claims.require(abs(data.r) >= 0.15, "Its best line is so flat that no line is plainly flatter.")
    others = {"steeper": slope + math.copysign(0.5 * sd_y / sd_x, slope), "flatter": slope / 4}
    means = data.bowl.mean_x, data.bowl.mean_y
    parts = ("score", "my-line", "best") if scene.is_finished else ("score", "my-line")
    return Step(
        prediction=Prediction(
            "Now we keep σ fixed, and move the [line](mine) to find the highest likelihood. How will that "
            "line compare with the least-squares line?",
            {
                "least_squares": "It will match that line",
                "steeper": "It will be a little steeper",
                "flatter": "It will be flatter",
            },
            right="least_squares",
            pictures={
                "least_squares": [shapes.line(data.best, "best")],
                **{
                    name: [shapes.line(lr.Line.through(*means, each), "mine")]
                    for name, each in others.items()
                },
            },
        ),
        task="Drag the [line](mine) to make the [log-likelihood](explained) as high as you can. The curves "
        "move with the line, so try to bring their peaks to the [dots](data).",
        board=Board("likelihood", data, parts, boards.likelihood(data, best), tried),
        is_met=practice.is_near_best(data, tried),
        solution=practice.as_sent(data.best),
        check="Use this line",
        hint=f"The log-likelihood can be higher. {practice.advice(data, tried)}",
        note=practice.PRACTICE_LINE,
        explanation=[
            "Whenever the SSE falls, the log-likelihood rises. So the most likely line is the "
            f"[least-squares line](best), **{data.format.equation(data.best)}**.",
            "This is one reason to square the residuals. If the errors follow a [normal curve](explained), "
            "the line with the smallest SSE makes the dots most likely.",
        ],
    )
