"""Seeded random files: tidy ones read back exactly, and broken ones fail politely."""

import random
from pathlib import Path

import numpy as np
import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table, write_csv
from tests.core.tables.samples import columns, mangled, random_file, with_first_options, workbook

FILES = Path(__file__).parent / "files"


@pytest.mark.parametrize("seed", range(100))
def test_a_random_table_in_a_random_dialect_reads_back_the_same_numbers(seed):
    content, truth = random_file(random.Random(seed))
    table = with_first_options(content)
    assert {name: columns(table)[name] for name in truth} == truth
    assert columns(with_first_options(write_csv(table))) == columns(table)


def measurements(rng):
    x = rng.uniform(1, 10, rng.integers(6, 40)) * 10.0 ** rng.integers(0, 3)
    return np.c_[x, rng.uniform(0.5, 3) * x * rng.normal(1, 0.2, len(x))].round(rng.integers(0, 3))


def as_file(rows):
    return "\n".join(["x,y", *(f"{x:.10g},{y:.10g}" for x, y in rows)]).encode()


@pytest.mark.slow
def test_clean_files_are_hardly_ever_asked_about_and_never_lose_a_row():
    rng = np.random.default_rng(0)
    tables = [(read_table(as_file(rows := measurements(rng))), len(rows)) for _ in range(200)]
    assert all(table.questions or len(table.frame) == count for table, count in tables)
    assert sum(bool(table.questions) for table, _ in tables) <= 2


@pytest.mark.parametrize("summary", [np.sum, np.mean])
def test_an_unlabelled_summary_never_becomes_a_point(summary):
    rng = np.random.default_rng(1)
    for _ in range(50):
        rows = measurements(rng)
        [question] = read_table(as_file([*rows, summary(rows, axis=0).round(2)])).questions
        assert question.lines == (len(rows) + 2,)


@pytest.mark.parametrize("seed", range(10))
def test_a_mangled_file_gives_a_sound_table_or_a_data_error(seed):
    rng = random.Random(seed)
    book = workbook({"Data": [["x", "y"], [1, 2], [2, 3]]})
    others = [(FILES / name).read_bytes() for name in ("workbook-97.xls", "workbook-open.ods")]
    for content in [book, *others, *(random_file(rng)[0] for _ in range(10))]:
        try:
            table = read_table(mangled(rng, content), header_line=rng.choice([None, None, 0, 2]))
        except DataError:
            continue
        assert table.frame.columns.is_unique
        assert {str(dtype) for dtype in table.frame.dtypes} <= {"float64", "str"}
        assert not {o.line for o in table.omissions if o.column is None} & set(table.frame.index)
