"""Each step's task, done by touch on a phone from the step's own link."""

import pytest
from playwright.sync_api import expect

from linreg_ui.lessons import LESSONS
from tests.browser.actions import PHONE
from tests.browser.hands import Finger
from tests.browser.step_actions import address, do_task, options, read_on, state
from tests.lessons.student import STEPS

THINGS = "(parts) => parts.map((part) => part.dataset.thing)"


def missing_things(page):
    """What the words point at, and the picture does not have."""
    named = page.locator(".step :is(.before, .after) [data-thing]:not(svg *)").evaluate_all(THINGS)
    return set(named) - set(page.locator(".picture [data-thing]").evaluate_all(THINGS))


@pytest.mark.parametrize("step", STEPS)
def test_a_task_is_done_by_touch_and_whatever_its_words_name_is_on_the_picture(visit, step):
    data = LESSONS[step.split("/")[0]].data
    page = visit(f"{address(step)}&data={data}", **PHONE | {"width": 390, "height": 750})
    hand = Finger(page)
    if state(page) == "predicting":
        assert not missing_things(page)
        hand.press(options(page).first)
    assert state(page) == "open"
    assert not missing_things(page)
    do_task(hand, step)
    expect(page.get_by_test_id("task")).to_have_attribute("data-state", "done")
    read_on(hand)
    assert not missing_things(page)
