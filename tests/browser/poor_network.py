"""Connections that drop, and sessions that expire meanwhile."""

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
    cut(page, "_stcore/stream")
    page.wait_for_timeout(3000)
    mend(page)
    page.wait_for_function("sockets.findLast((each) => each.url.includes('_stcore')).readyState === 1")
    harness.settle(page)
