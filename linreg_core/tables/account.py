"""The running record of what was left out, assumed and asked while a file is read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import overload

import numpy as np

from linreg_core.tables.cells import Integers, Mask
from linreg_core.tables.grid import Grid
from linreg_core.tables.notes import NAMED, Note, first_few
from linreg_core.tables.table import Choice, Omission, Option, Table

LONGEST_QUOTE = 200


@dataclass(frozen=True, eq=False)
class Batch:
    """Rows, or one column's cells in them, left out for the same reason."""

    rows: Integers
    reason: str
    can_keep: bool = False
    column: str | None = None
    position: int = 0


class Omissions(Sequence[Omission]):
    """In order of line. There may be millions, so each is made only when it is looked at."""

    def __init__(self, grid: Grid, batches: list[Batch]) -> None:
        self._grid, self._batches = grid, batches
        self._starts = np.cumsum([0, *(len(batch.rows) for batch in batches)])

    @cached_property
    def _order(self) -> Integers:
        return np.argsort(np.concatenate([batch.rows for batch in self._batches]), kind="stable")

    @cached_property
    def nbytes(self) -> int:
        arrays = (*vars(self._grid).values(), *(batch.rows for batch in self._batches))
        return sum(getattr(array, "nbytes", 0) for array in arrays)

    def __len__(self) -> int:
        return int(self._starts[-1])

    @overload
    def __getitem__(self, index: int) -> Omission: ...
    @overload
    def __getitem__(self, index: slice) -> list[Omission]: ...
    def __getitem__(self, index: int | slice) -> Omission | list[Omission]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        index = range(len(self))[index]
        place = self._order[index]
        number = int(np.searchsorted(self._starts, place, side="right")) - 1
        batch = self._batches[number]
        row = batch.rows[place - self._starts[number]]
        text = self._grid.row_text(row) if batch.column is None else self._grid.cell(row, batch.position)
        line = int(self._grid.lines[row])
        return Omission(line, batch.column, text[:LONGEST_QUOTE], batch.reason, batch.can_keep)

    def within(self, columns: Collection[str]) -> "Omissions":
        return Omissions(self._grid, [batch for batch in self._batches if batch.column in (None, *columns)])


def omissions_in(table: Table, columns: Collection[str]) -> Sequence[Omission]:
    """The whole lines that were left out, and the cells of these columns only."""
    return table.omissions.within(columns) if isinstance(table.omissions, Omissions) else ()


@dataclass
class Account:
    grid: Grid
    answers: Mapping[str, str]
    keep_lines: Collection[int]
    notes: list[Note] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    batches: list[Batch] = field(default_factory=list)

    def note(self, text: str, *examples: str) -> None:
        """About the whole file. `examples` are whatever the text quotes from it."""
        self.notes.append(Note(text, examples=examples))

    def is_kept(self, rows: Integers) -> Mask:
        return np.isin(self.grid.lines[rows], list(self.keep_lines))

    def leave_out(self, rows: Integers, reason: str, *, can_keep: bool = False) -> None:
        if len(rows):
            self.batches.append(Batch(rows, reason, can_keep))
            self.notes.append(Note(f"Left out {self.name_lines(rows)}: {reason}.", leaves_out=True))

    def choose(
        self, topic: str, column: str, text: str, options: dict[str, str], guess: str | None
    ) -> str | None:
        """The user's answer if there is one, or else the guess. None leaves the question open."""
        key = f"{topic}:{column}"
        chosen = self.answers[key] if self.answers.get(key) in options else guess
        self.choices.append(
            Choice(key, column, text, tuple(Option(*item) for item in options.items()), chosen)
        )
        return chosen

    def name_lines(self, rows: Integers) -> str:
        """Such as "line 5", "lines 2, 3 and 9" or "lines 1, 2, 3, 4, 5 and 60 more"."""
        word = "row" if self.grid.separator is None else "line"
        lines = [str(line) for line in self.grid.lines[rows[:NAMED]]]
        return f"{word}{'s' * (len(rows) > 1)} {first_few(lines, len(rows))}"
