"""What Show best line tells a newcomer, and whose line it is."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.paths import ROOT
from tests.browser.actions import PHONE, drag, line, open_lesson, press, upload, value

SCREENS = pytest.mark.parametrize("screen", [{}, PHONE | {"height": 750}], ids=["laptop", "phone"])


def expect_whole_answer(page):
    expect(page.locator(".comparison .equation")).to_have_count(2)
    parts = [page.get_by_test_id(name) for name in ("sse", "least-sse", "reason", "scatter")]
    for part in (*parts, *page.locator(".comparison .equation").all(), page.get_by_text("Hide best line")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.get_by_test_id("stMain").evaluate("(main) => main.scrollTop") == 0


@SCREENS
@pytest.mark.parametrize("data", ["salary", "ames_houses", "auto_mpg"])
def test_both_equations_both_sses_and_the_reason_are_on_the_first_screen(visit, screen, data):
    page = visit(f"/?data={data}", **screen)
    drag(page, page.get_by_test_id("handle-right"), 0, -20, touch=bool(screen))
    settle(page)
    page.get_by_role("button", name="Show best line").dblclick()
    settle(page)
    expect_whole_answer(page)
    plot = page.get_by_test_id("scatter")
    assert (
        len(
            {
                str(it)
                for it in drag(page, page.get_by_test_id("handle-left"), 0, -90, watch=plot.bounding_box)
            }
        )
        == 1
    )


def test_on_a_phone_the_lesson_that_follows_an_upload_opens_at_its_top(visit):
    page = visit("/data", **PHONE | {"height": 750})
    upload(page, (ROOT / "data" / "engel_food.csv").read_bytes())
    press(page, "Next: Fit by hand")
    expect(page.get_by_role("heading", name="Fit by hand")).to_be_in_viewport(ratio=1)
    press(page, "Show best line")
    expect_whole_answer(page)


def test_the_reason_is_true_of_the_students_line_on_their_own_file(visit):
    content = (ROOT / "data" / "engel_food.csv").read_bytes()
    x, y = pd.read_csv(ROOT / "data" / "engel_food.csv").to_numpy().T
    (slope, _), (least,), *_ = np.polyfit(x, y, 1, full=True)
    page = visit("/data")
    upload(page, content)
    open_lesson(page, "Fit by hand")
    press(page, "Show best line")
    assert value(page, "least-sse") == pytest.approx(least)
    for times, lift, words in [
        (0.5, -150, "too flat and too low"),
        (2, 150, "too steep and too high"),
        (-1, 0, "tilted the wrong way"),
        (1, 0, "as good as the best line"),
    ]:
        for name, typed in (
            ("Slope", times * slope),
            ("Intercept", y.mean() + lift - times * slope * x.mean()),
        ):
            page.get_by_role("textbox", name=name).fill(str(typed))
            page.keyboard.press("Enter")
        ratio = np.sum((y - line(page)(x)) ** 2) / least
        size = f", so its SSE is {ratio:.2g} times the smallest" if ratio > 2 else ""
        expect(page.get_by_test_id("reason")).to_have_text(f"Your line is {words}{size}.")
        expect_whole_answer(page)


def test_a_line_is_called_the_students_once_they_have_moved_it_even_after_show_me(visit):
    page = visit()
    name = page.locator(".stacked-readouts .label").first
    expect(name).to_have_text("The starting line")
    press(page, "Show me")
    expect(name).to_have_text("The app's line")
    assert set(drag(page, page.get_by_test_id("handle-right"), 0, -40, watch=name.inner_text)[1:]) == {
        "Your line"
    }
    mine = line(page)
    settle(page)
    expect(page.get_by_text("The app drew this line")).to_have_count(0)
    page.get_by_role("button", name="Step 4:").click()
    press(page, "Skip the prediction")
    expect(name).to_have_text("Your line")
    assert line(page) == mine
