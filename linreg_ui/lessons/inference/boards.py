"""What the boards that shuffle and resample are sent. static/board/parts/repeats.js gives the types."""

import math
from collections.abc import Callable
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.boards.extras import Extras, dots
from linreg_ui.datasets import Dataset, repeats, sample_of
from linreg_ui.state.settings import ALTERNATIVES
from linreg_ui.state.study import LEVELS
from linreg_ui.wording import numbers

MOST_DOTS = 400
BINS = 60
FEW_BINS, FEW_REPEATS = 24, 300  # Up to so many repeats need wider bins to make a pile.
# How many more repeats there may be before the server next replies. Two is a double click.
PRESSES = (0, 1, 2, 10, 100, repeats.MOST_AT_A_PRESS)
# An observed slope that is farther out than so many times the shuffles' range is marked at the plot's edge.
FARTHEST = 2.5


def shuffles(data: Dataset, count: int, seed: int) -> Extras:
    slopes, bowl = repeats.shuffles(data, count, seed), data.bowl

    def picture(repeat: int, drawn: NDArray[np.intp]) -> Extras:
        line = lr.Line.through(bowl.mean_x, bowl.mean_y, float(slopes[repeat]))
        return {"y": lr.shuffled_y(data.y, repeat, seed)[drawn].tolist(), "line": asdict(line)}

    def make() -> Extras:
        return _common(data, slopes) | {
            "scale": _around_zero(slopes, data.best.slope),
            "t": lr.if_defined(lambda: _on_t_scale(data, slopes)),
        }

    prepared = data.remember(("shuffles board", len(slopes)), make, seed)
    return prepared | data.remember("shuffled", lambda: _pictures(data, slopes, count, picture), count, seed)


def finished_shuffles(data: Dataset, count: int) -> Extras:
    """So many shuffles and no more, beside the dots as they really are."""

    def make() -> Extras:
        slopes = repeats.shuffles(data, count, repeats.USUAL_SEED)[:count]
        scale = _around_zero(slopes, data.best.slope, bins=FEW_BINS if count <= FEW_REPEATS else BINS)
        return _common(data, slopes) | {"scale": scale, "count": count, "pictures": {}}

    return data.remember(("finished shuffles", count), make)


def finished_t_values(data: Dataset, count: int) -> Extras:
    """The same shuffles as values of t, on an axis that has room beyond the data's own t."""
    sent, room = finished_shuffles(data, count), 1.25 * abs(lr.coefficient_table(data.fit)[1].t)
    return sent | {
        "t": data.remember("t values", lambda: _on_t_scale(data, np.array(sent["slopes"]), room), count)
    }


def edge(number: str, name: str, start: float, is_mirrored: bool = False, height: float = 0.55) -> Extras:
    """The Edge type of static/board/parts/edges.js. `number` is its name in the trial."""
    return {"id": number, "name": name, "start": float(start), "isMirrored": is_mirrored, "height": height}


def resamples(data: Dataset, count: int, seed: int, level: float) -> Extras:
    found = repeats.resamples(data, count, seed)

    def picture(repeat: int, drawn: NDArray[np.intp]) -> Extras:
        rows = found.rows(repeat)
        times, line = np.bincount(rows, minlength=data.n), lr.least_squares(data.x[rows], data.y[rows]).line
        return {"times": times[drawn].tolist(), "line": asdict(line)}

    def make() -> Extras:
        slope = lr.coefficient_table(data.fit)[1]
        half = 1.05 * max(float(np.abs(found.slopes - slope.estimate).max()), 3 * slope.standard_error)
        scale = {"centre": slope.estimate, "half": half, "bin": 2 * half / BINS, "observed": slope.estimate}
        curve = _t_curve(data, slope.estimate, slope.standard_error, half)
        return _common(data, found.slopes) | {"scale": scale, "curve": curve}

    prepared = data.remember(("resamples board", len(found.slopes)), make, seed)
    pictures = data.remember("resampled", lambda: _pictures(data, found.slopes, count, picture), count, seed)
    return prepared | pictures | {"level": numbers.percent(level), "levels": LEVELS}


def _drawn(data: Dataset) -> NDArray[np.intp]:
    return data.remember("repeats drawn", lambda: sample_of(data.x, data.y, most=MOST_DOTS))


def _common(data: Dataset, slopes: lr.Floats) -> Extras:
    shown = dots(data, data.x, data.y, _drawn(data))
    return shown | {"slopes": slopes.tolist(), "most": repeats.most_repeats(data)}


def _pictures(
    data: Dataset, slopes: lr.Floats, count: int, picture: Callable[[int, NDArray[np.intp]], Extras]
) -> Extras:
    """The picture of the latest repeat, and of each that the next press may lead to."""
    counts = {min(count + more, len(slopes)) for more in PRESSES} - {0}
    return {"pictures": {str(each): picture(each - 1, _drawn(data)) for each in sorted(counts)}}


def _around_zero(values: lr.Floats, observed: float, least: float = 0, bins: int = BINS) -> Extras:
    """The bins have an edge at the observed value, so that no bin is partly in the tail."""
    widest = max(float(np.abs(values).max()), least) or abs(observed) or 1.0
    half = 1.12 * (max(widest, abs(observed)) if abs(observed) <= FARTHEST * widest else 1.3 * widest)
    width = 2 * half / bins
    if width < abs(observed) < half:
        width = abs(observed) / round(abs(observed) / width)
    return {"centre": 0, "half": half, "bin": width, "observed": observed}


def _on_t_scale(data: Dataset, slopes: lr.Floats, room: float = 0) -> Extras:
    observed, degrees = lr.coefficient_table(data.fit)[1].t, lr.degrees_of_freedom(data.fit)
    # With very few dots, a shuffle can land on a line. Its t is then drawn at the edge.
    limit = max(12, 1.05 * abs(observed)) if data.n < 10 else math.inf
    values = np.nan_to_num(lr.shuffled_t(data.bowl, slopes), posinf=12, neginf=-12).clip(-limit, limit)
    scale = _around_zero(values, observed, least=max(3.5, room))
    return {
        "values": values.round(3).tolist(),
        "scale": scale,
        "curve": _t_curve(data, 0, 1, scale["half"]),
        "p": {
            str(sign): numbers.p_value(lr.t_p_value(observed, degrees, alternative))
            for sign, alternative in ALTERNATIVES.items()
        },
    }


def _t_curve(data: Dataset, centre: float, unit: float, half: float) -> Extras:
    offsets = np.linspace(-half, half, 161)
    density = lr.t_density(offsets / unit, lr.degrees_of_freedom(data.fit)) / unit
    return {"x": (centre + offsets).tolist(), "density": density.tolist()}
