"""Ordinary least squares: the line with the smallest sum of squared residuals."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from linreg_core.checks import DataError, Floats, as_points, require_varying_x
from linreg_core.deviations import centre, for_table, sum_of_products, sum_of_squares
from linreg_core.line import Line


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """The best line, with the table that one fills in to find it by hand."""

    line: Line
    mean_x: float
    mean_y: float
    centred_x: Floats
    centred_y: Floats
    sxy: float
    sxx: float

    @property
    def x_deviations(self) -> Floats:
        return for_table(self.centred_x)

    @property
    def y_deviations(self) -> Floats:
        return for_table(self.centred_y)

    @property
    def products(self) -> Floats:
        """(x − x̄)(y − ȳ) for each row. They add up to sxy."""
        return self.x_deviations * self.y_deviations

    @property
    def squares(self) -> Floats:
        """(x − x̄)² for each row. They add up to sxx."""
        return self.x_deviations**2


def least_squares(x: ArrayLike, y: ArrayLike) -> LeastSquares:
    """The best line passes through (x̄, ȳ) with slope Σ(x − x̄)(y − ȳ) / Σ(x − x̄)².

    >>> line = least_squares([1, 2, 3, 4, 5], [3, 4, 2, 4, 5]).line
    >>> round(line.slope, 4), round(line.intercept, 4)
    (0.4, 2.4)
    """
    x, y = as_points(x, y)
    require_varying_x(x)
    mean_x, x_deviations = centre(x)
    mean_y, y_deviations = centre(y)
    sxy = sum_of_products(x_deviations, y_deviations)
    sxx = sum_of_squares(x_deviations)
    line = Line.through(mean_x, mean_y, slope=sxy / sxx)
    return LeastSquares(line, mean_x, mean_y, x_deviations, y_deviations, sxy, sxx)


def line_from_summary(mean_x: float, mean_y: float, sd_x: float, sd_y: float, r: float) -> Line:
    """The same best line, from the five numbers that an exercise gives: its slope is r · s_y / s_x.

    >>> line_from_summary(mean_x=10, mean_y=50, sd_x=2, sd_y=8, r=0.5)
    Line(slope=2.0, intercept=30.0)
    """
    if not (sd_x > 0 and sd_y > 0):
        raise DataError("Both standard deviations must be above 0.")
    if not -1 <= r <= 1:
        raise DataError("r must be from −1 to 1.")
    return Line.through(mean_x, mean_y, slope=r * sd_y / sd_x)


def through_origin(x: ArrayLike, y: ArrayLike) -> Line:
    """The best line that is forced through (0, 0). Its slope is Σxy / Σx².

    >>> through_origin([1, 2], [3, 1])
    Line(slope=1.0, intercept=0.0)
    """
    x, y = as_points(x, y, at_least=1)
    if not x.any():
        raise DataError("Every x is 0, so all lines through the origin fit equally well. Add another x.")
    return Line(sum_of_products(x, y) / sum_of_squares(x), 0.0)
