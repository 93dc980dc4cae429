"""Mini-batch gradient descent: each step looks at only a few rows, so it is cheap, but its path is noisy."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg_core.bowl import error_bowl, line_sse
from linreg_core.checks import DataError, as_points
from linreg_core.downhill import Outcome, mse_gradient
from linreg_core.line import Line
from linreg_core.simulate import checked_seed


def batches(n: int, size: int, seed: int) -> Iterator[NDArray[np.intp]]:
    """The rows for each step. They are shuffled and dealt out, and shuffled again once all have been used.

    One pass through all the rows is called an epoch. Its last batch may be smaller.

    >>> dealt = batches(5, size=2, seed=1)
    >>> [len(next(dealt)) for _ in range(4)]
    [2, 2, 1, 2]
    """
    if size < 1:
        raise DataError("A batch needs at least 1 row.")
    random = np.random.RandomState([checked_seed(seed), 6])
    while True:
        order = random.permutation(n)
        for start in range(0, n, size):
            yield order[start : start + size]


def walk_in_batches(
    x: ArrayLike, y: ArrayLike, line: Line, rate: float, steps: int, size: int, seed: int
) -> tuple[list[Line], list[tuple[float, float]], Outcome]:
    """The path, and the gradient that each step used. The batches disagree, so the path never settles.

    >>> path, _, outcome = walk_in_batches([-1, 0, 1], [-2, 1, 1], Line(0, 5), 0.05, 200, size=1, seed=1)
    >>> abs(path[-1].slope - 1.5) < 0.2, outcome.name
    (True, 'UNFINISHED')
    """
    x, y = as_points(x, y)
    bowl = error_bowl(x, y)
    too_high = 1e6 * max(line_sse(bowl, line), bowl.syy)  # An SSE that has grown this much is diverging.
    path, gradients = [line], []
    with suppress(DataError):  # Raised for a step that is too large even to score.
        for rows in islice(batches(len(x), size, seed), steps):
            by_slope, by_intercept = mse_gradient(x[rows], y[rows], line)
            line = Line(line.slope - rate * by_slope, line.intercept - rate * by_intercept)
            is_diverging = line_sse(bowl, line) > too_high
            path.append(line)
            gradients.append((by_slope, by_intercept))
            if is_diverging:
                return path, gradients, Outcome.DIVERGED
        return path, gradients, Outcome.UNFINISHED
    return path, gradients, Outcome.DIVERGED
