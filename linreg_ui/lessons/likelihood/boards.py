"""What the board of Likelihood is sent, and how many dots its band holds."""

from dataclasses import asdict

import numpy as np

import linreg_core as lr
from linreg_ui.boards.extras import Extras
from linreg_ui.datasets import Dataset


def likelihood(data: Dataset, sigma: float) -> Extras:
    try:
        return {"sigma": sigma, "best": asdict(data.most_likely), "noMaximum": ""}
    except lr.DataError as error:
        return {"sigma": sigma, "best": None, "noMaximum": str(error)}


def share_within(data: Dataset, sigma: float) -> float:
    """The share of the dots that are within σ of the best line."""
    return int(np.searchsorted(residual_sizes(data), sigma, side="right")) / data.n


def residual_sizes(data: Dataset) -> lr.Floats:
    """From the smallest to the largest."""
    return data.remember("sizes", lambda: np.sort(np.abs(data.fit.residuals)))
