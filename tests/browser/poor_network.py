"""Connections that drop, and sessions that expire meanwhile."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from benchmarks import harness

FORGETFUL_APP = (*harness.APP, "--server.disconnectedSessionTTL=1")
# While `down` is set, each new socket asks the same server for a path that it refuses.
SWITCHABLE_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(address, protocols) {
            super(window.down && address.includes(window.down) ? `${address}-down` : address, protocols);
            sockets.push(this);
        }
    };
"""
STREAMLIT = "_stcore/stream"


def on_a_poor_network(page):
    page.add_init_script(SWITCHABLE_SOCKETS)
    page.reload()
    harness.settle(page)
    return page


def cut(page, path="class-live"):
    page.evaluate("(path) => { window.down = path; }", path)
    page.evaluate("sockets.forEach((each) => each.url.includes(down) && each.close())")


def mend(page):
    page.evaluate("window.down = null")


def sleep_until_the_session_expires(page):
    cut(page, STREAMLIT)
    page.wait_for_timeout(3000)
    mend(page)
    reconnected(page)


def reconnected(page):
    page.locator("[data-test-connection-state=CONNECTED]").wait_for(timeout=90_000)
    harness.settle(page)


@contextmanager
def restarted(stopped):
    with harness.serve(port=urlsplit(stopped.url).port) as server:
        yield server
