"""Rows that sum up the others. With both a label and the numbers as evidence, such a row is left out.

With only one of the two it is asked about: a row may be rated "Average", or equal a sum by chance.
"""

import math

import numpy as np

from linreg_core.tables.account import Account
from linreg_core.tables.cells import Floats, Integers, Mask, distinct, matches
from linreg_core.tables.grid import Grid
from linreg_core.tables.layout.wording import MEAN_LABEL, SUM_LABEL, SUMS

EDGE_ROWS = 4
MOST_COMPARISONS = 5_000
COINCIDENCE = 0.01


@np.errstate(all="ignore")
def without_summaries(rows: Integers, places: Integers, numbers: list[Floats], account: Account) -> Integers:
    """`places` are these rows' `summary_labels`, and `numbers` their values, column by column."""
    certain, by_label = np.zeros((2, len(rows)), dtype=bool)
    if numbers and 0 < np.sum(places >= 0) < len(rows):
        certain[places >= 0], by_label[places >= 0] = _judge_labelled(account.grid, rows, places, numbers)
    by_numbers = _match_by_numbers(account.grid, rows, np.flatnonzero(~certain & ~by_label), numbers)
    # Whatever follows the one total of the whole table is likely to be working.
    closing = np.flatnonzero(certain | by_numbers)
    if len(closing) and closing[0] > len(rows) / 2 and np.ptp(closing) < EDGE_ROWS:
        by_numbers[closing[0] :] = ~certain[closing[0] :]
    kept = account.leave_out(rows, certain, "a total or other summary of the other rows")
    sign = "equal to the sum or mean of other rows, or below such a row"
    kept = account.doubt(kept, np.isin(kept, rows[by_numbers]), "sum", sign)
    sign = "labelled as a total or mean, though the numbers do not confirm it"
    return account.doubt(kept, np.isin(kept, rows[by_label & ~by_numbers]), "label", sign)


def _judge_labelled(grid: Grid, rows: Integers, places: Integers, numbers: list[Floats]) -> tuple[Mask, Mask]:
    """Of the labelled rows, which are summaries for certain, and which only by their label."""
    labelled, points = np.flatnonzero(places >= 0), np.flatnonzero(places < 0)
    labels, before = grid.cells.take(places[labelled]), np.searchsorted(points, labelled)
    is_sum, is_mean, at_end = matches(labels, SUM_LABEL), matches(labels, MEAN_LABEL), before == len(points)
    at_edge, agrees = at_end | (before == 0), np.zeros(len(labelled), dtype=bool)
    for at in range(len(labelled))[-MOST_COMPARISONS // len(numbers) :]:
        # A summary covers the run of points above it or, from an edge, all of them.
        above = points[before[before < before[at]].max(initial=0) : before[at]]
        for group in [above, *[points] * bool(at_edge[at] and len(labelled) - at < 20)]:
            found = [_chance(it[labelled[at]], it[group]) < 1 for it in numbers if it[labelled[at]] != 0]
            filled = sum(abs(it[labelled[at]]) > 0 for it in numbers)
            agrees[at] |= sum(found) > (
                0 if is_sum[at] else filled * 2 / 3
            )  # A total may have rates beside it.
    # A label that is data on one row is data on all, and so is one word among other ratings.
    which = distinct(labels)[1]
    is_once, never_fails = np.bincount(which)[which] == 1, np.bincount(which, ~agrees)[which] == 0
    others = grid.column(rows[points], int(places[labelled[-1]] - grid.starts[rows[labelled[-1]]]))
    is_rating = np.sum(~matches(others, "")) > len(distinct(others)[0])
    certain = agrees & (is_sum | (never_fails & (at_edge | ~is_once)))
    certain |= np.logical_or.accumulate(certain & at_end)  # such as SD below Mean
    is_likely = (at_end & is_sum) | (is_mean & is_once & (agrees | (at_end & (not is_rating))))
    return certain, ~certain & (is_likely | matches(labels, rf"(?i)(?:.+ )?(?:{SUMS}):?"))


def _match_by_numbers(grid: Grid, rows: Integers, points: Integers, numbers: list[Floats]) -> Mask:
    """The last few rows, if they sum up those above, and the first, if it sums up the rest."""
    found, usual = np.zeros(len(rows), dtype=bool), np.median(grid.filled[rows])
    for at in [*range(max(3, len(points) - EDGE_ROWS), len(points)), *[0] * (len(points) > 3)]:
        others, row = points[:at] if at else points[1:], rows[points[at]]
        chances = [_chance(values[points[at]], values[others[~found[others]]]) for values in numbers]
        matching = [chance for chance in chances if chance < 1]
        # One column alone can match by chance in any of the rows that are tried.
        ways = math.comb(len(numbers), len(matching)) * (10 if len(matching) == 1 else 1)
        is_apart = grid.after_gap[row] or grid.filled[row] < usual
        found[points[at]] = math.prod(matching) * ways < COINCIDENCE * (10 if is_apart else 1)
    return found


def _chance(value: float, others: Floats) -> float:
    """Roughly how often a real point would be as close to the sum or mean. 1 if it is close to neither."""
    others = others[~np.isnan(others)]
    if not 0 < abs(value) < np.inf or len(others) < 2:
        return 1
    digits, power = np.format_float_scientific(abs(value), trim="-").replace(".", "").split("e")
    last_digit = 10.0 ** (int(power) - len(digits) + 1)
    rounding = 0.501 * min(last_digit, 1) + 1e-9 * abs(value)
    if abs(others.sum() - value) <= max(rounding * (last_digit < 1), 2e-4 * abs(value)):
        return 0.99 if others.min() <= value <= others.max() else min(max(0.1 ** len(digits), 1e-4), 0.05)
    if (miss := abs(others.mean() - value)) > rounding:
        return 1
    return min(float(last_digit / others.std()) / (len(others) if miss <= 1e-9 * abs(value) else 1), 0.99)
