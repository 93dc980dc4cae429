"""Which rows are data. A row that could be a point, but is odd in some way, is asked about."""

import re

import numpy as np

from linreg_core.tables.cells import Grid, Integers, Kind, Mask
from linreg_core.tables.layout.shape import Shape
from linreg_core.tables.parser import Parser

RULE = r"[-=_+:]{3}[-=_+:| ]*"
MOST_STRAY_HEADINGS = 2  # More rows of words than this are answers that were typed in words.


def find_rows(shape: Shape, header: int | None, parser: Parser) -> Integers:
    """Rows that the user leaves out are still included here, since a total below may count them."""
    grid, settings = parser.grid, parser.settings
    rows = np.flatnonzero((grid.filled > 0) & (np.arange(len(grid)) != header))
    rows = parser.leave_out(rows, grid.lines[rows] > (settings.last_line or np.inf), "your choice")
    top = grid.lines[rows] < (settings.first_line or np.inf)
    rows = np.r_[_without_top(rows[top], shape, header, parser), rows[~top]]
    rows = parser.leave_out(rows, shape.comments[rows], "a comment")
    repeats = _repeats(grid, header)
    if not settings.last_line:
        rows = _without_bottom(rows, shape, repeats, parser)
    rows = parser.leave_out(rows, repeats[rows], "the column names again")
    if grid.hidden is not None and not grid.hidden[rows].all():
        rows = parser.ask_if_data(rows, grid.hidden[rows], "hidden", "hidden or filtered out in the sheet")
    if grid.line_word in ("line", "point"):
        rows = _without_other_lengths(rows, shape, header, parser)
    between = np.arange(rows.min(initial=len(grid)), rows.max(initial=0))
    parser.leave_out(between, grid.filled[between] == 0, "nothing there")
    return rows


def _without_top(rows: Integers, shape: Shape, header: int | None, parser: Parser) -> Integers:
    is_title = (shape.values <= shape.words) & ~shape.complete
    top = np.flatnonzero(is_title[: shape.sample[0]]).max(initial=-1) if header is None else header
    like_data = shape.points & shape.complete & (parser.settings.header_line is None)
    rows = parser.leave_out(rows, (rows <= top) & ~like_data[rows], "above the table")
    rows = parser.ask_if_data(rows, rows <= top, "above", "above the start of the table")
    rows = parser.ask_if_data(
        rows, _field_widths(parser.grid, rows), "widths", "a row of field widths", "omit"
    )
    is_detail = shape.headings | (shape.opens_with_word & ~shape.is_summary)
    is_detail[rows[:1]] |= any(re.fullmatch(RULE, parser.grid.row_text(row)) for row in rows[:1])
    details = rows[np.logical_and.accumulate(is_detail[rows])]
    rows = parser.leave_out(rows, np.isin(rows, details) & ~shape.points[rows], "units or other wording")
    return parser.ask_if_data(rows, np.isin(rows, details), "details", "unlike the rows below")


def _field_widths(grid: Grid, rows: Integers) -> Mask:
    """A first row such as 5s, 20d, 14n, above rows that are not written so."""
    found = [[bool(re.fullmatch(r"\d+[a-zA-Z]", cell)) for cell in grid.row(row) if cell] for row in rows[:2]]
    is_widths = len(found) == 2 and len(found[0]) > 1 and all(found[0]) and not any(found[1])
    return np.asarray((np.arange(len(rows)) == 0) & is_widths)


def _repeats(grid: Grid, header: int | None) -> Mask:
    same: Mask = grid.filled == (-1 if header is None else grid.filled[header])
    for column, name in enumerate([] if header is None else grid.row(header)):
        if same.any():
            same[same] = grid.column(np.flatnonzero(same), column).to_numpy(zero_copy_only=False) == name
    return same


def _without_bottom(rows: Integers, shape: Shape, repeats: Mask, parser: Parser) -> Integers:
    """A table may end at a heading, or at a gap with no complete row below it."""
    grid = parser.grid
    last = rows[(shape.points & shape.complete)[rows]].max(initial=shape.sample[0])
    inside = rows[rows > shape.sample[0]]
    headings = inside[shape.headings[inside] & ~repeats[inside] & (inside < last)]
    ends = grid.after_gap & (repeats | ((shape.values == 0) & ~shape.complete))
    ends[headings] |= shape.is_summary[headings] | (len(headings) <= MOST_STRAY_HEADINGS)
    foot = inside[inside > last]
    is_note = ((grid.values == 0) & ~shape.complete) | shape.opens_with_word | (grid.lengths == 1)
    ends[foot] |= (grid.after_gap[foot] | is_note[foot]) & ~(shape.points & shape.is_summary)[foot]
    # Headings that follow each other, or look alike as those of groups do, share one question.
    found = inside[ends[inside]]
    found = found[np.unique(np.cumsum(shape.points)[found], return_index=True)[1]]
    looks = np.c_[grid.filled[found], shape.words[found], found > last]
    for end in np.sort(found[np.unique(looks, axis=0, return_index=True)[1]]):
        if shape.points[rows[rows >= end]].any():
            rows = parser.ask_if_data(rows, rows >= end, "below", "set apart, like working or another table")
            rows = parser.leave_out(rows, (rows >= end) & (shape.values[rows] == 0), "a heading")
        else:
            rows = parser.leave_out(rows, rows >= end, "below the table, with no pair of numbers")
    return rows


def _without_other_lengths(rows: Integers, shape: Shape, header: int | None, parser: Parser) -> Integers:
    """Asks about rows with too many or too few fields, unless the extra field is only a remark."""
    grid = parser.grid
    length = max(shape.length, 0 if header is None else int(grid.lengths[header]))
    longer = grid.lengths > length
    long, spilled = np.flatnonzero(longer), shape.words[longer] > 0
    for column in range(length, grid.lengths.max()):
        spilled |= grid.column_kinds(long, column) >= Kind.NUMBER
    longer[long] = spilled
    shorter = (grid.lengths <= min(shape.numeric[-1], shape.length - 1)) & shape.points
    for odd, topic in ((longer, "longer"), (shorter, "shorter")):
        sign = f"{topic} than the other lines, so numbers may be in the wrong columns"
        rows = parser.ask_if_data(rows, odd[rows], topic, sign)
    return rows
