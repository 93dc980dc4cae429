"""Results as sentences in the data's own words and units. All return Markdown."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_core.tables.editing.selection import Rows
from linreg_ui import text
from linreg_ui.dataset import Dataset
from linreg_ui.variable import Variable

Result = TypeVar("Result")

HABITS = {
    lr.Habit.LONG_AXIS: "Your line follows the **long axis of the cloud**. That looks right, but errors are "
    "measured straight up and down, and that favours a flatter line.",
    lr.Habit.THROUGH_ORIGIN: "Your line goes **through the origin**. Nothing says that it must: the best "
    "line goes through the point of means, (x̄, ȳ).",
    lr.Habit.THROUGH_POINTS: "Your line **hits several points**. Hits earn nothing extra. The large misses "
    "cost the most, and the best line may touch no point at all.",
    lr.Habit.BALANCED_COUNTS: "Your line **splits the points evenly**, with {above} above it and {below} "
    "below. The best line balances the sizes of the misses, not their number.",
}
HIGHER_OR_LOWER = {lr.Direction.RISING: "higher", lr.Direction.FALLING: "lower"}
LATER_OR_EARLIER = {lr.Direction.RISING: "later", lr.Direction.FALLING: "earlier"}
SIGNS = {lr.Direction.RISING: "positive", lr.Direction.FALLING: "negative"}
NOT_MOVED = "You have not moved your line yet. Move it on Fit by hand, and it will be shown here too."
CAUSE = (
    "Whether x causes it depends on how the data was gathered: a randomised experiment can show a cause, and "
    "observation alone cannot."
)


def if_defined(compute: Callable[[], Result]) -> Result | None:
    """For a table cell, where "undefined" says enough."""
    try:
        return compute()
    except lr.DataError:
        return None


def rows_used(rows: Rows) -> list[str]:
    parts = [text.count(len(rows.y), "row")]
    if rows.blank:
        parts.append(f"{rows.blank:,} left out for a blank or unreadable value")
    if rows.not_positive:
        parts.append(f"{rows.not_positive:,} left out, as a value at or below 0 has no logarithm")
    return parts


def other_groups(data: Dataset, used: Rows) -> list[str]:
    if not (group := data.selection.group):
        return []
    others = len(data.edits.frame) - len(used.y) - used.blank - used.not_positive
    column, value = data.source.variable(group[0]), text.literal(text.shortened(group[1]))
    return [f"{others:,} left out, as only {column} {value} was chosen"]


def about(data: Dataset) -> str:
    """Which data this is, and what was left out or changed."""
    parts = [text.literal(data.source.title)]
    if (reading := data.source.table.reading) and len(reading.sheets) > 1:
        parts.append(f"sheet {text.literal(reading.sheet or '')}")
    if group := data.selection.group:
        parts.append(f"only {data.source.variable(group[0])} {text.literal(text.shortened(group[1]))}")
    parts += rows_used(data.rows)
    if data.edit_counts and data.source.kind != "typed":
        changes = ", ".join(f"{count:,} {kind}" for kind, count in data.edit_counts.items())
        parts.append(f"**edited: {changes}**")
    return " · ".join(parts)


def cautions(data: Dataset) -> list[str]:
    found = []
    if data.selection.x == data.selection.y:
        found.append("x and y are the same column, so one predicts the other trivially. Choose another.")
    if data.remember("two-valued", lambda: data.n > 3 and len(np.unique(data.y)) == 2):
        found.append(
            f"{data.y_variable} has only two values. Linear regression predicts a continuous quantity. "
            "If this is a yes-or-no outcome, logistic regression suits it better."
        )
    return found


def change(slope: float, x: Variable, y: Variable) -> str:
    way = (LATER_OR_EARLIER if y.origin else HIGHER_OR_LOWER).get(lr.direction(slope))
    if way is None:
        return f"The slope is 0, so the predicted {y} is **the same** whatever {x} is"
    return f"Where {x} is {x.one_higher}, the predicted {y} is **{y.difference(abs(slope))} {way}**"


def prediction(data: Dataset, at: float) -> str:
    """In the data's own units, whatever scale the line is fitted on."""
    x, y = data.x_variable, data.y_variable
    estimate = text.denoised(data.best(at), data.y_spread)
    sentence = (
        f"Where {x.own} is {x.own_amount(at, 15)}, the predicted {y.own} is "
        f"**{y.own_amount(estimate, data.y_digits(estimate))}**."
    )
    if x.own is x and y.own is y and not (x.origin or y.origin):
        return sentence
    place = (
        f"x = {text.number(at, data.x_digits(at))} and ŷ = {text.number(estimate, data.y_digits(estimate))}"
    )
    return f"{sentence} On the plot's axes, that is {place}."


def intercept(data: Dataset, line: lr.Line) -> str:
    x, y = data.x_variable, data.y_variable
    if x.origin:
        return f"x counts {text.literal(x.unit)}, an arbitrary start, so the intercept says little by itself."
    value = y.amount(data.tidy(line).intercept, data.line_digits(line))
    low, high = data.x_range
    if low <= 0 <= high:
        return f"Where {x} is 0, the predicted {y} is **{value}**."
    return f"The intercept, {value}, is the prediction where {x} is 0, which lies outside the data."


def correlation(data: Dataset, name_rows: Callable[[NDArray[np.intp]], Sequence[str]]) -> str:
    """What r says, and then what the plot shows that r does not."""
    r, x, y = lr.correlation(data.x, data.y), data.x_variable, data.y_variable
    size, way = lr.strength(r), lr.direction(r)
    said = (
        f"This r is **near 0**: no straight line through these points helps much to predict {y}."
        if size is lr.Strength.NEAR_ZERO
        else f"This r is **{size} and {SIGNS[way]}**: on the best straight line, {y} is "
        f"{HIGHER_OR_LOWER[way]} where {x} is higher."
    )
    if size is lr.Strength.PERFECT:
        return f"{said} Every point lies on that line."
    if data.remember("curve", lambda: lr.follows_a_curve(data.fit)):
        return (
            f"{said} But look at the plot: **the points seem to follow a curve**, and r cannot tell you that."
        )
    if apart := data.remember("points apart", lambda: lr.points_behind_r(data.x, data.y)):
        names = " and ".join(map(text.literal, name_rows(np.array(apart.rows))))
        stand = "one point stands" if len(apart.rows) == 1 else "two points stand"
        rest = (
            "there would be no r at all"
            if apart.r_without is None
            else f"r would be {text.score(apart.r_without)}"
        )
        return f"{said} But look at the plot: **{stand} apart**. Without {names}, {rest}."
    return f"{said} Only the plot can show whether a straight line is the right shape."


def trend(p_value: float) -> str:
    if lr.is_significant(p_value):
        return f"That is evidence of a real trend. {CAUSE}"
    return "So the data is consistent with no trend, which does not prove that there is none."


def habits(data: Dataset, line: lr.Line) -> list[str]:
    misses = lr.residuals(data.y, line(data.x))
    counts = {"above": f"{np.sum(misses > 0):,}", "below": f"{np.sum(misses < 0):,}"}
    return [HABITS[habit].format(**counts) for habit in lr.habits(data.x, data.y, line)]
