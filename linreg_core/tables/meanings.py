"""Whether each column holds numbers, dates or text, with the whole file as evidence."""

import re
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from linreg_core.tables.cells import Floats, Mask, matches
from linreg_core.tables.clock import read_clock
from linreg_core.tables.column import Column
from linreg_core.tables.dates import NUMBERLIKE, date_parts, proven_orders, read_dates
from linreg_core.tables.numbers import read_numbers, settle_codes, take_apart
from linreg_core.tables.spellings import Kind

NOUNS = {Kind.NUMBER: "number", Kind.DATE: "date", Kind.CLOCK: "time"}
MOST_UNITS = 6
DOUBTFUL = 0.2  # with a smaller share of numbers than this, a column is plainly text


@dataclass(frozen=True, eq=False)
class Meaning:
    column: Column
    values: Floats | None = None  # None for text, and while a question is open
    origin: datetime | None = None


def interpret(columns: list[Column]) -> list[Meaning]:
    kinds = {column: _settle_kind(column) for column in columns}
    numerals = {column: take_apart(column) for column in columns if kinds[column] == Kind.NUMBER}
    dates = {
        column: date_parts(column.cells, _cells_of_kind(column, Kind.DATE))
        for column in columns
        if kinds[column] == Kind.DATE
    }
    marks = {mark for found in numerals.values() for mark in found.marks.proven}
    orders = {order for parts in dates.values() for order in proven_orders(parts)}

    def read(column: Column) -> Meaning:
        values, origin = None, None
        if column in numerals:
            values = read_numbers(column, numerals.pop(column), marks)
        elif column in dates and (days := read_dates(column, dates.pop(column), orders)):
            values, origin = days
            earliest = str(origin).removesuffix(" 00:00:00")
            column.note(f"dates are days since {earliest}", earliest)
        elif kinds[column] == Kind.CLOCK:
            values = read_clock(column)
        if values is None:
            return Meaning(column)
        codes = settle_codes(column, values) if kinds[column] == Kind.NUMBER else np.zeros(len(values), bool)
        if codes is None:
            return Meaning(column)
        unread = np.isnan(values) & (column.kinds >= Kind.TEXT)
        column.leave_out(unread, f"not a {NOUNS[kinds[column]]} like the rest of the column")
        column.leave_out(codes, "a code for a missing value")
        column.leave_out(np.isnan(values) & (column.kinds == Kind.MISSING), "marked as missing")
        if (blank := column.kinds == Kind.BLANK).any():
            column.note(f"there is no value on {column.account.name_lines(column.rows[blank])}")
        values[codes] = np.nan
        return Meaning(column, values, origin)

    return [read(column) for column in columns]


def _cells_of_kind(column: Column, kind: Kind) -> Mask:
    if kind == Kind.NUMBER:
        return np.isin(column.kinds, [Kind.NUMBER, Kind.SUFFIXED])
    if kind == Kind.DATE and not (column.kinds == Kind.DATE).any():
        return matches(column.cells, "|".join(NUMBERLIKE))
    return np.equal(column.kinds, kind)


def _settle_kind(column: Column) -> Kind:
    counts = np.bincount(column.kinds, minlength=len(Kind))
    written = counts[Kind.TEXT :].sum()
    counts[Kind.NUMBER] += counts[Kind.SUFFIXED]
    kind = max(NOUNS, key=lambda kind: counts[kind])
    if not written:
        saved = " (a formula counts only if its result was saved)" * (column.account.grid.separator is None)
        column.note(f"there are no values{saved}")
    if counts[kind] <= DOUBTFUL * written:
        return Kind.TEXT
    found = _cells_of_kind(column, kind)
    example = column.example(found)
    if kind == Kind.DATE and _are_seasons(column):
        column.note(f"{example} was taken for a span of two years, and kept as text", example)
        return Kind.TEXT
    if kind == Kind.NUMBER and _are_numberlike_dates(column, example, written):
        options = {"dates": f"{example} is a date", "numbers": f"{example} is a number"}
        chosen = column.choose("kind", f"is {example} a date or a number?", options, "dates")
        return Kind.DATE if chosen == "dates" else kind
    labels = kind == Kind.NUMBER and counts[Kind.SUFFIXED] > written / 2 and _are_labels(column)
    if counts[kind] == written and not labels:
        return kind
    noun = NOUNS[kind]
    options = {
        "values": f"{noun.title()}s, such as {example}; leave out the other cells",
        "text": "Text, for labels",
    }
    guess = "values" if counts[kind] >= written / 2 and not labels else "text"
    if (
        column.choose("kind", f"only some cells are plain {noun}s. What does it hold?", options, guess)
        == "values"
    ):
        return kind
    column.note(f"not enough cells are plain {noun}s, so it was kept as text")
    return Kind.TEXT


def _are_numberlike_dates(column: Column, example: str, written: int) -> bool:
    if not any(re.fullmatch(form, example) for form in NUMBERLIKE):
        return False
    measurements = matches(column.cells, r"1\d\.\d+|\D*").all()  # 10.2013 is a month only beside 09.2013
    return bool(_cells_of_kind(column, Kind.DATE).sum() == written > 1 and not measurements)


def _are_seasons(column: Column) -> bool:
    """2009-10 and 2010-11 are school or financial years, not October and November."""
    spans = [re.fullmatch(r"(\d{4})[-/](\d\d)", text) for text in column.cells[:100].to_pylist() if text]
    return bool(spans) and all(span and (int(span[1]) + 1) % 100 == int(span[2]) for span in spans)


def _are_labels(column: Column) -> bool:
    """Whether the letters after the digits make names (12A, 3rd, 7b) and not amounts (12 kg, 3.5k)."""
    suffixed = column.cells.filter(column.kinds == Kind.SUFFIXED)
    ordinals = matches(suffixed, r"\d+(?:st|nd|rd|th)")
    lettered = matches(suffixed, r"\d+[a-fA-F]").all() and matches(suffixed, r"\d+[aA]").any()
    endings = {re.sub(r".*\d\s*|\W", "", text) for text in suffixed[:1000].to_pylist()}
    return bool(ordinals.all() or (lettered and len(endings) > 1) or len(endings) > MOST_UNITS)
