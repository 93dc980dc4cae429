"""Overfitting: whether a model that fits better also predicts better."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.extras import Extras
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset, held_out
from linreg_ui.lessons import claims
from linreg_ui.lessons.overfitting import boards, examples, sentences
from linreg_ui.lessons.overfitting.finding import finding, picture
from linreg_ui.lessons.overfitting.questions import QUESTIONS
from linreg_ui.lessons.overfitting.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.state.step_work import CHECKED
from linreg_ui.wording import in_full, number, numbers, rounded

LESSON = Lesson(
    "overfitting",
    "Overfitting",
    "Does a closer fit predict a new car's fuel economy better?",
    15,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="auto_mpg",
    picture=picture,
    removed_steps={"splits": "folds"},
)
LASSO_ALLOWANCE = 1.05  # The lasso's task accepts about this many times the lowest error.


def _trend(description: str, *heights: float) -> Sketch:
    labels = [shapes.label(0.6, 0, "Stiff"), shapes.label(4, 0, "Flexible")]
    return Sketch(description, [shapes.path(range(6), heights, "residual"), *labels], y=(0, 11))


def _curves_board(scene: Scene, kind: str, data: Dataset, sent: Extras, *while_open: str) -> Board:
    """The plot of the errors comes with the slider, after the prediction."""
    parts = ("slider", "whole") if scene.is_finished else ("slider", *while_open)
    shown = ("curve", *while_open) if scene.is_predicting else parts
    return Board(kind, data, shown, sent, built_for=scene.is_predicting)


@LESSON.step("degree", "A flexible curve")
def degree(scene: Scene) -> Step:
    data, found, note = examples.one_split(scene.data)
    (training,), (test,), top = found.training_errors, found.test_errors, found.highest_degree
    is_good, best = examples.is_good(test), lr.lowest_error(test)
    start = top if is_good[0] and not scene.is_predicting else 1
    chosen = scene.whole("degree", 1, top, start) - 1
    sent = boards.degrees(data, found, start) | {"tested": chosen if scene.work.tried == CHECKED else None}
    fault = (
        "is too stiff to follow the pattern" if chosen < best else "is too flexible, and follows single dots"
    )
    return Step(
        prediction=Prediction(
            "We will make this [curve](mine) more and more flexible, so that it passes closer to the "
            "[grey dots](data). What will happen to its error on new dots?",
            {
                "falls": "It will keep falling, to the very end",
                "same": "It will stay about the same",
                "falls_then_rises": "It may fall, but then it will rise",
            },
            right="falls_then_rises",
            pictures={
                "falls": _trend("The error keeps falling.", 8, 6, 4.8, 4, 3.5, 3.2),
                "same": _trend("The error stays level.", 6, 6, 6, 6, 6, 6),
                "falls_then_rises": _trend("The error dips and rises.", 6, 4.5, 4.5, 5.5, 7, 10),
            },
        ),
        task="A higher **degree** lets the [curve](mine) bend more. The **training error** is its typical "
        "miss on the [grey dots](data). Choose the degree that you think will predict new dots best.",
        board=_curves_board(scene, "degrees", data, sent, "sealed"),
        is_met=bool(is_good[chosen]),
        solution={"degree": best + 1},
        check="Test on new dots",
        hint=f"On the [new dots](residual), the error is {number(test[chosen], 3)}. Another degree does "
        f"better. This curve {fault}.",
        note=note,
        explanation=[
            f"From degree 1 to degree {top}, the [training error](data) falls from {number(training[0], 3)} "
            f"to {data.y_variable.difference(training[-1], 3)}. So it cannot tell you when to stop.",
            f"The [test error](residual) is for the new dots. It is lowest at degree {best + 1}, where it is "
            f"**{number(test[best], 3)}**. By degree {top}, it has risen to **{number(test[-1], 3)}**.",
            "A [curve](mine) that is too flexible follows the random scatter of its own dots. New dots do "
            "not share that scatter. This is called overfitting.",
        ],
    )


@LESSON.step("folds", "Cross-validation")
def folds(scene: Scene) -> Step:
    data = scene.data
    examples.require_enough(data)
    found = examples.USUAL.on_folds(data)
    errors, top = np.array(found.cross_validation_errors), found.highest_degree
    good = sentences.simplest_good_degrees(errors)
    claims.require(top > good[-1], "Its most flexible curve predicts best.")
    claims.require(
        errors.max() > (1 + sentences.ABOUT_EQUAL) * errors.min(),
        "Every degree predicts it about equally well.",
    )
    chosen = scene.whole("degree", 1, top, top)
    if chosen < good[-1]:
        hint = "A more flexible curve has a lower error."
    else:
        hint = "A simpler curve predicts about as well, or better."
    return Step(
        task=f"**Cross-validation** splits the dots into {examples.USUAL.folds} groups, called folds. "
        "[Each fold](residual) is predicted by a curve that is fitted to the others. Choose the simplest "
        "degree whose [error](explained) is about as low as any.",
        board=Board("folds", data, ("slider", "whole"), boards.folds(data, found, top)),
        is_met=chosen in good,
        solution={"degree": good[0]},
        check="Use this degree",
        hint=hint,
        note=sentences.sample_note(data.n),
        explanation=[
            f"At degree {good[0]}, the [cross-validation error](explained) is "
            f"**{data.y_variable.difference(errors[good[0] - 1], 3)}**. No other degree is more than "
            f"{numbers.share(sentences.ABOUT_EQUAL)} lower, so a more flexible curve gains little.",
            "Every dot is [held back](residual) once, so this error depends less on luck than one split "
            "does. Press Next fold to see each fold's turn.",
            "If you use test dots to choose a model, they are no longer a fair test. So choose by "
            "cross-validation. Keep other dots aside, and measure the **test error** once, at the end.",
        ],
    )


def _before_and_after(description: str, after: float) -> Sketch:
    return shapes.two_bars(description, after, ("Before", "After"), ("data", "data"))


@LESSON.step("penalty", "A penalty")
def penalty(scene: Scene) -> Step:
    data, found, errors, note = examples.penalised(scene.data)
    training, best = found.training_errors[0], lr.lowest_error(errors)
    chosen = scene.whole("penalty", 0, len(errors) - 1)
    fault = "still swing to follow single dots" if chosen < best else "are too flat to follow the pattern"
    return Step(
        prediction=Prediction(
            f"These [curves](mine) of degree {found.highest_degree} need huge slopes to swing so far. "
            "Suppose that we add a **penalty** to the loss for large slopes. What will happen to the "
            "[training error](data)?",
            {"falls": "It will go down", "same": "It will not change", "rises": "It will go higher"},
            right="rises",
            pictures={
                "falls": _before_and_after("The training error falls.", 0.4),
                "same": _before_and_after("The training error stays the same.", 1),
                "rises": _before_and_after("The training error rises.", 1.5),
            },
        ),
        task="There is one [curve](mine) for each fold. Choose the **penalty** with which they predict the "
        "held-back dots best. Judge by the [cross-validation error](explained).",
        board=_curves_board(scene, "penalties", data, boards.penalties_by_folds(data, found, errors)),
        is_met=bool(examples.is_good(errors)[chosen]),
        solution={"penalty": best},
        check="Use this penalty",
        hint=f"The cross-validation error can be lower. The curves {fault}.",
        note=note,
        explanation=[
            f"With a penalty of {number(held_out.CURVE_PENALTIES[best])}, the [cross-validation "
            f"error](explained) falls from {number(errors[0], 3)} to "
            f"**{data.y_variable.difference(errors[best], 3)}**.",
            f"The [training error](data) rises from {number(training[0], 3)} to {number(training[best], 3)}, "
            "because the curve no longer follows single dots. A very large penalty makes the "
            "[curves](mine) almost flat.",
            "This method is **ridge regression**. A curve has a slope for x, another for x², and so on. "
            "Ridge puts its penalty on the squares of those slopes.",
        ],
    )


@LESSON.step("lasso", "The lasso")
def lasso(scene: Scene) -> Step:
    found, random, note = examples.paths(scene.study)
    path = found.by_method["lasso"]
    errors, slopes = np.array(path.test_errors), np.array([fit.slopes for fit in path.fits])
    limit, kept = rounded(LASSO_ALLOWANCE * errors.min(), 3), np.count_nonzero(slopes, axis=1)
    is_allowed = np.array([rounded(error) < limit for error in errors])
    claims.require(is_allowed[0] and not is_allowed[-1], "Its predictors hardly help to predict y.")
    fewest = kept[is_allowed].min()
    good = np.flatnonzero(is_allowed & (kept == fewest))
    claims.require(fewest < kept[0], "The lasso cannot leave out any of its predictors.")
    claims.require(not slopes[good, -random:].any(), "A random column looks as useful as its own predictors.")
    claims.require(is_allowed[: good[-1]].all(), "Its errors go up and down by luck.")
    claims.require((np.diff(good) == 1).all(), "A predictor that the lasso leaves out comes back later.")
    chosen, middle = scene.whole("lasso", 0, len(errors) - 1), int(good[len(good) // 2])
    if is_allowed[chosen]:
        hint = "The error is low enough, but more slopes can be 0. Try a larger penalty."
    else:
        hint = f"The error is not below {in_full(limit)}. Try a smaller penalty."
    parts = ("slider", "methods") if scene.is_finished else ("slider",)
    return Step(
        task="Each line is the slope of one **predictor**. The **lasso** is a penalty that can make slopes "
        "exactly 0. [Choose a penalty](mean) that makes as many 0 as possible, with a validation error "
        f"below {in_full(limit)}.",
        board=Board("paths", scene.data, parts, boards.paths(found), built_for=repr(found.terms)),
        is_met=chosen in good,
        solution={"lasso": middle},
        check="Use this penalty",
        hint=hint,
        note=f"The validation error is for rows that are held back to choose the penalty. {note}".strip(),
        explanation=[
            f"A slope of 0 leaves its predictor out. The lasso can keep {fewest} of the {len(found.terms)} "
            f"predictors, and no random column, with an error below **{in_full(limit)}**.",
            "That error is for validation rows, which we held back to choose the penalty. A fair final test "
            "needs other rows.",
            "The lasso puts its penalty on the sizes of the slopes, and not on their squares. Press Ridge to "
            "compare: ridge shrinks the slopes, but does not make them exactly 0.",
        ],
    )
