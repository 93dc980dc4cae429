"""What a student can do after Least squares."""

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.lessons import claims
from linreg_ui.problems import situations
from linreg_ui.problems.item import Item, drawn, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.wording import number, numbers, rounded, to_places


def _asking(prompt: str, right: float, slips: dict[str, float]) -> Item:
    require(all(abs(value - right) > 0.15 * abs(right) for value in slips.values()))
    wrong = {slip: [Value([value])] for slip, value in slips.items()}
    return typed(Quantity(prompt, [Value([right], slack=0.01 * abs(right))], wrong))


def set_the_height(draw: Draw) -> Problem:
    made = situations.either(draw, strength=(0.5, 0.85))
    data, bowl = made.data, made.data.bowl
    lift = draw.pick([-1, 1]) * draw.between(0.15, 0.35) * data.y_spread
    require(data.y.min() < bowl.mean_y + lift < data.y.max())

    def slip_in(line: lr.Line) -> str:
        off = line(bowl.mean_x) - bowl.mean_y
        if not claims.is_visible(off, 1.3 * data.y_spread):
            return ""
        return f"Your line passes {'above' if off > 0 else 'below'} the means"

    mean_x, mean_y = number(bowl.mean_x, 3), number(bowl.mean_y, 3)
    prompt = (
        f"{made.opening} The mean of x is {mean_x}, and the mean of y is {mean_y}. This [line](mine) has the "
        "best slope. Slide it until it is the best line."
    )
    start = lr.Line.through(bowl.mean_x, bowl.mean_y + lift, data.best.slope)
    return Problem(
        drawn(prompt, data, data.best, slip_in),
        Board("line", data, ("sliding-line",), line=start),
        [
            f"The [best line](best) passes through the [two means](mean). Where x is {mean_x}, its height is "
            f"{mean_y}."
        ],
        made.note,
        answer_parts=("best-only", "means"),
    )


def find_the_slope(draw: Draw) -> Problem:
    made = situations.either(draw, strength=(0.5, 0.95))
    data = made.data
    if draw.pick([True, False]):
        top, bottom = rounded(data.bowl.sxy, 3), rounded(data.bowl.sxx, 3)
        given = f"The total of (x − x̄)(y − ȳ) is {number(top)}. The total of (x − x̄)² is {number(bottom)}."
        slope, slips = top / bottom, {"You divided the wrong way round": bottom / top}
        rule = f"Divide the first total by the second: {number(top)} / {number(bottom)}"
    else:
        r, (sd_x, sd_y) = to_places(data.r, 2), (rounded(each, 3) for each in data.standard_deviations)
        given = (
            f"Here r is {number(r)}. The standard deviation of x is {number(sd_x)}, and that of y is "
            f"{number(sd_y)}."
        )
        slope = r * sd_y / sd_x
        slips = {"You swapped the standard deviations": r * sd_x / sd_y, "You gave r": r}
        rule = (
            "Multiply r by the standard deviation of y, and divide by that of x: "
            f"{number(r)} × {number(sd_y)} / {number(sd_x)}"
        )
    prompt = f"{made.opening} {given} What is the slope of the best line?"
    return Problem(
        _asking(prompt, slope, slips | {"You gave the wrong sign": -slope}),
        Board("line", data, ("means",)),
        [f"{rule} = **{number(slope, 3)}**."],
        made.note,
        answer_parts=("best-only",),
    )


def find_the_intercept(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, bowl = made.data, made.data.bowl
    slope, mean_x, mean_y = (rounded(each, 3) for each in (data.best.slope, bowl.mean_x, bowl.mean_y))
    intercept = lr.Line.through(mean_x, mean_y, slope).intercept
    require(abs(intercept) > 0.1 * abs(mean_y))  # Near 0, it would depend on how the product is rounded.
    slips = {
        "You added slope × x̄, but it must be subtracted": mean_y + slope * mean_x,
        "You swapped x and y": mean_x - slope * mean_y,
        "You gave the mean of y": mean_y,
        "You subtracted the wrong way round": -intercept,
    }
    prompt = (
        f"{made.opening} The best line has a slope of {number(slope)}. The [means](mean) are "
        f"x̄ = {number(mean_x)} and ȳ = {number(mean_y)}. What is its intercept?"
    )
    return Problem(
        _asking(prompt, intercept, slips),
        Board("line", data, ("means",)),
        [
            "The [line](best) passes through the means, so the intercept is ȳ − slope × x̄. That is "
            f"{number(mean_y)} − {numbers.term(slope)} × {number(mean_x)} = **{number(intercept, 3)}**."
        ],
        made.note,
        answer_parts=("best-only",),
    )


SKILLS = {
    "set_the_height": Skill("Set the line's height", set_the_height),
    "find_the_slope": Skill("Find the best slope", find_the_slope),
    "find_the_intercept": Skill("Find the intercept", find_the_intercept),
}
