"""A column of times of day or durations, such as 9:30, as numbers."""

import numpy as np

from linreg_core.tables.cells import Floats
from linreg_core.tables.column import Column
from linreg_core.tables.dates import date_parts, hours_of
from linreg_core.tables.spellings import CLOCK, Kind


def read_clock(column: Column) -> Floats:
    """In the unit before the first colon, since 1:30 may be hours or minutes and is 1.5 either way."""
    timed = column.kinds == Kind.CLOCK
    parts = date_parts(column.cells, timed, (CLOCK,))
    values = np.where(timed, hours_of(parts), np.nan)
    short = timed & np.isnan(parts["second"])
    if short.any() and (timed & ~short).any() and np.isnan(parts["half"]).all():
        values[short] /= 60
        column.note(f"{column.example(short)} was read as minutes and seconds")
    steps = np.diff(values[timed])
    if np.nanmax(values) < 24 and (steps < 0).any() and (steps % 24 < 6).all() and len(steps) > 1:
        values[timed] += 24 * np.cumsum(np.r_[False, steps < 0])
        column.note("the times run past midnight, so the hours count on from 24")
    unit = "the unit before the colon" if short.sum() == timed.sum() else "hours"
    column.note(f"times are in {unit}: {column.example(timed)} is {values[timed][0]:g}")
    return values
