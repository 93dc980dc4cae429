import sys
from contextlib import contextmanager
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.class_actions import end_classes
from tests.browser.hosts import APP
from tests.browser.site import site, site_root  # noqa: F401

expect.set_options(timeout=20_000)

# Every visitor to the shared server gets the same problems, so that a failure can be repeated.
SEEDED = "import secrets, streamlit.web.cli; secrets.randbelow = lambda n: 26 % n; streamlit.web.cli.main()"
SEEDED_APP = (sys.executable, "-c", SEEDED, "run", harness.APP[-1])


# Not for the whole session: Playwright runs an event loop, and other tests start their own.
@pytest.fixture(scope="package")
def browser():
    if harness.find_browser() is None:
        pytest.skip(harness.NO_BROWSER)
    with harness.chromium() as chromium:
        yield chromium


@pytest.fixture(scope="package")
def server(browser):
    with harness.serve(SEEDED_APP) as running:
        yield running


@pytest.fixture
def host():
    """A test that is marked ON_BOTH_HOSTS also runs on the exported site."""
    return APP


@pytest.fixture
def home(host, request):
    """The host's address, with no final slash."""
    return request.getfixturevalue("server" if host == APP else "site").url


@pytest.fixture
def server_log(server):
    """Reads what the shared server has logged since this test began."""
    start = server.log.stat().st_size
    return lambda: server.log.read_bytes()[start:].decode(errors="replace")


@pytest.fixture
def visit(browser, host, home, request):
    """Opens an address as a new visitor, or in another tab `beside` a page."""
    with visiting(browser, home) as open_page:
        yield open_page
    if host == APP:
        end_classes(request.getfixturevalue("server"))


@pytest.fixture(scope="module")
def started_pages(browser, site):  # noqa: F811
    """Gives one page of the site for each query and screen, which a module's tests share."""
    with visiting(browser, site.url) as open_page:
        yield cache(open_page)


@pytest.fixture
def browse(host, request):
    """Opens a page with a query, for a test that leaves nothing there that matters to the next.

    On the site it goes through the menu of a page that has already started Python.
    """

    def open_page(path, query, **options):
        if host == APP:
            return request.getfixturevalue("visit")(f"/{path}?{query}", **options)
        page = request.getfixturevalue("started_pages")(f"/?{query}", **options)
        page.locator(f"#menu a[href='./{path}{'/' * bool(path)}']").dispatch_event("click")
        harness.settle(page)
        return page

    return open_page


@contextmanager
def visiting(browser, home):
    """Fails on any script error, outside request or fault in the site's Python."""
    contexts, faults = [], []

    # The browser itself refuses them. Routing would turn off its cache, and delay every request.
    def note_outside(request):
        host = urlsplit(request.url).hostname
        if host not in ("127.0.0.1", None) and not host.endswith(".test"):
            faults.append(f"request to {request.url}")

    def note_blocked(message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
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
        page.goto(home + address if address.startswith("/") else address)
        harness.settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
