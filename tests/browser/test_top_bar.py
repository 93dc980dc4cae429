"""The frame round every page: how much room it takes, and its Menu and Tools."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from tests.browser.actions import PHONE, in_menu, in_tools, open_lesson, open_list, press
from tests.browser.class_actions import release
from tests.browser.hosts import APP, ON_BOTH_HOSTS, ON_THE_SITE, SITE
from tests.browser.test_saved_work import BLOCKED

SMALL_PHONE = PHONE | {"height": 750}
ON_BOTH_SCREENS = pytest.mark.parametrize("device", [{}, SMALL_PHONE], ids=["laptop", "phone"])
LONGEST_TITLE = max((lesson.title for lesson in LESSONS.values()), key=len)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def panels(page):
    return page.get_by_role("dialog", name="Menu").or_(page.get_by_role("dialog", name="Tools"))


def expect_side_by_side(*parts):
    """From left to right, and each of them whole."""
    edge = 0
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
        box = part.bounding_box()
        assert box["x"] >= edge - 0.5, part
        edge = box["x"] + box["width"]


@ON_BOTH_HOSTS
@pytest.mark.parametrize(("device", "most"), [({}, 96), (SMALL_PHONE, 88)], ids=["laptop", "phone"])
def test_every_lessons_step_starts_near_the_top_and_has_the_windows_width(visit, device, most):
    page = visit("/?data=penguins", **device)  # The line about this data is too long for a phone.
    for lesson in LESSONS.values():
        open_lesson(page, lesson.title)
        step = page.locator(".st-key-step").bounding_box()
        assert step["y"] <= most, lesson.title
        assert step["width"] >= 0.93 * page.viewport_size["width"]
        expect_side_by_side(button(page, "Menu"), page.get_by_role("heading", level=1), button(page, "Tools"))
        expect_side_by_side(*page.locator(".step-bar button").all())


@ON_BOTH_HOSTS
def test_on_a_wide_screen_prose_keeps_a_readable_width_and_the_row_of_steps_stays_put(visit, host):
    page = visit("/correlation", width=2560, height=1300)
    row = page.locator(".step-bar").bounding_box()
    assert 1600 < page.locator(".st-key-step").bounding_box()["width"] < 1900
    press(page, "Explore" if host == APP else "Results")
    assert page.locator(".step-bar").bounding_box() == pytest.approx(row, abs=0.5)
    assert page.locator(".st-key-heading").bounding_box()["width"] <= 1121


@ON_BOTH_HOSTS
@ON_BOTH_SCREENS
def test_one_press_shows_the_data_box_and_the_way_to_bring_data_in(visit, host, device):
    page = visit("/?data=penguins", **device)
    own_data = button(page, "Upload a file" if host == APP else "Type or paste your own data")
    for opener in (button(page, "Menu"), page.get_by_text("Palmer penguins · 342 rows")):
        expect(panels(page)).to_have_count(0)
        opener.tap() if device else opener.click()
        for part in (page.get_by_role("combobox", name="Data"), own_data):
            expect(part).to_be_in_viewport(ratio=1)
        expect(panels(page).get_by_text("2 left out because a value is blank")).to_be_visible()
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("content", "said"), [(b"dose,effect\n1,3\n2,4\n4,2\n", "mine.csv · 3 rows"), (b"", "Could not read")]
)
def test_a_file_from_the_menu_leads_to_what_became_of_it(visit, content, said):
    page = visit("/correlation")
    with page.expect_file_chooser() as chooser:
        in_menu(page).get_by_role("button", name="Upload a file").click()
    chooser.value.set_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.get_by_role("heading", name="Your data", exact=True)).to_be_visible()
    expect(page.get_by_text(said)).to_be_visible()
    expect(panels(page)).to_have_count(0)


@ON_BOTH_HOSTS
def test_the_menu_links_to_every_page_and_marks_the_open_one(visit, host):
    page = visit("/correlation")
    titles = [title for script, title in pages.TITLES.items() if (host, script) != (SITE, pages.CLASS)]
    expect(in_menu(page).get_by_role("link")).to_have_text(titles)
    first = in_menu(page).get_by_role("link", name="Fit by hand").evaluate("(link) => link.href")
    assert first == page.url.split("correlation")[0]
    for title in ("R²", "Course", "Course"):
        open_lesson(page, title)
        expect(panels(page)).to_have_count(0)
        expect(in_menu(page).locator("[aria-current=page]")).to_have_text([title])


@ON_BOTH_HOSTS
@pytest.mark.parametrize("query", ["", "?present=1"], ids=["usual", "present"])
def test_a_panel_takes_the_focus_and_closes_with_escape_a_press_outside_or_the_other_panel(visit, query):
    page = visit(f"/correlation{query}")
    for name, other in (("Menu", "Tools"), ("Tools", "Menu")):
        button(page, name).press("Enter")
        page.keyboard.press("Tab")
        expect(page.get_by_role("dialog", name=name).locator(":focus")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(panels(page)).to_have_count(0)
        expect(button(page, name)).to_be_focused()
        button(page, name).click()
        page.mouse.click(5, 760)
        expect(panels(page)).to_have_count(0)
        button(page, name).click()
        button(page, other).click()
        expect(panels(page)).to_have_accessible_name(other)
        page.get_by_role("button", name="Step 1:").focus()
        expect(panels(page)).to_have_count(0)


@ON_BOTH_HOSTS
def test_escape_closes_a_box_in_a_panel_before_the_panel(visit, host):
    page = visit("/correlation")
    press(page, "Share")
    page.keyboard.press("Escape")
    expect(button(page, "Copy link")).to_be_hidden()
    expect(button(page, "Share")).to_be_focused()
    if host == APP:
        in_menu(page)
        open_list(page, "Data")
        page.keyboard.press("Escape")
        expect(page.get_by_role("option")).to_have_count(0)
        expect(panels(page)).to_have_count(1)
    page.keyboard.press("Escape")
    expect(panels(page)).to_have_count(0)


@ON_BOTH_HOSTS
def test_work_that_is_not_saved_says_so_in_the_bar_and_covers_nothing(visit):
    page = visit(script=BLOCKED, **SMALL_PHONE)
    open_lesson(page, LONGEST_TITLE)
    title = page.get_by_role("heading", level=1)
    expect_side_by_side(button(page, "Menu"), title, button(page, "Not saved"), button(page, "Tools"))
    button(page, "Not saved").tap()
    expect(page.get_by_role("dialog", name="Your saved work")).to_contain_text("does not let")


def test_a_notice_on_a_phone_leaves_the_row_of_steps_and_the_foot_free(visit):
    first = visit(**SMALL_PHONE)
    release(first, 30)
    settle(first)
    page = visit(beside=first)
    notice = page.locator(".notice", has_text="You were working on").bounding_box()
    assert notice["y"] > 88
    assert notice["y"] + notice["height"] <= page.locator(".step .actions").bounding_box()["y"]


def test_tools_leads_to_streamlits_themes(visit):
    page = visit()
    in_tools(page).get_by_role("button", name="Theme and printing").click()
    page.get_by_role("menu").get_by_text("Dark").click()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", "dark")
    assert (
        in_menu(page).evaluate("(panel) => getComputedStyle(panel).backgroundColor") != "rgb(255, 255, 255)"
    )


def test_streamlits_font_of_icons_is_fetched_only_once_an_icon_is_shown(visit):
    fetched = "performance.getEntriesByType('resource').some(({ name }) => name.includes('MaterialSymbols'))"
    page = visit()
    press(page, "Share")
    assert not page.evaluate(fetched)
    open_lesson(page, "Course")  # Its glossary is a fold, with an arrow.
    page.wait_for_function(fetched)


@ON_THE_SITE
def test_the_sites_tools_lead_to_its_licences(visit):
    page = visit("/correlation/")
    address = in_tools(page).get_by_role("link", name="Licences").evaluate("(link) => link.href")
    assert "Pyodide" in page.request.get(address).text()
