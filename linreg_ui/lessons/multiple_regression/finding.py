"""What Multiple regression found in the student's data, for the summary of its part of the course."""

import numpy as np

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import random_rows
from linreg_ui.lessons.multiple_regression import columns
from linreg_ui.state import Study
from linreg_ui.wording import numbers


def finding(study: Study) -> str:
    if len(study.predictors) < 2:
        return "This model has only one **predictor**. Data with more columns would let you add another."
    model = study.regression
    names = listed([str(variable) for variable in model.variables.values()])
    return (
        f"When we predict {model.y_variable} from {names}, **adjusted R²** is "
        f"**{numbers.score(lr.adjusted_r_squared(model.fit))}**."
    )


def picture(study: Study) -> Sketch:
    table = columns.table_of(study)
    x, other, *_ = table.values
    intercept, slope, other_slope = table.fit(x, other).coefficients.tolist()
    rows, second = random_rows(table.data.n, 40), table.values[other]
    drawn: list[shapes.Shape] = []
    for thing, half in (("group2", second <= second.mean()), ("group3", second > second.mean())):
        line = lr.Line(slope, intercept + other_slope * float(np.mean(second[half])))
        own = rows[half[rows]]
        drawn += [shapes.dots(table.data.x[own], table.data.y[own], thing), shapes.line(line, thing)]
    return Sketch("Two parallel lines, for low and for high values of a second predictor", drawn)
