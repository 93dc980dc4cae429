"""Questions for Fit by hand."""

import numpy as np

import linreg_core as lr
from linreg_ui.questions.question import Question, nonzero
from linreg_ui.state import Study
from linreg_ui.wording import number, rounded


def _worst_miss(study: Study) -> tuple[float, float, float]:
    """The x, y and prediction of the point farthest from the student's line."""
    data, line = study.data, study.attempt.line
    nonzero(data.sse(line))
    row = np.abs(lr.residuals(data.y, line(data.x))).argmax()
    return data.x[row], data.y[row], line(float(data.x[row]))


def residual(study: Study) -> Question:
    data = study.data
    x, y, predicted = _worst_miss(study)
    y, predicted = (rounded(value, data.format.y_digits(value)) for value in (y, predicted))
    miss = nonzero(y - predicted)
    return Question(
        f"For the point {data.format.point(x, y)} your line predicts {number(predicted, 15)}. What is the "
        "residual?",
        right=(
            number(miss),
            f"Observed minus predicted. The point is {'above' if miss > 0 else 'below'} your line.",
        ),
        wrong={
            number(-miss): (
                "That is predicted minus observed. A point above the line has a positive residual."
            ),
            number(miss**2): "That is the squared residual, which is what this point adds to the SSE.",
        },
    )


def doubled_miss(study: Study) -> Question:
    _, y, predicted = _worst_miss(study)
    cost = rounded((y - predicted) ** 2, 3)
    return Question(
        f"Your worst miss adds about {number(cost)} to the SSE. What would it add if it were twice as far "
        "off?",
        right=(
            number(4 * cost),
            "Twice the side makes four times the square. That is why outliers pull so hard.",
        ),
        wrong={
            number(2 * cost): "That would be so for absolute errors. Here the miss is squared.",
            number(cost): "The SSE does not count the misses. It adds up their squared sizes.",
        },
    )


def what_best_means(study: Study) -> Question:
    study.data.require_line()
    nonzero(study.data.bowl.least_sse)
    return Question(
        f"Which is the least-squares line for these {study.data.n:,} points?",
        right=("The one with the smallest sum of squared vertical misses", "That is the whole definition."),
        wrong={
            "The one through the most points": "Hits earn nothing extra. The best line may touch no point.",
            "The one with as many points above as below": "It balances the sizes of the misses, not their "
            "number.",
            "The one along the cloud's long axis": "That one measures misses at a slant, and is usually "
            "steeper.",
        },
    )


QUESTIONS = (residual, doubled_miss, what_best_means)
