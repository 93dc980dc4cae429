"""For everyone: screen readers, keyboards and phones."""

from itertools import product

import pytest
from playwright.sync_api import expect

from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.paths import ROOT
from tests.browser.actions import (
    EXPLORE,
    PHONE,
    TITLES,
    explore,
    open_lesson,
    press,
    scroller,
    switch_present,
    unfold,
    unfold_at_once,
    upload,
)
from tests.browser.hands import Mouse
from tests.browser.hosts import APP, ON_BOTH_HOSTS, ON_THE_SITE, SITE
from tests.browser.step_actions import skim_lesson, take_lesson

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
NEEDS_AXE = pytest.mark.skipif(not AXE.exists(), reason="Run `npm ci` to get axe-core.")
IN_BOTH_THEMES = pytest.mark.parametrize("scheme", ["light", "dark"])
ADDRESSES = [
    f"/{pages.path_of(script)}?{query}"
    for script in pages.TITLES
    for query in (("v=1", "step=explore") if script in LESSONS else ("v=1",))
]
# A term is a word in a sentence, as a link is, so it is the size of its text.
TARGETS = "button:not(.term), summary, .board input, .handle"
EXTRAS = [
    "Show best line",
    "Rise and run",
    "Residual plot",
    "Error map",
    "Move points",
    "Why squares?",
    "Hint",
]


def our_faults(page, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(
        """async (within) => {
        const { violations } = await axe.run(within, { resultTypes: ["violations"], elementRef: true });
        return violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map(({ element, html }) =>
                [id, element.closest("[data-testid^=st]")?.dataset.testid ?? "ours", html.slice(0, 150)]));
    }""",
        within,
    )


@NEEDS_AXE
@IN_BOTH_THEMES
def test_axe_finds_nothing_serious_in_what_we_draw(visit, scheme):
    page, found = visit("/?step=explore&data=us_state_crime_2009", height=3000, color_scheme=scheme), []
    for title in TITLES:
        explore(page, title)
        if title == "Fit by hand":
            press(page, *EXTRAS)
        unfold_at_once(page)
        found += [(title, *fault) for fault in our_faults(page)]
        for chart in page.get_by_test_id("stPlotlyChart").all():
            assert (
                len(chart.evaluate("(chart) => (chart.closest('[aria-label]') ?? chart).ariaLabel ?? ''"))
                > 20
            ), title
    assert not found


@NEEDS_AXE
@IN_BOTH_THEMES
def test_axe_finds_nothing_serious_in_a_question_and_the_file_below_it(visit, scheme):
    page = visit("/data", height=3000, color_scheme=scheme)
    upload(page, b"Title\nx,y,z\n1,3,5\n2,6,-999\n4,7,6\n5,9,NA\n7,9,4\n")
    expect(page.get_by_role("group", name="Does it mean missing?")).to_be_visible()
    assert not our_faults(page)


@NEEDS_AXE
@pytest.mark.parametrize(
    ("host", "scheme", "part"),
    # The steps are drawn by the same code in both hosts, so one part is enough on the site.
    [(SITE, "light", PARTS[0]), (APP, "dark", PARTS[0]), *product([APP], ["light", "dark"], PARTS[1:])],
    ids=lambda value: getattr(value, "name", value),
)
def test_axe_finds_nothing_serious_in_any_state_of_any_step_or_on_the_course_page(
    visit, server_log, scheme, part
):
    page, found = visit("/course", height=1200, color_scheme=scheme, reduced_motion="reduce"), []

    looked_at = set()

    def look(step, state="", _=()):
        if (step, state) not in looked_at:  # Later paragraphs and problems are drawn as the first are.
            looked_at.add((step, state))
            found.extend((step, state, *fault) for fault in our_faults(page, ".st-key-lesson"))

    look("course")
    press(page, part.lessons[0].title)
    for lesson in part.lessons:
        take_lesson(Mouse(page), lesson, look)
    look("summary")
    press(page, "See all the lessons")
    look("course, with ticks")

    first = part.lessons[0]
    page = visit(f"/{pages.path_of(first.page)}", height=1200, color_scheme=scheme, reduced_motion="reduce")
    skim_lesson(Mouse(page), first, look)
    open_lesson(page, "Course")
    look("course, with steps that were seen and skills to review")
    assert not found, "\n".join(map(str, found))
    assert "Traceback" not in server_log()


@ON_BOTH_HOSTS
@NEEDS_AXE
@IN_BOTH_THEMES
def test_axe_finds_nothing_serious_in_a_definition_the_panels_or_present(visit, scheme):
    page = visit("/?step=residual", color_scheme=scheme)
    for opener in ("residual", "Menu", "Notation", "Tools"):
        press(page, opener)
        assert not our_faults(page), opener
        page.keyboard.press("Escape")
    switch_present(page)
    assert not our_faults(page)


@NEEDS_AXE
@ON_THE_SITE
@IN_BOTH_THEMES
def test_axe_finds_nothing_serious_in_the_sites_own_pages(visit, scheme):
    page, found = visit("/?step=results&data=penguins&edited=1", color_scheme=scheme), []
    press(page, "Share")
    for title in ("Fit by hand", "Your data", "Course", "Homework"):
        found += our_faults(page)
        page.keyboard.press("Escape")
        open_lesson(page, title)
        unfold(page)
    assert not found + our_faults(page)


@pytest.mark.parametrize("address", ADDRESSES)
def test_on_a_phone_nothing_scrolls_sideways_and_targets_are_large(visit, address):
    page = visit(f"{address}&data=auto_mpg", **PHONE)
    if address == EXPLORE:
        press(page, *EXTRAS)
    expect_to_suit_a_phone(page)


@ON_THE_SITE
@pytest.mark.parametrize("script", [script for script in pages.TITLES if script != pages.CLASS])
def test_on_a_phone_each_page_of_the_site_and_each_results_table_fits_and_has_large_targets(browse, script):
    page = browse(pages.path_of(script), "data=auto_mpg", **PHONE)
    expect_to_suit_a_phone(page)
    if script in LESSONS:
        press(page, "Results")
        expect_to_suit_a_phone(page)


def expect_to_suit_a_phone(page):
    unfold(page)
    parts = scroller(page).or_(scroller(page).locator("[data-testid=stMarkdownContainer], .results table"))
    overflowing = parts.evaluate_all("""(parts) => parts
        .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 2)
        .map((part) => `${part.scrollWidth} px: ${part.innerText.slice(0, 80)}`)""")
    assert not overflowing
    targets = scroller(page).locator(TARGETS).filter(visible=True)
    small = targets.evaluate_all("""(parts) => parts
        .filter((part) => ["width", "height"].some((side) => part.getBoundingClientRect()[side] < 43.5))
        .map((part) => part.outerHTML.slice(0, 150))""")
    assert not small


def test_every_control_on_the_board_is_a_tab_stop_with_visible_focus(visit):
    page = visit("/?step=explore&data=five_points")
    press(page, "Error map", "Move points")
    page.get_by_role("button", name="Explore", exact=True).focus()
    reached = {}
    for _ in range(30):
        page.keyboard.press("Tab")
        focused = page.locator(".board :focus")
        if focused.count():
            name, ring = focused.evaluate("""(part) => [part.ariaLabel ?? part.textContent,
                part.querySelector(".target")
                    ? getComputedStyle(part.querySelector(".target")).stroke
                    : getComputedStyle(part).outlineStyle]""")
            reached[name] = ring
    assert {
        "Point (1, 3)",
        "Left handle",
        "Right handle",
        "Slope",
        "Intercept",
        "Show best line",
        "Add a point",
    } <= set(reached)
    assert "none" not in reached.values()
    expect(page.get_by_role("group", name="Scatter plot of y against x, 5 points")).to_be_attached()
