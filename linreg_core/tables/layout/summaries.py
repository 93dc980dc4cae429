"""Rows that sum up the others. With both a label and the numbers as evidence, such a row is left out.

With only one of the two it is asked about: a row may be rated "Average", or equal a sum by chance.
"""

import math
import re

import numpy as np

from linreg_core.checks import Floats
from linreg_core.rounding import TIE
from linreg_core.tables.cells import Grid, Integers, Mask, distinct, matches
from linreg_core.tables.layout.labels import MEAN_LABEL, OTHER_LABEL, SUM_LABEL, SUMS
from linreg_core.tables.layout.row_labels import EDGE_ROWS, row_labels
from linreg_core.tables.parser import Parser
from linreg_core.tables.values.column import Column

MOST_COMPARISONS = 5_000
COINCIDENCE = 0.01
ALSO_DATA = r"(?i)(?:below |above )?average|media|all|[ns]"  # Among labels that repeat.
Trial = tuple[np.int64, Integers]  # A row, and those that it may sum up.


@np.errstate(all="ignore")
def without_summaries(rows: Integers, columns: list[Column], parser: Parser) -> Integers:
    numbers = [column.values for column in columns if column.values is not None and not column.origin]
    labels, in_margin = row_labels(rows, columns, parser)
    names, which = distinct(labels)
    is_sum, is_mean, is_other = (matches(names, it)[which] for it in (SUM_LABEL, MEAN_LABEL, OTHER_LABEL))
    if len(rows) > 2 and labels[-1].as_py() in ("Max", "Min") and not is_other[-2]:  # These are also names.
        is_other[-1] = not any((it < it[-1]).any() and (it > it[-1]).any() for it in numbers)
    labelled = is_sum | is_mean | is_other | in_margin
    agrees, at_end = _agree(is_sum, is_mean, labelled, numbers), np.minimum.accumulate(labelled[::-1])[::-1]
    # If a label is data in one row, it is data in every row. So is a word such as Average among ratings.
    uses, failures = np.bincount(which), np.bincount(which, ~agrees)
    is_rating = (uses[which[~labelled]] > 1)[~matches(labels.filter(~labelled), "")].any()
    is_data = (is_rating & matches(names, ALSO_DATA) | (np.bincount(which, ~at_end & ~agrees) > 1))[which]
    at_edge = at_end | ((np.arange(len(rows)) == 0) & (is_sum | is_mean))
    certain = agrees & (is_sum | ((failures == 0)[which] & (at_edge | (uses > 1)[which])))
    doubtful = matches(names, rf"(?i)(?:.+ )?(?:{SUMS}):?")[which] | ((at_edge | agrees) & ~is_data)
    points = np.flatnonzero(~certain & ~doubtful)
    doubtful |= _unlabelled_at_end(parser.grid, rows, points, numbers)
    if any(column.with_codes is not None for column in columns):  # A spreadsheet's sum counts a -999 too.
        written = [it.values if it.with_codes is None else it.with_codes for it in columns if not it.origin]
        doubtful |= _unlabelled_at_end(parser.grid, rows, points, [it for it in written if it is not None])
    largest = {points[np.nan_to_num(values[points]).argmax()] for values in numbers[:5] if len(points) > 3}
    wholes = [(at, points[(points != at) & ~doubtful[points]]) for at in largest and {points[0], *largest}]
    is_whole = _match_by_numbers(parser.grid, rows, wholes, numbers)
    # An answer stands, even if other choices have since changed the numbers.
    answered = re.findall(r"(?m)^summary:(\d+)$", "\n".join(parser.settings.answers or ()))
    doubtful |= np.isin(parser.grid.lines[rows], list(map(int, answered))) & ~is_whole
    # Rows below the grand total are probably calculations.
    found = np.flatnonzero(certain | doubtful)
    if len(found) and found[0] >= max(len(rows) / 3, len(rows) - 3 * EDGE_ROWS, 3):
        certain[found[0] :] |= labelled[found[0] :] & np.logical_or.accumulate(certain[found[0] :])
        doubtful[found[0] :] = True
    if (certain | doubtful).all():  # No rows would be left to sum up.
        return rows
    kept = parser.leave_out(rows, certain, "a total or other summary of the other rows")
    sign = "possibly a total, a mean or other working"
    return parser.ask_if_data(kept, np.isin(kept, rows[(doubtful | is_whole) & ~certain]), "summary", sign)


def _agree(is_sum: Mask, is_mean: Mask, labelled: Mask, numbers: list[Floats]) -> Mask:
    """Which sums and means match the run of points above them or, from an edge, all the points."""
    points, checked = np.flatnonzero(~labelled), np.flatnonzero(is_sum | is_mean)
    agrees = np.zeros_like(labelled)
    before = np.searchsorted(points, checked)
    for at, place in list(zip(checked, before, strict=True))[-MOST_COMPARISONS // max(1, len(numbers)) :]:
        is_at_edge = place in (0, len(points)) and min(at, len(labelled) - at) < 3 * EDGE_ROWS
        for group in [points[before[before < place].max(initial=0) : place], *[points] * int(is_at_edge)]:
            chances = [_chance(it[at], it[group], is_sum[at]) for it in numbers if abs(it[at]) > 0]
            agrees[at] |= sum(chance < 1 for chance in chances) > len(chances) * 2 / 3
            agrees[at] |= is_sum[at] and math.prod(chances) < 0.02  # A total may have rates beside it.
    return agrees


def _unlabelled_at_end(grid: Grid, rows: Integers, points: Integers, numbers: list[Floats]) -> Mask:
    """Which of the last points sum up those above them, or those of them that have no missing value."""
    last = [(points[at], points[:at]) for at in range(max(3, len(points) - EDGE_ROWS), len(points))]
    found = _match_by_numbers(grid, rows, last, numbers)
    if found.any() and (steps := np.diff(numbers[0][points]))[0]:
        # 0.6 is the sum of 0, 0.2 and 0.4, but that is no evidence if the column goes on to 0.8.
        even = points[:-1][np.logical_and.accumulate(np.isclose(steps, steps[0]))]
        found[even] &= _match_by_numbers(grid, rows, last, numbers[1:])[even]
    if last and numbers and (has_gap := np.any([np.isnan(values) for values in numbers], axis=0)).any():
        found |= _match_by_numbers(grid, rows, [(at, it[~has_gap[it]]) for at, it in last], numbers)
    # A row that a later summary counts is a point, although it matched by chance.
    for at in np.flatnonzero(np.cumsum(found) > found)[: 3 * EDGE_ROWS]:
        above = points[points < at]
        with_suspects, without = (
            sum(_chance(values[at], values[group]) < 1 for values in numbers)
            for group in (above, above[~found[above]])
        )
        if with_suspects > max(1, without):
            found[above], found[at] = False, True
    return found


def _match_by_numbers(grid: Grid, rows: Integers, trials: list[Trial], numbers: list[Floats]) -> Mask:
    found, usual = np.zeros(len(rows), dtype=bool), np.median(grid.filled[rows])
    for at, others in trials:
        chances = [_chance(values[at], values[others[~found[others]]]) for values in numbers]
        matching = [chance for chance in chances if chance < 1]
        # One column alone can match by chance in any of the rows that are tried.
        ways = math.comb(len(numbers), len(matching)) * (10 if len(matching) == 1 else 1)
        is_apart = grid.after_gap[rows[at]] or grid.filled[rows[at]] < usual
        found[at] = math.prod(matching) * ways < COINCIDENCE * (10 if is_apart else 1)
    return found


def _chance(value: float, others: Floats, may_be_sum: bool = True) -> float:
    """Roughly how often a real point would be as close to the sum or mean. 1 if it is close to neither."""
    others = others[~np.isnan(others)]
    if not 0 < abs(value) < np.inf or len(others) < 2:
        return 1
    digits, power = np.format_float_scientific(abs(value), trim="-").replace(".", "").split("e")
    last_digit = 10.0 ** (int(power) - len(digits) + 1)
    rounding = 0.501 * min(last_digit, 1) + TIE * abs(value)
    # A published total may differ in its last digit from the sum of its rounded parts.
    slack = max(rounding * (last_digit < 1), 2e-4 * abs(value), min(4 * rounding, 5e-3 * abs(value)))
    if may_be_sum and abs(others.sum() - value) <= slack:
        return 0.99 if others.min() <= value <= others.max() else min(max(0.1 ** len(digits), 1e-4), 0.05)
    if (miss := abs(others.mean() - value)) > rounding:
        return 1
    return min(float(last_digit / others.std()) / (len(others) if miss <= TIE * abs(value) else 1), 0.99)
