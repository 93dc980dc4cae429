"""A file's cells as they were saved, with what became of each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from linreg_core.tables.cells import Integers
from linreg_core.tables.grid import Grid

LONGEST_QUOTE = 200


@dataclass(frozen=True, eq=False)
class Batch:
    """Rows, or one column's cells in them, left out for the same reason."""

    rows: Integers  # in order
    reason: str
    column: str | None = None
    position: int = 0


@dataclass(frozen=True, eq=False)
class FileView:
    grid: Grid
    batches: list[Batch]
    names: dict[int, str]  # of the table's columns, by position in the row

    @cached_property
    def nbytes(self) -> int:
        arrays = (*vars(self.grid).values(), *(batch.rows for batch in self.batches))
        return sum(getattr(array, "nbytes", 0) for array in arrays)


@dataclass(frozen=True)
class Omission:
    """A line, or one cell of it, that was left out."""

    line: int
    column: str | None
    text: str
    reason: str

    @property
    def can_keep(self) -> bool:
        return self.column is None and bool(self.text)


class Omissions(Sequence[Omission]):
    """In order of line. There may be millions, so each is made only when it is looked at."""

    def __init__(self, grid: Grid, batches: list[Batch]) -> None:
        self._grid, self._batches = grid, batches
        self._rows = np.concatenate([np.zeros(0, int), *(batch.rows for batch in batches)])
        self._batch_numbers = np.repeat(np.arange(len(batches)), [len(batch.rows) for batch in batches])
        self._order = np.argsort(self._rows, kind="stable")

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        row, batch = self._rows[self._order[index]], self._batches[self._batch_numbers[self._order[index]]]
        text = self._grid.row_text(row) if batch.column is None else self._grid.cell(row, batch.position)
        return Omission(int(self._grid.lines[row]), batch.column, text[:LONGEST_QUOTE], batch.reason)
