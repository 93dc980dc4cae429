"""Questions for Correlation."""

import numpy as np

import linreg_core as lr
from linreg_ui.questions.question import Question, nonzero
from linreg_ui.results import meaning
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers


def rescaling(study: Study) -> Question:
    data = study.data
    r = nonzero(lr.correlation(data.x, data.y))
    return Question(
        f"r is {numbers.score(r)}. What does it become if every {data.x_variable} is multiplied by 10?",
        right=(
            numbers.score(r),
            "The covariance and the standard deviation of x both grow tenfold, and they cancel.",
        ),
        wrong={
            number(10 * r): (
                "That is what happens to the covariance. r has no units, and never leaves −1 to 1."
            ),
            number(r / 10): "That is what happens to the slope. The points keep their pattern, so r stays.",
        },
    )


def meaning_of_r(study: Study) -> Question:
    data = study.data
    r, x, y = lr.correlation(data.x, data.y), data.x_variable, data.y_variable
    if lr.strength(r) is lr.Strength.NEAR_ZERO:
        right = (
            "A straight line hardly helps to predict y",
            "A strong curve is still possible, so look at the plot.",
        )
        wrong = {
            f"{x} and {y} are unrelated": "r sees only straight lines. A perfect parabola can have r = 0.",
            f"{x} has no effect on {y}": "r alone says nothing of causes, and an effect can hide behind a "
            "third variable.",
        }
    else:
        way, verb = meaning.HIGHER_OR_LOWER[lr.direction(r)], "raises" if r > 0 else "lowers"
        right = (
            f"Where {x} is higher, the best line predicts a {way} {y}",
            "r describes that tendency, and not why it is there.",
        )
        wrong = {
            f"Raising {x} {verb} {y}": "That claims a cause, which r alone cannot show. It depends on how "
            "the data was gathered.",
            "The best line's slope is always equal to r": "The slope has units. r says how closely a line "
            "fits.",
        }
    return Question(f"What does r = {numbers.score(r)} show?", right, wrong)


def sign_of_a_vote(study: Study) -> Question:
    data = study.data
    working = lr.covariation(data.x, data.y)
    below_both = np.flatnonzero((working.x_deviations < 0) & (working.y_deviations < 0))
    nonzero(len(below_both))
    row = below_both[0]
    return Question(
        f"The point {data.format.point(data.x[row], data.y[row])} is below both means. What does it do to "
        "the covariance?",
        right=("It adds to it", "Two negative deviations multiply to a positive: x and y are low together."),
        wrong={
            "It subtracts from it": "Both deviations are negative, but their product is what counts.",
            "Nothing, as the two cancel": "The deviations are multiplied, not subtracted from each other.",
        },
    )


QUESTIONS = (rescaling, meaning_of_r, sign_of_a_vote)
