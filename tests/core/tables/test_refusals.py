"""Files past a limit, and files that are not tables."""

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_table
from linreg_core.tables.limits import MAX_SHEET_ROWS, MAX_UNPACKED_BYTES
from tests.core.tables.samples import workbook, workbook_of_xml, zipped

ODS_CELL = '<table:table-cell office:value-type="float" office:value="1"/>'
ODS_TEXT = f'<table:table-cell office:value-type="string"><text:p>{"a" * 10_000}</text:p></table:table-cell>'


def ods(row):
    content = f'<office:spreadsheet><table:table table:name="A">{row}</table:table-row></table:table>'
    return zipped({"content.xml": f"{content}</office:spreadsheet>"})


REFUSED = {
    "50 MB": lambda: bytes(MAX_BYTES + 1),
    "1,000,000 rows": lambda: b"x,y\n" + b"1,2\n" * (MAX_ROWS + 1),
    "1,000 columns": lambda: b"1," * MAX_COLUMNS + b"1",
    "1 MB in one line": lambda: b"a" * 2_000_000,
    "200,000 rows": lambda: workbook_of_xml("<row><c><v>1</v></c></row>" * (MAX_SHEET_ROWS + 2)),
    "limit of 1,000 columns": lambda: workbook_of_xml(f"<row>{'<c><v>1</v></c>' * 100_000}</row>"),
    "10,000,000 cells": lambda: workbook_of_xml(
        '<row><c r="A1"><v>1</v></c><c r="ZZ999999"><v>1</v></c></row>'
    ),
    "limit of 200,000 rows": lambda: ods(f'<table:table-row table:number-rows-repeated="999999">{ODS_CELL}'),
    "100 MB unpacked": lambda: ods(f'<table:table-row table:number-rows-repeated="200000">{ODS_TEXT}'),
    "sentences": lambda: b"Read chapter 7 and fit a line\nIt is due on 12 March at noon\n",
    "MB unpacked": lambda: zipped({"xl/worksheets/sheet1.xml": bytes(MAX_UNPACKED_BYTES + 1)}),
    "damaged": lambda: workbook({"Data": [[1, 2]]})[:-200],
    "locked with a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    r"\.numbers": lambda: zipped({"Index/Document.iwa": ""}),
    "zip archive": lambda: zipped({"table.csv": "x,y"}),
    "image": lambda: b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(100),
    "web page": lambda: b"<!DOCTYPE html>\n<p>1, 2</p>\n<p>2, 3</p>",
    "XML": lambda: b"<rows>\n<row>1 2</row>\n<row>2 3</row>\n</rows>",
    "1,000,000 HTML elements": lambda: b"<table>" + b"<tr><td>1<td>2" * 400_000,
    "has more than the limit of 1,000 columns": lambda: b"<table><tr><td colspan=999999999>1<td>2",
    "JSON": lambda: b'[{"x": 1, "y": 2}]',
    "empty": lambda: b" \r\n,,\r\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_the_refusal_names_its_cause(cause):
    with pytest.raises(DataError, match=cause):
        read_table(REFUSED[cause]())


def test_empty_rows_saved_below_a_table_do_not_count_towards_the_limit():
    assert len(read_table(b"x,y\n1,2\n2,3\n" + b",\n" * (MAX_ROWS + 9)).frame) == 2


def test_progress_rises_to_one():
    shares = []
    read_table(b"x,y\n" + b"1.23456789,2.34567891\n" * 60_000, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[1] < shares[-1] == 1
