"""The design matrix: one row for each point, and one column for each term of the model."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import cholesky, qr, solve_triangular

from linreg_core.checks import DataError, Floats, as_column, is_constant, listed
from linreg_core.predictors import Predictors, new_columns
from linreg_core.rounding import INVISIBLE, MANY_OPERATIONS, rounding_error

BLOCK_CELLS = 500_000


class NoSlope(DataError):
    """A term is the same in every row, or else can be worked out exactly from the terms in `sources`."""

    def __init__(self, message: str, term: str = "", sources: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.term, self.sources = term, tuple(sources)


@dataclass(frozen=True, eq=False)
class Design:
    """The intercept's column of 1s, if there is one, and then each predictor measured from its origin."""

    names: tuple[str, ...]
    has_intercept: bool
    origins: Floats
    matrix: Floats

    @property
    def predictors(self) -> dict[str, Floats]:
        """The columns as they were given. Those that are measured from 0 are not copied."""
        columns = zip(self.names, self.matrix.T[self.has_intercept :], self.origins, strict=True)
        return {name: column + origin if origin else column for name, column, origin in columns}

    @cached_property
    def rounding_errors(self) -> Floats:
        """How far off each term's column may be through rounding alone."""
        errors = [rounding_error(column) for column in self.predictors.values()]
        return np.array([0.0] * self.has_intercept + errors)


def make_design(columns: Mapping[str, Floats], rows: int, intercept: bool) -> Design:
    """Lay out the predictors, refusing any that cannot have a slope.

    >>> make_design({"x": np.array([1.0, 5.0])}, rows=2, intercept=True).matrix
    array([[1., 1.],
           [1., 5.]])
    """
    if not columns:
        raise DataError("Choose at least one predictor.")
    matrix = _stack(columns, rows, intercept)
    if rows < matrix.shape[1]:
        raise DataError(
            f"A model of {listed(columns, quoted=True)} has {matrix.shape[1]} coefficients to find, so it "
            f"needs at least as many rows, and the data has {rows}. Add rows or use fewer predictors."
        )
    origins = np.zeros(len(columns))
    for position, (name, column) in enumerate(zip(columns, matrix.T[intercept:], strict=True)):
        as_column(column, f"“{name}”")
        if is_constant(column) and (intercept or column[0] == 0):
            raise NoSlope(
                f"“{name}” is the same in every row, so it has no slope. Choose another column.", name
            )
        if intercept:
            origins[position] = nearby_origin(column)
            column -= origins[position]
    matrix.flags.writeable = False
    return Design(tuple(columns), intercept, origins, matrix)


def nearby_origin(values: Floats) -> float:
    """Where to measure from, so that no digits are lost on values far from 0, such as timestamps.

    >>> nearby_origin(np.array([1990.0, 2020.0])), nearby_origin(np.array([1.0, 9.0]))
    (1990.0, 0.0)
    """
    nearest, farthest = sorted([float(values.min()), float(values.max())], key=abs)
    # Floats within a factor of 2 subtract without any rounding.
    return nearest if abs(farthest - nearest) <= abs(nearest) else 0.0


def shifted_y(design: Design, y: Floats) -> tuple[float, Floats]:
    """The origin that y is measured from, like the predictors, and y as measured from there."""
    if not design.has_intercept:
        return 0.0, y
    origin = nearby_origin(y)
    return origin, np.zeros_like(y) if is_constant(y) else y - origin


def new_rows(design: Design, new: Predictors) -> Floats:
    """The rows that new points would have in the design matrix.

    >>> new_rows(make_design({"x": np.array([1.0, 5.0])}, rows=2, intercept=True), [6])
    array([[1., 6.]])
    """
    given = new_columns(design.names, new)
    columns = {name: as_column(values, f"“{name}”", smallest=0) for name, values in given.items()}
    matrix = _stack(columns, len(columns[design.names[0]]), design.has_intercept)
    matrix[:, design.has_intercept :] -= design.origins
    return matrix


def factorise(design: Design, y: Floats) -> tuple[Floats, Floats]:
    """Write the matrix as Q·R, with Q's columns at right angles and R a triangle. Returns R and Qᵀy.

    Least squares is then the small system R·weights = Qᵀy.

    >>> design = make_design({"x": np.array([1.0, 5.0])}, rows=2, intercept=True)
    >>> solve_triangular(*factorise(design, np.array([3.0, 11.0]))).round(4)
    array([1., 2.])
    """
    terms, shifted = design.matrix.shape[1], shifted_y(design, y)[1]
    both = np.empty((0, terms + 1))
    # R stands in for all the rows so far, so a large matrix is taken a block at a time and never copied.
    block_rows = max(BLOCK_CELLS // terms, terms)
    for start in range(0, len(y), block_rows):
        rows = slice(start, start + block_rows)
        with_y = np.hstack([both.T, np.vstack([design.matrix[rows].T, shifted[rows]])]).T
        both = np.asarray(qr(with_y, mode="raw", overwrite_a=True, check_finite=False)[1], dtype=float)
    triangle = both[:terms, :terms]
    _refuse_collinear(design, triangle)
    return triangle, both[:terms, terms]


def directions(design: Design, triangle: Floats) -> Floats:
    """Q = X·R⁻¹, whose columns have length 1 and are at right angles. It is as large as the design matrix.

    >>> design = make_design({"x": np.array([1.0, 5.0])}, rows=2, intercept=True)
    >>> abs(directions(design, factorise(design, np.array([3.0, 11.0]))[0])).round(4)
    array([[0.7071, 0.7071],
           [0.7071, 0.7071]])
    """
    identity = np.eye(len(triangle))
    q: Floats = design.matrix @ solve_triangular(triangle, identity)
    # Rounding leaves nearly collinear columns slightly off their right angles. A second pass corrects that.
    if np.linalg.norm((products := q.T @ q) - identity, 2) > MANY_OPERATIONS / 2:
        q = solve_triangular(cholesky(products), q.T, trans="T", overwrite_b=True).T
    return q


def _stack(columns: Mapping[str, Floats], rows: int, intercept: bool) -> Floats:
    for name, column in columns.items():
        if column.shape != (rows,):
            raise DataError(f"“{name}” must be one column of {rows} values, to pair up with the others.")
    return np.array([np.ones(rows)] * intercept + list(columns.values())).T


def _refuse_collinear(design: Design, triangle: Floats) -> None:
    """R's diagonal holds what is left of each column once the columns before it have explained their part."""
    errors, first = design.rounding_errors, int(design.has_intercept)
    for term in range(1, len(triangle)):
        multiples = np.abs(solve_triangular(triangle[:term, :term], triangle[:term, term]))
        left_over = abs(triangle[term, term]) / math.sqrt(len(design.matrix))
        if term > first and left_over <= errors[term] + multiples @ errors[:term]:
            shares = (multiples * np.linalg.norm(triangle[first:, :term], axis=0))[first:]
            sources = [design.names[source] for source in np.flatnonzero(shares >= INVISIBLE * shares.max())]
            name = design.names[term - first]
            raise NoSlope(
                f"“{name}” can be worked out exactly from {listed(sources, quoted=True)}, so their slopes "
                "cannot be told apart. Leave one of them out.",
                name,
                sources,
            )
