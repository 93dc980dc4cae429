"""A full server refuses a model or a report in words, and gives it once there is room."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from benchmarks.harness import serve, settle
from benchmarks.models import model_file
from tests.browser.actions import explore, in_tools, press, upload

FILE = model_file(rows=20_000)
BUSY = "The server is too busy"


def with_file(visit, server, content=FILE, **device):
    page = visit(f"{server.url}/data?step=explore", **device)
    upload(page, content)
    return page


def add_predictors(page, *names):
    for name in names:
        page.get_by_role("combobox", name=re.compile("^Predict")).click()
        page.get_by_role("option", name=name, exact=True).click()
        page.keyboard.press("Escape")
        settle(page)


def leave(page):
    """The server has seen the connection close by the time that it answers for the next page."""
    page.goto(urljoin(page.url, "_stcore/health"))
    page.close()


def test_a_model_and_a_report_are_refused_until_another_visitor_leaves(visit, monkeypatch):
    monkeypatch.setenv("LINREG_LAB_MEMORY_MB", "100")
    with serve() as small:
        first, second = with_file(visit, small), with_file(visit, small)
        for page in (first, second):
            explore(page, "Multiple regression")
            add_predictors(page, "p", "q", "r", "s")
        expect(second.get_by_text(BUSY)).to_be_visible()
        second.reload()
        expect(second.get_by_text(BUSY)).to_be_visible()
        leave(first)
        press(second, "Try again")
        expect(second.get_by_role("cell", name="s is s39")).to_be_visible()

        third = with_file(visit, small, model_file(rows=70_000))
        in_tools(second).get_by_role("button", name="Hand in").click()
        second.get_by_role("button", name="Download report").click()
        expect(second.get_by_text(f"The download did not work. {BUSY}")).to_be_visible()
        leave(third)
        with second.expect_download():
            second.get_by_role("button", name="Download report").click()
