"""What a student finds when they come back, or go back."""

from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.lessons import LESSONS
from tests.browser.actions import PHONE, drag, in_tools, open_lesson
from tests.browser.hands import Mouse
from tests.browser.hosts import ON_BOTH_HOSTS
from tests.browser.step_actions import expect_step, options, result, take_step, ticked

FIT = LESSONS["fit_by_hand"]


def finish(page, *names):
    for name in names:
        take_step(Mouse(page), FIT, name)


def test_ticks_are_there_in_a_new_tab_and_outlast_fresh_work_in_it(visit):
    first = visit()
    finish(first, "line", "slope")
    second = visit(beside=first)
    expect(ticked(second)).to_have_count(2)
    drag(second, second.get_by_test_id("handle-right"), 0, -10)
    settle(second)
    third = visit(beside=first)
    third.get_by_role("button", name="Carry on").click()
    settle(third)
    expect(ticked(third)).to_have_count(2)
    expect(ticked(visit())).to_have_count(0)


@ON_BOTH_HOSTS
def test_forget_erases_the_ticks(visit):
    page = visit()
    finish(page, "line")
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_event("load"):
        in_tools(page).get_by_role("button", name="Forget").click()
    expect_step(page, FIT, "line")
    expect(ticked(page)).to_have_count(0)


@ON_BOTH_HOSTS
def test_back_and_forward_go_through_the_steps_and_across_lessons(visit):
    page = visit()
    finish(page, "line", "slope")
    open_lesson(page, "Correlation")
    for name in ("residual", "slope", "line"):
        page.go_back()
        expect_step(page, FIT, name)
    expect(result(page)).to_be_visible()
    for name in ("slope", "residual"):
        page.go_forward()
        expect_step(page, FIT, name)
    page.go_forward()
    expect_step(page, LESSONS["correlation"], "describe")


def test_a_reload_on_the_course_page_leaves_the_lessons_on_their_steps(visit):
    page = visit()
    finish(page, "line")
    open_lesson(page, "Course")
    page.reload()
    settle(page)
    open_lesson(page, "Correlation")
    expect_step(page, LESSONS["correlation"], "describe")


def test_on_a_short_phone_a_hint_is_in_view_with_the_task_and_the_plot(visit):
    page = visit(**PHONE | {"height": 660})
    drag(page, page.get_by_test_id("handle-right"), 0, 30, touch=True)
    for part in (page.locator(".hint"), page.get_by_test_id("task"), page.get_by_test_id("scatter")):
        expect(part).to_be_in_viewport(ratio=0.99)


@ON_BOTH_HOSTS
def test_carry_on_from_the_opening_page_returns_to_the_last_lesson_and_step(visit):
    first = visit()
    finish(first, "line")
    open_lesson(first, "Correlation")
    first.get_by_role("button", name="Step 3:").click()
    expect_step(first, LESSONS["correlation"], "rectangles")
    second = visit(beside=first)
    second.get_by_role("button", name="Carry on").click()
    expect_step(second, LESSONS["correlation"], "rectangles")


@ON_BOTH_HOSTS
def test_the_tap_that_closes_a_phones_panel_answers_no_question(visit):
    page = visit("/correlation?step=questions", **PHONE)
    box = options(page).first.bounding_box()
    page.get_by_role("button", name="Tools", exact=True).tap()
    settle(page)
    for answered in (0, 1):
        page.wait_for_timeout(500)  # Two quick taps are a double tap, which counts once.
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        settle(page)
        expect(page.get_by_role("dialog", name="Tools")).to_have_count(0)
        expect(page.locator(".sentence > .filled")).to_have_count(answered)


@ON_BOTH_HOSTS
def test_the_menu_leads_from_a_summary_to_the_list_of_lessons(visit):
    page = visit("/course?step=basics")
    open_lesson(page, "Course")
    expect(page.get_by_test_id("course-lesson")).to_have_count(len(LESSONS))


@ON_BOTH_HOSTS
def test_a_clicker_goes_through_a_summary_to_the_next_part(visit):
    page = visit("/course?step=statistics&present=1")
    page.keyboard.press("PageDown")
    expect_step(page, LESSONS["gradient_descent"], "step")
