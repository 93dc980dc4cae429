"""What a student can do after Fit by hand."""

import math

import linreg_core as lr
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import practice
from linreg_ui.lessons.fit_by_hand import rise_and_run
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, drawn, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.results import meaning, miss
from linreg_ui.wording import in_full, number, numbers, rounded, to_places

FITTING = {
    "rising": "The dots go up to the right, so the [best line](best) does too, through their middle.",
    "falling": "The dots go down to the right, so the [best line](best) does too, through their middle.",
    "none": "The dots go neither up nor down. So the [best line](best) is almost flat, through their middle.",
}


def _round_y(data: Dataset, y: float) -> float:
    """With only the digits that show on the plot."""
    return to_places(y, 1 - math.floor(math.log10(data.y_spread / 3)))


def _round_line(data: Dataset) -> lr.Line:
    """A line near the best, with numbers that are easy to work with."""
    slope = rounded(data.best.slope, 2)
    return lr.Line(slope, _round_y(data, data.bowl.mean_y - slope * data.bowl.mean_x))


def _are_apart(right: float, *slips: float) -> bool:
    return all(abs(slip - right) > 0.15 * abs(right) for slip in slips)


def fit_a_line(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS)
    data, bowl = made.data, made.data.bowl
    # The line starts with a tilt of its own, which says nothing about the dots.
    tilt = draw.pick([-1, 1]) * draw.between(0.25, 0.45) * data.y_spread / (data.x_range[1] - data.x_range[0])
    start = lr.Line.through(bowl.mean_x, bowl.mean_y + draw.pick([-0.2, 0.2]) * data.y_spread, tilt)
    require(not lr.is_good_by_eye(bowl, start))

    def slip_in(line: lr.Line) -> str:
        if lr.is_good_by_eye(bowl, line):
            return ""
        off, (in_tilt, in_height) = lr.explain_miss(bowl, line), lr.line_faults(bowl, line)
        if off.tilt <= off.height:
            return f"Your line is {miss.FAULTS[in_height]}"
        return f"Your line is {miss.FAULTS[lr.Fault.TOO_STEEP if made.trend == 'none' else in_tilt]}"

    prompt = f"{made.opening} Drag the [line](mine) until it fits the [dots](data) as well as a line can."
    return Problem(
        drawn(prompt, data, data.best, slip_in),
        Board("line", data, ("my-line",), line=start),
        [FITTING[made.trend]],
        made.note,
        answer_parts=("best-only",),
    )


def place_a_residual(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, unit = made.data, made.data.y_variable
    x = practice.x_along(data, draw.between(0.15, 0.85))
    predicted = _round_y(data, data.best(x))
    gap = rounded(draw.pick([-1, 1]) * draw.between(0.2, 0.4) * data.y_spread, 1)
    real = predicted + gap
    require(data.y.min() < real < data.y.max())

    def slip_in(y: float) -> str:
        share = (y - predicted) / gap
        if abs(share - 1) <= 0.25:
            return ""
        if share < 0:
            return "You put it on the wrong side"
        return "Your stick is too short" if share < 1 else "Your stick is too long"

    side = "A positive residual is above" if gap > 0 else "A negative residual is below"
    return Problem(
        placed(
            f"{made.opening} For a [new dot](mine), the [line](best) predicts {unit.amount(predicted, 15)}. "
            f"Drag that dot until its residual is {unit.difference(gap)}.",
            {marker.Y: real},
            slip_in,
        ),
        Board("line", data, ("best-only",), marker=Marker("The new dot", "y", x, predicted, predicted)),
        [
            f"{side} the line. The [real value](explained) is the prediction plus the residual: "
            f"{number(predicted, 12)} + {numbers.term(gap)} = {number(real, 12)}."
        ],
        made.note,
        [shapes.rings([x], [real], "explained", number(real, 12))],
    )


def _kind_of_value(draw: Draw) -> Blank:
    wrong = draw.pick(["real", "guaranteed"])
    slip = f"A line gives predictions, not {wrong} values"
    return Blank("kind", "which value", [Choice("predicted", "predicted"), Choice(wrong, wrong, slip)])


def _say_the_slope(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, line = made.data, _round_line(made.data)
    x, y, size = data.x_variable, data.y_variable, abs(line.slope)
    require(size != 1 and _are_apart(size, abs(line.intercept), 1 / size))
    require(_are_apart(1 / size, abs(line.intercept)) and line.intercept)
    sizes = [
        Choice("slope", y.difference(size)),
        Choice("intercept", y.difference(abs(line.intercept)), "You used the intercept"),
        Choice("inverse", y.difference(1 / size, 2), "You divided the run by the rise"),
    ]
    ways = [
        Choice("higher", "higher", "" if line.slope > 0 else "You missed the minus sign"),
        Choice("lower", "lower", "" if line.slope < 0 else "The slope is positive"),
    ]
    change = f"goes {'up' if line.slope > 0 else 'down'} by {y.difference(size)}"
    return Problem(
        built(
            f"{made.opening} Say what the slope of the [line](mine) means.",
            f"For each extra {meaning.unit_of(x)} of {x}, the ",
            _kind_of_value(draw),
            f" {y} is ",
            Blank("size", "how much", sizes),
            " ",
            Blank("way", "which way", ways),
            ".",
        ),
        Board("line", data, ("fixed-line",), line=line),
        [
            f"The slope is the number that multiplies x: {number(line.slope)}. Each time x goes up by 1, the "
            f"prediction {change}."
        ],
        made.note,
    )


def _say_the_intercept(draw: Draw) -> Problem:
    made = situations.simulated(draw)
    data, line = made.data, _round_line(made.data)
    x, y, (low, high) = data.x_variable, data.y_variable, data.x_range
    slips = {
        "slope": (abs(line.slope), "You used the slope"),
        "end": (_round_y(data, line(high)), "That is the prediction at the largest x"),
        "mean": (_round_y(data, data.bowl.mean_y), "That is the mean of y"),
    }
    shown = {name: slips[name] for name in draw.shuffled(list(slips))[:2]}
    first, second = (value for value, _ in shown.values())
    require(low <= (high - low) / 5 and line.intercept > 1 and abs(line.slope) != 1)
    require(_are_apart(line.intercept, first, second) and _are_apart(first, second))
    places = [
        Choice("zero", x.amount(0)),
        Choice("one", f"1 {meaning.unit_of(x)}", "The intercept is at x = 0"),
        Choice("largest", x.amount(high), "The intercept is at x = 0"),
    ]
    sizes = [
        Choice("intercept", y.amount(line.intercept)),
        *(Choice(name, y.amount(value), slip) for name, (value, slip) in shown.items()),
    ]
    return Problem(
        built(
            f"{made.opening} Say what the intercept of the [line](mine) means.",
            f"When the {x} is ",
            Blank("place", "what", places),
            ", the ",
            _kind_of_value(draw),
            f" {y} is ",
            Blank("size", "how much", sizes),
            ".",
        ),
        Board("line", data, ("fixed-line",), line=line),
        [
            f"The [intercept](mine) is the number that stands alone in the equation: "
            f"{number(line.intercept)}. It is what the line predicts at x = 0."
        ],
        made.note,
        answer_parts=("intercept",),
    )


def _predict(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, line = made.data, _round_line(made.data)
    x = practice.x_along(data, draw.between(0.25, 0.9))
    right, product = line(x), line.slope * x
    slips = {
        "You left out the intercept": product,
        "You swapped the slope and the intercept": line.intercept * x + line.slope,
        "You missed a minus sign": abs(line.intercept) + abs(product),
    }
    slips = {slip: value for slip, value in slips.items() if not math.isclose(value, right)}
    require(_are_apart(right, *slips.values()))
    quantity = Quantity(
        f"{made.opening} What {data.y_variable} does the [line](mine) predict when the {data.x_variable} is "
        f"{data.x_variable.amount(x, 15)}?",
        [Value([right], coarsest=data.y_spread / 10)],
        {slip: [Value([value])] for slip, value in slips.items()},
    )
    return Problem(
        typed(quantity),
        Board("line", data, ("fixed-line",), line=line),
        [
            f"Multiply x by the slope, and add the intercept: {number(line.slope)} × {in_full(x)} + "
            f"{numbers.term(line.intercept)} = [{number(right, 8)}](explained)."
        ],
        made.note,
        [shapes.at_x(x, "mean"), shapes.rings([x], [right], "explained", number(right, 8))],
    )


def _find_the_slope(draw: Draw) -> Problem:
    made = situations.either(draw)
    data = made.data
    first, run = rise_and_run.run_in(data)
    x = first, rounded(first + run, 12)
    y = _round_y(data, data.best(x[0])), _round_y(data, data.best(x[1]))
    rise = rounded(y[1] - y[0], 12)
    require(rise and first)
    slope = rise / run
    slips = {
        "You divided the run by the rise": run / rise,
        "You gave the rise alone": rise,
        "You have the wrong sign": -slope,
        "You divided y by x": y[1] / x[1],
    }
    require(_are_apart(slope, *slips.values()))
    points = [f"({in_full(across)},\u00a0{in_full(up)})" for across, up in zip(x, y, strict=True)]
    quantity = Quantity(
        f"{made.opening} The [line](mine) passes through {points[0]} and {points[1]}. What is its slope?",
        [Value([slope])],
        {slip: [Value([value])] for slip, value in slips.items()},
    )
    line, extras = lr.Line.through(x[0], y[0], slope), {"run": {"from": first, "length": run}}
    return Problem(
        typed(quantity),
        Board("line", data, ("line-only",), extras, line, shapes=[shapes.dots(x, y, "mine")]),
        [
            f"The [rise](explained) is {in_full(y[1])} − {numbers.term(y[0])} = {in_full(rise)}. The "
            f"[run](explained) is {in_full(x[1])} − {numbers.term(x[0])} = {in_full(run)}. The slope is "
            f"{in_full(rise)} ÷ {in_full(run)} = {number(slope)}."
        ],
        made.note,
        answer_parts=("rise-and-run",),
    )


def say_what_a_line_means(draw: Draw) -> Problem:
    # Few contexts have x = 0 in view, so most draws of an intercept are made again.
    return (_say_the_slope if draw.between(0, 1) < 0.35 else _say_the_intercept)(draw)


def calculate_with_a_line(draw: Draw) -> Problem:
    return draw.pick([_predict, _find_the_slope])(draw)


SKILLS = {
    "fit_a_line": Skill("Fit a line", fit_a_line),
    "say_what_a_line_means": Skill("Say what a line means", say_what_a_line_means),
    "calculate_with_a_line": Skill("Calculate with a line", calculate_with_a_line),
    "place_a_residual": Skill("Place a residual", place_a_residual),
}
