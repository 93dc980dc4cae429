"""What stands around a number's digits: signs, currencies, units, multipliers and flags."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from linreg_core.tables.cells import Integers, Mask
from linreg_core.tables.column import Column, quoted
from linreg_core.tables.spellings import CURRENCY, MINUS

POWERS = {"k": 3, "K": 3, "M": 6, "mn": 6, "Mio": 6, "Mio.": 6, "million": 6, "B": 9, "bn": 9, "billion": 9}
MONEY_POWERS = {"m": 6, "b": 9, "T": 12, "tn": 12, "trillion": 12}
SMALL_CHANGE = {"p", "c", "ct"}
SMALL_PREFIXES = {"p", "n", "u", "µ"}
ALSO_UNITS = {"K": "kelvin", "M": "molar", "B": "bytes"}
# The letters of statistics offices, without those that are common units.
FLAG = re.compile(r"[bcdefnpruzEP]|[bcdepru]{2,3}|[*†‡#]+|\(\w+|\[\w+\]")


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
) -> tuple[Mask, Integers] | None:
    """Which cells share the column's unit, and each cell's power of ten. None while a question is open."""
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
    if len(powers) == 1 and powers.keys() <= ALSO_UNITS.keys() and not is_money:
        [(letter, power)] = powers.items()
        example = column.example(cells_with({letter}))
        digits = example.replace(letter, "").strip()
        options = {
            "multiplier": f"{example} is {digits} × {10**power:,}",
            "unit": f"{example} is {digits} ({letter} is a unit, such as {ALSO_UNITS[letter]})",
        }
        meaning = column.choose(
            "suffix", f"is the {letter} in {example} a multiplier or a unit?", options, None
        )
        if meaning is None:
            return None
        powers[letter] = power if meaning == "multiplier" else 0
    for suffix, power in sorted(powers.items()):
        if power:
            column.note(f"{suffix} after a number multiplies it by {10**power:,}", suffix)

    flags = {suffix for suffix in suffixes - powers.keys() if FLAG.fullmatch(suffix)}
    if len(suffixes) > 1 and suffixes <= SMALL_PREFIXES:  # 100p beside 10n is in another unit
        flags = set()
    if (flagged := cells_with(flags)).any():
        example = column.example(flagged)
        options = {"use": f"Use the number in {example}", "omit": f"Leave out cells like {example}"}
        if column.choose("flags", "some numbers carry a flag. Should they be used?", options, "use") == "use":
            lines = column.account.name_lines(column.rows[flagged])
            examples = column.examples(flagged)
            column.note(
                f"the numbers on {lines} were used without their flags ({quoted(examples)})", *examples
            )
        else:
            among = among & ~flagged

    def unit_of(affix: Affix) -> str:
        in_name = re.search(rf"(?<![^\W_]){re.escape(affix.suffix)}(?![^\W_])", column.name)
        return "" if affix.suffix in flags or affix.suffix in powers or in_name else affix.suffix

    units = [unit_of(affix) for affix in affixes]
    unit = _commonest(units, counts)
    currency = _commonest([affix.currency for affix in affixes], counts * [bool(a.currency) for a in affixes])
    if unit or currency:
        column.note(f'the numbers were read as written, without the "{unit or currency}"', unit or currency)
    agrees = [
        its == unit and a.balanced and a.currency in ("", currency)
        for its, a in zip(units, affixes, strict=True)
    ]
    return among & np.array(agrees)[which], np.array([powers.get(a.suffix, 0) for a in affixes])[which]


def _commonest(texts: list[str], counts: Integers) -> str:
    tally = Counter({"": 0})
    for text, count in zip(texts, counts, strict=True):
        tally[text] += count
    return tally.most_common(1)[0][0]
