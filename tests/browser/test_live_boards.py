"""Each lesson's board follows the pointer before the release, with the right numbers, and then says them."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import BY_MOUSE_AND_TOUCH, PHONE, centre, drag, line, press, value
from tests.browser.hands import thumb, track
from tests.browser.poor_network import STREAMLIT, SWITCHABLE_SOCKETS, cut
from tests.browser.step_actions import address
from tests.browser.tasks import kit
from tests.lessons.student import Student
from tests.pages.lab import numbers_in

X, Y = np.arange(1.0, 6), np.array([3.0, 4, 2, 4, 5])
FIVE = "?step=explore&data=five_points"


def device(touch):
    return PHONE if touch else {}


def sse(drawn, x=X, y=Y):
    return np.sum((y - drawn(x)) ** 2)


def follow(page, start, dx, dy, touch, read):
    """What `read` gave at each move, which must have changed on the way."""
    if not isinstance(start, tuple):
        start.scroll_into_view_if_needed()
    seen = drag(page, start, dx, dy, touch=touch, watch=read)
    assert len(set(map(repr, seen))) >= 6
    settle(page)
    return seen


def assert_announced(page, *numbers):
    said = numbers_in(" ".join(page.locator(".stacked").get_by_role("status").all_text_contents()))
    for number in numbers:
        assert pytest.approx(number, rel=2e-3) in said


def place_of(point):
    pair = re.search(r"\((.*), (.*)\)", point.get_attribute("aria-label")).groups()
    return [numbers_in(each)[0] for each in pair]


def pictures(page):
    """One text for each plot, made from all of its canvases."""
    layers = "(plot) => [...plot.querySelectorAll('canvas')].map((each) => each.toDataURL()).join()"
    return page.locator(".stacked .plot").evaluate_all(f"(plots) => plots.map({layers})")


def students_lines(page):
    """One text for each plot, made from its orange lines."""
    lines = "(plot) => [...plot.querySelectorAll('.my-line')].map((each) => each.outerHTML).join()"
    return page.locator(".stacked .plot").evaluate_all(f"(plots) => plots.map({lines})")


@BY_MOUSE_AND_TOUCH
def test_r_the_covariance_and_the_rectangles_follow_a_dragged_point(visit, touch):
    page = visit(f"/correlation{FIVE}", **device(touch))
    point = page.get_by_test_id("point").last

    def read():
        return place_of(point), value(page, "r"), value(page, "covariance"), pictures(page)[0]

    seen = follow(page, point, -64, 120, touch, read)
    for (last_x, last_y), r, covariance, _ in seen:
        x, y = [*X[:-1], last_x], [*Y[:-1], last_y]
        assert (r, covariance) == pytest.approx((np.corrcoef(x, y)[0, 1], np.cov(x, y)[0, 1]))
    assert len({picture for *_, picture in seen}) >= 6
    assert_announced(page, r, covariance)


@BY_MOUSE_AND_TOUCH
def test_a_change_of_units_moves_the_covariance_and_leaves_r(visit, touch):
    page = visit(f"/correlation{FIVE}", **device(touch))
    slider = page.get_by_role("slider", name="Multiply x by")

    def read():
        return track(slider)[1], value(page, "r"), value(page, "covariance")

    slider.scroll_into_view_if_needed()
    slider.press("Home")
    start = thumb(slider)
    for power, r, covariance in follow(page, start, thumb(slider, 3)[0] - start[0], 0, touch, read):
        x, y = 10.0**power * X, Y
        assert (r, covariance) == pytest.approx((np.corrcoef(x, y)[0, 1], np.cov(x, y)[0, 1]))
    assert_announced(page, r, covariance)


def test_explore_rescales_both_columns_from_a_thousandth_to_a_thousand(visit):
    page = visit(f"/correlation{FIVE}")
    for axis, key, factor in (("x", "End", 1000), ("y", "End", 1e6), ("x", "Home", 1), ("y", "Home", 1e-6)):
        page.get_by_role("slider", name=f"Multiply {axis} by").press(key)
        assert value(page, "covariance") == pytest.approx(factor * np.cov(X, Y)[0, 1])
        assert value(page, "r") == pytest.approx(np.corrcoef(X, Y)[0, 1])


@BY_MOUSE_AND_TOUCH
def test_the_line_its_handles_on_the_two_curves_and_the_table_move_together(visit, touch):
    page = visit(f"/least-squares{FIVE}&line=0.8,0.5", **device(touch))
    table = page.get_by_role("table", name="Your line's residuals")

    def read():
        handles = value(page, "handle-slope"), value(page, "handle-height")
        cells = table.locator("td:last-child").all_text_contents()
        return line(page), value(page), handles, numbers_in(" ".join(cells))

    for handle, dx, dy in (("handle-slope", -32, 0), ("handle-height", 32, 0), ("handle-right", 0, 48)):
        before = line(page)
        for drawn, score, handles, squares in follow(page, page.get_by_test_id(handle), dx, dy, touch, read):
            assert score == pytest.approx(sse(drawn))
            assert handles == pytest.approx((drawn.slope, drawn(X.mean())))
            assert squares == pytest.approx([*(Y - drawn(X)) ** 2, score], rel=1e-3)
        assert (drawn.slope == before.slope) == (handle == "handle-height")
        assert (drawn(3) == pytest.approx(before(3))) == (handle == "handle-slope")
        assert_announced(page, drawn.slope, drawn.intercept, score)


@pytest.mark.parametrize("way", ["hover", "tap", "focus"])
def test_pointing_at_a_row_of_either_table_rings_its_point(visit, way):
    # On this line, each pixel of the plot can be worked out from the two handles.
    page = visit(f"/least-squares{FIVE}&line=0.5,2", **device(way == "tap"))
    expect(page.get_by_test_id("ring")).to_be_hidden()

    def pixel(test_id):
        return numbers_in(page.get_by_test_id(test_id).get_attribute("transform").replace(",", " "))

    sides = ("handle-left", "handle-right")
    heights, pixels = np.array([value(page, side) for side in sides]), np.array(list(map(pixel, sides)))
    across, up = np.polyfit((heights - 2) / 0.5, pixels[:, 0], 1), np.polyfit(heights, pixels[:, 1], 1)
    expect(page.get_by_test_id("worked")).to_have_count(2)
    for table in page.get_by_test_id("worked").all():
        for row in (2, 0, 4):
            getattr(table.locator("tbody tr").nth(row), way)()
            expect(page.get_by_test_id("ring")).to_be_visible()
            assert pixel("ring") == pytest.approx([np.polyval(across, X[row]), np.polyval(up, Y[row])])


@BY_MOUSE_AND_TOUCH
def test_r_squared_and_the_bar_follow_the_line_past_sst(visit, touch):
    page = visit(f"/r-squared{FIVE}&line=0.4,2.4", **device(touch))
    bar, sst = page.get_by_test_id("error-bar"), np.sum((Y - Y.mean()) ** 2)

    def read():
        left, mark = (bar.locator(part).bounding_box() for part in (".left", ".limit"))
        return line(page), value(page), value(page, "r-squared"), left["width"] / (mark["x"] - left["x"])

    seen = follow(page, page.get_by_test_id("handle-right"), 0, 96, touch, read)
    for drawn, left, score, length in seen:
        assert (left, score) == pytest.approx((sse(drawn), 1 - sse(drawn) / sst))
        assert length == pytest.approx(min(left / sst, 1.5), abs=0.02)
    assert seen[0][2] > 0 > score
    assert_announced(page, left, sst, score)


@BY_MOUSE_AND_TOUCH
@pytest.mark.parametrize(
    ("step", "handle"), [("r_squared/flat", "handle-middle"), ("r_squared/tilt", "handle-right")]
)
def test_a_held_line_only_slides_or_only_turns_and_its_sse_follows(visit, step, handle, touch):
    page, x, y = visit(address(step), **device(touch)), kit.X, kit.Y
    seen = follow(page, page.get_by_test_id(handle), 0, -32, touch, lambda: (line(page), value(page)))
    for drawn, score in seen:
        assert score == pytest.approx(sse(drawn, x, y))
        assert drawn.slope == 0 if handle == "handle-middle" else drawn(x.mean()) == pytest.approx(y.mean())
    assert_announced(page, score)


@BY_MOUSE_AND_TOUCH
def test_the_curve_of_the_sse_is_drawn_only_over_the_slopes_that_were_tried(visit, touch):
    page = visit(address("least_squares/lowest"), **device(touch))
    handle, curve = page.get_by_test_id("handle-slope"), page.locator(".sse-curve")
    start = centre(handle)[0]

    def read():
        return line(page), value(page), centre(handle)[0], curve.evaluate("(path) => path.getBBox().width")

    for drawn, score, column, width in follow(page, handle, 96, 0, touch, read):
        assert (score, drawn(kit.X.mean())) == pytest.approx((sse(drawn, kit.X, kit.Y), kit.Y.mean()))
        assert width == pytest.approx(column - start, abs=1)


@BY_MOUSE_AND_TOUCH
def test_the_band_reaches_as_far_as_its_slider_says(visit, touch):
    page = visit(address("r_squared/typical"), **device(touch))
    slider, band = page.get_by_role("slider", name="Typical miss"), page.get_by_test_id("band")

    def read():
        return track(slider)[1], numbers_in(re.sub("[ML,]", " ", band.get_attribute("d")))

    seen = follow(page, thumb(slider), 128, 0, touch, read)
    ticks = page.locator(".scatter .tick.end")
    heights = numbers_in(" ".join(ticks.all_text_contents()))
    pixels = -np.polyfit(heights, [float(tick.get_attribute("y")) for tick in ticks.all()], 1)[0]
    for reach, corners in seen:
        assert corners[-1] - corners[1] == pytest.approx(2 * reach * pixels, abs=0.2)


def test_the_chosen_dots_rectangle_is_the_only_one_until_the_task_is_over(visit):
    page = visit(address("correlation/rectangles"))
    press(page, "Skip the prediction")
    green, pink = (page.locator(f"canvas[data-thing={thing}]") for thing in ("explained", "residual"))
    is_painted = "(it) => it.getContext('2d').getImageData(0, 0, it.width, it.height).data.some(Boolean)"
    assert [each.evaluate(is_painted) for each in (green, pink)] == [True, False]
    press(page, "Show me")
    expect(page.get_by_test_id("covariance")).to_be_visible()
    assert [each.evaluate(is_painted) for each in (green, pink)] == [True, True]


def test_a_dots_two_parts_are_right_and_are_announced(visit):
    page = visit(f"/r-squared{FIVE}")
    press(page, "Split by the best line", "Next dot")
    row = int(numbers_in(page.get_by_test_id("split-name").inner_text())[0]) - 1
    predicted = np.polyval(np.polyfit(X, Y, 1), X[row])
    parts = {"total": Y[row] - Y.mean(), "explained": predicted - Y.mean(), "residual": Y[row] - predicted}
    for name, size in parts.items():
        assert numbers_in(page.get_by_test_id(f"split-{name}").inner_text()) == pytest.approx([size])
    assert_announced(page, *parts.values())


@BY_MOUSE_AND_TOUCH
def test_the_best_line_follows_the_new_dot(visit, touch):
    page = visit(address("assumptions/leverage"), **device(touch))
    press(page, "Skip the prediction")
    xs, ys = Student(at="assumptions/leverage").points
    dot = page.get_by_test_id("marker")

    def read():
        return [float(dot.get_attribute(f"data-{axis}")) for axis in "xy"], line(page, "best-line")

    for (x, y), best in follow(page, dot, 64, 48, touch, read):
        assert (best.slope, best.intercept) == pytest.approx(tuple(np.polyfit([*xs, x], [*ys, y], 1)))
    assert_announced(page, best.slope)


@BY_MOUSE_AND_TOUCH
@pytest.mark.parametrize(("step", "read"), [("fan", students_lines), ("explore", pictures)])
def test_the_slider_moves_both_plots_before_the_release_with_no_help_from_the_server(
    visit, step, read, touch
):
    page = visit(address(f"assumptions/{step}"), script=SWITCHABLE_SOCKETS, **device(touch))
    cut(page, STREAMLIT)
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    slider = page.locator(".stacked").get_by_role("slider")
    slider.scroll_into_view_if_needed()
    start, end = thumb(slider), thumb(slider, track(slider)[2])
    seen = follow(page, start, end[0] - start[0], 0, touch, lambda: read(page))
    assert [len(set(plot)) >= 6 for plot in zip(*seen, strict=True)] == [True, True]
    assert_announced(page, track(slider)[1])
