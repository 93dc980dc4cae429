"""Sums that are written out for a student to follow. Each checks on a calculator, digit for digit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import linreg_core as lr
from linreg_ui import text
from linreg_ui.dataset import Dataset

SUM_DIGITS = 5  # A sum of squares is shown with at least the digits that it has elsewhere on the page.


@dataclass(frozen=True)
class Sum:
    """Numbers already rounded as they are to be shown."""

    operands: list[float]
    result: float


def checked(
    work: Callable[..., float], operands: Sequence[float], result: float, digits: int = 4, fewest: int = 4
) -> Sum:
    """The operands keep as few digits as will give this result, to its `digits`, when put through `work`."""
    wanted = text.rounded(result, digits)
    for kept in range(max(digits, fewest), 16):
        shown = [text.rounded(operand, kept) for operand in operands]
        # A result of 0 is exact, and what is left of its sum is only the calculator's rounding.
        if text.rounded(text.denoised(work(*shown), max(map(abs, shown)) * (not wanted)), digits) == wanted:
            return Sum(shown, wanted)
    return Sum([text.rounded(operand, digits + 2) for operand in operands], wanted)


def slope(data: Dataset) -> Sum:
    """Σ(x − x̄)(y − ȳ) over Σ(x − x̄)²."""
    sums = data.least_squares
    return checked(
        lambda a, b: a / b, [sums.sxy, sums.sxx], data.best.slope, data.line_digits(data.best), SUM_DIGITS
    )


def intercept(data: Dataset) -> Sum:
    """ȳ − m × x̄."""
    sums, best = data.least_squares, data.tidy(data.best)
    operands = [text.denoised(sums.mean_y, data.y_spread), best.slope, text.denoised(sums.mean_x, data.reach)]
    return checked(lambda y, m, x: y - m * x, operands, best.intercept, data.line_digits(data.best))


def r_squared(parts: lr.Decomposition, score: float) -> Sum:
    """1 − SSE / SST."""
    return checked(
        lambda a, b: 1 - a / b, [parts.residual, parts.total], score, text.score_digits(score), SUM_DIGITS
    )


def total(explained: float, residual: float, whole: float, digits: int = 4) -> Sum:
    return checked(lambda a, b: a + b, [explained, residual], whole, digits)
