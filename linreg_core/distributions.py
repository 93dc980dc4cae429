"""The normal, t, F, chi-squared and binomial distributions, and the Shapiro-Wilk test.

A tail is the chance of a value at least this large. Every tail but the normal's is an area under a beta
curve, so one function, `beta_area`, does most of the work.
"""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.polynomial.polynomial import polyval

from linreg_core.checks import Floats
from linreg_core.deviations import centre, sum_of_squares
from linreg_core.rounding import FEW_OPERATIONS


def normal_tail(z: float) -> float:
    """The chance that a standard normal value is above z.

    >>> round(normal_tail(1.96), 3)
    0.025
    """
    return math.erfc(z / math.sqrt(2)) / 2


def normal_quantile(p: Floats) -> Floats:
    """For each p between 0 and 1, the z that has this share of the standard normal curve below it.

    >>> normal_quantile(np.array([0.025, 0.5, 0.975])).round(2)
    array([-1.96,  0.  ,  1.96])
    """
    tails = np.minimum(p, 1 - p)
    # Python finds quantiles one at a time. Rounding to 10 binary digits leaves only a few thousand to find.
    fractions, exponents = np.frexp(tails)
    rounded, positions = np.unique(np.ldexp(np.rint(fractions * 1024) / 1024, exponents), return_inverse=True)
    z = np.array(list(map(NormalDist().inv_cdf, rounded.tolist())))[positions]
    # Taylor's series then goes from the rounded tail to the exact one.
    step = (tails - rounded[positions]) * math.sqrt(2 * math.pi) * np.exp(z**2 / 2)
    z += step * (1 + step * (z / 2 + step * ((1 + 2 * z**2) / 6 + step * z * (7 + 6 * z**2) / 24)))
    return np.where(p > 0.5, -z, z)


def normal_scores(n: int) -> Floats:
    """About where the n values of a standard normal sample fall, smallest first. This is Blom's formula.

    >>> normal_scores(5).round(2)
    array([-1.18, -0.5 ,  0.  ,  0.5 ,  1.18])
    """
    ranks = np.arange(1, n // 2 + 1)
    lower_half = normal_quantile((ranks - 3 / 8) / (n + 1 / 4))
    return np.concatenate([lower_half, np.zeros(n % 2), -lower_half[::-1]])


def t_tail(t: float, degrees: int) -> float:
    """The chance that Student's t is above this value.

    >>> round(t_tail(1, degrees=1), 4), round(t_tail(-1, degrees=1), 4)
    (0.25, 0.75)
    """
    both_tails = beta_area(degrees / 2, 1 / 2, log_odds=math.log(degrees) - 2 * _log(abs(t)))
    return both_tails / 2 if t > 0 else 1 - both_tails / 2


@lru_cache(maxsize=1024)
def t_with_tail(tail: float, degrees: int) -> float:
    """The t that has this tail, of ½ or less. Each step halves the range in which log t can lie.

    >>> round(t_with_tail(0.025, degrees=3), 3)
    3.182
    """
    low, high = 1e-300, 1e300
    while high > low * (1 + FEW_OPERATIONS):
        middle = math.sqrt(low) * math.sqrt(high)
        low, high = (middle, high) if t_tail(middle, degrees) > tail else (low, middle)
    return high


def f_tail(f: float, numerator_degrees: float, denominator_degrees: float) -> float:
    """The chance that F, a ratio of two mean squares, is above this value.

    >>> round(f_tail(3, 2, 2), 4)
    0.25
    """
    log_odds = math.log(denominator_degrees / numerator_degrees) - _log(f)
    return beta_area(denominator_degrees / 2, numerator_degrees / 2, log_odds)


def chi_squared_tail(chi_squared: float, degrees: int) -> float:
    """The chance that χ² is above this value.

    χ² / degrees is an F whose denominator has infinitely many degrees of freedom.

    >>> round(chi_squared_tail(3.841, degrees=1), 3)
    0.05
    """
    return f_tail(chi_squared / degrees, degrees, 1e24)  # 1e24 is as good as infinite.


def binomial_tail(successes: int, trials: int, chance: float) -> float:
    """The chance of at least so many successes, from 1 to the number of trials.

    >>> round(binomial_tail(2, trials=3, chance=0.5), 4)
    0.5
    """
    return beta_area(successes, trials - successes + 1, log_odds=math.log(chance / (1 - chance)))


def beta_area(a: float, b: float, log_odds: float) -> float:
    """The share of the area under uᵃ⁻¹(1 − u)ᵇ⁻¹ that lies left of x: the incomplete beta function.

    x is given by its log odds, log(x / (1 − x)), so that neither x nor 1 − x loses digits near 0.

    >>> round(beta_area(2, 1, log_odds=0), 4)
    0.25
    """
    if log_odds > math.log((a + 1) / (b + 1)):  # Right of the peak, the other side's area is quicker.
        return 1 - _left_beta_area(b, a, -log_odds)
    return _left_beta_area(a, b, log_odds)


def _left_beta_area(a: float, b: float, log_odds: float) -> float:
    """The area as xᵃyᵇ / B(a, b), where y = 1 − x, over a continued fraction d₀ + n₁/(d₁ + n₂/(d₂ + …)).

    The terms are DiDonato and Morris's (1992), which keep their digits when a or b is large.
    """
    log_y = min(-log_odds, 0) - math.log1p(math.exp(-abs(log_odds)))
    log_x = min(log_odds, 0) - math.log1p(math.exp(-abs(log_odds)))
    x, y = math.exp(log_x), math.exp(log_y)
    gap = a * y - b * x + 1
    fraction = a * gap / (a + 1)
    # Lentz's method: each further term multiplies the fraction by upper / lower, which tends to 1.
    m, upper, lower = 0, fraction, math.inf
    while abs(upper / lower - 1) > FEW_OPERATIONS:
        m += 1
        shared = m * (b - m) * x / (a + 2 * m - 1)
        n = shared * (a + m - 1) * (a + b + m - 1) * x / (a + 2 * m - 1)
        d = m + shared + (a + m) * (gap + m * (1 + y)) / (a + 2 * m + 1)
        upper, lower = d + n / upper, d + n / lower
        fraction *= upper / lower
    return math.exp(a * log_x + b * log_y - log_beta(a, b) - math.log(fraction))


def log_beta(a: float, b: float) -> float:
    """The log of the whole area under uᵃ⁻¹(1 − u)ᵇ⁻¹, which is B(a, b) = Γ(a)·Γ(b) / Γ(a + b).

    >>> round(math.exp(log_beta(2, 1)), 4)
    0.5
    """
    small, large, total = min(a, b), max(a, b), a + b
    if large < 100:
        return math.lgamma(small) + math.lgamma(large) - math.lgamma(total)
    # The last two logs are now large and nearly equal. Stirling's series gives their difference directly.
    difference = small - small * math.log(total) - (large - 1 / 2) * math.log1p(small / large)
    return math.lgamma(small) + difference + (1 / large - 1 / total) / 12 - (large**-3 - total**-3) / 360


def _log(value: float) -> float:
    return math.log(value) if value else -math.inf


def shapiro_wilk_test(values: Floats) -> tuple[float, float]:
    """W and its p-value, for 3 or more values that are not all the same.

    W is r² between the sorted values and weights that are close to the normal scores. The constants, here
    and in the weights, are from Royston's approximation (1992).

    >>> [round(each, 3) for each in shapiro_wilk_test(np.array([1.0, 2.0, 3.0, 4.0, 20.0]))]
    [0.688, 0.007]
    """
    n, deviations = len(values), centre(np.sort(values))[1]
    weights = _shapiro_wilk_weights(n)
    unexplained = sum_of_squares(deviations - (weights @ deviations) * weights) / sum_of_squares(deviations)
    w = 1 - unexplained
    if n == 3:  # Only here is there an exact formula.
        return w, max(1 - 6 / math.pi * math.asin(math.sqrt(unexplained)), 0.0)
    # For samples from a normal population, this score is itself nearly normal.
    if n <= 11:
        score = -math.log(0.459 * n - 2.273 - _log(unexplained))
        mean = polyval(n, [0.544, -0.39978, 0.025054, -0.0006714])
        log_sd = polyval(n, [1.3822, -0.77857, 0.062767, -0.0020322])
    else:
        score = _log(unexplained)
        mean = polyval(math.log(n), [-1.5861, -0.31082, -0.083751, 0.0038915])
        log_sd = polyval(math.log(n), [-0.4803, -0.082676, 0.0030302])
    return w, normal_tail(float(score - mean) / math.exp(log_sd))


def _shapiro_wilk_weights(n: int) -> Floats:
    """The normal scores, corrected at each end, and scaled so that their squares add up to 1."""
    weights = normal_scores(n)
    weights /= math.sqrt(sum_of_squares(weights))
    if n == 3:
        return weights
    corrections = [
        polyval(n**-0.5, [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056]),
        polyval(n**-0.5, [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633]),
    ][: 1 if n <= 5 else 2]
    low_end, middle = weights[: len(corrections)] - corrections, weights[len(corrections) : -len(corrections)]
    middle *= math.sqrt((1 - 2 * sum_of_squares(low_end)) / sum_of_squares(middle))
    return np.concatenate([low_end, middle, -low_end[::-1]])
