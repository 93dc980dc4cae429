"""Fit by hand: draw a line, measure how far it is from the dots, and make that as small as it will go."""

import numpy as np

import linreg_core as lr
from linreg_core.rounding import without_rounding
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import practice
from linreg_ui.lessons.fit_by_hand.finding import finding
from linreg_ui.lessons.fit_by_hand.questions import QUESTIONS
from linreg_ui.lessons.fit_by_hand.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning, miss, worked
from linreg_ui.wording import in_full, number, numbers, sum_of_squares

LESSON = Lesson(
    "fit_by_hand",
    "Fit by hand",
    "What makes one line better than another?",
    8,
    finding,
    QUESTIONS,
    SKILLS,
)
SHOWN_LINE = (
    "The app drew this line. Move it to make it yours. Start this step again brings back your earlier line."
)


def _my_board(scene: Scene, *parts: str) -> Board:
    """A board with the student's line. One that Show me draws stands in its place until they move it."""
    line = scene.line(scene.own_line) if scene.work.trial.line else None
    return Board("line", scene.data, ("my-line", *parts), {"faults": miss.FAULTS}, line, takes_over=True)


def _whose(scene: Scene) -> str:
    return SHOWN_LINE if scene.work.trial.line else ""


def _follows_the_dots(data: Dataset, line: lr.Line, start: lr.Line) -> bool:
    """Whether it has removed most of what was wrong with the flat line that it started as."""
    bowl, allowed = data.bowl, practice.tolerance(data)
    excess, excess_at_start = (data.sse(each) - bowl.least_sse for each in (line, start))
    tilt, tilt_at_start = (lr.explain_miss(bowl, each).tilt if bowl.best else 0 for each in (line, start))
    return (
        line != start
        and excess <= max(excess_at_start / 4, allowed)
        and tilt <= max(tilt_at_start / 3, allowed)
    )


@LESSON.step("line", "Draw a line")
def line(scene: Scene) -> Step:
    data, drawn, start = scene.data, scene.line(scene.own_line), scene.study.attempt.start
    if data.n == 0:
        where = "Explore, with Move points" if scene.has_explore else "Your data"
        raise lr.DataError(f"Your data has no dots yet. You can add some under {where}.")
    x, y = data.x_variable, data.y_variable
    aim = data.bowl.best or lr.Line(0, data.bowl.mean_y)
    rough = lr.Line(0.7 * aim.slope + 0.3 * start.slope, 0.7 * aim.intercept + 0.3 * start.intercept)
    shown, digits = data.format.shown(drawn), data.format.line_digits(drawn)
    at_zero = f"{x} is {x.own_amount(0)}, which counts as x = 0" if x.origin else f"{x} is 0"
    return Step(
        task="Each dot is one case, such as one person. Drag the two round handles until the orange line "
        "follows the dots.",
        board=_my_board(scene, "comparison", "sliders", "reveal"),
        is_met=_follows_the_dots(data, drawn, start),
        solution=practice.as_sent(rough),
        hint="Keep going. Put the line through the middle of the dots." * (drawn != start),
        note=_whose(scene),
        explanation=[
            f"The line predicts {y} from {x}. We write its prediction as ŷ, and say “y hat”.",
            f"The **slope** says how steep the line is. Here it is {number(shown.slope, digits)}. "
            f"{meaning.of_slope(shown.slope, x, y)}.",
            f"The **intercept** is the prediction where {at_zero}. Here it is "
            f"{number(shown.intercept, digits)}.",
        ],
    )


def clear_of(data: Dataset, line: lr.Line, x: float, y: float) -> lr.Line:
    """The line, moved away if this dot's stick would be too short to see."""
    if abs(y - line(x)) >= 0.1 * data.y_spread:
        return line
    return lr.Line.through(x, y + np.copysign(0.2 * data.y_spread, data.bowl.mean_y - y), line.slope)


@LESSON.step("residual", "Residuals")
def residual(scene: Scene) -> Step:
    data, start = scene.data, scene.own_line
    practice.require_varied(data)
    row = data.drawn[np.abs(lr.residuals(data.y[data.drawn], data.best(data.x[data.drawn]))).argmax()]
    x, y = float(data.x[row]), float(data.y[row])
    start = clear_of(data, start, x, y)
    tried = scene.line(start)
    gap = without_rounding(y - tried(x), data.y_spread)
    difference = worked.checked(lambda real, predicted: real - predicted, [y, tried(x)], gap, digits=2)
    real, predicted = difference.operands
    return Step(
        task="The pink stick shows how far the circled dot is above or below the line. This distance is the "
        "dot's **residual**. Move the line until the stick almost disappears.",
        board=Board(
            "line",
            data,
            ("my-line", "residual", *["sticks"] * scene.is_finished),
            {"circled": {"x": x, "y": y}},
            tried,
        ),
        is_met=abs(gap) <= 0.03 * data.y_spread,
        solution=practice.as_sent(lr.Line.through(x, y - 0.015 * data.y_spread, start.slope)),
        note="This is a practice line. Your own line comes back in the next step.",
        explanation=[
            "A residual is the real value minus the predicted value. For the circled dot, it is now "
            f"{in_full(real)} − {numbers.term(predicted)} = **{in_full(difference.result)}**.",
            "Now you can see the other sticks too. A dot above the line has a positive residual, and a dot "
            "below it has a negative one.",
            "Moving the line towards one dot can move it away from others. So we need one number that counts "
            "all the residuals.",
        ],
    )


@LESSON.step("squares", "Squares")
def squares(scene: Scene) -> Step:
    data, mine = scene.data, scene.line(scene.own_line)
    data.require_line()
    is_close = practice.is_near_best(data, mine)
    advice = f"The SSE can be smaller. {practice.advice(data, mine)}"
    return Step(
        prediction=Prediction(
            "Next, each stick will become the side of a square. If one stick is twice as long as another, "
            "how much larger is the area of its square?",
            {"twice": "Twice as large", "four_times": "Four times as large"},
            right="four_times",
        ),
        task="The **SSE** is the total area of the pink squares. Move your line to make the SSE as small as "
        "you can.",
        board=_my_board(scene, *(("sticks",) if scene.is_predicting else ("squares", "sse")), "sliders"),
        is_met=is_close,
        solution=practice.as_sent(data.best),
        hint=advice,
        note=_whose(scene),
        explanation=[
            f"The SSE is now **{sum_of_squares(data.sse(mine))}**. "
            + ("That is very close to the smallest possible." if is_close else advice),
            "SSE stands for “sum of squared errors”. Error is another word for residual.",
            "A stick that is twice as long makes a square with four times the area. So the dots that are "
            "farthest from the line add the most to the SSE.",
        ],
    )


@LESSON.step("best", "The best line")
def best(scene: Scene) -> Step:
    data, mine = scene.data, scene.own_line
    data.require_line()
    is_moved = mine != scene.study.attempt.start
    return Step(
        prediction=Prediction(
            "One line has a smaller SSE than every other line. Must that line pass through some of the dots?",
            {
                "many": "Yes, through as many as it can",
                "first_and_last": "Yes, through the first and the last",
                "none": "No, it does not have to touch any",
            },
            right="none",
        ),
        task="Press Show best line, and compare it with yours.",
        board=_my_board(scene, "equation", "sticks", "reveal"),
        is_met=bool(scene.number("revealed")),
        solution={"revealed": 1},
        explanation=[
            "The **best line** is the one with the smallest SSE, whether or not it touches any dot. It is "
            "also called the **least-squares line**.",
            f"Here it is **{data.format.equation(data.best)}**, and its SSE is "
            f"**{sum_of_squares(data.bowl.least_sse)}**. {_comparison(data.bowl, mine) if is_moved else ''}",
            *data.remember("habits", lambda: miss.habits(data, mine)[:1] if is_moved else [], mine),
        ],
    )


def _comparison(bowl: lr.Bowl, mine: lr.Line) -> str:
    yours = f"Your SSE is {sum_of_squares(lr.line_sse(bowl, mine))}"
    is_close = lr.explain_miss(bowl, mine).excess <= lr.close_excess(bowl)
    found = " and ".join(miss.FAULTS[fault] for fault in lr.line_faults(bowl, mine) if fault in miss.FAULTS)
    if not found:
        return f"{yours}, so your line is as good as the best line."
    if is_close:
        return f"{yours}, which is very close. Your line is {found.replace('too', 'a little too')}."
    return f"{yours}. Your line is {found}."
