"""A run of gradient descent, written out for the board to play."""

from dataclasses import asdict
from typing import Any

import linreg_core as lr
from linreg_ui.text import count, denoised, number


def ending(run: lr.Descent) -> str:
    steps = count(len(run.losses) - 1, "step")
    if run.outcome is lr.Outcome.DIVERGED:
        return f"Diverged: stopped after {steps}."
    if run.outcome is lr.Outcome.UNFINISHED:
        return f"Not at the bottom after {steps}."
    return (
        f"At the bottom after {steps}."
        if len(run.losses) > 1
        else "Already at the bottom. Try another start."
    )


def script(run: lr.Descent, rate: float, standardised: bool) -> dict[str, Any]:
    """The Run type of static/boards/descent.js."""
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
        "ending": ending(run),
    }


def _update(name: str, values: lr.Floats, gradient: float, step: int, rate: float) -> str:
    old, new = values[step], values[step + 1]
    gradient = denoised(gradient, abs(old))
    factor = f"({number(gradient)})" if gradient < 0 else number(gradient)
    return f"{name}: {number(old)} − {number(rate)} × {factor} = {number(new)}"
