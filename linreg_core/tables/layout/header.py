"""Which row names the columns."""

import numpy as np

from linreg_core.tables.cells import Grid, Mask, matches
from linreg_core.tables.layout.first_row import has_names
from linreg_core.tables.layout.labels import are_units, describes
from linreg_core.tables.layout.shape import Shape
from linreg_core.tables.parser import Parser

MOST_SETTINGS = 30
MOST_DESCRIPTIONS = 12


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
    if above and (shape.prose & ~could_name)[above[0] : start].any():
        above = []
    words_above = grid.row(above[0]) if above and is_full[above[0]] and grid.filled[start - 1] else None
    if grid.lines[start] != parser.settings.first_line and has_names(shape, start, words_above, parser):
        return start
    if not above:
        return None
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


def _could_name(grid: Grid, shape: Shape) -> Mask:
    wordy = shape.words >= np.maximum(1, shape.values)
    wordy[0] |= not shape.values[0] and len(set(grid.row(0))) == len(shape.columns) > 1  # such as NA and ND
    # A comment or a sentence must name every column and no more.
    exact = np.isin(grid.filled, [len(shape.columns), shape.length]) & (grid.values == 0)
    is_last_words = np.r_[shape.points[1:], False] & ~shape.comments
    wordy &= ~shape.comments & (~shape.prose | is_last_words)
    wordy |= exact & (shape.words + shape.comments > 0)
    if grid.separator == " ":  # A wide gap can cut a sentence into as many cells as there are columns.
        wordy &= is_last_words | (grid.count(matches(grid.cells, r"(?:\S+ ){4}.*")) == 0)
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
