"""The coefficient table and the F test, for one predictor or several."""

from collections.abc import Sequence

import linreg_core as lr
from linreg_ui.results.records import TextTable
from linreg_ui.wording import Variable, literal, number, numbers

CAUSE = (
    "A trend alone does not show that x causes the change in y. That depends on how the data was gathered: "
    "a randomised experiment can show a cause, but observation alone cannot."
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
        return (
            "This is evidence of a real trend, because chance alone would rarely give a slope so far from "
            f"0. {CAUSE}"
        )
    return (
        "Chance alone could give a slope like this, so the data shows no clear trend. There may still be a "
        "trend that this sample is too small to show."
    )


def f_sentence(fit: lr.Fit, y: Variable) -> str:
    test = lr.f_test(fit)
    verdict = (
        f"This is evidence that the model as a whole helps to predict {y}."
        if lr.is_significant(test.p_value)
        else f"So there is no clear evidence that the model helps to predict {y}."
    )
    return (
        f"The **F test** gives F = {number(test.statistic)} with {len(fit.terms) - 1} and "
        f"{lr.degrees_of_freedom(fit):,} **degrees of freedom**, and {numbers.p_statement(test.p_value)}. "
        f"{verdict}"
    )
