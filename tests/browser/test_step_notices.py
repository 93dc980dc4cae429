"""A notice covers no part of a step."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import PHONE
from tests.browser.hosts import ON_BOTH_HOSTS

COVERED = """(notice) => {
    const over = notice.getBoundingClientRect();
    const parts = document.querySelectorAll(".step :is(.plot, .task, button, input), .st-key-step-bar");
    return [...parts].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < over.right && right > over.left && top < over.bottom - 1 && bottom > over.top + 1;
    }).map((part) => part.textContent);
}"""


@ON_BOTH_HOSTS
@pytest.mark.parametrize("screen", [{}, PHONE | {"width": 390, "height": 750}], ids=["laptop", "phone"])
def test_the_offer_of_earlier_work_covers_neither_the_plot_nor_a_control(visit, screen):
    first = visit("/", **screen)
    first.get_by_role("button", name="Show me").click()
    settle(first)
    page = visit("/correlation?step=describe", beside=first)
    offer = page.locator(".notice", has_text="You were working on")
    expect(offer).to_be_visible()
    settle(page)
    assert offer.evaluate(COVERED) == []
