"""How the line, the squares and the SSE's bar move."""

from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import centre, drag, line, press, value
from tests.browser.tasks.kit import BEST, X, Y

# Notes what the board shows in each frame.
FILM = """(mine) => {
    const find = (selector) => mine.getRootNode().querySelector(selector);
    const part = (id) => find(`[data-testid=${id}]`);
    window.film = [];
    const shoot = () => {
        film.push({
            isSame: part("my-line") === mine,
            slope: Number(mine.dataset.slope),
            intercept: Number(mine.dataset.intercept),
            slider: find("input[type=range]")?.valueAsNumber,
            sse: Number(part("sse").dataset.value),
            best: Number(part("best-line")?.getAttribute("y2") - mine.getAttribute("y2")) || 0,
            poured: part("poured").getAttribute("d").split("z").filter(Boolean),
            painted: window.isPainted && find("canvas[data-thing=residual]").toDataURL(),
        });
        requestAnimationFrame(shoot);
    };
    shoot();
}"""
HAS_SET_OFF = "film.at(-1).slope > 0"


def filming(page):
    page.get_by_test_id("my-line").evaluate(FILM)
    return page


def frames(page, name):
    """The values that it has had, in order."""
    return list(dict.fromkeys(page.evaluate("(name) => film.map((frame) => frame[name])", name)))


def length(page, test_id="sse-bar"):
    return page.get_by_test_id(test_id).bounding_box()["width"]


def test_show_me_glides_there_and_back_with_the_sse_and_the_slider_in_step(visit):
    page = filming(visit())
    press(page, "Show me")
    slopes = frames(page, "slope")
    assert len(slopes) >= 8
    assert slopes == sorted(slopes)
    assert line(page).slope == slopes[-1] == pytest.approx(0.7 * BEST.slope)
    press(page, "Try it yourself")
    assert len(frames(page, "slope")) >= len(slopes) + 6
    assert line(page).slope == 0
    for frame in page.evaluate("film"):
        assert frame["isSame"]
        assert frame["sse"] == pytest.approx(np.sum((Y - frame["slope"] * X - frame["intercept"]) ** 2))
        assert frame["slider"] == pytest.approx(frame["slope"], abs=0.01)


def test_taking_hold_of_the_line_stops_its_glide_and_it_stays_where_it_is_put(visit):
    page = filming(visit())
    handle = page.get_by_test_id("handle-right")
    page.get_by_role("button", name="Show me").click()
    handle.evaluate(
        f"""async (handle) => {{
            while (!({HAS_SET_OFF})) await new Promise(requestAnimationFrame);
            handle.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowUp" }}));
        }}"""
    )
    held = line(page)
    settle(page)
    assert line(page) == held
    assert 0 < held.slope < 0.35 * BEST.slope


def test_a_glide_that_is_held_and_let_go_with_no_move_goes_on(visit):
    page = filming(visit())
    page.get_by_role("button", name="Show me").click()
    page.get_by_test_id("handle-left").evaluate(
        f"""async (handle) => {{
            while (!({HAS_SET_OFF})) await new Promise(requestAnimationFrame);
            handle.setPointerCapture = () => {{}};
            handle.dispatchEvent(new PointerEvent("pointerdown", {{ pointerId: 7 }}));
        }}"""
    )
    settle(page)
    assert 0 < line(page).slope < 0.35 * BEST.slope
    page.get_by_test_id("handle-left").dispatch_event("pointerup", {"pointerId": 7})
    settle(page)
    assert line(page).slope == pytest.approx(0.7 * BEST.slope)


def test_the_best_line_arrives_from_the_students(visit):
    page = filming(visit())
    press(page, "Show best line")
    gaps = np.abs(frames(page, "best"))
    assert len(gaps) >= 8
    assert gaps[1] < gaps[-1] / 10
    assert line(page, "best-line").slope == pytest.approx(BEST.slope)


def test_sticks_grow_into_squares_which_fill_the_bar_in_proportion_to_their_areas(visit):
    page = visit("/?step=squares")
    page.evaluate("window.isPainted = true")
    press(filming(page), "Skip the prediction")
    assert len(set(page.evaluate("film.map((frame) => frame.painted)"))) >= 8
    last = page.evaluate("film.findLast((frame) => frame.poured.length).poured")
    widths = [float(outline.split("h")[1].split("v")[0]) for outline in last]
    areas = np.sort((Y - line(page)(X)) ** 2)[::-1]
    assert widths == pytest.approx(length(page) * areas / areas.sum(), abs=1)
    expect(page.get_by_test_id("sse-bar")).to_be_visible()
    expect(page.get_by_test_id("poured")).to_have_attribute("d", "")


def test_a_bars_track_holds_still_while_the_equation_beside_it_grows(visit):
    page = visit("/least-squares?step=explore")
    track = page.get_by_test_id("sse-bar").locator("..")
    before = track.bounding_box()
    assert drag(page, page.get_by_test_id("handle-right"), 0, -60, watch=track.bounding_box) == [before] * 8


def test_with_reduced_motion_everything_is_in_its_place_at_once(visit):
    page = visit("/?step=squares", reduced_motion="reduce")
    page.evaluate("window.isPainted = true")
    press(filming(page), "Skip the prediction")
    assert len(frames(page, "painted")) == 2
    press(page, "Show me")
    assert frames(page, "slope") == pytest.approx([0, BEST.slope])
    assert frames(page, "best") == [0]
    assert not page.evaluate("film.some((frame) => frame.poured.length)")


def test_the_bar_is_the_sse_on_a_scale_that_holds_still_and_the_best_lines_bar_shares_it(visit):
    page = visit()
    scale = length(page) / value(page)
    handle = page.get_by_test_id("handle-right")
    seen = drag(page, centre(handle), 0, -90, watch=lambda: (length(page), value(page)))
    press(page, "Show best line")
    seen += [(length(page), value(page)), (length(page, "least-sse-bar"), np.sum((Y - BEST(X)) ** 2))]
    assert all(before[1] > after[1] for before, after in pairwise(seen[:8]))
    assert [pixels for pixels, _ in seen] == pytest.approx([scale * sse for _, sse in seen], abs=0.5)
    drag(page, handle, 0, 300)
    expect(page.get_by_test_id("sse-bar")).to_have_class("fill cut")
