"""One pass through the main job, from the opening screen. It is the only browser test that is not slow."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from tests.browser.actions import downloaded, drag, line, open_lesson, press, upload, value
from tests.pages.lab import numbers_in

MINE = b"hours,marks\n1,3\n2,4\n3,2\n4,4\n5,5\n"
X, Y = np.arange(1.0, 6), np.array([3.0, 4, 2, 4, 5])


def move_line(page, control, dx, dy, x, y):
    """The SSE must change during the gesture, and end as the core's."""
    before = line(page)
    assert len(set(drag(page, control, dx, dy))) >= 6
    settle(page)
    assert line(page).slope > before.slope
    assert value(page) == pytest.approx(lr.sse(y, line(page)(x)), rel=1e-9)


def best_line(page):
    best = line(page, "best-line")
    return best.slope, best.intercept


def test_a_student_fits_a_line_brings_a_file_reloads_and_hands_in(visit, server_log, pytestconfig):
    salaries = pd.read_csv(pytestconfig.rootpath / "data" / "salary.csv")
    x, y = salaries.experience_years.to_numpy(), salaries.salary_thousand_usd.to_numpy()
    page = visit()
    expect(page.get_by_role("button", name="Step 1")).to_have_attribute("aria-current", "step")
    handle = page.get_by_test_id("handle-right")
    move_line(page, handle, 0, -64, x, y)
    move_line(page, page.get_by_role("slider", name="Slope", exact=True), 64, 0, x, y)
    assert page.get_by_test_id("best-line").count() == 0
    press(page, "Show best line")
    assert best_line(page) == pytest.approx(tuple(np.polyfit(x, y, 1)))

    open_lesson(page, "Your data")
    upload(page, MINE)
    open_lesson(page, "Fit by hand")
    move_line(page, handle, 0, -64, X, Y)
    press(page, "Show best line")
    assert best_line(page) == pytest.approx((0.4, 2.4))

    mine, sse = line(page), value(page)
    page.reload()
    settle(page)
    assert (line(page), value(page)) == (mine, sse)
    assert best_line(page) == pytest.approx((0.4, 2.4))

    press(page, "Hand in")
    report = downloaded(page, "Download report")
    page.goto("about:blank")
    page.set_content(report)
    yours, best = (numbers_in(row) for row in page.locator("table").first.locator("tr").all_inner_texts()[1:])
    assert yours == pytest.approx([mine.slope, mine.intercept, sse], rel=1e-3)
    assert best == [0.4, 2.4, 3.6]
    assert "Traceback" not in server_log()
