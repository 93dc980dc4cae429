"""Measures of what the eye finds in a scatterplot and its residuals: a bend, a fan, and one dot's pull."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_core.checks import Floats, as_points
from linreg_core.curves import polynomial
from linreg_core.line import Line
from linreg_core.ols import least_squares


def _residuals(x: Floats, y: Floats) -> Floats:
    return y - least_squares(x, y).line(x)


def residual_curve(x: ArrayLike, y: ArrayLike, at: ArrayLike) -> Floats:
    """The parabola that is nearest to the best line's residuals, at these values of x.

    >>> residual_curve([-1, 0, 0, 1], [2, 0, 0, 2], at=[-1, 0, 1]).round(9)
    array([ 1., -1.,  1.])
    """
    x, y = as_points(x, y)
    return polynomial(x, _residuals(x, y), 2)(np.asarray(at, dtype=float))


def one_sided_stretch(x: ArrayLike, y: ArrayLike, side: int) -> tuple[float, float]:
    """The ends of the stretch of x in which the dots keep most to one side of the best line. 1 is above.

    This is a rule of the app. A dot on that side scores 1, any other costs 2, and the top score wins.

    >>> one_sided_stretch([1, 2, 3, 4, 5], [0, 3, 4, 3, 0], side=1)
    (2.0, 4.0)
    """
    x, y = as_points(x, y)
    values, places = np.unique(x, return_inverse=True)
    scores = np.bincount(places, np.where(side * _residuals(x, y) > 0, 1, -2))
    totals = np.r_[0, scores.cumsum()]
    end = int((totals[1:] - np.minimum.accumulate(totals[:-1])).argmax())
    return float(values[totals[: end + 1].argmin()]), float(values[end])


def miss_sizes(x: ArrayLike, y: ArrayLike) -> Line:
    """The best line for the residuals without their signs. In a fan, it is not flat.

    >>> round(miss_sizes([1, 1, 2, 2], [1, -1, 3, -3]).slope, 9)
    2.0
    """
    x, y = as_points(x, y)
    return least_squares(x, np.abs(_residuals(x, y))).line


def lines_without_each(x: ArrayLike, y: ArrayLike) -> list[Line]:
    """For each dot, the best line for all the others. It suits a few dots.

    >>> [round(line.slope, 9) for line in lines_without_each([1, 2, 3], [1, 2, 5])]
    [3.0, 2.0, 1.0]
    """
    x, y = as_points(x, y)
    return [least_squares(np.delete(x, row), np.delete(y, row)).line for row in range(len(x))]
