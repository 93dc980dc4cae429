"""What a student does in the browser, and what they read there."""

import re

import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
TITLES = list(pages.TITLES.values())
LESSON_TITLES = [lesson.title for lesson in LESSONS.values()]
EXPLORE = "/?step=explore"
IN_TOOLS = ("Share", "Hand in", "Saved in this browser", "Forget")
BY_MOUSE_AND_TOUCH = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
STORED = """async () => {
    const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
    const database = await wait(indexedDB.open(`linreg-lab ${new URL(".", document.baseURI).pathname}`));
    const counts = {};
    for (const name of database.objectStoreNames)
        counts[name] = await wait(database.transaction(name).objectStore(name).count());
    database.close();
    return counts;
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def value(page, test_id="sse"):
    return float(page.get_by_test_id(test_id).get_attribute("data-value"))


def line(page, test_id="my-line"):
    mark = page.get_by_test_id(test_id)
    return lr.Line(float(mark.get_attribute("data-slope")), float(mark.get_attribute("data-intercept")))


def expect_numbers(locator, *numbers):
    """These numbers, in this order and no others, whatever the words around them."""
    words = r"[^\d−-]"
    written = f"{words}+".join(re.escape(str(number)) for number in numbers)
    expect(locator).to_have_text(re.compile(f"^{words}*{written}{words}*$"))


def drag(page, start, dx, dy, moves=8, touch=False, watch="sse"):
    """Drag from a locator or a pixel, and return what `watch` gave at each move before the release.

    It is the test id of a number, or a function.
    """
    x, y = start if isinstance(start, tuple) else centre(start)
    screen = page.context.new_cdp_session(page) if touch else None

    def finger(kind, *at):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(at)})

    if touch:
        finger("touchStart", {"x": x, "y": y})
    else:
        page.mouse.move(x, y)
        page.mouse.down()
    seen = []
    for step in range(1, moves + 1):
        to = {"x": x + dx * step / moves, "y": y + dy * step / moves}
        finger("touchMove", to) if touch else page.mouse.move(**to)
        page.evaluate("new Promise(requestAnimationFrame)")
        seen.append(value(page, watch) if isinstance(watch, str) else watch and watch())
    finger("touchEnd") if touch else page.mouse.up()
    return seen


def _in_panel(page, name):
    opener = page.get_by_role("button", name=name, exact=True)
    if opener.get_attribute("aria-expanded") == "false":
        opener.click()
    return page.get_by_role("dialog", name=name, exact=True)


def in_menu(page):
    """Opens the Menu unless it is open, and returns its panel. `page` may also be an iframe's locator."""
    return _in_panel(page, "Menu")


def in_tools(page):
    return _in_panel(page, "Tools")


def close_panel(page):
    """Closes the Menu or Tools, and any box that is open in it."""
    opened = page.locator(".top-bar [aria-expanded=true]")
    if opened.count():
        opened.click()
        settle(page)


def switch_present(page):
    in_tools(page).get_by_text("Present", exact=True).click()
    settle(page)
    close_panel(page)


def press(page, *names):
    """A button that is in the Menu or in Tools is reached through it."""
    for name in names:
        holder = in_tools(page) if name in IN_TOOLS else in_menu(page) if name == "Notation" else page
        holder.get_by_role("button", name=name, exact=True).click()
        settle(page)


def scroller(page):
    return page.locator("[data-testid=stMain], html:has(#screen)")


def open_lesson(page, title):
    in_menu(page).get_by_role("link", name=title, exact=True).click()
    page.get_by_role("heading", name=title, exact=True).wait_for()
    settle(page)


def explore(page, title):
    """Opens a page from the menu, and a lesson in its Explore view."""
    open_lesson(page, title)
    if title in LESSON_TITLES:
        button = page.get_by_role("button", name="Explore", exact=True)
        if not button.get_attribute("aria-current"):
            button.click()
            settle(page)


def upload(page, content, name="mine.csv"):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )
    page.get_by_role("heading", name=name, exact=True).wait_for()
    settle(page)


def cell(page, column, row):
    name = f"row {row}" if row != "new" else "a new row"
    return page.get_by_role("textbox", name=f"{column}, {name}", exact=True)


def type_in(page, column, row, keys):
    cell(page, column, row).click()
    page.keyboard.type(keys)


def downloaded(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def rows_saved(page):
    return downloaded(page, "Download as CSV").splitlines()[1:]


def paste(page, text):
    page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const event = new ClipboardEvent("paste", { clipboardData, cancelable: true });
            document.activeElement.dispatchEvent(event);
        }""",
        text,
    )


def open_list(page, box):
    """A scroll closes the list, and the browser reports one only at its next frame, so the click waits."""
    found = page.get_by_role("combobox", name=box).first
    found.scroll_into_view_if_needed()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    found.click()
    expect(page.get_by_role("option").first).to_be_visible()


def choose(page, box, option):
    """In a box on the page, or else in the Menu's, which is then closed again."""
    found = page.get_by_role("combobox", name=box).first
    settle(page)
    if not found.is_visible():
        in_menu(page)
    if found.evaluate("(box) => box instanceof HTMLSelectElement"):
        found.select_option(label=option)
    else:
        open_list(page, box)
        page.get_by_role("option", name=option, exact=True).click()
    settle(page)
    close_panel(page)


def unfold(page):
    settle(page)
    for fold in scroller(page).locator("summary:not(.st-key-frame *)").all():
        fold.click()
        settle(page)


def unfold_at_once(page):
    """In one run of the script, for tests that only read what the folds hold."""
    settle(page)
    closed = page.get_by_test_id("stMain").locator("details:not([open]) > summary")
    closed.evaluate_all("(folds) => folds.forEach((fold) => fold.click())")
    settle(page)
    empty = page.get_by_test_id("stExpanderDetails").filter(has_not=page.get_by_test_id("stElementContainer"))
    expect(closed.or_(empty)).to_have_count(0)
