"""The coefficient table and the F test, for one predictor or several."""

from collections.abc import Sequence

import linreg_core as lr
from linreg_ui.results.records import TextTable
from linreg_ui.wording import Variable, literal, number, numbers

CAUSE = (
    "Whether x causes it depends on how the data was gathered: a randomised experiment can show a cause, and "
    "observation alone cannot."
)


def table(coefficients: Sequence[lr.Coefficient], terms: Sequence[str]) -> TextTable:
    rows = [
        [
            literal(term),
            number(row.estimate, numbers.interval_digits(row.lower, row.upper)),
            *map(number, (row.standard_error, row.t)),
            numbers.p_value(row.p_value),
            numbers.interval(row.lower, row.upper),
        ]
        for term, row in zip(terms, coefficients, strict=True)
    ]
    return TextTable(["", "Estimate", "Standard error", "t", "p", "95% interval"], rows)


def trend(p_value: float) -> str:
    if lr.is_significant(p_value):
        return f"That is evidence of a real trend. {CAUSE}"
    return "So the data is consistent with no trend, which does not prove that there is none."


def f_sentence(fit: lr.Fit, y: Variable) -> str:
    test = lr.f_test(fit)
    verdict = (
        f"The model as a whole predicts {y} better than chance would."
        if lr.is_significant(test.p_value)
        else f"There is no clear sign that the model predicts {y} better than chance would."
    )
    return (
        f"**F test.** F = {number(test.statistic)} on {len(fit.terms) - 1} and "
        f"{lr.degrees_of_freedom(fit):,} degrees of freedom, {numbers.p_statement(test.p_value)}. {verdict}"
    )
