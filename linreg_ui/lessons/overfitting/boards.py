"""What the Overfitting lesson's boards are sent: curves at each position of a slider, and their errors.

static/board/lessons/curves.js and paths.js give the types.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import linreg_core as lr
from linreg_ui.boards.extras import Extras, dots
from linreg_ui.datasets import Dataset, held_out, sample_of
from linreg_ui.datasets.held_out import Curves, Paths
from linreg_ui.results.plots import padded
from linreg_ui.theme import group_colours
from linreg_ui.wording import number

MOST_DOTS = 400
# An error above this many times the lowest, and worse than guessing ȳ, is marked at the top of the plot.
HIGHEST_ERROR = 3


def degrees(data: Dataset, curves: Curves, start: int = 1) -> Extras:
    return _board(data, curves, _degree_slider(curves, start), _training_and_test(curves))


def folds(data: Dataset, curves: Curves, start: int = 1) -> Extras:
    series = [
        _series("Error on this fold", "test", curves.test_errors) | {"isPlotted": False},
        _series("Cross-validation error", "folds", [curves.cross_validation_errors] * len(curves.test_sets)),
    ]
    return _board(data, curves, _degree_slider(curves, start), series)


def penalties(data: Dataset, curves: Curves) -> Extras:
    return _board(data, curves, _penalty_slider(), _training_and_test(curves))


def degrees_by_folds(data: Dataset, curves: Curves, start: int) -> Extras:
    series = _training_and_folds(curves, curves.cross_validation_errors)
    return _board(data, curves, _degree_slider(curves, start), series)


def penalties_by_folds(data: Dataset, curves: Curves, errors: ArrayLike) -> Extras:
    return _board(data, curves, _penalty_slider(), _training_and_folds(curves, errors))


def _penalty_slider() -> Extras:
    values = held_out.CURVE_PENALTIES
    ticks = [0, *(values.index(each) for each in (1e-4, 0.01, 1, 100))]
    labels = list(map(number, values))
    return {"name": "penalty", "title": "Penalty", "low": 0, "start": 0, "ticks": ticks, "labels": labels}


def _degree_slider(curves: Curves, start: int) -> Extras:
    positions = list(range(curves.highest_degree))
    labels = [str(position + 1) for position in positions]
    return {
        "name": "degree",
        "title": "Degree",
        "low": 1,
        "start": start,
        "labels": labels,
        "ticks": positions,
    }


def _series(name: str, stroke: str, values: ArrayLike) -> Extras:
    return {"name": name, "stroke": stroke, "values": np.asarray(values).tolist(), "isPlotted": True}


def _training_and_test(curves: Curves) -> list[Extras]:
    return [
        _series("Training error", "training", curves.training_errors),
        _series("Test error", "test", curves.test_errors),
    ]


def _training_and_folds(curves: Curves, errors: ArrayLike) -> list[Extras]:
    return [
        _series("Training error", "training", curves.training_errors),
        _series("Cross-validation error", "folds", np.tile(errors, (len(curves.test_sets), 1))),
    ]


def _board(data: Dataset, curves: Curves, slider: Extras, series: Sequence[Extras]) -> Extras:
    drawn = sample_of(curves.x, curves.y, most=MOST_DOTS)
    errors = np.array([each["values"] for each in series if each["isPlotted"]])
    worth_showing = max(HIGHEST_ERROR * errors.min(axis=2).max(), 1.2 * np.std(curves.y))
    low, high = padded([errors.min(), min(errors.max(), worth_showing)], 0.12)
    # With many rows the errors differ little, and an axis from 0 would hide that.
    from_zero = low < high / 2
    return dots(data, curves.x, curves.y, drawn) | {
        "slider": slider,
        "series": series,
        "errorRange": (0 if from_zero else max(low, 0), high),
        "held": [np.flatnonzero(test[drawn]).tolist() for test in curves.test_sets],
        "curves": [list(map(curve_json, each)) for each in curves.fitted],
    }


def curve_json(curve: lr.Polynomial) -> Extras:
    return {"middle": curve.middle, "scale": curve.scale, "weights": curve.weights.tolist()}


def _powers_of_ten(penalties: Sequence[float]) -> list[tuple[float, str]]:
    """Where each one lies along the slider, with its label."""
    logs = np.log10(penalties)
    powers = np.arange(np.ceil(logs[0]), np.floor(logs[-1]) + 1)
    return [(float(np.interp(power, logs, np.arange(len(logs)))), number(10**power)) for power in powers]


def paths(found: Paths) -> Extras:
    slopes = {
        method: np.array([fit.standardised_slopes for fit in path.fits])
        for method, path in found.by_method.items()
    }
    return {
        "terms": found.terms,
        "colours": group_colours(len(found.terms)),
        "range": padded(np.append(list(slopes.values()), 0), 0.08),
        "methods": {
            method: {
                "labels": list(map(number, path.penalties)),
                "ticks": _powers_of_ten(path.penalties),
                "slopes": slopes[method].tolist(),
                "errors": path.test_errors,
            }
            for method, path in found.by_method.items()
        },
    }
