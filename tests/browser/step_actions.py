"""Taking a lesson from its first step to its last question, and what is read on the way."""

import re

from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons.step import QUESTIONS_STEP
from tests.browser.tasks.kit import TASKS


def address(step):
    """Of a step that is named as "lesson/step"."""
    lesson, name = step.split("/")
    return f"/{pages.path_of(lesson)}?step={name}"


def options(page):
    return page.get_by_role("group", name="Your answer").get_by_role("button")


def result(page):
    return page.get_by_test_id("outcome").locator(".result")


def state(page):
    return page.get_by_test_id("task").get_attribute("data-state")


def onward(page):
    return page.get_by_test_id("onward")


def ticked(page):
    return page.get_by_role("button", name=re.compile(r"^Step \d.*, done$"))


def expect_step(page, lesson, name):
    number = list(lesson.titles).index(name) + 1
    expect(page.get_by_role("heading", name=lesson.title, exact=True)).to_be_visible()
    expect(page.get_by_role("button", name=f"Step {number}:")).to_have_attribute("aria-current", "step")
    expect(page).to_have_url(re.compile(rf"[?&]step={name}\b"))
    settle(page)


def do_task(hand, step):
    find, do = TASKS[step]
    do(hand, find(hand.page))
    if state(hand.page) == "open" and onward(hand.page).count():
        hand.press(onward(hand.page))


def take_lesson(hand, lesson, look=lambda step, state, controls: None):
    """Calls `look` at each state of each step. Returns whether each first answer was right."""
    page = hand.page
    for name in lesson.steps:
        step = f"{lesson.page}/{name}"
        expect_step(page, lesson, name)
        if options(page).count():
            look(step, "prediction", options(page).all())
            hand.press(options(page).first)
        expect(result(page), f"{step} is done before it is begun").to_have_count(0)
        look(step, "task", [TASKS[step][0](page)])
        do_task(hand, step)
        expect(result(page), f"{step} is not noticed").to_be_visible()
        settle(page)
        look(step, "done", [])
        hand.press(onward(page))

    step, marks = f"{lesson.page}/{QUESTIONS_STEP}", []
    expect_step(page, lesson, QUESTIONS_STEP)
    for number in range(1, len(lesson.questions) + 1):
        expect(page.get_by_text(f"Question {number} of {len(lesson.questions)}")).to_be_visible()
        look(f"{step} {number}", "question", [options(page).first])
        for tries, option in enumerate(options(page).all()):
            hand.press(option)
            expect(option).to_have_attribute("aria-current", "true")
            if onward(page).count():
                marks.append(tries == 0)
                break
            look(f"{step} {number}", "wrong", [])
        look(f"{step} {number}", "right", [])
        if number == len(lesson.questions):
            expect(ticked(page)).to_have_count(len(lesson.titles))
        hand.press(onward(page))
    return marks
