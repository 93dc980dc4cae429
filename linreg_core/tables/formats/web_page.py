"""The tables of a web page as grids of cells. Some sites offer such a page as an .xls file."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import lxml.etree
import lxml.html

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.cells import Grid, pack_rows

CELLS_PER_ELEMENT = 9  # An element takes as much memory as this many cells of a sheet.
HIDDEN = re.compile(r"(?i)display\s*:\s*none")
FOOTNOTE = re.compile(r"\[.{1,20}\]")


def has_web_table(text: str) -> bool:
    return bool(re.match(r"\s*<[\w!?]", text) and re.search(r"(?i)<td[\s>]", text))


class WebPage:
    """Offers its tables as a workbook offers its sheets."""

    def __init__(self, content: bytes, encoding: str | None, before_loading: Callable[[int], object]) -> None:
        """With no `encoding`, the one that the page declares is used."""
        elements = content.count(b"<") - content.count(b"</")
        limits.check(elements, limits.MAX_WEB_ELEMENTS, "HTML elements")
        before_loading(elements * CELLS_PER_ELEMENT)
        parser = lxml.html.HTMLParser(encoding=encoding, remove_comments=True)
        page = lxml.html.fromstring(b"<html>" + content, parser=parser)
        if parser.error_log.filter_from_fatals():  # The parser has then dropped the rest of the page.
            raise DataError(
                "This web page could not be read to its end. Copy the table in a browser, and paste it."
            )
        _keep_shown_text(page)
        tables = page.xpath("//table[not(.//table)]")  # The others only lay the page out.
        limits.check(len(tables), limits.MAX_WEB_TABLES, "tables")
        self._tables = {f"Table {number}": table for number, table in enumerate(tables, 1)}
        self.names = tuple(self._tables)
        self._cells = self._characters = 0  # All tables share the limits, since spans multiply a small page.

    def grid(self, name: str, progress: Callable[[float], None]) -> Grid:
        rows = list(self._tables[name].iter("tr"))
        limits.check(len(rows) - 1, limits.MAX_SHEET_ROWS, "rows")  # One is for the names.
        return Grid(*pack_rows(enumerate(map(self._counted, _texts(rows, progress)), 1)), line_word="row")

    def _counted(self, row: list[str]) -> list[str]:
        self._cells += len(row)
        self._characters += sum(map(len, row))
        limits.check(self._cells, limits.MAX_WEB_ELEMENTS, limits.CELLS)
        limits.check_megabytes(self._characters, limits.MAX_UNPACKED_BYTES, "unpacked")
        return row


def _keep_shown_text(page: Any) -> None:
    """Remove what is no part of a cell's value, and keep apart the digits that the page shows apart."""
    for element in page.iter("span", "sup"):  # Sortable tables hide a sorting key beside the number.
        is_hidden = "hidden" in element.attrib or HIDDEN.search(element.get("style", ""))
        if is_hidden or (element.tag == "sup" and FOOTNOTE.fullmatch(element.text_content())):
            element.tag = "script"
    lxml.etree.strip_elements(page, "script", "style", with_tail=False)
    lxml.etree.strip_tags(page, "form")
    for element in page.iter("br", "p", "div", "li"):
        element.text, element.tail = f" {element.text or ''}", f" {element.tail or ''}"
    for element in page.iter("sup"):
        if (element.text_content()[:1] or " ") in "-−0123456789":
            element.text = f"^{element.text or ''}"


def _texts(rows: list[Any], progress: Callable[[float], None]) -> Iterator[list[str]]:
    """A cell that spans several rows stands for each of them, as a merged cell does in a workbook."""
    spanning: dict[int, tuple[str, int]] = {}  # By column: the text, and the row after its last.
    for number, row in enumerate(rows):
        if number % limits.PROGRESS_ROWS == 0:
            progress(number / len(rows))
        spanning = {column: span for column, span in spanning.items() if span[1] > number}
        texts, column = {column: text for column, (text, _) in spanning.items()}, 0
        for cell in row.iterchildren("td", "th"):
            while column in texts:
                column += 1
            text = " ".join(cell.text_content().split())
            limits.check(column + 1, limits.MAX_COLUMNS, "columns")
            for place in range(column, min(column + _span(cell, "colspan"), limits.MAX_COLUMNS)):
                texts[place] = text if place == column else ""
                if (height := _span(cell, "rowspan")) > 1:
                    spanning[place] = texts[place], number + height
        yield [texts.get(column, "") for column in range(max(texts, default=-1) + 1)]


def _span(cell: Any, attribute: str) -> int:
    written = cell.get(attribute, "").strip()[:9]
    return max(1, int(written)) if written.isdecimal() else 1
