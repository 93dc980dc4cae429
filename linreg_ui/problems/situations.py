"""The data for a problem: simulated dots in an everyday context, or a sample of a real set."""

import math
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset, sources
from linreg_ui.datasets.made_up import named_points, two_columns
from linreg_ui.problems.contexts import CONTEXTS, REAL, Context, Trend
from linreg_ui.problems.problem import Draw, require
from linreg_ui.wording import literal

SIMULATED = "This data is simulated."
SIGNS = {"rising": 1, "falling": -1, "none": 0}
TRENDS: tuple[Trend, ...] = ("rising", "falling", "none")
SLOPING: tuple[Trend, ...] = ("rising", "falling")


@dataclass(frozen=True)
class Situation:
    data: Dataset
    case: str  # What one dot is, such as "café".
    trend: Trend
    note: str  # Says where the data is from.

    @property
    def opening(self) -> str:
        return f"Each dot is one {self.case}."

    def with_points(self, x: lr.Floats, y: lr.Floats) -> "Situation":
        """Other dots under the same names. They are simulated, so start from a simulated situation."""
        data = named_points(x, y, self.data.x_variable, self.data.y_variable, self.data.notation)
        return Situation(data, self.case, self.trend, SIMULATED)


def context(draw: Draw, trends: tuple[Trend, ...] = SLOPING) -> Context:
    trend = draw.pick(trends)
    return draw.pick([each for each in CONTEXTS if each.trend == trend])


def in_context(draw: Draw, of: Context, across: lr.Floats, up: lr.Floats) -> Situation:
    """Dots of any pattern, stretched over most of the context's ranges and rounded as measurements are."""

    def stretched(values: lr.Floats, low: float, high: float) -> lr.Floats:
        start, end = (low + share * (high - low) for share in (draw.between(0, 0.15), draw.between(0.85, 1)))
        placed: lr.Floats = start + (end - start) * (values - values.min()) / np.ptp(values)
        return np.round(placed, max(0, 2 - math.ceil(math.log10((high - low) / 0.39))))

    x, y = stretched(across, *of.x_range), stretched(up, *of.y_range)
    return Situation(named_points(x, y, of.x, of.y, draw.notation), of.case, of.trend, SIMULATED)


def simulated(
    draw: Draw,
    trends: tuple[Trend, ...] = SLOPING,
    rows: int = 14,
    strength: tuple[float, float] = (0.75, 0.95),
) -> Situation:
    """Dots round a straight line. The size of r is within `strength`, or below 0.08 if there is no trend."""
    of = context(draw, trends)
    across = (np.arange(rows) + draw.random.uniform(0.1, 0.9, rows)) / rows
    noise = draw.random.normal(size=rows)
    noise -= lr.least_squares(across, noise).line(across)
    r = SIGNS[of.trend] * draw.between(*strength) or draw.between(-0.05, 0.05)
    made = in_context(draw, of, across, r * across / across.std() + math.sqrt(1 - r**2) * noise / noise.std())
    low, high = strength if SIGNS[of.trend] else (0, 0.08)
    require(low <= abs(made.data.r) <= high)
    return made


def real(
    draw: Draw,
    trends: tuple[Trend, ...] = SLOPING,
    rows: int = 14,
    strength: tuple[float, float] = (0.75, 0.95),
) -> Situation:
    """A sample of a bundled set, with no far-out x, and with an r as `simulated` gives."""
    trend = draw.pick(trends)
    name, x, y, case, _ = draw.pick([each for each in REAL if each[-1] == trend])
    source = sources.bundled(name)
    whole = two_columns(source, x, y, draw.notation)
    chosen = np.sort(draw.random.choice(whole.n, rows, replace=False))
    data = named_points(whole.x[chosen], whole.y[chosen], whole.x_variable, whole.y_variable, draw.notation)
    low, high = strength if SIGNS[trend] else (0, 0.08)
    require(low <= abs(data.r) <= high and data.r * SIGNS[trend] >= 0)
    require(lr.leverage(data.fit).max() < 6 / rows)
    credit = literal(sources.CATALOGUE[name]["source"])
    return Situation(
        data, case, trend, f"This is real data: {rows} rows chosen from “{source.title}”. {credit}"
    )


def either(
    draw: Draw,
    trends: tuple[Trend, ...] = SLOPING,
    rows: int = 14,
    strength: tuple[float, float] = (0.75, 0.95),
) -> Situation:
    """Real data about one time in four, and otherwise simulated."""
    return (real if draw.between(0, 1) < 0.45 else simulated)(draw, trends, rows, strength)
