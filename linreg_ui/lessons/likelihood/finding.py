"""What Likelihood found in the student's data, for the summary of its part of the course."""

import numpy as np

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import random_rows
from linreg_ui.lessons import practice
from linreg_ui.state import Study


def finding(study: Study) -> str:
    sigma = study.data.y_variable.difference(study.data.most_likely.sigma, 3)
    return f"The best line also has the highest **likelihood**. The most likely σ is about **{sigma}**."


def picture(study: Study) -> Sketch:
    data = study.data
    practice.require_scatter(data)
    rows, z = random_rows(data.n, 35), np.linspace(-3, 3, 25)
    x, sigma = data.x[rows], np.sqrt(data.bowl.least_sse / data.n)
    bell = 0.14 * np.ptp(x) * np.exp(-(z**2) / 2)
    places = x.min() + np.ptp(x) * np.array([0.1, 0.45, 0.8])
    return Sketch(
        "Normal curves stand along the best line, and most dots are near their middles.",
        [
            shapes.dots(x, data.y[rows]),
            shapes.line(data.best, "best"),
            *(shapes.path(at + bell, data.best(at) + sigma * z, "explained") for at in places),
        ],
    )
