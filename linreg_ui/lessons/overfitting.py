"""Overfitting: whether a model that fits better also predicts better."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, curves
from linreg_ui.datasets import Dataset, ModelColumns, held_out
from linreg_ui.datasets.held_out import Curves, Paths
from linreg_ui.lessons import practice
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.questions.overfitting import QUESTIONS
from linreg_ui.results import overfitting
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import number, numbered

LESSON = Lesson("overfitting", "Overfitting", "Does a better fit give better predictions?", 15, QUESTIONS)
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

    return data, data.remember("typical first", fit), note


@LESSON.step("A flexible curve")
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
            ["It will keep falling", "It will stay the same", "It may fall at first, but then it will rise"],
            right=2,
        ),
        task="A curve's **degree** is its highest power of x: a curve with x² has degree 2. Move the slider "
        "all the way to the right. Watch the error, which is the size of a typical residual.",
        board=Board(
            "degrees", data, ("slider", *["whole"] * scene.work.is_done), curves.degrees(data, found)
        ),
        is_met=scene.number("degree") >= top,
        solution={"degree": top},
        note=note,
        explanation=[
            f"On the training dots, the error fell from {number(training[0], 3)} to "
            f"{y.difference(training[-1], 3)}. On the test dots, it was lowest at "
            f"{overfitting.shape(best + 1)}, and then it rose from {number(test[best], 3)} to "
            f"**{y.difference(test[-1], 3)}**.",
            "The flexible curve follows the random scatter of the training dots. New dots do not share that "
            "scatter, so it predicts them badly. This is **overfitting**.",
            "So judge a model on dots that it has not seen.",
        ],
    )


@LESSON.step("Another split")
def splits(scene: Scene) -> Step:
    data, found, note = _few_dots(scene)
    top, errors = found.highest_degree, found.test_errors[: MORE_SPLITS + 1]
    line_spread, curve_spread = (
        float(np.std([each[position](found.x) for each in found.fitted[: MORE_SPLITS + 1]], axis=0).mean())
        for position in (0, -1)
    )
    if curve_spread < 1.5 * line_spread:
        raise lr.DataError("Its flexible curves are unusually steady.")
    lines, wild = (f"{number(each.min(), 3)} to {number(each.max(), 3)}" for each in errors.T[[0, -1]])
    return Step(
        prediction=Prediction(
            "We split the dots into training dots and test dots at random. Suppose that we make a new "
            f"split. Which will change more: the blue straight line, or the orange curve of degree {top}?",
            ["The straight line", "The curve", "Both will change equally"],
            right=1,
        ),
        task=f"Press New split {MORE_SPLITS} times. Each split leaves its line and its curve on the plot.",
        board=Board("degrees", data, ("splits", "lines"), curves.degrees(data, found, start=top)),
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


@LESSON.step("Cross-validation")
def folds(scene: Scene) -> Step:
    data = scene.data
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    found = USUAL.on_folds(data)
    errors, top = np.array(found.cross_validation_errors), found.highest_degree
    best, start = lr.lowest_error(errors) + 1, int(errors.argmax()) + 1
    is_good = errors <= (1 + overfitting.ABOUT_EQUAL) * errors.min()
    if is_good.all():
        raise lr.DataError("Every degree predicts it about equally well.")
    chosen = scene.whole("degree", 1, top, start)
    return Step(
        task=f"In **cross-validation**, we divide the dots into {USUAL.folds} groups, called folds. We test "
        "on each fold in turn. Move the slider to the lowest point of the green line.",
        board=Board("folds", data, ("slider", "whole"), curves.folds(data, found, start)),
        is_met=bool(is_good[chosen - 1]),
        solution={"degree": best},
        hint=f"The lowest error is to the {'right' if chosen < best else 'left'}." * (chosen != start),
        note=overfitting.sample_note(data.n),
        explanation=[
            "Press Next fold to see each fold's test. Every dot is tested once, by a curve that has not "
            "seen it. The green line combines all those tests, so it depends less on luck than one split "
            "does.",
            overfitting.best_by_folds(found, data.y_variable),
            "To make predictions, choose the degree in this way, and then fit it to all the dots.",
        ],
    )


@LESSON.step("A penalty")
def penalty(scene: Scene) -> Step:
    data, plain, note = _few_dots(scene)
    top = plain.highest_degree
    found = data.remember("penalised", lambda: held_out.by_penalty(plain.x, plain.y, plain.test_sets[0], top))
    (errors,), (training,) = found.test_errors, found.training_errors
    best, chosen = lr.lowest_error(errors), scene.whole("penalty", 0, len(errors) - 1)
    if errors[0] < 1.3 * errors[best]:
        raise lr.DataError("A penalty hardly helps with it.")
    return Step(
        prediction=Prediction(
            f"This curve of degree {top} has a slope for x, another for x², and so on. To swing so far, it "
            "needs huge slopes. Suppose that we add a **penalty** to the loss for large slopes. What will "
            "happen to the error on the training dots?",
            ["It will fall", "It will stay the same", "It will rise"],
            right=2,
        ),
        task="Move the slider to raise the **penalty**, and watch the curve. Stop where the test error is "
        "lowest.",
        board=Board(
            "penalties",
            data,
            ("slider", *["whole"] * (not scene.is_predicting)),
            curves.penalties(data, found),
        ),
        is_met=bool(errors[chosen] <= 1.25 * errors[best]),
        solution={"penalty": best},
        hint=f"The test error is lower to the {'right' if chosen < best else 'left'}." * (chosen > 0),
        note=note,
        explanation=[
            f"{overfitting.best_penalty(found, data.y_variable)} The training error rises from "
            f"{number(training[0], 3)} to {number(training[best], 3)}, because the curve no longer follows "
            "every dot.",
            "This method is **ridge regression**. Its penalty is on the squares of the slopes.",
            "A very large penalty makes the curve almost flat. In real work, choose the penalty by "
            "cross-validation, as you chose the degree.",
        ],
    )


def _with_enough_predictors(study: Study) -> tuple[Paths, str]:
    model = ModelColumns(study.data, study.many_predictors)
    columns, rows = dict(model.columns), len(model.rows.y)
    noise = lr.noise_columns(rows, max(FEWEST_PREDICTORS - len(columns), 0), seed=1).T
    for count, column in enumerate(noise, 1):
        columns[numbered(f"random column {count}", columns)] = column
    added = (
        "The random columns are simulated. They have no link to y, but one may look useful by luck. "
        * bool(len(noise))
    )
    found = held_out.paths(columns, model.rows.y, USUAL.held, USUAL.seed)
    return found, added + overfitting.sample_note(rows)


@LESSON.step("The lasso")
def lasso(scene: Scene) -> Step:
    data, study = scene.data, scene.study
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    found, note = data.remember("step's paths", lambda: _with_enough_predictors(study), study.many_predictors)
    last = held_out.PATH_LENGTH - 1
    has_ridge, has_lasso = (scene.number(method) >= 0.75 * last for method in held_out.METHODS)
    return Step(
        task=f"This model predicts {data.y_variable} from several **predictors**, and each line shows one "
        "predictor's slope. Move the slider far to the right to raise the ridge penalty. Then press Lasso, "
        "and do the same.",
        board=Board("paths", data, ("slider",), curves.paths(found), built_for=repr(found.terms)),
        is_met=has_ridge and has_lasso,
        solution={"ridge": last, "lasso": round(0.8 * last), "method": 1},
        hint=f"Now press {'Lasso' if has_ridge else 'Ridge'}, and move the slider far to the right."
        * (has_ridge != has_lasso),
        note=note.strip(),
        explanation=[
            "In the end, ridge pulls every slope close to 0, but it leaves none of them at exactly 0.",
            "The **lasso** puts its penalty on the sizes of the slopes, and not on their squares. That makes "
            f"them exactly 0, one after another. {overfitting.dropped_by_lasso(found)}",
            "A slope depends on its predictor's unit. So, to be fair, we **standardise** each predictor "
            "first, using the training rows alone.",
        ],
    )
