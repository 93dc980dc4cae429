"""The limits of a line: it predicts one way only, and its r depends on the range of x that was measured."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg_core.checks import DataError, as_column, require_points
from linreg_core.correlation import standard_deviation
from linreg_core.line import Line
from linreg_core.ols import least_squares


def swapped_line(x: ArrayLike, y: ArrayLike) -> Line:
    """The best line for predicting x from y. It is not the line for y, solved for x.

    The two slopes multiply to r², so the lines agree only if every point lies on them.

    >>> least_squares([1, 2, 3], [1, 5, 3]).line.slope, swapped_line([1, 2, 3], [1, 5, 3]).slope
    (1.0, 0.25)
    """
    return least_squares(y, x).line


def standard_score(value: float, among: ArrayLike) -> float:
    """How many standard deviations a value is above the mean.

    The best line predicts a score for y that is r times the score of x. That is regression to the mean.

    >>> standard_score(7, among=[1, 3, 5])
    2.0
    """
    values = as_column(among, "The column")
    if not (spread := standard_deviation(values)):
        raise DataError("Every value is the same, so there is no standard deviation to measure in.")
    return float((value - values.mean()) / spread)


def shares_of_range(values: ArrayLike) -> NDArray[np.float64]:
    """How far along their range the values are, from 0 at the lowest to 1 at the highest.

    >>> shares_of_range([10, 15, 30]).tolist()
    [0.0, 0.25, 1.0]
    """
    values = as_column(values, "The column")
    require_points(len(values), 2)
    if not (width := values.max() - values.min()):
        raise DataError("Every value is the same, so there is no range to crop.")
    return np.asarray((values - values.min()) / width)


def cropped(values: ArrayLike, start: float, end: float) -> NDArray[np.bool_]:
    """Which values are left when their range is cropped to the part between these two shares of it.

    >>> cropped([10, 15, 20, 30], 0.25, 0.5).tolist()
    [False, True, True, False]
    """
    shares = shares_of_range(values)
    return (start <= shares) & (shares <= end)


def narrowest_crop(values: ArrayLike, count: int) -> tuple[float, float]:
    """The two shares for `cropped` that are closest together and still keep this many values.

    >>> narrowest_crop([0, 5, 6, 7, 10], 3)
    (0.5, 0.7)
    """
    shares = np.sort(shares_of_range(values))
    require_points(len(shares), count)
    starts, ends = shares[: len(shares) - count + 1], shares[count - 1 :]
    best = np.argmin(ends - starts)
    return float(starts[best]), float(ends[best])
