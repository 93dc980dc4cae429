"""The four things that are said of a scatterplot: direction, form, strength and unusual points."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linreg_core.checks import DataError, as_points, require_points
from linreg_core.correlation import correlation
from linreg_core.curves import polynomial
from linreg_core.metrics import r_squared, sse
from linreg_core.verdicts import Strength, strength

FEWEST_POINTS = 10
WIDEST_GAP = 0.3  # Between neighbouring values of x, as a share of their range.
FAINTEST_TREND = 0.3  # The size of r.
# Each measure means no below its first limit, and yes above its second. Between them, people would disagree.
BEND = (0.15, 0.4)  # The share of the line's SSE that a parabola removes.
DISTANCE = (3.6, 5.5)  # Of a point from the parabola through the others, in their typical residuals.


@dataclass(frozen=True)
class Description:
    is_rising: bool
    is_curved: bool
    is_strong: bool  # Otherwise it is weak.
    outlier: int | None  # Its position.


def _is_plainly(measure: float, limits: tuple[float, float], doubt: str) -> bool:
    if limits[0] <= measure <= limits[1]:
        raise DataError(f"It is hard to say whether {doubt}.")
    return measure > limits[1]


def describe(x: ArrayLike, y: ArrayLike) -> Description:
    """Raises DataError unless all four are plain to see.

    >>> x = np.arange(20)
    >>> describe(x, x % 2 - x**2 / 10)
    Description(is_rising=False, is_curved=True, is_strong=True, outlier=None)
    """
    x, y = as_points(x, y)
    require_points(len(x), FEWEST_POINTS)
    if np.diff(np.sort(x)).max() > WIDEST_GAP * np.ptp(x):
        raise DataError("The values of x have a wide gap, which hides the form.")
    far = int(np.abs(y - polynomial(x, y, 2)(x)).argmax())
    other_x, other_y = np.delete(x, far), np.delete(y, far)
    curve = polynomial(other_x, other_y, 2)
    typical = max(math.sqrt(sse(other_y, curve(other_x)) / (len(other_x) - 3)), np.ptp(y) / 100)
    r = correlation(other_x, other_y)
    has_outlier = _is_plainly(abs(y[far] - curve(x[far])) / typical, DISTANCE, "one dot is an outlier")
    if not has_outlier:
        other_x, other_y, r, curve = x, y, correlation(x, y), polynomial(x, y, 2)
    if abs(r) < FAINTEST_TREND:
        raise DataError("The dots neither rise nor fall clearly.")
    on_curve = r_squared(other_y, curve(other_x))
    # The floor keeps a bend that is too small to see from counting, where the dots lie almost on a line.
    is_curved = _is_plainly((on_curve - r**2) / max(1 - r**2, 0.02), BEND, "the dots follow a curve")
    size = strength(math.sqrt(on_curve) if is_curved else r)
    if size is Strength.MODERATE:
        raise DataError("The pattern is neither strong nor weak.")
    return Description(r > 0, is_curved, size is not Strength.WEAK, far if has_outlier else None)
