"""A number that someone has typed into one cell, with no neighbours to settle its decimal mark."""

import re

from linreg_core.checks import LARGEST, DataError

PLAIN = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
THOUSANDS_OR_DECIMAL = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def typed_number(typed: str) -> float | None:
    """None for a blank. Either decimal mark will do, where only one reading is possible.

    >>> typed_number("12,5"), typed_number("−1.5e3"), typed_number(" ")
    (12.5, -1500.0, None)
    """
    plain = typed.strip().replace("−", "-")
    if not plain:
        return None
    if THOUSANDS_OR_DECIMAL.fullmatch(plain):
        raise DataError(
            f"“{plain}” could be {plain.replace(',', '')} or {plain.replace(',', '.')}. Type one of those."
        )
    if not PLAIN.fullmatch(plain) or abs(value := float(plain.replace(",", "."))) > LARGEST:
        raise DataError(f"“{plain[:40]}” is not a plain number such as 1500 or -0.25.")
    return value
