"""Gradient descent: find the best line with no formula for it, by stepping downhill on the MSE."""

import math
from contextlib import suppress
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from linreg_core import deviations
from linreg_core.checks import DataError, as_points
from linreg_core.deviations import sum_of_products
from linreg_core.line import Line
from linreg_core.metrics import residuals
from linreg_core.rounding import FEW_OPERATIONS, zero_within
from linreg_core.valley import TOLERANCE


class Outcome(StrEnum):
    CONVERGED = "converged"
    UNFINISHED = "unfinished"
    DIVERGED = "diverged"


def mse_gradient(x: ArrayLike, y: ArrayLike, line: Line) -> tuple[float, float]:
    """How fast the MSE rises with the slope, and how fast with the intercept.

    >>> mse_gradient([1, 2, 3], [2, 4, 6], Line(slope=2, intercept=1))
    (4.0, 2.0)
    """
    x, y = as_points(x, y, at_least=1)
    errors = residuals(y, line(x))
    by_slope = -2 / len(x) * sum_of_products(x, errors)  # Σ x·(y − ŷ)
    by_intercept = -2 / len(x) * sum_of_products(np.ones_like(x), errors)  # Σ 1·(y − ŷ)
    return by_slope, by_intercept


def walk_downhill(
    x: ArrayLike, y: ArrayLike, line: Line, rate: float, steps: int
) -> tuple[list[Line], Outcome]:
    """Step against the gradient until it is almost 0: new value = old value − rate · gradient.

    >>> walk_downhill([-1, 1], [-3, 3], Line(slope=1, intercept=2), rate=0.25, steps=2)[0][1:]
    [Line(slope=2.0, intercept=1.0), Line(slope=2.5, intercept=0.5)]
    """
    x, y = as_points(x, y)
    path = [line]
    length = first_length = standardised_gradient_length(x, y, line)
    _, sd_y, _ = deviations.standardise(y)
    almost_zero = TOLERANCE * (sd_y or first_length)
    too_long = 1000 * first_length  # A gradient that has grown this much is diverging.
    with suppress(DataError):  # Raised for a step that is too large even to score.
        while almost_zero < length <= too_long:
            if len(path) > steps:
                return path, Outcome.UNFINISHED
            by_slope, by_intercept = mse_gradient(x, y, line)
            line = Line(line.slope - rate * by_slope, line.intercept - rate * by_intercept)
            length = standardised_gradient_length(x, y, line)
            path.append(line)
    return path, Outcome.CONVERGED if length <= almost_zero else Outcome.DIVERGED


def standardised_gradient_length(x: ArrayLike, y: ArrayLike, line: Line) -> float:
    """The length of the gradient on standardised x. On raw x it can be tiny even far from the bottom.

    >>> standardised_gradient_length([1, 3], [2, 6], Line(slope=2, intercept=1))
    2.0
    """
    mean, sd, z = deviations.standardise(as_points(x, y)[0])
    by_slope, by_height = mse_gradient(z, y, Line(slope=line.slope * sd, intercept=line(mean)))
    # A large intercept leaves rounding in the height, which no step could remove.
    return math.hypot(by_slope, zero_within(by_height, 2 * FEW_OPERATIONS * abs(line.intercept)))
