"""Several lines side by side in one table."""

import math
from collections.abc import Mapping, Sequence

import linreg_core as lr
from linreg_core.rounding import zero_within
from linreg_ui.datasets import Dataset
from linreg_ui.results.records import TextTable
from linreg_ui.wording import number, sum_of_squares, to_places


def rows(data: Dataset, lines: Mapping[str, lr.Line]) -> list[list[str]]:
    return [
        _row(name, data.format.shown(line), data.sse(line), data.format.line_digits(line))
        for name, line in lines.items()
    ]


def rows_beside_descent(data: Dataset, lines: Mapping[str, lr.Line], run: lr.Descent) -> list[list[str]]:
    """Descent stops just short of the bottom, so digits that are finer than its tolerance are left off."""
    slope_gap, intercept_gap, sse_gap = lr.descent_tolerances(data.bowl, run)
    shown, digits = list(map(data.format.shown, lines.values())), data.format.line_digits(data.best)
    slopes = _to_within([line.slope for line in shown], slope_gap, digits)
    intercepts = _to_within([line.intercept for line in shown], intercept_gap, digits)
    scores = [zero_within(data.sse(line), sse_gap) for line in lines.values()]
    return [_row(*row, digits) for row in zip(lines, map(lr.Line, slopes, intercepts), scores, strict=True)]


def table(rows: Sequence[Sequence[str]]) -> TextTable:
    return TextTable(["", "Slope", "Intercept", "SSE"], rows)


def _to_within(values: list[float], error: float, digits: int) -> list[float]:
    """Values that differ by no more than the error are rounded to the finest place at which they agree."""
    if 0 < max(values) - min(values) <= 2 * error:
        finest = -math.ceil(math.log10(2 * error))
        for places in range(finest, finest - 4, -1):
            coarse = [to_places(value, places) for value in values]
            if len({number(value, digits) for value in coarse}) == 1:
                return coarse
    return values


def _row(name: str, line: lr.Line, sse: float, digits: int) -> list[str]:
    return [name, number(line.slope, digits), number(line.intercept, digits), sum_of_squares(sse)]
