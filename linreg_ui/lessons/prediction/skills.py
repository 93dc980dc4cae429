"""What a student can do after Prediction."""

from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.lessons import practice
from linreg_ui.lessons.prediction import boards
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.wording import number, rounded

INTERVALS = {"confidence": lr.confidence_interval, "prediction": lr.prediction_interval}


def find_the_surest_x(draw: Draw) -> Problem:
    of = situations.context(draw, situations.TRENDS)
    across = draw.pick([-1, 1]) * draw.random.exponential(size=16)
    up = situations.SIGNS[of.trend] * across / across.std() + 0.7 * draw.random.normal(size=len(across))
    made = situations.in_context(draw, of, across, up)
    data = made.data
    (low, high), mean, floor = data.x_range, data.bowl.mean_x, float(data.y.min())
    width, middle = high - low, (low + high) / 2
    require(0.17 <= abs(mean - middle) / width <= 0.28 and abs(np.median(data.x) - mean) <= 0.07 * width)
    require(data.r * situations.SIGNS[of.trend] >= 0.5 or (of.trend == "none" and abs(data.r) < 0.3))

    def slip_in(x: float) -> str:
        if abs(x - mean) <= 0.1 * width:
            return ""
        if abs(x - middle) <= 0.07 * width:
            return "You chose the middle of the range, and not the mean"
        return f"The mean of x is farther to the {'left' if x > mean else 'right'}"

    prompt = (
        f"{made.opening} Drag the [marker](mine) sideways, to the {data.x_variable} where the confidence "
        f"interval for the average {data.y_variable} is narrowest."
    )
    start = high if mean < middle else low
    return Problem(
        placed(prompt, {marker.X: mean}, slip_in),
        replace(boards.bands(data, ("spread",), start), marker=Marker("The marker", "x", start, floor)),
        [
            "The [blue band](best) is narrowest at the [mean of x](mean), which is "
            f"{data.x_variable.amount(mean, 2)}. That is where the dots would balance."
        ],
        made.note,
        [shapes.at_x(mean, "mean", "Mean of x")],
        ("confidence",),
    )


def choose_the_interval(draw: Draw) -> Problem:
    made = situations.either(draw, rows=12, strength=(0.8, 0.93))
    data, kind = made.data, draw.pick(list(INTERVALS))
    at, other = (practice.x_along(data, share) for share in draw.shuffled([0.2, 0.8]))

    def ends(name: str, x: float) -> str:
        found = INTERVALS[name](data.fit, [x])
        require(found.lower[0] > 0)
        return f"{number(found.lower[0], 3)} to {number(found.upper[0], 3)}"

    slip = {
        "confidence": "The question is about an average, and not about one case",
        "prediction": "The question is about one case, and not about an average",
    }[kind]
    name = Blank("name", "which", [Choice(each, each, "" if each == kind else slip) for each in INTERVALS])
    choices = [
        Choice(
            f"{each}_{place}",
            ends(each, x),
            slip_there or ("" if each == kind else "You read the other band"),
        )
        for each in INTERVALS
        for place, x, slip_there in (("here", at, ""), ("there", other, "You read the band at another x"))
    ]
    where = f"{data.x_variable} is {data.x_variable.amount(at)}"
    if kind == "confidence":
        question = (
            f"Think of every {made.case} whose {where}. What is their average {data.y_variable} likely to be?"
        )
        working = "An average needs the confidence interval, which is the narrower [blue band](best)."
    else:
        question = f"Think of the next {made.case} whose {where}. What is its {data.y_variable} likely to be?"
        working = "One case needs the prediction interval, which is the wider [pink band](residual)."
    found = INTERVALS[kind](data.fit, [at])
    return Problem(
        built(
            f"{made.opening} {question}",
            "Use the ",
            name,
            " interval, which is ",
            Blank("ends", "what range", choices),
            ".",
        ),
        boards.bands(data, tuple(INTERVALS), at),
        [f"{working} Where {where}, it runs from [{ends(kind, at)}](mine)."],
        made.note,
        [shapes.sticks([at], found.lower, found.upper, "mine")],
    )


def estimate_a_range(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS, rows=40, strength=(0.7, 0.93))
    data, y = made.data, made.data.y_variable
    at = practice.x_along(data, draw.between(0.35, 0.65))
    middle, s = rounded(data.best(at), 3), rounded(lr.residual_standard_error(data.fit), 2)
    require(0.04 * middle < s < 0.4 * middle)
    exact = boards.reach(data, at, is_for_one=True)

    def ends(*reaches: float) -> list[Value]:
        return [Value([middle + sign * reach for reach in reaches], s / 2, 0.05 * s) for sign in (-1, 1)]

    prompt = (
        f"{made.opening} Where {data.x_variable} is {data.x_variable.amount(at)}, the [line](best) predicts "
        f"{y.amount(middle)}, and s is {y.difference(s)}. Roughly, what is the 95% prediction interval there?"
    )
    slips = {
        "You went only 1 times s each way": ends(s),
        "You gave the confidence interval": ends(boards.reach(data, at, is_for_one=False)),
    }
    return Problem(
        typed(Quantity(prompt, ends(2 * s, 1.96 * s, exact), slips)),
        replace(boards.bands(data, (), at), shapes=[shapes.rings([at], [data.best(at)], "best")]),
        [
            f"The [pink band](residual) reaches about 2 times s each way: 2 × {number(s)} = {number(2 * s)}. "
            f"So it runs from about [{number(middle - 2 * s)} to {number(middle + 2 * s)}](mine)."
        ],
        made.note,
        [shapes.sticks([at], [middle - 2 * s], [middle + 2 * s], "mine")],
        ("prediction",),
    )


SKILLS = {
    "find_the_surest_x": Skill("Find the surest x", find_the_surest_x),
    "choose_the_interval": Skill("Choose the interval", choose_the_interval),
    "estimate_a_range": Skill("Give a range for a case", estimate_a_range),
}
