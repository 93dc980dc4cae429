"""Moving between steps, and what is kept of them."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.wording.runs import plain
from tests.browser.actions import drag, explore, in_menu, line, open_lesson, rows_saved, value
from tests.browser.class_actions import release
from tests.browser.hands import Mouse
from tests.browser.hosts import ON_BOTH_HOSTS, on_both_hosts
from tests.browser.poor_network import STREAMLIT, SWITCHABLE_SOCKETS, cut, mend, reconnected
from tests.browser.step_actions import (
    address,
    do_task,
    expect_step,
    onward,
    options,
    read_on,
    result,
    skills,
    state,
    ticked,
)
from tests.browser.step_finding import first_step, predicts, step_number
from tests.lessons.student import Student

FIT, CORRELATION = LESSONS["fit_by_hand"], LESSONS["correlation"]
QUICK_AND_SLOW = pytest.mark.parametrize("delay", [0, 200], ids=["quick", "slow"])
PREDICTING = first_step(predicts).at


def click(page, key):
    """As a presenter's clicker does."""
    page.keyboard.press(key)
    settle(page)


def expect_skill(page, position, state):
    skill = skills(page).nth(position)
    expect(skill).to_have_attribute("aria-current", "true")
    expect(page.get_by_test_id("task")).to_have_attribute("data-state", state)


@ON_BOTH_HOSTS
def test_page_down_alone_walks_a_presented_lesson_into_the_next_and_ticks_nothing(visit):
    page = visit("/?present=1")
    newest = page.locator(".words > :last-child")
    for name in FIT.steps:
        expect_step(page, FIT, name)
        if options(page).count():
            click(page, "PageDown")
            expect(options(page)).to_have_count(0)
        expect(result(page)).to_have_count(0)
        click(page, "PageDown")
        expect(result(page)).to_be_in_viewport()
        while onward(page).inner_text() == "Continue":
            shown = page.locator(".paragraph").count()
            click(page, "PageDown")
            expect(page.locator(".paragraph")).to_have_count(shown + 1)
            expect(newest).to_be_in_viewport(ratio=0.99)
        click(page, "PageDown")
    for position in range(len(FIT.skills)):
        expect_skill(page, position, "open")
        click(page, "PageDown")
        expect_skill(page, position, "seen")
        expect(ticked(page)).to_have_count(0)
        click(page, "PageDown")
    expect_step(page, CORRELATION, next(iter(CORRELATION.steps)))


def test_page_up_goes_back_a_step_at_a_time_in_present(visit):
    page = visit(f"/?present=1&step={QUESTIONS_STEP}")
    for name in [*reversed(FIT.steps), "line"]:
        click(page, "PageUp")
        expect_step(page, FIT, name)


def test_page_up_takes_back_one_press_too_many_across_a_problem_and_a_lesson(visit):
    page = visit(f"/?present=1&step={QUESTIONS_STEP}")
    for position in range(len(FIT.skills)):
        asked = page.get_by_test_id("task").inner_text()
        for key in ("PageDown", "PageDown", "PageUp"):
            click(page, key)
        expect_skill(page, position, "seen")
        expect(page.get_by_test_id("task")).to_have_text(asked)
        click(page, "PageDown")
    expect_step(page, CORRELATION, next(iter(CORRELATION.steps)))


@ON_BOTH_HOSTS
def test_in_present_the_menu_closes_once_a_lesson_is_chosen(visit):
    page = visit("/?present=1")
    for _ in ("another lesson", "the open one"):
        link = in_menu(page).get_by_role("link", name="Correlation", exact=True)
        link.click()
        expect_step(page, CORRELATION, next(iter(CORRELATION.steps)))
        expect(link).to_be_hidden()


@ON_BOTH_HOSTS
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_no_control_of_a_presented_step_is_cut_off_under_a_long_heading(browse, lesson):
    page = browse(
        pages.path_of(lesson.page), "step=questions&data=auto_mpg&present=1", width=1280, height=720
    )
    for number in range(1, len(lesson.steps) + 1):
        page.get_by_role("button", name=f"Step {number}:").click()
        settle(page)
        if options(page).count():
            click(page, "PageDown")
        expect(page.locator(".stacked-main")).to_be_in_viewport(ratio=1)


def test_page_down_is_left_to_the_browser_outside_present(visit):
    page = visit()
    click(page, "PageDown")
    expect_step(page, FIT, "line")
    expect(result(page)).to_have_count(0)


@on_both_hosts("delay", [0, 200], on_site=[200], ids=["quick", "slow"])
def test_a_double_click_on_next_moves_one_step(visit, delay):
    page, (first, second, *_) = visit(), FIT.steps
    for name in (first, second):
        expect_step(page, FIT, name)
        if options(page).count():
            Mouse(page).press(options(page).first)
        do_task(Mouse(page), f"fit_by_hand/{name}")
        read_on(Mouse(page))
        onward(page).dblclick(delay=delay)
        settle(page)
    # Now that both are done, the second step's Next takes the place of the first's.
    page.get_by_role("button", name="Step 1:").click()
    expect_step(page, FIT, first)
    onward(page).dblclick(delay=delay)
    settle(page)
    expect_step(page, FIT, second)


@QUICK_AND_SLOW
def test_a_double_click_makes_one_prediction_or_shows_one_answer(visit, delay):
    page = visit(address(PREDICTING))
    options(page).last.dblclick(delay=delay)
    settle(page)
    expect_step(page, LESSONS[PREDICTING.split("/")[0]], PREDICTING.split("/")[1])
    assert state(page) == "open"
    expect(page.locator(".hint")).to_have_count(0)
    Mouse(page).press(page.get_by_role("button", name="Your turn"))
    page.get_by_role("button", name="Show me").dblclick(delay=delay)
    settle(page)
    expect_skill(page, 0, "seen")


@ON_BOTH_HOSTS
def test_the_step_its_prediction_and_a_half_done_trial_outlast_a_reload(visit):
    page, student = visit("/"), Student(at="fit_by_hand/residual")
    asked = student.step.prediction
    chosen = next(plain(words) for option, words in asked.options.items() if option != asked.right)
    page.get_by_role("button", name=f"Step {step_number(student.at)}:").click()
    Mouse(page).press(options(page).filter(has_text=chosen))
    Mouse(page).move(page.get_by_test_id("handle-right"), 0, 40)
    Mouse(page).press(onward(page))
    before = line(page), page.locator(".hint").inner_text()
    page.reload()
    settle(page)
    expect_step(page, FIT, "residual")
    assert (line(page), page.locator(".hint").inner_text()) == before
    do_task(Mouse(page), student.at)
    for _ in ("before a reload", "after it"):
        expect(result(page)).to_contain_class("right")
        expect(result(page)).not_to_contain_text(chosen)
        expect(page.locator(".reply")).to_contain_text(chosen)
        expect(ticked(page)).to_have_count(1)
        page.reload()
        settle(page)


def test_a_step_whose_code_is_slow_to_load_shows_the_saved_work_and_not_the_reply_before_it(visit):
    page = visit(address("r_squared/flat"))
    do_task(Mouse(page), "r_squared/flat")
    mine, held = line(page), []
    page.route("**/parts/lines.js", lambda route: held.append(route))
    for _ in range(8):  # The browser ends two imports of one module in either order.
        page.reload()
        ticked(page).wait_for()
        page.locator("[data-test-script-state=notRunning]").wait_for()
        held.pop().continue_()
        settle(page)
        assert (line(page), result(page).count()) == (mine, 1)


def test_a_practice_line_outlasts_a_reload(visit):
    page = visit(address("least_squares/lowest"))
    drag(page, page.get_by_test_id("handle-slope"), 20, 0)
    settle(page)
    tried = line(page)
    page.reload()
    settle(page)
    assert line(page) == tried
    expect(result(page)).to_have_count(0)


@pytest.mark.parametrize("comeback", ["reconnect", "reload"])
@pytest.mark.parametrize("step", ["fit_by_hand/line", "r_squared/flat"])
def test_a_step_done_while_the_connection_is_down_is_noticed_when_it_returns(visit, step, comeback):
    page = visit(address(step), script=SWITCHABLE_SOCKETS)
    cut(page, STREAMLIT)
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    do_task(Mouse(page), step)
    mine = line(page)
    expect(ticked(page)).to_have_count(0)
    page.reload() if comeback == "reload" else mend(page)
    reconnected(page)
    expect(result(page)).to_be_visible()
    expect(ticked(page)).to_have_count(1)
    assert line(page) == mine


def test_practice_steps_leave_the_students_own_points_and_line_as_they_were(visit):
    page = visit("/data?data=salary")
    rows = rows_saved(page)
    open_lesson(page, "Fit by hand")
    mine, sse = release(page, 50), value(page)
    settle(page)
    for step in ("fit_by_hand/residual", "correlation/limits", "r_squared/tilt", "assumptions/leverage"):
        lesson, name = LESSONS[step.split("/")[0]], step.split("/")[1]
        open_lesson(page, lesson.title)
        page.get_by_role("button", name=f"Step {list(lesson.steps).index(name) + 1}:").click()
        expect_step(page, lesson, name)
        if options(page).count():
            Mouse(page).press(options(page).first)
        do_task(Mouse(page), step)
        expect(result(page)).to_be_visible()
    explore(page, "Fit by hand")
    assert (line(page), value(page)) == (mine, sse)
    expect(page.get_by_text("edited:")).to_have_count(0)
    open_lesson(page, "Your data")
    assert rows_saved(page) == rows


def test_a_screen_reader_is_told_that_a_step_is_done_and_is_taken_to_the_next_task(visit):
    page = visit(address("r_squared/flat"))
    do_task(Mouse(page), "r_squared/flat")
    expect(page.locator(".after").get_by_role("status")).to_contain_text(result(page).inner_text())
    read_on(Mouse(page))
    Mouse(page).press(onward(page))
    expect(page.get_by_test_id("task")).to_be_focused()
