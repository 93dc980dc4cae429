"""A bold term opens its definition."""

from itertools import product

from playwright.sync_api import expect

from linreg_ui.wording.glossary import DEFINITIONS
from tests.browser.actions import PHONE
from tests.browser.hands import Finger, Keys, Mouse
from tests.browser.hosts import on_both_hosts
from tests.browser.step_actions import address
from tests.browser.step_finding import first_step


def terms_in(student):
    """Those that its task spells as the glossary does."""
    return [run["text"] for run in student.card["task"] if (run["term"] or "").lower() == run["text"]]


WITH_A_TERM = first_step(terms_in)
IN_A_STEP = address(WITH_A_TERM.at), "button", terms_in(WITH_A_TERM)[0]
IN_EXPLORE = "/correlation?step=explore", "link", "covariance"
CASES = list(product([IN_A_STEP, IN_EXPLORE], [Mouse, Finger, Keys]))
NAMES = [f"{word} by {hand.__name__}" for (*_, word), hand in CASES]


@on_both_hosts("case", CASES, on_site=[(IN_A_STEP, Keys)], ids=NAMES)
def test_a_bold_term_opens_its_definition_which_closes_back_to_the_term(visit, case):
    (path, role, word), hand = case
    page = visit(path, **(PHONE if hand is Finger else {}))
    term, box = page.get_by_role(role, name=word, exact=True), page.get_by_role("dialog", name="Definition")
    (definition,) = (words for name, words in DEFINITIONS.items() if name.lower() == word)
    before = page.url
    hand(page).press(term)
    expect(box).to_contain_text(definition)
    expect(box).to_be_in_viewport(ratio=1)
    expect(box).to_be_focused()
    hand(page).press(box.get_by_role("button", name="Close"))
    expect(box).to_be_hidden()
    if hand is Keys:
        expect(term).to_be_focused()
    hand(page).press(term)
    expect(box).to_be_visible()
    page.keyboard.press("Escape")
    expect(box).to_be_hidden()
    assert (page.url, len(page.context.pages)) == (before, 1)
