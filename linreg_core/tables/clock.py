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
        values[short] /= _settle_short(column, values[short], values[timed & ~short], column.example(short))
    steps = np.diff(values[timed])
    for moment, hours, highest, longest_step in (("midnight", 24, 24, 6), ("noon", 12, 13, 3)):
        runs_on = (steps < 0).any() and (steps % hours < longest_step).all() and len(steps) > 1
        if runs_on and np.nanmax(values) < highest:
            values[timed] += hours * np.cumsum(np.r_[False, steps < 0])
            column.note(f"the times run past {moment}, so the hours count on from {hours}")
            break
    unit = "the unit before the colon" if short.sum() == timed.sum() else "hours"
    example = column.example(timed)
    column.note(f"times are in {unit}: {example} is {values[timed][0]:g}", example)
    return values


def _settle_short(column: Column, short: Floats, full: Floats, example: str) -> int:
    """Beside 1:05:00, 52:30 is minutes; beside 9:45:30, 9:30 is hours. Gives its units in an hour."""
    options = {unit: f"{example} was read as {unit}" for unit in ("hours and minutes", "minutes and seconds")}
    is_hours = short.max() < 24 and np.median(short) < np.sqrt(60) * np.median(full)
    guess = "hours and minutes" if is_hours else "minutes and seconds"
    chosen = column.choose("clock", f"does {example} begin with hours or minutes?", options, guess) or guess
    column.note(options[chosen], example)
    return 1 if chosen == "hours and minutes" else 60
