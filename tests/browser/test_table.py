"""Typing in the table on the Your data page."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import APP, serve, settle
from tests.browser.actions import (
    PHONE,
    cell,
    downloaded,
    explore,
    paste,
    press,
    rows_saved,
    type_in,
    upload,
)
from tests.browser.poor_network import (
    FORGETFUL_APP,
    STREAMLIT,
    SWITCHABLE_SOCKETS,
    cut,
    mend,
    reconnected,
)

RENTS = b"area,rent\n40,610\n55,720\n90,1300\n"


def table_saved(page):
    return downloaded(page, "Download as CSV").replace('"', "").split()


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


@pytest.mark.parametrize(
    ("x", "y", "saved"),
    [
        ("150 160 NA 180", "52 61 64 80", "x,y 150,52 160,61 ,64 180,80"),
        ("NA 160 17o 180", "52 61 64 80", "x,y ,52 160,61 ,64 180,80"),
        ("height 150 160", "52 61", "height,y 150,52 160,61"),
        ("150 160 170", "DNF 61 64", "x,y 150, 160,61 170,64"),
        ("DNF 160 170", "52 61 64", "x,y ,52 160,61 170,64"),
        ("150 160", "2020sales 52 61", "x,2020sales 150,52 160,61"),
        ("$spent 150 160", "52 61", "$spent,y 150,52 160,61"),
        ("2018/19 2019/20", "52 61", "x,y ,52 ,61"),
        ("150 160", "weight 52 61", "x,weight 150,52 160,61"),
        ("größe 150 1,300 180", "mass NA 61 64", "größe,mass 150, ,61 180,64"),
    ],
)
def test_columns_that_are_pasted_one_at_a_time_stay_in_line(visit, x, y, saved):
    page = visit("/data?data=empty")
    for column, cells in enumerate((x, y)):
        page.locator(".grid input").nth(column).click()
        paste(page, cells.replace(" ", "\r\n") + "\r\n")
        settle(page)
    assert table_saved(page) == saved.split()


@pytest.mark.parametrize("column", ["Score\n5\n7\n", "100m time\n11\n12\n13\n14\n"])
def test_a_first_line_that_could_be_a_heading_or_a_value_is_not_guessed_at(visit, column):
    page = with_rents(visit)
    cell(page, "rent", 2).click()
    paste(page, column)
    expect(page.get_by_text("could be a heading or a value")).to_be_visible()
    assert table_saved(page) == RENTS.decode().split()


def test_a_pasted_heading_gives_a_name_and_a_unit_and_one_undo_takes_it_back_with_its_cells(visit):
    page = with_rents(visit)
    cell(page, "rent", 2).click()
    paste(page, "price (EUR)\n1\n2\n3\n")
    expect(page.get_by_role("columnheader", name="price (EUR)")).to_be_visible()
    expect(page.get_by_text("“price (EUR)”, was taken as a heading")).to_be_visible()
    page.keyboard.type("4\n")  # The cell has kept the focus.
    assert rows_saved(page) == ["40,4", "55,2", "90,3"]
    press(page, "Undo", "Undo")
    assert table_saved(page) == RENTS.decode().split()


def test_enter_moves_on_when_a_change_is_confirmed_before_the_table_has_its_new_rows(visit):
    """On a busy machine the two parts of one reply are drawn at different moments."""
    page = visit("/data?data=empty", script=SWITCHABLE_SOCKETS)
    cut(page, STREAMLIT)
    type_in(page, "y", "new", "54\n55\n56")
    page.evaluate("""async () => {
        const loaded = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/sync.js"));
        (await import(loaded.name)).sync.tab.update({ changes: [] });
    }""")
    page.keyboard.type("\n57\n")
    typed = page.locator(".grid td:last-child input").evaluate_all("(all) => all.map((box) => box.value)")
    assert typed == ["54", "55", "56", "57", ""]


@pytest.mark.parametrize("app", [APP, FORGETFUL_APP], ids=["same session", "new session"])
def test_a_name_and_a_unit_that_are_typed_with_no_connection_are_both_kept(visit, app):
    with serve(app) as server:
        page = visit(f"{server.url}/data", script=SWITCHABLE_SOCKETS)
        upload(page, RENTS)
        page.evaluate("sockets.forEach((each) => { each.send = () => {}; })")
        for box, text in (("Name", "floor"), ("Unit", "m2")):
            page.get_by_role("textbox", name=box, exact=True).fill(text)
            page.keyboard.press("Enter")
        cut(page, STREAMLIT)
        page.locator("[data-test-connection-state]:not([data-test-connection-state=CONNECTED])").wait_for()
        mend(page)
        reconnected(page)
        expect(page.get_by_role("columnheader", name="floor (m2)")).to_be_visible()
