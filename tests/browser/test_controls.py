"""Each control does what it says, judged by its effect."""

import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from linreg_ui.paths import PACKAGE, ROOT
from tests.browser.actions import (
    EXPLORE,
    PHONE,
    centre,
    choose,
    downloaded,
    drag,
    expect_numbers,
    explore,
    line,
    open_lesson,
    press,
    upload,
    value,
)
from tests.browser.class_actions import join, start_class, type_code
from tests.pages.lab import FILES, numbers_in

PLAIN_HTTP = "Object.defineProperty(navigator, 'clipboard', { value: undefined });"


def type_value(page, name, text):
    box = page.get_by_role("textbox", name=f"Type the value: {name}")
    box.fill(text)
    box.press("Enter")
    settle(page)
    return box


def clipboard(page):
    """Read as a user would, by pasting."""
    other = page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.get_by_role("textbox").press("ControlOrMeta+v")
    pasted = other.get_by_role("textbox").input_value()
    other.close()
    return pasted


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_copy_link_copies_and_confirms_even_over_plain_http(visit, device):
    page = visit("/data", script=PLAIN_HTTP, **device)
    upload(page, b"dose,effect\n1.5,3\n2,4\n4,2\n")
    press(page, "Share", "Copy link")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert clipboard(page).endswith("/data?v=1&data=own")
    page.get_by_label("Put the data in the link").check()
    page.get_by_role("button", name="Copy link").click()
    expect(visit(clipboard(page)).get_by_text("Shared data · 3 rows")).to_be_visible()


@pytest.mark.parametrize(
    ("score", "slope", "intercept", "advice"),
    [
        ("Absolute", 0.5, 2.5, "No line has a smaller sum"),
        ("Absolute", 0.4, 2.4, "Move the whole line up|Turn the line: right end up"),
        ("Absolute", 0.5, 5, "Move the whole line down"),
        ("Absolute", -1, 7, "right end up"),
        ("Signed", -1, 6.6, "The sum is 0"),
        ("Signed", 3, -5.6, "Move the whole line up"),
        ("Squared", 0.5, 2.5, "Move the whole line down"),
        ("Squared", 2, -2.4, "right end down"),
    ],
)
def test_the_hint_follows_the_chosen_score(visit, score, slope, intercept, advice):
    page = visit(f"/?data=five_points&line={slope},{intercept}")
    press(page, "Why squares?", score, "Hint")
    expect(page.locator(".panel .answer:visible")).to_have_text(re.compile(advice))


def test_the_hint_asks_for_two_moves_where_a_turn_alone_would_raise_the_score(visit):
    page = visit("/?data=bill_tip&line=0.15,-0.9")
    press(page, "Why squares?", "Absolute", "Hint")
    expect(page.get_by_test_id("hint")).to_contain_text("two moves together")


def test_an_untouched_line_is_not_judged_on_the_board_or_in_a_class(visit):
    instructor = visit(EXPLORE)
    press(instructor, "Show best line")
    alone = instructor.get_by_test_id("miss").inner_text()
    explore(instructor, "Prediction")
    expect(instructor.get_by_test_id("estimate")).to_be_visible()
    expect(instructor.get_by_text("Your line predicts")).to_be_hidden()
    open_lesson(instructor, "Class")
    student = join(visit, start_class(instructor))
    press(instructor, "Reveal the best line")
    expect(student.get_by_test_id("miss")).to_be_visible()
    for said in (alone, student.get_by_test_id("miss").inner_text()):
        assert "You have not moved your line" in said
        assert "too flat" not in said


def test_the_best_sse_is_not_said_to_be_so_far_once_a_point_has_moved(visit):
    page = visit("/?data=five_points&line=0.4,2.4")
    expect(page.get_by_test_id("record")).to_contain_text("so far")
    expect_numbers(page.get_by_test_id("record"), 3.6)
    press(page, "Move points")
    drag(page, page.get_by_test_id("point").nth(2), 0, 40)
    for _ in range(2):
        expect(page.get_by_test_id("record")).to_contain_text("since the points changed")
        assert numbers_in(page.get_by_test_id("record").inner_text()) == pytest.approx(
            [value(page)], rel=1e-4
        )
        settle(page)
        page.reload()


def test_leave_out_drops_the_added_point_that_it_names(visit):
    own = pd.read_csv(FILES / "own.csv")
    page = visit("/data?data=empty")
    page.get_by_role("textbox", name="x, a new row").click()
    for number in own.to_numpy().ravel():
        page.keyboard.type(str(number))
        page.keyboard.press("Tab")
    explore(page, "Assumptions")
    page.get_by_text("Influential rows").click()
    expect(page.get_by_role("row", name="Intercept")).to_contain_text("3.541")
    pills = page.get_by_test_id("stButtonGroup").last.locator("button")
    expect(pills).to_have_text(["point 12", "point 1"][:: 1 if "12" in pills.first.inner_text() else -1])
    for pill in pills.all():
        pill.click()
        settle(page)
    rest = own.drop(int(pills.last.inner_text().split()[1]) - 1)
    slope = numbers_in(page.get_by_role("row", name="Slope").inner_text())[-1]
    assert slope == pytest.approx(np.polyfit(rest.x, rest.y, 1)[0], rel=1e-3)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_each_tap_on_r_squared_picks_the_point_that_was_tapped(visit, device):
    page = visit("/r-squared?step=explore&data=five_points", **device)
    press(page, "Split by the best line")
    places = {}
    for _ in range(5):  # The dots are on a canvas, so the ring shows where each is.
        press(page, "Next dot")
        page.get_by_test_id("scatter").scroll_into_view_if_needed()
        plot, (x, y) = page.get_by_test_id("scatter").bounding_box(), centre(page.get_by_test_id("ring"))
        (row,) = numbers_in(page.get_by_test_id("split-name").inner_text())
        places[row] = {"x": x - plot["x"], "y": y - plot["y"]}
    assert sorted(places, key=lambda row: places[row]["x"]) == [1, 2, 3, 4, 5]
    plot = page.get_by_test_id("scatter")
    for row, y in ((1, 3), (3, 2), (2, 4), (4, 4), (1, 3)):
        (plot.tap if device else plot.click)(position=places[row])
        settle(page)
        expect(page.get_by_text(f"For row {row}")).to_be_attached()
        assert numbers_in(page.get_by_test_id("split-total").inner_text()) == pytest.approx([y - 3.6])


def test_guess_r_scores_only_real_guesses_through_double_clicks_and_reopening(visit):
    page = visit("/correlation?step=explore", height=2400)
    fold, verdict = page.locator("summary", has_text="Guess r"), page.get_by_test_id("guess-verdict")
    fold.click()
    settle(page)
    press(page, "Reveal r")
    expect(verdict).to_contain_text("first")
    slider = page.get_by_role("slider", name="Your guess")
    slider.press("End")
    for _ in range(2):
        settle(page)
        fold.click()
    settle(page)
    for delay in (0, 250):
        page.get_by_role("button", name="Reveal r").dblclick(delay=delay)
        settle(page)
        r, off = numbers_in(verdict.inner_text())
        assert r + off == pytest.approx(1)
        page.get_by_role("button", name="Next plot").dblclick(delay=delay)
        settle(page)
        expect(verdict).to_be_hidden()
        slider.press("End")
        settle(page)
    expect(page.get_by_text("Over 2 rounds")).to_be_visible()


def test_guess_r_takes_a_second_press_as_a_guess_of_0_but_not_a_double_click(visit):
    page = visit("/correlation?step=guess")
    page.get_by_role("button", name="Reveal r").dblclick()
    settle(page)
    expect(page.get_by_role("slider", name="Your guess")).to_be_enabled()
    press(page, "Reveal r")
    r, off = numbers_in(page.get_by_test_id("guess-verdict").inner_text())
    assert off == abs(r)


def test_original_data_undoes_a_whole_edit_after_a_change_of_column_and_undo_brings_it_all_back(visit):
    page = visit(EXPLORE)
    press(page, "Move points")
    drag(page, page.get_by_test_id("point").first, -60, 60)
    moved = value(page)
    choose(page, "x, to predict from", "education (years)")
    press(page, "Original data")
    expect(page.get_by_text("edited:")).to_have_count(0)
    press(page, "Undo")
    choose(page, "x, to predict from", "experience (years)")
    assert value(page) == pytest.approx(moved)


def test_a_typed_value_is_used_as_typed_or_refused(visit):
    page = visit("/likelihood?step=explore&data=five_points")
    type_value(page, "Spread σ", "0,0005")
    assert value(page, "handle-sigma") == 0.0005
    type_value(page, "Spread σ", "0")
    expect(page.get_by_text("must be above 0")).to_be_visible()
    expect(type_value(page, "Slope", "0.123456789012")).to_have_value("0.123456789012")
    type_value(page, "Slope", "9e59")
    expect(page.get_by_text("too far from the points")).to_be_visible()
    assert (value(page, "handle-sigma"), line(page).slope) == (0.0005, 0.123456789012)
    page = visit("/prediction?step=explore&data=longley")
    expect(type_value(page, "GNP", "412349")).to_have_value("412349")
    page.reload()
    expect(page.get_by_role("textbox", name="Type the value")).to_have_value("412349")


def test_prediction_takes_and_gives_the_datas_own_units(visit):
    page = visit("/prediction?step=explore&data=gapminder_2007&log=xy")
    type_value(page, "GDP per person", "5000")
    frame = pd.read_csv(ROOT / "data" / "gapminder_2007.csv")
    fit = lr.fit(np.log10(frame.gdp_per_person_usd), np.log10(frame.life_expectancy_years))
    interval = lr.prediction_interval(fit, [np.log10(5000)])
    shown = numbers_in(
        " ".join(page.get_by_test_id(part).inner_text() for part in ("estimate", "prediction"))
    )
    assert shown == pytest.approx(10 ** np.r_[interval.estimate, interval.lower, interval.upper], rel=1e-3)
    open_lesson(page, "Your data")
    upload(page, (FILES / "dates.csv").read_bytes())
    explore(page, "Prediction")
    box = type_value(page, "date", "2024-01-01")
    assert value(page, "handle-x") == 365
    drag(page, page.get_by_test_id("handle-x"), 37, 0, watch=None)
    expect(box).to_have_value(re.compile(r"^2024-\d\d-\d\d$"))


def test_a_narrow_interval_on_the_board_has_two_ends(visit):
    page = visit("/data")
    upload(page, (FILES / "calib.csv").read_bytes())
    explore(page, "Prediction")
    type_value(page, "load", "800")
    low, high = numbers_in(page.get_by_test_id("confidence").inner_text())
    assert low < numbers_in(page.get_by_test_id("estimate").inner_text())[0] < high


def test_showing_the_best_line_on_one_board_does_not_show_it_on_another(visit):
    page = visit("/?step=explore&present=1")
    press(page, "Show best line")
    open_lesson(page, "Likelihood")
    expect(page.get_by_test_id("log-likelihood")).to_be_visible()
    expect(page.get_by_test_id("best-line")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("correlation", "This r "),
        ("least-squares", "The best line is"),
        ("r-squared", "R² of the best line"),
        ("gradient-descent", "no rate below"),
        ("likelihood", "Descent"),
        ("inference", "Standard error"),
        ("overfitting", "is lowest at"),
        ("assumptions", "no clear curve"),
        ("prediction", "95% confidence interval"),
        ("multiple-regression", "Adjusted R²"),
    ],
)
def test_reveal_puts_its_answer_on_the_screen(visit, path, answer):
    page = visit(f"/{path}?step=explore&data=salary&present=1")
    press(page, "Reveal")
    expect(page.get_by_test_id("stMain").get_by_text(answer).filter(visible=True).first).to_be_in_viewport(
        ratio=1
    )


def test_hand_in_on_multiple_regression_reports_the_model_on_screen(visit):
    page = visit("/multiple-regression?step=explore&data=auto_mpg")
    adjusted = page.get_by_test_id("stMetricValue").last.inner_text()
    press(page, "Hand in")
    report = downloaded(page, "Download report")
    assert "fuel economy against weight, power, displacement" in report
    assert f"Adjusted R² = <strong>{adjusted}</strong>" in report
    with page.expect_download() as started:
        page.get_by_role("button", name="Download zip").click()
    with zipfile.ZipFile(started.value.path()) as packed:
        assert pd.read_csv(packed.open("data.csv")).shape == (392, 4)
        assert b"creativecommons.org" in packed.read("CREDIT.txt")


@pytest.mark.parametrize("request_for", ["parts/lines.js", "board.css", "work/tab.js"])
def test_a_request_that_fails_once_can_be_tried_again(browser, server, request_for):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/{request_for}", lambda route: route.abort(), times=1)
        page.goto(server.url)
        page.get_by_role("button", name="Try again").first.click()
        expect(page.get_by_test_id("sse")).to_be_visible()
        expect(page.get_by_text("did not load").or_(page.get_by_text("BidiComponent"))).to_have_count(0)


def test_no_module_awaits_at_its_top_level_which_can_crash_safari():
    modules = {path.name: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.js")}
    assert len(modules) > 30
    assert not [
        name for name, code in modules.items() if re.search(r"^(?![\s/])(?!.*async).*\bawait\b", code, re.M)
    ]


def test_a_mistyped_class_code_stays_to_be_corrected(visit):
    page = visit("/class")
    type_code(page, "BBB-BBB-BBC")
    expect(page.get_by_role("alert")).to_contain_text("mistyped")
    settle(page)
    expect(page.get_by_label("Class code")).to_have_value("BBB-BBB-BBC")


@pytest.mark.parametrize("title", ["Course", "Class", "Your data", "R²"])
def test_on_a_phone_the_menu_closes_once_a_page_is_chosen(visit, title):
    page = visit(**PHONE)
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.get_by_role("link", name=title, exact=True).tap()
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
    settle(page)
    expect(page.get_by_role("dialog", name="Menu")).to_have_count(0)


@pytest.mark.parametrize(
    "path", ["/?data=ames_houses&line=100.25,-2000.5", "/multiple-regression?data=penguins"]
)
def test_the_reports_first_table_fits_a_phone(visit, path):
    page = visit(path, **PHONE)
    press(page, "Hand in")
    report = downloaded(page, "Download report")
    page.goto("about:blank")
    page.set_content(report)
    box = page.locator("table").first.bounding_box()
    assert box["x"] + box["width"] <= 390
