"""A table as the student has changed it, with the original kept beside it."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from linreg_core.checks import DataError
from linreg_core.tables.editing.selection import Selection, in_group, select_rows
from linreg_core.transforms import TRANSFORMS

Cell = float | str | None
CellsByRow = Mapping[int, Mapping[str, Cell]]  # By row number, then by column.


@dataclass(frozen=True)
class Differences:
    """Edits without their table. A row that was added and then removed is in both."""

    changed: CellsByRow = field(default_factory=dict)
    added: CellsByRow = field(default_factory=dict)
    removed: frozenset[int] = frozenset()

    @property
    def counts(self) -> dict[str, int]:
        """How many rows were changed, added and removed. Empty when the table is as it was."""
        counts = {
            "changed": len(self.changed.keys() - self.removed),
            "added": len(self.added.keys() - self.removed),
            "removed": len(self.removed - self.added.keys()),
        }
        return {kind: count for kind, count in counts.items() if count}

    @property
    def rows(self) -> frozenset[int]:
        return self.removed.union(self.changed, self.added)

    def rows_unlike(self, other: "Differences") -> frozenset[int]:
        """The rows that are edited in one way here, and in another way or not at all there."""

        def edit_of(edits: Differences, row: int) -> object:
            return edits.changed.get(row), edits.added.get(row), row in edits.removed

        return frozenset(row for row in self.rows | other.rows if edit_of(self, row) != edit_of(other, row))

    def renumbered(self, numbers: Mapping[int, int]) -> "Differences":
        changed, added = (
            {numbers.get(row, row): cells for row, cells in part.items()}
            for part in (self.changed, self.added)
        )
        return Differences(changed, added, frozenset(numbers.get(row, row) for row in self.removed))

    def only(self, rows: Collection[int]) -> "Differences":
        changed, added = (
            {row: part[row] for row in part if row in rows} for part in (self.changed, self.added)
        )
        return Differences(changed, added, self.removed.intersection(rows))


@dataclass(frozen=True, eq=False)
class Edits:
    """Removed rows stay in `every_row`, so that an undo brings back their other columns too."""

    original: pd.DataFrame
    every_row: pd.DataFrame
    removed: frozenset[int] = frozenset()

    @classmethod
    def of(cls, table: pd.DataFrame, differences: Differences) -> "Edits":
        return cls(table, table).with_cells({**differences.changed, **differences.added}, differences.removed)

    @cached_property
    def differences(self) -> Differences:
        if self.every_row is self.original:
            return Differences(removed=self.removed)
        added_rows = self.every_row.index.difference(self.original.index)
        changed: dict[int, dict[str, Cell]] = {}
        added: dict[int, dict[str, Cell]] = {row: {} for row in added_rows.tolist()}
        for name in self.original.columns:
            before, after = self.original[name].reindex(self.every_row.index), self.every_row[name]
            differs = after[(before != after) & (before.notna() | after.notna())]
            for row, value in zip(differs.index.tolist(), differs.tolist(), strict=True):
                cells = added[row] if row in added else changed.setdefault(row, {})
                cells[name] = None if pd.isna(value) else value
        return Differences(changed, added, self.removed)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The table as it now stands."""
        return self.every_row.drop(index=list(self.removed)) if self.removed else self.every_row

    @property
    def counts(self) -> dict[str, int]:
        return self.differences.counts

    def split(self, selection: Selection) -> tuple[Differences, Differences]:
        """The edits to rows that are or were in the selected group, and the edits to all other rows."""
        whole = self.differences
        rows = whole.rows
        if not (rows and selection.group):
            return whole, Differences()
        inside = {
            row
            for table in (self.original, self.every_row)
            for row in table.index[in_group(table, selection)].intersection(list(rows))
        }
        return whole.only(inside), whole.only(rows - inside)

    @property
    def next_row(self) -> int:
        """A row number that has never been used."""
        return int(self.every_row.index.max()) + 1 if len(self.every_row) else 1

    def with_cells(self, cells: CellsByRow, remove: Iterable[int] = ()) -> "Edits":
        """Set cells by row number and column. A new row number adds a row."""
        every_row = self.every_row
        if cells:
            new_rows = pd.Index([row for row in cells if row not in every_row.index], dtype=int)
            every_row = every_row.reindex(every_row.index.append(new_rows)).sort_index()
        for name in {name for values in cells.values() for name in values}:
            column = {row: values[name] for row, values in cells.items() if name in values}
            every_row.loc[pd.Index(column), name] = pd.Series(column, dtype=every_row[name].dtype)
        return Edits(self.original, every_row, self.removed.difference(cells).union(remove))

    def with_points(self, selection: Selection, points: Mapping[int, Sequence[float]]) -> "Edits":
        """Make the selected rows these (x, y) points, by row number. All other cells and rows stay."""
        rows = select_rows(self.frame, selection)
        before = dict(zip(rows.frame.index, zip(rows.x, rows.y, strict=True), strict=True))
        cells: dict[int, dict[str, Cell]] = {}
        for row, point in points.items():
            for (column, transform), new, old in zip(
                selection.axes, point, before.get(row, (None, None)), strict=True
            ):
                if new != old:
                    cells.setdefault(row, {})[column] = self._cell(row, column, new, transform)
            if row not in before and selection.group:
                cells[row][selection.group[0]] = selection.group[1]
        return self.with_cells(cells, remove=before.keys() - points.keys())

    def _cell(self, row: int, column: str, plotted: float, transform: str) -> float:
        if not transform:
            return plotted
        # Undoing a transform rounds, and a point that is put back must not count as changed.
        (original,) = self.original[column].reindex([row]).to_numpy(float).tolist()
        if TRANSFORMS[transform](original) == plotted:
            return float(original)
        if math.isinf(value := TRANSFORMS[transform].value_near(plotted, original)):
            raise DataError("No value of the column would put a point there.")
        return value
