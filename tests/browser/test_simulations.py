"""The boards of Inference and Overfitting, in Explore, with real presses and drags."""

import numpy as np
import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from linreg_ui.datasets import sources
from linreg_ui.state import Study
from tests.browser.actions import BY_MOUSE_AND_TOUCH, PHONE, downloaded, drag, line, press, value
from tests.browser.hands import Finger, Mouse, thumb
from tests.pages.lab import numbers_in

TIPS = Study(sources.bundled("bill_tip")).data


def test_a_one_sided_p_value_is_counted_on_the_board_and_its_link_repeats_it(visit):
    page = visit("/inference?step=explore&data=bill_tip")
    page.get_by_role("button", name="Shuffle 1,000").dblclick()
    press(page, "Shuffle once", "Slope above 0")
    slopes = lr.shuffled_slopes(TIPS.x, TIPS.y, 2001, seed=1)
    wanted = (np.sum(slopes >= TIPS.best.slope - 1e-12) + 1) / 2002
    for each in (page, visit(page.url)):
        expect(each.get_by_test_id("extreme")).to_contain_text("of 2,001")
        assert value(each, "p-value") == pytest.approx(wanted)
        each.wait_for_timeout(900)  # The line is still moving.
        assert line(each, "repeat-line").slope == pytest.approx(slopes[-1])
    press(page, "Show the t curve")
    assert numbers_in(page.get_by_test_id("p-by-formula").inner_text()) == [pytest.approx(0.01294, abs=1e-5)]


@BY_MOUSE_AND_TOUCH
def test_a_98_percent_interval_is_read_off_and_the_level_goes_on_to_prediction(visit, touch):
    page = visit("/inference?step=explore&data=bill_tip&inference=view:1", **(PHONE if touch else {}))
    hand = (Finger if touch else Mouse)(page)
    hand.press(page.get_by_role("button", name="Resample 10"))
    expect(page.get_by_test_id("interval")).to_have_text("Needs 40 resamples")
    hand.press(page.get_by_role("button", name="Resample 1,000"))
    hand.slide(page.get_by_role("slider", name="Confidence level"), 98)
    wanted = np.percentile(lr.bootstrap_slopes(TIPS.x, TIPS.y, 1010, seed=1), [1, 99])
    assert numbers_in(page.get_by_test_id("interval").inner_text()) == pytest.approx(wanted, rel=6e-4)
    page.goto(page.url.replace("/inference", "/prediction"))
    expect(page.get_by_text("98% prediction interval")).to_be_visible()


def test_another_level_redraws_predictions_bands(visit):
    page = visit("/prediction?step=explore&data=bill_tip&at=70")
    page.get_by_label("Confidence level").fill("80")
    page.keyboard.press("Enter")
    expect(page.get_by_text("80% prediction interval")).to_be_visible()
    wanted = lr.prediction_interval(TIPS.fit, [70], 0.8)
    shown = numbers_in(page.get_by_test_id("prediction").inner_text())
    assert shown == pytest.approx([*wanted.lower, *wanted.upper], rel=6e-4)


@pytest.mark.parametrize(
    ("view", "readout", "positions"),
    [(0, "test-error", 10), (1, "folds-error", 10), (2, "test-error", 29), (3, "test-error", 41)],
)
def test_each_slider_changes_the_error_before_it_is_released(visit, view, readout, positions):
    page = visit(f"/overfitting?step=explore&data=auto_mpg&overfitting=view:{view}")
    slider, seen = page.locator(".stacked").get_by_role("slider"), set()
    slider.scroll_into_view_if_needed()
    page.mouse.move(*thumb(slider))
    page.mouse.down()
    low = int(slider.get_attribute("min"))
    for position in range(positions):
        page.mouse.move(*thumb(slider, low + position))
        seen.add(value(page, readout))
    assert len(seen) >= positions - 1
    page.mouse.up()


def test_the_lasso_reaches_exactly_0_and_the_report_is_on_that_model(visit):
    page = visit("/overfitting?step=explore&data=auto_mpg&overfitting=view:3")
    press(page, "Lasso")
    Mouse(page).slide(page.get_by_role("slider", name="Penalty"), 35)
    expect(page.get_by_test_id("path-slope").filter(has_text="exactly 0").first).to_be_visible()
    error = page.get_by_test_id("test-error").inner_text()
    press(page, "Hand in")
    report = downloaded(page, "Download report")
    assert "The model is the lasso" in report
    assert f"the test error is <strong>{error} mpg" in report


def test_the_results_table_reaches_the_clipboard(visit):
    page = visit("/least-squares?step=explore&data=five_points", permissions=["clipboard-read"])
    page.get_by_text("Results table, ready to copy").click()
    settle(page)
    press(page, "Copy the table")
    assert "Correlation\tr\t0.5547\n" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("transform", ["sqrt", "square", "reciprocal"])
def test_predictions_handle_stays_where_the_transform_has_a_value(visit, transform):
    page = visit(f"/prediction?step=explore&data=engel_food&tx={transform}&ty={transform}")
    drag(page, page.get_by_test_id("handle-x"), -700, 0, watch=None)
    settle(page)
    (x,) = numbers_in(page.get_by_role("textbox", name="income").input_value())
    function, study = lr.TRANSFORMS[transform], Study(sources.bundled("engel_food"))
    study.select(x_transform=transform, y_transform=transform)
    wanted = function.undo(study.data.best(float(function(x))))
    assert numbers_in(page.get_by_test_id("estimate").inner_text()) == [pytest.approx(wanted, rel=1e-3)]
