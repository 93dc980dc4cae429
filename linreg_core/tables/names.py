"""A different, readable name for every column."""

import re
from collections import Counter

import numpy as np

from linreg_core.tables import limits
from linreg_core.tables.account import Account, Batch
from linreg_core.tables.cells import Integers, distinct, matches
from linreg_core.tables.grid import Grid
from linreg_core.tables.notes import Note
from linreg_core.tables.shape import Shape
from linreg_core.tables.spellings import Kind

NO_NAME = re.compile("|(?:Open-Ended )?Response")  # the latter as SurveyMonkey writes it


def name_columns(
    grid: Grid, shape: Shape, header: int | None, rows: Integers, account: Account
) -> dict[int, str]:
    """Names by position. A column without a name is kept only if it is part of the table."""
    cells = [] if header is None else [" ".join(cell.split()) for cell in grid.row(header)]
    if header is not None and shape.comments[header] and (bare := re.sub(r"^(?:#+|//|%) *", "", cells[0])):
        # "# of pets" is a name; "# year" is a comment mark and a name.
        cells[0] = cells[0] if bare.startswith("of ") else bare
    if header and grid.separator != " ":
        cells = _completed(grid, shape, header, cells, account)
    if grid.separator == " " and len(cells) > grid.lengths[rows].max():
        account.note("The header has more words than there are columns, so the columns are numbered.")
        cells = []
    one_short = 0 < len(cells) == shape.columns[-1] and all(cells)
    if one_short and _shifts(grid, shape, cells, rows, account):
        cells = ["", *cells]
    given = {position: cell for position, cell in enumerate(cells) if cell}
    if len(given) * len(rows) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    names = {}
    for position in range(max(len(cells), grid.lengths[rows].max())):
        filled = grid.column_kinds(rows, position) != Kind.BLANK
        inside = min(given, default=0) <= position <= max(given, default=shape.length - 1)
        if position in given:
            names[position] = given[position]
        elif position in shape.columns or (inside and filled.any()):
            names[position] = f"Column {len(names) + 1}"
        elif filled.any():
            reason = "beside the table, under no name"
            account.batches.append(Batch(rows[filled], reason, False, f"Field {position + 1}", position))
            place = f"field {position + 1} of {account.name_lines(rows[filled])}"
            account.notes.append(Note(f"Left out {place}: {reason}.", leaves_out=True))
    return _made_unique(names, account)


def _completed(grid: Grid, shape: Shape, header: int, cells: list[str], account: Account) -> list[str]:
    """In a header of two rows, a column with no name of its own in the lower row has it in the upper."""
    upper = header - 1
    if grid.filled[upper] < 2 or grid.values[upper] or shape.comments[upper]:
        return cells
    above = [" ".join(cell.split()) for cell in grid.row(upper)] + [""] * len(cells)
    names = [
        above[at] if at in shape.columns and above[at] and NO_NAME.fullmatch(cell) else cell
        for at, cell in enumerate(cells)
    ]
    if names != cells:
        account.note(f"Some names were taken from {account.name_lines(np.array([upper]))}.")
    return names


def _shifts(grid: Grid, shape: Shape, names: list[str], rows: Integers, account: Account) -> bool:
    """With one name too few, either the first column (R's row labels) or the last has none."""
    labels = grid.column(rows, 0)
    unique = len(distinct(labels)[0]) == len(rows)
    counts = matches(labels.slice(0, 1), "[01]").all() and matches(labels, r"\d+").all()
    last_is_numeric = shape.numeric[-1] == shape.columns[-1]
    is_label = grid.quoted_labels or (last_is_numeric and (0 not in shape.numeric or counts))
    example = [*grid.row(rows[0]), ""]
    chosen = account.choose(
        "names",
        names[0],
        "The header is one name short. Which column has no name?",
        {
            "first": f'The first, which labels the rows: "{names[0]}" begins with {example[1]}',
            "last": f'The last: "{names[0]}" begins with {example[0]}',
        },
        "first" if unique and is_label else "last",
    )
    account.note(f"The header is one name short, so the {chosen} column was taken to have no name.")
    return chosen == "first"


def _made_unique(names: dict[int, str], account: Account) -> dict[int, str]:
    taken, seen, unique = set(names.values()), Counter[str](), {}
    for position, name in names.items():
        seen[name] += 1
        unique[position] = name
        if seen[name] > 1:
            while f"{name} ({seen[name]})" in taken:
                seen[name] += 1
            unique[position] = f"{name} ({seen[name]})"
            taken.add(unique[position])
            account.notes.append(Note(f'the repeated name "{name}" was numbered', unique[position], (name,)))
    return unique
