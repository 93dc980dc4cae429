"""One column's cells, and the place to say what became of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linreg_core.tables.account import Account, Batch
from linreg_core.tables.cells import Cells, Integers, Mask, distinct
from linreg_core.tables.notes import Note, listed

EXAMPLES = 3
LONGEST_EXAMPLE = 30


def quoted(examples: list[str]) -> str:
    return listed([f'"{example}"' for example in examples])


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    position: int
    rows: Integers
    account: Account

    @property
    def cells(self) -> Cells:
        return self.account.grid.column(self.rows, self.position)

    @cached_property
    def kinds(self) -> NDArray[np.int8]:
        return self.account.grid.column_kinds(self.rows, self.position)

    @cached_property
    def stored(self) -> Mask:
        """The cells that a workbook holds as numbers, whose meaning is not in doubt."""
        grid = self.account.grid
        if grid.stored is None:
            return np.zeros(len(self.rows), dtype=bool)
        return grid.stored[grid.places(self.rows, self.position)]

    def example(self, where: Mask) -> str:
        return self.account.grid.cell(self.rows[where.argmax()], self.position)

    def examples(self, where: Mask) -> list[str]:
        texts = distinct(self.account.grid.column(self.rows[where][:100], self.position))[0]
        return [text[:LONGEST_EXAMPLE] for text in texts[:EXAMPLES].to_pylist()]

    def note(self, text: str, *examples: str, leaves_out: bool = False) -> None:
        """`examples` are whatever the text quotes from the column's cells."""
        self.account.notes.append(Note(text, self.name, examples, leaves_out))

    def choose(self, topic: str, question: str, options: dict[str, str], guess: str | None) -> str | None:
        return self.account.choose(topic, self.name, f'In "{self.name}", {question}', options, guess)

    def leave_out(self, where: Mask, reason: str) -> None:
        if where.any():
            rows = self.rows[where]
            self.account.batches.append(Batch(rows, reason, False, self.name, self.position))
            examples, lines = self.examples(where), self.account.name_lines(rows)
            shown = f"{'such as ' * (len(rows) > EXAMPLES)}{quoted(examples)}"
            self.note(f"left out {lines} ({shown}): {reason}", *examples, leaves_out=True)
