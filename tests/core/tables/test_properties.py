"""Seeded random files: tidy ones read back exactly, and broken ones fail politely."""

import random

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table, write_csv
from tests.core.tables.samples import columns, mangled, random_file, workbook


@pytest.mark.parametrize("seed", range(100))
def test_a_random_table_in_a_random_dialect_reads_back_the_same_numbers(seed):
    content, truth = random_file(random.Random(seed))
    table = read_table(content)
    assert {name: columns(table)[name] for name in truth} == truth
    assert columns(read_table(write_csv(table))) == columns(table)


@pytest.mark.parametrize("seed", range(10))
def test_a_mangled_file_gives_a_sound_table_or_a_data_error(seed):
    rng = random.Random(seed)
    book = workbook({"Data": [["x", "y"], [1, 2], [2, 3]]})
    for content in [book, *(random_file(rng)[0] for _ in range(10))]:
        try:
            table = read_table(mangled(rng, content), header_line=rng.choice([None, None, 0, 2]))
        except DataError:
            continue
        assert table.frame.columns.is_unique
        assert {str(dtype) for dtype in table.frame.dtypes} <= {"float64", "str"}
        assert not {o.line for o in table.omissions if o.column is None} & set(table.frame.index)
