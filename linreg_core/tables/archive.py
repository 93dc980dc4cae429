"""What a zip file holds, and whether it is safe to open as a workbook."""

import re
from zipfile import ZipFile

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.decoding import not_a_table

OTHER_DOCUMENTS = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "an Apple Numbers file (.numbers)",
    "Index.zip": "an Apple Numbers file (.numbers)",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
}
# openpyxl builds a whole tree of these parts, and of each row and each shared text.
READ_WHOLE = re.compile(r"styles\.xml|workbook\.xml|Content_Types|\.rels$|^docProps/.*xml|chart[^/]*\.xml")
SHEET = re.compile(r"worksheets/[^/]+$")
MAX_TREE_BYTES = 4 * limits.MEGABYTE
MAX_SHARED_TEXTS = 2_000_000
ROW_END = re.compile(rb"</(?:\w+:)?row>")
TEXT_END = re.compile(rb"</(?:\w+:)?si>")
ROW_START = re.compile(rb"<(?:\w+:)?row[ />]")
CELL_START = re.compile(rb"<(?:\w+:)?c[ />]")
LAST_EXCEL_ROW, LAST_EXCEL_COLUMN = 2**20, 2**14


def check_archive(archive: ZipFile) -> dict[str, int | DataError]:
    """Refuse anything but a workbook within the limits. Gives each sheet's number of rows, or its refusal."""
    names = archive.namelist()
    for part, what in OTHER_DOCUMENTS.items():
        if any(name == part or name.endswith(f".numbers/{part}") for name in names):
            raise not_a_table(what)
    if not any(name.startswith("xl/") for name in names):
        raise DataError("This file is a zip archive, not a workbook. Unpack it and upload the table inside.")
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
        raise limits.too_large(
            f"more than the limit of {limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB unpacked"
        )
    if any(part.file_size > MAX_TREE_BYTES and READ_WHOLE.search(part.filename) for part in parts):
        raise limits.too_large("more formatting than can be unpacked safely")
    for name in names:
        if "sharedstrings" in name.lower():
            _check_texts(archive, name)
    sheets: dict[str, int | DataError] = {}
    for name in filter(SHEET.search, names):
        try:
            sheets[name] = _count_rows(archive, name)
        except DataError as error:
            sheets[name] = error
    refusals = [size for size in sheets.values() if isinstance(size, DataError)]
    if refusals and not any(isinstance(size, int) and size > 1 for size in sheets.values()):
        raise refusals[0]
    return sheets


def _count_rows(archive: ZipFile, name: str) -> int:
    """Rows that hold a value, counted in the raw XML, since a sheet may misstate its size."""
    count = with_empty_ones = 0
    with archive.open(name) as sheet:
        while block := sheet.read(MAX_TREE_BYTES):
            rows = ROW_END.split(block)
            with_empty_ones += len(ROW_START.findall(block))
            count += sum(b"v>" in row or b"is>" in row for row in rows[:-1])
            if count > limits.MAX_SHEET_ROWS + 1 or with_empty_ones > LAST_EXCEL_ROW:  # one for the names
                raise limits.too_many_rows(limits.MAX_SHEET_ROWS)
            long_rows = [row for row in rows if len(row) > LAST_EXCEL_COLUMN]
            if any(len(CELL_START.findall(row)) > LAST_EXCEL_COLUMN for row in long_rows):
                raise limits.too_many_columns()
            if len(block) == MAX_TREE_BYTES and not ROW_START.search(block):
                raise limits.too_large("a row or a list of formats too long to unpack safely")
    return count


def _check_texts(archive: ZipFile, name: str) -> None:
    count = 0
    with archive.open(name) as texts:
        while block := texts.read(MAX_TREE_BYTES):
            ends = len(TEXT_END.findall(block))
            count += ends
            if count > MAX_SHARED_TEXTS or (not ends and len(block) == MAX_TREE_BYTES):
                raise limits.too_large("more text than can be unpacked safely")
