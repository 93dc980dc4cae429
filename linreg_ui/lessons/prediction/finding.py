"""What Prediction found in the student's data, for the summary of its part of the course."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.state import Study
from linreg_ui.wording import numbers


def finding(study: Study) -> str:
    data = study.data
    x, y, mean = data.x_variable, data.y_variable, data.bowl.mean_x
    interval = lr.prediction_interval(data.fit, [mean], study.level)
    return (
        f"Where {x.own} is {x.own_amount(mean, data.format.x_digits(mean))}, the {y.own} of one new case is "
        f"likely to be from **{y.own_interval(interval.lower[0], interval.upper[0])}**. That is its "
        f"{numbers.share(study.level)} **prediction interval**."
    )


def picture(study: Study) -> Sketch:
    data = study.data
    data.require_line()
    rows, along = practice.some_rows(data, 30), np.linspace(*data.x_range, 9)
    band = lr.prediction_interval(data.fit, along, study.level)
    return Sketch(
        "The dots and their best line, between the two edges of the band for one new case.",
        [
            shapes.dots(data.x[rows], data.y[rows]),
            shapes.line(data.best, "best"),
            *(shapes.path(along, edge, "residual") for edge in (band.lower, band.upper)),
        ],
    )
