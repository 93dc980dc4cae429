"""Models of different flexibility, each fitted with some rows held back and then scored on those rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

import linreg_core as lr
from linreg_core.deviations import standardise
from linreg_ui.datasets import memory
from linreg_ui.datasets.dataset import Dataset, random_rows
from linreg_ui.wording import numbers, rounded

MOST_ROWS = 10_000  # A view fits up to 400 models at once.
HIGHEST_DEGREE = 10
SPLITS = 10
CURVE_PENALTIES = (0.0, *(float(f"{first}e{power}") for power in range(-7, 2) for first in (1, 2, 5)), 100.0)
PATH_LENGTH = 41
MOST_TERMS_ON_A_PATH = 15
METHODS = ("ridge", "lasso")


def points_of(data: Dataset, most: int = MOST_ROWS) -> tuple[lr.Floats, lr.Floats]:
    data.require_line()
    if data.bowl.syy == 0:
        raise lr.DataError(
            "Every y is the same, so every curve is the same flat line. Choose another column."
        )
    rows = data.remember(("random rows", most), lambda: random_rows(data.n, most))
    return data.x[rows], data.y[rows]


def splits(n: int, percent: int, seed: int) -> list[lr.Chosen]:
    return [lr.held_back(n, percent / 100, SPLITS * seed + number) for number in range(SPLITS)]


@dataclass(frozen=True, eq=False)
class Curves:
    """For each test set, a curve for each position of a slider. The errors are laid out in the same way."""

    x: lr.Floats
    y: lr.Floats
    test_sets: Sequence[lr.Chosen]
    fitted: Sequence[Sequence[lr.Polynomial]]
    limit: str = ""  # Why the degree stops short of the usual highest.

    @property
    def highest_degree(self) -> int:
        return self.fitted[0][-1].degree

    @cached_property
    def training_errors(self) -> lr.Floats:
        return self._errors([~test for test in self.test_sets])

    @cached_property
    def test_errors(self) -> lr.Floats:
        return self._errors(self.test_sets)

    def _errors(self, row_sets: Sequence[lr.Chosen]) -> lr.Floats:
        return np.array(
            [
                [lr.prediction_error(curve, self.x, self.y, rows) for curve in curves]
                for curves, rows in zip(self.fitted, row_sets, strict=True)
            ]
        )

    @cached_property
    def cross_validation_errors(self) -> list[float]:
        """For each degree, if the test sets are folds."""
        return [
            lr.cross_validation_error(partial(lr.polynomial, degree=degree), self.x, self.y, self.test_sets)
            for degree in range(1, self.highest_degree + 1)
        ]


def by_degree(x: lr.Floats, y: lr.Floats, test_sets: Sequence[lr.Chosen]) -> Curves:
    """From the straight line up to the highest degree that every training set allows."""
    by_position: list[list[lr.Polynomial]] = []
    limit = ""
    for degree in range(1, HIGHEST_DEGREE + 1):
        try:
            by_position.append([lr.polynomial(x[~test], y[~test], degree) for test in test_sets])
        except lr.DataError:
            reason = _why_not(degree, min(len(np.unique(x[~test])) for test in test_sets))
            if degree == 1:
                raise lr.DataError(f"{reason} Add points at other values of x.") from None
            limit = f"The degree stops at {degree - 1}. {reason}"
            break
    return Curves(x, y, test_sets, list(zip(*by_position, strict=True)), limit)


def _why_not(degree: int, different: int) -> str:
    if different > degree:
        return f"The training rows' x values are too bunched together for a curve of degree {degree}."
    shape = "A straight line" if degree == 1 else f"A curve of degree {degree}"
    return (
        f"{shape} needs {degree + 1} different x values. With rows held back, a training set has only "
        f"{numbers.count(different, 'value')} of x."
    )


def by_penalty(x: lr.Floats, y: lr.Floats, test: lr.Chosen, degree: int) -> Curves:
    """At this degree, or at the highest that the training set allows."""
    allowed = by_degree(x, y, [test])
    curves = lr.ridge_polynomials(x[~test], y[~test], min(degree, allowed.highest_degree), CURVE_PENALTIES)
    return Curves(x, y, [test], [curves], allowed.limit * (degree > allowed.highest_degree))


def by_penalty_on_folds(x: lr.Floats, y: lr.Floats, folds: Sequence[lr.Chosen]) -> tuple[Curves, lr.Floats]:
    """The most flexible curve that every fold allows, and its cross-validation error at each penalty."""
    degree = by_degree(x, y, folds).highest_degree
    fitted = [lr.ridge_polynomials(x[~fold], y[~fold], degree, CURVE_PENALTIES) for fold in folds]

    def learn(penalty: float, x: lr.Floats, y: lr.Floats) -> lr.Polynomial:
        return lr.ridge_polynomials(x, y, degree, [penalty])[0]

    errors = [lr.cross_validation_error(partial(learn, each), x, y, folds) for each in CURVE_PENALTIES]
    return Curves(x, y, folds, fitted), np.array(errors)


@dataclass(frozen=True, eq=False)
class Path:
    """Ridge or the lasso, from a small penalty to a large one."""

    penalties: Sequence[float]
    fits: Sequence[lr.PenalisedFit]
    test_errors: Sequence[float]


@dataclass(frozen=True, eq=False)
class Paths:
    terms: Sequence[str]
    table: lr.Floats  # A row for each case, and a column for each term.
    y: lr.Floats
    test: lr.Chosen
    by_method: Mapping[str, Path]


def paths(columns: Mapping[str, lr.Floats], y: lr.Floats, percent: int, seed: int) -> Paths:
    """Ridge's and the lasso's paths, on a sample of the rows if there are many."""
    if len(columns) > MOST_TERMS_ON_A_PATH:
        raise lr.DataError(
            f"These predictors have {len(columns)} slopes, and the plot has room for {MOST_TERMS_ON_A_PATH}. "
            "Leave some out."
        )
    to_sample, to_fit = (
        memory.of_columns(len(y), 6),
        memory.of_columns(min(len(y), MOST_ROWS), 5 * len(columns)),
    )
    with memory.reserved(to_sample + to_fit):
        return _paths(columns, y, percent, seed)


def _paths(columns: Mapping[str, lr.Floats], y: lr.Floats, percent: int, seed: int) -> Paths:
    rows = random_rows(len(y), MOST_ROWS)
    table, y = np.column_stack([column[rows] for column in columns.values()]), y[rows]
    test = splits(len(y), percent, seed)[0]
    training = dict(zip(columns, table[~test].T, strict=True))
    if constant := [name for name, column in columns.items() if lr.is_constant(column)]:
        raise lr.DataError(  # No other seed would help.
            f"“{constant[0]}” is the same in every row, so it has no slope. Remove a predictor that it names."
        )
    for name, column in (*training.items(), ("y", y[~test])):
        if lr.is_constant(column):
            raise lr.DataError(f"“{name}” is the same in every training row. Choose another column or seed.")

    def path(fit_path: Callable[..., list[lr.PenalisedFit]], largest: float, powers_of_ten: float) -> Path:
        spaced = largest * np.logspace(-powers_of_ten, 0, PATH_LENGTH)
        penalties = [rounded(penalty, 2) for penalty in spaced]
        fits = fit_path(training, y[~test], penalties)
        return Path(penalties, fits, [lr.prediction_error(fit, table, y, test) for fit in fits])

    # The lasso's penalty is in y's unit, and ridge's has none.
    found = path(lr.ridge_path, 100, 4), path(lr.lasso_path, 2.2 * standardise(y[~test])[1], 3)
    made = Paths(list(columns), table, y, test, dict(zip(METHODS, found, strict=True)))
    memory.keep(made, table.nbytes + y.nbytes)
    return made
