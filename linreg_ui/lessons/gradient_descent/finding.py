"""What Gradient descent found in the student's data, for the summary of its part of the course."""

import numpy as np

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import random_rows
from linreg_ui.lessons import practice
from linreg_ui.lessons.gradient_descent import runs
from linreg_ui.state import Study
from linreg_ui.wording import number


def finding(study: Study) -> str:
    data = study.data
    return (
        f"By small steps, **gradient descent** reaches the best line, {data.format.equation(data.best)}. "
        f"Its **loss** there is about **{number(runs.loss(data, data.best), 3)}**."
    )


def picture(study: Study) -> Sketch:
    practice.require_varied(study.data)
    rows = random_rows(study.data.n, 30)
    data = practice.points(study.data.x[rows], study.data.y[rows], study.data)
    ends = np.array(data.x_range)
    run = runs.at_rate(data, practice.poor_line(data), 0.2, 2)
    return Sketch(
        "A poor line moves towards the best line, one step at a time.",
        [
            shapes.dots(data.x, data.y),
            *(shapes.path(ends, line(ends), "mine") for line in run.lines),
            shapes.line(data.best, "best"),
        ],
    )
