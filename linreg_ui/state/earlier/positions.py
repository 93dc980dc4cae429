"""The ids of what was stored by its position or its label, up to saved work of format 5."""

from collections.abc import Collection
from typing import Any

from linreg_ui.state.step_work import PRESENTED, SKIPPED

PREDICTIONS = {
    "assumptions/curve": ("flat", "tilted", "curve"),
    "assumptions/fan": ("same", "steeper", "flat"),
    "assumptions/leverage": ("middle", "end", "equal"),
    "correlation/rectangles": ("positive", "negative"),
    "correlation/units": ("larger", "smaller", "same"),
    "correlation/limits": ("one", "half", "zero"),
    "fit_by_hand/squares": ("twice", "four_times"),
    "fit_by_hand/best": ("many", "first_and_last", "none"),
    "gradient_descent/arrive": ("longer", "same", "shorter"),
    "gradient_descent/rate": ("sooner", "later", "never"),
    "gradient_descent/batches": ("same", "wanders", "away"),
    "inference/chance": ("zero", "above", "below"),
    "inference/resample": ("every_dot", "some_missing"),
    "inference/interval": ("narrower", "same", "wider"),
    "least_squares/means": ("origin", "means", "last_dot"),
    "likelihood/width": ("smallest", "between", "largest"),
    "likelihood/line": ("least_squares", "steeper", "flatter"),
    "multiple_regression/slope": ("same", "changes"),
    "multiple_regression/groups": ("thinner", "no_trend", "thicker"),
    "multiple_regression/noise": ("falls", "same", "rises"),
    "overfitting/degree": ("falls", "same", "falls_then_rises"),
    "overfitting/splits": ("line", "curve", "equal"),
    "overfitting/penalty": ("falls", "same", "rises"),
    "prediction/samples": ("left", "mean", "everywhere"),
    "prediction/case": ("narrower", "same", "wider"),
    "r_squared/worse": ("zero", "below_zero"),
}
CHECKS = {
    "Linearity": "linearity",
    "Constant spread": "constant_spread",
    "Normal errors": "normal_errors",
    "Independence": "independence",
    "Influential rows": "influential_rows",
}


def prediction_id(step: str, saved: Any) -> str | None:
    """The id of a saved or sent prediction. A position that names no option stands for a skip, as −1 did."""
    if saved is None or isinstance(saved, str):
        return saved
    return dict(enumerate(PREDICTIONS.get(step.removeprefix(PRESENTED), ()))).get(int(saved), SKIPPED)


def check_id(saved: str | None) -> str | None:
    """The id of the Assumptions view that saved work or a link names."""
    return saved and CHECKS.get(saved, saved)


def group_at(rank: float, groups: Collection[str]) -> str:
    """A new case's group, from its place in alphabetical order."""
    return sorted(groups)[int(rank) % len(groups)]
