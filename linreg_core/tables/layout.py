"""Which rows of a file are the table's data, and what its columns are called."""

import re
from dataclasses import dataclass

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables.account import Account
from linreg_core.tables.cells import Integers, Mask, matches
from linreg_core.tables.ending import find_end
from linreg_core.tables.grid import Grid
from linreg_core.tables.header import describing_rows, find_header
from linreg_core.tables.names import name_columns
from linreg_core.tables.shape import Shape, find_shape
from linreg_core.tables.spellings import Kind
from linreg_core.tables.totals import SUMMARY


@dataclass(frozen=True, eq=False)
class Layout:
    header_line: int
    rows: Integers
    names: dict[int, str]  # by position in the row


def find_layout(grid: Grid, header_line: int | None, account: Account) -> Layout:
    """Find the table, and put every other line in the account."""
    if not grid.filled.any():
        raise DataError("This file is empty.")
    header = _row_at(grid, header_line) if header_line else None
    shape = find_shape(grid, None if header is None else header + 1)
    if header_line is None:
        header = find_header(grid, shape)
    start = header + 1 if header is not None else _first_data_row(grid, shape, keep_all=header_line == 0)
    above = np.arange(start if header is None else header)
    account.leave_out(above[grid.filled[above] > 0], "a title or comment above the table")
    if header is None:
        account.note("No line holds column names, so the columns are numbered.")
        if header_line is None:
            _check_headless(grid, shape, start)
    else:
        _check_split_numbers(grid, shape, header)

    rows = np.arange(start, find_end(grid, shape, header, start, account))

    def drop(which: Mask, reason: str, *, can_keep: bool = False) -> None:
        nonlocal rows
        which = which & ~account.is_kept(rows) if can_keep else which
        account.leave_out(rows[which], reason, can_keep=can_keep)
        rows = rows[~which]

    drop(grid.filled[rows] == 0, "nothing there")
    drop(shape.comments[rows], "a comment")
    if header is not None:
        drop(
            np.isin(rows, describing_rows(grid, shape, header)),
            "units or wording below the names",
            can_keep=True,
        )
        drop(_repeats(grid, rows, header), "the column names again")
    drop(_labelled_totals(grid, shape, rows), "a total or other summary, not a point", can_keep=True)
    if grid.separator is not None:
        length = _row_length(grid, shape, header)
        drop(_overflowing(grid, shape, rows, length), "more fields than the table has columns", can_keep=True)
        short = grid.lengths[rows] <= min(shape.numeric[-1], length - 1)
        if grid.separator == " ":
            drop(short, "fewer fields than the table has columns, so its numbers cannot be placed")
        elif short.any():
            account.note(
                f"Fields are lacking on {account.name_lines(rows[short])}; the last count as missing."
            )
    if not len(rows):
        raise DataError("There are column names but no rows of numbers below them.")
    names = name_columns(grid, shape, header, rows, account)
    return Layout(0 if header is None else int(grid.lines[header]), rows, names)


def _row_at(grid: Grid, line: int) -> int:
    rows = np.flatnonzero((grid.lines == line) & (grid.filled > 0))
    if not len(rows):
        raise DataError(f"Line {line} has no column names. Choose another header line, or 0 for none.")
    return int(rows[0])


def _first_data_row(grid: Grid, shape: Shape, keep_all: bool) -> int:
    start = int(shape.sample[0])
    while start > 0 and not shape.comments[start - 1]:
        looks_like_data = shape.values[start - 1] or grid.filled[start - 1] >= len(shape.columns)
        if not looks_like_data or (shape.words[start - 1] and not keep_all):
            break
        start -= 1
    return start


def _row_length(grid: Grid, shape: Shape, header: int | None) -> int:
    return max(shape.length, 0 if header is None else int(grid.lengths[header]))


def _check_headless(grid: Grid, shape: Shape, start: int) -> None:
    """Refuse the two layouts that only seem to have no header."""
    if start > 0 and grid.filled[start - 1] and not shape.comments[start - 1]:
        is_title = grid.filled[start - 1] == 1 and " " in re.sub(r" \(.*", "", grid.row_text(start - 1))
        if not is_title:
            _check_split_numbers(grid, shape, start - 1)
    if 2 <= len(shape.sample) <= min(3, len(shape.numeric) - 2) and shape.columns[0] not in shape.numeric:
        raise DataError(
            "The variables seem to run across the rows. Put each in a column of its own: "
            "in a spreadsheet, copy the table and use Paste Special, Transpose."
        )


def _check_split_numbers(grid: Grid, shape: Shape, header: int) -> None:
    """Refuse a file in which unquoted commas both part the columns and stand inside the numbers."""
    if grid.separator != "," or grid.quoted_labels or shape.columns[-1] < grid.lengths[header]:
        return
    rows = shape.sample[grid.lengths[shape.sample] > grid.lengths[header]]
    for column in range(1, shape.columns[-1] + 1):
        whole = matches(grid.column(rows, column - 1), r"\D{0,2}\d+")
        tail = matches(grid.column(rows, column), r"\d+%?|\d{3}\.\d+")
        if len(rows) and (whole & tail).all():
            raise DataError(
                f"Line {grid.lines[rows[0]]} and others have more fields than line {grid.lines[header]} has "
                "names, perhaps because a decimal or thousands comma splits the numbers. Save the file with "
                "semicolons between the columns, or give every column a name."
            )


def _repeats(grid: Grid, rows: Integers, header: int) -> Mask:
    same: Mask = grid.filled[rows] == grid.filled[header]
    for column, name in enumerate(grid.row(header)):
        if same.any():
            same[same] = np.array(grid.column(rows[same], column).to_numpy(zero_copy_only=False) == name)
    return same


def _labelled_totals(grid: Grid, shape: Shape, rows: Integers) -> Mask:
    """Rows with a word such as Total where their first number belongs."""
    found = shape.words[rows] > 0
    found[found] = matches(grid.column(rows[found], shape.numeric[0]), SUMMARY)
    return found if shape.numeric[0] == shape.columns[0] else np.zeros_like(found)


def _overflowing(grid: Grid, shape: Shape, rows: Integers, length: int) -> Mask:
    """Rows whose extra fields may have pushed numbers out of their columns. A closing remark does not."""
    long = grid.lengths[rows] > length
    suspects = rows[long]
    spilled = np.zeros(len(suspects), dtype=bool)
    for column in range(shape.numeric[-1] + 1, grid.lengths[suspects].max(initial=0)):
        spilled |= grid.column_kinds(suspects, column) >= Kind.NUMBER
    long[long] = spilled | (shape.words[suspects] > 0)
    return long
