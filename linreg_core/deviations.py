"""Distances from the mean, on which everything else is built."""

import math

import numpy as np

from linreg_core.checks import Floats, is_constant
from linreg_core.rounding import FEW_OPERATIONS, INVISIBLE, without_rounding, zero_within


def centre(values: Floats) -> tuple[float, Floats]:
    """The mean, and each value's deviation from it.

    >>> centre(np.array([1.0, 2.0, 6.0]))
    (3.0, array([-2., -1.,  3.]))
    """
    if is_constant(values):
        return float(values[0]), np.zeros_like(values)
    mean = float(values.mean())
    deviations = values - mean
    if max(abs(deviations[0]), abs(deviations[-1])) < INVISIBLE * abs(mean):
        # Far from 0, as with timestamps, the mean's own rounding is a visible part of each deviation.
        leftover = float(deviations.mean())
        return mean + leftover, deviations - leftover
    return without_rounding(mean, math.sqrt(sum_of_squares(deviations) / len(values))), deviations


def for_table(deviations: Floats) -> Floats:
    """Deviations to be read one by one, with exactly 0 for a value at the mean.

    >>> for_table(centre(np.array([0.1, 0.2, 0.3]))[1])
    array([-0.1,  0. ,  0.1])
    """
    return without_rounding(deviations, float(np.ptp(deviations)))


def standardise(values: Floats) -> tuple[float, float, Floats]:
    """The mean, the standard deviation (dividing by n), and each deviation in units of that.

    >>> standardise(np.array([1.0, 5.0]))
    (3.0, 2.0, array([-1.,  1.]))
    """
    mean, deviations = centre(values)
    sd = math.sqrt(sum_of_squares(deviations) / len(values))
    return mean, sd, deviations / (sd or 1)


def sum_of_squares(values: Floats) -> float:
    """Square each value and add them up.

    >>> sum_of_squares(np.array([-2.0, -1.0, 3.0]))
    14.0
    """
    return float(values @ values)


def sum_of_products(first: Floats, second: Floats) -> float:
    """Multiply pair by pair and add up. Products that cancel give exactly 0.

    >>> sum_of_products(np.array([0.1, 0.2, -0.3]), np.array([1.0, 1.0, 1.0]))
    0.0
    """
    largest_possible = math.sqrt(sum_of_squares(first) * sum_of_squares(second))
    return zero_within(float(first @ second), FEW_OPERATIONS * largest_possible)
