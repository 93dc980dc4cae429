"""What a student can do after R²."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.lessons.r_squared import band, residual_plot
from linreg_ui.lessons.r_squared.sentences import brief, percentage
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Score
from linreg_ui.wording import number, rounded, to_places

PATTERNS = {0: "no pattern", 1: "a U-shaped curve", -1: "an arch"}  # By the sign of the bend.


def work_out_r_squared(draw: Draw) -> Problem:
    made = situations.either(draw, strength=(0.4, 0.97))
    data = made.data
    total, left = rounded(data.bowl.syy, 3), rounded(data.bowl.least_sse, 3)
    score = 1 - left / total
    require(abs(score - 0.5) > 0.05)
    prompt = (
        f"{made.opening} The [flat line at the mean](mean) has an SSE of {number(total)}. The "
        f"[best line](best) has an SSE of {number(left)}. What is R², to two decimals?"
    )
    slips = {"You gave the share that is left": [Score([1 - score])], "You gave r": [Score([data.r])]}
    return Problem(
        typed(Quantity(prompt, [Score([score])], slips, is_share=True)),
        Board("r-squared", data, ("best", "mean-y"), line=data.best),
        [
            f"The flat line's SSE is the SST. R² is 1 − SSE/SST = 1 − {number(left)} / {number(total)} = "
            f"**{brief(score)}**."
        ],
        made.note,
        answer_parts=("bar",),
    )


def say_r_squared(draw: Draw) -> Problem:
    made = situations.either(draw, strength=(0.35, 0.88))
    data, r = made.data, to_places(made.data.r, 2)
    x, y = data.x_variable, data.y_variable
    sizes = [percentage(each) for each in (r**2, abs(r), 1 - r**2)]
    require(len(set(sizes)) == len(sizes))
    size = Blank(
        "size",
        "how much",
        [
            Choice("r_squared", sizes[0]),
            Choice("r", sizes[1], "You did not square r"),
            Choice("left", sizes[2], "That is the share that is left"),
        ],
    )
    what = Blank(
        "what",
        "what",
        [
            Choice("variation", f"the variation in {y}"),
            Choice("dots", "the dots on the plot", "R² does not count dots"),
            Choice("causes", f"what really causes {y}", "R² does not show a cause"),
        ],
    )
    prompt = f"{made.opening} For {x} and {y}, r is {number(r)}. Say how good the [best line](best) is."
    return Problem(
        built(prompt, "The line accounts for ", size, " of ", what, "."),
        Board("r-squared", data, ("best", "mean-y"), line=data.best),
        [
            f"R² is r squared, which is **{brief(r**2)}**. So the line [removes](explained) {sizes[0]} of "
            f"the squared error in predicting {y}."
        ],
        made.note,
        answer_parts=("bar",),
    )


def show_the_typical_miss(draw: Draw) -> Problem:
    made = situations.either(draw, rows=20, strength=(0.6, 0.92))
    data, s = made.data, band.typical_miss(made.data)
    require(np.median(np.abs(data.fit.residuals)) > band.SHORTEST * s)

    def slip_in(reach: float) -> str:
        fault = band.fault(reach, s)
        return fault and f"Your band is too {fault}"

    prompt = f"{made.opening} Estimate s. Make the [band](mine) reach as far as a typical [stick](residual)."
    return Problem(
        placed(prompt, {band.REACH: s}, slip_in),
        band.board(data, draw.between(2.5, 5.5) * s),
        [
            f"The predicted {data.y_variable} typically misses by about "
            f"**{data.y_variable.difference(s, 2)}**. {band.dots_within(data, s)} of the {data.n} dots lie "
            "[within s](explained) of the line."
        ],
        made.note,
        band.edges(data, s),
    )


def read_a_residual_plot(draw: Draw) -> Problem:
    of, bend, rows = situations.context(draw), draw.pick([0, 0, 1, -1]), 22
    across = (np.arange(rows) + draw.random.uniform(0.1, 0.9, rows)) / rows
    noise = draw.random.uniform(-1, 1, rows)
    noise -= lr.polynomial(across, noise, 4)(across)  # So that chance leaves no pattern of its own.
    left = 0.5 * bend * (across - 0.5) ** 2 + (0.018 if bend else 0.08) * noise
    made = situations.in_context(draw, of, across, situations.SIGNS[of.trend] * across + left)
    data, residuals = made.data, made.data.fit.residuals
    on_curve = lr.r_squared(residuals, lr.polynomial(data.x, residuals, 2)(data.x))
    require(on_curve > 0.7 if bend else on_curve < 0.03)
    row = int(draw.pick(np.flatnonzero(np.abs(residuals) > 0.4 * np.abs(residuals).max()).tolist()))
    is_above = residuals[row] > 0

    def blank(name: str, label: str, right: str, slips: dict[str, str]) -> Blank:
        return Blank(name, label, [Choice(it, it, "" if it == right else slip) for it, slip in slips.items()])

    bends = dict.fromkeys(
        [PATTERNS[1], PATTERNS[-1]], "The curve bends the other way" if bend else "There is no curve"
    )
    pattern = blank("pattern", "pattern", PATTERNS[bend], {"no pattern": "You missed the curve"} | bends)
    shape, amount = "wrong" if bend else "right", "too little" if is_above else "too much"
    suits = {"right": "A curve means that a line does not suit", "wrong": "With no pattern, a line suits"}
    sides = {"too much": "That dot is above the line", "too little": "That dot is below the line"}
    return Problem(
        built(
            f"{made.opening} R² is {brief(data.r**2)}. Read the [residual plot](residual).",
            "It shows ",
            pattern,
            ", so a line is the ",
            blank("shape", "right or wrong", shape, suits),
            " shape. For the circled dot, it predicts ",
            blank("amount", "how much", amount, sides),
            ".",
        ),
        Board("r-squared", data, ("residual-plot",), line=data.best, shapes=residual_plot.marks(data, row)),
        [
            f"The residuals show {PATTERNS[bend]}, so a line is the {shape} shape. The circled residual is "
            f"{'positive' if is_above else 'negative'}, so the [line](best) predicts {amount} there."
        ],
        made.note,
    )


SKILLS = {
    "work_out_r_squared": Skill("Work out R²", work_out_r_squared),
    "say_r_squared": Skill("Say what R² means", say_r_squared),
    "show_the_typical_miss": Skill("Estimate s", show_the_typical_miss),
    "read_a_residual_plot": Skill("Read a residual plot", read_a_residual_plot),
}
