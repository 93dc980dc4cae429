"""A column of written numbers as floats."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from linreg_core.tables.affixes import Affix, parse_affix, settle_affixes
from linreg_core.tables.cells import (
    Cells,
    Floats,
    Integers,
    Mask,
    digit_patterns,
    distinct,
    extract,
    matches,
    to_floats,
)
from linreg_core.tables.column import Column
from linreg_core.tables.marks import Marks, find_marks, plain_digits, settle_mark
from linreg_core.tables.spellings import ACCOUNTING_ZERO, EXPONENT, MINUS, NO_CENTS, SPACE, Kind

# Only cells that have passed the strict pattern are taken apart, so this one can be loose.
PARTS = (
    rf"(?P<before>(?:[^\d.,]|[a-zA-Z]\.)*)(?P<digits>[.,]?\d+(?:(?:[.,'’]|{SPACE})\d+)*\.?)"
    rf"(?P<exponent>{EXPONENT})?(?P<after>.*)"
)
CODES = [99, 99.9, 99.99, 999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99999, 999999, 9999999]


@dataclass(frozen=True, eq=False)
class Numerals:
    """A column's numbers taken apart, before their meaning is settled."""

    found: Mask
    marks: Marks
    exponents: Cells | None
    affixes: list[Affix]
    affix_of_cell: Integers


def take_apart(column: Column) -> Numerals:
    found = np.isin(column.kinds, [Kind.NUMBER, Kind.SUFFIXED])
    cells = pc.if_else(found, column.cells, "")
    patterns, pattern_of_cell = digit_patterns(cells)
    if matches(patterns, rf".*\d{NO_CENTS}.*").any():  # this dash is no minus sign
        cells = pc.replace_substring_regex(cells, rf"(\d){NO_CENTS}", r"\1")
        patterns, pattern_of_cell = digit_patterns(cells)
    parts = extract(patterns, PARTS)[1]
    around = "".join(
        set("".join(text for name in ("before", "exponent", "after") for text in parts[name].to_pylist()))
    )
    if set(around).isdisjoint("01.,"):  # most columns, and several times quicker
        digits, exponents = pc.utf8_trim(cells, around), None
    else:
        parts, pattern_of_cell = extract(cells, PARTS)[1], np.arange(len(cells))
        digits, exponents = parts["digits"], parts["exponent"]
    scientific = ~matches(parts["exponent"], "")[pattern_of_cell]
    texts, which = distinct(pc.binary_join_element_wise(parts["before"], parts["after"], "\n"))
    affixes = [parse_affix(*text.split("\n")) for text in texts.to_pylist()]
    marks = find_marks(digits, scientific, column.stored)
    return Numerals(found, marks, exponents, affixes, which[pattern_of_cell])


def read_numbers(column: Column, numerals: Numerals, marks_elsewhere: set[str]) -> Floats | None:
    """NaN where a cell cannot be read. None while a question is open."""
    in_dollars = any(affix.currency in ("$", "US$", "£", "¥", "₹") for affix in numerals.affixes)
    mark = settle_mark(column, numerals.marks, marks_elsewhere, in_dollars)
    settled = settle_affixes(column, numerals.affixes, numerals.affix_of_cell, numerals.found)
    if mark is None or settled is None:
        return None
    usable, powers = settled
    digits, readable = plain_digits(numerals.marks, mark)
    if numerals.exponents is not None:
        exponents = pc.replace_substring_regex(numerals.exponents, r"^[eEdD]|^.*\^", "")
        exponents = pc.replace_substring_regex(exponents, MINUS, "-")
        powers = powers + to_floats(exponents, ~matches(exponents, ""), 0).clip(-9999, 9999).astype(int)
    if powers.any():  # in the text, since 10.2 × 1000 in floats is not quite 10200
        digits = pc.binary_join_element_wise(digits, pa.array(powers).cast(pa.string()), "e")
    values = to_floats(digits, usable & readable)
    values[np.array([affix.negative for affix in numerals.affixes])[numerals.affix_of_cell]] *= -1
    values[np.isinf(values)] = np.nan
    values[_accounting_zeros(column)] = 0
    return values


def _accounting_zeros(column: Column) -> Mask:
    """A spreadsheet's accounting format shows zero as a dash beside the currency."""
    dashes: Mask = column.kinds == Kind.MISSING
    dashes[dashes] = matches(column.cells.filter(dashes), ACCOUNTING_ZERO)
    if dashes.any():
        example = " ".join(column.example(dashes).split())
        options = {"zero": f"{example} is 0, as accounts write it", "missing": f"{example} means missing"}
        if column.choose("dash", f"is {example} zero or missing?", options, "zero") == "missing":
            return np.zeros_like(dashes)
        column.note(options["zero"], example)
    return dashes


def settle_codes(column: Column, values: Floats) -> Mask | None:
    """The cells in which a run of nines, far from the other values, stands for "missing"."""
    missing = np.zeros(len(values), dtype=bool)
    is_code = np.isin(np.abs(values), CODES)
    if np.count_nonzero(values == -9.99) > 1:  # once, it is as likely to be a measurement
        is_code |= values == -9.99
    others = values[~is_code & ~np.isnan(values)]
    if not is_code.any() or len(others) < 2:
        return missing
    low, high = float(others.min()), float(others.max())
    for code in np.unique(values[is_code]).tolist():
        cells = values == code
        distance, spread = max(low - code, code - high), high - low
        far_above = distance > 3 * spread and code > 2 * high and (code >= 999 or cells.sum() > 1)
        if code < 0 and (distance > spread or (low >= 0 and code <= -999)):
            guess: str | None = "missing"
        elif (code <= -999 and distance > 0) or (code > 0 and far_above):
            guess = None if cells.sum() > 1 else "value"
        else:
            continue
        text = column.example(cells)
        options = {"missing": f"{text} means missing", "value": f"{text} is a real value"}
        question = f"{text} lies outside the other values ({low:g} to {high:g}). Does it mean missing?"
        chosen = column.choose(f"code {code}", question, options, guess)
        if chosen is None:
            return None
        if chosen == "missing":
            missing |= cells
        else:
            column.note(f"{text} was used as a real value, though it is often a code for missing", text)
    return missing
