"""The fits that Overfitting's steps show. Each raises DataError if the data would not bear its step out."""

from functools import partial

import numpy as np

import linreg_core as lr
from linreg_ui.boards import extras
from linreg_ui.datasets import Dataset, ModelColumns, held_out
from linreg_ui.datasets.held_out import Curves, Paths
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.overfitting import sentences
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import numbered

USUAL = OverfittingSettings()
FEWEST_DOTS = 15
# A curve overfits a few dots, and not many. With many test dots, their error depends little on luck.
TRAINING_DOTS, SPLIT_DOTS, PENALISED_DOTS = 14, 40, 24
LOWEST_TOP_DEGREE = 5
NEAR_LOWEST = 1.12  # A choice is good if its error is at most this many times the lowest.
SEEDS = range(12)
REAL_PREDICTORS, PREDICTORS = 3, 5  # The rest are random columns.


def require_enough(data: Dataset) -> None:
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)


def is_good(errors: lr.Floats) -> lr.Chosen:
    good: lr.Chosen = errors <= NEAR_LOWEST * errors.min()
    return good


def _require_flexible(found: Curves) -> None:
    claims.require(
        found.highest_degree >= LOWEST_TOP_DEGREE,
        "Its x has too few different values for a very flexible curve.",
    )


def _require_one_dip(errors: lr.Floats) -> None:
    claims.require(
        (np.diff(np.flatnonzero(is_good(errors))) == 1).all(), "Its errors go up and down by luck."
    )


def _split(data: Dataset, is_strict: bool, seed: int) -> Curves:
    """The training dots are spread evenly along x, from end to end, so that no test is an extrapolation."""
    groups = np.array_split(np.argsort(data.x, kind="stable"), min(TRAINING_DOTS, 2 * data.n // 3))
    random, test = np.random.RandomState(seed), np.ones(data.n, bool)
    test[[groups[0][0], *map(random.choice, groups[1:-1]), groups[-1][-1]]] = False
    found = held_out.by_degree(data.x, data.y, [test])
    (training,), (errors,) = found.training_errors, found.test_errors
    _require_flexible(found)
    claims.require(errors[-1] >= 1.5 * errors.min(), "Even a very flexible curve predicts it well.")
    claims.require(training[-1] <= 0.9 * training[0], "A flexible curve hardly fits it better than a line.")
    _require_one_dip(errors)
    good = is_good(errors)
    claims.require(
        not is_strict or (good.sum() <= 3 and not good[0]), "Many degrees predict it equally well."
    )
    return found


def one_split(whole: Dataset) -> tuple[Dataset, Curves, str]:
    """If the data allows, it is a split on which few degrees are good, and the straight line is not."""
    require_enough(whole)
    data, note = practice.random_copy(whole, SPLIT_DOTS)
    practice.require_scatter(data)
    tries = [(is_strict, seed) for is_strict in (True, False) for seed in SEEDS]

    def search() -> Curves:
        return claims.first_suitable(lambda each: _split(data, *each), tries)

    return data, claims.remembered(data, "one split", search), claims.chosen("training dots were", note)


def _penalised(data: Dataset, seed: int) -> tuple[Curves, lr.Floats]:
    found, errors = held_out.by_penalty_on_folds(data.x, data.y, lr.folds(data.n, USUAL.folds, seed))
    training, across = found.training_errors[0], np.linspace(*data.x_range, 200)
    _require_flexible(found)
    claims.require(
        errors[0] >= 1.5 * errors.min() and training[errors.argmin()] >= 1.03 * training[0],
        "A penalty hardly helps with it.",
    )
    claims.require(
        errors[-1] >= 1.2 * errors.min(), "On a few of its dots, even the best penalty predicts badly."
    )
    loose, tight = (np.array([fold[position](across) for fold in found.fitted]) for position in (0, -1))
    height = np.ptp(extras.y_axis(data.y))
    claims.require(np.ptp(loose) > 0.6 * height, "Its flexible curves do not swing far.")
    claims.require(
        np.ptp(tight, axis=1).max() < 0.1 * height,
        "It has a dot so far from the rest that even the largest penalty would not flatten the curve.",
    )
    claims.require(is_good(errors).sum() >= 2, "Only one penalty suits it.")
    _require_one_dip(errors)
    return found, errors


def penalised(whole: Dataset) -> tuple[Dataset, Curves, lr.Floats, str]:
    """The most flexible curves at each penalty, and their cross-validation errors."""
    require_enough(whole)
    data, note = practice.random_copy(whole, PENALISED_DOTS)
    practice.require_scatter(data)
    found, errors = claims.remembered(
        data, "penalised", lambda: claims.first_suitable(partial(_penalised, data), SEEDS[:3])
    )
    return data, found, errors, claims.chosen("folds were", note)


def _with_random_columns(study: Study) -> tuple[Paths, int, str]:
    model = ModelColumns(study.data.shared, study.many_predictors)
    columns, rows = dict(list(model.columns.items())[:REAL_PREDICTORS]), len(model.rows.y)
    noise = lr.noise_columns(rows, PREDICTORS - len(columns), seed=1).T
    for count, column in enumerate(noise, 1):
        columns[numbered(f"random column {count}", columns)] = column
    added = "The random columns are simulated. They have no link to y."
    found = held_out.paths(columns, model.rows.y, USUAL.held, USUAL.seed)
    ridge = found.by_method["ridge"].fits[-1]
    claims.require(ridge.slopes.all(), "One of its slopes is exactly 0 with no penalty at all.")
    return found, len(noise), f"{added} {sentences.sample_note(rows)}".strip()


def paths(study: Study) -> tuple[Paths, int, str]:
    """The paths, how many random columns come last among their terms, and a note."""
    data = study.data.shared
    require_enough(data)
    return claims.remembered(data, "step's paths", lambda: _with_random_columns(study), study.many_predictors)
