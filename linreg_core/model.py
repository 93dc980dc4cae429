"""Least squares with any number of predictors: ŷ = c + m₁·x₁ + m₂·x₂ + …"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from linreg_core.checks import ROUNDING, Floats, as_column, is_constant, rounding_error
from linreg_core.design import Design, factorise, make_design, nearby_origin, new_rows, rounding_errors
from linreg_core.deviations import centre, sum_of_squares
from linreg_core.precise import exact_product, refine
from linreg_core.predictors import Predictors, named_columns


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model. Terms and coefficients have the intercept first."""

    terms: tuple[str, ...]
    coefficients: Floats
    y: Floats
    fitted: Floats
    residuals: Floats
    design: Design
    triangle: Floats  # The R of the design matrix's QR factorisation.
    weights: Floats  # The coefficients of the design matrix, whose predictors start from their origins.
    rounding: float  # A residual this small could be rounding alone.


def fit(x: Predictors, y: ArrayLike, intercept: bool = True) -> Fit:
    """The coefficients with the least SSE. x is a column, rows of predictors, a mapping or a DataFrame.

    >>> model = fit({"rooms": [1, 2, 3, 4], "garden": [0, 1, 1, 0]}, [12, 17, 19, 18])
    >>> model.terms, model.coefficients
    (('Intercept', 'rooms', 'garden'), array([10.,  2.,  3.]))
    """
    y = as_column(y, "y")
    design = make_design(named_columns(x), len(y), intercept)
    y_origin = nearby_origin(y) if intercept else 0.0
    heights = np.zeros_like(y) if intercept and is_constant(y) else y - y_origin

    triangle, projected = factorise(design, heights)
    first_answer = solve_triangular(triangle, projected)
    correction, residuals = refine(design.matrix, triangle, heights, first_answer)
    weights = first_answer + correction

    rounding = rounding_error(y) + float(np.abs(weights) @ rounding_errors(design))
    if math.sqrt(sum_of_squares(residuals) / len(y)) <= rounding:
        residuals = np.zeros_like(y)
    # A term that moves the predictions by less than their last digit is 0, not a speck such as 1e-32.
    weights[np.abs(weights) * np.linalg.norm(triangle, axis=0) < ROUNDING * np.linalg.norm(projected)] = 0
    coefficients = weights.copy()
    if intercept:
        height = _height_at_zero(design, y_origin, first_answer, correction)
        coefficients[0] = height if abs(height) > rounding else 0.0
        weights[0] += y_origin
    terms = ("Intercept",) * intercept + design.names
    return Fit(terms, coefficients, y, y - residuals, residuals, design, triangle, weights, rounding)


def _height_at_zero(design: Design, y_origin: float, weights: Floats, correction: Floats) -> float:
    """The intercept is a small difference of large numbers when the data is far from 0, so sum it exactly."""
    at_zero = np.append(1.0, -design.origins)
    pieces = np.concatenate([[y_origin], *exact_product(at_zero, weights), at_zero * correction])
    return math.fsum(pieces)


def predict(fit: Fit, new: Predictors) -> Floats:
    """The model's ŷ at each new point.

    >>> predict(fit([1, 2, 3, 4, 5], [3, 4, 2, 4, 5]), [6, 7])
    array([4.8, 5.2])
    """
    return new_rows(fit.design, new) @ fit.weights


def is_perfect(fit: Fit) -> bool:
    """Whether the model passes through every point. `fit` sets residuals that are only rounding to 0.

    >>> is_perfect(fit([1, 2, 3], [0.1, 0.2, 0.3]))
    True
    """
    return not fit.residuals.any()


@dataclass(frozen=True)
class Decomposition:
    """Sums of squares: total = explained + residual."""

    total: float
    explained: float
    residual: float


def decompose(fit: Fit) -> Decomposition:
    """Split y's variation about its mean into what the model explains and what it leaves.

    Without an intercept the parts add up only when measured from 0, so then they are.

    >>> round(decompose(fit([1, 2, 3, 4, 5], [3, 4, 2, 4, 5])).explained, 4)
    1.6
    """
    deviations = centre(fit.y)[1] if fit.design.has_intercept else fit.y
    explained = sum_of_squares(deviations - fit.residuals)
    return Decomposition(
        total=sum_of_squares(deviations),
        explained=explained if math.sqrt(explained / len(fit.y)) > fit.rounding else 0.0,
        residual=sum_of_squares(fit.residuals),
    )
