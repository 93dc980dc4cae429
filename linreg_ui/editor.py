"""The data as a table to type in, a page of rows at a time."""

import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd
import streamlit as st

from linreg_core.checks import LARGEST
from linreg_core.tables.edits import Cell, Edits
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
    key: str = field(default_factory=lambda: f"editor-{secrets.token_hex(4)}")

    @cached_property
    def window(self) -> pd.DataFrame:
        """Columns go by position, since the editor gives some names a meaning of its own."""
        positions = [str(position) for position in range(len(self.columns))]
        return self.base.frame.loc[self.rows, self.columns].set_axis(positions, axis=1).reset_index(drop=True)

    def apply(self, study: Study, changes: Mapping[str, Any]) -> None:
        cells = {
            int(self.rows[int(row)]): self._named(values) for row, values in changes["edited_rows"].items()
        }
        group = dict([study.selection.group]) if study.selection.group else {}
        for offset, values in enumerate(changes["added_rows"]):
            cells[self.base.next_row + offset] = group | self._named(values)
        self.latest = self.base.with_cells(cells, remove=self.rows[changes["deleted_rows"]].tolist())
        study.edit(self.latest)

    def _named(self, values: Mapping[str, Cell]) -> dict[str, Cell]:
        return {
            self.columns[int(position)]: value for position, value in values.items() if position.isdigit()
        }


def show(study: Study) -> None:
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
        sheet = Sheet(study.edits, study.edits, frame.index[first : first + PAGE_ROWS], columns, first)
        state.store("sheet", sheet)
    st.data_editor(
        sheet.window,
        column_config={str(position): _column(study, name) for position, name in enumerate(columns)},
        num_rows="dynamic",
        hide_index=True,
        height=300,
        placeholder="",
        alt="The data. Cells can be edited, and rows added or deleted.",
        **state.changes(sheet.key, lambda changes: sheet.apply(study, changes)),
    )


def _column(study: Study, name: str) -> Any:
    variable = study.source.variable(name)
    label = text.shortened(variable.label if variable.is_date else name)
    if name in study.source.table.numeric_columns:
        return st.column_config.NumberColumn(label, format="%.15g", min_value=-LARGEST, max_value=LARGEST)
    return st.column_config.TextColumn(label)
