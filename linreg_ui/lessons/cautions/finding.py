"""What this lesson found in the student's data, for the summary of its part of the course."""

from linreg_core.limits import swapped_line
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers

MOST_DOTS = 40


def finding(study: Study) -> str:
    data = study.data
    size = abs(data.r)
    digits = 2 if size < 0.99 else numbers.score_digits(size)
    low, high = data.x_variable.own_ends(*data.x_range)
    return (
        f"For each **standard deviation** of {data.x_variable}, the predicted {data.y_variable} moves by "
        f"**{number(size, digits)}** times its own standard deviation. The line was fitted from {low} to "
        f"{high}. By itself, it shows no cause."
    )


def picture(study: Study) -> Sketch:
    """The two lines: one predicts y, and the other predicts x."""
    data = study.data
    back = swapped_line(data.x, data.y)  # This comes first, since it refuses data with too few rows.
    rows = data.drawn[:: -(-len(data.drawn) // MOST_DOTS)]
    x, y = data.x[rows], data.y[rows]
    ends = float(y.min()), float(y.max())
    return Sketch(
        "The dots, with one line that predicts y from x and another that predicts x from y.",
        [shapes.dots(x, y), shapes.line(data.best, "best"), shapes.path(map(back, ends), ends, "explained")],
    )
