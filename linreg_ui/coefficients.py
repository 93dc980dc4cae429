"""The coefficient table and the F test, for one predictor or several."""

from collections.abc import Sequence

import linreg_core as lr
from linreg_ui import text
from linreg_ui.variable import Variable

HEADER = ["", "Estimate", "Standard error", "t", "p", "95% interval"]


def cells(rows: Sequence[lr.Coefficient], terms: Sequence[str]) -> list[list[str]]:
    return [
        [
            text.literal(term),
            text.number(row.estimate, text.interval_digits(row.lower, row.upper)),
            *map(text.number, (row.standard_error, row.t)),
            text.p_value(row.p_value),
            text.interval(row.lower, row.upper),
        ]
        for term, row in zip(terms, rows, strict=True)
    ]


def f_sentence(fit: lr.Fit, y: Variable) -> str:
    test = lr.f_test(fit)
    verdict = (
        f"The model as a whole predicts {y} better than chance would."
        if lr.is_significant(test.p_value)
        else f"There is no clear sign that the model predicts {y} better than chance would."
    )
    return (
        f"**F test.** F = {text.number(test.statistic)} on {len(fit.terms) - 1} and "
        f"{lr.degrees_of_freedom(fit):,} degrees of freedom, {text.p_statement(test.p_value)}. {verdict}"
    )
