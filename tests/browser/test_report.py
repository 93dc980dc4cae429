import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.harness import serve, settle
from linreg_ui.wording.numbers import sum_of_squares
from tests.browser.actions import EXPLORE, PHONE, downloaded, drag, explore, in_tools, press, upload, value
from tests.browser.poor_network import FORGETFUL_APP, SWITCHABLE_SOCKETS, expire_session

WORDS = "The slope is <b>small</b>.\nI trust it."


def open_box(page):
    in_tools(page).get_by_role("button", name="Hand in").click()
    reading(page).wait_for()
    settle(page)


def reading(page):
    return page.get_by_role("textbox", name="Your reading of the results")


def name(page):
    return page.get_by_role("textbox", name="Your name (optional)")


def download(page, button, folder, touch=False):
    with page.expect_download() as started:
        target = page.get_by_role("button", name=button)
        target.tap() if touch else target.click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_words_typed_just_before_the_click_are_in_the_download(visit, tmp_path, device):
    page = visit(EXPLORE, **device)
    open_box(page)
    name(page).press_sequentially("Student 7")
    for attempt in range(3):
        reading(page).fill(f"Thought {attempt}")
        reading(page).press_sequentially(" ends here")
        report = download(page, "Download report", tmp_path, bool(device)).read_text(encoding="utf-8")
        assert f"Thought {attempt} ends here" in report
        assert "Student 7" in report
    name(page).fill("Student 8")
    with zipfile.ZipFile(download(page, "Download zip", tmp_path, bool(device))) as packed:
        assert b"Student 8" in packed.read("regression-report.html")


def test_each_click_downloads_once(visit, tmp_path):
    page, started = visit(EXPLORE), []
    page.on("download", lambda each: started.append(each))
    open_box(page)
    download(page, "Download report", tmp_path)
    download(page, "Download report", tmp_path)
    page.keyboard.press("Escape")
    settle(page)
    open_box(page)
    assert len(started) == 2


@pytest.mark.parametrize("leave", ["escape", "click outside", "other lesson", "reload"])
def test_typed_words_outlive_the_box_and_the_lesson(visit, leave):
    page = visit(EXPLORE)
    open_box(page)
    name(page).press_sequentially("Student 7")
    reading(page).press_sequentially("Half a clear thought")
    if leave == "escape":
        page.keyboard.press("Escape")
    elif leave == "click outside":
        page.get_by_role("heading", name="Fit by hand").click()
    elif leave == "reload":
        page.reload()
    if leave != "other lesson":
        expect(reading(page)).to_be_hidden()
        settle(page)
    explore(page, "Least squares")
    open_box(page)
    expect(name(page)).to_have_value("Student 7")
    expect(reading(page)).to_have_value("Half a clear thought")


def test_the_report_explains_the_miss_as_the_board_does(visit, tmp_path):
    page = visit(EXPLORE)
    drag(page, page.get_by_test_id("handle-right"), 0, -70)
    press(page, "Show best line")
    on_board = [page.get_by_test_id(f"miss-{part}").inner_text().split() for part in ("tilt", "height")]
    sse = sum_of_squares(value(page))
    open_box(page)
    page.goto(download(page, "Download report", tmp_path).as_uri())
    assert [item.replace(", ", " ").split() for item in page.locator("li").all_inner_texts()] == on_board
    expect(page.get_by_role("row", name="Your line").first).to_contain_text(sse)


def test_the_report_opens_offline_with_no_request_and_nothing_to_press(visit, browser, tmp_path):
    page = visit("/data")
    upload(page, b"<img src=a.png>,![b](b.png)\n1,3\n2,4\n3,2\n4,4\n5,5\n")
    open_box(page)
    reading(page).fill(WORDS)
    address, requests = download(page, "Download report", tmp_path).as_uri(), []
    with browser.new_context(offline=True) as context:
        offline = context.new_page()
        offline.on("request", lambda request: requests.append(request.url))
        offline.goto(address, wait_until="networkidle")
        assert requests == [address]
        assert offline.locator("a, button, form, input, script, img, iframe").count() == 0
        assert offline.locator(".comments").inner_text() == WORDS
        expect(offline.get_by_role("heading", level=1)).to_have_text("![b](b.png) against <img src=a.png>")
        expect(offline.get_by_role("img")).to_have_count(5)


def test_a_download_asked_for_after_the_session_expired_is_of_the_students_own_data(visit):
    with serve(FORGETFUL_APP) as forgetful:
        page = visit(f"{forgetful.url}/data", script=SWITCHABLE_SOCKETS)
        upload(page, b"a,b\n1,2\n2,5\n3,4\n")
        press(page, "Hand in")
        page.get_by_label("Your reading").fill("It rises.")
        expire_session(page)
        report = downloaded(page, "Download report")
        assert all(words in report for words in ("b against a", "mine.csv", "It rises."))
