"""The coefficient table, the ANOVA table and the F test, for one predictor or several."""

from collections.abc import Sequence

import linreg_core as lr
from linreg_ui.results.records import TextTable
from linreg_ui.wording import Variable, literal, number, numbers, sum_of_squares

CAUSE = (
    "A trend alone does not show that x causes the change in y. That depends on how the data was gathered: "
    "a randomised experiment can show a cause, but observation alone cannot."
)


def table(
    coefficients: Sequence[lr.Coefficient], terms: Sequence[str], level: float, ends_apart: bool = False
) -> TextTable:
    """`level` is that of the coefficients' intervals. With `ends_apart`, each end has its own column."""
    rows, percent = [], numbers.share(level)
    for term, row in zip(terms, coefficients, strict=True):
        digits = numbers.interval_digits(row.lower, row.upper)
        ends = [number(end, digits) for end in (row.lower, row.upper)]
        tested = [*map(number, (row.standard_error, row.t)), numbers.p_value(row.p_value)]
        rows.append(
            [
                literal(term),
                number(row.estimate, digits),
                *tested,
                *(ends if ends_apart else [" to ".join(ends)]),
            ]
        )
    interval = [f"Lower {percent}", f"Upper {percent}"] if ends_apart else [f"{percent} interval"]
    return TextTable(["", "Estimate", "Standard error", "t", "p", *interval], rows)


def anova_table(fit: lr.Fit) -> TextTable:
    """A perfect fit has its sums of squares, but no F."""
    explained, residual, total = lr.anova(fit)
    test = lr.if_defined(lambda: lr.f_test(fit))
    tested = [number(test.statistic), numbers.p_value(test.p_value)] if test else ["undefined"] * 2
    sources = (
        ("Explained (SSR)", explained, [sum_of_squares(explained.mean_square), *tested]),
        ("Residual (SSE)", residual, [sum_of_squares(residual.mean_square), "", ""]),
        ("Total (SST)", total, ["", "", ""]),
    )
    rows = [
        [name, f"{row.degrees_of_freedom:,}", sum_of_squares(row.sum_of_squares), *more]
        for name, row, more in sources
    ]
    return TextTable(["Source", "df", "Sum of squares", "Mean square", "F", "p"], rows)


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
