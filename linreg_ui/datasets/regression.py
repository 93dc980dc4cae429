"""The student's multiple regression: their predictors, fitted and compared on one set of rows."""

from functools import cached_property

import linreg_core as lr
from linreg_core.tables.editing import select_rows
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.datasets.row_names import RowNames
from linreg_ui.wording import shortened_apart

MOST_PREDICTORS = 12
LONGEST_LEVEL = 30
MOST_CELLS = 12_000_000


class Regression:
    def __init__(self, data: Dataset, predictors: tuple[str, ...]) -> None:
        if not predictors:
            raise lr.DataError("Choose at least one predictor.")
        self.predictors, self.y_variable, self.notation = predictors, data.y_variable, data.notation
        self.rows = select_rows(data.edits.frame, data.selection, predictors)
        self.row_names = RowNames(data.source, data.edits, self.rows.row_numbers)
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
            self.baselines[name], *short = shortened_apart([baseline, *levels], LONGEST_LEVEL)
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

    @cached_property
    def slopes(self) -> dict[str, float]:
        return dict(zip(self.columns, self.fit.coefficients[1:].tolist(), strict=True))

    @cached_property
    def slopes_alone(self) -> dict[str, float]:
        """Each term's slope when its predictor is the only one."""
        alone = (lr.slopes_alone(self.fit, terms) for terms in self.terms_of.values())
        return {term: slope for slopes in alone for term, slope in slopes.items()}

    @cached_property
    def inflation(self) -> dict[str, float] | None:
        """Each term's VIF, or None while there is only one."""
        return lr.if_defined(
            lambda: dict(zip(self.columns, lr.variance_inflation(self.fit).tolist(), strict=True))
        )

    @cached_property
    def overlapping(self) -> list[str]:
        """The predictors whose VIF, for all their terms together, is above the rule of thumb."""
        return [name for name, terms in self.terms_of.items() if lr.is_inflated(self.fit, terms)]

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
