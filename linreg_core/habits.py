"""Ways of drawing a line that feel right and are not least squares.

The thresholds are judgements. They are strict, since naming a habit that a student does not have is worse
than missing one.
"""

import math
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from linreg_core.bowl import Bowl, Miss, close_excess, error_bowl, explain_miss
from linreg_core.checks import Floats, as_points
from linreg_core.line import Line


class Habit(StrEnum):
    LONG_AXIS = "long_axis"
    THROUGH_ORIGIN = "through_origin"
    THROUGH_POINTS = "through_points"
    BALANCED_COUNTS = "balanced_counts"


def habits(x: ArrayLike, y: ArrayLike, line: Line) -> list[Habit]:
    """The habits that a hand-drawn line shows. A line close to the best shows none.

    >>> habits([1, 2, 3, 4, 5], [3, 4, 2, 4, 5], Line(slope=1.1, intercept=0))
    [<Habit.THROUGH_ORIGIN: 'through_origin'>]
    """
    x, y = as_points(x, y, at_least=0)
    bowl = error_bowl(x, y)
    if bowl.best is None or bowl.n < 3 or bowl.syy == 0:
        return []
    miss = explain_miss(bowl, line)
    if miss.excess <= close_excess(bowl):
        return []
    mine, best = y - line(x), y - bowl.best(x)
    touching = 0.01 * float(np.ptp(y))  # About the radius of a dot on the plot.
    shown = {
        Habit.LONG_AXIS: _follows_long_axis(bowl, line, miss),
        Habit.THROUGH_ORIGIN: _starts_at_origin(x, y, line, bowl.best) and miss.height <= bowl.syy,
        Habit.THROUGH_POINTS: _joins_points(mine, best, touching),
        Habit.BALANCED_COUNTS: _balances_counts(mine, best, touching) and miss.height > miss.tilt,
    }
    return [habit for habit in Habit if shown[habit]]


def _follows_long_axis(bowl: Bowl, line: Line, miss: Miss) -> bool:
    """The cloud's long axis rises one standard deviation of y for each of x. The best line rises only r."""
    r = bowl.sxy / math.sqrt(bowl.sxx * bowl.syy)
    steepness = line.slope / math.copysign(math.sqrt(bowl.syy / bowl.sxx), r)
    nearer_axis_than_best = max(0.75, (abs(r) + 1) / 2) <= steepness <= 1.2
    through_middle = miss.height < min(miss.tilt, bowl.syy / 16)
    return abs(r) >= 0.2 and nearer_axis_than_best and through_middle


def _starts_at_origin(x: Floats, y: Floats, line: Line, best: Line) -> bool:
    """The origin is near enough to aim at, and the line meets it although the best line does not."""
    in_sight = all(np.abs(values).min() <= np.ptp(values) for values in (x, y))
    tolerance = 0.02 * float(np.abs(y).max())
    return in_sight and abs(line.intercept) <= tolerance and abs(best.intercept) > 3 * tolerance


def _joins_points(mine: Floats, best: Floats, touching: float) -> bool:
    """The line touches more points than the best line does, and more than luck would give it."""
    touched, touched_by_best = (int(np.sum(np.abs(errors) <= touching)) for errors in (mine, best))
    if touched < max(2, len(mine) / 7) or touched <= touched_by_best:
        return False
    # By luck, a line touches a tenth of the points that lie within ten times the touching distance.
    nearby = int(np.sum(np.abs(mine) <= 10 * touching))
    return bool(special.bdtrc(touched - 1, nearby, 0.1) < 0.03)


def _balances_counts(mine: Floats, best: Floats, touching: float) -> bool:
    """The counts above and below the line are as equal as can be, and clearly are not for the best line."""
    lead, lead_of_best = abs(np.sign(mine).sum()), abs(np.sign(best[np.abs(best) > touching]).sum())
    return bool(lead <= len(mine) % 2 and lead_of_best >= lead + 2)
