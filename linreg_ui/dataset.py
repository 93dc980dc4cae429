"""The points that every lesson works on, with what has been worked out about them so far."""

import secrets
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

import linreg_core as lr
from linreg_core.tables.editing.edits import Edits
from linreg_core.tables.editing.selection import Selection, in_group, select_rows
from linreg_ui import text
from linreg_ui.sources import Source

MOST_DRAWN = 3000
Result = TypeVar("Result")


def sample_of(*columns: lr.Floats, most: int = MOST_DRAWN) -> NDArray[np.intp]:
    """Positions of the rows to draw: all of them, or a fixed sample with each column's extremes."""
    rows = len(columns[0])
    if rows <= most:
        return np.arange(rows)
    ends = [np.argpartition(column, [4, -5])[np.r_[:5, -5:0]] for column in columns]
    candidates = np.concatenate([*ends, np.random.default_rng(0).choice(rows, most, replace=False)])
    return np.sort(list(dict.fromkeys(candidates.tolist()))[:most])


class Dataset:
    """Never changed: an edit or another choice of columns makes a new one, so no result can go stale."""

    def __init__(self, source: Source, edits: Edits, selection: Selection) -> None:
        self.key = secrets.token_hex(4)
        self.source, self.edits, self.selection = source, edits, selection
        self.rows = select_rows(edits.frame, selection)
        self.x, self.y, self.n = self.rows.x, self.rows.y, len(self.rows.x)
        x_variable, y_variable = source.variable(selection.x), source.variable(selection.y)
        self.x_variable = x_variable.logarithm() if selection.log_x else x_variable
        self.y_variable = y_variable.logarithm() if selection.log_y else y_variable
        self._results: dict[Hashable, tuple[Any, Any]] = {}

    def remember(self, name: Hashable, compute: Callable[[], Result], *inputs: Hashable) -> Result:
        """Compute once, and again only when the inputs change."""
        if name not in self._results or self._results[name][0] != inputs:
            self._results[name] = (inputs, compute())
        result: Result = self._results[name][1]
        return result

    @cached_property
    def bowl(self) -> lr.Bowl:
        return lr.error_bowl(self.x, self.y)

    @cached_property
    def least_squares(self) -> lr.LeastSquares:
        return lr.least_squares(self.x, self.y)

    @property
    def best(self) -> lr.Line:
        return self.least_squares.line

    def require_line(self) -> None:
        """Refuse in words about a line, which suit one predictor better than those of `lr.fit`."""
        if self.bowl.best is None:
            lr.least_squares(self.x, self.y)

    @cached_property
    def fit(self) -> lr.Fit:
        self.require_line()
        return lr.fit(self.x, self.y)

    @cached_property
    def drawn(self) -> NDArray[np.intp]:
        if self.n <= MOST_DRAWN or self.bowl.best is None:
            return sample_of(self.x, self.y)
        return sample_of(self.x, self.y, lr.residuals(self.y, self.best(self.x)))

    @cached_property
    def x_range(self) -> tuple[float, float]:
        return (float(self.x.min()), float(self.x.max())) if self.n else (0.0, 0.0)

    @cached_property
    def y_spread(self) -> float:
        return float(np.ptp(self.y)) if self.n else 0.0

    @property
    def reach(self) -> float:
        return max(map(abs, self.x_range))

    def sse(self, line: lr.Line) -> float:
        return lr.line_sse(self.bowl, line)

    def tidy(self, line: lr.Line) -> lr.Line:
        return text.tidy_line(line, self.reach, self.y_spread)

    def x_digits(self, value: float) -> int:
        return text.digits_for(value, self.x_range[1] - self.x_range[0])

    def y_digits(self, value: float) -> int:
        return text.digits_for(value, self.y_spread)

    def line_digits(self, line: lr.Line) -> int:
        return text.line_digits(line, self.reach, self.y_spread)

    def equation(self, line: lr.Line) -> str:
        return text.equation(line, self.reach, self.y_spread)

    def places(self, row_numbers: NDArray[np.int64]) -> list[str]:
        """Where to find these rows."""
        positions = self.edits.original.index.get_indexer(pd.Index(row_numbers))
        return [
            self.added_names[row]
            if position < 0
            else f"file {self.source.line_word} {row}"
            if self.source.kind == "upload"
            else f"row {position + 1}"
            for row, position in zip(row_numbers, positions, strict=True)
        ]

    @cached_property
    def added_names(self) -> dict[int, str]:
        noun = "point" if self.source.kind == "typed" else "added point"
        return {row: f"{noun} {count}" for count, row in enumerate(self.edits.differences.added, 1)}

    @cached_property
    def edit_counts(self) -> dict[str, int]:
        """Of the chosen group alone."""
        return self.edits.split(self.selection)[0].counts

    def names(self, row_numbers: NDArray[np.int64]) -> list[str]:
        """What to call these rows: their label, if the table has one, and where to find them."""
        places = self.places(row_numbers)
        if not self.source.label_column:
            return places
        labels = self.edits.frame.loc[row_numbers, self.source.label_column].fillna("")
        return [
            f"{text.shortened(label, 40)} ({place})" if label else place
            for label, place in zip(labels, places, strict=True)
        ]

    @property
    def group_frame(self) -> pd.DataFrame:
        """Every row of the chosen group, whether or not it has an x and a y."""
        frame = self.edits.frame
        return frame[in_group(frame, self.selection)]

    @cached_property
    def row_numbers(self) -> NDArray[np.int64]:
        return self.rows.frame.index.to_numpy(np.int64)

    @cached_property
    def drawn_names(self) -> list[str]:
        return self.names_at(self.drawn)

    def names_at(self, positions: NDArray[np.intp]) -> list[str]:
        return self.names(self.row_numbers[positions])
