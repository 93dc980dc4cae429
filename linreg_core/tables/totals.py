"""Rows that sum up the others, and so are not points."""

import re
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pyarrow.compute as pc

from linreg_core.tables.account import Account
from linreg_core.tables.cells import Cells, Floats, Integers, Mask, matches
from linreg_core.tables.grid import Grid

SUMS = (
    r"(?:grand |sub-?)?tota(?:ls?|le|al|ux|les|lt)|sum|summe|suma|somme|soma|somma|gesamt\w*|insgesamt"
    r"|zwischensumme|razem|итого|всего|合計|合计|总计"
)
MEANS = (
    r"average|avg|mean|mittel(?:wert)?|durchschnitt|moyenne|media|média|promedio|gemiddelde|平均|overall|all"
)
OTHERS = r"median|min(?:imum)?|max(?:imum)?|sd|st(?:andard|d)?\.? ?dev(?:iation)?|std|variance|count|n"
SUMMARY = rf"(?i)(?:.* )?(?:{SUMS}|{MEANS})(?:[ :.(,*].*)?|(?:{OTHERS})[:.]?"
SUM_LABEL = re.compile(rf"(?i)\b(?:{SUMS})\b")
Statistics = tuple[Callable[[Floats], float], ...]
OTHER_STATISTICS: Statistics = (
    np.median,
    np.min,
    np.max,
    len,
    np.std,
    lambda values: float(np.std(values, ddof=1)),
    lambda values: float(np.var(values, ddof=1)),
)
MOST_COMPARISONS = 20_000
EDGE_ROWS = 20


def find_totals(rows: Integers, labels: list[Cells], numbers: list[Floats], account: Account) -> Mask:
    """Which rows to drop. A label is not enough, since a row may merely be rated "Average"."""
    found = np.zeros(len(rows), dtype=bool)
    if not numbers or len(rows) < 3:
        return found
    with np.errstate(over="ignore", invalid="ignore"):
        for cells in labels:
            found |= _labelled(cells, numbers)
        last = len(rows) - 1
        found[last] |= _closes(rows, np.flatnonzero(~found[:last]), labels, numbers, account.grid)
    for cells in labels:
        if not found[last] and re.fullmatch(f"(?i){SUMS}|average|mean", label := cells[last].as_py()):
            line = account.name_lines(rows[last:])
            account.note(f'Kept {line}: it says "{label}", but does not sum up the other rows.', label)
    found &= ~account.is_kept(rows)
    account.leave_out(rows[found], "a total or other summary of the other rows, not a point", can_keep=True)
    return found


def _closes(rows: Integers, others: Integers, labels: list[Cells], numbers: list[Floats], grid: Grid) -> bool:
    """With no label of its own, the last row must sum up two columns, and more rows than chance could."""
    after_gap = rows[-1] - rows[-2] > 1 and rows[1] - rows[0] == 1
    captioned = any(re.fullmatch(SUMMARY, cell) for row in rows[-2:] for cell in grid.row(row)[-1:])
    set_apart = after_gap or captioned or grid.filled[rows[-1]] < grid.filled[rows[:-1]].min()
    statistics: Statistics = (np.sum, np.mean) if set_apart else (np.sum,)
    agreeing = [_agrees(v[-1], v[others], statistics, set_apart and not v[-1].is_integer()) for v in numbers]
    enough_rows = len(others) >= (3 if labels or set_apart else 5)
    return enough_rows and agreeing.count(True) > max(1, agreeing.count(False))


def _labelled(cells: Cells, numbers: list[Floats]) -> Mask:
    labelled = matches(cells, SUMMARY)
    candidates = np.flatnonzero(labelled)[-max(10, MOST_COMPARISONS // len(numbers)) :]
    points = np.flatnonzero(~labelled)
    places = np.searchsorted(points, candidates)
    cuts = np.unique(np.r_[0, places, len(points)])
    labels = cells.take(candidates).to_pylist()
    found, ratings = np.zeros(len(cells), dtype=bool), set()
    for row, place, label in zip(candidates, places, labels, strict=True):
        # A summary covers the run of points above it, the run below it or, from an edge, all of them.
        cut = int(np.searchsorted(cuts, place))
        groups = [points[start:end] for start, end in pairwise(cuts[max(cut - 1, 0) : cut + 2])]
        at_edge = place in (0, len(points)) and min(row, len(cells) - row) < EDGE_ROWS
        groups += [points] * int(at_edge)
        if label not in ratings:
            found[row] = any(_sums_up(row, group, numbers, label, at_edge) for group in groups)
        if not found[row] and not SUM_LABEL.search(label):
            ratings.add(label)
    found[candidates] &= ~np.isin(labels, list(ratings))  # a label that is data on one row is data on all
    # With too many to check one by one, the earlier rows go the way of later ones with their label.
    unchecked = np.flatnonzero(labelled)[: -len(candidates)]
    found[unchecked] = np.array(pc.is_in(cells.take(unchecked), cells.filter(found)), dtype=bool)
    return found


def _sums_up(row: int, group: Integers, numbers: list[Floats], label: str, at_edge: bool) -> bool:
    statistics: Statistics = (np.sum, np.mean)
    if re.fullmatch(rf"(?i)(?:{OTHERS})[:.]?", label):
        statistics = OTHER_STATISTICS if at_edge else ()
    agreeing = [_agrees(values[row], values[group], statistics, True) for values in numbers]
    if agreeing.count(True) > 2 * agreeing.count(False):
        return True
    if not SUM_LABEL.search(label):
        return False
    # A total's other columns may be rates, and a published total may cover rows that are not shown.
    adds_up = any(_agrees(values[row], values[group], (np.sum,), True) for values in numbers)
    bare = at_edge and len(group) > 1 and bool(SUM_LABEL.fullmatch(label.rstrip(":")))
    return adds_up or (bare and any(values[row] > np.nansum(values[group]) * 0.98 > 0 for values in numbers))


def _agrees(value: float, others: Floats, statistics: Statistics, rounded: bool) -> bool | None:
    """Whether the value is one of these statistics, as far as it was rounded. None if there is no telling."""
    others = others[~np.isnan(others)]
    if np.isnan(value) or len(others) < 2 or (value == 0 and not others.any()):
        return None
    last_digit = 10.0 ** -len(np.format_float_positional(value, trim="-").partition(".")[2])
    tolerance = rounded * last_digit * 0.501 + 1e-9 * abs(value)
    return any(abs(statistic(others) - value) <= tolerance for statistic in statistics)
