"""The tables of a web page as grids of cells. Some sites offer such a page as an .xls file."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import lxml.etree
import lxml.html

from linreg_core.tables import limits
from linreg_core.tables.cells import Grid, pack_rows

CELLS_PER_ELEMENT = 9  # An element takes as much memory as this many cells of a sheet.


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
        lxml.etree.strip_elements(page, "script", "style", with_tail=False)
        for line_break in page.iter("br"):
            line_break.text = " "
        tables = page.xpath("//table[not(.//table)]")  # The others only lay the page out.
        limits.check(len(tables), limits.MAX_WEB_TABLES, "tables")
        self._tables = {f"Table {number}": table for number, table in enumerate(tables, 1)}
        self.names = tuple(self._tables)

    def grid(self, name: str, progress: Callable[[float], None]) -> Grid:
        rows = list(self._tables[name].iter("tr"))
        limits.check(len(rows) - 1, limits.MAX_SHEET_ROWS, "rows")  # One is for the names.
        return Grid(*pack_rows(enumerate(_texts(rows, progress), 1)), line_word="row")


def _texts(rows: list[Any], progress: Callable[[float], None]) -> Iterator[list[str]]:
    """A cell that spans several rows stands for each of them, as a merged cell does in a workbook."""
    spanning: dict[int, tuple[str, int]] = {}  # By column: the text, and the row after its last.
    cells = characters = 0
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
        cells, characters = cells + len(texts), characters + sum(map(len, texts.values()))
        limits.check(cells, limits.MAX_WEB_ELEMENTS, limits.CELLS)
        limits.check_megabytes(characters, limits.MAX_UNPACKED_BYTES, "unpacked")
        yield [texts.get(column, "") for column in range(max(texts, default=-1) + 1)]


def _span(cell: Any, attribute: str) -> int:
    written = cell.get(attribute, "").strip()[:9]
    return max(1, int(written)) if written.isdecimal() else 1
