"""R²: how much better a line predicts than the mean, how far it misses, and whether its shape is right."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.r_squared import band, residual_plot
from linreg_ui.lessons.r_squared.finding import finding, picture
from linreg_ui.lessons.r_squared.questions import QUESTIONS
from linreg_ui.lessons.r_squared.sentences import brief, percentage
from linreg_ui.lessons.r_squared.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number

LESSON = Lesson(
    "r_squared",
    "R²",
    "How well does experience predict a salary?",
    10,
    finding,
    QUESTIONS,
    skills=SKILLS,
    picture=picture,
    removed_steps={"worse": "tilt", "parts": "tilt"},
)
LEAST_TO_SEE = 0.05  # Of R².
MOST_STICKS = 60
NEAR_YEARS = 4


def _through_means(data: Dataset, slope: float) -> lr.Line:
    return lr.Line.through(data.bowl.mean_x, data.bowl.mean_y, slope)


@LESSON.step("flat", "Without x")
def flat(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    line, y = scene.line(lr.Line(0, practice.poor_line(data)(bowl.mean_x))), data.y_variable
    off = line(bowl.mean_x) - bowl.mean_y
    return Step(
        task=f"Suppose that we ignore {data.x_variable}. Then we must predict the same {y} for every dot. "
        "Slide the [flat line](mine) to the prediction with the smallest [SSE](residual).",
        board=Board(
            "line", data, ("sliding-line", "sse", "squares", *["mean-y"] * scene.is_finished), line=line
        ),
        is_met=not claims.is_visible(off, data.y_spread),
        solution=practice.as_sent(_through_means(data, 0)),
        check="Use this prediction",
        hint=f"On average, the dots reach farther {'below' if off > 0 else 'above'} the line. "
        f"Slide it {'down' if off > 0 else 'up'}.",
        note=practice.PRACTICE_LINE,
        explanation=[
            "Without x, the best that you can do is to predict the [mean](mean), which is "
            f"**{y.amount(bowl.mean_y, data.format.y_digits(bowl.mean_y) - 1)}**.",
            f"At the mean, the [squares](residual) add up to about **{number(bowl.syy, 3)}**. This is "
            "**SST**, the total sum of squares. It is the error that we start with.",
        ],
    )


@LESSON.step("tilt", "Use x")
def tilt(scene: Scene) -> Step:
    data, bowl = scene.data, scene.data.bowl
    practice.require_varied(data)
    best = lr.line_r_squared(bowl, data.best)
    claims.require(
        best >= LEAST_TO_SEE, f"The best line's R² is only {number(best, 2)}, which is too little to see."
    )
    start = _through_means(data, 0)
    line = scene.line(start)
    off = lr.explain_miss(bowl, line)
    return Step(
        task=f"Now let the prediction depend on {data.x_variable}. The [pink bar](residual) is the error "
        "that is left. Tilt the [line](mine) to remove as much of that error as you can.",
        board=Board("r-squared", data, ("turning-line", *["r-squared"] * scene.is_finished), line=line),
        is_met=off.excess <= min(practice.tolerance(data), lr.explain_miss(bowl, start).excess / 4),
        solution=practice.as_sent(data.best),
        check="Use this line",
        hint=f"The pink bar can be shorter. Move the right end {'down' if off.slope_error > 0 else 'up'}.",
        note=practice.PRACTICE_LINE,
        explanation=[
            f"The best line takes the error from about {number(bowl.syy, 3)} down to "
            f"{number(bowl.least_sse, 3)}. So it [removes](explained) **{percentage(best)}** of the squared "
            "error.",
            f"This share is called **R²**. It is 1 − SSE/SST = **{brief(best)}**, which is also r squared. "
            f"People say that the line accounts for {percentage(best)} of the **variation** in "
            f"{data.y_variable}.",
            "A perfect line has an R² of 1, and the [flat line at the mean](mean) has 0. A line that is "
            "worse than that has an R² below 0. Tilt the [line](mine) the wrong way to see it.",
        ],
    )


@LESSON.step("typical", "The typical miss")
def typical(scene: Scene) -> Step:
    practice.require_scatter(scene.data)
    data, note = practice.random_copy(scene.data, MOST_STICKS)
    practice.require_dots(data, 5)
    s, reach, y = band.typical_miss(data), scene.number(band.REACH), data.y_variable
    fault = band.fault(reach, s)
    return Step(
        task="How far does the [best line](best) usually miss? Some [sticks](residual) are short and some "
        "are long. Make the [orange band](mine) reach as far from the line as a typical stick does.",
        board=band.board(data, 3.5 * s, band.edges(data, s) if scene.is_finished else ()),
        is_met=not fault,
        solution={band.REACH: s},
        check="Use this band",
        hint=f"Your band holds {band.dots_within(data, reach)} of the {data.n} dots, so it is too {fault}. "
        "A typical stick is neither one of the shortest nor one of the longest.",
        note=note,
        explanation=[
            f"The typical miss is called **s**. Here s is about **{y.difference(s, 2)}**, and "
            f"{band.dots_within(data, s)} of the {data.n} dots lie [within s](explained) of the line.",
            "To find s, divide the SSE by the number of dots minus 2, and take the square root. R² has no "
            f"unit, but s has the same unit as {y}. A smaller s means better predictions.",
        ],
    )


def _sketch(x: lr.Floats, heights: lr.Floats, description: str) -> Sketch:
    return Sketch(description, [shapes.at_y(0, "best"), shapes.dots(x, heights)])


@LESSON.step("pattern", "The residual plot")
def pattern(scene: Scene) -> Step:
    data = practice.bundled("mauna_loa_co2", "year", "co2_ppm", scene.data.notation)
    residuals, score = data.fit.residuals, brief(lr.line_r_squared(data.bowl, data.best))
    lowest, start = int(residuals.argmin()), data.x[-8]
    year = scene.number(marker.X, start)
    there, off = residuals[np.abs(data.x - year).argmin()], year - data.x[lowest]
    fault = (
        "There the dots are above the line, so the line predicts too little."
        if there > 0
        else "The line predicts too much there, but other years are worse."
    )
    scattered = residuals[lr.random_order(data.n, seed=1)]
    return Step(
        prediction=Prediction(
            "Each [dot](data) shows the CO₂ in the air in one year. The [best line](best) has an R² of "
            f"{score}. If we plot only the residuals, what will we see?",
            {
                "level": "A level cloud with no clear pattern",
                "curve": "A curve that dips in the middle",
                "rising": "A line that rises steadily",
            },
            right="curve",
            pictures={
                "level": _sketch(data.x, scattered, "Residuals with no pattern."),
                "curve": _sketch(data.x, residuals, "Residuals that dip in the middle."),
                "rising": _sketch(data.x, np.sort(residuals), "Residuals that rise steadily."),
            },
        ),
        task="The **residual plot** lays the [line](best) flat, and enlarges each dot's "
        "[residual](residual). In some years, the line predicts too much. Drag the [orange dot](mine) to the "
        "worst of those years.",
        board=Board(
            "r-squared",
            data,
            ("best",) if scene.is_predicting else ("residual-plot",),
            {"marker": Marker("The year", "x", start, 0).json},
            data.best,
            built_for=scene.is_predicting,
            shapes=()
            if scene.is_predicting
            else residual_plot.marks(data, lowest if scene.is_finished else None),
        ),
        is_met=abs(off) <= NEAR_YEARS,
        solution=marker.placed_at(data.x[lowest], 0),
        check="Choose this year",
        hint=f"{fault} Try {'an earlier' if off > 0 else 'a later'} year.",
        note=f"This is real data: “{data.source.title}”, by Keeling and Whorf. Your own data is unchanged.",
        explanation=[
            f"In {data.x[lowest]:.0f}, the [residual](residual) is farthest below 0. The [line](best) is too "
            "high in the middle years, and too low at both ends.",
            "When a line has the right shape, its residuals show no pattern. A curve like a U or an arch "
            f"means that a line is the wrong shape, even with an R² of {score}.",
        ],
    )
