"""A run of a round length, for the step and the problems that measure a slope."""

import math

from linreg_ui.datasets import Dataset
from linreg_ui.wording import rounded, to_places


def run_in(data: Dataset) -> tuple[float, float]:
    """Where it starts, and its length: up to half the width of the data, and never 1."""
    low, high = data.x_range
    places = -math.floor(math.log10((high - low) / 4))
    unit = 10.0**-places
    length = max(each for each in (2, 3, 4, 5, 10) if each * unit <= (high - low) / 2 * (1 + 1e-9)) * unit
    if math.isclose(length, 1):  # The rise would then be the slope, with nothing to work out.
        length = 0.5
    return to_places((low + high - length) / 2 - unit / 4, places), rounded(length, 1)
