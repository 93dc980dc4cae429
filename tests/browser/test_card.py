"""A step's words and buttons: paragraphs, blanks, the locked picture, and words that point at things."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.lessons.step import QUESTIONS_STEP
from tests.browser.actions import PHONE, drag, line, press
from tests.browser.class_actions import serious_faults
from tests.browser.hands import Finger, Keys, Mouse
from tests.browser.hosts import ON_BOTH_HOSTS
from tests.browser.step_actions import address, onward, options, result, skills
from tests.browser.step_finding import first_skill, first_step

OPACITIES = "(parts) => [...new Set(parts.map((part) => getComputedStyle(part).opacity))]"


def task(page):
    return page.get_by_test_id("task")


def said(page):
    return page.locator(".card").get_by_role("status")


def problem(visit, kind, **screen):
    """A page with a problem of the first skill whose answer is of this kind."""
    lesson, position = first_skill(kind)
    page = visit(address(f"{lesson.page}/{QUESTIONS_STEP}"), **screen)
    if position:
        Mouse(page).press(skills(page).nth(position))
    return page


def seen_step(visit, **screen):
    """A page with a step that has been shown, and has at least two paragraphs still to come."""

    def suits(student):
        return not student.step.prediction and sum(map(bool, student.click("Show me").step.explanation)) >= 3

    page = visit(address(first_step(suits).at), **screen)
    press(page, "Show me")
    settle(page)
    return page


def hold_enter(page):
    for _ in range(3):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")


@pytest.mark.parametrize("how", ["double click", "held key"])
def test_one_press_of_continue_brings_one_paragraph_which_is_read_aloud(visit, how):
    page = seen_step(visit)
    paragraphs = page.locator(".paragraph")
    expect(onward(page)).to_be_focused()
    expect(result(page)).not_to_contain_class("right")
    hold_enter(page) if how == "held key" else onward(page).dblclick(delay=200)
    settle(page)
    expect(paragraphs).to_have_count(2)
    expect(paragraphs.first).to_contain_class("earlier")
    expect(said(page)).to_have_text(paragraphs.last.inner_text())
    expect(onward(page)).to_be_focused()


def test_on_a_phone_the_earlier_words_can_be_scrolled_back_to(visit):
    page = seen_step(visit, **PHONE)
    for _ in range(2):
        Finger(page).press(onward(page))
    expect(task(page)).not_to_be_in_viewport()
    page.locator(".card").hover()
    page.mouse.wheel(0, -1000)
    expect(task(page)).to_be_in_viewport(ratio=1)
    expect(onward(page)).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_hint_shares_the_screen_with_the_task_and_the_plot(visit):
    page = problem(visit, "line", **PHONE | {"width": 360, "height": 640})
    Finger(page).press(onward(page))
    for part in (page.locator(".hint"), task(page), page.get_by_test_id("plot"), onward(page)):
        expect(part).to_be_in_viewport(ratio=0.99)


@ON_BOTH_HOSTS
def test_a_sentence_is_filled_and_checked_by_keyboard_without_losing_the_focus(visit):
    page = problem(visit, "sentence")
    blanks = page.get_by_test_id("sentence").locator("> button")
    Keys(page).reach(options(page).first)
    for blank in blanks.all():
        expect(blank).to_have_attribute("aria-expanded", "true")
        chosen = page.locator(".options :focus").inner_text()
        page.keyboard.press("Enter")
        expect(blank).to_have_text(chosen)
        expect(said(page)).to_contain_text(chosen)
    Keys(page).press(blanks.first)
    expect(page.locator(".options .chosen:focus")).to_have_text(blanks.first.inner_text())
    assert not serious_faults(page)
    Keys(page).reach(onward(page))
    hold_enter(page)
    expect(said(page)).to_contain_text(result(page).inner_text())
    expect(onward(page)).to_be_focused()
    expect(page.locator(".sentence > :enabled, .options > :enabled")).to_have_count(0)
    assert not serious_faults(page)
    Keys(page).press(page.get_by_role("button", name="Another one"))
    expect(task(page)).to_have_attribute("data-state", "open")
    expect(task(page)).to_be_focused()


def test_enter_held_in_a_box_checks_once_and_the_verdict_stays(visit):
    page = problem(visit, "number")
    boxes = page.locator(".boxes input")
    for box in boxes.all():
        box.fill("987654")
    hold_enter(page)
    expect(task(page)).to_have_attribute("data-state", "missed")
    expect(boxes.last).to_be_disabled()
    expect(page.locator(".skills [aria-current=true]").get_by_role("img")).to_have_accessible_name("0 of 2")
    expect(onward(page)).to_be_focused()


def test_after_a_problem_the_students_line_can_be_seen_and_read_but_not_moved(visit):
    page = problem(visit, "line")
    handle = page.get_by_role("slider", name="Right handle")
    Mouse(page).move(handle, 0, 40)
    Mouse(page).press(onward(page))
    mine = line(page)
    expect(handle).to_be_visible()
    expect(handle).to_have_attribute("aria-disabled", "true")
    drag(page, handle, 0, -60, watch=None)
    handle.press("ArrowUp")
    settle(page)
    assert line(page) == mine
    assert page.get_by_test_id("my-line").evaluate_all(OPACITIES) == ["1"]
    press(page, "Another one")
    expect(handle).to_have_attribute("tabindex", "0")


@pytest.mark.parametrize("hand", [Mouse, Finger, Keys])
def test_pointing_at_a_coloured_word_lights_its_thing_and_dims_the_rest(visit, hand):
    page = problem(visit, "place", **(PHONE if hand is Finger else {}))
    word = page.locator(".card .named:not(button, button *)").first
    thing = word.get_attribute("data-thing")
    lit = page.locator(f".plot [data-thing={thing}]")
    other = page.locator(f".plot :is(canvas, line)[data-thing]:not([data-thing={thing}])").first
    {Mouse: word.hover, Finger: word.tap, Keys: lambda: Keys(page).reach(word)}[hand]()
    expect(other).to_have_css("opacity", "0.22")
    assert lit.evaluate_all(OPACITIES) == ["1"]
    away = page.get_by_role("heading").first
    {Mouse: away.hover, Finger: away.tap, Keys: lambda: Keys(page).reach(onward(page))}[hand]()
    expect(other).to_have_css("opacity", "1")
