"""Dragging, adding and removing points."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from linreg_ui.wording.numbers import number
from tests.browser.actions import EXPLORE, PHONE, drag, explore, line, press, value
from tests.browser.poor_network import STREAMLIT, SWITCHABLE_SOCKETS, cut, mend, reconnected

ORIGINAL = [[1, 3], [2, 4], [3, 2], [4, 4], [5, 5]]


def points(page):
    labels = page.get_by_test_id("point").evaluate_all("(marks) => marks.map((mark) => mark.ariaLabel)")
    pairs = (re.search(r"\((.*), (.*)\)$", label.replace("−", "-")).groups() for label in labels)
    return sorted([float(x), float(y)] for x, y in pairs)


def assert_numbers_are_the_cores(page):
    x, y = np.array(points(page)).T
    best, r = lr.least_squares(x, y).line, lr.correlation(x, y)
    assert value(page) == pytest.approx(lr.sse(y, line(page)(x)))
    assert line(page, "best-line").slope == pytest.approx(best.slope)
    expect(page.get_by_test_id("best-scores")).to_contain_text(f"r = {number(r)} · R² = {number(r**2)}")
    return r


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_the_best_line_follows_a_dragged_point_and_a_tap_adds_one(visit, touch):
    page = visit("/?step=explore&data=five_points", **(PHONE if touch else {}))
    press(page, "Show best line", "Move points")
    plot = page.get_by_test_id("scatter")
    plot.scroll_into_view_if_needed()
    assert len(set(drag(page, page.get_by_test_id("point").last, -30, 90, touch=touch))) >= 7
    assert_numbers_are_the_cores(page)
    (plot.tap if touch else plot.click)(position={"x": 100, "y": 30})
    settle(page)
    assert len(points(page)) == 6
    assert_numbers_are_the_cores(page)
    press(page, "Remove point")
    assert len(points(page)) == 5


def test_edits_reach_other_lessons_and_undo_and_original_data_take_them_back(visit):
    page = visit("/?step=explore&data=five_points")
    press(page, "Show best line", "Move points")
    drag(page, page.get_by_test_id("point").nth(2), 0, -150)
    moved = points(page)
    assert moved[2][0] == 3
    assert line(page, "best-line").slope == pytest.approx(0.4)  # An outlier at x̄ does not tilt the line.
    page.get_by_test_id("point").first.press("Delete")
    r = assert_numbers_are_the_cores(page)
    explore(page, "R²")
    expect(page.get_by_text("edited: 1 changed, 1 removed")).to_be_visible()
    expect(page.get_by_test_id("stMetric").first).to_contain_text(number(r**2))
    explore(page, "Fit by hand")
    press(page, "Undo")
    assert points(page) == moved
    press(page, "Original data")
    assert points(page) == ORIGINAL
    expect(page.get_by_text("edited:")).to_have_count(0)
    press(page, "Undo")
    assert points(page) == moved


def move(page, *dots):
    """Returns the points after each move."""
    seen = []
    for dot in dots:
        drag(page, page.get_by_test_id("point").nth(dot), 0, 25, watch=None)
        seen.append(points(page))
    return seen


def test_undo_takes_back_one_move_whichever_lesson_made_it_and_redo_makes_it_again(visit):
    page = visit("/?step=explore&data=five_points")
    press(page, "Move points")
    seen = [ORIGINAL, *move(page, 0)]
    explore(page, "Correlation")
    seen += move(page, 1, 2, 3)
    explore(page, "Fit by hand")
    for name, at in [("Undo", 3), ("Undo", 2), ("Redo", 3), ("Undo", 2), ("Undo", 1), ("Undo", 0)]:
        press(page, name)
        assert points(page) == seen[at]
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    move(page, 4)
    expect(page.get_by_role("button", name="Redo")).to_be_disabled()


def test_undo_works_with_no_connection_and_never_brings_back_what_it_took(visit):
    page = visit("/?step=explore&data=five_points", script=SWITCHABLE_SOCKETS)
    press(page, "Move points")
    move(page, 0)
    settle(page)
    page.reload()
    press(page, "Move points")
    cut(page, STREAMLIT)
    second, _ = move(page, 1, 2)
    undo = page.get_by_role("button", name="Undo")
    undo.click()
    assert points(page) == second
    undo.click(click_count=2)  # Only the server knows the points from before the reload.
    expect(page.get_by_text("Waiting for the server to bring")).to_be_visible()
    move(page, 3)
    mend(page)
    reconnected(page)
    assert points(page) == ORIGINAL
    press(page, "Redo", "Redo")
    assert points(page) == second


def test_undo_says_so_when_the_edit_is_not_on_this_plot(visit):
    page = visit("/data?data=us_state_crime_2009")
    page.locator(".grid input").first.fill("Alabama, US")
    explore(page, "Fit by hand")
    press(page, "Move points", "Undo")
    expect(page.get_by_text("not on this plot")).to_be_visible()


def test_an_empty_plot_can_be_filled_by_keyboard_alone(visit):
    page = visit(EXPLORE)
    press(page, "Start from an empty plot", "Show best line")
    expect(page.get_by_test_id("miss")).to_contain_text("Add more points")
    for keys in (["ArrowLeft", "ArrowDown"], ["ArrowRight", "ArrowUp"], ["ArrowUp"]):
        page.get_by_role("button", name="Add a point").press("Enter")
        for key in keys * 5:
            page.keyboard.press(key)
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowDown")
    settle(page)
    assert len({tuple(point) for point in points(page)}) == 3
    assert assert_numbers_are_the_cores(page) > 0.5


def test_the_axes_stay_as_they_were_after_a_visit_to_another_lesson(visit):
    page = visit("/?step=explore&data=empty")
    for x in (200, 220):
        page.get_by_test_id("scatter").click(position={"x": x, "y": x - 100})
    place = page.get_by_test_id("point").first.get_attribute("transform")
    explore(page, "R²")
    explore(page, "Fit by hand")
    expect(page.get_by_test_id("point").first).to_have_attribute("transform", place)


def test_on_a_phone_the_plot_its_tools_and_the_sse_are_in_sight_together(visit):
    page = visit("/?step=explore&data=five_points", **PHONE)
    press(page, "Show best line", "Residual plot", "Error map", "Move points")
    for part in (
        page.get_by_test_id("scatter"),
        page.get_by_test_id("sse"),
        page.get_by_role("button", name="Undo"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
