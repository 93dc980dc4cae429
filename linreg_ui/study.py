"""One visitor's work on one source of data: their columns, their edits and their line."""

import math
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np

import linreg_core as lr
from linreg_core.checks import LARGEST
from linreg_core.tables import Table
from linreg_core.tables.editing.edits import Differences, Edits
from linreg_core.tables.editing.selection import Selection, select_rows
from linreg_ui import cells, text
from linreg_ui.dataset import Dataset
from linreg_ui.sources import Labels, Origin, Source

MOST_GROUPS = 200
LONGEST_NAME, LONGEST_UNIT = 60, 20


@dataclass
class DescentSettings:
    PRESETS: ClassVar = ("crawl", "converge", "zigzag", "diverge")

    standardise: bool = True
    rate: str | float = "converge"  # A preset's name, or the student's own rate.
    start: lr.Line | None = None  # None starts from the student's line.


@dataclass(frozen=True)
class Answer:
    """It counts only while its question has the same words. Other data makes another question."""

    question: str
    chosen: str


@dataclass(frozen=True)
class Refusal:
    """Why text that was typed in the table was not used."""

    number: int  # Of the change.
    words: str


@dataclass
class Attempt:
    """What the student has done with one choice of x and y."""

    start: lr.Line
    line: lr.Line
    record: lr.Line  # The line with their lowest SSE so far.
    record_restarted: bool = False  # It starts again when the points change.
    revealed: frozenset[str] = frozenset()  # The boards on which the best line is showing.
    sigma: float | None = None
    x: float | None = None
    descent: DescentSettings = field(default_factory=DescentSettings)
    answers: dict[str, Answer] = field(default_factory=dict)  # By the question's name.

    @classmethod
    def starting_at(cls, start: lr.Line) -> "Attempt":
        return cls(start, start, start)

    @property
    def is_untouched(self) -> bool:
        return self == Attempt.starting_at(self.start)


def starting_line(data: Dataset) -> lr.Line:
    """Flat, at a round height below the mean: in plain view, and never the answer."""
    if data.n == 0:
        return lr.Line(0.0, 5.0)
    drop = data.y_spread / 5 or abs(data.bowl.mean_y) / 4 or 0.5
    return lr.Line(0.0, round(data.bowl.mean_y - drop, -math.floor(math.log10(drop))))


def _same_points(one: Edits, other: Edits, selection: Selection) -> bool:
    a, b = (select_rows(edits.frame, selection) for edits in (one, other))
    return np.array_equal(a.x, b.x) and np.array_equal(a.y, b.y)


@dataclass(frozen=True)
class SavedStudy:
    """A study without its table. Saved work, links and a new reading of a file all restore one of these."""

    origin: Origin
    selection: Selection
    columns_chosen: bool  # False while the selection is the source's own.
    predictors: tuple[str, ...] | None
    edits: Differences
    edits_taken_back: Differences | None
    attempts: dict[Selection, Attempt]
    waiting_changes: list[dict[str, Any]]
    labels: Labels

    @property
    def columns_in_use(self) -> set[str]:
        group = self.selection.group or ()
        return {self.selection.x, self.selection.y, *group[:1], *(self.predictors or ())}

    @property
    def is_edited(self) -> bool:
        return bool(self.edits.counts or self.waiting_changes)

    @property
    def has_work(self) -> bool:
        """Whether the student has done anything here but look."""
        return bool(
            self.columns_chosen
            or self.predictors is not None
            or self.is_edited
            or self.labels
            or self.edits_taken_back
            or self.without_untouched().attempts
        )

    def without_untouched(self) -> "SavedStudy":
        touched = {selection: each for selection, each in self.attempts.items() if not each.is_untouched}
        return replace(self, attempts=touched)

    def _with_columns_named(self, names: Mapping[str, str]) -> "SavedStudy":
        """The same choices and lines, where a new reading gives some columns other names."""

        def name(column: str) -> str:
            return names.get(column, column)

        def selection(old: Selection) -> Selection:
            group = old.group and (name(old.group[0]), old.group[1])
            return replace(old, x=name(old.x), y=name(old.y), group=group)

        return replace(
            self,
            selection=selection(self.selection),
            predictors=self.predictors and tuple(map(name, self.predictors)),
            attempts={selection(old): attempt for old, attempt in self.attempts.items()},
            labels={name(column): (name(own), unit) for column, (own, unit) in self.labels.items()},
        )

    def for_another_reading(
        self, before: Table, after: Table, names: Mapping[str, str]
    ) -> "SavedStudy | None":
        """The new table's own columns and starting lines serve, wherever the student has not chosen."""
        taken_back = self.edits_taken_back
        kept = replace(
            self.without_untouched()._with_columns_named(names),
            edits=cells.for_another_reading(self.edits, before, after, names),
            edits_taken_back=taken_back and cells.for_another_reading(taken_back, before, after, names),
        )
        return kept if kept.has_work else None


class Study:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.selection = source.selection
        self.edits = Edits(source.table.frame, source.table.frame)
        self.edits_set_aside = Differences()  # To rows or columns that this reading of the file lacks.
        self.chosen_predictors: tuple[str, ...] | None = None
        self.edits_taken_back: Differences | None = None  # By `restore_original`, until the next edit.
        self.refusals: dict[tuple[int, str], Refusal] = {}  # By row and column.
        # A new key makes the board reload. It changes when the points are edited elsewhere.
        self.board_key = secrets.token_hex(4)
        self.attempts: dict[Selection, Attempt] = {}
        self.waiting_changes: list[dict[str, Any]] = []  # From the browser, and not yet made.
        self._data: Dataset | None = None

    def saved(self) -> SavedStudy:
        return SavedStudy(
            self.source.origin,
            self.selection,
            self.selection != self.source.selection,
            self.chosen_predictors,
            cells.joined(self.edits.differences, self.edits_set_aside),
            self.edits_taken_back,
            self.attempts,
            self.waiting_changes,
            self.source.labels,
        )

    def restore(self, saved: SavedStudy) -> bool:
        """As much as fits this table, which may be another reading of the file. True if all of it did."""
        table, wanted = self.source.table, saved.selection
        # Another header may have given a column the name that the student gave to another.
        labels = {
            column: (
                name if unit else text.numbered(name, set(map(str, table.frame)) - {column, *saved.labels}),
                unit,
            )
            for column, (name, unit) in saved.labels.items()
        }
        self.source, self._data = replace(self.source, labels=labels), None
        placed, self.edits_set_aside = cells.placed(saved.edits, table)
        self.edits = Edits.of(table.frame, placed)
        self.edits_taken_back, self.waiting_changes = saved.edits_taken_back, saved.waiting_changes
        self.selection = next(filter(self._fits, (wanted, replace(wanted, group=None))), self.selection)
        if saved.predictors is not None:
            self.choose_predictors(saved.predictors)
        self.attempts = dict(saved.attempts)
        if attempt := self.attempts.get(self.selection):
            try:
                for line in filter(
                    None, (attempt.start, attempt.line, attempt.record, attempt.descent.start)
                ):
                    self.scorable(line)
            except lr.DataError:
                del self.attempts[self.selection]
                return False
        return (self.selection, self.chosen_predictors) == (wanted, saved.predictors)

    @property
    def next_row(self) -> int:
        """A row number that no row has, and no edit that is set aside."""
        aside = self.edits_set_aside
        return max(self.edits.next_row - 1, *aside.changed, *aside.removed, 0) + 1

    def rename(self, column: str, name: str, unit: str) -> None:
        """A blank name gives the column its own name and unit back."""
        name, unit = " ".join(name.split()), " ".join(unit.split())
        if len(name) > LONGEST_NAME and name != self.source.variable(column).name:
            raise lr.DataError(f"A name can have up to {LONGEST_NAME} letters.")
        if len(unit) > LONGEST_UNIT:
            raise lr.DataError(f"A unit can have up to {LONGEST_UNIT} letters.")
        others = {key: label for key, label in self.source.labels.items() if key != column}
        source = replace(self.source, labels=others | ({column: (name, unit)} if name else {}))
        for words in (source.heading, lambda each: source.variable(each).label):
            if [words(each) for each in self.edits.original.columns].count(words(column)) > 1:
                raise lr.DataError("Another column has that name and unit.")
        self.source, self._data, self.board_key = source, None, secrets.token_hex(4)

    @property
    def data(self) -> Dataset:
        if not self._data or self._data.edits is not self.edits or self._data.selection != self.selection:
            self._data = Dataset(self.source, self.edits, self.selection)
        return self._data

    @property
    def attempt(self) -> Attempt:
        if self.selection not in self.attempts:
            self.attempts[self.selection] = Attempt.starting_at(starting_line(self.data))
        return self.attempts[self.selection]

    @property
    def moved_line(self) -> lr.Line | None:
        """The student's line, once they have moved it."""
        attempt = self.attempts.get(self.selection)
        return attempt.line if attempt and attempt.line != attempt.start else None

    def _fits(self, selection: Selection) -> bool:
        """An attempt may be left from another reading of the file, which had other columns."""
        table = self.source.table
        has_group = selection.group is None or selection.group[0] in table.text_columns
        return has_group and {selection.x, selection.y} <= set(table.numeric_columns)

    def scorable(self, line: lr.Line) -> lr.Line:
        """A line from outside Python, refused if the lessons could not work with it."""
        if not abs(line.slope) * max(self.data.reach, 1) + abs(line.intercept) < LARGEST:
            raise lr.DataError("This line is too far from the points to score.")
        return line

    @property
    def predictors(self) -> tuple[str, ...]:
        """For multiple regression. Until the student chooses, x and a sensible companion."""
        x, y = self.selection.x, self.selection.y
        chosen = self.chosen_predictors
        if chosen is None:
            suggested = self.source.predictors
            others = [name for name in (*suggested, *self.source.table.numeric_columns) if name not in (x, y)]
            chosen = suggested if x in suggested and y not in suggested else (x, *others[:1])
        return tuple(name for name in chosen if name != y)

    def choose_predictors(self, names: Iterable[str]) -> None:
        self.chosen_predictors = tuple(name for name in names if name in self.edits.original.columns)

    def groups(self, column: str) -> list[str]:
        """The values of a text column, unless there are too many to choose among."""

        def find() -> list[str]:
            values = self.edits.every_row[column].dropna().unique()
            return list(values) if len(values) <= MOST_GROUPS else []

        return self.data.remember(("groups", column), find)

    def select(self, **changes: object) -> None:
        selection = replace(self.selection, **changes)  # type: ignore[arg-type]
        if selection != self.selection:
            self.selection, self.board_key = selection, secrets.token_hex(4)

    def swap(self) -> None:
        old = self.selection
        self.select(x=old.y, y=old.x, log_x=old.log_y, log_y=old.log_x)

    def edit(self, edits: Edits, on_board: bool = False) -> None:
        for selection, attempt in self.attempts.items():
            is_tried = attempt.record != attempt.start or attempt.line != attempt.start
            if is_tried and self._fits(selection) and not _same_points(self.edits, edits, selection):
                attempt.record, attempt.record_restarted = attempt.line, True
        self.edits, self.edits_taken_back = edits, None
        if not on_board:
            self.board_key = secrets.token_hex(4)

    def restore_original(self, on_board: bool = False) -> None:
        """In every column. The board shows one group, and so leaves the other groups' edits."""
        whole = cells.joined(self.edits.differences, self.edits_set_aside)
        undone, kept = self.edits.split(self.selection) if on_board else (whole, Differences())
        if undone.counts:
            self.edit(Edits.of(self.edits.original, kept), on_board)
            self.edits_taken_back, self.edits_set_aside, self.refusals = whole, Differences(), {}

    def undo_restore(self, on_board: bool = False) -> None:
        if self.edits_taken_back:
            placed, self.edits_set_aside = cells.placed(self.edits_taken_back, self.source.table)
            self.edit(Edits.of(self.edits.original, placed), on_board)
