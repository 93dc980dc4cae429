"""Which columns to plot before the user has chosen."""

import re

import numpy as np

from linreg_core.tables.table import Table

IDENTIFIER = re.compile(
    r"(?i:(?:^|[\W_])(?:id|idx|index|no|nr|code|zip|postcode|phone|fips)\.?$|^id[\W_]|^unnamed)"
    r"|(?i:^(?:#|row|row ?names?|row number|obs|observation)$)|[a-z]I[Dd]$"
)
COUNTER = re.compile(r"x|(?i:t)|(?i:.*\b(?:time|day|week|month|year|hours?|age|dose)\b.*)")
AFTER_ROLE = r"(?:[ _:]*[(\[].*|[ _:]+\D.*)?"  # as in "y (cm)" and "x: height"
YEAR = re.compile(r"(?i)y(?:ea)?r|yyyy|jahr|année|año|anno|ano")
PART_OF_YEAR = re.compile(r"(?i)month|mon?|mm|day|dd|week|quarter|qtr|monat|tag|mois|jour|mese?|d[ií]a")


def default_columns(table: Table) -> tuple[str, str] | None:
    """Those named x and y, or else the first two numeric columns that look like measurements."""
    return best_pair(table, table.numeric_columns)


def best_pair(table: Table, names: list[str]) -> tuple[str, str] | None:
    """`names` may include columns that wait for an answer."""
    if len(names) < 2:
        return None
    by_role = [
        next((it for it in names if re.fullmatch(f"(?i){role}{AFTER_ROLE}", it)), None) for role in "xy"
    ]
    named = by_role if by_role[1] else []  # Alone, X is often R's name for the row numbers.
    best = sorted(names, key=lambda name: (name not in named, _unsuitability(table, name)))[:2]
    x, y = sorted(best, key=names.index)
    is_date_second = len(names) > 2 and y in table.date_origins and x not in table.date_origins
    return (y, x) if x == by_role[1] or y == by_role[0] or (is_date_second and not any(by_role)) else (x, y)


def _unsuitability(table: Table, name: str) -> int:
    if name not in table.numeric_columns:
        return 0
    values = table.frame[name].dropna().to_numpy()
    if len(values) < 2 or values.min() == values.max():
        return 4
    whole = bool((values == values.round()).all())
    is_measure = bool(re.search(r"(?i)\w[\W_]index$", name))  # a price index, a body mass index
    if whole and IDENTIFIER.search(name) and not is_measure:
        return 3
    if name in table.date_origins:
        # A form's timestamp is rarely the question, and two dates are rarely the pair.
        return int(name != next(iter(table.date_origins)) or bool(re.search("(?i)timestamp|start|end", name)))
    steps = np.diff(values)
    numbers_groups = values[0] == 1 and values[-1] > 20 and np.isin(steps, [0, 1]).mean() > 0.9
    counts_rows = whole and len(values) > 2 and ((steps == 1).all() or numbers_groups)
    is_year = 1500 < values[0] < 2200 and ("year" in name.lower() or YEAR.fullmatch(name))
    is_part = PART_OF_YEAR.fullmatch(name) and any(map(YEAR.fullmatch, table.numeric_columns))
    if is_part or (counts_rows and not is_year and not COUNTER.fullmatch(name.replace("_", " "))):
        return 2
    return int(len(values) < len(table.frame) / 2 or len(np.unique(values)) == 2 < len(values) / 2)
