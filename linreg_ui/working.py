"""The table that one fills in by hand to find the best line."""

import pandas as pd

import linreg_core as lr
from linreg_ui import text
from linreg_ui.dataset import Dataset

HEADER = ["x", "y", "x − x̄", "y − ȳ", "(x − x̄)(y − ȳ)", "(x − x̄)²"]


def rows(data: Dataset, most: int) -> list[list[str]]:
    """The first rows as text."""
    working = data.least_squares
    cells = []
    for x, y, run, rise in zip(
        data.x[:most], data.y, working.x_deviations, working.y_deviations, strict=False
    ):
        run, rise = text.denoised(run, data.x_range[1] - data.x_range[0]), text.denoised(rise, data.y_spread)
        products = text.rounded(run * rise), text.rounded(run * run)
        # The factors take as many digits as it needs for both products to check on a calculator.
        for digits in range(4, 16):
            factors = text.rounded(run, digits), text.rounded(rise, digits)
            if (text.rounded(factors[0] * factors[1]), text.rounded(factors[0] ** 2)) == products:
                break
        point = [text.as_given(x, data.x_digits(x) + 1), text.as_given(y, data.y_digits(y) + 1)]
        cells.append([*point, *map(text.in_full, (*factors, *products))])
    return cells


def with_totals(data: Dataset, most: int) -> list[list[str]]:
    """The first rows, a count of the rest, and the totals of all, as Markdown."""
    sums = data.least_squares
    rest = [[f"{data.n - most:,} more", *"⋮" * 5]] if data.n > most else []
    totals = ["Total", "", "0", "0", text.sum_of_squares(sums.sxy), text.sum_of_squares(sums.sxx)]
    return [*rows(data, most), *rest, [cell and f"**{cell}**" for cell in totals]]


def frame(data: Dataset, most: int) -> pd.DataFrame:
    return pd.DataFrame(rows(data, most), columns=HEADER)


def cost_of_rounding(data: Dataset) -> str:
    """Why an answer worked by hand, or printed in a tutorial, can differ in its last digits."""
    sums, digits = data.least_squares, data.line_digits(data.best)

    def intercept(slope: float) -> str:
        line = lr.Line.through(sums.mean_x, sums.mean_y, slope)
        return text.number(data.tidy(line).intercept, digits)

    slopes = dict.fromkeys(text.rounded(sums.line.slope, kept) for kept in (digits, digits - 1))
    drifts = [
        f"{text.number(slope, digits)} gives c = {intercept(slope)}"
        for slope in slopes
        if intercept(slope) != intercept(sums.line.slope)
    ]
    if not drifts:
        return ""
    return f"By hand, round only at the end. Rounding the slope first to {', and to '.join(drifts)}."
