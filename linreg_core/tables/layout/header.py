"""Which row names the columns."""

import re

import numpy as np

from linreg_core.tables.cells import Grid, Mask, matches
from linreg_core.tables.layout.first_row import has_names
from linreg_core.tables.layout.labels import LEAD_IN, are_units, describes
from linreg_core.tables.layout.shape import Shape
from linreg_core.tables.parser import Parser

# A sentence that was cut at its commas, as `Grid.row_text` writes it.
SENTENCE = re.compile(r"[^ |]+(?: [^ |]+){2,}(?: \| [a-z][^|]*)+(?<=[a-z]{2})[.!:]")
MOST_SETTINGS = 30
MOST_DESCRIPTIONS = 12
MOST_REMARKS = 3  # lines of prose between the names and the numbers


def find_header(shape: Shape, parser: Parser) -> int | None:
    """The nearest row of words above the data or, if that holds units or wording, one further up."""
    grid = parser.grid
    could_name, is_full = _could_name(grid, shape), shape.coverage == len(shape.columns)
    data = np.flatnonzero(shape.points & (shape.values > shape.words))
    data = data[data >= shape.sample[0]] if (data >= shape.sample[0]).any() else shape.sample
    start = int(data[0])
    if not (could_name & is_full)[:start].any():  # Settings above the names may have the shape of data.
        early = data[min(MOST_SETTINGS, (len(data) - 1) // 2)]
        later = start + np.flatnonzero((shape.headings & is_full & ~shape.comments)[start:early])
        if len(later) and not are_units(grid.row(later[0])):
            start = int(data[data > later[0]][0])

    above: list[int] = np.flatnonzero(could_name[:start])[::-1][:MOST_DESCRIPTIONS].tolist()
    sentences = np.sum((shape.prose & ~could_name)[above[0] : start]) if above else 0
    if sentences and (sentences > MOST_REMARKS or not _are_plain_names(grid.row(above[0]), shape)):
        above = []
    words_above = grid.row(above[0]) if above and is_full[above[0]] else None
    partial = None if above else _partial_header(grid, shape, start)
    is_first_line = grid.lines[start] == parser.settings.first_line
    if not is_first_line and has_names(shape, start, words_above, partial == start - 1, parser):
        return start
    if not above:
        return partial
    header, is_described = above[0], False
    for upper in above[1:]:
        if shape.coverage[upper] < shape.coverage[header] or grid.after_gap[upper + 1 : header + 1].any():
            break
        # Statistics offices list each series' code, unit and release date below its name.
        is_described |= bool(shape.values[header])
        if not (is_described or _is_upper(shape, upper, header, parser)):
            break
        header = upper
    return header


def _are_plain_names(cells: list[str], shape: Shape) -> bool:
    """Whether there is one for each column, and they are not written as a title or a sentence is."""
    is_phrase = cells[0].istitle() and all(cell.islower() and len(cell) > 1 for cell in cells[1:])
    return len(cells) == len(shape.columns) and not is_phrase and not cells[-1].endswith((":", "."))


def _partial_header(grid: Grid, shape: Shape, start: int) -> int | None:
    """A row above the data that names only a few columns. The others are often a student's working."""
    above = np.flatnonzero(((grid.filled > 1) & ~shape.comments)[:start])
    if grid.separator == " " or not len(above):
        return None
    row = int(above[-1])
    cells = grid.row(row)
    is_title = grid.separator == "," and len(cells) < shape.length and any(" " in cell for cell in cells)
    has_names = shape.headings[row] and shape.words[row] > 1 and not any(it.endswith(":") for it in cells)
    return row if has_names and not is_title and not SENTENCE.fullmatch(grid.row_text(row)) else None


def _could_name(grid: Grid, shape: Shape) -> Mask:
    wordy = shape.words >= np.maximum(1, shape.values)
    wordy[0] |= not shape.values[0] and len(set(grid.row(0))) == len(shape.columns) > 1  # such as NA and ND
    # A comment or a sentence must name every column and no more.
    exact = np.isin(grid.filled, [len(shape.columns), shape.length]) & (grid.values == 0)
    if grid.separator == " ":
        is_led_in = matches(grid.column(np.arange(len(grid)), 0), f"(?:# )?{LEAD_IN}")
        exact |= is_led_in & (grid.filled == shape.length + 1) & (grid.values == 0)
    is_last_words = np.r_[shape.points[1:], False] & ~shape.comments
    is_short = grid.filled <= grid.lengths[shape.sample].max()
    wordy &= ~shape.comments & (~shape.prose | (is_last_words & is_short))
    wordy |= exact & (shape.words + shape.comments > 0)
    if grid.separator == " ":  # A wide gap can cut a sentence into as many cells as there are columns.
        wordy &= is_last_words | (grid.count(matches(grid.cells, r"(?:\S+ ){4}.*")) == 0)
    if grid.separator == ",":  # So can its commas.
        rows = np.flatnonzero(wordy[: shape.sample[0]])[-MOST_DESCRIPTIONS:]
        wordy[rows] = [not SENTENCE.fullmatch(grid.row_text(row)) for row in rows]
    return np.asarray(wordy & (2 * shape.coverage > len(shape.columns)))


def _is_upper(shape: Shape, upper: int, lower: int, parser: Parser) -> bool:
    """Of two rows of words, whether the upper has the names. If not, it is a title."""
    grid = parser.grid
    above, below = grid.row(upper), grid.row(lower)
    if grid.filled[upper] < 2 or shape.values[upper]:
        return False
    if describes(below, above):
        return True
    is_title = shape.comments[upper] or shape.prose[upper] or grid.values[upper] or are_units(above)
    if is_title or not grid.filled[upper] == grid.filled[lower] > 2 or len(set(above)) < len(set(below)):
        return False
    options = {str(grid.lines[row]): grid.row_text(row)[:60] for row in (upper, lower)}
    question = "Which of these are the column names?"
    chosen = parser.choose(f"header:{grid.lines[lower]}", question, options, np.array([upper, lower]))
    return chosen == str(grid.lines[upper])
