"""Engel's households, whose residuals make a fan, and two lines to open round them."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import linreg_core as lr
from linreg_core import patterns
from linreg_ui.boards.frames import Frame, Panel, titles_of
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import practice
from linreg_ui.lessons.assumptions.residual_plots import ZERO
from linreg_ui.wording import Notation

HIGHEST_INCOME = 2000  # The few households above this would squeeze the rest into a corner of the plot.
WIDEST = 100  # The slider's ends. At 0 the two lines are parallel.
NEAR_ENOUGH = 18
FULL_TILT = 0.4  # What the slider's end adds to each line's slope.
EDGE = 2.2  # How many average misses each line is from the best line, at the mean of x.


@dataclass(frozen=True)
class Fan:
    data: Dataset
    note: str
    panels: list[Panel]
    opening: float  # The slider's value at which the lines follow the size of the residuals.
    misses: list[float]  # Their average size in the lower half of x, and in the upper half.


@cache
def households(notation: Notation) -> Fan:
    every = practice.bundled("engel_food", "income_francs", "food_spending_francs", notation)
    is_kept = every.x < HIGHEST_INCOME
    data = practice.points(every.x[is_kept], every.y[is_kept], every)
    x, mean_x, sizes = data.x, data.bowl.mean_x, patterns.miss_sizes(data.x, data.y)

    def panel(title: str, y: lr.Floats, middle: lr.Line) -> Panel:
        def edge(side: int, tilt: float) -> lr.Line:
            height = middle(mean_x) + side * EDGE * sizes(mean_x)
            return lr.Line.through(mean_x, height, middle.slope + side * tilt)

        ends = [Frame(x, y, [middle, edge(1, tilt), edge(-1, tilt)]) for tilt in (-FULL_TILT, FULL_TILT)]
        return Panel(titles_of(data)[0], title, ends, ["best-line", "my-line", "my-line"])

    is_poorer = x <= np.median(x)
    return Fan(
        data,
        f"These are the {data.n} households with an income below {HIGHEST_INCOME:,} francs in Engel's "
        "budgets (1857). Your own data is unchanged.",
        [panel(titles_of(data)[1], data.y, data.best), panel("Residual", data.fit.residuals, ZERO)],
        WIDEST * EDGE * sizes.slope / FULL_TILT,
        [lr.mae(data.y[half], data.fit.fitted[half]) for half in (is_poorer, ~is_poorer)],
    )
