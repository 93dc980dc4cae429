"""Taking a lesson from its first step to its last problem, and what is read on the way."""

import re

from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.state.skills import RIGHTS_NEEDED
from tests.browser import problem_actions as problems
from tests.browser.problem_actions import options
from tests.browser.tasks.kit import TASKS


def address(step):
    """Of a step that is named as "lesson/step"."""
    lesson, name = step.split("/")
    return f"/{pages.path_of(lesson)}?step={name}"


def look_at_nothing(step, state, controls):
    """A `look` is given the step or the skill, its state, and the controls that the student needs next."""


def skills(page):
    return page.get_by_role("group", name="Skills").get_by_role("button")


def action(page, name):
    return page.locator(".step .actions").get_by_role("button", name=name, exact=True)


def result(page):
    return page.get_by_test_id("outcome").locator(".result")


def state(page):
    return page.get_by_test_id("task").get_attribute("data-state")


def expect_state(page, wanted, message=None):
    expect(page.get_by_test_id("task"), message).to_have_attribute("data-state", wanted)
    settle(page)


def onward(page):
    return page.get_by_test_id("onward")


def ticked(page):
    return page.get_by_role("button", name=re.compile(r"^Step \d.*, done$"))


def expect_step(page, lesson, name):
    number = list(lesson.titles).index(name) + 1
    expect(page.get_by_role("heading", name=lesson.title, exact=True)).to_be_visible()
    expect(page.get_by_role("button", name=f"Step {number}:")).to_have_attribute("aria-current", "step")
    settle(page)
    expect(page).to_have_url(re.compile(rf"[?&]step={name}\b"))


def do_task(hand, step):
    find, do = TASKS[step]
    do(hand, find(hand.page))
    if state(hand.page) == "open" and onward(hand.page).count():
        hand.press(onward(hand.page))


def read_on(hand, look=lambda: None):
    """Presses Continue until the whole explanation has arrived, and calls `look` after each press."""
    while onward(hand.page).inner_text() == "Continue":
        hand.press(onward(hand.page))
        look()


def take_step(hand, lesson, name, look=look_at_nothing):
    """Makes the first prediction, does the task, reads the explanation and goes on."""
    page, step = hand.page, f"{lesson.page}/{name}"
    expect_step(page, lesson, name)
    if state(page) == "predicting":
        look(step, "prediction", options(page).all())
        hand.press(options(page).first)
    assert state(page) == "open", f"{step} is over before it is begun"
    look(step, "task", [TASKS[step][0](page)])
    do_task(hand, step)
    expect_state(page, "done", f"{step} is not noticed")
    expect(result(page)).to_be_visible()
    look(step, "done", [])
    read_on(hand, lambda: look(step, "explanation", []))
    hand.press(onward(page))


def earn_skill(hand, skill, look=look_at_nothing):
    """Answers problems of the open skill, each rightly at the first try, until it is earned."""
    page = hand.page
    marks = skills(page).and_(page.locator("[aria-current=true]")).get_by_role("img")
    for rights in range(RIGHTS_NEEDED):
        if rights:
            hand.press(onward(page))
        opened, seed = problems.open_skill_and_seed(page)
        assert (opened, state(page)) == (skill, "open")
        expect(marks).to_have_accessible_name(f"{rights} of {RIGHTS_NEEDED}")
        look(skill, "problem", [problems.first_control(page)])
        problems.answer(hand)
        hand.press(onward(page))
        expect_state(page, "done", f"The answer to {skill}, from the seed {seed}, is not marked right")
        look(skill, "right", [])
    expect(marks).to_have_accessible_name(f"{RIGHTS_NEEDED} of {RIGHTS_NEEDED}")


def take_lesson(hand, lesson, look=look_at_nothing):
    """Does every step, earns every skill and goes on. Calls `look` at each state of each."""
    page = hand.page
    for name in lesson.steps:
        take_step(hand, lesson, name, look)
    expect_step(page, lesson, QUESTIONS_STEP)
    for still_to_earn, skill in zip(range(len(lesson.skills))[::-1], lesson.skills, strict=True):
        earn_skill(hand, skill, look)
        expect(ticked(page)).to_have_count(len(lesson.steps if still_to_earn else lesson.titles))
        hand.press(onward(page))


def skim_lesson(hand, lesson, look=look_at_nothing):
    """Presses Show me in every step, and gives no thought to any problem, until the lesson is left."""
    page = hand.page
    for name in lesson.steps:
        expect_step(page, lesson, name)
        if state(page) == "predicting":
            hand.press(options(page).first)
        hand.press(action(page, "Show me"))
        expect_state(page, "seen", f"{lesson.page}/{name} is not just seen")
        look(f"{lesson.page}/{name}", "seen", [])
        read_on(hand)
        hand.press(onward(page))
    expect_step(page, lesson, QUESTIONS_STEP)
    met = []
    while page.locator(f"[data-step^='{lesson.page}/{QUESTIONS_STEP}/']").count():
        skill, _ = problems.open_skill_and_seed(page)
        assert skill not in met
        met.append(skill)
        for tries in range(RIGHTS_NEEDED):
            if tries:
                hand.press(action(page, "Another one"))
            _skim_problem(hand, skill, look)
        expect(skills(page).get_by_role("img", name=re.compile("^0 of"))).to_have_count(skills(page).count())
        expect(ticked(page)).to_have_count(0)
        hand.press(action(page, "Skip this skill"))
    assert met[: len(lesson.skills)] == list(lesson.skills)


def _skim_problem(hand, skill, look):
    """Presses each blank's first option and then Check. With no blanks, presses Check and then Show me."""
    page = hand.page
    blanks = page.get_by_test_id("sentence").locator("> button").count()
    for _ in range(blanks):
        hand.press(options(page).first)
    hand.press(onward(page))
    if not blanks:
        expect(page.locator(".card .hint")).to_be_visible()
        look(skill, "unanswered", [])
        hand.press(action(page, "Show me"))
    expect_state(page, "missed" if blanks else "seen", skill)
    look(skill, state(page), [])
