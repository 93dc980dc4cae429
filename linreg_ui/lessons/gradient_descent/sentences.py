"""A run of gradient descent, in words and written out for the board to play."""

import math
from dataclasses import asdict
from typing import Any

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.lessons.gradient_descent import runs
from linreg_ui.results import worked
from linreg_ui.wording import Notation, in_full, number, numbers

SHORTEST_MOVE = 0.08


def is_round(valley: lr.Valley) -> bool:
    """Whether the rings of the error map are less than twice as long as they are wide."""
    return valley.elongation <= 2


def stable_limit(valley: lr.Valley, notation: Notation) -> str:
    return number(numbers.rounded_down(notation.rate_of(valley.largest_stable_rate), 3))


def in_batches(run: lr.Descent, size: int, matches_formula: bool) -> str:
    """Why a run in mini-batches ends as it does."""
    rows = numbers.count(size, "row")
    if run.outcome is lr.Outcome.DIVERGED:
        return f"The learning rate is too large for batches of {rows}. Lower it, or use larger batches."
    if matches_formula:
        return (
            f"Each step used a **mini-batch** of {rows}. The line agrees with the formula's in all the "
            "digits shown."
        )
    return (
        f"Each step used a **mini-batch** of {rows}. Each batch has its own gradient, so the path keeps "
        "moving about, even near the best line. A smaller rate or a larger batch makes it steadier."
    )


def ending(run: lr.Descent, matches_formula: bool) -> str:
    """`matches_formula` is whether its line is the formula's in all the digits shown."""
    steps = numbers.count(len(run.losses) - 1, "step")
    if run.outcome is lr.Outcome.DIVERGED:
        return f"The run diverged, so it was stopped after {steps}."
    if run.outcome is lr.Outcome.UNFINISHED and run.losses[-1] > 0:
        return (
            f"After {steps}, the loss has {'almost' if matches_formula else 'not'} reached its lowest value."
        )
    if len(run.losses) == 1:
        return "The loss was already at its lowest value."
    return f"The loss reached its lowest value after {steps}."


def reason(run: lr.Descent, valley: lr.Valley, rate: float, matches_formula: bool) -> str:
    if run.outcome is lr.Outcome.DIVERGED:
        return (
            "The learning rate is too large. Each step goes past the best line, and ends farther from it "
            "than the step before."
        )
    if len(run.losses) == 1:
        return "The run started at the best line. Start from a different line to see some steps."
    if run.outcome is lr.Outcome.UNFINISHED and matches_formula:
        return (
            "The line already agrees with the formula's line in all the digits shown. Only later digits are "
            "still changing."
        )
    if rate >= valley.largest_stable_rate:
        return (
            "The learning rate is at its limit. Each step goes past the best line by as much as the step "
            "before, so the steps never settle."
        )
    if run.zigzags and is_round(valley):
        return "Each step goes past the lowest loss, so the path goes back and forth."
    if run.zigzags:
        return (
            "The steps are too long in one direction, so the path zigzags from side to side. Only part of "
            "each step brings the line closer to the best line."
        )
    if run.outcome is lr.Outcome.UNFINISHED:
        return (
            "Each step lowers the loss, but the steps are too small to reach the best line before the run "
            "ends."
        )
    return "By lowering the loss one step at a time, gradient descent found the same line as the formula."


def playback(
    run: lr.Descent, rate: float, standardised: bool, ending: str, notation: Notation
) -> dict[str, Any]:
    """The Run type of static/board/lessons/descent.js. `rate` is the one for the whole MSE."""
    rate, share = notation.rate_of(rate), notation.loss_share
    names = ("slope for standardised x", "height at x̄") if standardised else ("slope", "intercept")
    parameters = (
        (names[0], run.working_slopes, share * run.slope_gradients),
        (names[1], run.working_intercepts, share * run.intercept_gradients),
    )
    lines = [lr.Line(*pair) for pair in zip(run.slopes.tolist(), run.intercepts.tolist(), strict=True)]
    return {
        "id": repr((lines[0], lines[-1], len(lines), standardised)),
        "lines": [asdict(line) for line in lines],
        "losses": (share * run.losses).tolist(),
        "lossName": notation.loss,
        "lossShare": share,
        "updates": [
            [_update(name, values, gradients[step], step, rate) for name, values, gradients in parameters]
            for step in range(len(lines) - 1)
        ],
        "pivot": run.x_centre,
        "ending": ending,
    }


def _update(name: str, values: lr.Floats, gradient: float, step: int, rate: float) -> str:
    operands = [values[step], rate, gradient]
    update = worked.checked(lambda old, rate, gradient: old - rate * gradient, operands, values[step + 1])
    old, rate, gradient = update.operands
    return f"{name}: {in_full(old)} − {in_full(rate)} × {numbers.term(gradient)} = {in_full(update.result)}"


def fault_in_step(data: Dataset, start: lr.Line, line: lr.Line) -> tuple[str, str]:
    """A slip and a hint for a step on the map. Both are empty if the slope and the height go downhill."""
    moves = np.subtract(runs.place(data, line), runs.place(data, start))
    # Each is in y's unit, as a share of the way to the best line.
    shares = moves * [math.sqrt(data.bowl.sxx / data.n), 1] / runs.distance(data, start)
    for name, gradient, share in zip(("slope", "height"), runs.gradients(data, start), shares, strict=True):
        sign, effect = ("positive", "raises") if gradient > 0 else ("negative", "lowers")
        if share * np.sign(gradient) > -SHORTEST_MOVE:
            slip = "went uphill" if abs(share) >= SHORTEST_MOVE else "hardly changed"
            return (
                f"The {name} {slip}",
                f"The {name} {slip}. Its gradient is {sign}, so a larger {name} {effect} the loss.",
            )
    if data.sse(line) >= data.sse(start):
        return (
            "The step was too long",
            "You went the right way, but so far that the loss rose. Take a shorter step.",
        )
    return "", ""
