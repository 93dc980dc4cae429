"""Several lines side by side in one table."""

from collections.abc import Mapping

import linreg_core as lr
from linreg_ui import lesson, text
from linreg_ui.dataset import Dataset


def table(data: Dataset, lines: Mapping[str, lr.Line | None]) -> None:
    lesson.table(
        ["", "Slope", "Intercept", "SSE"], [(name, *cells(data, line)) for name, line in lines.items()]
    )


def cells(data: Dataset, line: lr.Line | None) -> list[str]:
    if line is None:
        return ["undefined"] * 3
    tidy, digits = text.tidy_line(line, data.reach), data.line_digits(line)
    return [
        text.number(tidy.slope, digits),
        text.number(tidy.intercept, digits),
        text.sum_of_squares(text.denoised(data.sse(line), data.bowl.syy)),
    ]
