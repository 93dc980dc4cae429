"""One visitor's work on one source of data: their columns, their edits and their line."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

import linreg_core as lr
from linreg_core.tables.editing import Differences, Edits, Selection, select_rows
from linreg_ui.datasets import Dataset, Regression, Source, Terms, cells
from linreg_ui.state.attempt import Attempt, starting_line
from linreg_ui.state.saved_study import SavedStudy
from linreg_ui.wording import USUAL_NOTATION, numbered, rounded

MOST_GROUPS = 200
MOST_USUAL_PREDICTORS = 6
USUAL_LEVEL = 0.95
LEVELS = (50, 99.9)  # The lowest and the highest confidence level, in percent.
LONGEST_NAME, LONGEST_UNIT = 60, 20


@dataclass(frozen=True)
class Refusal:
    """Why text that was typed in the table was not used."""

    number: int  # Of the change.
    words: str


def _same_points(one: Edits, other: Edits, selection: Selection) -> bool:
    a, b = (select_rows(edits.frame, selection) for edits in (one, other))
    return np.array_equal(a.x, b.x) and np.array_equal(a.y, b.y)


class Study:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.selection = source.selection
        self.edits = Edits(source.table.frame, source.table.frame)
        self.edits_set_aside = Differences()  # To rows or columns that this reading of the file lacks.
        self.chosen_predictors: tuple[str, ...] | None = None
        self.terms = Terms()
        self.edits_taken_back: Differences | None = None  # By `restore_original`, until the next edit.
        self.refusals: dict[tuple[int, str], Refusal] = {}  # By row and column.
        # A new key makes the board reload. It changes when the points are edited elsewhere.
        self.board_key = secrets.token_hex(4)
        self.attempts: dict[Selection, Attempt] = {}
        self.waiting_changes: list[dict[str, Any]] = []  # From the browser, and not yet made.
        self.notation = USUAL_NOTATION
        self.level = USUAL_LEVEL  # Of every interval.
        self._data: Dataset | None = None

    def take_preferences(self, other: "Study") -> None:
        """These are the visitor's, whatever the data, so each study passes them to the next."""
        self.notation, self.level = other.notation, other.level

    def choose_level(self, percent: float) -> None:
        if not LEVELS[0] <= percent <= LEVELS[1]:
            raise lr.DataError(f"A confidence level must be from {LEVELS[0]} to {LEVELS[1]}, such as 95.")
        self.level = rounded(percent / 100, 6)

    def saved(self) -> SavedStudy:
        return SavedStudy(
            self.source.saved(),
            self.selection,
            self.selection != self.source.selection,
            self.chosen_predictors,
            self.terms,
            cells.joined(self.edits.differences, self.edits_set_aside),
            self.edits_taken_back,
            self.attempts,
            self.waiting_changes,
            self.source.labels,
        )

    def restore(self, saved: SavedStudy) -> bool:
        """Restores what fits this table, which may be another reading of the file. True if all of it fits."""
        table, wanted = self.source.table, saved.selection
        # Another header may have given a column the name that the student gave to another.
        labels = {
            column: (
                name if unit else numbered(name, set(map(str, table.frame)) - {column, *saved.labels}),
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
        self.terms = saved.terms
        self.attempts = dict(saved.attempts)
        if attempt := self.attempts.get(self.selection):
            try:
                for line in filter(
                    None, (attempt.start, attempt.line, attempt.record, attempt.descent.start)
                ):
                    lr.require_scorable(line, self.data.largest_x)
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
        data, choices = self._data, (self.selection, self.notation)
        if not data or data.edits is not self.edits or (data.selection, data.notation) != choices:
            self._data = data = Dataset(self.source, self.edits, *choices)
        return data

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

    @property
    def regression(self) -> Regression:
        data, choices = self.data, (self.predictors, self.terms.among(self.predictors))
        return data.remember("regression", lambda: Regression(data, *choices), *choices)

    @property
    def predictors(self) -> tuple[str, ...]:
        """For multiple regression. Until the student chooses, x and one other column."""
        x, y = self.selection.x, self.selection.y
        chosen = self.chosen_predictors
        if chosen is None:
            suggested = self.source.predictors
            others = [name for name in (*suggested, *self.source.table.numeric_columns) if name not in (x, y)]
            chosen = suggested if x in suggested and y not in suggested else (x, *others[:1])
        return tuple(name for name in chosen if name != y)

    @property
    def many_predictors(self) -> tuple[str, ...]:
        """For ridge and the lasso. Until the student chooses, x and other columns that have few blanks.

        Further columns of a student's own file may be private, and would go into the report.
        """
        if self.chosen_predictors is not None or self.source.is_private:
            return self.predictors
        x, y, frame = self.selection.x, self.selection.y, self.data.rows.frame

        def is_usable(name: str) -> bool:
            values = frame[name].dropna()
            return name not in (x, y) and len(values) >= 0.9 * len(frame) and not lr.is_constant(values)

        others = filter(is_usable, self.source.table.numeric_columns)
        return self.data.remember("many predictors", lambda: (x, *islice(others, MOST_USUAL_PREDICTORS - 1)))

    def choose_predictors(self, names: Iterable[str]) -> None:
        self.chosen_predictors = tuple(name for name in names if name in self.edits.original.columns)

    def choose_terms(self, terms: Terms) -> None:
        """The predictors are fixed too, so that choosing another x does not change the model."""
        self.chosen_predictors, self.terms = self.predictors, terms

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
        self.select(x=old.y, y=old.x, x_transform=old.y_transform, y_transform=old.x_transform)

    def edit(self, edits: Edits, on_board: bool = False) -> None:
        for selection, attempt in self.attempts.items():
            is_tried = attempt.record != attempt.start or attempt.line != attempt.start
            has_work = is_tried or attempt.steps
            if has_work and self._fits(selection) and not _same_points(self.edits, edits, selection):
                attempt.restart_steps()
                if is_tried:
                    attempt.record, attempt.record_restarted = attempt.line, True
        self.edits, self.edits_taken_back = edits, None
        if not on_board:
            self.board_key = secrets.token_hex(4)

    def restore_original(self, on_board: bool = False) -> None:
        """Undo the edits. From the board, which shows one group, only that group's are undone."""
        whole = cells.joined(self.edits.differences, self.edits_set_aside)
        undone, kept = self.edits.split(self.selection) if on_board else (whole, Differences())
        if undone.counts:
            self.edit(Edits.of(self.edits.original, kept), on_board)
            self.edits_taken_back, self.edits_set_aside, self.refusals = whole, Differences(), {}

    def undo_restore(self, on_board: bool = False) -> None:
        if self.edits_taken_back:
            placed, self.edits_set_aside = cells.placed(self.edits_taken_back, self.source.table)
            self.edit(Edits.of(self.edits.original, placed), on_board)
