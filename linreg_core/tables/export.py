"""A table as a CSV file that is safe to open in a spreadsheet and reads back unchanged."""

from collections.abc import Iterable
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from linreg_core.tables.cells import Cells, Floats, matches, to_floats
from linreg_core.tables.grid import Grid, tidy
from linreg_core.tables.spellings import PLAIN
from linreg_core.tables.table import Table

OPENING = '\ufeff"'.encode()  # without the byte-order mark, Excel garbles accents
ISO_DATE = r"\d{4}-\d\d-\d\d(?: \d\d:\d\d:\d\d(?:\.\d{6})?)?"
# Where semicolons part the columns, a spreadsheet also starts a new cell inside our text.
CELL_START = r"(^|[;\t\r\n])"
DAY = np.timedelta64(1, "D")


def write_csv(table: Table) -> bytes:
    """Text is quoted, and has an apostrophe before anything that a spreadsheet would run.

    The header and a closing empty line end in LF, and the rows in CRLF. Spreadsheets do not mind, and it
    tells the reader that every choice has been made: a -999 or a Total row that is still here is meant.
    The header alone would not do, since a script that prints its own header can mix line ends that way.
    """
    names = csv_texts(map(str, table.frame.columns))
    columns = [_written(values, table.date_origins.get(str(name))) for name, values in table.frame.items()]
    rows = pc.binary_join_element_wise(*columns, ",").to_pylist() if columns else []
    return ("\ufeff" + ",".join(names) + "\n" + "\r\n".join([*rows, "\n"])).encode()


def csv_texts(texts: Iterable[str]) -> list[str]:
    """Each as a quoted cell that a spreadsheet will not run."""
    return list(_quoted(tidy(list(texts))).to_pylist())


def read_export(content: bytes, grid: Grid) -> Table | None:
    """The table that `write_csv` turned into exactly these bytes, if there is one."""
    if not (content.startswith(OPENING) and content.endswith(b"\r\n\n")):
        return None
    rows = np.arange(1, len(grid))
    if not len(rows):
        return None
    columns: dict[str, object] = {}
    origins = {}
    for position, name in enumerate(unescaped(pa.array(grid.row(0), pa.string())).to_pylist()):
        cells = grid.column(rows, position)
        filled = ~matches(cells, "")
        if matches(cells, f"{PLAIN}|").all():
            columns[name] = to_floats(cells, filled)
        elif matches(cells, f"{ISO_DATE}|").all():
            moments = pd.to_datetime(cells.to_pandas(), format="ISO8601", errors="coerce")
            if moments.isna().all():
                return None
            origins[name] = moments.min().to_pydatetime()
            columns[name] = ((moments - moments.min()) / DAY).to_numpy()
        else:
            columns[name] = as_text(unescaped(cells))
    table = Table(pd.DataFrame(columns, index=grid.lines[rows]), date_origins=origins)
    # Splitting drops the empty rows at the end of a file.
    return table if write_csv(table).rstrip(b",\r\n") == content.rstrip(b",\r\n") else None


def as_text(cells: Cells) -> pd.api.extensions.ExtensionArray:
    return pd.array(pc.if_else(pc.equal(cells, ""), None, cells), dtype="str")


def unescaped(cells: Cells) -> Cells:
    return pc.replace_substring_regex(cells, CELL_START + "'", r"\1")


def _written(values: "pd.Series[float]", origin: datetime | None) -> Cells:
    if values.dtype.kind not in "fiu":
        texts = tidy(values.astype("str").fillna("").tolist())
        looks_numeric = matches(texts, f"{PLAIN}|{ISO_DATE}|").all()
        return pc.if_else(pc.equal(texts, ""), "", _quoted(texts, mark_digits=bool(looks_numeric)))
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    known = np.isfinite(numbers)
    texts = (
        pa.array(numbers).cast(pa.string()) if origin is None else _dates(np.where(known, numbers, 0), origin)
    )
    return pc.if_else(known, texts, "")


def _dates(days: Floats, origin: datetime) -> Cells:
    start = np.datetime64(origin, "us")
    seconds = days * 86_400
    whole = np.abs(seconds - seconds.round()) <= 4 * np.spacing(np.abs(seconds))
    moments = start + (np.where(whole, seconds.round(), seconds) * 1e6).round().astype("timedelta64[us]")
    unit = next(unit for unit in ("D", "s", "us") if (moments.astype(f"datetime64[{unit}]") == moments).all())
    return pa.array(moments.astype(f"datetime64[{unit}]")).cast(pa.string())


def _quoted(texts: Cells, mark_digits: bool = False) -> Cells:
    risky = r"=+\-@'＝＋－＠" + r"\d." * mark_digits
    texts = pc.replace_substring_regex(texts, "\r\n?", "\n")
    texts = pc.replace_substring_regex(texts, rf'{CELL_START}([ "]*[{risky}])', r"\1'\2")
    return pc.binary_join_element_wise('"', pc.replace_substring(texts, '"', '""'), '"', "")
