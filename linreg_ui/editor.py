"""The data as a table to type in, a page of rows at a time."""

import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd
import streamlit as st

from linreg_core.checks import DataError
from linreg_core.tables.edits import Cell, Edits
from linreg_core.tables.typed import typed_number
from linreg_ui import state, text
from linreg_ui.study import Study

PAGE_ROWS = 500
MOST_COLUMNS = 30


@dataclass
class Sheet:
    """The editor reports all its changes since it was first drawn, so what it was given must stay put."""

    base: Edits
    latest: Edits
    rows: pd.Index
    columns: list[str]
    first: int
    numeric: frozenset[str]
    refusals: list[str] = field(default_factory=list)
    key: str = field(default_factory=lambda: f"editor-{secrets.token_hex(4)}")

    @cached_property
    def window(self) -> pd.DataFrame:
        """All as text, since the grid would take a pasted 1,5 for 15. Columns go by position, not by name."""
        frame = self.base.frame.loc[self.rows, self.columns].reset_index(drop=True)
        for name in self.numeric:
            frame[name] = frame[name].map("{:.15g}".format, na_action="ignore").astype("str")
        return frame.set_axis([str(position) for position in range(len(self.columns))], axis=1)

    def apply(self, study: Study, changes: Mapping[str, Any]) -> None:
        self.refusals = []
        cells = {
            int(self.rows[int(row)]): self._named(values) for row, values in changes["edited_rows"].items()
        }
        group = dict([study.selection.group]) if study.selection.group else {}
        for offset, values in enumerate(changes["added_rows"]):
            cells[self.base.next_row + offset] = group | self._named(values)
        self.latest = self.base.with_cells(cells, remove=self.rows[changes["deleted_rows"]].tolist())
        study.edit(self.latest)

    def _named(self, typed: Mapping[str, str | None]) -> dict[str, Cell]:
        cells: dict[str, Cell] = {}
        for position in filter(str.isdigit, typed):
            name, words = self.columns[int(position)], typed[position] or ""
            try:
                cells[name] = typed_number(words) if name in self.numeric else words.strip() or None
            except DataError as error:
                self.refusals.append(f"Not used, in “{text.shortened(name)}”: {error}")
        return cells


def show(study: Study) -> None:
    grid = st.container()
    frame, selection = study.edits.frame, study.selection
    columns = list(frame.columns)
    if len(columns) > MOST_COLUMNS:
        columns = list(dict.fromkeys([selection.x, selection.y, *columns]))[:MOST_COLUMNS]
        st.caption(f"Showing {MOST_COLUMNS} of {len(frame.columns):,} columns, x and y first.")
    first = 0
    if len(frame) > PAGE_ROWS:
        pages = math.ceil(len(frame) / PAGE_ROWS)
        label = f"Page of {PAGE_ROWS:,} rows (1 to {pages:,})"
        first = PAGE_ROWS * (st.number_input(label, 1, pages, key=f"editor-page-{study.source.key}") - 1)

    sheet: Sheet | None = state.recall("sheet", None)
    fits = sheet and (sheet.latest, sheet.columns, sheet.first) == (study.edits, columns, first)
    # A visit to another lesson wipes the editor's own list of changes.
    if not (sheet and fits and (sheet.latest is sheet.base or state.recall(sheet.key, None))):
        numeric = frozenset(study.source.table.numeric_columns).intersection(columns)
        sheet = Sheet(
            study.edits, study.edits, frame.index[first : first + PAGE_ROWS], columns, first, numeric
        )
        state.store("sheet", sheet)
    grid.data_editor(
        sheet.window,
        column_config={str(position): _column(study, name) for position, name in enumerate(columns)},
        num_rows="dynamic",
        hide_index=True,
        height=282,
        placeholder="",
        alt="The data. Cells can be edited, and rows added or deleted.",
        **state.changes(sheet.key, lambda changes: sheet.apply(study, changes)),
    )
    if sheet.refusals:
        more = f" {len(sheet.refusals) - 1:,} more cells were not used either." if sheet.refusals[1:] else ""
        grid.error(text.literal(sheet.refusals[0]) + more)


def _column(study: Study, name: str) -> Any:
    variable = study.source.variable(name)
    label = text.shortened(variable.label if variable.is_date else name)
    numeric = name in study.source.table.numeric_columns
    return st.column_config.TextColumn(label, alignment="right" if numeric else "left")
