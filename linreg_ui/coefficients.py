"""The coefficient table and the F test, for one predictor or several."""

from collections.abc import Sequence

import linreg_core as lr
from linreg_ui import lesson, text
from linreg_ui.variable import Variable

HEADER = ["", "Estimate", "Standard error", "t", "p", "95% interval"]


def interval(row: lr.Coefficient) -> str:
    digits = text.digits_for(row.estimate, 100 * (row.upper - row.lower))
    return f"{text.number(row.lower, digits)} to {text.number(row.upper, digits)}"


def table(rows: Sequence[lr.Coefficient], terms: Sequence[str]) -> None:
    cells = [
        [
            text.literal(text.shortened(term)),
            *map(text.number, (row.estimate, row.standard_error, row.t)),
            text.p_value(row.p_value),
            interval(row),
        ]
        for term, row in zip(terms, rows, strict=True)
    ]
    lesson.table(HEADER, cells)


def f_sentence(fit: lr.Fit, y: Variable) -> str:
    test = lr.f_test(fit)
    verdict = (
        "better than chance would"
        if lr.is_significant(test.p_value)
        else "not clearly better than chance would"
    )
    return (
        f"**F test.** F = {text.number(test.statistic)} on {len(fit.terms) - 1} and "
        f"{lr.degrees_of_freedom(fit):,} degrees of freedom, {text.p_statement(test.p_value)}. The model as "
        f"a whole predicts {y} {verdict}."
    )
