"""Inference: whether a slope could be chance, first by simulation and then by formula."""

import numpy as np

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.boards import Board, extras
from linreg_ui.datasets import Dataset
from linreg_ui.datasets.repeats import MOST_REPEATS, resamples, shuffles
from linreg_ui.datasets.repeats import USUAL_SEED as SEED
from linreg_ui.lessons import practice
from linreg_ui.lessons.inference import boards, sentences
from linreg_ui.lessons.inference.finding import finding
from linreg_ui.lessons.inference.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import TextTable, coefficients
from linreg_ui.state.settings import ALTERNATIVES
from linreg_ui.wording import number, numbers

LESSON = Lesson("inference", "Inference", "Could this slope be only chance?", 15, finding, QUESTIONS)
MANY = 1000
MOST_DOTS = 3000  # So that 1,000 repeats are quick.
FEWEST_DOTS = 5
HIGH_LEVEL = 98
LARGEST_GAP = 0.07  # Between the shares of the bars and of the t curve that lie below any value.
FOLLOWS_T = "The **t curve** comes from a formula. It predicts the shape of the grey bars, with no shuffling."
DIFFERS_FROM_T = (
    "The **t curve** comes from a formula, and usually predicts the shape of the grey bars. Here they do not "
    "follow it, which can happen with outliers or with few different values. So trust the shuffles more."
)


def _data(scene: Scene) -> tuple[Dataset, str]:
    data, note = practice.random_copy(scene.data, MOST_DOTS)
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    return data, note


@LESSON.step("shuffle", "Shuffle")
def shuffle(scene: Scene) -> Step:
    data, note = _data(scene)
    count, y = scene.whole("shuffles", 0, MOST_REPEATS), data.y_variable
    first = [number(slope, 3) for slope in shuffles(data, count, SEED)[:3]]
    return Step(
        task=f"The best line has a slope of {number(data.best.slope)}. Could that be only chance? To see "
        f"what chance looks like, mix up the values of {y} at random. Press Shuffle three times.",
        board=Board("shuffles", data, ("once",), boards.shuffles(data, count, SEED)),
        is_met=count >= 3,
        solution={"shuffles": 3},
        note=note,
        explanation=[
            f"A shuffle swaps the dots' heights at random, so any link to {data.x_variable} is broken. Your "
            f"first three shuffles gave slopes of {listed(first)}. Each one is a dot in the second plot.",
            "The data has only some of the possible cases. If we could measure them all, we would get the "
            f"true slope. {sentences.hypotheses(data, 'two-sided')}",
            "Shuffling shows which slopes we could get if the null hypothesis were true.",
        ],
    )


@LESSON.step("chance", "The p-value")
def chance(scene: Scene) -> Step:
    data, note = _data(scene)
    count, alternative = scene.whole("shuffles", 0, MOST_REPEATS), ALTERNATIVES[scene.whole("tail", -1, 1, 0)]
    run = data, max(count, MANY), SEED, alternative
    return Step(
        prediction=Prediction(
            f"We will shuffle {MANY:,} times, and put each slope in the second plot. Where will the middle "
            "of all those slopes be?",
            {"zero": "Near 0", "above": "Far above 0", "below": "Far below 0"},
            right="zero",
        ),
        task=f"Shuffle 10 times, and then {MANY:,} times. The app counts how many of the slopes are at least "
        "as far from 0 as the data's slope.",
        board=Board(
            "shuffles",
            data,
            ("many", "ten-first", "tail", *["sides"] * scene.is_finished),
            boards.shuffles(data, count, SEED),
        ),
        is_met=count >= MANY,
        solution={"shuffles": MANY},
        hint=f"Now press Shuffle {MANY:,}." * (count >= 10),
        note=note,
        explanation=[
            sentences.shuffle_result(*run),
            "The p-value says how often chance alone gives such a slope. By custom, less than 0.05, or 1 "
            f"time in 20, counts as rare. {sentences.shuffle_verdict(*run)}",
            "If you expected one direction before you saw the data, use the buttons to count only that end.",
        ],
    )


@LESSON.step("resample", "Resample")
def resample(scene: Scene) -> Step:
    data, note = _data(scene)
    count = scene.whole("resamples", 0, MOST_REPEATS)
    found = resamples(data, count, SEED)
    latest = min(max(count, 1), len(found.slopes)) - 1
    times = np.bincount(found.rows(latest), minlength=data.n)
    return Step(
        prediction=Prediction(
            f"We will pick one of the {data.n:,} dots at random, write it down, and put it back. We will do "
            f"that {data.n:,} times, to make a resample. Will every dot usually be in it?",
            {"every_dot": "Yes, every dot exactly once", "some_missing": "No, some will be missing"},
            right="some_missing",
        ),
        task="Press Resample three times. A hollow dot was not picked. A large dot was picked more "
        "than once.",
        board=Board("resamples", data, ("once",), boards.resamples(data, count, SEED, scene.study.level)),
        is_met=count >= 3,
        solution={"resamples": 3},
        note=note,
        explanation=[
            f"This resample left out {numbers.count(int((times == 0).sum()), 'dot')}, and picked "
            f"{int((times > 1).sum()):,} more than once. Its slope was **{number(found.slopes[latest])}**, "
            f"and the data's slope is {number(data.best.slope)}.",
            "The data is a **sample**: only some of all the possible cases. Another sample would give "
            "another slope. We cannot take another, so we imitate that by resampling. This is the "
            "**bootstrap**.",
            "Unlike a shuffle, a resample keeps each x with its own y. So these slopes fall on both sides of "
            "the data's slope.",
        ],
    )


@LESSON.step("interval", "An interval")
def interval(scene: Scene) -> Step:
    data, note = _data(scene)
    count, percent = scene.whole("resamples", 0, MOST_REPEATS), scene.whole("level", 80, 99, 95)
    run = data, max(count, MANY), SEED
    low, high = (numbers.interval(*sentences.bootstrap_interval(*run, level)) for level in (0.9, 0.99))
    return Step(
        prediction=Prediction(
            "Many resamples give a range that probably holds the true slope. Suppose that we want to be more "
            "sure that it does. How must the range change?",
            {"narrower": "It must be narrower", "same": "It can stay the same", "wider": "It must be wider"},
            right="wider",
        ),
        task=f"Press Resample {MANY:,}. The blue range holds the middle 95% of the slopes. Then move the "
        f"slider to {HIGH_LEVEL}% or more.",
        board=Board(
            "resamples", data, ("many", "interval"), boards.resamples(data, count, SEED, percent / 100)
        ),
        is_met=count >= MANY and percent >= HIGH_LEVEL,
        solution={"resamples": MANY, "level": HIGH_LEVEL},
        hint=f"Now move the slider to {HIGH_LEVEL}% or more." * (count >= MANY),
        note=note,
        explanation=[
            sentences.bootstrap_result(*run, percent / 100),
            "The percentage is the **confidence level**. It is roughly how often a range made in this way "
            f"would include the true slope. At 90% the range is {low}, and at 99% it is {high}.",
        ],
    )


def _follows_t_curve(data: Dataset) -> bool:
    def largest_gap() -> float:
        values = np.sort(lr.shuffled_t(data.bowl, shuffles(data, MANY, SEED)[:MANY]))
        degrees = lr.degrees_of_freedom(data.fit)
        shares = [lr.t_p_value(t, degrees, "less") for t in values.tolist()]
        return float(np.abs(shares - (np.arange(MANY) + 0.5) / MANY).max())

    return data.remember("gap from the t curve", largest_gap) <= LARGEST_GAP


@LESSON.step("formula", "The formula")
def formula(scene: Scene) -> Step:
    data, note = _data(scene)
    rows = lr.coefficient_table(data.fit)
    slope, whole = rows[1], coefficients.table(rows, ["Intercept", "Slope"], 0.95)
    table = TextTable(
        whole.header[:-1], [row[:-1] for row in whole.rows]
    )  # A phone has no room for the intervals.
    by_shuffling = sentences.p_value(data, MANY, SEED, "two-sided")
    limit = f" With {MANY:,} shuffles, it cannot be any smaller." * (by_shuffling < 1.5 / MANY)
    board = boards.shuffles(data, MANY, SEED) | {"count": MANY, "table": extras.plain_table(table)}
    return Step(
        task="A sample's slope usually misses the true slope a little. The typical miss is its **standard "
        f"error**. This plot shows t = slope ÷ standard error, for {MANY:,} shuffles. Press Show the t "
        "curve.",
        board=Board("shuffles", data, ("t", "tail"), board),
        is_met=bool(scene.number("curve")),
        solution={"curve": 1},
        note=note,
        explanation=[
            FOLLOWS_T if _follows_t_curve(data) else DIFFERS_FROM_T,
            f"For this data, t = {number(slope.estimate)} ÷ {number(slope.standard_error)} = "
            f"**{number(slope.t, 3)}**. The p-value is the area under the curve that is at least this far "
            f"from 0: {numbers.p_statement(slope.p_value)}. Shuffling gave {number(by_shuffling, 3)}.{limit}",
            "Statistics programs print these numbers in a table like the one under the plot. The formula "
            f"also gives a 95% confidence interval, {numbers.interval(slope.lower, slope.upper)}. The next "
            "lesson shows when you can trust the formula.",
        ],
    )
