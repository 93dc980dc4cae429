"""The shuffles and the bootstrap resamples of a data set, as many as the server has time for."""

import linreg_core as lr
from linreg_core.checks import require_points
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.wording.numbers import rounded_down

MOST_REPEATS = 10_000
MOST_POINTS_IN_ALL = 12_000_000  # Rows times repeats. It takes about a second.
MOST_AT_A_PRESS = 1000


def most_repeats(data: Dataset) -> int:
    return min(MOST_REPEATS, int(rounded_down(max(MOST_POINTS_IN_ALL // data.n, 1), 1)))


def _prepared(data: Dataset, count: int) -> int:
    """Enough that the next press of any button needs no reply from the server."""
    return min((count // MOST_AT_A_PRESS + 2) * MOST_AT_A_PRESS, most_repeats(data))


def shuffles(data: Dataset, count: int, seed: int) -> lr.Floats:
    """The slopes of at least `count` shuffles, or else of as many as are allowed."""
    data.require_line()
    if data.bowl.syy == 0:
        raise lr.DataError("Every y is the same, so shuffling y changes nothing. Choose another column.")
    require_points(data.n, 3)
    prepared = _prepared(data, count)
    return data.remember(
        ("shuffles", prepared), lambda: lr.shuffled_slopes(data.x, data.y, prepared, seed), seed
    )


def resamples(data: Dataset, count: int, seed: int) -> lr.Bootstrap:
    """At least `count` resamples, or else as many as are allowed."""
    lr.interval_scale(data.fit)  # If the dots leave no scatter, every resample has the same slope.
    prepared = _prepared(data, count)
    return data.remember(("resamples", prepared), lambda: lr.bootstrap(data.x, data.y, prepared, seed), seed)
