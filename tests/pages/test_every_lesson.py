"""Every lesson, with every fold open, on every bundled set and on awkward data."""

from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from linreg_ui.datasets import sources
from linreg_ui.paths import ROOT
from linreg_ui.wording import numbers
from linreg_ui.wording.numbers import number
from tests.pages.lab import DATA_PAGES, Lab, as_csv, formulas_in

NOISE = np.array([0.3, -1.1, 0.8, 0.1, -0.6, 1.2, -0.9, 0.4, -0.5, 0.2])
STEPS = np.arange(10.0)
NEED_A_LINE = [
    "least_squares",
    "r_squared",
    "cautions",
    "gradient_descent",
    "likelihood",
    "assumptions",
    "prediction",
    "inference",
    "overfitting",
]


@pytest.mark.slow
@pytest.mark.parametrize("name", sources.CATALOGUE)
def test_a_bundled_set_gives_scipys_line_in_every_lesson(name):
    entry = sources.CATALOGUE[name]
    frame = pd.read_csv(ROOT / "data" / f"{name}.csv").dropna(subset=[entry["x"], entry["y"]])
    if "group" in entry:
        frame = frame[frame[entry["group"][0]] == entry["group"][1]]
    expected = stats.linregress(frame[entry["x"]], frame[entry["y"]])

    lab = Lab(f"data={name}")
    seen = lab.tour()

    cells = " | ".join(
        number(value, lab.study.data.format.line_digits(lab.study.data.best))
        for value in (expected.slope, expected.intercept)
    )
    assert formulas_in(seen["correlation"], "r")[0][-1] == numbers.tex(expected.rvalue)
    assert f"R² of the best line: {number(expected.rvalue**2)}" in seen["r_squared"]
    assert "The loss reached its lowest value after" in seen["gradient_descent"]
    for way in ("Formula", "Descent", "Likelihood"):
        assert f"| {way} | {cells} |" in seen["likelihood"]
    assert f"| Slope | {number(expected.slope)} | {number(expected.stderr)} |" in seen["inference"]
    assert all(numbers.count(len(frame), "row") in page for page in seen.values())


def test_every_file_in_the_data_folder_is_catalogued_with_its_credit():
    assert {path.stem for path in (ROOT / "data").glob("*.csv")} == set(sources.CATALOGUE)
    for name, entry in sources.CATALOGUE.items():
        assert all(entry[field] for field in ("title", "question", "source", "licence"))
        table = sources.bundled(name).table
        assert set(entry.get("columns", {})) <= set(table.columns.names)


@pytest.mark.slow
@pytest.mark.parametrize("x", [[2.0, 2.0, 2.0], [0.1, 0.1, 0.1]])
def test_when_every_x_is_equal_there_is_no_best_line_but_the_students_has_an_sse(x):
    lab = Lab.with_points(x, [1, 3, 5])
    assert lab.board["bowl"]["best"] is None
    assert lab.board["bowl"]["leastSse"] == 8
    assert "Every x is the same" in lab.board["noBestLine"]
    seen = lab.tour()
    assert all("Every x is the same" in seen[lesson] for lesson in ["correlation", *NEED_A_LINE])


@pytest.mark.slow
def test_when_every_y_is_equal_the_line_is_flat_and_r_is_undefined():
    seen = Lab.with_points([1, 2, 3, 4], [0.1] * 4).tour()
    assert "**ŷ = 0·x + 0.1**, with SSE **0**" in seen["least_squares"]
    assert "r is undefined" in seen["correlation"]
    assert "R² is undefined" in seen["r_squared"]


@pytest.mark.slow
@pytest.mark.parametrize("count", [0, 1])
def test_too_few_points_invite_more(count):
    seen = Lab.with_points([3][:count], [4][:count]).tour()
    assert all("Add more points" in seen[lesson] for lesson in ["correlation", *NEED_A_LINE])


@pytest.mark.slow
def test_two_points_give_a_line_but_no_standard_error_or_interval():
    lab = Lab.with_points([1, 3], [2, 8]).draw(1, 1)
    seen = lab.tour()
    assert "ŷ = 3·x − 1" in seen["least_squares"]
    assert "| undefined | – |" in seen["r_squared"]
    assert "Standard error" not in seen["inference"]
    assert lab.open("prediction").board["extras"]["margin"] is None


@pytest.mark.slow
def test_a_perfect_fit_runs_no_test_on_rounding_noise():
    seen = Lab.with_points(list(STEPS / 10), list(0.3 * STEPS + 0.7)).tour()
    assert "with SSE **0**" in seen["least_squares"]
    assert "R² of the best line: 1\n" in seen["r_squared"]
    assert "×10⁻" not in "".join(seen.values())
    assert not any("p = " in page or "p < " in page for page in seen.values())


@pytest.mark.slow
def test_zeros_count_and_only_a_blank_in_a_column_in_use_drops_a_row():
    lab = Lab().upload(b"a,b,c\n0,0,\n1,2,5\n2,,6\n3,7,\n0,1,2\n")
    lab.set("selectbox", "x,", "a").set("selectbox", "y,", "b")
    assert all("4 rows · 1 left out" in page for page in lab.tour().values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("x", "y"),
    [
        (1.7e9 + STEPS, 2 * STEPS + NOISE),
        (1e-12 * STEPS, 1e-12 * (STEPS + NOISE)),
        (1e15 * STEPS, 1e15 * (STEPS + NOISE)),
        (1e5 * STEPS, 2.6 * STEPS + NOISE / 100),
        (STEPS, 1e9 + STEPS + NOISE),
    ],
    ids=["timestamps", "tiny", "huge", "small slope", "y far from 0"],
)
def test_extreme_values_give_an_equation_that_predicts_rightly(x, y):
    seen = Lab().upload(as_csv(x, y)).tour()
    shown = seen["least_squares"].split("**ŷ = ")[1].split("**")[0]
    plain = shown.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ", ")).replace("×10", "e")
    slope, intercept = map(float, plain.split("·x"))
    expected = stats.linregress(x - x[0], y)
    assert (
        np.abs(slope * x + intercept - (expected.slope * (x - x[0]) + expected.intercept)).max()
        < np.ptp(y) / 300
    )


@pytest.mark.slow
def test_the_same_column_as_x_and_y_is_pointed_out():
    seen = Lab("data=five_points&x=y&y=y").tour()
    assert all("same column" in page for page in seen.values())


@pytest.mark.slow
def test_dates_state_their_unit_and_origin_and_the_intercept_is_not_interpreted():
    days = [date(2031, 1, 6) + timedelta(3 * step) for step in range(10)]
    rows = "".join(f"{day},{value}\n" for day, value in zip(days, STEPS + NOISE, strict=True))
    lab = Lab().upload(f"day,height\n{rows}".encode())
    seen = lab.tour()
    assert "is 1 day later" in seen["least_squares"]
    assert "x counts days since 2031-01-06. Any other starting date" in seen["least_squares"]
    assert lab.open("fit_by_hand").board["xLabel"] == "day (days since 2031-01-06)"


@pytest.mark.slow
def test_cooks_distance_is_undefined_for_anscombes_lone_point():
    seen = Lab("data=anscombe&group=IV").tour()
    assert "| row 41 | 1 | undefined |" in seen["assumptions"]


def test_a_hundred_thousand_rows_send_under_two_megabytes_a_page():
    lab = Lab("data=simulated&size=100000&slope=2&noise=3&shape=fanning&seed=1")
    for lesson in DATA_PAGES:
        lab.open(lesson).unfold()
        sent = sum(node.proto.ByteSize() for node in lab.app._tree if getattr(node, "proto", None))
        assert 1000 < sent < 2_000_000, lesson
        assert "100,000 rows" in lab.text
    assert lab.open("fit_by_hand").board["bowl"]["n"] == 100_000
    assert "sample of 3,000 rows" in lab.open("least_squares").unfold("This prediction on the plot").text
    assert (len(lab.board["points"]["x"]), lab.board["bowl"]["n"]) == (3000, 100_000)


@pytest.mark.slow
@pytest.mark.parametrize(
    "y", [[1, 2, 1], [0.1, 0.3, 0.2, 0.3, 0.1], [2, 4, 6, 8], [0.7] * 4, [3, 4, 2, 4, 5]]
)
def test_a_result_of_zero_is_not_shown_as_rounding_dust(y):
    seen = Lab.with_points(list(range(1, len(y) + 1)), y).tour()
    assert not [
        line for page in seen.values() for line in page.splitlines() if "×10⁻" in line or "10^{-" in line
    ]
