"""Which rows of a file are the table's data, and what its columns are called."""

from dataclasses import dataclass

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.account import Account
from linreg_core.tables.cells import Cells, Integers
from linreg_core.tables.grid import Grid
from linreg_core.tables.layout.header import find_header
from linreg_core.tables.layout.names import name_columns, refuse_split_numbers
from linreg_core.tables.layout.rows import find_rows
from linreg_core.tables.layout.shape import NO_ROWS, find_shape


@dataclass(frozen=True, eq=False)
class Layout:
    header_line: int
    rows: Integers
    names: dict[int, str]  # by position in the row
    labels: Cells  # of the rows


def find_layout(account: Account) -> Layout:
    """Find the table, and put every other line in the account, whose grid may be turned on the way."""
    if not account.grid.filled.any():
        raise DataError("This file is empty.")
    _settle_tabs(account)
    _settle_direction(account)
    grid, settings = account.grid, account.settings
    header = _row_at(grid, settings.header_line) if settings.header_line else None
    first_line = settings.first_line or (settings.header_line or 0) + 1
    shape = find_shape(grid, (grid.lines >= first_line) & (grid.lines <= (settings.last_line or np.inf)))
    if settings.header_line is None:
        header = find_header(shape, account)
    refuse_split_numbers(grid, shape, header)
    rows = find_rows(shape, header, account)
    if not len(rows):
        raise DataError(NO_ROWS)
    if len(rows) > (most := limits.MAX_ROWS if grid.separator else limits.MAX_SHEET_ROWS):
        raise limits.too_many_rows(most)
    if len(rows) * grid.lengths.max() > limits.MAX_CELLS:
        raise limits.too_many_cells()
    names = name_columns(shape, header, rows, account)
    return Layout(0 if header is None else int(grid.lines[header]), rows, names, shape.labels.take(rows))


def _row_at(grid: Grid, line: int) -> int:
    rows = np.flatnonzero((grid.lines == line) & (grid.filled > 0))
    if not len(rows):
        raise DataError(f"There are no column names on {grid.line_word} {line}.")
    return int(rows[0])


def _settle_tabs(account: Account) -> None:
    """Lines with equally many cells, but not equally many tabs, may use tabs to line the columns up."""
    grid, rows = account.grid, np.flatnonzero(account.grid.filled > 1)
    if grid.separator != "\t" or not len(rows) or np.ptp(grid.filled[rows]) or not np.ptp(grid.lengths[rows]):
        return
    last_cells = grid.kinds[grid.starts[rows] + grid.lengths[rows] - 1]
    if last_cells.all():
        options = {"empty": "They mark empty cells", "aligned": "They only line the columns up"}
        question = "Some lines have several tabs in a row. What are they for?"
        if account.choose("tabs:", question, options, rows) == "aligned":
            account.grid = grid.closed_up()


def _settle_direction(account: Account) -> None:
    """A table with few rows and more columns of numbers may have a variable in each row."""
    grid, settings = account.grid, account.settings
    rows, turned = np.flatnonzero(grid.values > 2), settings.turned
    if turned is None and not settings.header_line and np.sum(grid.values > 0) - 1 <= len(rows) > 1:
        texts, width = (grid.filled - grid.values)[rows].max(), grid.values[rows].min()
        has_names = rows[0] > 0 and grid.filled[rows[0] - 1] >= width
        if texts == 1 and len(rows) == 2 if has_names else texts < 2 and width > len(rows) * (2 - texts):
            options = {"keep": "In columns: leave it as it is", "turn": "In rows: turn the table"}
            question = "Does this table have its variables in rows or in columns?"
            turned = account.choose("direction:", question, options, rows) == "turn"
    if turned:
        account.grid = grid.turned()
        account.note("The table was turned, so that each row of the file is a column.")
