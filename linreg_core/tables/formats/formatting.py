"""What calamine does not tell of a sheet: hidden rows, merged cells and percentages.

It is read first, and checks the limits, because calamine reserves memory for every cell up to the last.
"""

import io
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.parsers import expat
from zipfile import ZipFile

import xlrd

from linreg_core.tables import limits

Element = tuple[str, dict[str, str], list[str]]  # A tag, its attributes, and the text up to the next tag.
DEEPEST = 1_000


@dataclass
class Formatting:
    """Rows and columns count from 0."""

    hidden_rows: list[range] = field(default_factory=list)
    merged: list[tuple[range, int]] = field(default_factory=list)  # The rows, and the leftmost column.
    percentages: set[tuple[int, int]] = field(default_factory=set)
    height: int = 0
    width: int = 0
    filled_rows: int = 0
    characters: int = 0

    def add_cells(self, row: int, column: int, is_percentage: bool, height: int = 1, width: int = 1) -> None:
        self.filled_rows += height * (row + height > self.height)
        self.height, self.width = max(self.height, row + height), max(self.width, column + width)
        limits.check(self.filled_rows - 1, limits.MAX_SHEET_ROWS, "rows")  # One is for the names.
        limits.check(self.width, limits.MAX_COLUMNS, "columns")
        limits.check(self.height * self.width, limits.MAX_SHEET_CELLS, limits.CELLS)
        if is_percentage:
            self.percentages.update(product(range(row, row + height), range(column, column + width)))

    def add_text(self, characters: int) -> None:
        self.characters += characters
        limits.check_megabytes(self.characters, limits.MAX_UNPACKED_BYTES, "unpacked")


def of_xlsx(archive: ZipFile) -> Callable[[str], Formatting]:
    """Returns a function that reads a sheet's formatting, given the sheet's name."""
    codes, percent_styles = {"9": "0%", "10": "0.00%"}, list[bool]()
    for tag, attributes, _ in _elements(archive, "xl/styles.xml"):
        if tag == "numFmt":
            codes[attributes["numFmtId"]] = attributes["formatCode"]
        elif tag == "cellXfs":
            percent_styles = []
        elif tag == "xf":
            percent_styles.append(_is_percent(codes.get(attributes.get("numFmtId", ""), "")))
    percent = {str(style) for style, is_percent in enumerate(percent_styles) if is_percent}
    text_lengths = []
    for tag, _, text in _elements(archive, "xl/sharedStrings.xml"):
        if tag == "si":
            text_lengths.append(0)
        elif text_lengths:
            text_lengths[-1] += sum(map(len, text))
    relations = _elements(archive, "xl/_rels/workbook.xml.rels")
    targets = {attributes.get("Id"): attributes.get("Target", "") for _, attributes, _ in relations}
    parts = {
        attributes["name"]: posixpath.join("/xl", targets[value])[1:]
        for tag, attributes, _ in _elements(archive, "xl/workbook.xml")
        for name, value in attributes.items()
        if tag == "sheet" and name.endswith(":id")
    }
    return lambda name: _xlsx_sheet(archive, parts[name], percent, text_lengths)


def _xlsx_sheet(archive: ZipFile, part: str, percent: set[str], text_lengths: list[int]) -> Formatting:
    limits.check(archive.read(part).count(b"</v></c></row>") - 1, limits.MAX_SHEET_ROWS, "rows")  # At once.
    sheet, cell, row, column = Formatting(), {}, -1, -1
    for tag, attributes, text in _elements(archive, part):
        if tag == "c":
            cell = attributes
            row, column = _place(cell["r"]) if "r" in cell else (row, column + 1)
        elif tag in ("v", "is"):
            sheet.add_cells(row, column, cell.get("s", "0") in percent)
            if cell.get("t") == "s" and text:
                sheet.add_text(text_lengths[int("".join(text))])
        elif tag == "row":
            row, column = int(attributes.get("r", row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                sheet.hidden_rows.append(range(row, row + 1))
        elif tag == "mergeCell":
            corners = [_place(corner) for corner in attributes["ref"].split(":")]
            sheet.merged.append((range(corners[0][0], corners[-1][0] + 1), corners[0][1]))
    return sheet


def of_ods(archive: ZipFile, before_loading: Callable[[int], object]) -> Callable[[str], Formatting]:
    sheets, sheet = {}, Formatting()
    row = height = column = width = copies = 0  # Repeated rows and cells are saved once, with a count.
    for tag, attributes, text in _elements(archive, "content.xml"):
        if tag == "table":
            sheet, row, height = Formatting(characters=sheet.characters), 0, 0
            sheets[attributes["table:name"]] = sheet
        elif tag == "table-row":
            row, column, width = row + height, 0, 0
            height = int(attributes.get("table:number-rows-repeated", 1))
            if attributes.get("table:visibility", "visible") != "visible":
                sheet.hidden_rows.append(range(row, row + height))
        elif tag.endswith("table-cell"):
            column, width = column + width, int(attributes.get("table:number-columns-repeated", 1))
            if copies := height * width * any(name.startswith("office:") for name in attributes):
                sheet.add_cells(
                    row, column, attributes.get("office:value-type") == "percentage", height, width
                )
            if span := int(attributes.get("table:number-rows-spanned", 0)):
                sheet.merged.append((range(row, row + span), column))
        length = sum(map(len, [*text, attributes.get("office:string-value", "")]))
        sheet.add_text((length + int(attributes.get("text:c", 0))) * max(1, copies))
    return _loaded_together(sheets, before_loading)


def of_xls(content: bytes, before_loading: Callable[[int], object]) -> Callable[[str], Formatting]:
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    percent = [_is_percent(book.format_map[style.format_key].format_str or "") for style in book.xf_list]
    sheets = {}
    for saved in book.sheets():
        sheet = sheets[saved.name] = Formatting()
        sheet.hidden_rows = [range(row, row + 1) for row, info in saved.rowinfo_map.items() if info.hidden]
        sheet.merged = [(range(top, bottom), left) for top, bottom, left, _ in saved.merged_cells]
        for row in range(saved.nrows):
            for column, cell in enumerate(saved.row(row)):
                if cell.value != "":
                    sheet.add_cells(row, column, percent[cell.xf_index or 0])
                    sheet.add_text(len(str(cell.value)))
    return _loaded_together(sheets, before_loading)


def _loaded_together(
    sheets: dict[str, Formatting], before_loading: Callable[[int], object]
) -> Callable[[str], Formatting]:
    """calamine loads every sheet of these formats at once, so they share one sheet's limits."""
    cells = sum(it.height * it.width for it in sheets.values())
    limits.check(cells, limits.MAX_SHEET_CELLS, limits.CELLS)
    before_loading(cells)
    return sheets.__getitem__


def _elements(archive: ZipFile, part: str) -> Iterator[Element]:
    """In order, without building a tree. A part that is absent has none."""
    found: list[Element] = []
    parser, depth = expat.ParserCreate(), 0
    parser.StartElementHandler = lambda tag, attributes: found.append((tag.split(":")[-1], attributes, []))
    parser.CharacterDataHandler = lambda text: found[-1][2].append(text)
    for name in (name for name in archive.namelist() if name.lower() == part.lower()):
        with archive.open(name) as file:
            while block := file.read(limits.MEGABYTE):
                depth += block.count(b"<") - 2 * block.count(b"</") - block.count(b"/>")
                limits.check(depth, DEEPEST, "levels of XML")
                parser.Parse(block)
                yield from found[:-1]  # The last may have more text to come.
                del found[:-1]
    yield from found


def _place(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as B7."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _is_percent(number_format: str) -> bool:
    """A percent sign in quotation marks or after a backslash is only a label, and does not scale."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)
