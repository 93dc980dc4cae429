"""A table of numbers and text, with the record of how it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

import pandas as pd

from linreg_core.checks import DataError
from linreg_core.tables.notes import NAMED, Note, first_few, sentences
from linreg_core.tables.view import FileView, Omission


@dataclass(frozen=True)
class Option:
    """One way to read some cells, with what they would then mean."""

    key: str
    label: str


@dataclass(frozen=True)
class Choice:
    """Something that can be read in more than one way. `answers[key] = option.key` settles it."""

    key: str
    column: str | None  # None if it is about whole rows, and so about every column
    text: str
    options: tuple[Option, ...]
    chosen: str | None = None
    lines: tuple[int, ...] = ()  # the first few that it is about

    @property
    def topic(self) -> str:
        return self.key.partition(":")[0]

    def __str__(self) -> str:
        return self.text


def asked_once(alike: Sequence[Choice]) -> Choice:
    """The first of several columns' choices, with the other columns named in its text."""
    first, *others = alike
    if not others:
        return first
    names = first_few([f'"{other.column}"' for other in others[:NAMED]], len(others))
    return replace(first, text=f"{first.text} Your answer will also serve for {names}.")


@dataclass(frozen=True)
class Reading:
    """How a file was read. A workbook has a sheet; text has an encoding and a separator."""

    header_line: int  # 0 when there is no header
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    turned: bool = False  # If so, line numbers count the file's columns.


class NoTable(DataError):
    """The file was cut into cells, but they gave no table. Other options may find one."""

    def __init__(self, message: str, reading: Reading, view: FileView | None = None) -> None:
        super().__init__(message)
        self.reading, self.view = reading, view


@dataclass(frozen=True, eq=False)
class Table:
    """Numeric and date columns are floats, NaN where missing. The index is each row's line in the file."""

    frame: pd.DataFrame
    note_records: tuple[Note, ...] = ()
    choices: tuple[Choice, ...] = ()
    view: FileView | None = None
    date_origins: Mapping[str, datetime] = field(default_factory=dict)
    reading: Reading | None = None
    # "comma" or "point", for the columns in which the file shows what 1.250 or 1,250 would mean.
    decimal_marks: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def omissions(self) -> list[Omission]:
        return self.view.omissions() if self.view else []

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed and left out, in sentences."""
        return sentences(self.note_records)

    @property
    def open_choices(self) -> tuple[Choice, ...]:
        """The choices that wait for an answer. Each column has its own."""
        return tuple(choice for choice in self.choices if choice.chosen is None)

    @property
    def questions(self) -> tuple[Choice, ...]:
        """What the user must settle before the columns concerned are fitted. A code is asked about once."""
        alike: dict[str, list[Choice]] = {}
        for choice in self.open_choices:
            alike.setdefault(choice.topic if choice.topic.startswith("code") else choice.key, []).append(
                choice
            )
        return tuple(map(asked_once, alike.values()))

    @property
    def waiting_columns(self) -> set[str]:
        return {choice.column for choice in self.open_choices if choice.column}

    @cached_property
    def frame_nbytes(self) -> int:
        return int(self.frame.memory_usage().sum())

    @property
    def nbytes(self) -> int:
        """The memory that it holds. Its view keeps the file's cells."""
        return self.frame_nbytes + (self.view.nbytes if self.view else 0)

    @cached_property
    def numeric_columns(self) -> list[str]:
        return [str(name) for name, dtype in self.frame.dtypes.items() if dtype.kind == "f"]

    @cached_property
    def text_columns(self) -> list[str]:
        settled = {*self.numeric_columns, *self.waiting_columns}
        return [name for name in self.frame.columns if name not in settled]
