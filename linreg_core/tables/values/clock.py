"""A column of times of day or durations, such as 9:30, as numbers."""

import numpy as np
import pyarrow.compute as pc

from linreg_core.checks import Floats
from linreg_core.tables.cells import Kind, matches
from linreg_core.tables.cells.patterns import CLOCK
from linreg_core.tables.values.column import Column
from linreg_core.tables.values.dates import date_parts, hours_of

# 08.10.30 may be a time or a date. A column is of times if one of its cells cannot be a date.
DOTTED = r"[012]?\d\.[0-5]\d\.[0-5]\d"
NO_DATE = r"0?0\..*|\d+\.(?:00|3[2-9]|[45]\d)\..*|(?:1[3-9]|2\d)\.(?:1[3-9]|[23]\d)\..*"


def read_clock(column: Column) -> Floats:
    """In the unit before the first colon, since 1:30 may be hours or minutes and is 1.5 either way."""
    cells = pc.replace_substring_regex(column.cells, r"^(\d+)\.(\d\d)\.", r"\1:\2:")
    timed = matches(cells, CLOCK) & (column.kinds != Kind.MISSING)
    parts = date_parts(cells, timed, (CLOCK,))
    values = np.where(timed, hours_of(parts), np.nan)
    short, has_no_half = timed & np.isnan(parts["second"]), np.isnan(parts["half"]).all()
    if short.any() and (timed & ~short).any() and has_no_half:
        example = column.example(short)
        options = {unit: f"{example} is {unit}" for unit in ("hours and minutes", "minutes and seconds")}
        chosen = column.choose("clock", f"does {example} begin with hours or minutes?", options, short)
        values[short] /= 60 if chosen == "minutes and seconds" else 1
    steps = np.diff(values[timed], prepend=values[timed][:1])
    hours, moment = (12, "noon") if has_no_half and (values[timed] < 13).all() else (24, "midnight")
    if len(steps) > 2 and (steps < 0).any() and (steps % hours <= hours / 4).all() and np.nanmax(values) < 24:
        drops = timed.copy()
        drops[timed] = steps < 0
        example = column.example(drops)
        options = {
            "written": f"No, {example} is as written",
            "later": f"Yes, add {hours} hours from there on",
        }
        if column.choose("wrap", f"do the times run on past {moment}?", options, drops) == "later":
            values += hours * np.cumsum(drops)
    if timed.any():
        unit, example = (
            "the unit before the colon" if (short == timed).all() else "hours",
            column.example(timed),
        )
        column.note(f"times are in {unit}: {example} is {values[timed][0]:g}", example)
    return values
