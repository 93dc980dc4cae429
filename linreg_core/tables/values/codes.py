"""Values that may be codes for "missing": a run of nines, or a repeated value, far from the others."""

import numpy as np

from linreg_core.tables.cells import Floats, Mask
from linreg_core.tables.values.column import Column

NINES = [9.99, 99, 99.9, 99.99, 999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99999, 999999, 9999999]


def settle_codes(column: Column, values: Floats) -> Mask:
    """The cells that the user says are missing."""
    missing, is_nines = np.zeros(len(values), dtype=bool), np.isin(np.abs(values), NINES)
    plain = values[~is_nines & ~np.isnan(values)]
    if len(plain) < 2:
        return missing
    for code in np.unique(np.r_[values[is_nines], plain.min(), plain.max()]).tolist():
        cells, others = values == code, plain[(plain != code) & ~np.isin(plain, values[missing])]
        if len(others) < 2 or not _is_suspect(code, int(cells.sum()), others):
            continue
        text, span = column.example(cells), f"{others.min():g} to {others.max():g}"
        options = {"missing": f"{text} means missing", "value": f"{text} is a real value"}
        question = f"{text} is far from the other values ({span}). Does it mean missing?"
        if column.choose(f"code {code}", question, options, cells) == "missing":
            missing |= cells
    return missing


def _is_suspect(code: float, count: int, others: Floats) -> bool:
    low, high = float(others.min()), float(others.max())
    distance, spread = max(low - code, code - high), high - low
    if distance <= 0 or code == 0:
        return False
    if abs(code) in NINES and (count > 1 or abs(code) > 10):
        far_above = distance > 3 * spread and code > 2 * high and (code >= 999 or count > 1)
        return far_above or code <= -999 or (code < 0 and (distance > spread or (count > 1 and low >= 0)))
    is_only_negative = code < 0 <= low
    if count < 2 or not code.is_integer() or distance <= spread * (0.25 if is_only_negative else 3):
        return False
    # The levels of an experiment are repeated too, but each about as often as the next.
    levels, counts = np.unique(others, return_counts=True)
    is_apart = len(levels) > 2 and distance > 3 * np.median(np.diff(levels))
    return bool(is_apart and (is_only_negative or count > np.median(counts)))
