"""Sums that are written out for a student to follow. A calculator gives the same digits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from linreg_core.rounding import without_rounding
from linreg_ui.wording import rounded, tex_in_full

SUM_DIGITS = 5  # A sum of squares is shown with at least the digits that it has elsewhere on the page.


@dataclass(frozen=True)
class Sum:
    """Numbers already rounded as they are to be shown."""

    operands: list[float]
    result: float


def checked(
    work: Callable[..., float], operands: Sequence[float], result: float, digits: int = 4, fewest: int = 4
) -> Sum:
    """Rounds the operands to the fewest digits with which `work` still gives the result to its `digits`."""
    wanted = rounded(result, digits)
    for kept in range(max(digits, fewest), 16):
        shown = [rounded(operand, kept) for operand in operands]
        found = work(*shown) if wanted else without_rounding(work(*shown), max(map(abs, shown)))
        if rounded(found, digits) == wanted:
            return Sum(shown, wanted)
    return Sum([rounded(operand, digits + 2) for operand in operands], wanted)


def total(explained: float, residual: float, whole: float, digits: int = 4) -> Sum:
    return checked(lambda a, b: a + b, [explained, residual], whole, digits)


def tex_fraction(above: float, below: float) -> str:
    return rf"\frac{{{tex_in_full(above)}}}{{{tex_in_full(below)}}}"
