"""What a student can do after Inference."""

from dataclasses import replace

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.datasets import Dataset
from linreg_ui.lessons.inference import boards, sentences
from linreg_ui.problems import quantities, situations
from linreg_ui.problems.item import Blank, Choice, built, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.situations import Situation
from linreg_ui.problems.values import Value
from linreg_ui.wording import number, numbers, rounded

SHUFFLES = 200
NO_LINK = Choice("no_link", "proof of no link", "No sample can prove that there is no link")


def _situation(draw: Draw, is_clear: bool) -> Situation:
    """Dots with enough evidence of a link, or else without. Neither is plain at a glance."""
    rows = draw.pick([14, 16, 18, 20])
    if is_clear:
        return situations.either(draw, rows=rows, strength=(0.52, 0.72))
    trends = situations.TRENDS if draw.between(0, 1) < 0.4 else situations.SLOPING
    return situations.simulated(draw, trends, rows, (0.2, 0.42))


def _end_lines(data: Dataset) -> list[shapes.Shape]:
    """The lines with the lowest and the highest slope of the 95% interval."""
    row, bowl = lr.coefficient_table(data.fit)[1], data.bowl
    return [
        shapes.line(lr.Line.through(bowl.mean_x, bowl.mean_y, end), "explained", f"Slope {number(end, 2)}")
        for end in (row.lower, row.upper)
    ]


def conclude_from_shuffles(draw: Draw) -> Problem:
    is_clear = draw.between(0, 1) < 0.75  # More of these draws are made again.
    made = _situation(draw, is_clear)
    data, sent = made.data, boards.finished_shuffles(made.data, SHUFFLES)
    extreme = lr.count_as_extreme(sent["slopes"], data.best.slope)
    p = extreme / SHUFFLES
    require(extreme % 2 == 0 and (0 < p <= 0.03 if is_clear else 0.08 <= p <= 0.95 and abs(p - 0.5) > 0.1))
    size = Blank(
        "size",
        "how much",
        [
            Choice("share", number(p)),
            Choice("rest", number(1 - p), "You counted the grey shuffles"),
            Choice("point", number(p * 10 if p < 0.1 else p / 10), "The decimal point is in the wrong place"),
        ],
    )
    verdict = Blank(
        "verdict",
        "what",
        [
            Choice("evidence", "evidence of a link", "" if is_clear else "Evidence needs p below 0.05"),
            Choice("not_enough", "not enough evidence", "A p below 0.05 is evidence" if is_clear else ""),
            NO_LINK,
        ],
    )
    working = (
        "That is below 0.05, so chance alone would rarely give this slope."
        if is_clear
        else "That is above 0.05, so chance alone could give this slope. There may still be a link."
    )
    prompt = (
        f"{made.opening} The pile has the slopes of {SHUFFLES} shuffles. Is there a link between "
        f"{data.x_variable} and {data.y_variable}?"
    )
    return Problem(
        built(prompt, "The p-value is about ", size, ", so there is ", verdict, "."),
        Board("shuffles", data, ("tail",), sent),
        [
            f"The p-value is the share of [pink shuffles](residual): {extreme} ÷ {SHUFFLES} = {number(p)}. "
            f"{working}"
        ],
        made.note,
        answer_parts=("pile-only",),  # A phone has no room for the working and two plots.
    )


def _rounded_row(data: Dataset) -> tuple[float, float]:
    """The slope and its standard error, as a prompt gives them."""
    row = lr.coefficient_table(data.fit)[1]
    return rounded(row.estimate, 3), rounded(row.standard_error, 3)


def _line_board(data: Dataset) -> Board:
    return Board("line", data, ("best-only",))


def work_out_t(draw: Draw) -> Problem:
    made = _situation(draw, draw.between(0, 1) < 0.5)
    data, (slope, error) = made.data, _rounded_row(made.data)
    t, quantity = slope / error, quantities.t_statistic(data)
    require(abs(t) > 0.3 and abs(abs(t) - 1) > 0.15 and abs(abs(t) / error - 1) > 0.15)
    prompt = (
        f"{made.opening} The [best line](best) has a slope of {number(slope)}, with a standard error of "
        f"{number(error)}. What is t?"
    )
    slips = {**quantity.slips, "You divided the standard error by the slope": [Value([1 / t])]}
    right = [replace(quantity.right[0], ways=[*quantity.right[0].ways, t])]
    flat = shapes.line(lr.Line(0, data.bowl.mean_y), "mean", "Slope 0")
    return Problem(
        typed(replace(quantity, prompt=prompt, right=right, slips=slips)),
        _line_board(data),
        [
            f"Divide the slope by its standard error: {number(slope)} ÷ {number(error)} = {number(t, 3)}. "
            f"The slope is about {number(abs(t), 2)} standard errors from 0, which is [a flat line](mean)."
        ],
        made.note,
        [flat],
    )


def build_a_slope_interval(draw: Draw) -> Problem:
    made = _situation(draw, draw.between(0, 1) < 0.5)
    data, (slope, error) = made.data, _rounded_row(made.data)
    require(abs(slope) > 0.3 * error)  # Otherwise a slip in the sign would give the same interval.
    multiplier = rounded(lr.critical_t(data.fit), 3)
    reach, quantity = multiplier * error, quantities.slope_interval(data)
    prompt = (
        f"{made.opening} The [slope](best) is {number(slope)}, with a standard error of {number(error)}. For "
        f"{data.n} dots, the 95% multiplier is {number(multiplier)}. What is the 95% confidence interval for "
        "the slope?"
    )
    return Problem(
        typed(replace(quantity, prompt=prompt)),
        _line_board(data),
        [
            f"Multiply: {number(multiplier)} × {number(error)} = {number(reach, 3)}. Go that far each way "
            f"from {number(slope)}, to get {numbers.interval(slope - reach, slope + reach)}. The [green "
            "lines](explained) have those two slopes."
        ],
        made.note,
        _end_lines(data),
    )


def read_a_slope_interval(draw: Draw) -> Problem:
    made = _situation(draw, draw.between(0, 1) < 0.65)
    data = made.data
    row = lr.coefficient_table(data.fit)[1]
    require(min(abs(row.lower), abs(row.upper)) > 0.05 * (row.upper - row.lower))
    side = "above" if row.lower > 0 else "below" if row.upper < 0 else "around"
    slip, working = {
        "above": ("The whole interval is above 0", "They are all above 0, so this is evidence of a rise."),
        "below": ("The whole interval is below 0", "They are all below 0, so this is evidence of a fall."),
        "around": ("The interval includes 0", "That includes 0, so there is not enough evidence of a link."),
    }[side]
    subject = Blank(
        "subject",
        "what",
        [
            Choice("true", "the true slope"),
            Choice("dots", "95% of dots", "This interval is about a slope, and not about single dots"),
            Choice(
                "sample",
                "the next sample's slope",
                "The interval is for the true slope, and each sample has its own",
            ),
        ],
    )
    verdicts = {"above": "evidence of a rise", "below": "evidence of a fall", "around": "not enough evidence"}
    choices = [Choice(name, words, "" if name == side else slip) for name, words in verdicts.items()]
    verdict = Blank("verdict", "which conclusion", [*choices, NO_LINK])
    prompt = (
        f"{made.opening} The 95% confidence interval for the [slope](best) is "
        f"{sentences.roughly(row.lower, row.upper)}. What does it tell you?"
    )
    return Problem(
        built(prompt, "It is a range for ", subject, ", and it gives ", verdict, "."),
        _line_board(data),
        [f"Any slope between those of the [green lines](explained) could be the true one. {working}"],
        made.note,
        _end_lines(data),
    )


SKILLS = {
    "conclude_from_shuffles": Skill("Conclude from shuffles", conclude_from_shuffles),
    "work_out_t": Skill("Work out t", work_out_t),
    "build_a_slope_interval": Skill("Build an interval", build_a_slope_interval),
    "read_a_slope_interval": Skill("Read an interval", read_a_slope_interval),
}
