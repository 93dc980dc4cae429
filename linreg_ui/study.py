"""One visitor's work on one source of data: their columns, their edits and their line."""

import math
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import linreg_core as lr
from linreg_core.checks import LARGEST
from linreg_core.tables.edits import Edits
from linreg_core.tables.selection import Selection
from linreg_ui.dataset import Dataset
from linreg_ui.sources import Source

MOST_GROUPS = 200


@dataclass
class DescentSettings:
    standardise: bool = True
    rate: str | float = "converge"  # A preset's name, or the student's own rate.
    start: lr.Line | None = None  # None starts from the student's line.


@dataclass
class Attempt:
    """What the student has done with one choice of x and y."""

    start: lr.Line
    line: lr.Line
    record: lr.Line  # The line with their lowest SSE so far.
    revealed: bool = False
    sigma: float | None = None
    x: float | None = None
    descent: DescentSettings = field(default_factory=DescentSettings)


def starting_line(data: Dataset) -> lr.Line:
    """Flat, at a round height below the mean: in plain view, and never the answer."""
    if data.n == 0:
        return lr.Line(0.0, 5.0)
    drop = data.y_spread / 5 or abs(data.bowl.mean_y) / 4 or 0.5
    return lr.Line(0.0, round(data.bowl.mean_y - drop, -math.floor(math.log10(drop))))


class Study:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.selection = source.selection
        self.edits = Edits(source.table.frame, source.table.frame)
        self.chosen_predictors: tuple[str, ...] | None = None
        # Changes whenever the points do other than on the board, which then starts afresh.
        self.board_key = secrets.token_hex(4)
        self._attempts: dict[Selection, Attempt] = {}
        self._data: Dataset | None = None

    @property
    def data(self) -> Dataset:
        if not self._data or self._data.edits is not self.edits or self._data.selection != self.selection:
            self._data = Dataset(self.source, self.edits, self.selection)
        return self._data

    @property
    def attempt(self) -> Attempt:
        if self.selection not in self._attempts:
            start = starting_line(self.data)
            self._attempts[self.selection] = Attempt(start, start, start)
        return self._attempts[self.selection]

    @property
    def moved_line(self) -> lr.Line | None:
        """The student's line, once they have moved it."""
        attempt = self._attempts.get(self.selection)
        return attempt.line if attempt and attempt.line != attempt.start else None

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

    def edit(self, edits: Edits) -> None:
        self.edits, self.board_key = edits, secrets.token_hex(4)

    def restore(self) -> None:
        self.edit(Edits(self.edits.original, self.edits.original))

    def take_over(self, before: "Study") -> None:
        """Keep the work done on an earlier reading of the same file, as far as it still applies."""
        table, chosen, usual = self.source.table, before.selection, before.source.selection
        self.edits = before.edits.carried_to(table.frame)
        untouched = chosen == usual and not before.moved_line and not before.edits.counts
        if untouched or not {chosen.x, chosen.y} <= set(table.numeric_columns):
            return
        has_group = chosen.group and chosen.group[0] in table.text_columns
        self.selection = chosen if has_group else replace(chosen, group=None)
        if line := before.moved_line:
            self.attempt.line = self.attempt.record = line

    def hide_answers(self) -> None:
        for attempt in self._attempts.values():
            attempt.revealed = False

    def rest(self) -> None:
        """Let go of what can be worked out again, while other data is open."""
        self._data = None
