import io
import zipfile
from datetime import datetime, timedelta

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table
from linreg_core.tables.limits import MAX_SHEET_ROWS
from tests.core.tables.samples import columns, workbook, workbook_of_xml, zipped

TABLE = [["x", "y"], [1.234, 2], [2.345, 3], [4.567, 7]]


def test_an_offset_table_on_a_later_sheet_is_found_and_indexed_by_sheet_row():
    offset = [[], [None, "Spring lab"], [], *([None, *row] for row in TABLE)]
    table = read_table(workbook({"Notes": [["Version", 2]], "Empty": [], "Data": offset}))
    assert columns(table) == {"x": [1.234, 2.345, 4.567], "y": [2, 3, 7]}
    assert list(table.frame.index) == [5, 6, 7]
    assert (table.reading.sheet, table.reading.sheets) == ("Data", ("Notes", "Empty", "Data"))


def test_another_sheet_can_be_chosen():
    content = workbook({"One": TABLE, "Two": [["a", "b"], [5, 6], [7, 9]]})
    assert columns(read_table(content, sheet="Two")) == {"a": [5, 7], "b": [6, 9]}
    with pytest.raises(DataError, match="no sheet called"):
        read_table(content, sheet="Three")


def test_cells_mean_what_the_spreadsheet_shows():
    rows = [
        ["share", "labelled", "when", "took", "mixed"],
        [0.07, 7, datetime(2031, 3, 4), timedelta(hours=25), 1.234],
        [0.855, 8, datetime(2031, 3, 5, 12), timedelta(minutes=90), "8,5"],
    ]
    formats = {"A2": "0%", "A3": "0.0%", "B2": '0"%"', "B3": '0"%"'}
    assert columns(read_table(workbook({"Data": rows}, formats))) == {
        "share": [7, 85.5],
        "labelled": [7, 8],
        "when": [0, 1.5],
        "took": [25, 1.5],
        "mixed": [1.234, 8.5],
    }


@pytest.mark.parametrize("dimension", ["A1:A1", "A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_ignored(dimension):
    content = workbook_of_xml("<row><c><v>1</v></c><c><v>2</v></c></row>" * 5, dimension)
    assert read_table(content).frame.shape == (5, 2)


def with_first_sheet(content, rows):
    source = zipfile.ZipFile(io.BytesIO(content))
    sheet = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}'
    parts = {name: source.read(name) for name in source.namelist()}
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet})


def test_an_oversized_sheet_is_refused_and_the_others_can_be_read():
    rows = "<row><c><v>1</v></c></row>" * (MAX_SHEET_ROWS + 2)
    content = with_first_sheet(workbook({"Raw": [], "Means": TABLE}), rows)
    table = read_table(content)
    assert table.reading.sheet == "Means"
    assert 'The sheet "Raw" could not be read' in table.notes[1]
    with pytest.raises(DataError, match="200,000 rows"):
        read_table(content, sheet="Raw")


def test_a_sheet_that_declares_no_size_is_not_parsed_until_it_is_read():
    content = with_first_sheet(workbook({"Broken": [], "Data": TABLE}), "<row></cut>")
    assert columns(read_table(content, sheet="Data"))["y"] == [2, 3, 7]
