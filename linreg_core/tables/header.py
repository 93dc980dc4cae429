"""Which line names the columns, and where the data begins."""

import re

import numpy as np

from linreg_core.tables.cells import Integers
from linreg_core.tables.grid import Grid
from linreg_core.tables.numeric_names import are_names
from linreg_core.tables.shape import Shape, coverage_of
from linreg_core.tables.spellings import Kind
from linreg_core.tables.wording import are_units, describes, name_likeness

LOOK_BACK = 200
MOST_SETTINGS = 30
MOST_DESCRIPTIONS = 8
RULE = re.compile(r"[-=_+:| ]*")


def find_header(grid: Grid, shape: Shape) -> int | None:
    """The row of names, if there is one."""
    data = np.flatnonzero(shape.fits[shape.sample[0] :]) + shape.sample[0]
    start = int(data[0] if len(data) else shape.sample[0])
    above = _names_above(grid, shape, start)
    if above is not None and any(_is_dated(grid, shape, row) for row in range(above + 1, start)):
        # Below each series' title, statistics offices list its code, unit and release date.
        while above and shape.headings[above - 1] and grid.lengths[above - 1] == grid.lengths[above]:
            above -= 1
        return above
    named = above is not None and coverage_of(grid, shape, above) == len(shape.columns)
    if not named and (later := _data_after_settings(grid, shape, data)):
        start, above, named = later, _names_above(grid, shape, later), True
    # Names that are numbers or dates look like the first row of data.
    for row in range(start, max(start - 3, -1 if above is None else above), -1):
        if grid.values[row] and are_names(grid, shape, row, named and bool(grid.filled[row - 1])):
            return row
    if above and are_units(grid.row(above)) and shape.values[above - 1] > 1:
        return above - 1 if are_names(grid, shape, above - 1, has_rival=False) else above
    return above


def _data_after_settings(grid: Grid, shape: Shape, data: Integers) -> int | None:
    """Settings above a table may happen to have its shape. Then a full row of names soon follows them."""
    for row in np.flatnonzero(shape.headings & ~shape.comments)[:LOOK_BACK]:
        before = int(np.searchsorted(data, row))
        if 0 < before < min(MOST_SETTINGS, len(data) / 2) and coverage_of(grid, shape, row) == len(
            shape.columns
        ):
            cells = [cell for cell in grid.row(row) if cell]
            if len(set(cells)) == len(cells) or are_units(cells):
                return int(data[before])
    return None


def describing_rows(grid: Grid, shape: Shape, header: int) -> list[int]:
    """The rows of units, question wording or ruling directly below the names."""
    rows = []
    for row in range(header + 1, min(header + MOST_DESCRIPTIONS + 1, len(grid))):
        units = shape.words[row] >= shape.values[row] and are_units(grid.row(row))
        if shape.values[row] and not units and not _is_dated(grid, shape, row):
            break
        if grid.filled[row] and (shape.words[row] or RULE.fullmatch("".join(grid.row(row)))):
            rows.append(row)
    return rows


def _is_dated(grid: Grid, shape: Shape, row: int) -> bool:
    """Whether the row has a word and then dates where the data has numbers: "Released, 17-07-2031"."""
    kinds = [grid.column_kinds(np.array([row, shape.sample[-1]]), column) for column in shape.numeric[:2]]
    return len(kinds) == 2 and kinds[0][0] == Kind.TEXT and kinds[1][0] == Kind.DATE != kinds[1][1]


def _names_above(grid: Grid, shape: Shape, start: int) -> int | None:
    """Climb from the data to the nearest row of words, then past any units and wording to the names."""
    found = None
    for row in range(start - 1, max(start - LOOK_BACK, -1), -1):
        cells = grid.row(row)
        if RULE.fullmatch("".join(cells).replace("#", "")):
            if (
                found is not None
                and not grid.filled[row]
                and grid.filled[found + 1]
                and not shape.comments[row]
            ):
                break
            continue
        coverage = coverage_of(grid, shape, row)
        wordy = shape.words[row] >= max(1, shape.values[row]) or (
            shape.comments[row] and grid.filled[row] > 1
        )
        if shape.comments[row]:  # a commented header names every column and no more
            fills = grid.filled[row] == len(shape.columns) or (cells[0] == "#" and len(cells) == shape.length)
            wordy = wordy and fills and not grid.values[row]
        elif shape.values[row] and found is None:
            wordy = wordy and not _has_names_above(grid, shape, row)
        elif (
            not shape.values[row] and not shape.words[row]
        ):  # names such as NA or ND look like missing values
            wordy = row == 0 and coverage == len(shape.columns) and len(set(cells)) == len(cells) > 1
        if found is None:
            if wordy and coverage > len(shape.columns) / 2:
                found = row
        elif wordy and _outranks(grid, shape, row, found):
            found = row
        else:
            break
    return found


def _has_names_above(grid: Grid, shape: Shape, row: int) -> bool:
    while row > 0 and shape.values[row - 1]:
        row -= 1
    return row > 0 and shape.headings[row - 1] and coverage_of(grid, shape, row - 1) == len(shape.columns)


def _outranks(grid: Grid, shape: Shape, upper: int, lower: int) -> bool:
    """Of two rows of words, whether the upper has the names. If not, it is a title."""
    above, below = grid.row(upper), grid.row(lower)
    if coverage_of(grid, shape, upper) < coverage_of(grid, shape, lower) or grid.filled[upper] < 2:
        return False
    if shape.values[upper]:  # a setting
        return False
    if describes(below, above):
        return True
    is_title = shape.comments[upper] or grid.values[upper] or any(cell.endswith(":") for cell in above)
    wordier = " ".join(above).count(" ") > " ".join(below).count(" ") + 1
    as_wide = grid.filled[upper] == grid.filled[lower] > 2 and len(set(above)) >= len(set(below))
    return bool(as_wide and not is_title and not wordier and name_likeness(above) >= name_likeness(below))
