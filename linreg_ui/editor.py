"""The data as a table to type in, a page of rows at a time. static/table.js draws it."""

import math
from dataclasses import asdict
from typing import Any

import pandas as pd
import streamlit as st

from linreg_ui import entry, state
from linreg_ui.component import mount
from linreg_ui.study import Study

PAGE_ROWS = 100
MOST_COLUMNS = 30


def show(study: Study) -> None:
    grid = st.container()
    edits, selection = study.edits, study.selection
    columns = list(edits.original.columns)
    if len(columns) > MOST_COLUMNS:
        st.caption(f"Showing {MOST_COLUMNS} of {len(columns):,} columns, x and y first.")
        columns = list(dict.fromkeys([selection.x, selection.y, *columns]))[:MOST_COLUMNS]
    first = 0
    if len(edits.original) > PAGE_ROWS:
        pages = math.ceil(len(edits.original) / PAGE_ROWS)
        first = PAGE_ROWS * entry.page(f"Page of {PAGE_ROWS} rows", f"page-{study.source.key}", pages)
    data = study.data.remember("table", lambda: _page(study, columns, first), first) | {
        "study": study.source.key,
        "confirmed": state.visitor().confirmed,
        "nextRow": edits.next_row,
        "refusals": [asdict(refusal) for refusal in study.refusals.values()],
        "canRestore": bool(edits.counts) and study.source.kind != "typed",
        "canUndo": study.edits_taken_back is not None,
    }
    with grid:
        mount("table", data, key="table")


def _page(study: Study, columns: list[str], first: int) -> dict[str, Any]:
    """Rows that the student added are on every page, so that one can be added from any."""
    edits, source = study.edits, study.source
    original = edits.original.index[first : first + PAGE_ROWS].tolist()
    labels = {row: str(row if source.kind == "upload" else first + at) for at, row in enumerate(original, 1)}
    added = edits.differences.added
    labels |= {row: str(at) if source.kind == "typed" else f"new {at}" for at, row in enumerate(added, 1)}
    rows = list(labels)
    cells = edits.every_row.loc[rows, columns].itertuples(index=False, name=None)
    return {
        "columns": [
            {
                "name": name,
                "label": source.variable(name).short_label,
                "isNumeric": name in source.table.numeric_columns,
            }
            for name in columns
        ],
        "hasMore": first + PAGE_ROWS < len(edits.original),
        "rows": [
            {
                "id": row,
                "label": labels[row],
                "cells": list(map(_as_text, values)),
                "isRemoved": row in edits.removed,
                "isAdded": row in added,
            }
            for row, values in zip(rows, cells, strict=True)
        ],
    }


def _as_text(value: float | str) -> str:
    return value if isinstance(value, str) else "" if pd.isna(value) else f"{value:.15g}"
