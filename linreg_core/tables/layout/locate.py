"""Which rows of a file are the table's data, and what its columns are called."""

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.cells import Grid, Integers, Kind
from linreg_core.tables.layout.header import find_header
from linreg_core.tables.layout.names import listed_names, name_columns, refuse_split_numbers
from linreg_core.tables.layout.rows import find_rows
from linreg_core.tables.layout.shape import NO_ROWS, Shape
from linreg_core.tables.parser import Parser


def find_layout(parser: Parser) -> tuple[int, dict[int, str], Integers]:
    """The header's line, the names by position, and the rows. The parser's grid may be turned on the way."""
    if not parser.grid.filled.any():
        raise DataError(f"This {'file' if parser.grid.separator else 'sheet'} is empty.")
    _settle_tabs(parser)
    _settle_direction(parser)
    grid, settings = parser.grid, parser.settings
    header = _row_at(grid, settings.header_line) if settings.header_line else None
    first_line = settings.first_line or (settings.header_line or 0) + 1
    shape = Shape(grid, (grid.lines >= first_line) & (grid.lines <= (settings.last_line or np.inf)))
    listed = list(grid.names)
    if settings.header_line is None and not listed:
        header = find_header(shape, parser)
        if listed := listed_names(grid, shape, header):
            header = None
    refuse_split_numbers(grid, shape, header)
    rows = find_rows(shape, header, parser)
    if parser.is_unwanted(rows).all():
        raise DataError(NO_ROWS)
    limits.check(len(rows), limits.MAX_ROWS if grid.separator else limits.MAX_SHEET_ROWS, "rows")
    limits.check(len(rows) * grid.lengths[np.r_[header or 0, rows]].max(), limits.MAX_CELLS, limits.CELLS)
    names = name_columns(shape, header, listed, rows, parser)
    return 0 if header is None else int(grid.lines[header]), names, rows


def _row_at(grid: Grid, line: int) -> int:
    rows = np.flatnonzero((grid.lines == line) & (grid.filled > 0))
    if not len(rows):
        raise DataError(f"There are no column names on {grid.line_word} {line}.")
    return int(rows[0])


def _settle_tabs(parser: Parser) -> None:
    """Lines with equally many cells, but not equally many tabs, may use tabs to line the columns up."""
    grid, rows = parser.grid, np.flatnonzero(parser.grid.filled > 1)
    if grid.separator != "\t" or not len(rows) or np.ptp(grid.filled[rows]) or not np.ptp(grid.lengths[rows]):
        return
    if (grid.kinds[grid.starts[rows] + grid.lengths[rows] - 1] != Kind.BLANK).all():  # None ends in a tab.
        options = {"empty": "They mark empty cells", "aligned": "They only line the columns up"}
        question = "Some lines have several tabs in a row. What are they for?"
        if parser.choose("tabs:", question, options, rows) == "aligned":
            parser.grid = grid.without_blanks()


def _settle_direction(parser: Parser) -> None:
    """A table with few rows and more columns of numbers may have a variable in each row."""
    grid, settings = parser.grid, parser.settings
    rows, turned = np.flatnonzero(grid.values > 2), settings.turned
    is_open = turned is None and not settings.header_line and not grid.names
    if is_open and np.sum(grid.values > 0) - 1 <= len(rows) > 1 and len(rows) <= grid.values[rows].min():
        texts = min(filter(None, (_leading_words(grid, row) for row in rows.tolist())), default=0)
        width = grid.values[rows].min()
        has_names = rows[0] > 0 and grid.filled[rows[0] - 1] >= width
        most_rows = 2 * (texts == 1) if has_names else (width - 1) / (2 - texts) if texts < 2 else 0
        if len(rows) <= most_rows:
            options = {"keep": "In columns: leave it as it is", "turn": "In rows: turn the table"}
            question = "Does this table have its variables in rows or in columns?"
            turned = parser.choose("direction:", question, options, rows) == "turn"
    if turned:
        parser.grid = grid.turned()
        parser.note("The table was turned, so that each row of the file is a column.")


def _leading_words(grid: Grid, row: int) -> int:
    """How many filled cells stand before the row's first number. Later words may be unknown samples."""
    kinds = grid.kinds[grid.starts[row] :][: grid.lengths[row]]
    return int(np.count_nonzero(kinds[: np.argmax(kinds >= Kind.NUMBER)]))
