"""What the people in a class do in the browser."""

import json

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from benchmarks.harness import settle
from linreg_ui.paths import ROOT
from tests.browser.actions import PHONE, drag, line, press

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


# The page's address and the key of each class that a test has started.
STARTED = []


def start_class(page):
    press(page, "Start a class")
    link = page.get_by_role("link", name="Join link").get_attribute("href")
    # Where storage is blocked, the key cannot be read, and that class is left to expire.
    stored = page.evaluate("() => { try { return Object.entries(localStorage); } catch { return []; } }")
    STARTED.extend((page.url, key) for name, key in stored if name.endswith(" instructor"))
    return link


def end_classes(server):
    """One address may hold only a few classes at a time, and the tests share a server and an address."""
    while STARTED:
        address, key = STARTED.pop()
        if address.startswith(f"{server.url}/"):
            with connect(f"{server.url.replace('http', 'ws', 1)}/class-live", proxy=None) as socket:
                socket.send(json.dumps({"key": key, "page": address}))
                if "closed" not in json.loads(socket.recv(20)):
                    socket.send(json.dumps({"do": "end", "round": 0, "token": "end"}))
                    while "closed" not in json.loads(socket.recv(20)):
                        pass


def join(visit, link, **options):
    student = visit(link, **PHONE, **options)
    expect(student.get_by_test_id("handle-right")).to_be_visible()
    return student


def type_code(page, code):
    page.get_by_label("Class code").fill(code)
    page.keyboard.press("Enter")


def status(student):
    return student.get_by_test_id("class-status")


def release(student, rise):
    drag(student, student.get_by_test_id("handle-right"), 0, -rise, moves=2)
    return line(student)


def line_at_rest(student):
    """A line that the class sets glides to its place."""
    settle(student)
    return line(student)


def expect_lines(instructor, lines):
    marks = instructor.get_by_test_id("class-line")
    expect(marks).to_have_count(len(lines))
    for each in lines:
        drawn = instructor.locator(f'[data-slope="{each.slope}"][data-intercept="{each.intercept}"]')
        expect(marks.and_(drawn)).to_have_count(1)


def serious_faults(page):
    """Those that axe-core finds in the main part of the page."""
    if not AXE.exists():
        pytest.skip("Run `npm ci` for axe-core.")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run('[data-testid=stMain], main')")["violations"]
    return [(each["id"], each["nodes"]) for each in found if each["impact"] in ("serious", "critical")]
