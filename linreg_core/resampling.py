"""Inference by simulation: make many new data sets from this one, and see how their slopes vary.

Unlike the t test, this does not assume that the noise is normal. Asking for more repeats leaves the first
ones as they were.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg_core.checks import DataError, Floats, as_floats, as_points, require_varying_x
from linreg_core.deviations import centre, sum_of_squares
from linreg_core.inference import checked_level
from linreg_core.rounding import FEW_OPERATIONS, TIE
from linreg_core.simulate import checked_seed

MAX_REPEATS = 1_000_000
# Small data sets are made many at a time, up to about this many points in all.
POINTS_AT_A_TIME = 10_000
SHUFFLES, RESAMPLES = 3, 4  # Each has its own stream of random numbers.

# What the alternative hypothesis says of the true slope: not 0, above 0 or below 0.
Alternative = Literal["two-sided", "greater", "less"]


def shuffled_slopes(x: ArrayLike, y: ArrayLike, repeats: int, seed: int) -> Floats:
    """The slope after each shuffle of y. A shuffle breaks any link to x, so these are slopes by chance alone.

    >>> slopes = shuffled_slopes([1, 2, 3, 4, 5], [3, 4, 2, 4, 5], repeats=10_000, seed=1)
    >>> round(abs(float(slopes.mean())), 1), round(float(slopes.std()), 2)
    (0.0, 0.36)
    """
    _, dx, dy = _deviations(x, y, repeats)
    blocks, sxx = _random_blocks(len(dx), seed, SHUFFLES), sum_of_squares(dx)
    slopes: list[float] = []
    while len(slopes) < repeats:
        orders = next(blocks).argsort(axis=1)  # To shuffle, give each y a random number and sort by it.
        slopes += (np.vecdot(dx, dy[orders]) / sxx).tolist()  # The slope is Sxy / Sxx.
    return np.array(slopes[:repeats])


def shuffled_y(y: ArrayLike, repeat: int, seed: int) -> Floats:
    """y as it is in one of those shuffles, counted from 0.

    >>> sorted(shuffled_y([3, 4, 2], repeat=0, seed=1).tolist())
    [2.0, 3.0, 4.0]
    """
    y = as_floats(y, "y")
    order = next(_random_blocks(len(y), seed, SHUFFLES, first=repeat))[0].argsort()
    return np.asarray(y[order])


def count_as_extreme(slopes: ArrayLike, observed: float, alternative: Alternative = "two-sided") -> int:
    """How many of the slopes are at least as far out as the observed one, in the alternative's direction.

    >>> count_as_extreme([-3, 1, 2, 4], 2), count_as_extreme([-3, 1, 2, 4], 2, "greater")
    (3, 2)
    """
    slopes = as_floats(slopes, "The slopes")
    beyond = {
        "two-sided": np.abs(slopes) - abs(observed),
        "greater": slopes - observed,
        "less": observed - slopes,
    }[alternative]
    # A shuffle can tie with the observed slope, and rounding must not decide such a tie.
    return int((beyond >= -TIE * np.abs(slopes).max(initial=0)).sum())


def shuffle_p_value(slopes: ArrayLike, observed: float, alternative: Alternative = "two-sided") -> float:
    """The share of shuffles that are as extreme. The data itself counts as one more, so this is never 0.

    >>> shuffle_p_value([-3, 1, 2, 4], 9)
    0.2
    """
    return (count_as_extreme(slopes, observed, alternative) + 1) / (np.size(slopes) + 1)


@dataclass(frozen=True, eq=False)
class Bootstrap:
    """Resamples: each is n points drawn from the n points, so that some come twice and some never."""

    slopes: Floats
    draws: NDArray[np.intp]  # Which of the seed's draws each resample is. Those with no slope are skipped.
    n: int
    seed: int

    def rows(self, repeat: int) -> NDArray[np.intp]:
        """The positions of the points in one resample, counted from 0."""
        random = next(_random_blocks(self.n, self.seed, RESAMPLES, first=int(self.draws[repeat])))[0]
        return np.asarray(random * self.n, dtype=np.intp)


def bootstrap(x: ArrayLike, y: ArrayLike, repeats: int, seed: int) -> Bootstrap:
    """A resample with only one x value has no slope, and is drawn again.

    >>> len(bootstrap([1, 2, 3], [3, 4, 2], repeats=1, seed=1).rows(0))
    3
    """
    rounding, dx, dy = _deviations(x, y, repeats)
    blocks = _random_blocks(len(dx), seed, RESAMPLES)
    found, kept, slopes = 0, [], []
    while found < repeats:
        rows = (next(blocks) * len(dx)).astype(np.intp)
        xs, ys = dx.take(rows), dy.take(rows)
        xs -= xs[:, :1].copy()  # Measured from its first point, a resample with one x value is all 0.
        xs -= xs.mean(axis=1, keepdims=True)
        sxx = np.vecdot(xs, xs)
        has_slope = sxx > len(dx) * rounding**2  # Only the rest need a closer look.
        has_slope[~has_slope] = np.ptp(xs[~has_slope], axis=1) > rounding
        slopes.append(np.vecdot(xs, ys)[has_slope] / sxx[has_slope])
        kept.append(has_slope)
        found += len(slopes[-1])
    return Bootstrap(np.concatenate(slopes)[:repeats], np.flatnonzero(kept)[:repeats], len(dx), seed)


def bootstrap_slopes(x: ArrayLike, y: ArrayLike, repeats: int, seed: int) -> Floats:
    """The slope of each resample.

    >>> bootstrap_slopes([1, 2, 3], [10, 20, 30], repeats=3, seed=1).round(9)
    array([10., 10., 10.])
    """
    return bootstrap(x, y, repeats, seed).slopes


def fewest_resamples(level: float) -> int:
    """How many it takes for one to lie beyond each end of an interval at this level.

    >>> fewest_resamples(0.95), fewest_resamples(0.99)
    (40, 200)
    """
    return math.ceil(2 / (1 - checked_level(level)) * (1 - TIE))


def percentile_interval(slopes: ArrayLike, level: float = 0.95) -> tuple[float, float]:
    """The range that holds the middle of the resamples' slopes. At 95% it leaves out 2.5% at each end.

    >>> percentile_interval(range(101), level=0.5)
    (25.0, 75.0)
    """
    slopes = as_floats(slopes, "The slopes")
    if len(slopes) < (fewest := fewest_resamples(level)):
        raise DataError(f"A {100 * level:g}% interval needs at least {fewest:,} resamples.")
    lower, upper = np.quantile(slopes, [(1 - level) / 2, (1 + level) / 2]).tolist()
    return lower, upper


def _random_blocks(n: int, seed: int, stream: int, first: int = 0) -> Iterator[Floats]:
    """Random numbers from 0 to just under 1, in one row of n for each new data set, from the `first` on.

    They are made from PCG64's raw bits, which NumPy promises never to change. RandomState is slower.
    """
    generator = np.random.PCG64([checked_seed(seed), stream]).advance(first * n)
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
