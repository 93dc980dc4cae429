"""Regression's four assumptions: the plot and the test for each, and what to make of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import RowNames
from linreg_ui.figures import diagnostics
from linreg_ui.figures.base import Chart
from linreg_ui.wording import literal, number, numbers

FEW_ROWS = 20


@dataclass(frozen=True)
class Assumption:
    claim: str
    plot: Callable[[lr.Fit, RowNames | None], Chart]
    look_for: str
    test: Callable[[lr.Fit], lr.Evidence]
    statistic: str
    symptom: str
    flaw: lr.Flaw
    harm: str
    remedy: str

    def verdict(self, fit: lr.Fit, name_rows: RowNames) -> str:
        diagnosis, rows = lr.diagnose(self.test, fit), len(fit.y)
        evidence = diagnosis.evidence
        result = f"({self.statistic} = {number(evidence.statistic)}, {numbers.p_statement(evidence.p_value)})"
        if diagnosis.finding is lr.Finding.OUTLIERS:
            names = " and ".join(map(literal, name_rows(np.array(diagnosis.rows))))
            what, those = (
                ("one outlier", "that row") if len(diagnosis.rows) == 1 else ("two outliers", "those rows")
            )
            verdict = f"The test {result} is reacting to **{what}**, {names}. "
            verdict += f"Without {those} there is no clear sign of {self.symptom}."
        elif diagnosis.finding is lr.Finding.FLAW:
            verdict = f"There is **evidence of {self.symptom}** {result}. It is not proof"
            verdict += ", and with so many rows even a harmless flaw shows." if rows > 500 else "."
        else:
            verdict = f"There is **no clear sign of {self.symptom}** {result}. That does not rule it out"
            verdict += ", least of all with so few rows." if rows < FEW_ROWS else "."
        if self.test is lr.shapiro_wilk and rows > lr.SHAPIRO_RELIABLE_ROWS:
            verdict += f" Above {lr.SHAPIRO_RELIABLE_ROWS:,} rows this p is unreliable, so go by the plot."
        return verdict


ASSUMPTIONS = {
    "Linearity": Assumption(
        claim="The average y changes in a straight line.",
        plot=diagnostics.residuals_against_fitted,
        look_for="Look for a level band around 0. A bow or a wave is a warning.",
        test=lr.curvature_test,
        statistic="curvature F",
        symptom="a curve",
        flaw="curve",
        harm="Predictions are too high in some ranges and too low in others, however large R² is.",
        remedy="Take a logarithm of x or y under Your data, or add a predictor that is missing.",
    ),
    "Constant spread": Assumption(
        claim="The errors are about equally large all along the line.",
        plot=diagnostics.spread,
        look_for="Look for a band of even height. A fan that opens to one side is a warning.",
        test=lr.spread_test,
        statistic="Breusch-Pagan χ²",
        symptom="changing spread",
        flaw="fan",
        harm="The line is still right on average, but its intervals and p-values can mislead.",
        remedy="Take a logarithm of y. Weighted least squares and robust standard errors also help.",
    ),
    "Normal errors": Assumption(
        claim="The errors follow a normal curve.",
        plot=diagnostics.quantiles,
        look_for="In this Q-Q plot normal errors keep to the diagonal. Ends that bend away are a warning.",
        test=lr.shapiro_wilk,
        statistic="Shapiro-Wilk W",
        symptom="non-normal errors",
        flaw="skew",
        harm="The line does not need normality. Prediction intervals do, and so do tests on small samples.",
        remedy="Check the outliers for mistakes, or take a logarithm of a skewed y.",
    ),
    "Independence": Assumption(
        claim="One row's error says nothing about another's.",
        plot=diagnostics.in_row_order,
        look_for="Long runs on one side of 0 are a warning, if the rows are in time order or in groups.",
        test=lr.lag_correlation,
        statistic="neighbours' r",
        symptom="linked neighbouring rows",
        flaw="drift",
        harm="The data usually holds less information than n suggests, so intervals are too narrow.",
        remedy="Ask how the data was gathered. Add the group as a predictor, or use a model for time series.",
    ),
}
