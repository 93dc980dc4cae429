"""The stretch of x in which curved data keeps to one side of its best line."""

from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_core import patterns
from linreg_ui.boards.frames import MOST_POINTS, Frame, Panel, titles_of
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.assumptions.residual_plots import ZERO

SLACK = 0.03  # Of the range of x. A marker this near the stretch counts as in it.


@dataclass(frozen=True)
class Bend:
    data: Dataset
    note: str
    is_hill: bool  # Then the dots in the stretch are above the line, and otherwise below it.
    low: float  # The ends of the stretch.
    high: float
    inside: int  # How many dots are in the stretch.
    on_side: int  # How many of those are on its side of the line.

    def holds(self, x: float) -> bool:
        slack = SLACK * float(np.ptp(self.data.x_range))
        return self.low - slack <= x <= self.high + slack

    @property
    def start(self) -> float:
        """The end of the data that is farther from the stretch."""
        return max(self.data.x_range, key=lambda end: abs(end - (self.low + self.high) / 2))

    @property
    def foot(self) -> float:
        return float(self.data.y.min())

    @property
    def panels(self) -> list[Panel]:
        data, (across, up) = self.data, titles_of(self.data)
        return [
            Panel(across, up, [Frame(data.x, data.y, [data.best])]),
            Panel(across, "Residual", [Frame(data.x, data.fit.residuals, [ZERO])]),
        ]


def require_curve(data: Dataset) -> None:
    practice.require_scatter(data)
    claims.require(lr.is_significant(lr.curvature_test(data.fit).p_value), "It has no clear curve.")


def found_in(whole: Dataset) -> Bend:
    """Raises DataError unless the dots plainly keep to one side in the middle, and to the other outside."""

    def find() -> Bend:
        data, note = practice.random_copy(whole, MOST_POINTS)
        require_curve(data)
        x, (first, last) = data.x, data.x_range
        middle, end = patterns.residual_curve(x, data.y, [(first + last) / 2, first])
        side = 1 if middle > end else -1
        low, high = patterns.one_sided_stretch(x, data.y, side)
        is_inside, is_on_side = (low <= x) & (x <= high), side * data.fit.residuals > 0
        outside = [is_on_side[x < low], is_on_side[x > high]]
        claims.require(
            0.15 <= (high - low) / (last - first) <= 0.7
            and is_on_side[is_inside].mean() >= 0.8
            and all(len(each) and each.mean() < 0.5 for each in outside),
            "Its curve is hard to see.",
        )
        return Bend(data, note, side > 0, low, high, int(is_inside.sum()), int(is_on_side[is_inside].sum()))

    return claims.remembered(whole, "bend", find)
