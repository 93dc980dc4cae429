"""From a table to the rows and numbers that one model uses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linreg_core.checks import Floats


@dataclass(frozen=True)
class Selection:
    """Which columns are x and y, whether to take their base-10 logarithms, and which group to keep."""

    x: str
    y: str
    log_x: bool = False
    log_y: bool = False
    group: tuple[str, str] | None = None  # A text column and one of its values.


@dataclass(frozen=True, eq=False)
class Rows:
    """The rows in use, with a count of those left out for each reason."""

    frame: pd.DataFrame
    x: Floats
    y: Floats
    blank: int
    not_positive: int

    @property
    def row_numbers(self) -> NDArray[np.int64]:
        return self.frame.index.to_numpy(np.int64)


def select_rows(frame: pd.DataFrame, selection: Selection, predictors: Sequence[str] | None = None) -> Rows:
    """Leave a row out only for a column in use: y, and x or else the given predictors.

    >>> frame = pd.DataFrame({"a": [0.0, 10.0, 100.0, None], "b": [1.0, 2.0, 0.0, 4.0]})
    >>> rows = select_rows(frame, Selection("a", "b", log_x=True))
    >>> rows.x, rows.y, rows.blank, rows.not_positive
    (array([1., 2.]), array([2., 0.]), 1, 1)
    """
    used = {selection.y, *([selection.x] if predictors is None else predictors)}
    wanted = in_group(frame, selection)
    complete = wanted & frame[list(used)].notna().all(axis=1).to_numpy()
    usable = complete
    for column, logged in ((selection.x, selection.log_x), (selection.y, selection.log_y)):
        if logged and column in used:
            usable = usable & (frame[column].to_numpy() > 0)
    kept = frame if usable.all() else frame[usable]
    return Rows(
        kept,
        x=on_scale(kept[selection.x].to_numpy(float), selection.log_x),
        y=on_scale(kept[selection.y].to_numpy(float), selection.log_y),
        blank=int(wanted.sum() - complete.sum()),
        not_positive=int(complete.sum() - usable.sum()),
    )


def in_group(frame: pd.DataFrame, selection: Selection) -> NDArray[np.bool_]:
    if selection.group is None:
        return np.ones(len(frame), dtype=bool)
    column, value = selection.group
    return (frame[column] == value).to_numpy(bool)


def on_scale(values: Floats, logged: bool) -> Floats:
    """The values as they are fitted. The logarithm of a value at or below 0 is NaN."""
    return np.log10(np.where(values > 0, values, np.nan)) if logged else values
