"""Inference by simulation: make many new data sets from this one, and see how their slopes vary.

Unlike the t test, this does not assume that the noise is normal.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from linreg_core.checks import DataError, Floats, as_points, require_varying_x
from linreg_core.deviations import centre, sum_of_squares
from linreg_core.rounding import FEW_OPERATIONS
from linreg_core.simulate import checked_seed

MAX_REPEATS = 1_000_000
# Small data sets are made many at a time, up to about this many points in all.
POINTS_AT_A_TIME = 10_000


def shuffled_slopes(x: ArrayLike, y: ArrayLike, repeats: int, seed: int) -> Floats:
    """The slope after each shuffle of y. A shuffle breaks any link to x, so these are slopes by chance alone.

    Asking for more repeats leaves the first ones as they were.

    >>> slopes = shuffled_slopes([1, 2, 3, 4, 5], [3, 4, 2, 4, 5], repeats=10_000, seed=1)
    >>> round(abs(float(slopes.mean())), 1), round(float(slopes.std()), 2)
    (0.0, 0.36)
    """
    _, dx, dy = _deviations(x, y, repeats)
    blocks, sxx = _random_blocks(len(dx), seed, stream=3), sum_of_squares(dx)
    slopes: list[float] = []
    while len(slopes) < repeats:
        orders = next(blocks).argsort(axis=1)  # To shuffle, give each y a random number and sort by it.
        slopes += (np.vecdot(dx, dy[orders]) / sxx).tolist()  # The slope is Sxy / Sxx.
    return np.array(slopes[:repeats])


def bootstrap_slopes(x: ArrayLike, y: ArrayLike, repeats: int, seed: int) -> Floats:
    """The slope of each resample: n points drawn from the n points, so that some come twice and some never.

    A resample with only one x value has no slope, and is drawn again. Asking for more repeats leaves the
    first ones as they were.

    >>> bootstrap_slopes([1, 2, 3], [10, 20, 30], repeats=3, seed=1).round(9)
    array([10., 10., 10.])
    """
    rounding, dx, dy = _deviations(x, y, repeats)
    blocks = _random_blocks(len(dx), seed, stream=4)
    slopes: list[float] = []
    while len(slopes) < repeats:
        rows = (next(blocks) * len(dx)).astype(np.intp)
        xs, ys = dx.take(rows), dy.take(rows)
        xs -= xs[:, :1].copy()  # Measured from its first point, a resample with one x value is all 0.
        has_slope = np.abs(xs).max(axis=1) > rounding
        xs -= xs.mean(axis=1, keepdims=True)
        slopes += (np.vecdot(xs, ys)[has_slope] / np.vecdot(xs, xs)[has_slope]).tolist()
    return np.array(slopes[:repeats])


def _random_blocks(n: int, seed: int, stream: int) -> Iterator[Floats]:
    """Random numbers from 0 to just under 1, in one row of n for each new data set.

    They are made from PCG64's raw bits, which NumPy promises never to change. RandomState is slower.
    """
    generator = np.random.PCG64([checked_seed(seed), stream])
    while True:
        bits = generator.random_raw((max(POINTS_AT_A_TIME // n, 1), n)) >> 11  # A float holds 53 of the 64.
        yield np.multiply(bits.view(np.int64), 2.0**-53, dtype=np.float64)


def _deviations(x: ArrayLike, y: ArrayLike, repeats: int) -> tuple[float, Floats, Floats]:
    """How far apart two x values can be by rounding alone, then x − x̄ and y − ȳ."""
    x, y = as_points(x, y)
    require_varying_x(x)
    if not 1 <= repeats <= MAX_REPEATS:
        raise DataError(f"The number of repeats must be from 1 to {MAX_REPEATS:,}.")
    return FEW_OPERATIONS / 2 * float(np.abs(x).max()), centre(x)[1], centre(y)[1]
