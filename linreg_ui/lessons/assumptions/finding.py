"""What Assumptions found in the student's data, for the summary of its part of the course."""

import numpy as np

from linreg_core import patterns
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.lessons.assumptions.sentences import ASSUMPTIONS
from linreg_ui.state import Study


def finding(study: Study) -> str:
    data = study.data
    return " ".join(
        ASSUMPTIONS[name].verdict(data.fit, data.row_names) for name in ("linearity", "constant_spread")
    )


def picture(study: Study) -> Sketch:
    data, _ = practice.copy_of(study.data, 40)
    practice.require_scatter(data)
    along = np.linspace(*data.x_range, 20)
    return Sketch(
        "A residual plot, with the curve that its dots follow",
        [
            shapes.at_y(0, "best"),
            shapes.dots(data.x, data.fit.residuals),
            shapes.path(along, patterns.residual_curve(data.x, data.y, along), "residual"),
        ],
    )
