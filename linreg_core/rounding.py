"""Which small numbers are only rounding. Nothing here changes the statistics.

A float holds about 16 digits, so a result that should be 0 can come out as 1e-17. The core gives such a
result as exactly 0. Each tolerance here is a share of the size of the numbers that went into the result.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

EPSILON = float(np.finfo(float).eps)
FEW_OPERATIONS = 4 * EPSILON
MANY_OPERATIONS = 1e-13  # This also covers a value that a spreadsheet has saved with 15 digits.
TIE = 1e-9  # Two results that differ by less are treated as equal.
INVISIBLE = 1e-6  # More than rounding, but too little to see on a plot.

Values = TypeVar("Values", float, NDArray[np.float64])


def zero_within(values: Values, tolerance: float | Values) -> Values:
    """The values, with 0 for any that is no larger than the tolerance.

    >>> zero_within(1e-17, tolerance=1e-16), zero_within(np.array([1e-17, 2.0]), tolerance=1e-16)
    (0.0, array([0., 2.]))
    """
    if isinstance(values, np.ndarray):
        return np.where(np.abs(values) <= tolerance, 0.0, values)
    return 0.0 if abs(values) <= tolerance else values


def without_rounding(values: Values, size: float) -> Values:
    """The values, with 0 for any that is only rounding beside inputs of this size.

    >>> without_rounding(0.1 + 0.2 - 0.3, size=0.3)
    0.0
    """
    return zero_within(values, MANY_OPERATIONS * size)


def rounding_error(values: NDArray[np.float64]) -> float:
    """How far off these values may be merely from being calculated, saved and read back.

    >>> rounding_error(np.array([1.0, 2.0])) < 1e-12
    True
    """
    low, high = float(values.min()), float(values.max())
    return EPSILON * max(high, -low) + MANY_OPERATIONS * (high - low)
