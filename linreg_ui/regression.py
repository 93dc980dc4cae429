"""The student's multiple regression: their predictors, fitted and compared on one set of rows."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_core.tables.editing.selection import select_rows
from linreg_ui import text
from linreg_ui.dataset import Dataset
from linreg_ui.phrases import if_defined
from linreg_ui.study import Study

MOST_PREDICTORS = 12
LONGEST_LEVEL = 30
MOST_CELLS = 12_000_000


class Regression:
    def __init__(self, data: Dataset, predictors: tuple[str, ...]) -> None:
        if not predictors:
            raise lr.DataError("Choose at least one predictor.")
        self._data = data
        self.predictors, self.y_variable = predictors, data.y_variable
        self.rows = select_rows(data.edits.frame, data.selection, predictors)
        self.variables = {
            name: data.x_variable if name == data.selection.x else data.source.variable(name)
            for name in predictors
        }
        self.columns: dict[str, lr.Floats] = {}  # By term. A text predictor has a term for each level.
        self.terms_of: dict[str, list[str]] = {}
        self.baselines: dict[str, str] = {}  # Of the text predictors.
        for name in predictors:
            self._add(name, self.rows.x if name == data.selection.x else None)
        self.fit = lr.fit(self.columns, self.rows.y)

    def _add(self, name: str, values: lr.Floats | None) -> None:
        column, label = self.rows.frame[name], self.variables[name].short_label
        if column.dtype.kind == "f":
            terms = {label: column.to_numpy() if values is None else values}
        else:
            try:
                baseline, levels = lr.indicators(column.tolist())
            except lr.DataError as error:
                raise lr.DataError(f"“{label}” cannot join. {error}") from None
            self.baselines[name], *short = text.shortened_apart([baseline, *levels], LONGEST_LEVEL)
            terms = {f"{label} is {level}": ones for level, ones in zip(short, levels.values(), strict=True)}
        if repeated := terms.keys() & self.columns.keys():
            raise lr.DataError(f"Two predictors are both called “{min(repeated)}”. Keep one of them.")
        self.columns |= terms
        self.terms_of[name] = list(terms)
        if len(self.columns) * len(column) > MOST_CELLS:
            raise lr.DataError(
                f"With {len(column):,} rows, a model can have up to {MOST_CELLS // len(column)} terms."
            )

    @property
    def numeric(self) -> list[str]:
        return [name for name in self.predictors if name not in self.baselines]

    def fit_of(self, predictors: Iterable[str]) -> lr.Fit:
        """A smaller model on the same rows, so that the two can be compared."""
        terms = [term for name in predictors for term in self.terms_of[name]]
        return lr.fit({term: self.columns[term] for term in terms}, self.rows.y)

    @cached_property
    def slopes(self) -> dict[str, float]:
        return dict(zip(self.columns, self.fit.coefficients[1:].tolist(), strict=True))

    @cached_property
    def slopes_alone(self) -> dict[str, float]:
        """Each term's slope when its predictor is the only one."""
        fits = (self.fit_of([name]) for name in self.predictors)
        return {
            term: float(slope)
            for fit in fits
            for term, slope in zip(fit.terms[1:], fit.coefficients[1:], strict=True)
        }

    @cached_property
    def inflation(self) -> dict[str, float] | None:
        """Each term's VIF, or None while there is only one."""
        return if_defined(
            lambda: dict(zip(self.columns, lr.variance_inflation(self.fit).tolist(), strict=True))
        )

    @cached_property
    def overlapping(self) -> list[str]:
        """The predictors whose VIF, for all their terms together, is above the rule of thumb."""
        inflation, limit = self.inflation or {}, lr.VIF_RULE_OF_THUMB
        return [
            name
            for name, terms in self.terms_of.items()
            if len(self.predictors) > 1
            and max(inflation[term] for term in terms) > limit
            and lr.joint_inflation(self.fit, terms) > limit
        ]

    @cached_property
    def paradoxes(self) -> list[tuple[str, str]]:
        """Each numeric and text predictor that together show Simpson's paradox."""
        return [
            (name, groups)
            for groups in self.baselines
            for name in self.numeric
            if lr.is_simpsons_paradox(
                self.columns[self.terms_of[name][0]], self.rows.y, self.rows.frame[groups]
            )
        ]

    @cached_property
    def equation(self) -> str:
        """As Markdown."""
        intercept = float(self.fit.coefficients[0])
        sizes = [abs(slope) * float(np.abs(self.columns[term]).max()) for term, slope in self.slopes.items()]
        digits = text.digits_for(max(abs(intercept), *sizes), float(np.ptp(self.fit.y)))
        names = {self.terms_of[name][0]: str(self.variables[name]) for name in self.numeric}
        terms = [
            f"{text.signed(slope, digits)} × {names.get(term) or f'({text.literal(term)})'}"
            for term, slope in self.slopes.items()
        ]
        return f"ŷ = {text.number(text.denoised(intercept, max(sizes)), digits)} {' '.join(terms)}"

    def changes_sign(self, name: str) -> bool:
        (term,) = self.terms_of[name]
        return self.slopes[term] * self.slopes_alone[term] < 0

    @cached_property
    def row_numbers(self) -> NDArray[np.int64]:
        return self.rows.frame.index.to_numpy(np.int64)

    def names(self, positions: NDArray[np.intp]) -> list[str]:
        return self._data.names(self.row_numbers[positions])


def regression_of(study: Study) -> Regression:
    data, predictors = study.data, study.predictors
    return data.remember("regression", lambda: Regression(data, predictors), predictors)
