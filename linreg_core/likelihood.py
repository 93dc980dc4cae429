"""Maximum likelihood: choose the line, and the noise, that make the data least surprising."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linreg_core.bowl import is_only_rounding
from linreg_core.checks import DataError, Floats, as_points, require_varying_x
from linreg_core.deviations import centre, sum_of_products, sum_of_squares
from linreg_core.line import Line
from linreg_core.metrics import sse


def log_likelihood(y: ArrayLike, predicted: ArrayLike, sigma: float) -> float:
    """The log of the data's probability density, if each y is its prediction plus normal noise.

    −n·log(σ√(2π)) − SSE / (2σ²). The line enters only through the SSE, so the least SSE is the likeliest.

    >>> round(log_likelihood([3, 4], [3, 5], sigma=1), 4)
    -2.3379
    """
    if not 0 < sigma < math.inf:
        raise DataError("σ is a standard deviation, so it must be a number above 0.")
    surprise = sse(y, predicted) / float(sigma) / float(sigma) / 2
    if surprise == math.inf:
        raise DataError("With so small a σ the data is too unlikely to put a number on. Raise σ.")
    return -np.size(y) * math.log(sigma * math.sqrt(2 * math.pi)) - surprise


@dataclass(frozen=True)
class MaximumLikelihood:
    """The likeliest line and σ, and the log-likelihood that they reach."""

    line: Line
    sigma: float
    log_likelihood: float


def maximum_likelihood(x: ArrayLike, y: ArrayLike) -> MaximumLikelihood:
    """Search for the top of the log-likelihood: over the line's height, then its slope, then σ.

    One round is enough: when the line turns about x̄, no later search moves an earlier one's summit.

    >>> top = maximum_likelihood([1, 2, 3, 4, 5], [3, 4, 2, 4, 5])
    >>> round(top.line.slope, 4), round(top.line.intercept, 4), round(top.sigma, 4)
    (0.4, 2.4, 0.8485)
    """
    x, y = as_points(x, y)
    require_varying_x(x)
    mean_x, run = centre(x)
    mean_y, rise = centre(y)

    def residuals(height: float, slope: float) -> Floats:
        return rise - height - slope * run

    # Each search needs only to know which way is uphill: the sign of the log-likelihood's derivative.
    reach = float(np.ptp(rise))
    height = _summit(lambda height: float(residuals(height, 0).sum()), reach)
    slope = _summit(
        lambda slope: sum_of_products(run, residuals(height, slope)), reach * len(x) / np.ptp(run)
    )
    squared_error = sum_of_squares(residuals(height, slope))
    if is_only_rounding(squared_error, x, y, slope):
        raise DataError(
            "The points lie exactly on a line, so the likelihood grows without end as σ shrinks and has no "
            "maximum. Try data with some scatter."
        )
    sigma = math.exp(_summit(lambda log_sigma: math.log(squared_error / len(x)) - 2 * log_sigma, reach=300))
    line = Line.through(mean_x, mean_y + height, slope)
    return MaximumLikelihood(line, sigma, log_likelihood(rise, height + slope * run, sigma))


def _summit(derivative: Callable[[float], float], reach: float) -> float:
    """Close in, from both sides of 0, on the place where uphill turns into downhill."""
    from scipy.optimize import brentq  # Slow to import, and needed only here.

    if derivative(0) == 0:
        return 0.0
    return float(brentq(derivative, -reach, reach, xtol=1e-22 * reach, maxiter=500))
