"""Fit by hand: draw a line, read its slope, measure how far it is from the dots, and make that small."""

import math
from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_core.rounding import without_rounding
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.fit_by_hand import own_line, rise_and_run
from linreg_ui.lessons.fit_by_hand.finding import finding, picture
from linreg_ui.lessons.fit_by_hand.questions import QUESTIONS
from linreg_ui.lessons.fit_by_hand.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning, worked
from linreg_ui.state import StepWork
from linreg_ui.wording import in_full, number, numbers, rounded, sum_of_squares

LESSON = Lesson(
    "fit_by_hand",
    "Fit by hand",
    "Do people with more experience earn more?",
    8,
    finding,
    QUESTIONS,
    SKILLS,
    picture=picture,
    removed_steps={"best": "squares"},
)


def _opening(scene: Scene) -> str:
    data = scene.data
    if scene.study.source.key == LESSON.data and data.selection == data.source.selection:
        return f"{LESSON.question} Each [dot](data) is one person."
    return f"Does {data.y_variable} change with {data.x_variable}? Each [dot](data) is one row of the data."


@LESSON.step("line", "Draw a line")
def line(scene: Scene) -> Step:
    data, attempt = scene.data, scene.study.attempt
    if data.n == 0:
        where = "Explore, with Move points" if scene.has_explore else "Your data"
        raise lr.DataError(f"Your data has no dots yet. You can add some under {where}.")
    x, y, start, drawn = data.x_variable, data.y_variable, attempt.start, scene.line(scene.own_line)
    note = own_line.SHOWN_LINE if scene.work.trial.line else ""
    is_restarted = scene.work == StepWork() and attempt.steps.get(f"{LESSON.page}/line") is scene.work
    if is_restarted and own_line.follows_the_dots(data, drawn, start):
        drawn, note = start, "Your earlier line is kept until you move this one."
    is_met = own_line.follows_the_dots(data, drawn, start)
    has_looked = "revealed" in scene.work.trial.numbers and not scene.work.is_done
    if is_met and has_looked and not note:
        note = "You saw the best line before you had drawn yours, so this try does not earn a tick."
    aim = data.bowl.best or lr.Line(0, data.bowl.mean_y)
    rough = lr.Line(0.7 * aim.slope + 0.3 * start.slope, 0.7 * aim.intercept + 0.3 * start.intercept)
    shown, digits = data.format.shown(drawn), data.format.line_digits(drawn)
    at_zero = f"{x} is {x.own_amount(0)}, which counts as x = 0" if x.origin else f"{x} is 0"
    return Step(
        task=f"{_opening(scene)} Drag the two round handles until the [line](mine) follows the dots. A "
        "better line has a shorter [bar](residual).",
        board=own_line.comparing(
            scene, drawn, "sse", "sliders", "reveal", *["intercept"] * scene.is_finished
        ),
        is_met=is_met,
        outcome="seen" if is_met and has_looked else None,
        solution=practice.as_sent(rough),
        # Beside the best line, the board itself says what is wrong.
        hint="" if drawn == start or scene.number("revealed") else own_line.advice(data, drawn),
        note=note,
        explanation=[
            f"The **slope** says how steep the [line](mine) is. {meaning.of_each_step(drawn.slope, x, y)}.",
            f"The [**intercept**](mine) is what the line predicts where {at_zero}. Here it is "
            f"{y.amount(shown.intercept, digits - 1)}. We write a prediction as ŷ, and say “y hat”.",
        ],
    )


@LESSON.step("slope", "Rise and run")
def slope(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    x, y, (first, run) = data.x_variable, data.y_variable, rise_and_run.run_in(data)
    sign = -1 if data.best.slope < 0 else 1
    wanted = rounded(sign * 0.45 * data.y_spread / (data.x_range[1] - data.x_range[0]), 1)
    start = scene.study.attempt.start
    tried = scene.line(start)
    rise, shown = rounded(tried.slope * run, 3), data.format.shown(tried)
    way = "up" if tried.slope < wanted else "down"
    end = rounded(first + run, 12)
    prediction = without_rounding(shown(end), data.y_spread)
    return Step(
        task=f"A slope of {number(wanted)} means {y.difference(abs(wanted))} {'up' if sign > 0 else 'down'} "
        f"for each {meaning.unit_of(x)} across. The [**run**](explained) across is {number(run)}. Turn the "
        f"[line](mine) until its [**rise**](explained) gives a slope of {number(wanted)}.",
        board=Board(
            "line",
            data,
            ("my-line", "rise-and-run", *["equation"] * scene.is_finished),
            {"run": {"from": first, "length": run}},
            tried,
        ),
        is_met=abs(tried.slope / wanted - 1) <= 0.12,
        check="Check the slope",
        solution=practice.as_sent(lr.Line.through(first, start.intercept, wanted)),
        hint=f"The slope is the rise divided by the run. Now that is {number(rise, 3)} ÷ {number(run)} = "
        f"{number(rise / run, 2)}. Move the right end {way}.",
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The slope is the [rise](explained) divided by the [run](explained): {number(rise, 3)} ÷ "
            f"{number(run)} = **{number(rise / run, 2)}**. A line that goes down has a negative rise and a "
            "negative slope.",
            f"To predict {y}, multiply x by the slope and add the intercept. At x = {in_full(end)}, the "
            f"[line](mine) predicts {in_full(shown.slope)} × {numbers.term(end)} + "
            f"{numbers.term(shown.intercept)}, which is about **{data.format.y(prediction)}**.",
        ],
    )


def _totals(data: Dataset, line: lr.Line) -> tuple[float, float]:
    """Of the positive residuals, and of the negative ones."""
    size, signed = (total(data.y, line(data.x)) for total in (lr.absolute_error_sum, lr.signed_error_sum))
    return without_rounding((signed + size) / 2, size), without_rounding((signed - size) / 2, size)


@LESSON.step("residual", "Residuals")
def residual(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    bowl, best, width = data.bowl, data.best, data.x_range[1] - data.x_range[0]
    claims.require(abs(best.slope) * width >= 0.15 * data.y_spread, "The dots have no clear direction.")
    tried = scene.line(scene.study.attempt.start)
    against = math.copysign(data.y_spread / width, -best.slope)
    is_against = claims.is_visible(max(tried.slope / against, 0), 2)
    above, below = data.remember("totals", lambda: _totals(data, tried), tried)
    limit = rounded(0.02 * data.y_spread * data.n, 1)
    way, turn = ("down", "lower") if best.slope > 0 else ("up", "higher")
    if not is_against:
        hint = f"The line must clearly go {way}. Put its right end {turn} than its left end."
    elif above + below > 0:
        hint = "The [sticks](residual) above the line add up to more. Move the whole line up."
    else:
        hint = "The [sticks](residual) below the line add up to more. Move the whole line down."

    row = data.drawn[np.abs(lr.residuals(data.y[data.drawn], best(data.x[data.drawn]))).argmax()]
    x, y = float(data.x[row]), float(data.y[row])
    gap = without_rounding(y - tried(x), data.y_spread)
    difference = worked.checked(lambda real, predicted: real - predicted, [y, tried(x)], gap, 2, fewest=3)
    real, predicted = difference.operands
    flatter = lr.Line.through(bowl.mean_x, bowl.mean_y, 0.7 * best.slope)
    wrong_way = lr.Line.through(bowl.mean_x, bowl.mean_y, 0.3 * against)
    return Step(
        prediction=Prediction(
            "Each [stick](residual) is a dot's **residual**. It is positive above the [line](mine), and "
            "negative below it. Suppose that a line's residuals add up to 0. At worst, how wrong is that "
            "line?",
            {
                "best": "Not wrong in any way",
                "flat": "Just a little too flat",
                "opposite": "Tilted the wrong way",
            },
            right="opposite",
            pictures={
                "best": [shapes.line(best, "mine")],
                "flat": [shapes.line(flatter, "mine")],
                "opposite": [shapes.line(wrong_way, "mine")],
            },
        ),
        task=f"Make a bad line on purpose. Turn the [line](mine) so that it goes {way} to the right, against "
        f"the [dots](data). Then move it until the [sum of residuals](residual) is between "
        f"{number(-limit)} and {number(limit)}.",
        board=Board(
            "line",
            data,
            ("my-line", "signed"),
            {"circled": {"x": x, "y": y}} if scene.is_finished else {},
            tried,
        ),
        is_met=is_against and abs(above + below) <= limit,
        check="Check this line",
        solution=practice.as_sent(wrong_way),
        hint=hint,
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The [residuals](residual) above the line add up to **{number(above, 3)}**, and those below to "
            f"**{number(below, 3)}**. Positive and negative cancel, so a bad line can have a sum near 0.",
            "A residual is the real value minus the predicted value. For the [circled dot](data), that is "
            f"{in_full(real)} − {numbers.term(predicted)}, or about **{in_full(difference.result)}**.",
        ],
    )


def _tiles(count: int) -> Sketch:
    """A stick's square, and this many of the same square beside a stick that is twice as long."""

    def square(left: float, bottom: float) -> shapes.Shape:
        across, up = np.array([[0, 3.5, 3.5, 0, 0], [0, 0, 3.5, 3.5, 0]])
        return shapes.path(left + across, bottom + up, "residual")

    tiles = [square(7.5 + 3.5 * (tile // 2), 2 + 3.5 * (tile % 2)) for tile in range(count)]
    return Sketch(
        f"One small square, and beside it {count} of the same size",
        [square(1.5, 2), *tiles, shapes.dots([1.5, 7.5], [5.5, 9])],
        (0, 16),
        (0, 11),
    )


@LESSON.step("squares", "Squares")
def squares(scene: Scene) -> Step:
    data, work = scene.data, scene.work
    practice.require_varied(data)
    poor = practice.poor_line(data)
    # A line that was already this good when the step opened leaves nothing to decide, so it is put aside.
    is_practice = practice.is_near_best(data, scene.own_line) and bool(work.trial.line or not work.tried)
    tried = scene.line(poor if is_practice else scene.own_line)
    parts = ["sticks"] if scene.is_predicting else ["squares", "sse", *["best"] * scene.is_finished]
    board = own_line.comparing(scene, tried, *parts)
    note = own_line.SHOWN_LINE if work.trial.line else ""
    if is_practice:
        board = replace(board, takes_over=False)
        note = "Your own line is already very good, and is kept. Try again with this practice line."
    return Step(
        prediction=Prediction(
            "Next, each [stick](residual) will grow into a square, because areas cannot cancel. If one stick "
            "is twice as long as another, how much larger is the area of its square?",
            {
                "twice": "Twice as large",
                "three_times": "Three times as large",
                "four_times": "Four times as large",
            },
            right="four_times",
            pictures={"twice": _tiles(2), "three_times": _tiles(3), "four_times": _tiles(4)},
        ),
        task="The [bar](residual) adds up the areas of all the [squares](residual). This total is the "
        "**SSE**, the sum of squared errors. Move the [line](mine), and stop when you think that the SSE "
        "cannot get smaller.",
        board=board,
        is_met=practice.is_near_best(data, tried),
        check="This is the smallest" if work.tried else "",
        solution=practice.as_sent(data.best),
        hint=f"The SSE can be smaller. {practice.advice(data, tried)}",
        note=note,
        explanation=[
            f"The [**best line**](best) has the smallest SSE of all lines: "
            f"**{sum_of_squares(data.bowl.least_sse)}**. The [orange line](mine) has "
            f"**{sum_of_squares(data.sse(tried))}**. The best line does not have to touch any dot.",
            "A stick that is twice as long makes a [square](residual) with four times the area. So the "
            "[dots](data) that are farthest from the line add the most to the SSE.",
            "Why do we square? [Squares](residual) are never negative, so they cannot cancel. Dropping the "
            "minus signs would do that too. But squares also give one best line, and a formula that finds "
            "it.",
        ],
    )
