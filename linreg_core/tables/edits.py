"""A table as the student has changed it, with the original kept beside it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from linreg_core.checks import DataError
from linreg_core.tables.selection import Selection, on_scale, select_rows
from linreg_core.tables.typed import typed_number

Cell = float | str | None


@dataclass(frozen=True, eq=False)
class Edits:
    """Removed rows stay in `every_row`, so that an undo brings back their other columns too."""

    original: pd.DataFrame
    every_row: pd.DataFrame
    removed: frozenset[int] = frozenset()

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The table as it now stands."""
        return self.every_row.drop(index=list(self.removed)) if self.removed else self.every_row

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many rows were changed, added and removed. Empty when the table is as it was."""
        if self.frame is self.original:
            return {}
        kept = self.original.index.intersection(self.frame.index)
        before, after = self.original.loc[kept], self.frame.loc[kept]
        changed = ((before != after) & (before.notna() | after.notna())).any(axis=1)
        counts = {
            "changed": int(changed.sum()),
            "added": len(self.frame) - len(kept),
            "removed": len(self.original) - len(kept),
        }
        return {kind: count for kind, count in counts.items() if count}

    @property
    def next_row(self) -> int:
        """A row number that has never been used."""
        return int(self.every_row.index.max()) + 1 if len(self.every_row) else 1

    def with_cells(self, cells: Mapping[int, Mapping[str, Cell]], remove: Iterable[int] = ()) -> "Edits":
        """Set cells by row number and column. A new row number adds a row."""
        new_rows = pd.Index([row for row in cells if row not in self.every_row.index], dtype=int)
        every_row = self.every_row.reindex(self.every_row.index.append(new_rows)).sort_index()
        for row, values in cells.items():
            for column, value in values.items():
                every_row.loc[row, column] = np.nan if value is None else value
        return Edits(self.original, every_row, self.removed.difference(cells).union(remove))

    def carried_to(self, table: pd.DataFrame) -> "Edits":
        """The same edits on a new reading of the file, in which lines keep their numbers."""
        fresh = Edits(table, table)
        if not self.counts:
            return fresh
        before = self.original.reindex(self.frame.index)
        differs = (before != self.frame) & (before.notna() | self.frame.notna())
        added = self.frame.index.difference(self.original.index)
        # A line that the new reading brings back may have the number of an added row.
        numbers = dict(zip(added, range(fresh.next_row, fresh.next_row + len(added)), strict=True))
        cells: dict[int, dict[str, Cell]] = {}
        for column in self.frame.columns.intersection(table.columns):
            for row, value in self.frame.loc[differs[column], column].items():
                if row in numbers or row in table.index:
                    cell = _as_kind_of(table[column], None if pd.isna(value) else value)
                    cells.setdefault(numbers.get(row, row), {})[column] = cell
        return fresh.with_cells(cells, remove=self.removed.intersection(self.original.index, table.index))

    def with_points(self, selection: Selection, points: Mapping[int, Sequence[float]]) -> "Edits":
        """Make the selected rows these (x, y) points, by row number. All other cells and rows stay."""
        rows = select_rows(self.frame, selection)
        before = dict(zip(rows.frame.index, zip(rows.x, rows.y, strict=True), strict=True))
        axes = ((selection.x, selection.log_x), (selection.y, selection.log_y))
        cells: dict[int, dict[str, Cell]] = {}
        for row, point in points.items():
            for (column, logged), new, old in zip(axes, point, before.get(row, (None, None)), strict=True):
                if new != old:
                    cells.setdefault(row, {})[column] = self._cell(row, column, new, logged)
            if row not in before and selection.group:
                cells[row][selection.group[0]] = selection.group[1]
        return self.with_cells(cells, remove=before.keys() - points.keys())

    def _cell(self, row: int, column: str, plotted: float, logged: bool) -> float:
        if not logged:
            return plotted
        # Undoing a logarithm rounds, and a point that is put back must not count as changed.
        original = self.original[column].reindex([row]).to_numpy(float)
        return float(original[0] if on_scale(original, logged)[0] == plotted else 10**plotted)


def _as_kind_of(column: pd.Series, value: Cell) -> Cell:
    """An answered question can turn a column of text into numbers, or back."""
    if value is None or isinstance(value, str) == (column.dtype.kind != "f"):
        return value
    if not isinstance(value, str):
        return f"{value:.15g}"
    try:
        return typed_number(value)
    except DataError:
        return None
