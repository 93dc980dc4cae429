"""Overfitting: whether a model that fits better also predicts better."""

from functools import partial

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, extras
from linreg_ui.datasets import Dataset, ModelColumns, held_out
from linreg_ui.datasets.held_out import Curves, Paths
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.overfitting import boards, sentences
from linreg_ui.lessons.overfitting.finding import finding
from linreg_ui.lessons.overfitting.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import number, numbered

LESSON = Lesson(
    "overfitting", "Overfitting", "Does a better fit give better predictions?", 15, finding, QUESTIONS
)
USUAL = OverfittingSettings()
MOST_DOTS, FEWEST_DOTS = 24, 15  # A curve overfits a few dots, and not many.
LOWEST_TOP_DEGREE = 5
MORE_SPLITS = 4
FEWEST_PREDICTORS = 4


def _few_dots(scene: Scene) -> tuple[Dataset, Curves, str]:
    """The first split is a typical one: it shows neither the worst overfitting nor the mildest."""
    practice.require_scatter(scene.data)
    data, note = practice.random_copy(scene.data, MOST_DOTS)
    practice.require_dots(data, FEWEST_DOTS)
    practice.require_scatter(data)

    def fit() -> Curves:
        found = USUAL.on_splits(data)
        rise = found.test_errors[:, -1] / np.maximum(
            found.test_errors.min(axis=1), np.finfo(float).tiny ** 0.5
        )
        typical = int(np.argsort(rise)[len(rise) // 2])
        if found.highest_degree < LOWEST_TOP_DEGREE:
            raise lr.DataError("Its x has too few different values for a very flexible curve.")
        if rise[typical] < 1.5:
            raise lr.DataError("Even a very flexible curve predicts it well.")
        return held_out.by_degree(found.x, found.y, [*found.test_sets[typical:], *found.test_sets[:typical]])

    return data, claims.remembered(data, "typical first", fit), note


def _across(found: Curves) -> lr.Floats:
    return np.linspace(found.x.min(), found.x.max(), 200)


def _as_drawn(found: Curves, split: int, position: int) -> lr.Floats:
    """A curve's heights as far as the plot shows them, from 0 at its foot to 1 at its top."""
    heights = found.fitted[split][position](_across(found))
    return np.interp(heights, extras.y_axis(found.y), (0, 1))


@LESSON.step("degree", "A flexible curve")
def degree(scene: Scene) -> Step:
    data, found, note = _few_dots(scene)
    top, y = found.highest_degree, data.y_variable
    training, test = found.training_errors[0], found.test_errors[0]
    best = lr.lowest_error(test)
    return Step(
        prediction=Prediction(
            "We fit a curve to the grey training dots, and keep the hollow pink dots to test it. As the "
            "curve becomes more flexible, it will fit the training dots better. What will happen to its "
            "error on the test dots?",
            {
                "falls": "It will keep falling",
                "same": "It will stay the same",
                "falls_then_rises": "It may fall at first, but then it will rise",
            },
            right="falls_then_rises",
        ),
        task="A curve's **degree** is its highest power of x: a curve with x² has degree 2. Move the slider "
        "all the way to the right. Watch the error, which is the size of a typical residual.",
        board=Board("degrees", data, ("slider", *["whole"] * scene.is_finished), boards.degrees(data, found)),
        is_met=scene.number("degree") >= top,
        solution={"degree": top},
        note=note,
        explanation=[
            f"On the training dots, the error fell from {number(training[0], 3)} to "
            f"{y.difference(training[-1], 3)}. On the test dots, it was lowest at "
            f"{sentences.shape(best + 1)}, and then it rose from {number(test[best], 3)} to "
            f"**{y.difference(test[-1], 3)}**.",
            "The flexible curve follows the random scatter of the training dots. New dots do not share that "
            "scatter, so it predicts them badly. This is **overfitting**.",
            "So judge a model on dots that it has not seen.",
        ],
    )


@LESSON.step("splits", "Another split")
def splits(scene: Scene) -> Step:
    data, found, note = _few_dots(scene)
    top, errors = found.highest_degree, found.test_errors[: MORE_SPLITS + 1]
    line_gap, curve_gap = (
        np.ptp([_as_drawn(found, split, position) for split in range(MORE_SPLITS + 1)], axis=0).mean()
        for position in (0, -1)
    )
    claims.require(line_gap < 0.2, "Even its straight lines change a lot from one split to the next.")
    claims.require(curve_gap >= 1.5 * line_gap, "Its flexible curves are unusually steady.")
    lines, wild = (f"{number(each.min(), 3)} to {number(each.max(), 3)}" for each in errors.T[[0, -1]])
    return Step(
        prediction=Prediction(
            "We split the dots into training dots and test dots at random. Suppose that we make a new "
            f"split. Which will change more: the blue straight line, or the orange curve of degree {top}?",
            {"line": "The straight line", "curve": "The curve", "equal": "Both will change equally"},
            right="curve",
        ),
        task=f"Press New split {MORE_SPLITS} times. Each split leaves its line and its curve on the plot.",
        board=Board("degrees", data, ("splits", "lines"), boards.degrees(data, found, start=top)),
        is_met=scene.number("split") >= MORE_SPLITS,
        solution={"split": MORE_SPLITS},
        note=note,
        explanation=[
            "The straight lines nearly agree. The curves disagree, because each one follows the scatter of "
            "its own training dots.",
            f"In the first {MORE_SPLITS + 1} splits, the **test error** ran from {lines} for the lines, and "
            f"from **{wild}** for the curves.",
            "So one split can mislead you. The next step uses several.",
        ],
    )


@LESSON.step("folds", "Cross-validation")
def folds(scene: Scene) -> Step:
    data = scene.data
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    found = USUAL.on_folds(data)
    errors, top = np.array(found.cross_validation_errors), found.highest_degree
    best, start = lr.lowest_error(errors) + 1, int(errors.argmax()) + 1
    is_good = errors <= (1 + sentences.ABOUT_EQUAL) * errors.min()
    if is_good.all():
        raise lr.DataError("Every degree predicts it about equally well.")
    chosen = scene.whole("degree", 1, top, start)
    return Step(
        task=f"In **cross-validation**, we divide the dots into {USUAL.folds} groups, called folds. We test "
        "on each fold in turn. Move the slider to the lowest point of the green line.",
        board=Board("folds", data, ("slider", "whole"), boards.folds(data, found, start)),
        is_met=bool(is_good[chosen - 1]),
        solution={"degree": best},
        hint=f"The lowest error is to the {'right' if chosen < best else 'left'}." * (chosen != start),
        note=sentences.sample_note(data.n),
        explanation=[
            "Press Next fold to see each fold's test. Every dot is tested once, by a curve that has not "
            "seen it. The green line combines all those tests, so it depends less on luck than one split "
            "does.",
            sentences.best_by_folds(found, data.y_variable),
            "To make predictions, choose the degree in this way, and then fit it to all the dots.",
        ],
    )


def _penalised(plain: Curves, test: lr.Chosen) -> Curves:
    """The most flexible curve at each penalty, if this split shows what a penalty does."""
    found = held_out.by_penalty(plain.x, plain.y, test, plain.highest_degree)
    (errors,), (training,) = found.test_errors, found.training_errors
    best = lr.lowest_error(errors)
    claims.require(
        errors[0] >= 1.3 * errors[best] and training[best] >= 1.02 * training[0],
        "A penalty hardly helps with it.",
    )
    claims.require(np.ptp(_as_drawn(found, 0, 0)) > 0.5, "Its flexible curve does not swing far.")
    claims.require(
        np.ptp(found.fitted[0][-1](_across(found))) < 0.1 * np.ptp(found.y),
        "It has a dot so far from the rest that even the largest penalty would not flatten the curve.",
    )
    return found


@LESSON.step("penalty", "A penalty")
def penalty(scene: Scene) -> Step:
    data, plain, note = _few_dots(scene)
    top = plain.highest_degree
    # A test dot far beyond the training dots can spoil one split, so the others are tried too.
    found = claims.remembered(
        data, "penalised", lambda: claims.first_suitable(partial(_penalised, plain), plain.test_sets)
    )
    (errors,), (training,) = found.test_errors, found.training_errors
    best, chosen = lr.lowest_error(errors), scene.whole("penalty", 0, len(errors) - 1)
    return Step(
        prediction=Prediction(
            f"This curve of degree {top} has a slope for x, another for x², and so on. To swing so far, it "
            "needs huge slopes. Suppose that we add a **penalty** to the loss for large slopes. What will "
            "happen to the error on the training dots?",
            {"falls": "It will fall", "same": "It will stay the same", "rises": "It will rise"},
            right="rises",
        ),
        task="Move the slider to raise the **penalty**, and watch the curve. Stop where the test error is "
        "lowest.",
        board=Board(
            "penalties",
            data,
            ("slider", *["whole"] * (not scene.is_predicting)),
            boards.penalties(data, found),
        ),
        is_met=bool(errors[chosen] <= 1.25 * errors[best]),
        solution={"penalty": best},
        hint=f"The test error is lower to the {'right' if chosen < best else 'left'}." * (chosen > 0),
        note=note,
        explanation=[
            f"{sentences.best_penalty(found, data.y_variable)} The training error rises from "
            f"{number(training[0], 3)} to {number(training[best], 3)}, because the curve no longer follows "
            "every dot.",
            "This method is **ridge regression**. Its penalty is on the squares of the slopes.",
            "A very large penalty makes the curve almost flat. In real work, choose the penalty by "
            "cross-validation, as you chose the degree.",
        ],
    )


def _with_enough_predictors(study: Study) -> tuple[Paths, str]:
    model = ModelColumns(study.data.shared, study.many_predictors)
    columns, rows = dict(model.columns), len(model.rows.y)
    noise = lr.noise_columns(rows, max(FEWEST_PREDICTORS - len(columns), 0), seed=1).T
    for count, column in enumerate(noise, 1):
        columns[numbered(f"random column {count}", columns)] = column
    added = (
        "The random columns are simulated. They have no link to y, but one may look useful by luck. "
        * bool(len(noise))
    )
    found = held_out.paths(columns, model.rows.y, USUAL.held, USUAL.seed)
    ridge, lasso = (np.array([fit.slopes for fit in path.fits]) for path in found.by_method.values())
    claims.require(ridge[-1].all(), "One of its slopes is exactly 0 with no penalty at all.")
    claims.require(
        len(set((lasso == 0).sum(axis=1))) > 2,
        "The lasso would take all its slopes to 0 at the same penalty.",
    )
    return found, added + sentences.sample_note(rows)


@LESSON.step("lasso", "The lasso")
def lasso(scene: Scene) -> Step:
    data, study = scene.data, scene.study
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    found, note = claims.remembered(
        data, "step's paths", lambda: _with_enough_predictors(study), study.many_predictors
    )
    last = held_out.PATH_LENGTH - 1
    has_ridge, has_lasso = (scene.number(method) >= 0.75 * last for method in held_out.METHODS)
    return Step(
        task=f"This model predicts {data.y_variable} from several **predictors**, and each line shows one "
        "predictor's slope. Move the slider far to the right to raise the ridge penalty. Then press Lasso, "
        "and do the same.",
        board=Board("paths", data, ("slider",), boards.paths(found), built_for=repr(found.terms)),
        is_met=has_ridge and has_lasso,
        solution={"ridge": last, "lasso": round(0.8 * last), "method": 1},
        hint=f"Now press {'Lasso' if has_ridge else 'Ridge'}, and move the slider far to the right."
        * (has_ridge != has_lasso),
        note=note.strip(),
        explanation=[
            "In the end, ridge pulls every slope close to 0, but it leaves none of them at exactly 0.",
            "The **lasso** puts its penalty on the sizes of the slopes, and not on their squares. That makes "
            f"them exactly 0, one after another. {sentences.dropped_by_lasso(found)}",
            "A slope depends on its predictor's unit. So, to be fair, we **standardise** each predictor "
            "first, using the training rows alone.",
        ],
    )
