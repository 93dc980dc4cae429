"""Distances from the mean, on which everything else is built."""

import math

import numpy as np

from linreg_core.checks import ROUNDING, Floats, is_constant


def centre(values: Floats) -> tuple[float, Floats]:
    """The mean, and each value's deviation from it.

    >>> centre(np.array([1.0, 2.0, 6.0]))
    (3.0, array([-2., -1.,  3.]))
    """
    if is_constant(values):
        return float(values[0]), np.zeros_like(values)
    mean = float(values.mean())
    deviations = values - mean
    if max(abs(deviations[0]), abs(deviations[-1])) < 1e-6 * abs(mean):
        # Far from 0, as with timestamps, the mean's own rounding is a visible part of each deviation.
        leftover = float(deviations.mean())
        return mean + leftover, deviations - leftover
    return mean, deviations


def sum_of_squares(values: Floats) -> float:
    """Square each value and add them up.

    >>> sum_of_squares(np.array([-2.0, -1.0, 3.0]))
    14.0
    """
    return float(values @ values)


def sum_of_products(first: Floats, second: Floats) -> float:
    """Multiply pair by pair and add up. Products that cancel give 0, not a speck of rounding.

    >>> sum_of_products(np.array([0.1, 0.2, -0.3]), np.array([1.0, 1.0, 1.0]))
    0.0
    """
    total = float(first @ second)
    largest_possible = math.sqrt(sum_of_squares(first) * sum_of_squares(second))
    return total if abs(total) > ROUNDING * largest_possible else 0.0
