"""Which line names the columns, and where the data begins."""

import re

import numpy as np

from linreg_core.tables.cells import Integers
from linreg_core.tables.grid import Grid
from linreg_core.tables.shape import Shape
from linreg_core.tables.spellings import Kind

LOOK_BACK = 200
MOST_SETTINGS = 30
UNIT = re.compile(
    r"[(\[<].*[)\]>]|(?!\d+/\d)[^ ]{0,6}[/°%²³$€£][^ ]{0,6}|in .*"
    r"|[kMGcmµμun]?(?:[mgsAVWNJKLlFCTΩ]|Hz|Pa|mol|ohm|Wh|eV|cal|bar)[23]?"
    r"|(?i:sec|min|h|hrs?|yrs?|in|ft|lbs?|oz|mi|mph|kph|rpm|ppm|ppb|psi|db|deg ?[cf]?|rad|usd|eur|gbp|pct"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|second|lit(?:er|re)|volt|amp|ampere|watt|newton)s?"
    r"|minutes|hours|days|weeks|months|years|inches|feet|pounds|dollars|euros|degrees|percent|units?)"
)
RULE = re.compile(r"[-=_+:| ]*")


def find_header(grid: Grid, shape: Shape) -> int | None:
    """The row of names, if there is one."""
    data = np.flatnonzero(shape.fits[shape.sample[0] :]) + shape.sample[0]
    start = int(data[0] if len(data) else shape.sample[0])
    above = _names_above(grid, shape, start)
    named = above is not None and _coverage(grid, shape, above) == len(shape.columns)
    if not named and (later := _data_after_settings(grid, shape, data)):
        start, above, named = later, _names_above(grid, shape, later), True
    # Names that are numbers or dates look like the first row of data.
    for row in range(start, max(start - 3, -1 if above is None else above), -1):
        if grid.values[row] and _are_names(grid, shape, row, named and bool(grid.filled[row - 1])):
            return row
    if above and _are_units(grid.row(above)) and shape.values[above - 1] > 1:
        return above - 1 if _are_names(grid, shape, above - 1, has_rival=False) else above
    return above


def _data_after_settings(grid: Grid, shape: Shape, data: Integers) -> int | None:
    """Settings above a table may happen to have its shape. Then a full row of names soon follows them."""
    for row in np.flatnonzero(shape.headings & ~shape.comments)[:LOOK_BACK]:
        before = int(np.searchsorted(data, row))
        if 0 < before < min(MOST_SETTINGS, len(data) / 2) and _coverage(grid, shape, row) == len(
            shape.columns
        ):
            cells = [cell for cell in grid.row(row) if cell]
            if len(set(cells)) == len(cells) or _are_units(cells):
                return int(data[before])
    return None


def describing_rows(grid: Grid, shape: Shape, header: int) -> list[int]:
    """The rows of units, question wording or ruling directly below the names."""
    rows = []
    for row in range(header + 1, min(header + 6, len(grid))):
        if shape.values[row] and not (shape.words[row] >= shape.values[row] and _are_units(grid.row(row))):
            break
        if grid.filled[row] and (shape.words[row] or RULE.fullmatch("".join(grid.row(row)))):
            rows.append(row)
    return rows


def _coverage(grid: Grid, shape: Shape, row: int) -> int:
    """How many of the table's columns this row could name. A column of row labels needs no name."""
    cells = grid.row(row)
    if len(cells) == shape.columns[-1] and len(cells) > 1 and all(cells):
        return len(shape.columns)
    named = [column < len(cells) and cells[column] != "" for column in shape.columns]
    return sum(named) + (not named[0] and sum(named) > 0)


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
        coverage = _coverage(grid, shape, row)
        wordy = shape.words[row] >= max(1, shape.values[row]) or (
            shape.comments[row] and grid.filled[row] > 1
        )
        if shape.comments[row]:  # a commented header names every column and no more
            wordy = wordy and grid.filled[row] == len(shape.columns) and not grid.values[row]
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
    return row > 0 and shape.headings[row - 1] and _coverage(grid, shape, row - 1) == len(shape.columns)


def _outranks(grid: Grid, shape: Shape, upper: int, lower: int) -> bool:
    """Of two rows of words, whether the upper has the names. If not, it is a title."""
    above, below = grid.row(upper), grid.row(lower)
    if _coverage(grid, shape, upper) < _coverage(grid, shape, lower) or grid.filled[upper] < 2:
        return False
    if shape.values[upper]:  # a setting
        return False
    if _describes(below, above):
        return True
    is_title = shape.comments[upper] or grid.values[upper] or any(cell.endswith(":") for cell in above)
    wordier = " ".join(above).count(" ") > " ".join(below).count(" ") + 1
    as_wide = grid.filled[upper] == grid.filled[lower] > 2 and len(set(above)) >= len(set(below))
    return bool(as_wide and not is_title and not wordier)


def _describes(cells: list[str], names: list[str]) -> bool:
    """Whether these cells are units, survey wording or survey codes, and so not the names."""
    filled = [cell for cell in cells if cell]
    repeats = len(filled) > 1 and len(set(filled)) == 1
    worded = any(cell.endswith("?") or cell.count(" ") > 2 for cell in cells)
    coded = not any(" " in name or name.endswith(":") for name in names)
    is_json = any(cell.startswith("{") for cell in cells)
    return _are_units(cells) or repeats or is_json or (worded and coded)


def _are_units(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    units = [cell for cell in filled if UNIT.fullmatch(cell)]
    # One word such as "hours" is as likely to be a name.
    return 2 * len(units) + any(len(unit) < 4 or not unit.isalpha() for unit in units) > len(filled)


def _are_names(grid: Grid, shape: Shape, row: int, has_rival: bool) -> bool:
    """Whether a row with numbers in it is unlike the rows below: years, a count, or cells of another kind."""
    below = shape.sample[shape.sample > row]
    if not len(below) or _coverage(grid, shape, row) < len(shape.columns):
        return False
    cells = [*grid.row(row), *[""] * shape.columns[-1]]
    whole = {
        column: int(cells[column]) for column in shape.numeric if re.fullmatch("[0-9]{1,4}", cells[column])
    }
    steps = np.diff(list(whole.values()))
    if len(steps) and ((steps > 0).all() or (steps < 0).all()):
        under = [cell for column in whole for cell in grid.column(below, column).to_pylist()]

        def share(pattern: str) -> float:
            return float(np.mean([bool(re.fullmatch(pattern, cell)) for cell in under]))

        if all(1700 <= year <= 2100 for year in whole.values()):
            regular = len(steps) > 1 and len(set(steps)) == 1
            if has_rival and not regular:
                return share(r"[12]\d{3}(?:[.,]\d+)?") == 0
            return share(r"1[7-9]\d\d|20\d\d") < 0.5
        labelled = shape.columns[0] not in shape.numeric and len(whole) == len(shape.numeric)
        unlike = not cells[shape.columns[0]] or (len(below) >= 5 and share(r"-?\d+") == 0)
        if labelled and unlike and not has_rival:
            return True
        if not has_rival and not cells[shape.columns[0]] and (steps == 1).all():  # as pandas numbers them
            return True
    if has_rival:
        return False
    for column in shape.numeric:
        kind = grid.column_kinds(np.array([row]), column)[0]
        if kind >= Kind.TEXT and kind not in grid.column_kinds(below, column):
            return True
    return False
