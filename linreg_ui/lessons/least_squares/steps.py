"""Least squares: where the best line is, the formula that finds it, and what it predicts."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, extras
from linreg_ui.lessons import practice
from linreg_ui.lessons.least_squares import boards, sentences, summary_line
from linreg_ui.lessons.least_squares.finding import finding
from linreg_ui.lessons.least_squares.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning
from linreg_ui.wording import number

LESSON = Lesson(
    "least_squares",
    "Least squares",
    "How can we find the best line without guessing?",
    10,
    finding,
    QUESTIONS,
)
ROWS = 5


@LESSON.step("lowest", "The lowest SSE")
def lowest(scene: Scene) -> Step:
    data = scene.data
    start = practice.poor_line(data)
    line = scene.line(start)
    off = lr.explain_miss(data.bowl, line)
    name, error = ("slope", off.slope_error) if off.tilt > off.height else ("height", off.height_error)
    return Step(
        task="The first pink curve shows the SSE for each slope. The second shows it for each height of the "
        "line. Drag each handle to the bottom of its curve, and watch the line.",
        board=Board("least-squares", data, ("curves",), line=line),
        is_met=max(off.tilt, off.height) <= practice.tolerance(data),
        solution=practice.as_sent(data.best),
        hint=f"Move the handle for the {name} to the {'left' if error > 0 else 'right'}." * (line != start),
        note=practice.PRACTICE_LINE,
        explanation=[
            "Each curve has one lowest point. When both handles are there, no change can make the SSE "
            "smaller, so the line is the **best line**.",
            "At its lowest point, a curve is flat. Mathematics can find exactly where a curve is flat. That "
            "gives a formula for the best line, which you will build in the next two steps.",
        ],
    )


@LESSON.step("means", "The height")
def means(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    start = practice.poor_line(data)
    line = scene.line(start)
    is_met, hint = practice.sliding(data, line, start)
    return Step(
        prediction=Prediction(
            "For any data, there is one place that the best line always passes through. Which is it?",
            {
                "origin": "Where x and y are both 0",
                "means": "Where x and y are both at their means",
                "last_dot": "The dot with the largest x",
            },
            right="means",
        ),
        task="This line has the wrong slope, and you cannot turn it. Slide it up or down until the SSE is as "
        "small as it can be.",
        board=Board(
            "line", data, ("sliding-line", "sse", "sticks", *["means"] * scene.is_finished), line=line
        ),
        is_met=is_met,
        solution=practice.as_sent(lr.Line.through(bowl.mean_x, bowl.mean_y, start.slope)),
        hint=hint,
        note=practice.PRACTICE_LINE,
        explanation=[
            "The SSE is smallest when the line passes through the place where the dotted lines cross. There, "
            "x is at its mean, x̄ = "
            f"**{data.x_variable.amount(bowl.mean_x, data.format.x_digits(bowl.mean_x))}**, and y is at its "
            f"mean, ȳ = **{data.y_variable.amount(bowl.mean_y, data.format.y_digits(bowl.mean_y))}**.",
            "This is true for every slope, so the best line passes through (x̄, ȳ) too. Now we only need to "
            "find its slope.",
        ],
    )


@LESSON.step("table", "The slope")
def table(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    products = data.remember("first products", lambda: data.least_squares.products[:ROWS].copy())
    row = int(np.abs(products).argmax())
    product, typed = float(products[row]), scene.work.trial.numbers.get("typed")
    if product == 0:
        raise lr.DataError("The first rows all have a product of 0.")
    _, _, run, rise, written, _ = sentences.rows(data, ROWS)[row]
    if typed is None:
        hint = "You may use a calculator. Your answer only needs to be close."
    elif typed * product < 0:
        hint = (
            "Check the sign. Two numbers with the same sign give a positive result. Otherwise it is negative."
        )
    else:
        hint = f"{number(typed)} is not right. Multiply {run} by {rise}."
    slope, intercept = (formula.plain for formula in sentences.formulas(data))
    blank = {} if scene.is_finished else {"blank": row}
    return Step(
        task="We can calculate the slope with this table, but one number is missing. For the "
        f"circled dot, x − x̄ is {run} and y − ȳ is {rise}. Multiply them, and type the result.",
        board=Board(
            "least-squares", data, ("table",), boards.worked_table(data, ROWS) | {"row": row} | blank
        ),
        is_met=typed is not None and abs(typed - product) <= 0.1 * abs(product),
        solution={"typed": product},
        hint=hint,
        explanation=[
            f"The missing number is {written}. Now divide the totals of the last two columns to get the best "
            f"slope: {slope[2]} = **{slope[3]}**.",
            summary_line.slope_from_r(data),
            f"The line passes through (x̄, ȳ), so the intercept is ȳ − slope × x̄ = **{intercept[3]}**.",
        ],
    )


@LESSON.step("predict", "Predict")
def predict(scene: Scene) -> Step:
    data, notation = scene.data, scene.data.notation
    practice.require_varied(data)
    (low, high), x = data.x_range, data.x_variable
    start, goal = (practice.x_along(data, share) for share in (0.2, 0.75))
    at = scene.number("x", start)
    if abs(at - goal) <= 0.025 * (high - low):  # Near enough, so the handle goes to the x that was asked for.
        at = goal
    return Step(
        task=f"What does the best line predict where {x.own} is {x.own_amount(goal, 15)}? Drag the blue "
        "handle along the line to find out.",
        board=Board("prediction", data, ("estimate",), extras.prediction(data, at)),
        is_met=at == goal,
        solution={"x": goal},
        hint="" if at == start else f"Go {'right' if at < goal else 'left'}. You can also type the value.",
        explanation=[
            meaning.of_prediction(data, goal),
            f"That comes from putting this x into the equation, {data.format.equation(data.best)}. A real "
            "value can be higher or lower than the prediction. The difference is its residual.",
            f"In a textbook, the quantity that you predict from is the **{notation.x_role}**. The quantity "
            f"that you predict is the **{notation.y_role}**.",
        ],
    )
