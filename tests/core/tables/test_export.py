import csv
import io
from datetime import datetime

import numpy as np
import pandas as pd
import pytest

from linreg_core.tables import Table, read_table, write_csv
from tests.core.tables.samples import columns

FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", 'a;=HYPERLINK("u")', "a\n=1", "'=quoted"]


@pytest.mark.parametrize(
    "data",
    [
        {"x": [0.1 + 0.2, 1e-300, -1.5e300, 25.461], "y": [5e-324, np.nan, 2.0**60, 4.512]},
        {"2010": [1990.0, 2000.0], "1.5": [1.0, 2.0], "#a": [1.0, 2.0], "=a": [3.0, 4.0], "a;b": [1.0, 2.0]},
        {"shop": ["a", "b", "c", "Total"], "x": [1.0, 2.0, 4.0, 7.0], "y": [2.0, 3.0, 7.0, 12.0]},
        {"x": [14.0, -999.0, 15.0], "y": [20310105.0, 20310106.0, 20310107.0]},
        {"code": ["007", "12", None], "doubt": ["4,512", "03/04/2031", "NA"], "y": [np.nan, 2.0, 3.0]},
        {"text": FORMULAS, "x": np.arange(7.0)},
        {"text": ["a;b;c", "d;e;f", 'Zoë "Z"'], "empty": [np.nan] * 3},
        {"x": [1.0, np.nan, 3.0], "y": [1.0, np.nan, 2.0]},
        {"text": ["1,\n00", "2"], "x": [1.0, 2.0]},
        {"only": [1.5]},
    ],
)
def test_a_download_reads_back_the_same(data):
    table = Table(pd.DataFrame(data))
    back = read_table(write_csv(table))
    assert (columns(back), back.questions) == (columns(table), ())


@pytest.mark.parametrize(
    "days", [[0, 31, np.nan, 400], [0, 0.25, 1 / 86_400, 90_000 + 1 / 24], [0, 1, 2, 1 / 172_800]]
)
def test_dates_read_back_as_dates(days):
    table = Table(pd.DataFrame({"when": days, "y": 1.0}), date_origins={"when": datetime(1831, 3, 4)})
    back = read_table(write_csv(table))
    assert back.date_origins == table.date_origins
    np.testing.assert_allclose(back.frame["when"], days, rtol=1e-15)


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_starts_a_formula_whichever_separator_the_spreadsheet_expects(separator):
    content = write_csv(Table(pd.DataFrame({"x": np.arange(7.0), "=name": FORMULAS})))
    rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_a_download_that_was_edited_since_is_read_like_any_other_file():
    content = write_csv(Table(pd.DataFrame({"x": [1.0, 2.0, 4.0], "y": [2.0, 3.0, 7.0]})))
    assert columns(read_table(content + b"Total,12\r\n")) == {"x": [1, 2, 4], "y": [2, 3, 7]}


def test_a_script_that_mixes_line_ends_is_not_taken_for_a_download():
    file = io.StringIO()
    print('"x","y"', file=file)
    csv.writer(file).writerows([[1, 2], [2, -999], [4, 7], [5, 8]])
    assert columns(read_table(file.getvalue().encode("utf-8-sig")))["y"] == [2, None, 7, 8]
