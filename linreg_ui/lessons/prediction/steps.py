"""Prediction: how far a prediction can be trusted."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.prediction import boards
from linreg_ui.lessons.prediction.finding import finding, picture
from linreg_ui.lessons.prediction.questions import QUESTIONS
from linreg_ui.lessons.prediction.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning
from linreg_ui.wording import literal, number

LESSON = Lesson(
    "prediction",
    "Prediction",
    "How far off could we be, if we guess a penguin's mass from its flipper?",
    10,
    finding,
    QUESTIONS,
    SKILLS,
    data="penguins",
    picture=picture,
    removed_steps={"beyond": "confidence"},
)
SAMPLES = 40
HELD = (37, 39)  # So many of the samples' lines count as 95% of them.
SEEDS = range(40)
NEAR = 0.12  # Of the range of x.
MOST_TIMES = 8  # The largest sample has so many times the dots.
SIMULATED_LINES = claims.chosen("other samples are simulated around the best line, and were", "")
SIMULATED_DOTS = "The hollow dots are simulated, and the bands assume that the line and s stay the same."


def _case(scene: Scene) -> str:
    return "penguin" if scene.data.source.key == LESSON.data else "case"


def _at(data: Dataset, x: float) -> str:
    return f"{data.x_variable.own} is {data.x_variable.own_amount(x, data.format.x_digits(x) - 1)}"


def _ends(data: Dataset, x: float, interval: Callable[..., lr.Interval]) -> str:
    found, y = interval(data.fit, [x], boards.LEVEL), data.y_variable
    unit = "" if y.transform or y.origin else literal(y.unit)
    return f"{y.own_interval(float(found.lower[0]), float(found.upper[0]))} {unit}".strip()


def _far_x(data: Dataset) -> float:
    """Near the end that is farther from the mean."""
    return practice.x_along(data, 0.1 if data.bowl.mean_x > sum(data.x_range) / 2 else 0.9)


def _gaps(data: Dataset, lines: list[lr.Line], x: float) -> lr.Floats:
    """How far each line is from the best line, the nearest first."""
    return np.sort([abs(line(x) - data.best(x)) for line in lines])


def _other_lines(data: Dataset) -> list[lr.Line]:
    """The best lines of simulated samples, from the first seed whose lines spread as they usually would."""
    along, far = np.linspace(*data.x_range, 41), _far_x(data)

    def drawn(seed: int) -> list[lr.Line]:
        lines = [lr.least_squares(data.x, y).line for y in lr.new_samples(data.fit, SAMPLES, seed)]
        spread = np.ptp([line(along) for line in lines], axis=0)
        gaps = _gaps(data, lines, far) / boards.reach(data, far, is_for_one=False)
        claims.require(
            abs(along[spread.argmin()] - data.bowl.mean_x) <= 0.05 * np.ptp(along)
            and spread.max() > 1.4 * spread.min()
            and gaps[HELD[0] - 1] < 0.92 < 1.08 < gaps[-1] < 1.5,
            "Its samples' lines do not spread in the usual way.",
        )
        return lines

    return claims.remembered(data, "other lines", lambda: claims.first_suitable(drawn, SEEDS))


@LESSON.step("samples", "Other samples")
def samples(scene: Scene) -> Step:
    data, note = boards.sample(scene.data)
    (low, high), mean, start = data.x_range, data.bowl.mean_x, _far_x(data)
    width, x = high - low, data.x_variable
    claims.require(
        min(mean - low, high - mean) >= 0.2 * width,
        "Most of its dots are at one end, and so is the mean of x.",
    )
    lines, miss = _other_lines(data), scene.number(marker.X, start) - mean
    floor = float(data.y.min())
    board = replace(
        boards.bands(data, ("spread",), start, lines),
        marker=Marker("The marker", "x", start, floor),
        shapes=[shapes.at_x(mean, "mean", "Mean of x")] if scene.is_finished else [],
    )
    return Step(
        prediction=Prediction(
            f"Each dot is one {_case(scene)}. These [{data.n} dots](data) are only a **sample**, and another "
            "sample would give another [best line](best). Where will the lines of many samples be closest "
            "together?",
            {
                "left": "Near the lowest x",
                "mean": "Near the mean of x",
                "everywhere": "They will be parallel",
            },
            right="mean",
            pictures={
                "left": [shapes.band_x(low, low + 0.1 * width, "mine")],
                "mean": [shapes.band_x(mean - 0.05 * width, mean + 0.05 * width, "mine")],
                "everywhere": [
                    shapes.line(lr.Line(data.best.slope, data.best.intercept + gap), "mine")
                    for gap in np.array([1, -1]) * boards.reach(data, start, is_for_one=False)
                ],
            },
        ),
        task="Each [green line](explained) is the best line of another sample. Drag the [marker](mine) to "
        f"the {x} where the lines agree best about what to predict.",
        board=replace(boards.bands(data, (), start), built_for="predicting")
        if scene.is_predicting
        else board,
        is_met=abs(miss) <= NEAR * width,
        solution=marker.placed_at(mean, floor),
        check="Check",
        hint="The [orange stick](mine) shows how far apart the lines are. It is shorter to the "
        f"{'left' if miss > 0 else 'right'}.",
        note=f"{note} {SIMULATED_LINES}".strip(),
        explanation=[
            "The [lines](explained) are closest together near the [mean of x](mean), where "
            f"{_at(data, mean)}.",
            "Every sample gives a slightly different slope. Far from the mean, a small change in the slope "
            "makes a large change in the prediction. So predictions there are less certain.",
        ],
    )


@LESSON.step("confidence", "The average")
def confidence(scene: Scene) -> Step:
    data, note = boards.sample(scene.data)
    at, lines = _far_x(data), _other_lines(data)
    goal = boards.reach(data, at, is_for_one=False)
    slider = boards.reach_slider("Your range", goal)
    held = int(np.sum(_gaps(data, lines, at) <= scene.number("reach", slider["start"])))
    parts = ("range", "confidence") if scene.is_finished else ("range",)
    return Step(
        task="Each [green line](explained) is one sample's estimate of the "
        f"{meaning.average(data.y_variable)}. Where {_at(data, at)}, size [your range](mine) so that it "
        f"holds 95% of the {SAMPLES} lines.",
        board=boards.bands(data, parts, at, lines, slider=slider),
        is_met=HELD[0] <= held <= HELD[1],
        solution={"reach": goal},
        check="Check",
        hint=f"Your range holds {held} of the {SAMPLES} lines, which is less than 95%. Make it wider."
        if held < HELD[0]
        else "Your range holds every line, which is more than 95%. Make it narrower.",
        note=f"{note} {SIMULATED_LINES}".strip(),
        explanation=[
            f"A formula gives this range from one sample: **{_ends(data, at, lr.confidence_interval)}**. It "
            f"is a 95% **confidence interval** for the {meaning.average(data.y_variable)} at this x.",
            "The [blue band](best) shows that interval at every x. It is narrowest at the mean of x, and it "
            "keeps widening beyond the dots. It assumes that the true line is straight.",
        ],
    )


def _held(data: Dataset, x: lr.Floats, y: lr.Floats, interval: Callable[..., lr.Interval]) -> int:
    found = interval(data.fit, x, boards.LEVEL)
    return int(np.sum((found.lower <= y) & (y <= found.upper)))


@LESSON.step("case", "One new case")
def case(scene: Scene) -> Step:
    data, note = boards.sample(scene.data)
    at, s = practice.x_along(data, 0.6), lr.residual_standard_error(data.fit)
    goal = boards.reach(data, data.bowl.mean_x, is_for_one=True)
    claims.require(
        0.65 <= np.sort(np.abs(data.fit.residuals))[-2] / goal <= 1.15,
        "Its dots are not spread around the line in the way that the formula assumes.",
    )
    slider = boards.reach_slider("Your band", goal)
    share = scene.number("reach", slider["start"]) / goal
    x, y = boards.unused_dots(scene.data)
    board = boards.bands(data, ("confidence", "strip"), at, slider=slider)
    if scene.is_finished:
        others = {"x": x.tolist(), "y": y.tolist()} if scene.work.read >= 2 and len(x) >= data.n else None
        reach = boards.reach(data, at, is_for_one=True)
        board = replace(
            boards.bands(data, ("confidence", "prediction"), at, others=others),
            built_for="shown",
            shapes=[shapes.sticks([at], [data.best(at) - reach], [data.best(at) + reach], "residual")],
        )
    which = f"[{len(x)} other dots](explained) that the line has not seen"
    if len(x) < data.n:
        x, y, which = data.x, data.y, f"these [{data.n} dots](data)"
    return Step(
        task=f"The [blue band](best) is for the {meaning.average(data.y_variable)}. Now think of one new "
        f"{_case(scene)}. Size your band so that it would hold about 95 of every 100 new [dots](data), and "
        "is no wider.",
        board=board,
        is_met=0.8 <= share <= 1.2,
        solution={"reach": goal},
        check="Check",
        hint="New dots will scatter like these ones, and too many would land outside. Make your band wider."
        if share < 1
        else "Your band would hold almost every new dot, but it has room to spare. Make it narrower.",
        note=note,
        explanation=[
            f"The formula's [pink band](residual) is the 95% **prediction interval**. Where {_at(data, at)}, "
            f"one new {_case(scene)} is likely to be from **{_ends(data, at, lr.prediction_interval)}**.",
            f"It is wider than the [blue band](best), because one {_case(scene)} also has its own residual. "
            f"A typical residual is s = {data.y_variable.difference(s, 2)}, and the band reaches about 2 "
            "times s each way.",
            f"We can test both bands on {which}. The [pink band](residual) holds "
            f"**{_held(data, x, y, lr.prediction_interval)}** of them, and the [blue band](best) holds "
            f"{_held(data, x, y, lr.confidence_interval)}.",
        ],
    )


def _widths(data: Dataset, rows: int) -> tuple[float, float]:
    """Of the two intervals at the mean of x, if there were so many dots with the same scatter."""
    across = 2 * boards.margin(data, rows)
    return across * math.sqrt(1 / rows), across * math.sqrt(1 + 1 / rows)


def _two_bands(words: str, blue: float, pink: float) -> Sketch:
    """The bands before and after. The widths after are given as shares of those before."""
    drawn = [
        shapes.bars([0, 1], [3, 3 * pink], "residual"),
        shapes.bars([0, 1], [1.2, 1.2 * blue], "best"),
        shapes.label(0, 3, "Before"),
        shapes.label(1, 3, "After"),
    ]
    return Sketch(f"The two bands' widths, before and after. {words}", drawn, (-0.6, 1.6), (0, 4))


@LESSON.step("size", "More data")
def size(scene: Scene) -> Step:
    data, note = boards.sample(scene.data)
    sizes, mean = range(data.n, MOST_TIMES * data.n + 1), data.bowl.mean_x
    (blue, pink), rows = _widths(data, data.n), scene.whole("rows", sizes[0], sizes[-1])
    share, goal = (
        _widths(data, rows)[0] / blue,
        min(sizes, key=lambda each: abs(_widths(data, each)[0] - blue / 2)),
    )
    more = lr.new_samples(data.fit, MOST_TIMES - 1, seed=1)
    board = boards.bands(
        data,
        ("confidence", "prediction", "size"),
        mean,
        margins={each: boards.margin(data, each) for each in sizes},
        others={"x": np.tile(data.x, len(more)).tolist(), "y": more.ravel().tolist()},
        slider={"id": "rows", "name": "Dots", "start": data.n, "range": [sizes[0], sizes[-1]], "step": 1},
    )
    return Step(
        prediction=Prediction(
            f"Suppose that we measure many more {_case(scene)}s. Which will become much narrower: the [blue "
            f"band](best) for the average, or the [pink band](residual) for one new {_case(scene)}?",
            {"blue": "Only the blue band", "pink": "Only the pink band", "both": "Both of the bands"},
            right="blue",
            pictures={
                "blue": _two_bands("Only the blue one shrinks.", 0.35, 0.93),
                "pink": _two_bands("Only the pink one shrinks.", 0.93, 0.35),
                "both": _two_bands("Both shrink.", 0.35, 0.35),
            },
        ),
        task=f"With {data.n} dots, the [blue band](best) is {data.y_variable.difference(blue, 3)} wide at "
        "the mean of x. Measuring takes time. Choose just enough dots to make it half as wide.",
        board=board,
        is_met=0.46 <= share <= 0.53,
        solution={"rows": goal},
        check="Use this many",
        hint="The blue band is still more than half as wide as it was. You need more dots."
        if share > 0.5
        else "The blue band is less than half as wide as it was. You can use fewer dots.",
        note=f"{note} {SIMULATED_DOTS}".strip(),
        explanation=[
            f"It takes about **{goal}** dots to halve the [blue band](best). As a rough rule, half the width "
            "needs 4 times the dots.",
            f"The [pink band](residual) only goes from {number(pink, 3)} to "
            f"{data.y_variable.difference(_widths(data, goal)[1], 3)} wide. More data tells us where the "
            f"line is, but single {_case(scene)}s still scatter around it.",
        ],
    )
