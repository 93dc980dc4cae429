"""A run of gradient descent, in words and written out for the board to play."""

from dataclasses import asdict
from typing import Any

import linreg_core as lr
from linreg_ui.results import worked
from linreg_ui.wording import in_full, number, numbers


def is_round(valley: lr.Valley) -> bool:
    """Whether the rings of the error map are less than twice as long as they are wide."""
    return valley.elongation <= 2


def stable_limit(valley: lr.Valley) -> str:
    return number(numbers.rounded_down(valley.largest_stable_rate, 3))


def ending(run: lr.Descent, matches_formula: bool) -> str:
    """`matches_formula` is whether its line is the formula's in all the digits shown."""
    steps = numbers.count(len(run.losses) - 1, "step")
    if run.outcome is lr.Outcome.DIVERGED:
        return f"Diverged: stopped after {steps}."
    if run.outcome is lr.Outcome.UNFINISHED:
        return f"{'Almost' if matches_formula else 'Not'} at the bottom after {steps}."
    return f"At the bottom after {steps}." if len(run.losses) > 1 else "Already at the bottom."


def reason(run: lr.Descent, valley: lr.Valley, rate: float, matches_formula: bool) -> str:
    if run.outcome is lr.Outcome.DIVERGED:
        return "This rate is so large that the steps overshoot, each by more than the last."
    if len(run.losses) == 1:
        return "The start was already the best line, so try another."
    if run.outcome is lr.Outcome.UNFINISHED and matches_formula:
        return "It matches the formula in all the digits shown below, but is still moving in the later ones."
    if rate >= valley.largest_stable_rate:
        return "This rate is right at the limit, so each step overshoots by as much as the last."
    if run.zigzags and is_round(valley):
        return "Each step overshoots the bottom, so the path goes back and forth across it."
    if run.zigzags:
        return "The steps overshoot the valley's floor and zigzag across it, so some of each one is wasted."
    if run.outcome is lr.Outcome.UNFINISHED:
        return "Each step still goes downhill, but not far enough to arrive in time."
    return "It has found the formula's line by stepping downhill."


def playback(run: lr.Descent, rate: float, standardised: bool, ending: str) -> dict[str, Any]:
    """The Run type of static/board/lessons/descent.js."""
    names = ("slope per SD of x", "height at x̄") if standardised else ("slope", "intercept")
    parameters = (
        (names[0], run.working_slopes, run.slope_gradients),
        (names[1], run.working_intercepts, run.intercept_gradients),
    )
    lines = [lr.Line(*pair) for pair in zip(run.slopes.tolist(), run.intercepts.tolist(), strict=True)]
    return {
        "id": repr((lines[0], rate, standardised)),
        "lines": [asdict(line) for line in lines],
        "losses": run.losses.tolist(),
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
