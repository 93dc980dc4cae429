"""Whether a column's decimal mark is the point or the comma. A wrong guess is a thousand-fold error."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from linreg_core.tables.cells import Cells, Floats, Mask, digit_patterns, first, matches, to_floats
from linreg_core.tables.column import Column
from linreg_core.tables.spellings import WITH_COMMA, WITH_POINT

SLIPS = 0.2  # the share of cells with the other mark that may be put down to typing


@dataclass(frozen=True, eq=False)
class Marks:
    """What each cell's digits allow."""

    digits: Cells
    point: Mask  # can be read with a decimal point
    comma: Mask  # can be read with a decimal comma
    two_ways: Mask  # can be read with both, as different numbers
    proofs: dict[str, Mask]  # can be read with this mark only

    @property
    def proven(self) -> set[str]:
        return {mark for mark, cells in self.proofs.items() if cells.any()}


def find_marks(digits: Cells, scientific: Mask, stored: Mask) -> Marks:
    patterns, which = digit_patterns(digits)
    point, comma = matches(patterns, WITH_POINT)[which], matches(patterns, WITH_COMMA)[which] & ~stored
    two_ways = point & comma & matches(patterns, ".*[.,].*")[which]
    if (two_ways & scientific).any():  # 1.036E3 has no thousands
        has_point = matches(patterns, r".*\..*")[which]
        point &= ~(two_ways & scientific & ~has_point)
        comma &= ~(two_ways & scientific & has_point)
        two_ways &= ~scientific
    ordinal = matches(patterns, r".*\.")[which]  # "3." is third, in German
    proofs = {"point": point & ~comma & ~stored & ~ordinal, "comma": comma & ~point}
    return Marks(digits, point, comma, two_ways, proofs)


def settle_mark(column: Column, marks: Marks, elsewhere: set[str], in_dollars: bool) -> str | None:
    """The column's own cells decide, then the rest of the file, then the user."""
    if len(marks.proven) == 2:
        return _settle_mixture(column, marks)
    if not marks.two_ways.any():
        if marks.proven == {"comma"}:
            column.note("the comma is the decimal mark")
        return "comma" if marks.proven == {"comma"} else "point"
    example = first(marks.digits, marks.two_ways)
    decimal, thousands = ("comma", "point") if "," in example else ("point", "comma")
    hints = set(marks.proven or elsewhere)
    if marks.proven:
        if marks.proofs[min(marks.proven)].sum() <= SLIPS * marks.two_ways.sum():
            hints |= elsewhere  # a few cells may be slips, if the other columns disagree
    elif decimal == "point" and column.account.grid.separator == ",":
        hints = {"point"} if "point" in hints else hints | {"point"}
    elif (decimal == "comma" and in_dollars) or _continues_whole_numbers(marks):
        hints.add(thousands)
    guess = hints.pop() if len(hints) == 1 else None
    if guess == decimal == "point" and marks.proven:  # nothing worth saying
        return guess
    labels = {
        decimal: f"{example} is {float(example.replace(',', '.')):g} (decimal {decimal})",
        thousands: f"{example} is {example.replace(',', '').replace('.', '')} (thousands {decimal})",
    }
    question = f"is the {decimal} in {example} a decimal mark or a thousands separator?"
    chosen = column.choose("decimal", question, labels, guess)
    if chosen:
        column.note(labels[chosen], example)
    return chosen


def plain_digits(marks: Marks, mark: str) -> tuple[Cells, Mask]:
    """The digits as Python would write them, and which cells could be read. Stored numbers always can."""
    stays = marks.point & ~marks.comma & ~marks.proofs["point"]
    with_comma = marks.comma if mark == "comma" else np.zeros_like(marks.comma)
    if mark == "either":
        with_comma = marks.comma & matches(marks.digits, r".*,\d+")
    readable = with_comma | stays if mark == "comma" else with_comma | marks.point
    digits = marks.digits
    if with_comma.any():
        digits = pc.if_else(
            with_comma, pc.replace_substring(pc.replace_substring(digits, ".", ""), ",", "."), digits
        )
    if not matches(digits, r"[\d.]*").all():
        for group_mark in ", \u00a0\u202f\u2009'’":
            digits = pc.replace_substring(digits, group_mark, "")
    return digits, readable


def _settle_mixture(column: Column, marks: Marks) -> str | None:
    point, comma = (first(marks.digits, marks.proofs[mark]) for mark in ("point", "comma"))
    rare, usual = sorted(marks.proofs, key=lambda mark: marks.proofs[mark].sum())
    slips = marks.proofs[rare].sum() <= SLIPS * marks.proofs[usual].sum()
    options = {
        "point": f"The point, as in {point}; leave out cells like {comma}",
        "comma": f"The comma, as in {comma}; leave out cells like {point}",
        "either": f"Both: keep {point} and {comma}",
    }
    return column.choose("decimal", "which is the decimal mark?", options, usual if slips else None)


def _continues_whole_numbers(marks: Marks) -> bool:
    """850 and 990 beside 1,200 are one run of whole numbers; beside 1.2 they would be absurd."""
    whole: Floats = to_floats(marks.digits, matches(marks.digits, r"\d+"))
    whole = whole[whole > 0]
    if not len(whole) or whole.max() >= 1000 or np.median(whole) < 100:
        return False
    as_decimals = to_floats(pc.replace_substring(marks.digits, ",", "."), marks.two_ways)
    return bool(np.nanmin(as_decimals) * 20 < whole.max())
