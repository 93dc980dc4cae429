"""A column of dates as days since the earliest."""

import calendar
import re
from collections import defaultdict
from datetime import datetime

import numpy as np
import pyarrow.compute as pc

from linreg_core.checks import Floats
from linreg_core.tables.cells import Cells, Mask, distinct, extract, matches, to_floats
from linreg_core.tables.cells.patterns import MONTHS
from linreg_core.tables.values.column import Column

# Dates that pass for numbers. They count only if the whole column is written so.
NUMBERLIKE = (
    r"(?P<year>19\d\d|20\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>0[1-9]|[12]\d|3[01])?",
    r"(?P<month>0[1-9]|1[0-2])\.(?P<year>19\d\d|20\d\d)",
)
# Read as dates only when the user says so: a year, and the count of days that a spreadsheet keeps.
STATED = (r"(?P<whole_year>[12]\d{3})", r"(?P<serial>\d{5}(?:[.,]\d+)?)")
Parts = defaultdict[str, Floats]  # year, month, day and so on, by cell; NaN where not written


def date_parts(cells: Cells, where: Mask, forms: tuple[str, ...]) -> Parts:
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
        found = [matches(texts, f"(?i){word}") for word in words]
        return np.where(np.any(found, axis=0), np.argmax(found, axis=0) + 1, np.nan)
    return to_floats(pc.replace_substring(texts, ",", "."), ~matches(texts, ""))


def proven_orders(parts: Parts) -> set[str]:
    """A part above 12 cannot be the month."""
    return {order for order, part in (("day", "first"), ("month", "middle")) if (parts[part] > 12).any()}


def read_dates(column: Column, parts: Parts, orders_elsewhere: set[str]) -> tuple[Floats, datetime]:
    """Days since the earliest date, and that date."""
    counted = np.fmax(parts["whole_year"], 0 * parts["serial"] + 1900)  # Day 2 is 1 January 1900.
    year, day = np.fmax(parts["year"], counted), parts["day"]
    month = np.fmax.reduce([parts["month"], parts["name"], 3 * parts["quarter"] - 2, 0 * counted + 1])
    if (unordered := ~np.isnan(parts["first"])).any():
        order = _settle_order(column, parts, orders_elsewhere)
        if _were_swapped(column, parts, month, day):
            month, day = np.where(np.isnan(day), month, day), np.where(np.isnan(day), day, month)
        roles = {"day": "year middle first", "month": "year first middle", "year": "first middle year"}[order]
        year, month, day = (
            np.where(unordered, parts[role], known)
            for role, known in zip(roles.split(), (year, month, day), strict=True)
        )
    if not np.isnan(doubtful := parts["day_or_year"]).all():
        role = _settle_day_or_year(column, doubtful, month)
        year, day = (np.fmax(year, doubtful), day) if role == "year" else (year, np.fmax(day, doubtful))
    if np.isnan(year).all():
        year = _supposed_years(column, month, day)
        column.note("the dates have no year, so one was supposed")
    month = np.where(np.isnan(year), np.nan, month)
    if (year < 100).any():
        year = _with_century(year)
        column.note(f"two-digit years were counted from {np.nanmin(year):.0f}", f"{np.nanmin(year):.0f}")
    day, hours = np.nan_to_num(day, nan=1), hours_of(parts)
    months = (np.nan_to_num((year - 1970) * 12 + month - 1)).astype("int64").astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1).astype("int64").astype("timedelta64[D]")
    valid = (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == months) & (hours <= 24)
    quarterly = ~np.isnan(parts["quarter"])  # Some files have quarters and months in one column.
    valid &= quarterly if quarterly.sum() > valid.sum() / 2 else ~quarterly
    minutes_east = np.copysign(np.nan_to_num(parts["east_minutes"]), parts["east"])
    east = np.nan_to_num(parts["east"] + minutes_east / 60)
    if valid.any() and np.ptp(east[valid]) > 0:
        hours -= east
        column.note("the time zones differ, so times were converted to UTC")
    hours += 24 * np.nan_to_num(parts["serial"] - 2)
    moments = days + np.round(hours * 3.6e9).astype("timedelta64[us]")
    origin = moments[valid].min() if valid.any() else np.datetime64(0, "us")
    earliest = str(origin.item()).removesuffix(" 00:00:00")
    column.note(f"dates are days since {earliest}", earliest)
    return np.where(valid, (moments - origin) / np.timedelta64(1, "D"), np.nan), origin.item()


def hours_of(parts: Parts) -> Floats:
    hour = np.where(np.isnan(parts["half"]), parts["hour"], parts["hour"] % 12 + 12 * (parts["half"] - 1))
    return np.nan_to_num(hour + parts["minute"] / 60 + np.nan_to_num(parts["second"]) / 3600)


def _supposed_years(column: Column, month: Floats, day: Floats) -> Floats:
    """For dates without one. It is a leap year only if it must be."""
    known, turns = ~np.isnan(month), np.zeros(len(month), dtype=bool)
    turns[known] = np.diff(month[known], prepend=month[known][:1]) < -6
    if turns.any():
        question = f"the dates have no year. Does a new one begin at {column.example(turns)}?"
        options = {"yes": "Yes", "no": "No, it is all one year"}
        turns &= column.choose("new year", question, options, turns) == "yes"
    years = np.where(known, np.cumsum(turns), np.nan)
    leap_days = years[(month == 2) & (day == 29)]
    years += 2004 - leap_days[0] if len(leap_days) else 2001
    return years


def _were_swapped(column: Column, parts: Parts, month: Floats, day: Floats) -> bool:
    """Whether a spreadsheet that expects the other order swapped day and month in the dates that it took.

    It leaves the dates with a day above 12 as text, so none of those that it took has such a day.
    """
    as_text = np.fmax(parts["first"], parts["middle"])[~np.isnan(parts["first"])]
    differs = np.abs(day - month) > 0
    if not differs.any() or np.nanmax(day) > 12 or np.mean(as_text > 12) < 0.8:
        return False
    example, d, m = column.example(differs), int(day[differs][0]), int(month[differs][0])
    options = {
        "swapped": f"Yes, {example} should be {m} {calendar.month_name[d]}",
        "stored": f"No, {example} is {d} {calendar.month_name[m]}",
    }
    question = (
        f"dates with a day above 12, such as {column.example(~np.isnan(parts['first']))}, are written "
        "unlike the others. Did a spreadsheet swap the day and the month in those others?"
    )
    if swapped := column.choose("swap", question, options, differs) == "swapped":
        column.note(f"day and month were swapped back in dates such as {example}", example)
    return swapped


def _settle_day_or_year(column: Column, number: Floats, month: Floats) -> str:
    """In Jan-25, Feb-25 the month changes faster than the number, which is therefore the year."""
    written = ~np.isnan(number)
    example = column.example(written)
    monthly = np.mean(np.diff(number[written], prepend=0) == 0) >= 0.5 and np.diff(month[written]).all()
    options = {role: f"The number in {example} is the {role}" for role in ("year", "day")}
    certain = "year" if monthly or np.nanmax(number) > 31 else None
    return column.choose("year", f"is the number in {example} a day or a year?", options, written, certain)


def _with_century(year: Floats) -> Floats:
    """The centuries that keep the years closest together: 98, 99, 00 is a run of three."""
    short = np.unique(year[year < 100])
    earliest = short[np.diff(short, prepend=short[-1] - 100).argmax()]
    century = 1900 if earliest >= 50 or earliest > short[0] else 2000
    return np.where(year < 100, century + year + 100 * (year < earliest), year)


def _settle_order(column: Column, parts: Parts, elsewhere: set[str]) -> str:
    one, two, three = parts["first"], parts["middle"], parts["year"]
    differs = ~np.isnan(one) & (one != two)
    if not differs.any():
        return "day"
    open_both_ways = differs & (one <= 12) & (two <= 12)
    shown = open_both_ways if open_both_ways.any() else differs
    example = column.example(shown)
    a, b, c = (int(part[shown.argmax()]) for part in (one, two, three))
    proven = proven_orders(parts)
    hints = proven or elsewhere or ({"day"} if re.match(r"\d+\.", example) else set())
    certain = next(iter(hints)) if len(hints) == 1 else None
    alternatives = {"day": (a, b, c), "month": (b, a, c)}
    if np.nanmax(three) <= 31 and np.nanmax(two) <= 12:
        alternatives["year"] = (c, b, a)
        ends_like_days = len(np.unique(three)) > len(np.unique(one))
        certain = None if "-" in example[:6] or np.nanmax(one) > 31 or ends_like_days else certain
    options = {
        order: f"{example} is {day} {calendar.month_name[month]} {year:02} ({order} first)"
        for order, (day, month, year) in alternatives.items()
        if 1 <= month <= 12
    }
    if len(options) < 2 and len(proven) < 2:
        return next(iter(options), "day")
    if len(options) < 2:
        options = {order: f"The {order} is first; leave out the other dates" for order in ("day", "month")}
    question = f"does {example} have the day or the month first?"
    chosen = column.choose("order", question, options, shown, certain)
    column.note(options[chosen], example)
    return chosen
