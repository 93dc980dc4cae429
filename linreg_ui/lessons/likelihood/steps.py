"""Likelihood: the reason for squaring the residuals."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.likelihood import boards
from linreg_ui.lessons.likelihood.finding import finding
from linreg_ui.lessons.likelihood.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number, rounded

LESSON = Lesson("likelihood", "Likelihood", "Why do we square the residuals?", 8, finding, QUESTIONS)


def _residual_sizes(data: Dataset) -> lr.Floats:
    return data.remember("sizes", lambda: np.sort(np.abs(data.fit.residuals)))


def _best_sigma(data: Dataset) -> float:
    practice.require_scatter(data)
    if data.most_likely.sigma < 0.02 * data.y_spread:
        raise lr.DataError("The dots are so close to a line that the curves would be too narrow to see.")
    claims.require(
        _residual_sizes(data)[data.n // 2] >= data.most_likely.sigma / 4,
        "Most of the dots lie almost exactly on the best line.",
    )
    return data.most_likely.sigma


def _sigma(scene: Scene, start: float) -> float:
    tried = scene.number("sigma")
    return tried if tried > 0 else rounded(start, 2)


@LESSON.step("curves", "Normal curves")
def curves(scene: Scene) -> Step:
    data, best = scene.data, _best_sigma(scene.data)
    sizes = _residual_sizes(data)
    enough = float(sizes[data.n // 2])
    sigma = _sigma(scene, enough / 3)
    inside = f"{np.searchsorted(sizes, sigma, side='right'):,} of the {data.n:,} dots"
    return Step(
        task="Each green **normal curve** shows where we expect dots: often near the line, and rarely far "
        "from it. σ (“sigma”) sets how far it spreads. Make σ larger, until more than half of the dots are "
        "between the two green dashed lines.",
        board=Board("likelihood", data, ("band", "sigma"), boards.likelihood(data, sigma), data.best),
        is_met=sigma >= enough,
        solution={"sigma": max(best, 1.01 * enough)},
        hint=f"That range now holds {inside}.",
        explanation=[
            f"The dashed lines are one σ above and one σ below the best line. With σ = {number(sigma, 3)}, "
            f"that range holds {inside}.",
            "Imagine that each y is the line's prediction plus a "
            "random error. σ is the **standard deviation** of those errors.",
        ],
    )


@LESSON.step("width", "The best σ")
def width(scene: Scene) -> Step:
    data, best = scene.data, _best_sigma(scene.data)
    start = min(2.5 * best, 0.65 * data.y_spread)
    sigma = _sigma(scene, start if start > 1.5 * best else best / 2)
    return Step(
        prediction=Prediction(
            "The green curves say where we expect the dots. The **likelihood** says how well the real dots "
            "match that. Which σ do you think gives the highest likelihood?",
            {
                "smallest": "The smallest possible σ",
                "between": "A σ in between",
                "largest": "The largest possible σ",
            },
            right="between",
        ),
        task="The number above the plot is the **log-likelihood**. When it goes up, so does the likelihood. "
        "Change σ to make it as high as you can. Remember that −60 is higher than −70.",
        board=Board("likelihood", data, ("score", "sigma"), boards.likelihood(data, sigma), data.best),
        is_met=0.85 <= sigma / best <= 1.18,
        solution={"sigma": best},
        hint=f"It can be higher. Make σ {'smaller' if sigma > best else 'larger'}."
        * bool(scene.number("sigma")),
        explanation=[
            "If σ is too small, the curves do not reach the far dots. If σ is too large, the curves are "
            "almost flat everywhere.",
            f"The likelihood is highest at σ = **{number(best)}**. That is the size of a typical residual.",
        ],
    )


@LESSON.step("line", "The most likely line")
def line(scene: Scene) -> Step:
    data, best = scene.data, _best_sigma(scene.data)
    start = practice.poor_line(data)
    tried = scene.line(start)
    return Step(
        prediction=Prediction(
            "Now we will keep σ fixed, and look for the line with the highest likelihood. Which line will it "
            "be?",
            {
                "least_squares": "The least-squares line",
                "steeper": "A steeper line than that",
                "flatter": "A flatter line than that",
            },
            right="least_squares",
        ),
        task="Move the line to make the log-likelihood as high as you can. Watch the SSE too.",
        board=Board(
            "likelihood",
            data,
            ("score", "my-line", *["best"] * scene.is_finished),
            boards.likelihood(data, best),
            tried,
        ),
        is_met=practice.is_near_best(data, tried),
        solution=practice.as_sent(data.best),
        hint=f"It can be higher. {practice.advice(data, tried)}" * (tried != start),
        note=practice.PRACTICE_LINE,
        explanation=[
            "Whenever the SSE falls, the log-likelihood rises. So the most likely line is the least-squares "
            f"line, **{data.format.equation(data.best)}**.",
            "This is the reason for squaring the residuals. If the errors follow a normal curve, the "
            "smallest SSE gives the line that agrees best with the data.",
        ],
    )
