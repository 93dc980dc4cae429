"""The sample that the steps of Prediction share, and what static/board/lessons/bands.js is sent of it."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

import linreg_core as lr
from linreg_core.inference import t_multiplier
from linreg_ui.boards import Board
from linreg_ui.boards.extras import Extras
from linreg_ui.datasets import Dataset, random_rows
from linreg_ui.lessons import claims, practice
from linreg_ui.results.plots import padded
from linreg_ui.wording import rounded

LEVEL = 0.95
MOST_DOTS, FEWEST_DOTS = 25, 12
MOST_OTHERS = 400
THINNEST_BAND = 0.6  # A band is long and filled, so it shows at this share of the usual least size.


def sample(data: Dataset) -> tuple[Dataset, str]:
    """Few enough of the dots for the line to be visibly uncertain, and a note if there are more."""
    few, note = practice.random_copy(data, MOST_DOTS)
    practice.require_scatter(few)
    practice.require_dots(few, FEWEST_DOTS)
    claims.require(
        claims.is_visible(
            2 * reach(few, few.bowl.mean_x, is_for_one=False), THINNEST_BAND * np.ptp(_heights(few))
        ),
        "Its line is so certain that the blue band would be too thin to see.",
    )
    return few, note


def unused_dots(data: Dataset) -> tuple[lr.Floats, lr.Floats]:
    """Some of the dots that `sample` left out, from within its range of x."""

    def find() -> tuple[lr.Floats, lr.Floats]:
        low, high = sample(data)[0].x_range
        rows = np.setdiff1d(random_rows(data.n, MOST_DOTS + MOST_OTHERS), random_rows(data.n, MOST_DOTS))
        rows = rows[(low <= data.x[rows]) & (data.x[rows] <= high)]
        return data.x[rows], data.y[rows]

    return data.remember("unused dots", find)


def reach(data: Dataset, x: float, is_for_one: bool) -> float:
    """How far an interval goes each way from the line."""
    found = (lr.prediction_interval if is_for_one else lr.confidence_interval)(data.fit, [x], LEVEL)
    return float(found.upper[0] - found.lower[0]) / 2


def margin(data: Dataset, rows: int) -> float:
    """t* · s, if there were so many dots with the same scatter."""
    return t_multiplier(rows - 2, LEVEL) * lr.residual_standard_error(data.fit)


def _heights(data: Dataset) -> lr.Floats:
    band = lr.prediction_interval(data.fit, data.x_range, LEVEL)
    return np.concatenate([data.y, band.lower, band.upper])


def reach_slider(name: str, goal: float) -> Extras:
    """It starts far too narrow, and goes on well past the goal."""
    step = rounded(goal / 40, 1)
    return {"id": "reach", "name": name, "start": 10 * step, "range": [0, 100 * step], "step": step}


def bands(
    data: Dataset, parts: tuple[str, ...], x: float, lines: Sequence[lr.Line] = (), **more: object
) -> Board:
    sent = {
        "axes": {"x": padded(data.x), "y": padded(_heights(data), 0.03)},
        "x": x,
        "margins": {data.n: margin(data, data.n)},
        "lines": list(map(asdict, lines)) or None,
    }
    return Board("prediction", data, ("bands", *parts), sent | more)
