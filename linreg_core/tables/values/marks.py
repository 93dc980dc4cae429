"""Whether a column's decimal mark is the point or the comma. A wrong guess is a thousand-fold error."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow.compute as pc

from linreg_core.tables.cells import Cells, Mask, digit_patterns, first, matches, to_floats
from linreg_core.tables.spellings import WITH_COMMA, WITH_POINT
from linreg_core.tables.values.column import Column

SLIPS = 0.2  # the share of cells with the other mark that may be put down to typing


@dataclass(frozen=True, eq=False)
class Marks:
    """What each cell's digits allow."""

    digits: Cells
    point: Mask  # can be read with a decimal point
    comma: Mask  # can be read with a decimal comma
    two_ways: Mask  # can be read with both, as different numbers
    proofs: dict[str, Mask]  # can be read with this mark only
    in_dollars: bool  # or in another currency that is written with a decimal point

    @property
    def proven(self) -> set[str]:
        return {mark for mark, cells in self.proofs.items() if cells.any()}

    @cached_property
    def evidence(self) -> set[str]:
        """The decimal marks that this column shows the file to use."""
        if self.proven or not self.two_ways.any():
            return self.proven
        has_comma = "," in first(self.digits, self.two_ways)
        # 850 and 990 beside 1,200 are one run of whole numbers. Beside 1.2 they would be absurd.
        whole = to_floats(self.digits, matches(self.digits, r"\d+"))
        whole = whole[whole > 0]
        least = np.nanmin(to_floats(pc.replace_substring(self.digits, ",", "."), self.two_ways))
        runs_on = len(whole) and np.median(whole) >= 100 and 20 * least < whole.max() < 1000
        return {"point" if has_comma else "comma"} if runs_on or (has_comma and self.in_dollars) else set()


def find_marks(digits: Cells, scientific: Mask, stored: Mask, in_dollars: bool) -> Marks:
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
    return Marks(digits, point, comma, two_ways, proofs, in_dollars)


def settle_mark(column: Column, marks: Marks, elsewhere: set[str]) -> str:
    """The column's own cells decide, then the rest of the file, then the user."""
    if len(marks.proven) == 2:
        point, comma = (first(marks.digits, marks.proofs[mark]) for mark in ("point", "comma"))
        options = {
            "point": f"The point; leave out cells like {comma}",
            "comma": f"The comma; leave out cells like {point}",
            "either": f"Both: keep {point} and {comma}",
        }
        rare = min(marks.proofs.values(), key=np.count_nonzero)
        return column.choose("decimal", f"which is the decimal mark, in {point} and {comma}?", options, rare)
    if not marks.two_ways.any():
        if marks.proven == {"comma"}:
            column.note("the comma is the decimal mark")
        return min(marks.proven, default="point")
    example = first(marks.digits, marks.two_ways)
    decimal, thousands = ("comma", "point") if "," in example else ("point", "comma")
    # A few cells may be slips, if the other columns disagree.
    is_firm = any(cells.sum() > SLIPS * marks.two_ways.sum() for cells in marks.proofs.values())
    hints = marks.proven if is_firm else marks.evidence | elsewhere
    if decimal == "point" and column.account.grid.separator == "," and not marks.proven:
        hints = {"point"} if "point" in hints else hints | {"point"}
    certain = min(hints) if len(hints) == 1 else None
    if certain == decimal == "point" and marks.proven:  # nothing worth saying
        return certain
    labels = {
        decimal: f"{example} is {float(example.replace(',', '.')):g} (decimal {decimal})",
        thousands: f"{example} is {example.replace(',', '').replace('.', '')} (thousands {decimal})",
    }
    question = f"is the {decimal} in {example} a decimal mark or a thousands separator?"
    chosen = column.choose("decimal", question, labels, marks.two_ways, certain)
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
