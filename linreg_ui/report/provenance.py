"""Where the report's data came from, and what was left out or changed on the way."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import pandas as pd

from linreg_core.tables.account import omissions_in
from linreg_core.tables.notes import sentences
from linreg_ui import phrases, text
from linreg_ui.dataset import Dataset
from linreg_ui.report.document import Document

MOST_LISTED = 15


def describe(page: Document, data: Dataset) -> None:
    source, selection = data.source, data.selection
    page.prose(f"**Source.** {text.literal(source.title)}. {text.literal(source.credit)}")
    x, y = (text.literal(variable.label) for variable in (data.x_variable, data.y_variable))
    page.prose(f"**Variables.** x is {x}, and y is {y}.")
    rows = phrases.rows_used(data.rows)
    if selection.group:
        others = len(data.edits.frame) - data.n - data.rows.blank - data.rows.not_positive
        column, value = source.variable(selection.group[0]), text.literal(text.shortened(selection.group[1]))
        rows.append(f"{others:,} left out, as only {column} {value} was chosen")
    page.prose(f"**In use.** {'; '.join(rows)}.")
    for caution in phrases.cautions(data):
        page.prose(f"**Take care.** {caution}")
    if source.kind != "typed":
        _edits(page, data)
    if source.kind == "upload":
        _reading(page, data)


def _columns_in_use(data: Dataset) -> list[str]:
    selection = data.selection
    return list(dict.fromkeys([selection.x, selection.y, *(selection.group or ())[:1]]))


def _edits(page: Document, data: Dataset) -> None:
    counts = data.edits.counts
    if not counts:
        # Linked data may have been edited before it was shared, and its title then says so.
        page.prose(f"**Edits.** None{' since the link was opened' * (data.source.kind == 'linked')}.")
        return
    changes = ", ".join(f"{text.count(count, 'row')} {kind}" for kind, count in counts.items())
    page.prose(f"**Edits.** {changes}.")
    listed = list(islice(_edited_rows(data), MOST_LISTED))
    if listed:
        columns = ", ".join(str(data.source.variable(column)) for column in _columns_in_use(data))
        page.table(
            ["File line" if data.source.kind == "upload" else "Row", f"Was ({columns})", "Now"], listed, 3
        )
    if len(listed) < sum(counts.values()):
        page.note(f"Up to {MOST_LISTED} edits are listed, and only those to the columns in use.")


def _edited_rows(data: Dataset) -> Iterator[tuple[str, str, str]]:
    columns = _columns_in_use(data)
    original, now = data.edits.original[columns], data.edits.frame[columns]
    before, after = original.align(now)
    differs = ((before != after) & (before.notna() | after.notna())).any(axis=1)
    for row in before.index[differs]:
        was, remains = row in original.index, row in now.index
        place = row if data.source.kind == "upload" else original.index.searchsorted(row) + 1
        yield (
            str(place) if was else "added",
            _values(data, before.loc[row]) if was else "–",
            _values(data, after.loc[row]) if remains else "removed",
        )


def _values(data: Dataset, row: "pd.Series[float]") -> str:
    def written(column: str, value: float | str) -> str:
        if isinstance(value, str):
            return text.literal(text.shortened(value))
        variable = data.source.variable(column)
        if np.isnan(value):
            return "blank"
        return variable.amount(value, 12) if variable.is_date else text.number(value, 12)

    return "; ".join(written(str(column), value) for column, value in row.items())


def _reading(page: Document, data: Dataset) -> None:
    """The other columns and sheets are not being handed in, so nothing about them is told."""
    table, in_use = data.source.table, _columns_in_use(data)
    omissions = omissions_in(table, in_use)
    page.prose("**How the file was read.**" + " Every line of it was read." * (not omissions))
    if table.reading and len(table.reading.sheets) > 1:
        page.prose(f"The sheet is {text.literal(table.reading.sheet or '')}.")
    notes = [
        note
        for note in table.note_records
        if note.column in in_use or (note.column is None and not note.examples)
    ]
    page.prose("\n".join(f"- {text.literal(sentence)}" for sentence in sentences(notes)))
    listed = [
        (
            str(each.line),
            text.literal(text.shortened(each.column or "(whole line)")),
            text.literal(text.shortened(each.text)) if each.column else "",
            text.literal(each.reason),
        )
        for each in omissions[:MOST_LISTED]
    ]
    if listed:
        page.table(["File line", "Column", "Left out", "Why"], listed, words=4)
    if len(omissions) > MOST_LISTED:
        page.note(f"The first {MOST_LISTED} of {len(omissions):,} lines and cells that were left out.")
