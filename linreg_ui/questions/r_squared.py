"""Questions for R²."""

import linreg_core as lr
from linreg_ui.questions.question import Question, nonzero
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers, rounded, sum_of_squares


def meaning_of_r_squared(study: Study) -> Question:
    data = study.data
    nonzero(data.bowl.least_sse)
    score = nonzero(lr.r_squared(data.y, data.best(data.x)))
    share, y = numbers.share(score), data.y_variable
    return Question(
        f"What does R² = {numbers.score(score)} mean?",
        right=(
            f"The line accounts for {share} of the variation in {y}",
            "Variation means squared distance from ȳ.",
        ),
        wrong={
            f"{share} of the points lie on the line": "R² does not count points. It can be 0.99 with none on "
            "the line.",
            f"{share} of {y} is caused by {data.x_variable}": "“Explained” means only predicted, not caused.",
        },
    )


def negative_r_squared(study: Study) -> Question:
    total = rounded(nonzero(study.data.bowl.syy), 3)
    return Question(
        f"SST is about {number(total)}. A poor line's SSE is twice that, {number(2 * total)}. What is its "
        "R²?",
        right=("−1", "1 − SSE/SST = 1 − 2. A line that does worse than the mean scores below 0."),
        wrong={
            "0": "R² is sure to lie from 0 to 1 only for a least-squares line with an intercept.",
            "0.5": "That is SST/SSE. R² is 1 − SSE/SST.",
        },
    )


def units_of_error(study: Study) -> Question:
    data = study.data
    nonzero(data.bowl.least_sse)
    fitted = data.fit.fitted
    return Question(
        f"Which is a typical miss of the best line, in the same unit as {data.y_variable}?",
        right=(
            f"RMSE = {number(lr.rmse(data.y, fitted))}",
            "The square root undoes the squaring of the unit.",
        ),
        wrong={
            f"MSE = {number(lr.mse(data.y, fitted))}": "The MSE is in the unit squared. Take its root.",
            f"SSE = {sum_of_squares(data.bowl.least_sse)}": "That is a squared total, which grows with every "
            "row.",
        },
    )


QUESTIONS = (meaning_of_r_squared, negative_r_squared, units_of_error)
