"""What a step and a skill draw on the residual plot."""

from dataclasses import replace

import numpy as np

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Shapes
from linreg_ui.datasets import Dataset


def marks(data: Dataset, circled: int | None) -> Shapes:
    """Each residual's stick, and a ring on one dot."""
    residuals = data.fit.residuals
    drawn = [shapes.sticks(data.x, np.zeros(data.n), residuals)]
    if circled is not None:
        drawn.append(shapes.rings([data.x[circled]], [residuals[circled]], "explained"))
    return [replace(shape, plot="residual-plot") for shape in drawn]
