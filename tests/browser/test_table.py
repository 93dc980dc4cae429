"""Typing in the table on the Your data page."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import (
    PHONE,
    cell,
    explore,
    paste,
    press,
    rows_saved,
    type_in,
    upload,
)

RENTS = b"area,rent\n40,610\n55,720\n90,1300\n"


def with_rents(visit, **device):
    page = visit("/data", **device)
    upload(page, RENTS)
    return page


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_download_has_the_cell_that_is_still_being_typed(visit, device):
    page = with_rents(visit, **device)
    for rent in range(61, 71):
        type_in(page, "rent", 2, str(rent))
        assert rows_saved(page) == [f"40,{rent}", "55,720", "90,1300"]


def test_text_that_is_refused_leaves_the_earlier_correction(visit):
    page = with_rents(visit)
    type_in(page, "rent", 4, "1700\n")
    type_in(page, "rent", 4, "17oo\n")
    type_in(page, "rent", 3, "725\n")
    settle(page)
    expect(page.get_by_text("“17oo” is not a plain number")).to_be_visible()
    expect(cell(page, "rent", 4)).to_have_value("1700")
    assert rows_saved(page) == ["40,610", "55,725", "90,1700"]


def test_restoring_the_original_data_can_be_undone_even_after_a_double_click_and_a_reload(visit):
    page = with_rents(visit)
    type_in(page, "rent", 2, "61\n")
    press(page, "Remove row 3")
    page.get_by_role("button", name="Restore the original data").dblclick()
    expect(page.get_by_text("Your edits were taken back")).to_be_visible()
    assert rows_saved(page) == ["40,610", "55,720", "90,1300"]
    page.reload()
    press(page, "Undo")
    assert rows_saved(page) == ["40,61", "90,1300"]
    press(page, "Put back row 3")
    assert rows_saved(page) == ["40,61", "55,720", "90,1300"]


def test_a_half_typed_cell_outlasts_a_reload_and_escape_abandons_one(visit):
    page = with_rents(visit)
    type_in(page, "rent", 3, "999")
    page.keyboard.press("Escape")
    type_in(page, "rent", 2, "61")
    settle(page)
    page.reload()
    assert rows_saved(page) == ["40,61", "55,720", "90,1300"]


def test_a_table_typed_from_nothing_at_speed_loses_no_key(visit):
    page = visit("/data?data=empty")
    cell(page, "x", "new").click()
    for keys in ("1\t3\n", "2\t4\t", "3\t2\n", "4\t4\n", "5\t5"):
        for key in keys:
            page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(key, key))
    explore(page, "R²")
    expect(page.get_by_test_id("stMetric").first).to_contain_text("0.3077")


def test_a_pasted_block_fills_cells_and_adds_rows_or_is_refused_whole(visit):
    page = with_rents(visit)
    cell(page, "rent", 2).click()
    paste(page, "1\t2\n3\t4\n")
    expect(page.get_by_text("too many columns")).to_be_visible()
    cell(page, "area", 4).click()
    paste(page, "91\t1301,5\r\n100\t1400\r\n110\t1500\r\n")
    assert rows_saved(page) == ["40,610", "55,720", "91,1301.5", "100,1400", "110,1500"]
