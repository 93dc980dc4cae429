"""How round or narrow the error bowl is, which decides how quickly gradient descent converges."""

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from linreg_core.checks import as_column, require_points, require_varying_x
from linreg_core.deviations import centre, sum_of_squares

DEFAULT_STEPS = 1000
TOLERANCE = 2e-8  # Descent stops when the gradient is shorter than this many standard deviations of y.


@dataclass(frozen=True)
class Valley:
    """How sharply the MSE curves across the valley and along it: the eigenvalues of its Hessian.

    In each of those directions, a step multiplies the distance from the bottom by 1 − rate · curvature.
    """

    steepest: float
    flattest: float

    @property
    def largest_stable_rate(self) -> float:
        """Above this, each step overshoots by more than the last."""
        return 2 / self.steepest

    @property
    def condition(self) -> float:
        """1 for a round bowl, and large for a long, narrow valley."""
        return self.steepest / self.flattest

    @property
    def elongation(self) -> float:
        """How many times as long as it is wide."""
        return math.sqrt(self.condition)

    @property
    def fewest_steps(self) -> int:
        """About how many steps the best fixed rate needs from one standard deviation of y away."""
        if self.condition <= 1:
            return 1
        return math.ceil(-math.log(TOLERANCE / 2) / math.log1p(2 / (self.condition - 1)))


def valley(x: ArrayLike, *, standardise: bool) -> Valley:
    """The valley depends on x alone. Standardising x makes it perfectly round.

    >>> round(valley([1, 2, 3, 4, 5], standardise=False).largest_stable_rate, 4)
    0.0845
    """
    x = as_column(x, "x")
    require_points(len(x), 2)
    require_varying_x(x)
    if standardise:
        return Valley(2.0, 2.0)
    mean, deviations = centre(x)
    variance = sum_of_squares(deviations) / len(x)
    mean_square = variance + mean**2
    # The Hessian is 2·[[mean of x², x̄], [x̄, 1]]. Its eigenvalues multiply to 4·variance, which gives the
    # small one without subtracting two numbers that are nearly equal.
    steepest = mean_square + 1 + math.hypot(mean_square - 1, 2 * mean)
    return Valley(steepest, 4 * variance / steepest)


def rate_presets(valley: Valley) -> dict[str, float]:
    """Learning rates that show each behaviour in this valley. In a very narrow one no rate converges.

    >>> rate_presets(Valley(steepest=2, flattest=2))
    {'crawl': 0.0005, 'converge': 0.25, 'zigzag': 0.925, 'diverge': 1.1}
    """
    smooth = min(0.5 / valley.flattest, 1 / valley.steepest)
    fastest = 2 / (valley.steepest + valley.flattest)
    smooth_is_too_slow = valley.condition > 9 and valley.fewest_steps <= DEFAULT_STEPS
    return {
        "crawl": 0.001 / valley.steepest,
        "converge": fastest if smooth_is_too_slow else smooth,
        "zigzag": 1.85 / valley.steepest,
        "diverge": 2.2 / valley.steepest,
    }
