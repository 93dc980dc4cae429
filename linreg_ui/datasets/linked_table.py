"""A small table packed into a link: JSON, compressed, in URL-safe Base64."""

import base64
import hashlib
import json
import zlib
from collections.abc import Sequence
from datetime import datetime

import numpy as np
import pandas as pd

import linreg_core as lr
from linreg_core.checks import as_column
from linreg_core.tables import Table
from linreg_core.tables.editing import Selection, select_rows
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.datasets.sources import Source
from linreg_ui.wording import Variable, shortened

MOST_ROWS = 1000
MOST_UNPACKED_BYTES = 1_000_000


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
    columns = [
        {
            "name": name_in_link(source, name),
            "kind": "number" if name in source.table.numeric_columns else "text",
            "words": _words(source.variable(name)),
            "origin": origin.isoformat() if (origin := source.table.date_origins.get(name)) else None,
            "values": [None if pd.isna(value) else value for value in frame[name].tolist()],
        }
        for name in columns_in_use(data, predictors)
    ]
    title = "Shared data" if source.kind == "upload" else source.title  # A file's name can be private too.
    content = {
        "title": title + (" (edited)" if data.edit_counts and source.kind != "typed" else ""),
        "credit": "" if source.kind == "upload" else source.credit,
        "columns": columns,
    }
    packed = json.dumps(content, separators=(",", ":")).encode()
    if len(packed) > MOST_UNPACKED_BYTES:
        raise lr.DataError("This data is too large for a link. Download it and send the file.")
    return base64.urlsafe_b64encode(zlib.compress(packed, 9)).decode().rstrip("=")


def unpack(packed: str) -> Source:
    """Raises ValueError for anything but a whole, small table."""
    try:
        unpacker = zlib.decompressobj()
        content = json.loads(
            unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), MOST_UNPACKED_BYTES)
        )
        columns = {str(column["name"]): column for column in content["columns"]}
        frame = pd.DataFrame(
            {
                name: pd.array(column["values"], dtype={"number": "float64", "text": "str"}[column["kind"]])
                for name, column in columns.items()
            }
        )
        frame.index += 1
        origins = {
            name: pd.Timestamp(column["origin"]).to_pydatetime()
            for name, column in columns.items()
            if column["origin"]
        }
        table = Table(frame, date_origins=origins)
        for name in table.numeric_columns:
            as_column(frame[name].to_numpy()[~np.isnan(frame[name].to_numpy())], name)
        if not unpacker.eof or len(frame) > MOST_ROWS:
            raise ValueError("cut short or too long")
        return Source(
            key=hashlib.sha256(packed.encode()).hexdigest()[:16],
            kind="linked",
            title=shortened(str(content["title"]), 100),
            credit=f"From a shared link. {shortened(str(content['credit']), 400)}".strip(),
            table=table,
            selection=Selection(table.numeric_columns[0], table.numeric_columns[:2][-1]),
            variables={
                name: _variable(column["words"], origins.get(name)) for name, column in columns.items()
            },
            packed=packed,
        )
    except (zlib.error, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError("not a packed table") from error


def _words(variable: Variable) -> list[str]:
    return [variable.name, variable.unit, variable.singular_unit]


def _variable(words: list[object], origin: datetime | None) -> Variable:
    name, unit, singular_unit = map(str, words)
    return Variable(name, unit, singular_unit, origin)
