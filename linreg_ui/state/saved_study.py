"""A study without its table, which is how every study but the open one is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from linreg_core.tables import Table
from linreg_core.tables.editing import Differences, Selection
from linreg_ui.datasets import Labels, SavedSource, Terms, cells
from linreg_ui.state.attempt import Attempt


@dataclass(frozen=True)
class SavedStudy:
    """Saved work, links and a new reading of a file all restore one of these."""

    source: SavedSource
    selection: Selection
    columns_chosen: bool  # False while the selection is the source's own.
    predictors: tuple[str, ...] | None
    terms: Terms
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
            terms=self.terms.renamed(name),
            attempts={selection(old): attempt for old, attempt in self.attempts.items()},
            labels={name(column): (name(own), unit) for column, (own, unit) in self.labels.items()},
        )

    def for_another_reading(
        self, before: Table, after: Table, names: Mapping[str, str]
    ) -> "SavedStudy | None":
        """Only what the student chose is kept. For the rest, the new table's defaults apply."""
        taken_back = self.edits_taken_back
        kept = replace(
            self.without_untouched()._with_columns_named(names),
            edits=cells.for_another_reading(self.edits, before, after, names),
            edits_taken_back=taken_back and cells.for_another_reading(taken_back, before, after, names),
        )
        return kept if kept.has_work else None
