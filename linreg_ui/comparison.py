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
    tidy, digits = data.tidy(line), data.line_digits(line)
    return [
        text.number(tidy.slope, digits),
        text.number(tidy.intercept, digits),
        text.sum_of_squares(text.denoised(data.sse(line), data.bowl.syy)),
    ]


def end_of(run: lr.Descent, data: Dataset) -> lr.Line:
    """Descent stops a hair short. That vanishes in rounding, except where the answer is exactly 0."""
    if run.outcome is not lr.Outcome.CONVERGED:
        return run.line
    best = data.tidy(data.best)
    if data.y_spread == 0:
        return best
    return lr.Line(run.line.slope if best.slope else 0.0, run.line.intercept if best.intercept else 0.0)
