"""Whether a first row of numbers is data, or names the columns as years, doses or question numbers do."""

import re

import numpy as np

from linreg_core.tables.cells import Kind
from linreg_core.tables.layout.shape import Shape
from linreg_core.tables.parser import Parser

COMPARED_ROWS = 30
YEAR = re.compile(r"1[7-9]\d\d|20\d\d|2100")
LABEL_NAME = re.compile(
    r"(?i)|(?:name|id|label|item|student|subject|participant|person|sample|group|trial|run|country|state"
    r"|city|region|site|species|product|category|treatment|dose)s?"
)


def has_names(shape: Shape, row: int, words_above: list[str] | None, is_named: bool, parser: Parser) -> bool:
    """Whether this row has the names. `words_above` is the nearest full row of words above it.

    `is_named` says that the row just above could name a few of the columns.
    """
    grid, below = parser.grid, shape.sample[shape.sample > row][:COMPARED_ROWS]
    if not len(below) or shape.coverage[row] < len(shape.columns):
        return False
    rows = np.r_[row, below]
    cells, *others = zip(*(grid.column(rows, column).to_pylist() for column in shape.numeric), strict=True)
    under = [cell for other in others for cell in other]
    steps = np.diff([int(cell) for cell in cells if YEAR.fullmatch(cell)])
    has_years = abs(np.sign(steps).sum()) == len(steps) > 0
    has_years &= np.mean([bool(YEAR.fullmatch(cell)) for cell in under]) < 0.8
    is_unlike = not any(re.fullmatch(r"[1-9]\d{2,3}", cell) for cell in under)
    # Above an empty row, the words may be a title, but only if this whole row runs on as names do.
    runs_on = (has_years and len(steps) == len(cells) - 1 and abs(steps[0]) <= 50) or _counts_up(cells)
    if words_above and (grid.filled[row - 1] or not runs_on):
        is_certain, is_odd = has_years and len(set(words_above)) < len(shape.columns), has_years and is_unlike
    else:
        is_regular = has_years and abs(steps[0]) <= 50 and (is_unlike or len(shape.columns) > 2)
        # A word above numbers, a number above dates, or the name of a column of labels.
        kinds = [grid.column_kinds(rows, column) for column in shape.numeric]
        is_other_kind = any(it[0] >= Kind.TEXT and it[0] not in it[1:] for it in kinds)
        label, next_label = grid.column(rows[:2], shape.columns[0]).to_pylist()
        is_corner = LABEL_NAME.fullmatch(label) and not LABEL_NAME.fullmatch(next_label)
        is_certain = is_regular or bool(is_corner and (has_years or _counts_up(cells)))
        is_certain |= is_other_kind and not (is_named and shape.words[row])
        is_odd = (
            has_years
            or is_other_kind
            or bool(is_corner)
            or _counts_up_alone(cells, others, has_labels=len(shape.columns) > len(cells))
        )
    if is_certain or not is_odd:
        return bool(is_certain)
    question = f"Does {parser.name_lines(rows[:1])} hold the column names, or data?"
    options = {"names": "Column names", "data": "Data"}
    return parser.choose(f"first:{grid.lines[row]}", question, options, rows[:3]) == "names"


def _counts_up_alone(cells: tuple[str, ...], others: list[tuple[str, ...]], has_labels: bool) -> bool:
    """Two numbers may count up by chance, so they must be pandas' 0 and 1, or unlike the rows below."""
    if not _counts_up(cells) or any(map(_counts_up, others[:3])):
        return False
    if [row[0] for row in (cells, *others[:2])] == ["0", "1", "2"]:
        return False
    has_whole = any(cell.isdecimal() for row in others for cell in row)
    return len(cells) > 2 or cells == ("0", "1") or has_labels or not has_whole


def _counts_up(cells: tuple[str, ...]) -> bool:
    """Whether they are the first few multiples of one step, as measurements seldom are."""
    if len(cells) < 2 or not all(re.fullmatch(r"\d{1,9}(?:\.\d+)?", cell) for cell in cells):
        return False
    numbers = np.array(cells, dtype=float)
    step = numbers[1] - numbers[0]
    return bool(step > 0 and np.allclose(np.diff(numbers), step) and np.isclose(numbers[0], [0, step]).any())
