"""Least squares: where the best line is, the formula that finds it, and what it predicts."""

from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.least_squares import boards, sentences, summary_line
from linreg_ui.lessons.least_squares.finding import finding, picture
from linreg_ui.lessons.least_squares.questions import QUESTIONS
from linreg_ui.lessons.least_squares.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning

LESSON = Lesson(
    "least_squares",
    "Least squares",
    "What salary should you expect, and which line predicts it best?",
    10,
    finding,
    QUESTIONS,
    skills=SKILLS,
    picture=picture,
)
WHOLE_TABLE, FIRST_ROWS = 5, 3  # A longer table shows only its first rows, to leave room for the plot.


def _with_ring(data: Dataset, x: float, y: float, place: str) -> Sketch:
    few, _ = practice.copy_of(data, 20)
    drawn = [shapes.dots(few.x, few.y), shapes.line(data.best, "best"), shapes.rings([x], [y], "mine")]
    return Sketch(f"The best line, and a ring at {place}.", drawn)


@LESSON.step("means", "The height")
def means(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    start = practice.poor_line(data)
    off = scene.line(start)(bowl.mean_x) - bowl.mean_y
    last = data.remember("last dot", lambda: int(data.x.argmax()))
    mean_x = data.x_variable.amount(bowl.mean_x, data.format.x_digits(bowl.mean_x) - 1)
    mean_y = data.y_variable.amount(bowl.mean_y, data.format.y_digits(bowl.mean_y) - 1)
    return Step(
        prediction=Prediction(
            "Whatever the [dots](data) are, there is one place that the best line passes through. Which is "
            "it?",
            {
                "origin": "The point where x and y are both zero",
                "means": "The point at the mean x and mean y",
                "last_dot": "The dot that is farthest right",
            },
            right="means",
            pictures={
                "origin": _with_ring(data, 0, 0, "(0, 0)"),
                "means": _with_ring(data, bowl.mean_x, bowl.mean_y, "the two means"),
                "last_dot": [shapes.rings([data.x[last]], [data.y[last]])],
            },
        ),
        task="We will find the best line in two moves. First find its height. This [line](mine) cannot turn. "
        "Slide it to where the [SSE](residual) is smallest.",
        board=Board(
            "line",
            data,
            ("sliding-line", "sse", "sticks", *["means"] * scene.is_finished),
            line=scene.line(start),
        ),
        is_met=not claims.is_visible(off, data.y_spread),
        solution=practice.as_sent(lr.Line.through(bowl.mean_x, bowl.mean_y, start.slope)),
        check="Use this height",
        hint=f"The SSE can be smaller. Slide the line {'down' if off > 0 else 'up'}, and watch the number.",
        note=practice.PRACTICE_LINE,
        explanation=[
            "The SSE is smallest when the [line](mine) passes through the crossing of the "
            "[dotted lines](mean). There, x and y are both at their **mean**.",
            f"The means are x̄ = **{mean_x}** and ȳ = **{mean_y}**. This works for every slope, so the best "
            "line passes through this point too.",
        ],
    )


@LESSON.step("lowest", "The slope")
def lowest(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    start = practice.poor_line(data)
    line = lr.Line.through(bowl.mean_x, bowl.mean_y, scene.line(start).slope)
    off, slope = lr.explain_miss(bowl, line), sentences.formulas(data)[0].plain[3]
    own, drawn = scene.study.moved_line, []
    if scene.is_finished and own and abs(own.slope - data.best.slope) < abs(start.slope - data.best.slope):
        drawn = [replace(shapes.at_x(own.slope, "mine", "Your own line"), plot="slope-curve")]
    return Step(
        task="Now turn the [line](mine) about the means. As it turns, it draws a [pink curve](residual) of "
        "the SSE for each slope. Find the slope with the lowest SSE.",
        board=Board(
            "least-squares",
            data,
            ("slope-curve", *["whole-curve"] * scene.is_finished),
            line=line,
            shapes=drawn,
        ),
        is_met=off.tilt <= practice.tolerance(data),
        solution=practice.as_sent(data.best),
        check="Use this slope",
        hint=f"The SSE can be lower. Try a slope farther to the {'left' if off.slope_error > 0 else 'right'} "
        "on the curve.",
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The [curve](residual) has one lowest point, at a slope of **{slope}**. No line has a smaller "
            "SSE, so this one is called the **least-squares line**.",
            "At its lowest point, the [curve](residual) is flat. Mathematics can find exactly where a curve "
            "is flat. That gives a formula for the slope, so we never need to search.",
        ],
    )


@LESSON.step("table", "The formula")
def table(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    shown = WHOLE_TABLE if data.n <= WHOLE_TABLE else FIRST_ROWS
    products = data.remember("first products", lambda: data.least_squares.products[:shown].copy())
    row = int(np.abs(products).argmax())
    product, typed = float(products[row]), scene.work.trial.numbers.get("typed", 0)
    claims.require(product, "The first rows all have a product of 0.")
    _, _, run, rise, written, _ = sentences.rows(data, shown)[row]
    if typed * product < 0:
        hint = "Check the sign. The result is positive only if both numbers have the same sign."
    else:
        hint = f"In the row with the question mark, multiply {run} by {rise}. You may use a calculator."
    slope, intercept = (formula.plain for formula in sentences.formulas(data))
    blank = {} if scene.is_finished else {"blank": row}
    return Step(
        task="The formula needs each dot's distances from the [two means](mean). The table has a gap for the "
        "[circled dot](data). Use its row to work out the missing number.",
        board=Board(
            "least-squares",
            data,
            ("table", *["best"] * scene.is_finished),
            boards.worked_table(data, shown) | {"row": row} | blank,
        ),
        is_met=abs(typed - product) <= 0.1 * abs(product),
        solution={"typed": product},
        hint=hint,
        explanation=[
            f"It is {written}. Now divide the totals of the last two columns, to get the slope of the "
            f"[best line](best): {slope[2]} = **{slope[3]}**.",
            summary_line.slope_from_r(data),
            "The [line](best) passes through the [two means](mean). So its intercept is ȳ − slope × x̄, "
            f"which is {intercept[2]} = **{intercept[3]}**.",
        ],
    )


@LESSON.step("predict", "Predict")
def predict(scene: Scene) -> Step:
    data, notation = scene.data, scene.data.notation
    practice.require_varied(data)
    x, y, at = data.x_variable, data.y_variable, practice.x_along(data, 0.75)
    right, (low, high) = data.best(at), data.remember("y range", lambda: (data.y.min(), data.y.max()))
    claims.require(
        abs(right - (low + high) / 2) < 0.65 * data.y_spread, "The prediction would be off the plot."
    )
    start = low if right - low > high - right else high
    off = scene.number(marker.Y, start) - right
    return Step(
        task=f"When {x} is {x.amount(at, data.format.x_digits(at))}, what does the best line predict for "
        f"{y}? Work it out from the [equation](best), and drag the [orange dot](mine) to that height.",
        board=Board(
            "least-squares",
            data,
            ("equation", *["best"] * scene.is_finished),
            marker=Marker("Your prediction", "y", at, start),
        ),
        is_met=not claims.is_visible(off, data.y_spread),
        solution=marker.placed_at(at, right),
        check="Check",
        hint=f"That is too {'high' if off > 0 else 'low'}. Multiply the slope by {data.format.x(at)}, and "
        "then add the intercept.",
        explanation=[
            meaning.of_prediction(data, at),
            f"Every prediction from {data.format.equation(data.best)} lies on the [best line](best). A real "
            "[dot](data) can be above it or below it.",
            f"We predict from {x}, so it is called the **{notation.x_role}**. What we predict, {y}, is the "
            f"**{notation.y_role}**.",
        ],
    )
