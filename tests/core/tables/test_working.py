"""A student's sums, means and other working never become points, and real points never become working."""

import numpy as np
import pytest

from linreg_core.tables import read_table
from tests.core.tables.samples import answered, columns, read, with_first_options, workbook


def text_of(rows, separator=","):
    return "\n".join(separator.join("" if it is None else str(it) for it in row) for row in rows).encode()


WRITERS = [text_of, lambda rows: text_of(rows, ";"), lambda rows: workbook({"Sheet": rows})]


def pairs(seed, count):
    rng = np.random.default_rng(seed)
    x = rng.choice(np.arange(2, 60), count, replace=False)
    return x.tolist(), (3 * x + rng.integers(20, 45, count)).tolist()


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    "series", ["Population, total", "Total fertility", "Average wage", "Summe der Exporte", "Mean of {}"]
)
def test_a_label_in_most_rows_names_a_series(series, place):
    x, y = pairs(0, 9)
    labels = [[f"Land {at}", series.format(at) if at else "Area"] for at in range(9)]
    rows = [[*words[:: 1 - 2 * place], *pair] for words, *pair in zip(labels, x, y, strict=True)]
    table = read_table(text_of([["a", "b", "x", "y"], *rows], ";"))
    assert (columns(table)["y"], table.questions) == (y, ())


def test_a_real_total_is_still_found_among_the_rows_of_a_series():
    x, y = pairs(1, 6)
    rows = [[f"Land {at}", "Births, total", *pair] for at, pair in enumerate(zip(x, y, strict=True))]
    rows.append(["Total", "Births, total", sum(x), sum(y)])
    table = read_table(text_of([["land", "series", "x", "y"], *rows], ";"))
    assert (columns(table)["y"], table.questions) == (y, ())


def test_no_rule_leaves_out_every_row():
    assert len(read("n,x,y¶Total,1,5¶Mean,2,9¶Median,4,7¶Max,7,8").frame) == 4
    hidden = workbook({"Sheet": [["x", "y"], [1, 5], [2, 9], [4, 7]]}, hidden=[2, 3, 4])
    assert len(read_table(hidden).frame) == 3


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("words", [("Σ", "x̄"), ("Summe", "Mittelwert"), ("Total:", "Average")])
@pytest.mark.parametrize("on_left", [True, False])
def test_sums_and_means_that_are_labelled_in_a_margin_are_left_out_unasked(write, words, on_left):
    x, y = pairs(2, 7)
    rows = [["x", "y"], *zip(x, y, strict=True), [sum(x), sum(y)], [round(sum(it) / 7, 2) for it in (x, y)]]
    labelled = zip([None] * 8 + list(words), rows, strict=True)
    table = read_table(write([[word, *row] if on_left else [*row, word] for word, row in labelled]))
    assert (columns(table), table.questions) == ({"x": x, "y": y}, ())


@pytest.mark.parametrize("words", [("Σ", "Mean"), ("Yhteensä", "Keskiarvo"), (None, None)])
@pytest.mark.parametrize("counted", ["pairs", "values", "code"])
@pytest.mark.parametrize("seed", range(3))
def test_a_code_for_missing_hides_no_summary(words, counted, seed):
    x, y = pairs(seed, 6 + 3 * seed)
    xs, ys = x + [9] * (counted != "pairs"), y + [-999] * (counted == "code")
    rows = [[None, *pair] for pair in zip(x, y, strict=True)]
    rows.insert(2, [None, 9, -999])
    rows += [[words[0], sum(xs), sum(ys)], [words[1], round(np.mean(xs), 2), round(np.mean(ys), 2)]]
    table = with_first_options(text_of([[None, "x", "y"], *rows]))
    assert table.frame.dropna().to_dict("list") == {"x": x, "y": y}


def test_a_row_counter_that_runs_on_through_the_sums_and_means_does_not_hide_them():
    x, y = pairs(4, 6)
    rows = [*zip(x, y, strict=True), (sum(x), sum(y)), (round(np.mean(x), 2), round(np.mean(y), 2))]
    content = text_of([["n", "x", "y"], *([at, *row] for at, row in enumerate(rows))])
    assert columns(answered(content, "omit"))["y"] == y


def test_a_calculation_beside_the_table_labels_none_of_its_rows():
    table = read("x,y,,¶1,5,,¶2,9,,¶4,7,,¶7,8,Mean,7.25")
    assert (len(table.frame), table.questions) == (4, ())


@pytest.mark.parametrize("label", [None, "", "Mean"])
@pytest.mark.parametrize("count", [5, 6, 7, 8, 10])
def test_only_the_row_of_means_is_doubted_in_a_table_of_deviations(count, label):
    for seed in range(6):
        rng = np.random.default_rng(seed)
        x = np.arange(1, count + 1) * (1 + seed % 3)
        y = 2 * x + rng.integers(0, 7, count)
        dx, dy = x - x.mean(), y - y.mean()
        body = np.c_[x, y, dx, dy, dx**2, dx * dy].round(3).tolist()
        foot = np.round([x.mean(), y.mean(), 0, 0, dx @ dx, dx @ dy], 3).tolist()
        rows = [["x", "y", "dx", "dy", "dx^2", "dx*dy"], *body, foot]
        if label is not None:
            rows = [[word, *row] for word, row in zip(["i", *"abcdefghij"[:count], label], rows, strict=True)]
        assert columns(with_first_options(text_of(rows)))["y"] == y.tolist(), seed


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("unnamed", [2, 3, 6])
@pytest.mark.parametrize("title", [[], [["Homework 3"], []]])
def test_two_names_are_enough_above_columns_of_working(write, unnamed, title):
    x, y = pairs(3, 6)
    rows = [[a, b, *(a * b / (at + 2) for at in range(unnamed))] for a, b in zip(x, y, strict=True)]
    table = answered(write([*title, ["Alter", "Puls", *[None] * unnamed], *title, *rows]))
    assert (columns(table)["Alter"], columns(table)["Puls"]) == (x, y)
