"""A column of dates as days since the earliest, or of clock times as hours."""

import calendar
import re
from collections import defaultdict
from datetime import datetime

import numpy as np
import pyarrow.compute as pc

from linreg_core.tables.cells import Cells, Floats, Mask, distinct, extract, first, matches, to_floats
from linreg_core.tables.column import Column
from linreg_core.tables.spellings import CLOCK, DATES, MONTHS, YEAR, Kind

COMPACT = rf"{YEAR}(?P<month>\d\d)(?P<day>\d\d)"
Parts = defaultdict[str, Floats]  # year, month, day and so on, by cell; NaN where not written


def date_parts(cells: Cells, where: Mask, forms: tuple[str, ...] = (*DATES, COMPACT)) -> Parts:
    parts: Parts = defaultdict(lambda: np.full(len(cells), np.nan))
    remaining = np.flatnonzero(where)
    for form in forms:
        if not len(remaining):
            break
        found, groups = extract(cells.take(remaining), form)
        for name, texts in groups.items():
            spellings, which = distinct(texts.filter(found))
            parts[name][remaining[found]] = _part_values(name, spellings)[which]
        remaining = remaining[~found]
    return parts


def _part_values(name: str, texts: Cells) -> Floats:
    if name in ("name", "half"):
        words = MONTHS if name == "name" else ("a", "p")
        numbers = [
            [n for n, word in enumerate(words, 1) if re.fullmatch(word, t, re.I)] for t in texts.to_pylist()
        ]
        return np.array([found[0] if found else np.nan for found in numbers])
    return to_floats(pc.replace_substring(texts, ",", "."), ~matches(texts, ""))


def proven_orders(parts: Parts) -> set[str]:
    """A part above 12 cannot be the month."""
    return {order for order, part in (("day", "first"), ("month", "middle")) if (parts[part] > 12).any()}


def read_dates(column: Column, parts: Parts, orders_elsewhere: set[str]) -> tuple[Floats, datetime] | None:
    """Days since the earliest date, and that date. None while the order of day and month is open."""
    year, day = parts["year"], parts["day"]
    month = np.fmax(np.fmax(parts["month"], parts["name"]), 3 * parts["quarter"] - 2)
    if (unordered := ~np.isnan(parts["first"])).any():
        order = _settle_order(column, parts, orders_elsewhere)
        if order is None:
            return None
        roles = {"day": "year middle first", "month": "year first middle", "year": "first middle year"}[order]
        year, month, day = (
            np.where(unordered, parts[role], known)
            for role, known in zip(roles.split(), (year, month, day), strict=True)
        )
    if (year < 100).any():
        year = _with_century(year)
        column.note(f"two-digit years were read as {np.nanmin(year):.0f} to {np.nanmax(year):.0f}")
    day, hours = np.nan_to_num(day, nan=1), _hours(parts)
    months = (np.nan_to_num((year - 1970) * 12 + month - 1)).astype("int64").astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1).astype("int64")
    valid = (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == months) & (hours <= 24)
    east = np.nan_to_num(
        parts["east"] + np.copysign(np.nan_to_num(parts["east_minutes"]), parts["east"]) / 60
    )
    if valid.any() and np.ptp(east[valid]) > 0:
        hours -= east
        column.note("the time zones differ, so times were converted to UTC")
    moments = days + np.round(hours * 3.6e9).astype("timedelta64[us]")
    origin = moments[valid].min() if valid.any() else np.datetime64(0, "us")
    return np.where(valid, (moments - origin) / np.timedelta64(1, "D"), np.nan), origin.item()


def _hours(parts: Parts) -> Floats:
    hour = np.where(np.isnan(parts["half"]), parts["hour"], parts["hour"] % 12 + 12 * (parts["half"] - 1))
    return np.nan_to_num(hour + parts["minute"] / 60 + np.nan_to_num(parts["second"]) / 3600)


def _with_century(year: Floats) -> Floats:
    """The centuries that keep the years closest together: 98, 99, 00 is a run of three."""
    short = np.unique(year[year < 100])
    earliest = short[np.diff(short, prepend=short[-1] - 100).argmax()]
    century = 1900 if earliest >= 50 or earliest > short[0] else 2000
    return np.where(year < 100, century + year + 100 * (year < earliest), year)


def _settle_order(column: Column, parts: Parts, elsewhere: set[str]) -> str | None:
    one, two, three = parts["first"], parts["middle"], parts["year"]
    differs = ~np.isnan(one) & (one != two)
    if not differs.any():
        return "day"
    open_both_ways = differs & (one <= 12) & (two <= 12)
    shown = open_both_ways if open_both_ways.any() else differs
    example = first(column.cells, shown)
    a, b, c = (int(part[shown.argmax()]) for part in (one, two, three))
    proven = proven_orders(parts)
    hints = proven or elsewhere or ({"day"} if re.match(r"\d+\.", example) else set())
    guess = next(iter(hints)) if len(hints) == 1 else None
    readings = {"day": (a, b, c), "month": (b, a, c)}
    if np.nanmax(three) <= 31 and np.nanmax(two) <= 12:
        readings["year"] = (c, b, a)
        guess = None if "-" in example[:6] or np.nanmax(one) > 31 else guess
    options = {
        order: f"{example} is {day} {calendar.month_name[month]} {year:02} ({order} first)"
        for order, (day, month, year) in readings.items()
        if 1 <= month <= 12
    }
    if len(options) < 2 and len(proven) < 2:
        return next(iter(options), "day")
    if len(options) < 2:
        options = {order: f"The {order} is first; leave out the other dates" for order in ("day", "month")}
    chosen = column.choose("order", f"does {example} have the day or the month first?", options, guess)
    if chosen:
        column.note(options[chosen])
    return chosen


def read_clock(column: Column) -> Floats:
    """In the unit before the first colon, since 1:30 may be hours or minutes and is 1.5 either way."""
    timed = column.kinds == Kind.CLOCK
    parts = date_parts(column.cells, timed, (CLOCK,))
    values = np.where(timed, _hours(parts), np.nan)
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
