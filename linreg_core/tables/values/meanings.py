"""Whether each column holds numbers, dates or text, with the whole file as evidence."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from linreg_core.checks import DataError
from linreg_core.tables.account import Account
from linreg_core.tables.cells import Floats, Integers, Mask, matches
from linreg_core.tables.export import unescaped
from linreg_core.tables.spellings import DATES, Kind
from linreg_core.tables.typed import typed_number
from linreg_core.tables.values.clock import DOTTED, NO_DATE, read_clock
from linreg_core.tables.values.codes import settle_codes
from linreg_core.tables.values.column import Column
from linreg_core.tables.values.dates import NUMBERLIKE, STATED, Parts, date_parts, proven_orders, read_dates
from linreg_core.tables.values.numbers import read_numbers, take_apart

NOUNS = {Kind.NUMBER: "number", Kind.DATE: "date", Kind.CLOCK: "time"}
MOST_UNITS = 6


@dataclass(frozen=True, eq=False)
class Meaning:
    column: Column
    values: Floats | None = None  # None for text
    origin: datetime | None = None
    decimal_mark: str | None = None

    def array(self) -> Floats | pd.api.extensions.ExtensionArray:
        """Text, while a question is open."""
        if self.values is not None and not self.column.account.is_waiting:
            return self.values
        blank = (self.column.kinds == Kind.BLANK) | self.column.named_missing
        return pd.array(pc.if_else(blank, None, unescaped(self.column.cells)), dtype="str")


def interpret(names: dict[int, str], rows: Integers, account: Account) -> list[Meaning]:
    columns = [Column(name, at, rows, Account(account.grid, account.settings)) for at, name in names.items()]
    kinds = {column: _settle_kind(column) for column in columns}
    numerals = {column: take_apart(column) for column in columns if kinds[column] == Kind.NUMBER}
    dates = {column: _date_parts(column) for column in columns if kinds[column] == Kind.DATE}
    marks = {mark for found in numerals.values() for mark in found.marks.evidence}
    orders = {order for parts in dates.values() for order in proven_orders(parts)}

    def read(column: Column) -> Meaning:
        origin, mark = None, None
        if column in numerals:
            values, mark = read_numbers(column, numerals.pop(column), marks)
        elif column in dates:
            values, origin = read_dates(column, dates.pop(column), orders)
        elif kinds[column] == Kind.CLOCK:
            values = read_clock(column)
        else:
            return Meaning(column)
        if not _settle_unread(column, values, NOUNS[kinds[column]]):
            return Meaning(column)
        if kinds[column] == Kind.NUMBER:
            codes = np.isin(values, _missing_numbers(column, mark))
            codes |= settle_codes(column, np.where(codes, np.nan, values))
            column.leave_out(codes, "a code for a missing value")
            values[codes] = np.nan
        return Meaning(column, values, origin, mark)

    return [read(column) for column in columns]


def _date_parts(column: Column) -> Parts:
    """Beside real dates, a number is not one."""
    forms = DATES if (column.kinds == Kind.DATE).any() else (*NUMBERLIKE, *STATED)
    return date_parts(column.cells, column.kinds >= Kind.NUMBER, forms)


def _settle_kind(column: Column) -> Kind:
    counts = np.bincount(column.kinds, minlength=len(Kind))
    written, filled = counts[Kind.TEXT :].sum(), column.kinds >= Kind.TEXT
    counts[Kind.NUMBER] += counts[Kind.SUFFIXED]
    kind = max(NOUNS, key=lambda kind: counts[kind])
    if (
        kind == Kind.DATE
        and matches(column.cells, DOTTED)[filled].all()
        and matches(column.cells, NO_DATE).any()
    ):
        kind = Kind.CLOCK
    if stated := (column.account.settings.kinds or {}).get(column.name):
        return {"number": Kind.CLOCK if kind == Kind.CLOCK else Kind.NUMBER, "date": Kind.DATE}.get(
            stated, Kind.TEXT
        )
    if not written:
        saved = " (a formula counts only if its result was saved)" * (column.account.grid.separator is None)
        column.note(f"there are no values{saved}")
        return Kind.TEXT
    example = column.example(filled)
    if kind == Kind.NUMBER and written > 1 and any(re.fullmatch(form, example) for form in NUMBERLIKE):
        return _settle_numberlike(column, filled)
    if max(counts[Kind.NUMBER :]) < written / 2 or _are_labels(column, counts[Kind.SUFFIXED] > written / 2):
        if counts[kind] > written / 5:
            column.note(f"not enough cells are plain {NOUNS[kind]}s, so it was kept as text")
        return Kind.TEXT
    return kind


def _settle_numberlike(column: Column, filled: Mask) -> Kind:
    """Many amounts pass for a month such as 203106, but they do not run on month by month."""
    cells = column.cells.filter(filled)
    if not matches(cells, "|".join(NUMBERLIKE)).all() or matches(cells, r"1\d\.\d+").all():
        return Kind.NUMBER
    certain: str | None = "dates"
    if matches(cells, r"\d{6}").all():
        steps = np.diff(np.unique(np.array(cells.cast("int64"))))
        certain = "dates" if len(steps) and np.isin(steps, [1, 89]).all() else None
    example = column.example(filled)
    options = {"numbers": f"{example} is a number", "dates": f"{example} is a date"}
    chosen = column.choose("kind", f"is {example} a date or a number?", options, filled, certain)
    return Kind.DATE if chosen == "dates" else Kind.NUMBER


def _are_labels(column: Column, mostly_suffixed: bool) -> bool:
    """Whether the digits are part of names (12A, 3rd, 120/80, the season 2009-10) and not amounts (12 kg)."""
    cells = column.cells.filter(column.kinds >= Kind.SUFFIXED)[:1000]
    spans = [re.fullmatch(r"(\d{4})[-/](\d\d)", text) for text in cells.to_pylist()]
    if not mostly_suffixed:
        return bool(spans) and all(span and (int(span[1]) + 1) % 100 == int(span[2]) for span in spans)
    endings = {re.sub(r"^[^/]*\d\s*|\W", "", text) for text in cells.to_pylist()}
    lettered = matches(cells, r"\d+[a-fA-F]").all() and matches(cells, r"\d+[aA]").any()
    varies = len(endings) > (1 if lettered or matches(cells, r".*/ ?\d+").all() else MOST_UNITS)
    return bool(varies or matches(cells, r"\d+(?:st|nd|rd|th)").all())


def _settle_unread(column: Column, values: Floats, noun: str) -> bool:
    """False if the column is to be text after all. Only a cell with digits in it has a value to lose."""
    stated = column.name in (column.account.settings.kinds or {})
    if stated and np.isnan(values).all():
        raise DataError(f'No cell of "{column.name}" can be read as a {noun}.')
    unread = np.isnan(values) & (column.kinds >= Kind.TEXT)
    doubtful = unread & ~np.isin(
        column.rows, np.concatenate([[-1], *(it.rows for it in column.account.batches)])
    )
    column.leave_out(doubtful, f"not a {noun} like the rest of the column")
    doubtful[doubtful] = matches(column.cells.filter(doubtful), r"(?s).*\d.*")
    if doubtful.any() and not stated:
        example = column.example(doubtful)
        options = {"values": f"Leave out cells like {example}", "text": f"This column is text, not {noun}s"}
        question = f"{example} is not a plain {noun}. What should be done?"
        if column.choose("kind", question, options, doubtful) == "text":
            column.account.notes.clear()
            column.account.batches.clear()
            return False
    column.leave_out(np.isnan(values) & (column.kinds == Kind.MISSING), "marked as missing")
    if (blank := column.kinds == Kind.BLANK).any():
        column.note(f"there is no value on {column.account.name_lines(column.rows[blank])}")
    return True


def _missing_numbers(column: Column, mark: str | None) -> list[float]:
    """So that -99 also stands for -99.0."""
    numbers = []
    for text in column.missing_texts:
        with suppress(DataError):
            numbers.append(typed_number(text, mark))
    return [number for number in numbers if number is not None]
