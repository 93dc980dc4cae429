"""A small table, packed for a link, an assignment or a hand-in."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

import numpy as np
import pandas as pd

import linreg_core as lr
from linreg_core.checks import as_column
from linreg_core.tables import Table
from linreg_core.tables.editing import Selection, select_rows
from linreg_ui.datasets import packing
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.datasets.sources import Source
from linreg_ui.wording import Variable, shortened

MOST_ROWS = 1000  # In a link.
MOST_PACKED_ROWS = 5000  # In an assignment or a hand-in.
MOST_COLUMNS = 30
FROM_A_LINK = "From a shared link."


def columns_in_use(data: Dataset, predictors: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([data.selection.x, data.selection.y, *predictors]))


def name_in_link(source: Source, column: str) -> str:
    """A column may have been renamed because its own name is private."""
    return source.heading(column) if column in source.labels else column


def pack(data: Dataset, predictors: Sequence[str]) -> str:
    source, rows = data.source, data.rows.frame.index
    if predictors:  # A model without x also uses the rows where x is blank.
        rows = rows.union(select_rows(data.edits.frame, data.selection, predictors).frame.index)
    frame = data.edits.frame.loc[rows[: MOST_ROWS + 1]]
    if len(frame) > MOST_ROWS:
        raise lr.DataError(f"A link can hold up to {MOST_ROWS:,} rows. Download the data and send the file.")
    return pack_columns(source, frame[columns_in_use(data, predictors)], shared_title(data))


def shared_title(data: Dataset) -> str:
    source = data.source
    title = "Shared data" if source.kind == "upload" else source.title  # A file's name can be private too.
    return title + (" (edited)" if data.edit_counts and source.kind != "typed" else "")


def pack_columns(source: Source, frame: pd.DataFrame, title: str) -> str:
    """The frame holds some of the source's columns, in any rows."""
    columns = [
        {
            "name": name_in_link(source, name),
            "kind": "number" if name in source.table.numeric_columns else "text",
            "words": _words(source.variable(name)),
            "origin": origin.isoformat() if (origin := source.table.date_origins.get(name)) else None,
            "values": [None if pd.isna(value) else value for value in frame[name].tolist()],
        }
        for name in frame.columns
    ]
    credit = "" if source.kind == "upload" else source.credit.removeprefix(FROM_A_LINK).strip()
    try:
        return packing.packed({"title": title, "credit": credit, "columns": columns})
    except packing.OverLimitError as error:
        raise lr.DataError(
            f"This data is too large for a link. {error} Download it and send the file."
        ) from None


def unpack(packed: str, most_rows: int = MOST_PACKED_ROWS) -> Source:
    """Raises OverLimitError for a table that is too large, and ValueError for one that is not whole."""
    try:
        content = packing.unpacked(packed)
        columns = {str(column["name"]): column for column in content["columns"]}
        packing.require_at_most(len(columns), MOST_COLUMNS, "columns", "Its data")
        frame = pd.DataFrame(
            {
                name: pd.array(column["values"], dtype={"number": "float64", "text": "str"}[column["kind"]])
                for name, column in columns.items()
            }
        )
        frame.index += 1
        origins = {
            name: pd.Timestamp(column["origin"]).to_pydatetime(warn=False)
            for name, column in columns.items()
            if column["origin"]
        }
        if any(map(pd.isna, origins.values())):
            raise ValueError("not a date")
        table = Table(frame, date_origins=origins)
        for name in table.numeric_columns:
            as_column(frame[name].to_numpy()[~np.isnan(frame[name].to_numpy())], name)
        packing.require_at_most(len(frame), most_rows, "rows", "Its data")
        return Source(
            key=hashlib.sha256(packed.encode()).hexdigest()[:16],
            kind="linked",
            title=shortened(str(content["title"]), 100),
            credit=f"{FROM_A_LINK} {shortened(str(content['credit']), 400)}".strip(),
            table=table,
            selection=Selection(table.numeric_columns[0], table.numeric_columns[:2][-1]),
            variables={
                name: _variable(column["words"], origins.get(name)) for name, column in columns.items()
            },
            packed=packed,
        )
    except (LookupError, TypeError, OverflowError) as error:
        raise ValueError("not a packed table") from error


def _words(variable: Variable) -> list[str]:
    return [variable.name, variable.unit, variable.singular_unit]


def _variable(words: list[object], origin: datetime | None) -> Variable:
    name, unit, singular_unit = map(str, words)
    return Variable(name, unit, singular_unit, origin)
