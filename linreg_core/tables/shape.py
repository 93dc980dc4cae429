"""The shape of a file's main table, and how well each row has that shape."""

from dataclasses import dataclass

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables.cells import Integers, Mask, matches
from linreg_core.tables.grid import Grid
from linreg_core.tables.spellings import Kind

SAMPLE_ROWS = 1_000
NO_NUMBERS = "No column holds numbers. A line needs two numeric columns, one for x and one for y."


@dataclass(frozen=True, eq=False)
class Shape:
    """Which columns the table fills, and what each row of the file has in the numeric ones."""

    sample: Integers  # rows from the table
    columns: list[int]
    numeric: list[int]
    length: int  # the usual number of fields in a row, counting empty ones
    values: Integers  # numbers and dates in the numeric columns, by row
    words: Integers  # texts in the numeric columns, by row
    comments: Mask

    @property
    def fits(self) -> Mask:
        """Rows that are plainly data."""
        return (self.values >= min(2, len(self.numeric))) & (self.values > self.words) & ~self.comments

    @property
    def headings(self) -> Mask:
        """Rows that have only words where the numbers belong."""
        return np.asarray((self.values == 0) & (self.words > 0))


def find_shape(grid: Grid, first_row: int | None) -> Shape:
    """Learn the shape from the first sizeable block of numbers, or from the block at `first_row`."""
    everything = np.arange(len(grid))
    comments = _comments(grid)
    sample = _main_block(grid, comments, first_row)[:SAMPLE_ROWS]
    columns, numeric = [], []
    values, words = np.zeros((2, len(grid)), dtype=np.int64)
    for column in range(grid.lengths[sample].max()):
        kinds = grid.column_kinds(sample, column)
        if np.mean(kinds != Kind.BLANK) > 0.5:
            columns.append(column)
        if np.sum(kinds >= Kind.NUMBER) > max(np.sum(kinds == Kind.TEXT), len(sample) / 4):
            numeric.append(column)
            kinds = grid.column_kinds(everything, column)
            values += kinds >= Kind.NUMBER
            words += kinds == Kind.TEXT
    if not numeric:
        raise DataError(NO_NUMBERS)
    length = int(np.bincount(grid.lengths[sample]).argmax())
    return Shape(sample, sorted({*columns, *numeric}), numeric, length, values, words, comments)


def _comments(grid: Grid) -> Mask:
    """Lines that open with a comment mark, unless that is how the rows are labelled (#1, #ff0000)."""
    everything = np.arange(len(grid))
    openings = grid.column(everything, 0)
    marked: Mask = matches(openings, r"(?s)(?:#|//|% ).*") & (grid.column_kinds(everything, 0) == Kind.TEXT)
    labels = marked & (grid.values > 0) & matches(openings, r"(?s)#\w.*")
    unmarked = everything[~marked & (grid.values > 0)]
    if len(unmarked) > 1 and np.mean(grid.column_kinds(unmarked, 0) >= Kind.NUMBER) > 0.5:
        return marked
    usual_length = np.bincount(grid.lengths[grid.values > 0], minlength=1).argmax()
    return np.asarray(marked & ~(labels & (grid.lengths == usual_length)))


def _main_block(grid: Grid, comments: Mask, first_row: int | None) -> Integers:
    """Blocks are parted by an empty line with words after it. Settings above a table make small ones."""
    values = np.where(comments | (np.arange(len(grid)) < (first_row or 0)), 0, grid.values)
    if not values.any():
        if first_row or np.count_nonzero(grid.filled) == 1:
            raise DataError("There are column names but no rows of numbers below them.")
        raise DataError(NO_NUMBERS)
    texts = grid.count(grid.kinds == Kind.TEXT)
    after_gap = np.r_[False, grid.filled[:-1] == 0]
    if np.mean(after_gap[values > 0]) > 0.5:  # double spacing
        after_gap[:] = False
    widens = grid.filled > np.r_[0, 0, grid.filled][: len(grid)] + 1
    block = np.cumsum(after_gap & (texts > 0) & ((values == 0) | widens))
    pairs = values >= 2
    rows = np.flatnonzero(pairs if pairs.sum() >= max(2, np.count_nonzero(values) / 10) else values)
    heights = np.bincount(block[rows])
    sizes = np.bincount(block[rows], weights=values[rows])
    # A small block counts as the table only if it has a full line of names.
    named = np.isin(np.arange(len(sizes)), block[(values == 0) & (texts >= 2) & ~comments])
    sizeable = (sizes == sizes.max()) | ((heights >= 3) & (sizes >= sizes.max() / np.where(named, 20, 2)))
    chosen = block[rows[0]] if first_row is not None else sizeable.argmax()
    return np.compress(block[rows] == chosen, rows)


def coverage_of(grid: Grid, shape: Shape, row: int) -> int:
    """How many of the table's columns this row could name. A column of row labels needs no name."""
    cells = grid.row(row)
    if len(cells) == shape.columns[-1] and len(cells) > 1 and all(cells):
        return len(shape.columns)
    named = [column < len(cells) and cells[column] != "" for column in shape.columns]
    return sum(named) + (not named[0] and sum(named) > 0)
