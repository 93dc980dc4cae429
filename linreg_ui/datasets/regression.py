"""The student's multiple regression: their predictors, fitted and compared on one set of rows."""

from functools import cached_property

import numpy as np

import linreg_core as lr
from linreg_core.deviations import centre
from linreg_core.rounding import without_rounding
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.datasets.model_columns import NO_TERMS, Case, ModelColumns
from linreg_ui.datasets.row_names import RowNames
from linreg_ui.datasets.terms import Terms


class Regression(ModelColumns):
    def __init__(self, data: Dataset, predictors: tuple[str, ...], terms: Terms = NO_TERMS) -> None:
        super().__init__(data, predictors, terms)
        self.notation = data.notation
        self.row_names = RowNames(data.source, data.edits, self.rows.row_numbers)
        self.fit = lr.fit(self.columns, self.rows.y)

    def predict(self, case: Case) -> lr.Floats:
        return lr.predict(self.fit, self.columns_for(case))

    def slope_at(self, name: str, others: Case) -> float:
        """A numeric predictor's slope, where the others have these values. It must have no power."""
        low, high = float(self.values_of(name).min()), float(self.values_of(name).max())
        first, last = self.predict({**others, name: np.array([low, high])}).tolist()
        return float(without_rounding(last - first, float(np.ptp(self.fit.y))) / (high - low))

    @cached_property
    def typical_case(self) -> dict[str, float | str]:
        """Each number at its mean, and each group the baseline."""
        return {
            name: next(iter(self.groups[name])) if name in self.groups else centre(self.values_of(name))[0]
            for name in self.predictors
        }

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
        """The predictors whose VIF, for all their terms together, is above the rule of thumb.

        A predictor always overlaps with its own powers and interactions, so it is not judged if it has any.
        """
        judged = (name for name in self.predictors if name not in self.in_products)
        return [name for name in judged if lr.is_inflated(self.fit, self.terms_of[name])]

    @cached_property
    def paradoxes(self) -> list[tuple[str, str]]:
        """Each numeric and text predictor that together show Simpson's paradox."""
        return [
            (name, groups)
            for groups in self.baselines
            for name in self.numeric
            if name not in self.in_products
            and lr.is_simpsons_paradox(self.values_of(name), self.rows.y, self.rows.frame[groups])
        ]
