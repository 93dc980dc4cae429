"""Questions for Least squares."""

import linreg_core as lr
from linreg_ui.questions.question import Question, nonzero
from linreg_ui.results import meaning
from linreg_ui.state import Study
from linreg_ui.wording import number


def meaning_of_slope(study: Study) -> Question:
    data = study.data
    nonzero(data.bowl.least_sse)  # On a perfect line, “always” is true too.
    slope, x, y = nonzero(data.best.slope), data.x_variable, data.y_variable
    change = f"{y.difference(abs(slope))} {meaning.HIGHER_OR_LOWER[lr.direction(slope)]}"
    return Question(
        f"The slope is {number(slope)}. What does it say about a case where {x} is {x.one_higher} than in "
        "another?",
        right=(f"Its predicted {y} is {change}", "The slope compares predictions, which are averages."),
        wrong={
            f"Its {y} is always {change}": "That drops the word “predicted”. Real cases scatter around the "
            "line.",
            f"The extra {x} makes its {y} {change}": "That claims a cause, which a slope alone cannot show. "
            "It depends on how the data was gathered.",
        },
    )


def point_on_the_line(study: Study) -> Question:
    data = study.data
    sums, last = data.least_squares, data.x.argmax()
    others = {
        (0.0, 0.0): "Nothing ties the line to the origin. At x = 0 its height is the intercept.",
        (data.x[last], data.y[last]): "The line does not join the end points. It need not touch any point.",
    }
    off_line = [(x, y) for x, y in others if abs(sums.line(float(x)) - y) > 1e-3 * data.y_spread]
    means = data.format.point(sums.mean_x, sums.mean_y)
    return Question(
        "Which point does the best line pass through?",
        right=(means, "This is (x̄, ȳ). The formula c = ȳ − m·x̄ puts the line there."),
        wrong={data.format.point(*point): others[point] for point in off_line},
    )


def outlier_at_the_mean(study: Study) -> Question:
    data = study.data
    return Question(
        f"You add a point far above the line at x = x̄ = {data.format.x(data.least_squares.mean_x)}. The best "
        "line…",
        right=(
            "moves up and keeps its slope",
            "There x − x̄ = 0, so the point adds nothing to the slope's sums.",
        ),
        wrong={
            "gets steeper": "Not every outlier tilts the line. To do that it must lie away from x̄.",
            "stays where it is": "Every point counts. This one raises ȳ, and the line goes through (x̄, ȳ).",
        },
    )


QUESTIONS = (meaning_of_slope, point_on_the_line, outlier_at_the_mean)
