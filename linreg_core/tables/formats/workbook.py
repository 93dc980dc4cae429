"""The sheets of an .xlsx, .xls or .ods workbook as grids of cells."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.cells import Grid, matches, pack_rows
from linreg_core.tables.formats import formatting
from linreg_core.tables.formats.other_files import not_a_table

XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
OTHER_DOCUMENTS = {
    "Index/Document.iwa": "an Apple Numbers file (.numbers)",
    "Index.zip": "an Apple Numbers file (.numbers)",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
}
ODS_DURATION = re.compile(r"^PT(\d+)H(\d\d)M([\d.]+)S$")  # calamine leaves those over a day as text.


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06", XLS_SIGNATURE))


class Workbook:
    def __init__(self, content: bytes, before_loading: Callable[[int], object]) -> None:
        self._before_loading = before_loading
        with _damage_named():
            self._formatting_of = _formatting(content, before_loading)
            file = io.BytesIO(content) if content.startswith(XLS_SIGNATURE) else _repacked(content)
            self._book = CalamineWorkbook.from_filelike(file)
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.names = tuple(sheet.name for sheet in sheets)

    def grid(self, name: str, progress: Callable[[float], None]) -> Grid:
        with _damage_named():
            formats = self._formatting_of(name)
            self._before_loading(formats.height * formats.width)
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            values: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            # A cell that is merged over several rows stands for each of them.
            for rows, column in formats.merged[: limits.MAX_SHEET_ROWS]:
                for row in values[rows.start + 1 : rows.stop] if column < len(values[0]) else []:
                    row[column] = values[rows.start][column]
                    formats.add_text(len(str(row[column])) + 1)
        stored = bytearray()

        def texts() -> Iterator[tuple[int, list[str]]]:
            for row, cells in enumerate(values):
                while cells and cells[-1] == "":
                    cells.pop()
                if row % limits.PROGRESS_ROWS == 0:
                    progress(row / len(values))
                if cells or not row or values[row - 1]:  # One empty row stands for any number.
                    stored.extend(type(cell) in (int, float) for cell in cells)
                    percentages = [(row, column) in formats.percentages for column in range(len(cells))]
                    yield row + 1, list(map(_text, cells, percentages))

        cells, lines, lengths = pack_rows(texts())
        hidden = np.zeros(len(values), dtype=bool)
        for rows in formats.hidden_rows:
            hidden[rows.start : rows.stop] = True
        is_stored = np.frombuffer(stored + b"\0", dtype=bool)
        return Grid(cells, lines, lengths, stored=is_stored, hidden=hidden[lines - 1], line_word="row")


def is_regression_output(grid: Grid) -> bool:
    """In any language, Excel's has a title, some statistics, and then "Lower 95%" and "Upper 95%"."""
    limit_rows = np.flatnonzero(grid.count(matches(grid.cells, r"\pL.*95 ?%")) >= 2)
    has_title = grid.filled[grid.filled > 0][0] == 1
    return bool(has_title and len(limit_rows) and grid.values[: limit_rows[0]].any())


def _formatting(
    content: bytes, before_loading: Callable[[int], object]
) -> Callable[[str], formatting.Formatting]:
    if content.startswith(XLS_SIGNATURE):
        return formatting.of_xls(content, before_loading)
    archive = ZipFile(io.BytesIO(content))
    names = archive.namelist()
    for part, what in OTHER_DOCUMENTS.items():
        if any(name.endswith(part) for name in names):
            raise not_a_table(what)
    unpacked = sum(part.file_size for part in archive.infolist())
    limits.check_megabytes(unpacked, limits.MAX_UNPACKED_BYTES, "unpacked")
    if "content.xml" in names:
        return formatting.of_ods(archive, before_loading)
    if not any(name.startswith("xl/") for name in names):
        raise DataError("This file is a zip archive, not a workbook. Unpack it and upload the table inside.")
    return formatting.of_xlsx(archive)


def _repacked(content: bytes) -> io.BytesIO:
    """The XML parts in a new zip. calamine refuses a zip in which a part's two time stamps differ."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as archive, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.lower().endswith((".xml", ".rels", "mimetype")):
                copy.writestr(name, archive.read(name))
    file.seek(0)
    return file


def _text(value: object, is_percentage: bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{Decimal(repr(value)).scaleb(2):f}%" if is_percentage else repr(value).removesuffix(".0")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    text = value.value if isinstance(value, CellError) else str(value).removesuffix(" 00:00:00")
    return ODS_DURATION.sub(r"\1:\2:\3", text)


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except (DataError, MemoryError):
        raise
    except Exception:  # zipfile, zlib, expat, xlrd and calamine each fail in many ways of their own.
        raise DataError(
            "This file is damaged, is locked with a password, or is not a workbook. Open it in a "
            "spreadsheet, save it again as .xlsx or .csv, and upload the new file."
        ) from None
