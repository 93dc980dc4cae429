"""The band round the best line with which a student shows a typical miss. A step and a skill share it."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Shapes
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims
from linreg_ui.wording import rounded

REACH = "reach"  # The name of its slider in a trial.
# In units of s. The middle and the average of the residuals' sizes are below s, and both count as typical.
SHORTEST, LONGEST = 0.6, 1.35


def typical_miss(data: Dataset) -> float:
    """s. Raises DataError if the sticks on the plot would not show it."""
    s = lr.residual_standard_error(data.fit)
    claims.require(claims.is_visible(s, data.y_spread), "The residuals would be too short to see.")
    claims.require(
        np.median(np.abs(data.fit.residuals)) > 0.45 * s, "A few long residuals hide the typical one."
    )
    return s


def fault(reach: float, s: float) -> str:
    """Empty if the reach is that of a typical miss."""
    return "narrow" if reach < SHORTEST * s else "wide" if reach > LONGEST * s else ""


def dots_within(data: Dataset, reach: float) -> int:
    return int(np.count_nonzero(np.abs(data.fit.residuals) <= reach))


def board(data: Dataset, most: float, drawn: Shapes = ()) -> Board:
    """`most` is about how far the slider goes."""
    return Board("r-squared", data, ("band",), {"mostReach": rounded(most, 2)}, data.best, shapes=drawn)


def edges(data: Dataset, s: float) -> Shapes:
    slope, intercept = data.best.slope, data.best.intercept
    return [
        shapes.line(lr.Line(slope, intercept + s), "explained", "+ s"),
        shapes.line(lr.Line(slope, intercept - s), "explained", "− s"),
    ]
