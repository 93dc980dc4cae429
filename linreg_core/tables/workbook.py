"""The sheets of an .xlsx workbook as grids of cells."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from typing import IO, Any
from zipfile import ZipFile

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.archive import LAST_EXCEL_ROW, check_archive
from linreg_core.tables.grid import Grid, gather

PROGRESS_ROWS = 2_000


class _Parts(ZipFile):
    """A workbook's parts as openpyxl gets them.

    On loading, it parses every sheet that declares no size just to find one, so until then they seem empty.
    """

    def __init__(self, content: bytes) -> None:
        super().__init__(io.BytesIO(content))
        self.sizes = check_archive(ZipFile(io.BytesIO(content)))
        self.loaded = False
        self.rows = 0  # of the sheet that was opened last

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        if name in self.sizes:
            if not self.loaded:
                return io.BytesIO(b"<worksheet/>")
            if isinstance(size := self.sizes[name], DataError):
                raise size
            self.rows = size
        return super().open(name, *args, **options)


class Workbook:
    """Sheets are read one at a time, when asked for."""

    def __init__(self, content: bytes) -> None:
        with _damage_named():
            self._parts = _Parts(content)
            from openpyxl.reader.excel import ExcelReader  # slow to import, and only workbooks need it

            loader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            loader.archive = self._parts
            loader.read()
            self._parts.loaded = True
            visible_first = sorted(loader.wb.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        self._sheets: dict[str, Any] = {sheet.title: sheet for sheet in visible_first}
        self.names = tuple(self._sheets)

    def grid(self, name: str, progress: Callable[[float], None]) -> Grid:
        stored = bytearray()

        def rows() -> Iterator[tuple[int, list[str]]]:
            for line, texts, numeric in _rows(self._sheets[name]):
                stored.extend(numeric)
                if line % PROGRESS_ROWS == 0:
                    progress(min(1, line / (self._parts.rows + 1)))
                yield line, texts

        return Grid(*gather(rows()), stored=np.frombuffer(stored + b"\0", dtype=bool))


def _rows(sheet: Any) -> Iterator[tuple[int, list[str], list[bool]]]:
    """Each row's number, its texts, and which of them are stored as numbers."""
    with _damage_named():
        sheet.reset_dimensions()  # the size that a sheet claims may be false
        cells_seen, previous_was_blank = 0, False
        for line, row in enumerate(sheet.iter_rows(), 1):
            cells_seen += len(row)
            if line > LAST_EXCEL_ROW:
                raise limits.too_many_rows(limits.MAX_SHEET_ROWS)
            if cells_seen > limits.MAX_CELLS:
                raise limits.too_many_cells()
            values = [cell.value for cell in row]
            while values and values[-1] is None:
                values.pop()
            if values or not previous_was_blank:
                texts = [
                    _text(cell) if value is not None else "" for cell, value in zip(row, values, strict=False)
                ]
                yield line, texts, [type(value) in (int, float) for value in values]
            previous_was_blank = not values


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and _is_percent(cell.number_format):
        return f"{Decimal(repr(value)).scaleb(2):f}%"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return str(value).removesuffix(" 00:00:00")


def _is_percent(number_format: str) -> bool:
    """A percent sign in quotation marks or after a backslash is only a label, and does not scale."""
    return "%" in number_format and "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl's warnings quote cells, and would reach the log
            yield
    except DataError:
        raise
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways of their own
        raise DataError(
            "This workbook is damaged or incomplete. Open it in a spreadsheet, save it again as .xlsx "
            "or .csv, and upload the new file."
        ) from None
