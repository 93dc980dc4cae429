"""Several lines side by side in one table."""

import math
from collections.abc import Mapping

import linreg_core as lr
from linreg_ui import text
from linreg_ui.dataset import Dataset

HEADER = ["", "Slope", "Intercept", "SSE"]


def cells(data: Dataset, line: lr.Line) -> list[str]:
    return _cells(data.tidy(line), text.denoised(data.sse(line), data.bowl.syy), data.line_digits(line))


def beside_descent(data: Dataset, lines: Mapping[str, lr.Line], run: lr.Descent) -> dict[str, list[str]]:
    """Descent stops a hair short of the bottom, so digits that are finer than its tolerance are left off."""
    slope_error = run.tolerance / math.sqrt(data.bowl.sxx / data.n)
    intercept_error = run.tolerance + slope_error * abs(data.bowl.mean_x)
    tidy, digits = list(map(data.tidy, lines.values())), data.line_digits(data.best)
    slopes = _to_within([line.slope for line in tidy], slope_error, digits)
    intercepts = _to_within([line.intercept for line in tidy], intercept_error, digits)
    scores = [
        sse if (sse := data.sse(line)) > 4 * data.n * run.tolerance**2 else 0.0 for line in lines.values()
    ]
    rows = zip(lines, map(lr.Line, slopes, intercepts), scores, strict=True)
    return {name: _cells(line, sse, digits) for name, line, sse in rows}


def _to_within(values: list[float], error: float, digits: int) -> list[float]:
    """Values that differ by no more than the error are rounded to the finest place at which they agree."""
    if 0 < max(values) - min(values) <= 2 * error:
        finest = -math.ceil(math.log10(2 * error))
        for places in range(finest, finest - 4, -1):
            coarse = [text.to_places(value, places) for value in values]
            if len({text.number(value, digits) for value in coarse}) == 1:
                return coarse
    return values


def _cells(line: lr.Line, sse: float, digits: int) -> list[str]:
    return [text.number(line.slope, digits), text.number(line.intercept, digits), text.sum_of_squares(sse)]
