"""A few of the dots, on axes with room for one more dot that reverses their slope."""

from dataclasses import dataclass
from functools import partial

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice

DOTS = 8
MOST_SAMPLES = 20
REACH = 3.6  # How many standard deviations the axes reach from the means.


@dataclass(frozen=True)
class Room:
    data: Dataset
    note: str

    def _far(self, axis: int, share: float) -> float:
        mean = (self.data.bowl.mean_x, self.data.bowl.mean_y)[axis]
        return mean + share * REACH * self.data.standard_deviations[axis]

    @property
    def x_axis(self) -> tuple[float, float]:
        return self.data.x_range[0] - 0.4 * self.data.standard_deviations[0], self._far(0, 1.2)

    @property
    def y_axis(self) -> tuple[float, float]:
        return self._far(1, -1), self._far(1, 1)

    @property
    def corner(self) -> tuple[float, float]:
        """A place at which a new dot reverses the slope."""
        return self._far(0, 1.1), self._far(1, -0.9 if self.data.best.slope > 0 else 0.9)

    def slope_with(self, x: float, y: float) -> float:
        return lr.least_squares(np.r_[self.data.x, x], np.r_[self.data.y, y]).line.slope


def _sample(whole: Dataset, seed: int) -> Room:
    rows = np.sort(np.random.RandomState(seed).choice(whole.drawn, DOTS, replace=False))
    data = practice.points(whole.x[rows], whole.y[rows], whole)
    practice.require_scatter(data)
    claims.require(abs(data.r) >= 0.5 and data.r * whole.r > 0, "Its dots have too weak a trend.")
    claims.require(lr.leverage(data.fit).max() < 0.6, "One of its dots is far from the rest already.")
    return Room(data, claims.chosen(f"{data.n} dots were", "They are a copy, so your data is unchanged."))


def found_in(data: Dataset) -> Room:
    practice.require_scatter(data)
    practice.require_dots(data, DOTS + 1)
    search = partial(claims.first_suitable, partial(_sample, data), range(MOST_SAMPLES))
    return claims.remembered(data, "room for a dot", search)
