"""The one rule for a number, a date or a blank that someone has typed. static/common/typed.js has it too."""

import math
import re
from contextlib import suppress
from datetime import datetime

from linreg_core.checks import LARGEST, DataError

PLAIN = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)
THOUSANDS_OR_DECIMAL = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}", re.ASCII)
GROUPED = {
    "point": re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", re.ASCII),
    "comma": re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?", re.ASCII),
}
TIMES_TEN = re.compile(r" ?[×xX*·] ?10(?:(?:\^|\*\*)([-+]?\d+)|\^?([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))$", re.ASCII)
FROM_SUPERSCRIPT = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")
# The minus signs of print and of other keyboards, and the full-width forms of ASCII.
AS_ASCII = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-") | {"⁄": "/"} | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
)
# These mean a missing value whether they are typed or in a file. The reader adds what only programs write.
MISSING_WORDS = r"n\.?/?a\.?|#n/a|nan|null|none|missing|unknown|absent"
BLANK = re.compile(rf"[-.?]*|{MISSING_WORDS}|dn[fsp]", re.IGNORECASE)
DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?", re.ASCII)


def typed_number(typed: str, decimal_separator: str | None = None) -> float:
    """Reads a number with a decimal point or comma. For one such as 1,250, the file's own separator decides.

    >>> typed_number("12,5"), typed_number("−1.5e3"), typed_number("1.250", "comma"), typed_number("–3/4")
    (12.5, -1500.0, 1250.0, -0.75)
    >>> typed_number("6.5×10⁻³"), typed_number("6.5 x 10^3")
    (0.0065, 6500.0)
    """
    text = typed.strip().translate(AS_ASCII)
    if not text:
        raise DataError("Type a number such as 1500 or -0.25.")
    with_e = TIMES_TEN.sub(lambda power: "e" + (power[1] or power[2].translate(FROM_SUPERSCRIPT)), text)
    above, is_fraction, below = with_e.partition("/")
    value = _decimal(above.strip(), decimal_separator)
    divisor = _decimal(below.strip(), decimal_separator) if is_fraction else 1
    if not (divisor and abs(value / divisor) <= LARGEST):
        raise DataError(f"“{text[:40]}” is not a plain number such as 1500 or -0.25.")
    return value / divisor


def _decimal(plain: str, decimal_separator: str | None) -> float:
    """NaN for text that is not a number."""
    if decimal_separator and GROUPED[decimal_separator].fullmatch(plain):
        plain = plain.replace("." if decimal_separator == "comma" else ",", "")
    elif not decimal_separator and THOUSANDS_OR_DECIMAL.fullmatch(plain):
        raise DataError(
            f"“{plain}” could be {plain.replace(',', '')} or {plain.replace(',', '.')}. Type one of those."
        )
    return float(plain.replace(",", ".")) if PLAIN.fullmatch(plain) else math.nan


def is_typed_fraction(typed: str) -> bool:
    """Whether `typed_number` would divide.

    >>> is_typed_fraction("3/4"), is_typed_fraction("0.75")
    (True, False)
    """
    return "/" in typed.translate(AS_ASCII)


def is_typed_blank(typed: str) -> bool:
    """Whether a cell's text says that it has no value.

    >>> is_typed_blank(" "), is_typed_blank("NA"), is_typed_blank("0")
    (True, True, False)
    """
    return bool(BLANK.fullmatch(typed.strip().translate(AS_ASCII)))


def typed_date(typed: str) -> datetime:
    """Year first, since 01/02/2024 has two meanings. A time of day may follow.

    >>> typed_date("2024-2-01 09:30")
    datetime.datetime(2024, 2, 1, 9, 30)
    """
    if parts := DATE.fullmatch(typed.strip().translate(AS_ASCII)):
        year, month, day, hour, minute, second = map(int, parts.groups("0"))
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second)
    raise DataError("Type a date as year-month-day, such as 2024-03-31.")
