"""The student's line, moved in every way that there is."""

import numpy as np
import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from linreg_ui.datasets import sources
from linreg_ui.state.study import Study
from tests.browser.actions import (
    BY_MOUSE_AND_TOUCH,
    PHONE,
    centre,
    drag,
    expect_numbers,
    explore,
    line,
    press,
    value,
)

X, Y = np.arange(1.0, 6), np.array([3.0, 4, 2, 4, 5])
FIVE = "/?step=explore&data=five_points"


def assert_sse_is_the_cores(page, x=X, y=Y):
    assert value(page) == pytest.approx(lr.sse(y, line(page)(x)), rel=1e-9)


def handles(page):
    return [page.get_by_test_id(f"handle-{side}") for side in ("left", "right")]


def is_inside(part, whole):
    (x, y), box = centre(part), whole.bounding_box()
    return box["x"] <= x <= box["x"] + box["width"] and box["y"] <= y <= box["y"] + box["height"]


def type_value(page, name, typed):
    box = page.get_by_role("textbox", name=f"Type the value: {name}")
    box.fill(typed)
    box.press("Enter")


@BY_MOUSE_AND_TOUCH
def test_the_sse_follows_handles_line_and_sliders_during_the_gesture(visit, touch):
    page = visit(FIVE, **(PHONE if touch else {}))
    left, right = handles(page)
    for moved, still in ((right, left), (left, right)):
        pivot = centre(still)
        assert len(set(drag(page, moved, 10, -64, touch=touch))) >= 7
        assert centre(still) == pytest.approx(pivot, abs=0.5)
        assert_sse_is_the_cores(page)

    before, middle = line(page), tuple(np.mean([centre(left), centre(right)], axis=0))
    assert len(set(drag(page, middle, 0, 64, touch=touch))) >= 7
    assert line(page).slope == before.slope
    assert line(page).intercept < before.intercept

    for name in ("Slope", "Intercept"):
        slider = page.get_by_role("slider", name=name, exact=True)
        slider.scroll_into_view_if_needed()
        assert len(set(drag(page, slider, 64, 0, touch=touch))) >= 6
        assert_sse_is_the_cores(page)


def test_typed_values_and_keys_move_the_line_and_a_screen_reader_hears_it(visit):
    page = visit(FIVE)
    type_value(page, "Slope", "0,5")
    type_value(page, "Intercept", "−2")
    assert line(page) == lr.Line(0.5, -2)
    type_value(page, "Intercept", "2,400")
    expect(page.get_by_role("alert")).to_contain_text("could be 2400 or 2.400")
    assert line(page) == lr.Line(0.5, -2)
    type_value(page, "Intercept", "2")
    expect_numbers(page.get_by_role("status").filter(has_text="Your line"), 0.5, 2, 3.75)
    page.get_by_role("slider", name="Slope", exact=True).press("ArrowLeft")
    assert line(page) == lr.Line(0.48, 2)
    handles(page)[1].press("ArrowUp")
    moved = line(page)
    assert moved.slope > 0.48
    explore(page, "R²")
    explore(page, "Fit by hand")
    assert line(page) == moved


def test_the_best_line_is_hidden_until_asked_for_and_the_miss_splits_exactly(visit):
    page = visit(FIVE + "&line=1,0")
    expect(page.get_by_test_id("best-line")).to_have_count(0)
    expect(page.get_by_test_id("error-map")).to_be_hidden()
    press(page, "Hint")
    expect(page.get_by_test_id("hint")).to_contain_text("right end down")
    expect(page.get_by_test_id("hint")).to_be_visible()
    press(page, "Show best line")
    assert line(page, "best-line") == lr.least_squares(X, Y).line
    expect(page.get_by_test_id("miss")).to_contain_text("2.5 times the lowest possible SSE")
    for part, direction, share in (("tilt", "too steep", 3.6), ("height", "too low", 1.8)):
        expect(page.get_by_test_id(f"miss-{part}")).to_contain_text(direction)
        expect_numbers(page.get_by_test_id(f"miss-{part}"), share)
    type_value(page, "Slope", "0.4")
    type_value(page, "Intercept", "2.4")
    expect(page.get_by_test_id("miss")).to_contain_text("You found it")
    type_value(page, "Intercept", "0")
    expect_numbers(page.get_by_test_id("record"), 3.6)
    press(page, "Reset")
    assert line(page).slope == 0
    expect(page.get_by_test_id("best-line")).to_have_count(0)


def test_handles_stay_reachable_and_cannot_pass_each_other(visit):
    page = visit(FIVE)
    left, right = handles(page)
    plot, pivot = page.get_by_test_id("scatter"), centre(left)
    drag(page, right, -650, -330)
    assert centre(left) == pytest.approx(pivot, abs=0.5)
    assert centre(right)[0] > pivot[0]
    assert is_inside(right, plot)
    for slope, intercept in (("0", "1000"), ("1e9", "-3e9")):
        type_value(page, "Slope", slope)
        type_value(page, "Intercept", intercept)
        assert is_inside(left, plot)
        assert is_inside(right, plot)
    type_value(page, "Slope", "0")
    expect(page.get_by_text("Your line is off the plot")).to_be_visible()
    drag(page, right, 0, -100)
    expect(page.get_by_text("Your line is off the plot")).to_be_hidden()
    assert_sse_is_the_cores(page)


def test_quick_repeated_drags_never_make_the_line_jump_back(visit):
    page = visit("/?step=explore&data=ames_houses")
    page.get_by_test_id("my-line").evaluate("""(mark) => {
        window.slopes = [];
        const note = () => slopes.push(Number(mark.dataset.slope));
        new MutationObserver(note).observe(mark, { attributes: true });
    }""")
    for pause in [0, 5, 15, 30, 60, 100] * 3:
        drag(page, handles(page)[1], 0, -8, moves=2)
        page.wait_for_timeout(pause)  # So that replies arrive at different moments of the next drag.
    settle(page)
    slopes = page.evaluate("slopes")
    assert len(set(slopes)) >= 36
    assert slopes == sorted(slopes)
    page.reload()
    settle(page)
    assert line(page).slope == slopes[-1]


@BY_MOUSE_AND_TOUCH
def test_the_error_map_and_the_scatter_follow_each_other(visit, touch):
    page = visit("/?step=explore&data=mauna_loa_co2", **(PHONE if touch else {}))
    data = Study(sources.bundled("mauna_loa_co2")).data
    press(page, "Error map")
    dot = page.get_by_test_id("map-dot")
    dot.scroll_into_view_if_needed()
    assert len(set(drag(page, dot, 40, -40, touch=touch))) >= 7
    assert line(page).slope > 0
    assert_sse_is_the_cores(page, data.x, data.y)
    assert page.get_by_test_id("trail").get_attribute("d").count("L") >= 7
    place = dot.get_attribute("transform")
    handles(page)[0].press("ArrowDown")
    assert dot.get_attribute("transform") != place


def test_far_from_zero_the_slope_turns_about_the_mean(visit):
    page = visit("/?step=explore&data=mauna_loa_co2")
    height = line(page)(1980)
    drag(page, page.get_by_role("slider", name="Slope", exact=True), 60, 0)
    assert line(page).slope > 0.5
    assert line(page)(1980) == pytest.approx(height)
    expect(page.get_by_role("slider", name="Height at x̄")).to_be_visible()


def test_rise_and_run_and_the_residual_plot_follow_the_line(visit):
    page = visit(FIVE + "&line=0.5,2")
    press(page, "Rise and run", "Residual plot")
    for label in ("run 1", "rise 0.5", "intercept 2"):
        expect(page.get_by_text(label, exact=True)).to_be_visible()
    residuals = page.get_by_test_id("residual-plot").locator("canvas")
    before = residuals.evaluate("(canvas) => canvas.toDataURL()")
    x, y = centre(handles(page)[1])
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 40)
    assert residuals.evaluate("(canvas) => canvas.toDataURL()") != before


def test_each_score_is_the_cores(visit):
    page = visit(FIVE + "&line=1,0")
    press(page, "Why squares?", "Signed")
    assert value(page, "signed-sum") == pytest.approx(lr.signed_error_sum(Y, X))
    type_value(page, "Intercept", "0.6")
    assert value(page, "signed-sum") == 0
    press(page, "Absolute", "Show best line")
    assert value(page, "absolute-sum") == pytest.approx(lr.absolute_error_sum(Y, X + 0.6))
    assert line(page, "absolute-line") == lr.least_absolute(X, Y)


def test_a_large_set_is_scored_in_full_and_says_what_it_cannot_do(visit):
    page = visit("/?step=explore&data=simulated&size=20000&slope=2&noise=3&shape=straight&seed=1")
    sample = lr.simulate(20000, 2, 3, "straight", 1)
    drag(page, handles(page)[1], 0, -80)
    assert_sse_is_the_cores(page, sample.x, sample.y)
    press(page, "Move points", "Why squares?", "Absolute")
    expect(page.get_by_text("up to 1,000 rows")).to_have_count(2)
    expect(page.get_by_text("a sample of 3,000 rows")).to_be_visible()


def test_a_swipe_on_the_plot_scrolls_the_page(visit):
    page = visit(FIVE, **PHONE)
    before, plot = line(page), page.get_by_test_id("scatter")
    box = plot.bounding_box()
    drag(page, (box["x"] + 150, box["y"] + 50), 0, -150, touch=True)
    assert plot.bounding_box()["y"] < box["y"] - 50
    assert line(page) == before
