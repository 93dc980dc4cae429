"""Whole files as people save them, against fits worked out elsewhere."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table

FILES = Path(__file__).parent / "files"
CASES = json.loads((FILES / "cases.json").read_text(encoding="utf-8"))


def cases(key):
    return pytest.mark.parametrize("case", [c for c in CASES if key in c], ids=lambda case: case["file"])


def opened(case):
    return read_table((FILES / case["file"]).read_bytes())


@cases("slope")
def test_an_ordinary_file_gives_the_right_line_with_no_question(case):
    table = opened(case)
    names = [table.frame.columns[key] if isinstance(key, int) else key for key in (case["x"], case["y"])]
    x, y = table.frame[names].dropna().to_numpy().T
    assert not table.questions
    assert [len(x), *np.polyfit(x, y, 1)] == pytest.approx([case["n"], case["slope"], case["intercept"]])


@cases("ambiguous")
def test_a_doubtful_file_names_the_doubt(case):
    table = opened(case)
    said = " ".join(map(str, [*table.questions, *table.notes])).lower()
    assert any(word.lower() in said for word in case["mentions_one_of"])
    assert bool(table.questions) == case.get("must_ask", False)


@cases("refuse")
def test_a_file_with_no_table_is_refused_by_name(case):
    with pytest.raises(DataError, match=f"(?i){'|'.join(case['mentions_one_of'])}"):
        opened(case)


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[3].glob("data/*.csv")), ids=lambda p: p.name)
def test_bundled_data_reads_as_pandas_reads_it(path):
    table, expected = read_table(path.read_bytes()), pd.read_csv(path)
    numbers = expected.select_dtypes("number")
    assert not table.questions
    np.testing.assert_allclose(table.frame[numbers.columns], numbers, rtol=1e-15)
