"""Questions about a file, and correcting how it was read."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import (
    PHONE,
    cell,
    choose,
    in_menu,
    line,
    open_list,
    paste,
    press,
    rows_saved,
    type_in,
    upload,
)
from tests.core.tables.samples import workbook

# The five points of the worked example, with a student's working below them.
HOMEWORK = workbook(
    {
        "Question 1": [
            ["Homework 3"],
            ["x", "y", "xy"],
            *([x, y, x * y] for x, y in zip(range(1, 6), [3, 4, 2, 4, 5], strict=True)),
            ["Σ", None, None],
            [15, 18, 58],
            [],
            ["residual", "squared"],
            [0.2, 0.04],
            [0.8, 0.64],
        ],
        "Question 2": [["a", "b"], [1, 9], [2, 7], [4, 2]],
    }
)


def bring(page, content, name):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def best_line(page):
    in_menu(page).get_by_role("link", name="Fit by hand").click()
    press(page, "Show best line")
    return line(page, "best-line")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_homework_workbook_with_working_below_its_data_gives_the_right_slope(visit, device):
    page = visit("/data", **device)
    bring(page, HOMEWORK, "homework.xlsx")
    question = page.get_by_role("group", name="part of your data")
    expect(question.locator("mark")).to_contain_text(["Σ", "15", "18", "58"])
    question.get_by_role("button", name="No, leave them out").dblclick()
    page.get_by_role("heading", name="homework.xlsx", exact=True).wait_for()
    page.reload()
    settle(page)
    best = best_line(page)
    assert (best.slope, best.intercept) == pytest.approx((0.4, 2.4))


def test_rows_are_chosen_in_the_file_by_pointer_and_by_keyboard(visit):
    page = visit("/data")
    bring(page, HOMEWORK, "homework.xlsx")
    page.get_by_role("radio", name="row 7", exact=True).click()
    press(page, "The data ends here")
    page.get_by_role("heading", name="homework.xlsx", exact=True).wait_for()
    page.get_by_role("radio", name="row 3", exact=True).click()
    page.keyboard.press("ArrowDown")
    page.get_by_role("button", name="Leave out").dblclick()
    expect(page.get_by_text("Row 4 is left out")).to_be_visible()
    assert rows_saved(page) == ["1,3,3", "3,2,6", "4,4,16", "5,5,25"]
    press(page, "Put back")
    assert len(rows_saved(page)) == 5


def test_escape_in_the_sheet_list_changes_nothing_and_an_edit_locks_no_sheet(visit):
    page = visit("/data")
    upload(page, workbook({"A": [["x", "y"], [1, 2], [2, 5], [4, 6]], "B": [["x", "y"], [7, 9], [8, 3]]}))
    type_in(page, "y", 2, "20\n")
    settle(page)
    choose(page, "Sheet", "B")
    open_list(page, "Sheet")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    settle(page)
    assert rows_saved(page) == ["7,9", "8,3"]
    choose(page, "Sheet", "A")
    assert rows_saved(page) == ["1,20", "2,5", "4,6"]


def test_a_pasted_block_that_could_be_one_column_or_two_is_not_guessed_at(visit):
    page = visit("/data?data=empty")
    cell(page, "x", "new").click()
    paste(page, "1,2\n2,4\n3,7")
    expect(page.get_by_text("“1,2” could be one number or two")).to_be_visible()
    paste(page, "2031-01-01\t$5\n2031-01-03\t$7\n2031-01-04\t$9")
    expect(page.get_by_text("In use: 3 rows")).to_be_visible()
    assert rows_saved(page) == ["2031-01-01,5", "2031-01-03,7", "2031-01-04,9"]


def test_a_click_on_the_cell_that_enter_has_reached_replaces_its_value(visit):
    page = visit("/data")
    upload(page, b"x,y\n1,3\n2,6\n4,7\n")
    type_in(page, "y", 2, "4\n")
    type_in(page, "y", 3, "7\n")
    assert rows_saved(page) == ["1,4", "2,7", "4,7"]


@pytest.mark.parametrize(
    "block", ["age\tmark\n7\t40\n9\t55\n12\t61\n", "7 40\n9 55\n12 61", "7\t40\n9\t55\n12\t61"]
)
def test_a_block_pasted_into_an_empty_table_becomes_its_rows(visit, block):
    page = visit("/data?data=empty")
    cell(page, "x", "new").click()
    paste(page, block)
    expect(page.get_by_text("In use: 3 rows")).to_be_visible()
    assert rows_saved(page) == ["7,40", "9,55", "12,61"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.txt", "Temp:1,Light:3\nTemp:2,Light:4\nTemp:3,Light:2\nTemp:4,Light:4\nTemp:5,Light:5"),
        (
            "site.xls",
            "<table><tr><th>a<th>b<tr><td>1<td>3<tr><td>2<td>4<tr><td>3<td>2<tr><td>4<td>4<tr><td>5<td>5",
        ),
        ("points.txt", "(1, 3), (2, 4), (3, 2), (4, 4), (5, 5)"),
    ],
    ids=["log", "web table", "points"],
)
def test_a_log_a_web_table_and_a_list_of_points_open_and_outlast_a_reload(visit, name, content):
    page = visit("/data")
    upload(page, content.encode(), name)
    page.reload()
    settle(page)
    best = best_line(page)
    assert (best.slope, best.intercept) == pytest.approx((0.4, 2.4))
