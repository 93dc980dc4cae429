"""What Inference found in the student's data, for the summary of its part of the course."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.state import Study
from linreg_ui.wording import numbers


def finding(study: Study) -> str:
    slope = lr.coefficient_table(study.data.fit, study.level)[1]
    verdict = "evidence" if lr.is_significant(slope.p_value) else "not enough evidence"
    return (
        f"The test of the slope gives {numbers.p_statement(slope.p_value)}, so there is {verdict} of a link. "
        f"The {numbers.share(study.level)} **confidence interval** for the slope is "
        f"**{numbers.interval(slope.lower, slope.upper)}**."
    )


def picture(study: Study) -> Sketch:
    fit = study.data.fit
    t = float(np.clip(lr.coefficient_table(fit)[1].t, -5, 5))
    places = np.linspace(-3.6, 3.6, 19)
    heights = lr.t_density(places, lr.degrees_of_freedom(fit))
    return Sketch(
        "A pile of the slopes that chance would give, and a line at the data's slope.",
        [shapes.bars(places, heights, "data"), shapes.at_x(t, "best")],
        x=(min(-4, t - 0.6), max(4, t + 0.6)),
    )
