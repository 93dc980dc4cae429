"""The table that one fills in by hand to find the best line."""

import pandas as pd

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
        point = [text.number(x, data.x_digits(x) + 1), text.number(y, data.y_digits(y) + 1)]
        cells.append(
            [*point, text.number(run), text.number(rise), *map(text.sum_of_squares, (run * rise, run**2))]
        )
    return cells


def totals(data: Dataset) -> list[str]:
    working = data.least_squares
    return ["Total", "", "0", "0", text.sum_of_squares(working.sxy), text.sum_of_squares(working.sxx)]


def frame(data: Dataset, most: int) -> pd.DataFrame:
    return pd.DataFrame(rows(data, most), columns=HEADER)
