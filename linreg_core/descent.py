"""Gradient descent: find the best line with no formula for it, by stepping downhill on the MSE."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from linreg_core import deviations
from linreg_core.bowl import Bowl, error_bowl, sse_at
from linreg_core.checks import DataError, Floats, as_points
from linreg_core.deviations import sum_of_products
from linreg_core.line import Line, scorable
from linreg_core.metrics import residuals, signed_error_sum
from linreg_core.rounding import FEW_OPERATIONS
from linreg_core.valley import DEFAULT_STEPS, TOLERANCE, valley

DIVERGENCE = 1000  # A run is stopped once its gradient is this many times as long as at the start.
MOST_ROWS_STEPPED_ON = 1000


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
    by_slope = -2 * sum_of_products(x, errors) / len(x)
    by_intercept = -2 * signed_error_sum(y, line(x)) / len(x)
    return by_slope, by_intercept


def walk_downhill(
    x: ArrayLike, y: ArrayLike, line: Line, rate: float, steps: int, tolerance: float = TOLERANCE
) -> tuple[list[Line], Outcome]:
    """Step against the gradient until it is almost 0: new value = old value − rate · gradient.

    >>> walk_downhill([-1, 1], [-3, 3], Line(slope=1, intercept=2), rate=0.25, steps=2)[0][1:]
    [Line(slope=2.0, intercept=1.0), Line(slope=2.5, intercept=0.5)]
    """
    path = [line]
    length = first_length = gradient_length(x, y, line)
    while length > tolerance:
        if length > DIVERGENCE * first_length:
            return path, Outcome.DIVERGED
        if len(path) > steps:
            return path, Outcome.UNFINISHED
        by_slope, by_intercept = mse_gradient(x, y, line)
        try:
            line = Line(line.slope - rate * by_slope, line.intercept - rate * by_intercept)
            length = gradient_length(x, y, line)
        except DataError:  # The step was too large even to score.
            return path, Outcome.DIVERGED
        path.append(line)
    return path, Outcome.CONVERGED


def gradient_length(x: ArrayLike, y: ArrayLike, line: Line) -> float:
    """Measured on standardised x, because on raw x the gradient can be tiny far from the bottom.

    >>> gradient_length([1, 2, 3], [2, 4, 6], Line(slope=2, intercept=1))
    2.0
    """
    x, y = as_points(x, y, at_least=1)
    _, _, standardised_x = deviations.standardise(x)
    errors = residuals(y, line(x))
    return math.hypot(-2 * np.mean(standardised_x * errors), -2 * np.mean(errors))


@dataclass(frozen=True, eq=False)
class Descent:
    """The path downhill. Entry 0 of each array is the start.

    Slopes, intercepts and losses (MSE) are in the data's units. The steps themselves, and the gradients,
    are taken on the working x, which is (x − x_centre) / x_scale.
    """

    slopes: Floats
    intercepts: Floats
    losses: Floats
    working_slopes: Floats
    working_intercepts: Floats
    slope_gradients: Floats
    intercept_gradients: Floats
    x_centre: float
    x_scale: float
    outcome: Outcome
    zigzags: bool  # Whether the steps overshoot. In a round valley they do so along a straight path.
    tolerance: float  # Once it has converged, its predictions are typically this near the best line's.

    @property
    def line(self) -> Line:
        """Where the path ends."""
        return Line(float(self.slopes[-1]), float(self.intercepts[-1]))


def descend(
    x: ArrayLike,
    y: ArrayLike,
    start: Line,
    rate: float,
    *,
    steps: int = DEFAULT_STEPS,
    standardise: bool = True,
) -> Descent:
    """Walk downhill from a line, on standardised or raw x, and give the path in the data's units.

    >>> descent = descend([1, 2, 3, 4, 5], [3, 4, 2, 4, 5], Line(0, 0), rate=0.25)
    >>> descent.outcome.name, round(descent.line.slope, 4), round(descent.line.intercept, 4)
    ('CONVERGED', 0.4, 2.4)
    """
    if not 0 < rate < math.inf or steps < 0:
        raise DataError("The learning rate must be above 0, and the number of steps cannot be negative.")
    x, y = as_points(x, y)
    shape, bowl = valley(x, standardise=standardise), error_bowl(x, y)
    scorable(start, float(np.abs(x).max()))
    centre, scale, working_x = deviations.standardise(x) if standardise else (0.0, 1.0, x)
    # Measuring y from its mean changes no step, and keeps small steps from being rounded away.
    mean_y, spread_y, _ = deviations.standardise(y)
    points = _fewer_points(working_x, deviations.centre(y)[1])
    first = Line(float(start.slope) * scale, start(centre) - mean_y)
    # On a raw x far from 0, rounding keeps the gradient from ever being as short as usual.
    offset = abs(bowl.mean_x - centre) / math.sqrt(bowl.sxx / bowl.n)
    tolerance = max(TOLERANCE, FEW_OPERATIONS * offset) * (spread_y or gradient_length(*points, first) / 2)

    path, outcome = walk_downhill(*points, first, float(rate), steps, 2 * tolerance)
    if outcome is Outcome.UNFINISHED and rate > shape.largest_stable_rate and len(path) > 1:
        outcome = Outcome.DIVERGED

    working_slopes, heights = np.array([(line.slope, line.intercept) for line in path]).T
    slopes, working_intercepts = working_slopes / scale, heights + mean_y
    by_slope, by_intercept = np.array([mse_gradient(*points, line) for line in path]).T
    return Descent(
        slopes=slopes,
        intercepts=working_intercepts - slopes * centre,
        losses=sse_at(bowl, slopes, working_intercepts + slopes * (bowl.mean_x - centre)) / bowl.n,
        working_slopes=working_slopes,
        working_intercepts=working_intercepts,
        slope_gradients=by_slope,
        intercept_gradients=by_intercept,
        x_centre=centre,
        x_scale=scale,
        outcome=outcome,
        zigzags=bool(rate > 1 / shape.steepest and len(path) > 2),
        tolerance=tolerance,
    )


def _fewer_points(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """For speed, many rows are replaced by two that give every line the same gradient."""
    if len(x) <= MOST_ROWS_STEPPED_ON:
        return x, y
    mean_x, spread_x, standardised_x = deviations.standardise(x)
    sides = np.array([-1.0, 1.0])
    return mean_x + sides * spread_x, y.mean() + sides * sum_of_products(standardised_x, y) / len(x)


def descent_errors(bowl: Bowl, descent: Descent) -> tuple[float, float, float]:
    """How far from the best line's a converged run's slope, intercept and SSE may be.

    >>> x, y = [1, 2, 3], [2, 4, 7]
    >>> max(descent_errors(error_bowl(x, y), descend(x, y, Line(0, 0), rate=0.25))) < 1e-7
    True
    """
    slope = descent.tolerance / math.sqrt(bowl.sxx / bowl.n)
    return slope, descent.tolerance + slope * abs(bowl.mean_x), 4 * bowl.n * descent.tolerance**2
