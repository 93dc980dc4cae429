"""A table of numbers and text, with the account of how it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

import pandas as pd

from linreg_core.tables.notes import Note, sentences


@dataclass(frozen=True)
class Option:
    """One way to read a column, with what its cells would then mean."""

    key: str
    label: str


@dataclass(frozen=True)
class Choice:
    """A column that can be read in more than one way. `answers[key] = option.key` settles it."""

    key: str
    column: str
    text: str
    options: tuple[Option, ...]
    chosen: str | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Omission:
    """A line, or one cell of it, that was left out."""

    line: int
    column: str | None
    text: str
    reason: str
    can_keep: bool = False


@dataclass(frozen=True)
class Reading:
    """How the file was opened. A workbook has a sheet; text has an encoding and a separator."""

    header_line: int  # 0 when there is no header
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Table:
    """Numeric and date columns are floats, NaN where missing. The index is each row's line in the file."""

    frame: pd.DataFrame
    note_records: tuple[Note, ...] = ()
    choices: tuple[Choice, ...] = ()
    omissions: Sequence[Omission] = ()
    date_origins: Mapping[str, datetime] = field(default_factory=dict)
    reading: Reading | None = None

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed and left out, in sentences."""
        return sentences(self.note_records)

    @property
    def questions(self) -> tuple[Choice, ...]:
        """What the user must settle before those columns are fitted."""
        return tuple(choice for choice in self.choices if choice.chosen is None)

    @cached_property
    def frame_nbytes(self) -> int:
        return int(self.frame.memory_usage().sum())

    @property
    def nbytes(self) -> int:
        """The memory that it holds. Its omissions keep the file's cells, in order to quote them."""
        return self.frame_nbytes + int(getattr(self.omissions, "nbytes", 0))

    @cached_property
    def numeric_columns(self) -> list[str]:
        return [str(name) for name, dtype in self.frame.dtypes.items() if dtype.kind == "f"]

    @cached_property
    def text_columns(self) -> list[str]:
        settled = {*self.numeric_columns, *(question.column for question in self.questions)}
        return [name for name in self.frame.columns if name not in settled]
