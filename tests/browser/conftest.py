from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.class_actions import end_classes

expect.set_options(timeout=20_000)


# Not for the whole session: Playwright runs an event loop, and other tests start their own.
@pytest.fixture(scope="package")
def browser():
    if harness.find_browser() is None:
        pytest.skip(harness.NO_BROWSER)
    with harness.chromium() as chromium:
        yield chromium


@pytest.fixture(scope="package")
def server(browser):
    with harness.serve() as running:
        yield running


@pytest.fixture
def server_log(server):
    """Reads what the shared server has logged since this test began."""
    start = server.log.stat().st_size
    return lambda: server.log.read_bytes()[start:].decode(errors="replace")


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new visitor, or in another tab `beside` a page.

    The test fails on any script error or outside request.
    """
    contexts, faults = [], []

    # The browser itself refuses them. Routing would turn off its cache, and delay every request.
    def note_outside(request):
        host = urlsplit(request.url).hostname
        if host not in ("127.0.0.1", None) and not host.endswith(".test"):
            faults.append(f"request to {request.url}")

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(address="/", width=1366, height=768, beside=None, script="", **options):
        context = (
            beside.context
            if beside
            else browser.new_context(viewport={"width": width, "height": height}, **options)
        )
        if not beside:
            contexts.append(context)
            context.on("request", note_outside)
            context.add_init_script(harness.TRACK_WORK)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_blocked)
        page.goto(server.url + address if address.startswith("/") else address)
        harness.settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    end_classes(server)
    assert not faults
