"""Gradient descent: find the best line with no formula for it, by stepping downhill on the MSE."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from linreg_core.bowl import TOO_FAR, Bowl, error_bowl, sse_at
from linreg_core.checks import LARGEST, ROUNDING, DataError, Floats
from linreg_core.line import Line
from linreg_core.valley import ARRIVED, DEFAULT_STEPS, valley

RUNAWAY = 1000  # A miss that has grown this many times over is not coming back.


class Outcome(StrEnum):
    CONVERGED = "converged"
    UNFINISHED = "unfinished"
    DIVERGED = "diverged"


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
    tolerance: float  # A line whose predictions are typically this near the best line's has arrived.

    @property
    def line(self) -> Line:
        """Where the path ends."""
        return Line(float(self.slopes[-1]), float(self.intercepts[-1]))


@dataclass(frozen=True)
class Averages:
    """All that the gradient needs from the rows, so that a step costs the same for five or a million."""

    mean_x: float
    variance_x: float
    covariance: float
    spread_y: float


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
    shape, bowl = valley(x, standardise=standardise), error_bowl(x, y)
    centre, scale = (bowl.mean_x, math.sqrt(bowl.sxx / bowl.n)) if standardise else (0.0, 1.0)
    data = _working_averages(bowl, centre, scale)

    # Heights are measured from ȳ on the way. The steps are the same, and small ones are not rounded away.
    path, outcome = walk_downhill(
        data, float(start.slope) * scale, start(centre) - bowl.mean_y, float(rate), steps
    )
    if outcome is Outcome.UNFINISHED and rate > shape.largest_stable_rate and len(path) > 1:
        outcome = Outcome.DIVERGED

    working_slopes, heights = np.array(path).T
    slopes, working_intercepts = working_slopes / scale, heights + bowl.mean_y
    gradients = np.array([mse_gradient(data, *point) for point in path])
    return Descent(
        slopes=slopes,
        intercepts=working_intercepts - slopes * centre,
        losses=sse_at(bowl, slopes, working_intercepts + working_slopes * data.mean_x) / bowl.n,
        working_slopes=working_slopes,
        working_intercepts=working_intercepts,
        slope_gradients=gradients[:, 0],
        intercept_gradients=gradients[:, 1],
        x_centre=centre,
        x_scale=scale,
        outcome=outcome,
        zigzags=bool(rate > 1 / shape.steepest and len(path) > 2),
        tolerance=ARRIVED * (data.spread_y or _miss(data, *path[0])),
    )


def mse_gradient(data: Averages, slope: float, intercept: float) -> tuple[float, float]:
    """∂MSE/∂m = −2 · mean of x·(y − ŷ), and ∂MSE/∂c = −2 · mean of (y − ŷ), with y measured from ȳ.

    Multiplied out, the mean of (y − ŷ) is −(m·x̄ + c), and the mean of x·(y − ŷ) is x̄ times that, plus
    covariance − m·variance. So the rows need to be summed only once.

    >>> mse_gradient(Averages(mean_x=0, variance_x=1, covariance=3, spread_y=4), slope=1.0, intercept=0.5)
    (-4.0, 1.0)
    """
    by_intercept = 2 * (slope * data.mean_x + intercept)
    by_slope = 2 * (slope * data.variance_x - data.covariance) + data.mean_x * by_intercept
    return by_slope, by_intercept


def walk_downhill(
    data: Averages, slope: float, intercept: float, rate: float, steps: int
) -> tuple[list[tuple[float, float]], Outcome]:
    """Step against the gradient, again and again: new value = old value − rate · gradient.

    >>> walk_downhill(Averages(0, 1, 3, 4), slope=1.0, intercept=2.0, rate=0.25, steps=2)[0]
    [(1.0, 2.0), (2.0, 1.0), (2.5, 0.5)]
    """
    path = [(slope, intercept)]
    first_miss = miss = _miss(data, slope, intercept)
    if not first_miss < RUNAWAY * LARGEST:
        raise DataError(TOO_FAR)
    while miss > ARRIVED * (data.spread_y or first_miss):
        if len(path) > steps:
            return path, Outcome.UNFINISHED
        by_slope, by_intercept = mse_gradient(data, slope, intercept)
        slope -= rate * by_slope
        intercept -= rate * by_intercept
        miss = _miss(data, slope, intercept)
        if miss < RUNAWAY * LARGEST:  # Otherwise the step is too wild even to write down.
            path.append((slope, intercept))
        if not miss < RUNAWAY * min(first_miss, LARGEST):
            return path, Outcome.DIVERGED
    return path, Outcome.CONVERGED


def _miss(data: Averages, slope: float, intercept: float) -> float:
    """The typical gap between this line's predictions and those at the bottom.

    A small step or gradient would not show arrival: both are tiny all along a narrow valley's floor.
    """
    tilt = (slope * data.variance_x - data.covariance) / math.sqrt(data.variance_x)
    height = slope * data.mean_x + intercept
    return math.hypot(tilt, 0 if abs(height) < ROUNDING * abs(intercept) else height)


def _working_averages(bowl: Bowl, centre: float, scale: float) -> Averages:
    return Averages(
        mean_x=(bowl.mean_x - centre) / scale,
        variance_x=bowl.sxx / bowl.n / scale**2,
        covariance=bowl.sxy / bowl.n / scale,
        spread_y=math.sqrt(bowl.syy / bowl.n),
    )
