"""Questions for Correlation, Fit by hand, Least squares and R²."""

import numpy as np

import linreg_core as lr
from linreg_ui import text
from linreg_ui.dataset import Dataset
from linreg_ui.quiz import Question
from linreg_ui.study import Study
from linreg_ui.text import number


def _point(data: Dataset, x: float, y: float) -> str:
    x, y = text.denoised(x, data.reach), text.denoised(y, data.y_spread)
    return f"({number(x, data.x_digits(x))}, {number(y, data.y_digits(y))})"


def _nonzero(value: float) -> float:
    if value == 0:
        raise lr.DataError("At 0 the mistakes cannot be told from the answer.")
    return value


def rescaling(study: Study) -> Question:
    data = study.data
    r = _nonzero(lr.correlation(data.x, data.y))
    return Question(
        f"r is {number(r)}. What does it become if every {data.x_variable} is multiplied by 10?",
        [
            (number(r), "The covariance and the standard deviation of x both grow tenfold, and they cancel."),
            (
                number(10 * r),
                "That is what happens to the covariance. r has no units, and never leaves −1 to 1.",
            ),
            (number(r / 10), "That is what happens to the slope. The points keep their pattern, so r stays."),
        ],
    )


def meaning_of_r(study: Study) -> Question:
    data = study.data
    r, x, y = lr.correlation(data.x, data.y), data.x_variable, data.y_variable
    if abs(r) < 0.1:
        answers = [
            (
                "A straight line hardly helps to predict y",
                "A strong curve is still possible, so look at the plot.",
            ),
            (f"{x} and {y} are unrelated", "r sees only straight lines. A perfect parabola can have r = 0."),
            (
                f"{x} has no effect on {y}",
                "r says nothing of causes, and an effect can hide behind a third variable.",
            ),
        ]
    else:
        way, verb = ("higher", "raises") if r > 0 else ("lower", "lowers")
        answers = [
            (
                f"Where {x} is higher, {y} tends to be {way}",
                "r describes a tendency, and not why it is there.",
            ),
            (
                f"Raising {x} {verb} {y}",
                "That claims a cause. Something else could drive both, whatever r is.",
            ),
            (
                f"The best line's slope must be {number(r)}",
                "The slope has units. r says how closely a line fits.",
            ),
        ]
    return Question(f"What does r = {number(r)} show?", answers)


def sign_of_a_vote(study: Study) -> Question:
    data = study.data
    working = lr.covariation(data.x, data.y)
    below_both = np.flatnonzero((working.x_deviations < 0) & (working.y_deviations < 0))
    _nonzero(len(below_both))
    row = below_both[0]
    return Question(
        f"The point {_point(data, data.x[row], data.y[row])} is below both means. What does it do to the "
        "covariance?",
        [
            ("It adds to it", "Two negative deviations multiply to a positive: x and y are low together."),
            ("It subtracts from it", "Both deviations are negative, but their product is what counts."),
            ("Nothing, as the two cancel", "The deviations are multiplied, not subtracted from each other."),
        ],
    )


def _worst_miss(study: Study) -> tuple[float, float, float]:
    """The x, y and prediction of the point farthest from the student's line."""
    data, line = study.data, study.attempt.line
    _nonzero(data.sse(line))
    row = np.abs(lr.residuals(data.y, line(data.x))).argmax()
    return data.x[row], data.y[row], line(float(data.x[row]))


def residual(study: Study) -> Question:
    data = study.data
    x, y, predicted = _worst_miss(study)
    y, predicted = (float(f"{value:.{data.y_digits(value)}g}") for value in (y, predicted))
    miss = _nonzero(y - predicted)
    return Question(
        f"For the point {_point(data, x, y)} your line predicts {number(predicted, 15)}. What is the "
        "residual?",
        [
            (
                number(miss),
                f"Observed minus predicted. The point is {'above' if miss > 0 else 'below'} your line.",
            ),
            (
                number(-miss),
                "That is predicted minus observed. A point above the line has a positive residual.",
            ),
            (number(miss**2), "That is the squared residual, which is what this point adds to the SSE."),
        ],
    )


def doubled_miss(study: Study) -> Question:
    _, y, predicted = _worst_miss(study)
    cost = float(f"{(y - predicted) ** 2:.3g}")
    return Question(
        f"Your worst miss adds about {number(cost)} to the SSE. What would it add if it were twice as far "
        "off?",
        [
            (
                number(4 * cost),
                "Twice the side makes four times the square. That is why outliers pull so hard.",
            ),
            (number(2 * cost), "That would be so for absolute errors. Here the miss is squared."),
            (number(cost), "The SSE does not count the misses. It adds up their squared sizes."),
        ],
    )


def what_best_means(study: Study) -> Question:
    _nonzero(study.data.bowl.least_sse)
    return Question(
        f"Which is the least-squares line for these {study.data.n:,} points?",
        [
            ("The one with the smallest squared vertical misses", "That is the whole definition."),
            ("The one through the most points", "Hits earn nothing extra. The best line may touch no point."),
            (
                "The one with as many points above as below",
                "It balances the sizes of the misses, not their number.",
            ),
            ("The one along the cloud's long axis", "That one measures misses at a slant, and is steeper."),
        ],
    )


def meaning_of_slope(study: Study) -> Question:
    data = study.data
    slope, x, y = _nonzero(data.best.slope), data.x_variable, data.y_variable
    change = f"{y.difference(abs(slope))} {'higher' if slope > 0 else 'lower'}"
    return Question(
        f"The slope is {number(slope)}. What does it say about a case whose {x} is {x.one} higher than "
        "another's?",
        [
            (f"Its predicted {y} is {change}", "The slope compares predictions, which are averages."),
            (
                f"Its {y} is always {change}",
                "That drops the word “predicted”. Real cases scatter around the line.",
            ),
            (
                f"The extra {x} makes its {y} {change}",
                "That claims a cause, which a fitted line cannot show.",
            ),
        ],
    )


def point_on_the_line(study: Study) -> Question:
    data = study.data
    sums = data.least_squares
    wrong = [(0.0, 0.0, "Nothing ties the line to the origin. At x = 0 its height is the intercept.")]
    last = data.x.argmax()
    wrong.append(
        (data.x[last], data.y[last], "The line does not join the end points. It need not touch any point.")
    )
    return Question(
        "Which point does the best line pass through?",
        [
            (
                _point(data, sums.mean_x, sums.mean_y),
                "This is (x̄, ȳ). The formula c = ȳ − m·x̄ puts the line there.",
            ),
            *(
                (_point(data, x, y), why)
                for x, y, why in wrong
                if abs(sums.line(float(x)) - y) > 1e-3 * data.y_spread
            ),
        ],
    )


def outlier_at_the_mean(study: Study) -> Question:
    data = study.data
    mean_x = text.denoised(data.least_squares.mean_x, data.reach)
    return Question(
        f"You add a point far above the line at x = x̄ = {number(mean_x, data.x_digits(mean_x))}. The best "
        "line…",
        [
            (
                "moves up and keeps its slope",
                "There x − x̄ = 0, so the point adds nothing to the slope's sums.",
            ),
            ("gets steeper", "Not every outlier tilts the line. To do that it must lie away from x̄."),
            ("stays where it is", "Every point counts. This one raises ȳ, and the line goes through (x̄, ȳ)."),
        ],
    )


def meaning_of_r_squared(study: Study) -> Question:
    data = study.data
    _nonzero(data.bowl.least_sse)
    score = _nonzero(text.denoised(lr.r_squared(data.y, data.best(data.x)), 1))
    share, y = text.share(score), data.y_variable
    return Question(
        f"What does R² = {number(score)} mean?",
        [
            (
                f"The line accounts for {share} of the variation in {y}",
                "Variation means squared distance from ȳ.",
            ),
            (
                f"{share} of the points lie on the line",
                "R² does not count points. It can be 0.99 with none on the line.",
            ),
            (
                f"{share} of {y} is caused by {data.x_variable}",
                "“Explained” means only predicted, not caused.",
            ),
        ],
    )


def negative_r_squared(study: Study) -> Question:
    total = float(f"{_nonzero(study.data.bowl.syy):.3g}")
    return Question(
        f"SST is about {number(total)}. A poor line has twice that SSE, {number(2 * total)}. What is its R²?",
        [
            ("−1", "1 − SSE/SST = 1 − 2. A line that does worse than the mean scores below 0."),
            ("0", "R² is sure to lie from 0 to 1 only for a least-squares line with an intercept."),
            ("0.5", "That is SST/SSE. R² is 1 − SSE/SST."),
        ],
    )


def units_of_error(study: Study) -> Question:
    data = study.data
    _nonzero(data.bowl.least_sse)
    fitted = data.fit.fitted
    return Question(
        f"Which is a typical miss of the best line, in the same unit as {data.y_variable}?",
        [
            (f"RMSE = {number(lr.rmse(data.y, fitted))}", "The square root undoes the squaring of the unit."),
            (f"MSE = {number(lr.mse(data.y, fitted))}", "The MSE is in the unit squared. Take its root."),
            (
                f"SSE = {text.sum_of_squares(data.bowl.least_sse)}",
                "That is a squared total, which grows with every row.",
            ),
        ],
    )
