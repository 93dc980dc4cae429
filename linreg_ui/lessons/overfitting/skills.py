"""What a student can do after Overfitting."""

from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.datasets import held_out
from linreg_ui.lessons.overfitting import boards
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.situations import Situation
from linreg_ui.problems.values import Value
from linreg_ui.wording import number

# By what is true of a curve: the words for it, and how that can be seen.
FITS = {
    "stiff": ("too stiff", "The curve misses the bend, even in its own [dots](data)."),
    "good": ("a good fit", "The curve follows the pattern, and its two errors are close."),
    "flexible": ("too flexible", "The curve follows single [dots](data), so its test error is much larger."),
}


def _bent(draw: Draw, rows: int, degree: int, noise: float) -> Situation:
    """Dots round a curve of this degree, up to 3, which rises or falls as its context does."""
    of = situations.context(draw)
    x = np.linspace(-1, 1, rows) + draw.random.uniform(-0.8, 0.8, rows) / rows
    way = draw.pick([-1, 1])
    pattern = (x, x + way * 0.65 * x**2, 1.3 * x**3 - 0.2 * x)[degree - 1]
    y = situations.SIGNS[of.trend] * pattern + draw.random.normal(0, noise, rows)
    return situations.in_context(draw, of, x, y)


def judge_a_curve(draw: Draw) -> Problem:
    kind, made = draw.pick(list(FITS)), _bent(draw, 21, 2, 0.1)
    data, test = made.data, np.arange(21) % 5 % 2 == 1
    found = held_out.by_degree(data.x, data.y, [test])
    degree = {"stiff": 1, "good": draw.pick([2, 3]), "flexible": found.highest_degree}[kind]
    training, error = found.training_errors[0][degree - 1], found.test_errors[0][degree - 1]
    lowest = found.test_errors.min()
    if kind == "good":
        require(error <= 1.1 * lowest and 0.7 * training <= error <= 1.4 * training)
    else:
        require(error >= 1.7 * lowest and (error >= 3 * training) == (kind == "flexible"))
        require(error >= 1.5 * found.test_errors[0][1])  # The parabola is plainly better.
    # With the sum alone, the test error would nearly always be the middle one of the three sizes.
    mixed, slip = draw.pick(
        [
            (error + training, "You added the two errors"),
            (abs(error - training), "You subtracted one error from the other"),
        ]
    )
    sizes = [number(each, 3) for each in (error, training, mixed)]
    require(np.diff(np.sort([error, training, mixed])).min() >= 0.03 * error)  # They are plainly different.
    fit = [
        Choice(name, words, "" if name == kind else "Look at how the curve follows the grey dots")
        for name, (words, _) in FITS.items()
    ]
    miss = [
        Choice("test", sizes[0]),
        Choice("training", sizes[1], "The training error is for dots that the curve has seen"),
        Choice("both", sizes[2], slip),
    ]
    prompt = (
        f"{made.opening} The [curve](mine) is fitted to the [grey dots](data), and tested on the "
        "[hollow dots](residual). Judge it."
    )
    across = np.linspace(*data.x_range, 40)
    parabola = found.fitted[0][1]
    return Problem(
        built(
            prompt,
            "The curve is ",
            Blank("fit", "what", fit),
            ". Expect it to miss a new dot by about ",
            Blank("miss", "how much", miss),
            ".",
        ),
        Board("degrees", data, ("curve",), boards.degrees(data, found, degree)),
        [f"{FITS[kind][1]} For new dots, go by the [test error](residual), {sizes[0]}."],
        made.note,
        [] if kind == "good" else [shapes.path(across, parabola(across), "best", "A better curve")],
    )


def choose_a_degree(draw: Draw) -> Problem:
    true = draw.pick([1, 2, 3])
    made = _bent(draw, 30, true, draw.between(0.1, 0.2))
    data = made.data
    found = held_out.by_degree(data.x, data.y, lr.folds(data.n, 5, draw.seed()))
    errors = np.array(found.cross_validation_errors)
    # Anyone would choose the same degree, however they read “about as low”.
    require(lr.lowest_error(errors) == lr.lowest_error(errors, 0.25) == true - 1)
    require(errors[true - 1] > found.training_errors[0][true - 1])

    def slip_in(degree: float) -> str:
        if degree < true:
            return "That curve is too stiff"
        return "A simpler curve predicts at least as well" if degree > true else ""

    sent = boards.degrees_by_folds(data, found, found.highest_degree)
    return Problem(
        placed(
            f"{made.opening} Choose the degree of the [curve](mine) that you would use to predict new dots.",
            {"degree": true},
            slip_in,
        ),
        Board("folds", data, ("slider", "whole", "one-fold"), sent),
        [
            f"Go by the [cross-validation error](explained), and not the training error. It is lowest at "
            f"degree **{true}**, where it is {number(errors[true - 1], 3)}."
        ],
        made.note,
        [replace(shapes.rings([true - 1], [errors[true - 1]], "explained"), plot="errors")],
    )


def count_a_fold(draw: Draw) -> Problem:
    count, size = draw.pick([3, 4, 5, 6, 8, 10]), int(draw.random.randint(4, 10))
    made = situations.either(draw, rows=count * size, strength=(0.6, 0.95))
    data, fitted_to = made.data, (count - 1) * size
    fold = lr.folds(data.n, count, draw.seed())[0]

    def exactly(dots: int) -> list[Value]:
        return [Value([dots], coarsest=0.1)]

    quantity = Quantity(
        f"{made.opening} You use cross-validation with {count} folds on these {data.n} [dots](data). How "
        "many dots is each curve fitted to?",
        exactly(fitted_to),
        {"That is the fold that is held back": exactly(size), "One fold must be held back": exactly(data.n)},
    )
    return Problem(
        typed(quantity),
        Board("line", data, ("scatter",)),
        [
            f"[One fold](residual) has {data.n} ÷ {count} = {size} dots, and is held back. The curve is "
            f"fitted to the other {data.n} − {size} = **{fitted_to}**."
        ],
        made.note,
        [shapes.rings(data.x[fold], data.y[fold], "residual")],
    )


SKILLS = {
    "judge_a_curve": Skill("Spot overfitting", judge_a_curve),
    "choose_a_degree": Skill("Choose a degree", choose_a_degree),
    "count_a_fold": Skill("Plan cross-validation", count_a_fold),
}
