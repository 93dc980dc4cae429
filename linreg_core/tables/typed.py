"""The one rule for a number or a date that someone has typed. static/common/typed.js has it too."""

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
DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?", re.ASCII)


def typed_number(typed: str, decimal_mark: str | None = None) -> float:
    """A point or a comma may be the decimal mark. For a number such as 1,250, the file's own mark decides.

    >>> typed_number("12,5"), typed_number("−1.5e3"), typed_number("1.250", "comma")
    (12.5, -1500.0, 1250.0)
    """
    plain = typed.strip().replace("−", "-")
    if not plain:
        raise DataError("Type a number such as 1500 or -0.25.")
    if decimal_mark and GROUPED[decimal_mark].fullmatch(plain):
        plain = plain.replace("." if decimal_mark == "comma" else ",", "")
    elif not decimal_mark and THOUSANDS_OR_DECIMAL.fullmatch(plain):
        raise DataError(
            f"“{plain}” could be {plain.replace(',', '')} or {plain.replace(',', '.')}. Type one of those."
        )
    if not PLAIN.fullmatch(plain) or abs(value := float(plain.replace(",", "."))) > LARGEST:
        raise DataError(f"“{plain[:40]}” is not a plain number such as 1500 or -0.25.")
    return value


def typed_date(typed: str) -> datetime:
    """Year first, since 01/02/2024 has two meanings. A time of day may follow.

    >>> typed_date("2024-2-01 09:30")
    datetime.datetime(2024, 2, 1, 9, 30)
    """
    if parts := DATE.fullmatch(typed.strip()):
        year, month, day, hour, minute, second = map(int, parts.groups("0"))
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second)
    raise DataError("Type a date as year-month-day, such as 2024-03-31.")
