"""Least squares to the last digit. Nothing here changes the statistics.

A float keeps 16 digits, and nearly collinear columns can use up most of them. So a first answer is
corrected once, from residuals held as pairs of floats: a rounded value and what the rounding lost.
"""

import math

import numpy as np
from scipy.linalg import cho_solve

from linreg_core.checks import Floats

BLOCK_ROWS = 8192  # Small enough for the many passes over a block to stay in the processor's cache.


def refine(matrix: Floats, triangle: Floats, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """What to add to nearly right least-squares weights, and the residuals once it is added.

    `triangle` is the R of the matrix's QR factorisation.

    >>> refine(np.ones((4, 1)), np.array([[2.0]]), np.array([1.0, 2.0, 4.0, 5.0]), np.array([2.5]))
    (array([0.5]), array([-2., -1.,  1.,  2.]))
    """
    residuals = np.empty_like(y)
    pieces: list[Floats] = []
    for start in range(0, len(y), BLOCK_ROWS):
        rows = slice(start, start + BLOCK_ROWS)
        columns = matrix[rows].T
        terms, lost = exact_product(columns, -weights[:, None])
        total, total_lost = _exact_sum(np.vstack([y[rows], terms]), axis=0)
        residuals[rows], residuals_lost = _exact_addition(total, total_lost + lost.sum(axis=0))
        terms, lost = exact_product(columns, residuals[rows])
        pieces += [*_exact_sum(terms, axis=1), lost.sum(axis=1), columns @ residuals_lost]
    # At the true minimum, the residuals times any column add up to 0. What remains gives the correction.
    remainder = [math.fsum(column) for column in np.transpose(pieces)]
    correction: Floats = cho_solve((triangle, False), remainder)
    return correction, residuals - matrix @ correction


def exact_product(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Dekker's product: the rounded answer, and what the rounding lost.

    >>> exact_product(np.array([2.0**30 + 1]), np.array([2.0**30 + 1]))[1]
    array([1.])
    """
    first_high, first_low = _halves(first)
    second_high, second_low = _halves(second)
    product = first * second
    lost = first_high * second_high
    lost -= product
    lost += first_high * second_low
    lost += first_low * second_high
    lost += first_low * second_low
    return product, lost


def _halves(values: Floats) -> tuple[Floats, Floats]:
    """Two parts of 26 bits each, short enough to multiply without rounding."""
    stretched = values * (2.0**27 + 1)
    high = stretched - (stretched - values)
    return high, values - high


def _exact_addition(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Knuth's sum: the rounded answer, and what the rounding lost."""
    total = first + second
    second_kept = total - first
    return total, (first - (total - second_kept)) + (second - second_kept)


def _exact_sum(terms: Floats, axis: int) -> tuple[Floats, Floats]:
    """Round the terms to a grid so coarse that they add up exactly, and add the offcuts separately."""
    _, exponent = np.frexp(np.abs(terms).sum(axis, keepdims=True))
    anchor = np.ldexp(4.0, exponent)
    coarse = (terms + anchor) - anchor
    return coarse.sum(axis), (terms - coarse).sum(axis)
