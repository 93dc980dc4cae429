"""The runs of gradient descent that the steps and the problems show."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims

SCALING_STEPS = 8
BATCH_RATE = 0.2
MOST_LOOKS = 256
NEAR = 0.15  # Of the way from the best line to the start.
SEEDS_TRIED = 8


@dataclass(frozen=True)
class Run:
    """The lines that it visits, from the start on."""

    data: Dataset
    lines: list[lr.Line]

    @property
    def losses(self) -> list[float]:
        return [loss(self.data, line) for line in self.lines]

    @property
    def share_left(self) -> float:
        """How far from the best line it ends, as a share of how far from it it began."""
        return distance(self.data, self.lines[-1]) / distance(self.data, self.lines[0])


def loss(data: Dataset, line: lr.Line) -> float:
    return data.notation.loss_of(data.sse(line) / data.n)


def distance(data: Dataset, line: lr.Line) -> float:
    """From the best line, on a map with round rings. It is in y's unit."""
    miss = lr.explain_miss(data.bowl, line)
    return math.sqrt((miss.tilt + miss.height) / data.n)


def place(data: Dataset, line: lr.Line) -> tuple[float, float]:
    """A line's place on the map: its slope, and its height at x̄."""
    return line.slope, line(data.bowl.mean_x)


def gradients(data: Dataset, line: lr.Line) -> tuple[float, float]:
    """Of the notation's loss, along the two axes of the map."""

    def find() -> tuple[float, float]:
        return lr.mse_gradient(data.x - data.bowl.mean_x, data.y, lr.Line(*place(data, line)))

    by_slope, by_height = map(data.notation.loss_of, data.remember("gradients", find, line))
    return by_slope, by_height


def _lines(run: lr.Descent) -> list[lr.Line]:
    return list(map(lr.Line, run.slopes.tolist(), run.intercepts.tolist()))


def at_rate(data: Dataset, start: lr.Line, rate: float, steps: int) -> Run:
    """On standardised x. The rate is the one for the whole MSE."""

    def descend() -> list[lr.Line]:
        return _lines(lr.descend(data.x, data.y, start, rate, steps=steps))

    return Run(data, data.remember(("run", rate), descend, start, steps))


def from_centre(data: Dataset, start: lr.Line, centre: float) -> Run:
    """On x minus `centre`, over its standard deviation, at a rate that is safe there."""
    scale = float(data.x.std())
    x = (data.x - centre) / scale
    rate = 0.3 * lr.valley(x, standardise=False).largest_stable_rate
    first = lr.Line(start.slope * scale, start(centre))
    run = lr.descend(x, data.y, first, rate, steps=SCALING_STEPS, standardise=False)
    return Run(data, [lr.Line.through(centre, line.intercept, line.slope / scale) for line in _lines(run)])


def in_batches(data: Dataset, start: lr.Line) -> dict[int, Run]:
    """A run for each batch size. All look at the same number of dots in total.

    Where one run ends is partly luck. The rows are dealt so that the runs show what is usual: only the sizes
    in the middle end near the best line, and none is so close to the limit that the eye could not tell.
    """
    looks = 2 ** int(math.log2(min(data.n, MOST_LOOKS)))
    sizes = [2**power for power in range(looks.bit_length())]

    def dealt(seed: int) -> dict[int, Run]:
        descend = partial(lr.descend, data.x, data.y, start, BATCH_RATE, seed=seed)
        runs = {size: Run(data, _lines(descend(steps=looks // size, batch_size=size))) for size in sizes}
        left = [run.share_left / NEAR for run in runs.values()]
        near = [position for position, share in enumerate(left) if share <= 1]
        claims.require(near, "No batch size would bring the line near its best line.")
        claims.require(
            near[0] > 1 and near == list(range(near[0], near[-1] + 1)) and max(left) < 8,
            "With its dots, luck would matter more than the batch size.",
        )
        claims.require(
            all(abs(share - 1) > 0.1 for share in left), "Its runs end too near the ring to judge."
        )
        # The shortest way to the best line is hardly shorter than the way through the one step's end.
        _, end = runs[looks].lines
        step = math.hypot(*np.subtract(place(data, end), place(data, start)) * [data.x.std(), 1])
        claims.require(
            step + distance(data, end) <= 1.003 * distance(data, start),
            "A few far dots would turn even a large batch the wrong way.",
        )
        return runs

    return claims.first_suitable(dealt, range(SEEDS_TRIED))
