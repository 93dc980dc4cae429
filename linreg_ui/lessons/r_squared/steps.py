"""R²: how much better a line predicts than the mean does."""

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.r_squared import split
from linreg_ui.lessons.r_squared.finding import finding
from linreg_ui.lessons.r_squared.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number, numbers, sum_of_squares, to_places

LESSON = Lesson("r_squared", "R²", "How good is the best line?", 10, finding, QUESTIONS)
LEAST_TO_SEE = 0.05  # Of R².


def _through_means(data: Dataset, slope: float) -> lr.Line:
    return lr.Line.through(data.bowl.mean_x, data.bowl.mean_y, slope)


@LESSON.step("flat", "Without x")
def flat(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    start = lr.Line(0, practice.poor_line(data)(bowl.mean_x))
    line, y = scene.line(start), data.y_variable
    is_met, hint = practice.sliding(data, line, start)
    return Step(
        task=f"Suppose that you did not know x. You would have to predict the same {y} for every dot. "
        "Slide the flat line up or down until its SSE is as small as it can be.",
        board=Board(
            "line", data, ("sliding-line", "sse", "squares", *["mean-y"] * scene.is_finished), line=line
        ),
        is_met=is_met,
        solution=practice.as_sent(_through_means(data, 0)),
        hint=hint,
        note=practice.PRACTICE_LINE,
        explanation=[
            f"If you do not know x, the best that you can do is to predict the mean, ȳ = "
            f"**{data.format.y(bowl.mean_y)}**.",
            "The SSE of the flat line at the mean has its own name: **SST**, the total sum of squares. Here, "
            f"SST is **{sum_of_squares(bowl.syy)}**.",
            "SST is the error that we start with. Next, you will see how much smaller the error gets when we "
            "use x.",
        ],
    )


@LESSON.step("tilt", "Tilt the line")
def tilt(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    practice.require_varied(data)
    best = lr.line_r_squared(bowl, data.best)
    if best < LEAST_TO_SEE:
        raise lr.DataError(f"The best line's R² is only {number(best, 2)}, which is too little to see.")
    start = _through_means(data, 0)
    line = scene.line(start)
    off = lr.explain_miss(bowl, line)
    way = "down" if off.slope_error > 0 else "up"
    return Step(
        task="The pink bar shows the SSE, which is the error that is left. Drag a handle to tilt the line, "
        "until the pink bar is as short as you can make it.",
        board=Board(
            "r-squared", data, ("turning-line", "bar", *["r-squared"] * scene.is_finished), line=line
        ),
        is_met=off.excess <= min(practice.tolerance(data, 0.5), lr.explain_miss(bowl, start).excess / 4),
        solution=practice.as_sent(data.best),
        hint=f"It can be shorter. Move the right end {way}." * (line != start),
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The best line takes the error from {sum_of_squares(bowl.syy)} down to "
            f"{sum_of_squares(bowl.least_sse)}. The green part of the bar is the error that a line has "
            "removed.",
            "The fraction that is removed is called **R²**, or “R squared”. It is 1 − SSE/SST. For the best "
            f"line, R² is **{numbers.score(best)}**.",
            f"People say that the line accounts for {numbers.share(best)} of the **variation** in "
            f"{data.y_variable}.",
        ],
    )


@LESSON.step("worse", "A bad line")
def worse(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    practice.require_varied(data)
    line, (sd_x, sd_y) = scene.line(data.best), data.standard_deviations
    score, wrong_way = lr.line_r_squared(bowl, line), -1 if data.best.slope >= 0 else 1
    return Step(
        prediction=Prediction(
            "A perfect line has an R² of 1. How low can R² go for a very bad line?",
            {"zero": "It stops at 0", "below_zero": "It can go below 0"},
            right="below_zero",
        ),
        task="Tilt the line the wrong way, until the pink bar goes far past the SST mark.",
        board=Board("r-squared", data, ("turning-line", "bar", "r-squared"), line=line),
        is_met=score < -0.1,
        solution=practice.as_sent(_through_means(data, 0.4 * wrong_way * sd_y / sd_x)),
        hint="" if line == data.best else "Keep tilting the line away from the dots.",
        note=practice.PRACTICE_LINE,
        explanation=[
            "A bad line can have a larger SSE than the flat line at the mean. Then 1 − SSE/SST is below 0. "
            f"The line on the plot now has an R² of **{number(to_places(score, 2))}**.",
            "So a negative R² says that the line is worse than always predicting the mean. The best line is "
            "never worse than that, so its R² is always from 0 to 1.",
        ],
    )


@LESSON.step("parts", "Two parts")
def parts(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    practice.require_varied(data)
    claims.require(
        claims.is_visible(split.clearest(data)[1], data.y_spread),
        "One of the two parts would be too short to see.",
    )
    picked, r = split.picked(data, scene.work.trial.numbers.get("picked")), data.r
    score = lr.line_r_squared(bowl, data.best)
    return Step(
        task="The circled dot's distance from the mean has two parts. The best line predicts the green part, "
        "and the pink part is the residual. Look at a few dots, then press Split every dot.",
        board=Board("r-squared", data, ("split",), split.extras(data, picked)),
        is_met=bool(scene.number("every")),
        solution={"every": 1},
        explanation=[
            f"The green parts are called **explained**. {split.sums(data)}",
            "So R² is the green total divided by SST. For the best line, it is also the correlation r, "
            f"squared. Here r is {numbers.score(r)} and R² is **{numbers.score(score)}**.",
            "A high R² does not prove that a straight line is the right shape. Always look at the plot too.",
        ],
    )
