"""Conditions for what a step says of its picture. Where one fails, example data stands in."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

import linreg_core as lr
from linreg_ui.datasets import Dataset

Candidate = TypeVar("Candidate")
Made = TypeVar("Made")

LEAST_VISIBLE = 0.03  # Of the range of the values on a plot. That is about six pixels on a phone.


def require(holds: object, reason: str) -> None:
    """Raises DataError unless the claim holds. The student reads the reason under the example."""
    if not holds:
        raise lr.DataError(reason)


def is_visible(size: float, spread: float) -> bool:
    """Whether a distance can be seen on a plot whose values have this range."""
    return abs(size) >= LEAST_VISIBLE * spread


def chosen(what: str, note: str) -> str:
    """The note of a step that shows the first suitable one of several random draws."""
    return f"The {what} chosen to show the idea clearly. {note}".strip()


def first_suitable(make: Callable[[Candidate], Made], candidates: Iterable[Candidate]) -> Made:
    """Makes the first candidate that raises no DataError. If all do, raises the first one's."""
    reasons = []
    for candidate in candidates:
        try:
            return make(candidate)
        except lr.DataError as error:
            reasons.append(str(error))
    raise lr.DataError(reasons[0])


def remembered(data: Dataset, name: Hashable, make: Callable[[], Made], *inputs: Hashable) -> Made:
    """Like `Dataset.remember`, but remembers a DataError too, so a slow search fails only once."""

    def outcome() -> Made | lr.DataError:
        try:
            return make()
        except lr.DataError as error:
            return lr.DataError(str(error))  # Without the traceback, which holds the search's arrays.

    found = data.remember(name, outcome, *inputs)
    if isinstance(found, lr.DataError):
        raise lr.DataError(str(found))
    return found
