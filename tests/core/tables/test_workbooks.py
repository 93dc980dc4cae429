import io
import os
import shutil
import subprocess
import zipfile
from datetime import datetime, timedelta

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table
from linreg_core.tables.limits import MAX_SHEET_ROWS
from tests.core.tables.samples import answered, columns, workbook, workbook_of_xml, zipped

TABLE = [["x", "y"], [1.234, 2], [2.345, 3], [4.567, 7]]


def test_an_offset_table_on_a_later_sheet_is_found_and_indexed_by_sheet_row():
    offset = [[], [None, "Spring lab"], [], *([None, *row] for row in TABLE)]
    table = read_table(
        workbook({"Notes": [["Notes"], ["Made", 2031], ["n", 5]], "Empty": [], "Data": offset})
    )
    assert columns(table) == {"x": [1.234, 2.345, 4.567], "y": [2, 3, 7]}
    assert list(table.frame.index) == [5, 6, 7]
    assert (table.reading.sheet, table.reading.sheets) == ("Data", ("Notes", "Empty", "Data"))


def test_another_sheet_can_be_chosen():
    content = workbook({"One": TABLE, "Two": [["a", "b"], [5, 6], [7, 9]]})
    assert columns(read_table(content, sheet="Two")) == {"a": [5, 7], "b": [6, 9]}
    with pytest.raises(DataError, match="no sheet called"):
        read_table(content, sheet="Three")


def saved_as(content, ending, folder):
    """By LibreOffice, so that the file is one that a spreadsheet really writes."""
    if ending == "xlsx":
        return content
    if not shutil.which("soffice") and not os.environ.get("CI"):
        pytest.skip("LibreOffice is not installed")
    (folder / "book.xlsx").write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", ending, "book.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return (folder / f"book.{ending}").read_bytes()


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_cells_mean_what_the_spreadsheet_shows(ending, tmp_path):
    rows = [
        [],
        ["mass", "share", "labelled", "when", "took", "mixed"],
        [10, 0.07, 7, datetime(2031, 3, 4), timedelta(hours=25), 1.234],
        [None, 0.855, 8, datetime(2031, 3, 5, 12), timedelta(minutes=90), "8,5"],
        [30, 0.5, 9, datetime(2031, 3, 6), timedelta(hours=2), 4],
    ]
    formats = {"B3": "0%", "B4": "0.0%", "B5": "0%", "C3": '0"%"', "C4": '0"%"', "C5": '0"%"'}
    content = saved_as(workbook({"Data": rows}, formats, hidden=[5], merged=["A3:A4"]), ending, tmp_path)
    [question] = read_table(content).questions
    assert (question.lines, "hidden" in question.text) == ((5,), True)
    assert len(answered(content, "use").frame) == 3
    assert columns(answered(content, "omit")) == {
        "mass": [10, 10],
        "share": [7, 85.5],
        "labelled": [7, 8],
        "when": [0, 1.5],
        "took": [25, 1.5],
        "mixed": [1.234, 8.5],
    }


def test_strict_ooxml_is_read():
    source = zipfile.ZipFile(
        io.BytesIO(workbook({"Data": [["x", "y"], [1, 0.2], [2, 0.3]]}, {"B2": "0%", "B3": "0%"}))
    )
    strict = {
        name: source.read(name)
        .replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"
        )
        .replace(b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/")
        for name in source.namelist()
    }
    assert columns(read_table(zipped(strict))) == {"x": [1, 2], "y": [20, 30]}


def test_regression_output_is_passed_over_in_any_language_but_a_table_of_intervals_is_not():
    limits = [None, "Koeffizienten", "Untere 95%", "Obere 95%"]
    residuals = [
        ["Beobachtung", "Schätzung", "Residuen"],
        *([n, n * 1.5, 0.1 * (-1) ** n] for n in range(1, 30)),
    ]
    output = [
        ["AUSGABE: ZUSAMMENFASSUNG"],
        [],
        ["Beobachtungen", 29],
        [],
        limits,
        ["x", 1, 0, 2],
        [],
        *residuals,
    ]
    assert read_table(workbook({"Output": output, "Data": TABLE})).reading.sheet == "Data"
    intervals = [["Estimates"], limits, ["a", 1, 0, 2], ["b", 2, 1, 4], ["c", 5, 3, 8]]
    assert read_table(workbook({"Intervals": intervals, "Data": TABLE})).reading.sheet == "Intervals"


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
    assert 'The sheet "Raw" could not be read' in table.notes[0]
    with pytest.raises(DataError, match="200,000 rows"):
        read_table(content, sheet="Raw")


def test_a_damaged_sheet_does_not_stop_another_from_being_read():
    content = with_first_sheet(workbook({"Broken": [], "Data": TABLE}), "<row></cut>")
    assert columns(read_table(content, sheet="Data"))["y"] == [2, 3, 7]
