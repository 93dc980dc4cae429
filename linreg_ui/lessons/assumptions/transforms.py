"""The points and their residuals under each transform of x or of y, and which of those remove a curve."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_core import patterns
from linreg_ui.boards.frames import MOST_POINTS, Frame, Panel, titles_of
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.assumptions.bends import require_curve
from linreg_ui.lessons.assumptions.residual_plots import ZERO
from linreg_ui.results import meaning
from linreg_ui.state import Trial
from linreg_ui.wording.transforms import TRANSFORM_WORDS

NONE = "none"
IN_ORDER = ("square", NONE, "sqrt", "ln", "reciprocal")  # Each draws large values closer than the one before.
RELEASED_ORDER = (NONE, "ln", "sqrt", "square", "reciprocal")  # Earlier work holds a position among these.


@dataclass(frozen=True)
class Remedies:
    data: Dataset
    note: str
    axis: str
    labels: dict[str, str]  # Of the transforms that this axis can take, by id.
    good: list[str]  # Those that remove the curve. The one with the flattest pink curve is first.
    panels: list[Panel]

    def chosen_in(self, trial: Trial) -> str:
        released = dict(enumerate(name for name in RELEASED_ORDER if name in self.labels))
        chosen = trial.choices.get("transform") or released.get(round(trial.numbers.get("position", 0)), NONE)
        return chosen if chosen in self.labels else NONE


def label(name: str, axis: str) -> str:
    return axis if name == NONE else TRANSFORM_WORDS[name].formula.format(axis)


def panels(data: Dataset, axis: str, names: Sequence[str]) -> list[Panel]:
    """The scatterplot and the residual plot, each with a frame for every transform."""
    scatter, residuals = [], []
    for name in names:
        values, titles = {"x": data.x, "y": data.y}, dict(zip("xy", titles_of(data), strict=True))
        if name != NONE:
            values[axis], titles[axis] = lr.TRANSFORMS[name](values[axis]), label(name, axis)
        x, fit = values["x"], lr.fit(values["x"], values["y"])
        scatter.append(Frame(x, fit.y, [fit.line], titles=(titles["x"], titles["y"])))
        along = np.linspace(x.min(), x.max(), 40)
        trend = along, patterns.residual_curve(x, fit.y, along)
        residuals.append(Frame(x, fit.residuals, [ZERO], titles=(titles["x"], "Residual"), trend=trend))
    return [Panel("", "", scatter), Panel("", "", residuals)]


def bend(frame: Frame) -> float:
    """The height of a residual plot's pink curve, as a share of the height of its dots."""
    assert frame.trend
    return float(np.ptp(frame.trend[1]) / (np.ptp(frame.y) or np.inf))


def _transformed(data: Dataset, axis: str, name: str) -> Dataset:
    return data.remember(("after", axis, name), lambda: data.with_transforms(**{f"{axis}_transform": name}))


def _predicts_everywhere(after: Dataset) -> bool:
    return all(after.y_variable.has_value(after.best(end)) for end in after.x_range)


def _remedies(whole: Dataset) -> Remedies:
    is_transformed = whole.selection.x_transform or whole.selection.y_transform
    if is_transformed or any(each.transform or each.origin for each in (whole.x_variable, whole.y_variable)):
        raise lr.DataError("It is transformed already, or is a date.")
    data, note = practice.random_copy(whole, MOST_POINTS)
    require_curve(data)
    for axis, values in (("y", data.y), ("x", data.x)):
        tests = lr.curvature_after(data.x, data.y, axis)
        usable = [name for name in tests if lr.TRANSFORMS[name].can_undo(values)]
        names = [name for name in IN_ORDER if name in (NONE, *usable)]
        drawn = panels(data, axis, names)
        bends = dict(zip(names, map(bend, drawn[1].frames), strict=True))
        claims.require(claims.is_visible(bends[NONE], 2), "Its curve is too slight to see.")
        flat_enough = min(bends[NONE] / 2, min(bends.values()) + claims.LEAST_VISIBLE, 0.15)
        good = [
            name
            for name in sorted(names, key=bends.__getitem__)
            if bends[name] < flat_enough
            and not lr.is_significant(tests[name].p_value)
            and _predicts_everywhere(_transformed(data, axis, name))
        ]
        if min(bends, key=bends.__getitem__) in good:
            return Remedies(data, note, axis, {name: label(name, axis) for name in names}, good, drawn)
    raise lr.DataError("No one transform removes its curve.")


def found_in(data: Dataset) -> Remedies:
    return claims.remembered(data, "remedies", lambda: _remedies(data))


def in_own_units(data: Dataset, axis: str, name: str) -> str:
    """What the transformed line says, in units that people know."""
    after = _transformed(data, axis, name)
    if not after.x_variable.log_base:
        slope = meaning.of_slope(after.best.slope, after.x_variable, after.y_variable)
        return meaning.in_own_units(after) or f"{slope}."
    change = after.best.slope * float(lr.TRANSFORMS[name](2))
    return (
        f"On this scale, each doubling is a step of the same size. Where {data.x_variable} is twice as high, "
        f"the predicted {data.y_variable} is about **{data.y_variable.difference(abs(change), 2)}** "
        f"{'higher' if change > 0 else 'lower'}."
    )
