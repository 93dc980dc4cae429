"""A table as a CSV file that is safe to open in a spreadsheet."""

from collections.abc import Iterable
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from linreg_core.checks import Floats
from linreg_core.tables.cells import Cells, tidy
from linreg_core.tables.table import Table

# Where semicolons separate the columns, a spreadsheet also starts a new cell inside our text.
CELL_START = r"(^|[;\t\r\n])"
FORMULA_START = r"""([ "]*[=+\-@'＝＋－＠])"""


def write_csv(table: Table) -> bytes:
    """Text is quoted, and has an apostrophe before anything that a spreadsheet would run."""
    names = csv_texts(map(str, table.frame.columns))
    columns = [_written(values, table.date_origins.get(str(name))) for name, values in table.frame.items()]
    rows = pc.binary_join_element_wise(*columns, ",").to_pylist() if columns else []
    return "\r\n".join([",".join(names), *rows, ""]).encode("utf-8-sig")  # Plain UTF-8 is garbled by Excel.


def csv_texts(texts: Iterable[str]) -> list[str]:
    """Each as a quoted cell that a spreadsheet will not run."""
    return list(_quoted(tidy(list(texts))).to_pylist())


def unescaped(cells: Cells) -> Cells:
    """Without the apostrophes that keep a spreadsheet from running text."""
    return pc.replace_substring_regex(cells, f"{CELL_START}'{FORMULA_START}", r"\1\2")


def _written(values: "pd.Series[float]", origin: datetime | None) -> Cells:
    if values.dtype.kind not in "fiu":
        texts = tidy(values.astype("str").fillna("").tolist())
        return pc.if_else(pc.equal(texts, ""), "", _quoted(texts))
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    known = np.isfinite(numbers)
    texts = _dates(np.where(known, numbers, 0), origin) if origin else pa.array(numbers).cast(pa.string())
    return pc.if_else(known, texts, "")


def _dates(days: Floats, origin: datetime) -> Cells:
    start = np.datetime64(origin, "us")
    seconds = days * 86_400
    whole = np.abs(seconds - seconds.round()) <= 4 * np.spacing(np.abs(seconds))
    moments = start + (np.where(whole, seconds.round(), seconds) * 1e6).round().astype("timedelta64[us]")
    unit = next(unit for unit in ("D", "s", "us") if (moments.astype(f"datetime64[{unit}]") == moments).all())
    return pa.array(moments.astype(f"datetime64[{unit}]")).cast(pa.string())


def _quoted(texts: Cells) -> Cells:
    texts = pc.replace_substring_regex(texts, "\r\n?", "\n")
    texts = pc.replace_substring_regex(texts, CELL_START + FORMULA_START, r"\1'\2")
    return pc.binary_join_element_wise('"', pc.replace_substring(texts, '"', '""'), '"', "")
