"""What stands around a number's digits: signs, currencies, units, multipliers and flags."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linreg_core.tables.cells import Integers, Mask
from linreg_core.tables.cells.patterns import CURRENCY, MINUS
from linreg_core.tables.values.column import Column

POWERS = {"k": 3, "K": 3, "M": 6, "mn": 6, "Mio": 6, "Mio.": 6, "million": 6, "B": 9, "bn": 9, "billion": 9}
MONEY_POWERS = {"m": 6, "b": 9, "T": 12, "tn": 12, "trillion": 12}
SMALL_CHANGE = {"p", "c", "ct"}
ALSO_UNITS = {"K": "kelvin", "M": "molar", "B": "bytes", "m": "metres"}


@dataclass(frozen=True)
class Affix:
    negative: bool
    currency: str
    suffix: str
    balanced: bool


def parse_affix(before: str, after: str) -> Affix:
    bracketed = "(" in before
    balanced = (before + after).count("(") == after.count(")")
    negative = bracketed or bool(re.search(MINUS, before) or re.search(f"{MINUS}$", after))
    currency = re.search(CURRENCY, before) or re.search(rf"(?<![^\W\d]){CURRENCY}(?!\w)|[$€£]", after)
    symbol = currency[0] if currency else ""
    suffix = re.sub(rf"\s|\)|{MINUS}", "", after.replace(symbol, "")) + "%" * ("%" in before)
    return Affix(negative, symbol, suffix, balanced)


def settle_affixes(
    column: Column, affixes: list[Affix], which: Integers, among: Mask
) -> tuple[Mask, Integers]:
    """Which cells share the column's unit, and each cell's power of ten."""
    counts = np.bincount(which[among], minlength=len(affixes))
    present = [affix for affix, count in zip(affixes, counts, strict=True) if count]
    suffixes = {affix.suffix for affix in present}

    def cells_with(wanted: set[str]) -> Mask:
        return among & np.isin(which, [at for at, affix in enumerate(affixes) if affix.suffix in wanted])

    powers = {suffix: POWERS[suffix] for suffix in suffixes & POWERS.keys()}
    is_money = any(affix.currency for affix in present)
    if is_money or powers.keys() & {"k", "bn"}:
        powers |= {suffix: MONEY_POWERS[suffix] for suffix in suffixes & MONEY_POWERS.keys()}
    if is_money:  # 80p beside £1.20
        powers |= dict.fromkeys(suffixes & SMALL_CHANGE - {a.suffix for a in present if a.currency}, -2)
    # A capital is a multiplier if other cells have multipliers. But 800m beside 5k may be metres.
    doubtful = powers.keys() & (ALSO_UNITS.keys() if len(powers) == 1 else {"m"})
    for letter in sorted(doubtful if not is_money else ()):
        example = column.example(cells := cells_with({letter}))
        digits = example.replace(letter, "").strip()
        options = {
            "multiplier": f"{example} is {digits} × {10 ** powers[letter]:,}",
            "unit": f"{example} is {digits} ({letter} is a unit, such as {ALSO_UNITS[letter]})",
        }
        question = f"is the {letter} in {example} a multiplier or a unit?"
        powers[letter] *= column.choose("suffix", question, options, cells) == "multiplier"
    for suffix, power in sorted(powers.items()):
        if power:
            column.note(f"{suffix} after a number multiplies it by {10**power:,}", suffix)

    def unit_of(affix: Affix) -> str:
        in_name = re.search(rf"(?<![^\W_]){re.escape(affix.suffix)}(?![^\W_])", column.name)
        return "" if affix.suffix in powers or in_name else affix.suffix

    units, currencies = np.array([unit_of(it) for it in affixes]), np.array([it.currency for it in affixes])
    unit = _commonest(units, counts)
    currency = _commonest(currencies, counts * (currencies != ""))
    if unit or currency:
        column.note(f'the numbers were read as written, without the "{unit or currency}"', unit or currency)
    among = among & np.array([affix.balanced for affix in affixes])[which]
    if (odd := among & ~((units == unit) & np.isin(currencies, ["", currency]))[which]).any():
        example, usual = column.example(odd), column.example(among & ~odd)
        options = {"omit": f"Leave out cells like {example}", "use": "Use their numbers as written"}
        question = f"{example} differs from {usual} by a unit or a flag. What should be done?"
        if column.choose("flags", question, options, odd) == "omit":
            column.leave_out(odd, "with another unit or a flag")
            among = among & ~odd
    return among, np.array([powers.get(affix.suffix, 0) for affix in affixes])[which]


def _commonest(texts: NDArray[np.str_], counts: Integers) -> str:
    spellings, which = np.unique(texts, return_inverse=True)
    return str(spellings[np.bincount(which, counts).argmax()])
