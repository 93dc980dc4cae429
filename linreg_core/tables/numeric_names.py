"""Column names that are numbers or dates, and so look like the first row of data."""

import re

import numpy as np

from linreg_core.tables.cells import Integers
from linreg_core.tables.grid import Grid
from linreg_core.tables.shape import Shape, coverage_of
from linreg_core.tables.spellings import Kind
from linreg_core.tables.wording import LABEL_NAME

COMPARED_ROWS = 30


def are_names(grid: Grid, shape: Shape, row: int, has_rival: bool) -> bool:
    """Whether a row with numbers in it is unlike the rows below: years, a count, or cells of another kind."""
    below = shape.sample[shape.sample > row]
    if not len(below) or coverage_of(grid, shape, row) < len(shape.columns):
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
        unlike = not cells[shape.columns[0]] or (len(under) >= 8 and share(r"-?\d+") == 0)
        if labelled and unlike and not has_rival:
            return True
        if not has_rival and not cells[shape.columns[0]] and (steps == 1).all():  # as pandas numbers them
            return True
    if has_rival:
        return False
    if _are_levels(grid, shape, cells, below):
        return True
    for column in shape.numeric:
        kind = grid.column_kinds(np.array([row]), column)[0]
        if kind >= Kind.TEXT and kind not in grid.column_kinds(below, column):
            return True
    return False


def _are_levels(grid: Grid, shape: Shape, cells: list[str], below: Integers) -> bool:
    """Whether numbers name the columns, as doses or question numbers do: "Student, 1, 2, 3"."""
    if shape.columns[0] in shape.numeric:
        return False
    label = cells[shape.columns[0]]
    rows = [grid.row(row) for row in below[:COMPARED_ROWS]]
    if LABEL_NAME.fullmatch(label):
        return not any(LABEL_NAME.fullmatch(cell) for row in rows for cell in row)
    return len(rows) > 2 and _rise_evenly(cells, shape) and not any(_rise_evenly(row, shape) for row in rows)


def _rise_evenly(cells: list[str], shape: Shape) -> bool:
    """Whether the numbers are the first few multiples of one step, as a measurement's seldom are."""
    found = [re.fullmatch(r"(\d{1,9}(?:\.\d+)?)%?", cells[at]) for at in shape.numeric if at < len(cells)]
    numbers = np.array([float(number[1]) for number in found if number])
    if len(numbers) < max(3, len(shape.numeric)):
        return False
    step = numbers[1] - numbers[0]
    return bool(step > 0 and np.allclose(np.diff(numbers), step) and np.isclose(numbers[0], [0, step]).any())
