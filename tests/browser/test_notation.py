"""The notation setting reaches every board, and goes with links and classes."""

import re

from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import close_panel, open_lesson, press
from tests.browser.class_actions import join, release, start_class
from tests.browser.hosts import APP, ON_BOTH_HOSTS

INTERCEPT_FIRST = re.compile(r"^ŷ\s=\s\S+\s[+−]\s[\d.]+x$")


def choose_notation(page, title):
    press(page, "Notation")
    page.get_by_role("radiogroup").get_by_text(title).click()
    settle(page)
    close_panel(page)


def equation(page):
    return page.locator(".board .equation:visible").first


@ON_BOTH_HOSTS
def test_the_notation_changes_the_board_at_once_and_in_other_lessons_and_outlasts_a_reload(visit, host):
    page = visit("/?data=five_points&line=0.5,2")
    expect(equation(page)).to_have_text("ŷ = 0.5·x + 2")
    for title, written in (("US school algebra", "ŷ = 0.5x + 2"), ("AP Statistics", "ŷ = 2 + 0.5x")):
        choose_notation(page, title)
        expect(equation(page)).to_have_text(written)
    page.get_by_role("button", name="Step 1:").click()
    expect(page.get_by_test_id("task")).to_be_visible()
    expect(equation(page)).to_have_text("ŷ = 2 + 0.5x")
    open_lesson(page, "Least squares")
    if host != APP:
        press(page, "Step 4: Predict")
    page.reload()
    settle(page)
    # The app is in Explore, with the student's line. The site is at a step, with the best line.
    expect(equation(page)).to_have_text("ŷ = 2 + 0.5x" if host == APP else INTERCEPT_FIRST)


@ON_BOTH_HOSTS
def test_a_copied_link_opens_the_same_step_in_the_same_notation(visit):
    page = visit("/least-squares?step=predict", permissions=["clipboard-read", "clipboard-write"])
    choose_notation(page, "AP Statistics")
    expect(equation(page)).to_have_text(INTERCEPT_FIRST)
    press(page, "Share", "Copy link")
    other = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(other.get_by_role("button", name="Step 4:")).to_have_attribute("aria-current", "step")
    expect(equation(other)).to_have_text(equation(page).inner_text())


def test_a_student_in_a_class_sees_the_instructors_notation(visit):
    instructor = visit("/class?data=five_points")
    choose_notation(instructor, "AP Statistics")
    student = join(visit, start_class(instructor))
    release(student, 40)
    expect(equation(student)).to_have_text(INTERCEPT_FIRST)
    press(instructor, "Reveal the best line")
    for page in (student, instructor):
        expect(page.get_by_text("ŷ = 2.4 + 0.4x").first).to_be_visible()
