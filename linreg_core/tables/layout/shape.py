"""The shape of a file's main table, and how well each row has that shape."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.cells import Cells, Integers, Mask, matches
from linreg_core.tables.grid import Grid
from linreg_core.tables.layout.wording import SUMMARY_LABEL
from linreg_core.tables.spellings import Kind

SAMPLE_ROWS = 1_000
NO_NUMBERS = "No column holds numbers. A line needs two numeric columns, one for x and one for y."
NO_ROWS = "There are column names but no rows of numbers below them."


@dataclass(frozen=True, eq=False)
class Shape:
    """Which columns the table fills, and what each row of the file has in them."""

    sample: Integers  # rows from the table
    columns: list[int]
    numeric: list[int]
    length: int  # the usual number of fields in a row, counting empty ones
    values: Integers  # numbers and dates in the numeric columns, by row
    words: Integers  # texts in the numeric columns, by row
    opens_with_word: Mask  # where the table's rows open with a number
    coverage: Integers  # how many of the columns each row could name
    comments: Mask
    prose: Mask
    labels: Cells  # each row's summary word, such as Total, or else its first word
    is_summary: Mask  # by its label

    @property
    def points(self) -> Mask:
        """Rows with enough numbers to be a point. No other row can change a fit, or needs a question."""
        return (self.values >= min(2, len(self.numeric))) & ~self.comments & ~self.prose

    @property
    def complete(self) -> Mask:
        """Rows with no word in place of a number, and as many cells as the table's usually have."""
        return np.asarray((self.words == 0) & (self.coverage >= np.median(self.coverage[self.sample])))

    @property
    def headings(self) -> Mask:
        """Rows that have only words where the numbers belong."""
        return np.asarray((self.values == 0) & (self.words > 0))


def find_shape(grid: Grid, allowed: Mask) -> Shape:
    """Learn it from the first sizeable block of numbers in the allowed rows."""
    everything, comments, prose = np.arange(len(grid)), _comments(grid), _prose(grid)
    values = np.where(comments | prose | ~allowed, 0, grid.values)
    if prose.any() and np.sum(values > 1) < 2:
        raise DataError("This file has sentences, but no table of numbers.")
    if not values.any():
        raise DataError(NO_ROWS if not allowed.all() or np.count_nonzero(grid.filled) == 1 else NO_NUMBERS)
    sample = _main_block(grid, values, ~comments & ~prose, take_first=not allowed[0])[:SAMPLE_ROWS]
    columns, numeric = list[int](), list[int]()
    values, words, coverage = np.zeros((3, len(grid)), dtype=np.int64)
    for column in range(grid.lengths[sample].max()):
        kinds = grid.column_kinds(everything, column)
        texts, numbers = np.sum(kinds[sample] == Kind.TEXT), np.sum(kinds[sample] >= Kind.NUMBER)
        if len(numeric) > 1 and not kinds[sample].any():  # Beyond an empty column there is often working.
            break
        if numbers > max(texts, len(sample) / 4):
            numeric.append(column)
            values += kinds >= Kind.NUMBER
            words += kinds == Kind.TEXT
        if column in numeric or np.mean(kinds[sample] != Kind.BLANK) > 0.5:
            columns.append(column)
            coverage += kinds != Kind.BLANK
    if not numeric:
        raise DataError(NO_NUMBERS)
    first = grid.column_kinds(everything, columns[0])
    coverage += (first == Kind.BLANK) & (coverage > 0)  # A column of row labels needs no name.
    coverage[(grid.filled == grid.lengths) & (grid.lengths == columns[-1]) & (grid.filled > 1)] = len(columns)
    length = int(np.bincount(grid.lengths[sample]).argmax())
    opens = (first == Kind.TEXT) & (columns[0] in numeric)
    prose &= values <= words
    labels, is_summary = grid.column(everything, limits.MAX_COLUMNS), np.zeros(len(grid), dtype=bool)
    for column in sorted({*range(numeric[0] + 1), *columns} - {*numeric[1:]})[:5]:
        cells, is_text = grid.column(everything, column), grid.column_kinds(everything, column) == Kind.TEXT
        is_found = is_text & ~is_summary & matches(cells, SUMMARY_LABEL)
        labels = pc.if_else(is_found | (is_text & matches(labels, "")), cells, labels)
        is_summary |= is_found
    by_row = values, words, opens, coverage, comments, prose, labels, is_summary
    return Shape(sample, columns, numeric, length, *by_row)


def _comments(grid: Grid) -> Mask:
    """Lines that open with a comment mark, unless that is how the rows are labelled (#1, #ff0000)."""
    everything = np.arange(len(grid))
    openings = grid.column(everything, 0)
    marked: Mask = matches(openings, r"(?s)(?:#|//).*") & (grid.column_kinds(everything, 0) == Kind.TEXT)
    labels = marked & (grid.values > 0) & matches(openings, r"(?s)#\w.*")
    unmarked = everything[~marked & (grid.values > 0)]
    if len(unmarked) > 1 and np.mean(grid.column_kinds(unmarked, 0) >= Kind.NUMBER) > 0.5:
        return marked
    usual_length = np.bincount(grid.lengths[grid.values > 0], minlength=1).argmax()
    return np.asarray(marked & ~(labels & (grid.lengths == usual_length)))


def _prose(grid: Grid) -> Mask:
    """Spaces also cut sentences into cells. Those are mostly words, and not as long as the table's rows."""
    texts = grid.filled - grid.values
    wordy = (texts > 2) & (texts > grid.values) & (grid.separator == " ")
    numbers_by_length = np.bincount(grid.lengths, grid.values)
    is_usual = (grid.lengths == numbers_by_length.argmax()) & (grid.values > 0)
    return np.asarray(wordy & ~(is_usual & (is_usual.sum() > 1)))


def _main_block(grid: Grid, values: Integers, may_name: Mask, take_first: bool) -> Integers:
    """Blocks are parted by an empty line with words after it. Settings above a table make small ones."""
    texts = grid.count(grid.kinds == Kind.TEXT)
    widens = grid.filled > np.r_[0, 0, grid.filled][: len(grid)] + 1
    block = np.cumsum(grid.after_gap & (texts > 0) & ((values == 0) | widens))
    pairs = values >= 2
    rows = np.flatnonzero(pairs if pairs.sum() >= max(2, np.count_nonzero(values) / 10) else values)
    heights, sizes = np.bincount(block[rows]), np.bincount(block[rows], weights=values[rows])
    # A small block counts as the table only if it has a line of names.
    named = np.isin(np.arange(len(sizes)), block[(grid.values == 0) & (texts >= 2) & may_name])
    sizeable = (sizes == sizes.max()) | ((heights >= 3) & (sizes >= sizes.max() / np.where(named, 20, 2)))
    return np.compress(block[rows] == (block[rows[0]] if take_first else sizeable.argmax()), rows)
