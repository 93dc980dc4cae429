"""Results as sentences in the data's own words and units. All return Markdown."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

import linreg_core as lr
from linreg_core.tables.selection import Rows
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
    lr.Habit.BALANCED_COUNTS: "Your line has **as many points above as below**. The best line balances the "
    "sizes of the misses, not their number.",
}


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


def about(data: Dataset) -> str:
    """Which data this is, and what was left out or changed."""
    parts = [text.literal(data.source.title)]
    if group := data.selection.group:
        parts.append(f"only {data.source.variable(group[0])} {text.literal(text.shortened(group[1]))}")
    parts += rows_used(data.rows)
    if data.edits.counts and data.source.kind != "typed":
        changes = ", ".join(f"{count:,} {kind}" for kind, count in data.edits.counts.items())
        parts.append(f"**edited: {changes}**")
    return " · ".join(parts)


def cautions(data: Dataset) -> list[str]:
    found = []
    if data.selection.x == data.selection.y:
        found.append("x and y are the same column, so one predicts the other trivially. Choose another.")
    if data.remember("two-valued", lambda: data.n > 3 and len(np.unique(data.y)) == 2):
        found.append(
            f"{data.y_variable} has only two values. Linear regression predicts a continuous quantity; "
            "a yes-or-no outcome calls for logistic regression."
        )
    return found


def change(slope: float, x: Variable, y: Variable) -> str:
    direction = "higher" if slope > 0 else "lower"
    outcome = f"**{y.difference(abs(slope))} {direction}**" if slope else "**the same**"
    return f"Where {x} is {x.one_higher}, the predicted {y} is {outcome}"


def intercept(data: Dataset, line: lr.Line) -> str:
    x, y = data.x_variable, data.y_variable
    if x.is_date:
        return f"x counts {text.literal(x.unit)}, an arbitrary start, so the intercept has no meaning."
    value = y.amount(data.tidy(line).intercept, data.line_digits(line))
    low, high = data.x_range
    if low <= 0 <= high:
        return f"Where {x} is 0, the predicted {y} is **{value}**."
    return f"The intercept, {value}, is the prediction where {x} is 0, which lies outside the data."


def strength(r: float) -> str:
    size = abs(r)
    if size < 0.1:
        return "almost no straight-line relationship"
    degree = (
        "weak" if size < 0.4 else "moderate" if size < 0.7 else "strong" if size < 1 - 1e-12 else "perfect"
    )
    return f"a {degree} {'positive' if r > 0 else 'negative'} straight-line relationship"


def habits(data: Dataset, line: lr.Line) -> list[str]:
    return [HABITS[habit] for habit in lr.habits(data.x, data.y, line)]
