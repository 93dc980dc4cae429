"""R² and adjusted R² as predictors are added one at a time: first useful ones, and then random numbers."""

from dataclasses import dataclass
from functools import partial

import numpy as np

import linreg_core as lr
from linreg_core.flaws import typical_noise_seed
from linreg_ui.boards import shapes
from linreg_ui.boards.frames import Frame, Frames, Panel, Slider
from linreg_ui.boards.shapes import Shape
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.multiple_regression.columns import Table
from linreg_ui.wording import Variable

ROWS = 20
MOST_PREDICTORS = 10
MOST_SAMPLES = 40
NOISE_DRAWS = 100
LEAST_GAIN = 0.06  # In adjusted R², for a predictor to count as useful.
KEY = "predictors"  # In a trial, how many the model has.


@dataclass(frozen=True)
class Scores:
    plain: lr.Floats  # R² with one predictor, with two, and so on.
    adjusted: lr.Floats
    useful: int  # How many of the predictors are not random numbers.

    @property
    def frames(self) -> Frames:
        counts, last = np.arange(1.0, MOST_PREDICTORS + 1), MOST_PREDICTORS
        x, y = np.tile(counts, 2), np.r_[self.plain, self.adjusted]
        frames = [Frame(x, y, emphasis=np.where(x == count, 1, 0.3)) for count in counts]
        panel = Panel("Number of predictors", "Score", frames, (), ["joined"], [0] * last + [1] * last)
        readouts = {"R²": self.plain.tolist(), "Adjusted R²": self.adjusted.tolist()}
        return Frames(Slider("Predictors", 1, last, 1, key=KEY), [panel], readouts, list(readouts))

    @property
    def random_part(self) -> Shape:
        return shapes.band_x(self.useful + 0.5, MOST_PREDICTORS + 1, "mean", "Random numbers")


def scores_of(useful: list[lr.Floats], y: lr.Floats) -> Scores:
    """Raises DataError unless adjusted R² plainly rises with each useful column, and then stays level.

    With so few rows, one draw in several is lucky enough to raise it a lot, so a typical draw is used.
    """
    *fewer, full = (lr.fit(np.column_stack(useful[: count + 1]), y) for count in range(len(useful)))
    random = MOST_PREDICTORS - len(useful)
    noisy = lr.scores_with_noise(full, random, typical_noise_seed(full, random, NOISE_DRAWS))
    plain, adjusted = np.array(
        [*((lr.r_squared(y, it.fitted), lr.adjusted_r_squared(it)) for it in fewer), *noisy]
    ).T
    last = len(useful) - 1
    claims.require(
        (np.diff(adjusted[: last + 1]) >= LEAST_GAIN).all()
        and plain[-1] - plain[last] >= LEAST_GAIN
        and (adjusted[last:] - adjusted[last]).min() > -0.04
        and (adjusted[last:] - adjusted[last]).max() < 0.012,
        "It shows no clear point at which more predictors stop helping.",
    )
    return Scores(plain, adjusted, len(useful))


@dataclass(frozen=True)
class Sample:
    data: Dataset
    names: list[Variable]  # Of the useful predictors.
    scores: Scores


def _useful(table: Table) -> list[str]:
    """x, and up to two more. Each is the one that raises adjusted R² most, in all the rows."""
    names = list(table.values)[:1]

    def score(*more: str) -> float:
        return lr.if_defined(lambda: lr.adjusted_r_squared(table.fit(*names, *more))) or 0

    while len(names) < min(3, len(table.values)):
        best = max((name for name in table.values if name not in names), key=score)
        if score(best) < score() + LEAST_GAIN / 2:
            break
        names.append(best)
    return names


def _sample(table: Table, names: list[str], seed: int) -> Sample:
    rows = np.sort(np.random.RandomState(seed).choice(table.data.n, ROWS, replace=False))
    data = practice.points(table.data.x[rows], table.data.y[rows], table.data)
    scores = scores_of([table.values[name][rows] for name in names], data.y)
    return Sample(data, [table.variables[name] for name in names], scores)


def sample_of(table: Table) -> Sample:
    practice.require_dots(table.data, ROWS)
    names = _useful(table)
    claims.require(len(names) > 1, "No other column adds much to what x tells us.")
    seeds = range(MOST_SAMPLES if table.data.n > ROWS else 1)
    return claims.first_suitable(partial(_sample, table, names), seeds)
