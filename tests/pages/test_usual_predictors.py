"""The predictors that a model has before the student chooses."""

import pytest

from linreg_ui.datasets import sources
from linreg_ui.state import Study
from tests.pages.lab import Lab

ROWS = [(3.5, 7.1, 61), (1.0, 8.4, 48), (6.5, 6.0, 80), (2.5, 7.7, 59), (5.0, 5.2, 66), (4.0, 9.0, 75)]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("ID", range(101, 107)), ("rownames", range(1, 7)), ("student_id", (912, 40, 377, 85, 603, 118))],
)
def test_a_column_that_only_identifies_the_rows_is_not_a_predictor(name, numbers):
    lines = [",".join(map(str, (number, *row))) for number, row in zip(numbers, ROWS, strict=True)]
    lab = Lab().upload("\n".join([f"{name},Hours,Sleep,Score", *lines]).encode())
    lab.study.select(x="Hours", y="Score")
    assert lab.open("multiple_regression").widget("multiselect", "Predict").value == ["Hours", "Sleep"]
    assert lab.study.many_predictors == ("Hours", "Sleep")


@pytest.mark.parametrize(("header", "usual"), [("x,y,xy", ("x",)), ("Year,Month,x,y,xy,temp", ("x", "temp"))])
def test_working_and_parts_of_a_date_are_passed_over(header, usual):
    rows = [
        {"Year": 2024, "Month": 2 * at + 1, "x": x, "y": y, "xy": x * y, "temp": t}
        for at, (x, y, t) in enumerate(ROWS)
    ]
    lines = [",".join(str(row[name]) for name in header.split(",")) for row in rows]
    assert Lab().upload("\n".join([header, *lines]).encode()).study.predictors == usual


@pytest.mark.parametrize("name", sources.CATALOGUE)
def test_a_link_to_a_bundled_set_keeps_its_first_other_column_as_the_second_predictor(name):
    study = Study(sources.bundled(name))
    suggested, numeric = study.source.predictors, study.source.table.numeric_columns
    for x in set(numeric) - {study.selection.y, *suggested}:
        study.select(x=x)
        others = [each for each in (*suggested, *numeric) if each not in (x, study.selection.y)]
        assert study.predictors == (x, *others[:1])
