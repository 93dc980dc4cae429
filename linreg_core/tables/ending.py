"""Where a table stops, and its footnotes or another table begin."""

import re

import numpy as np

from linreg_core.tables.account import Account
from linreg_core.tables.cells import Integers
from linreg_core.tables.grid import Grid
from linreg_core.tables.shape import Shape
from linreg_core.tables.totals import SUMMARY

MOST_CANDIDATES = 2_000
NUMBER_WORD = re.compile(
    r"(?i)(?:about|zero|one|two|three|four|five|six|seven|eight|nine|ten|\w+(?:teen|nty))\b"
)
YEAR = re.compile(r"(?:19|20)\d\d")
NOTE = re.compile(
    r"(?i)[*†©(\[]|(?:sources?|notes?|quelle|fuente|end|generated|downloaded)\b|.*:|(?:\S+ ){4}"
)


def find_end(grid: Grid, shape: Shape, header: int | None, start: int, account: Account) -> int:
    """The row after the table's last. What follows goes in the account."""
    rows = np.arange(start, len(grid))
    data = rows[shape.values[rows] > shape.words[rows]]
    if not len(data):
        return len(grid)
    filled = np.flatnonzero(grid.filled)
    after_gap = np.r_[False, grid.filled[:-1] == 0]
    if np.mean(after_gap[data]) > 0.5 and len(data) > 2:  # double spacing
        after_gap = after_gap & np.r_[False, False, grid.filled == 0][: len(grid)]
    gaps = np.cumsum(after_gap)

    second = _second_table(grid, shape, header, data, gaps, account)
    stop = len(grid) if second is None else second
    # After the last gap that plain data follows, any further gap ends the table.
    plain = data[shape.fits[data] & (data < stop)]
    last = int(plain[-1] if len(plain) else data[0])
    end = last + 1
    for row in filled[(filled > last) & (filled < stop)]:
        if row > last + MOST_CANDIDATES or _is_data(grid, shape, row, gaps[row] > gaps[last]):
            end = row + 1
    footer = filled[(filled >= end) & (filled < stop)]
    kept = footer[account.is_kept(footer)]
    end = kept[-1] + 1 if len(kept) else end
    account.leave_out(footer[footer >= end], "a note below the table", can_keep=True)
    if second is not None:
        reason = "the start of another table; to read that one instead, make its names the header line"
        account.leave_out(np.array([second]), reason, can_keep=True)
        account.leave_out(filled[filled > second], "part of another table")
    return int(end)


def _is_data(grid: Grid, shape: Shape, row: int, after_gap: bool) -> bool:
    """Whether an incomplete row at the foot of the table still belongs to it."""
    opening = next(cell for cell in grid.row(row) if cell)
    if re.fullmatch(SUMMARY, opening) and shape.values[row]:
        return not after_gap
    opens_with_words = shape.words[row] and shape.numeric[0] == shape.columns[0] and opening[0].isalpha()
    if shape.values[row]:
        stray = after_gap and (shape.words[row] or grid.filled[row] < len(shape.columns))
        return not (stray or opens_with_words or grid.lengths[row] == 1 < shape.length)
    complete = grid.filled[row] == len(shape.columns) or not shape.words[row]
    padded = grid.lengths[row] >= shape.length or grid.separator is None
    return bool(complete and padded and not (after_gap or opens_with_words or NOTE.match(opening)))


def _second_table(
    grid: Grid, shape: Shape, header: int | None, data: Integers, gaps: Integers, account: Account
) -> int | None:
    """The first row of names that has data above it and numbers below it."""
    names = [] if header is None else [cell for cell in grid.row(header) if cell]
    rows = np.arange(data[0] + 1, len(grid) - 1)
    previous = data[np.searchsorted(data, rows) - 1]
    apart = gaps[rows] > gaps[previous]
    wordy = (grid.values[rows] == 0) & (shape.words[rows] > 0)
    suspects = (grid.filled[rows] > 1) & (apart | wordy) & ~shape.comments[rows] & ~account.is_kept(rows)
    for at in np.flatnonzero(suspects)[:MOST_CANDIDATES]:
        row = int(rows[at])
        cells = [cell for cell in grid.row(row) if cell]
        if not grid.values[row + 1 : row + 4].any() or len(set(cells)) < len(cells):
            continue
        if apart[at]:
            if cells == names or _are_new_names(grid, shape, row, names):
                return row
        elif cells != names and shape.words[row] >= min(2, len(shape.numeric)):
            reshaped = grid.lengths[row] == grid.lengths[row + 1] != shape.length
            titled = grid.filled[row - 1] == 1 and not grid.values[row - 1]
            typed_answer = any(NUMBER_WORD.match(cell) for cell in cells) or np.sum(data < row) < 3
            if reshaped or titled or (shape.words[row] == len(shape.columns) and not typed_answer):
                return row
    return None


def _are_new_names(grid: Grid, shape: Shape, row: int, names: list[str]) -> bool:
    if not grid.values[row]:
        return bool(shape.words[row] or grid.filled[row] > len(shape.columns))
    # Under a header of years, another row of years is another header.
    return all(len(cells) > 2 and all(map(YEAR.fullmatch, cells[-2:])) for cells in (names, grid.row(row)))
