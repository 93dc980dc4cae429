"""Debian's Firefox and WebKit, which Playwright cannot drive. Each speaks a W3C WebDriver protocol."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from functools import partial

import pytest
from websockets.sync.client import connect

from benchmarks import harness

WIDTH, HEIGHT = 1366, 900
# It looks up no host name, so its own background requests cannot leave this machine.
FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
# `find` looks inside shadow roots too, for the first visible match that has this text.
FIND = """
    const all = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
        each.shadowRoot ? [each, ...all(each.shadowRoot)] : [each]);
    const find = (selector, text = "") => all(document).find((each) =>
        each.matches(selector) && each.getClientRects().length && each.textContent.includes(text));
"""


def until(look, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)
    return found


class Window:
    """`open` loads an address, `run` gives the value of a script's text, and `act` performs input."""

    def __init__(self, open_address, run, act):
        self.open, self._run, self._act = open_address, run, act

    def evaluate(self, expression):
        return json.loads(self._run(f"(() => {{ {FIND} return JSON.stringify(({expression}) ?? null); }})()"))

    def wait_for(self, selector, text="", then="tagName"):
        expression = f"find({json.dumps(selector)}, {json.dumps(text)})?.{then}"
        return until(partial(self.evaluate, expression), expression)

    def data(self, test_id, name):
        return float(self.wait_for(f"[data-testid={test_id}]", then=f"dataset.{name}"))

    def _centre(self, selector, text=""):
        self.wait_for(selector, text, "scrollIntoView({ block: 'nearest' }) ?? true")
        box = self.wait_for(selector, text, "getBoundingClientRect()")
        return {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}

    def _mouse(self, *actions):
        self._act([{"type": "pointer", "id": "mouse", "actions": actions}])

    def click(self, selector, text):
        press = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._mouse({"type": "pointerMove", **self._centre(selector, text)}, *press)

    def open_page(self, title):
        self.click(".top-bar button", "Menu")
        self.click(".st-key-pages a", title)

    def drag_handle(self, rise, moves=5):
        """Returns the SSE at each move before the release."""
        start, seen = self._centre("[data-testid=handle-right]"), [self.data("sse", "value")]
        self._mouse({"type": "pointerMove", **start}, {"type": "pointerDown", "button": 0})
        for move in range(1, moves + 1):
            self._mouse({"type": "pointerMove", "x": start["x"], "y": start["y"] - rise * move // moves})
            until(lambda: self.data("sse", "value") != seen[-1], "the SSE to follow the pointer")
            seen.append(self.data("sse", "value"))
        self._mouse({"type": "pointerUp", "button": 0})
        return seen[1:]


@contextmanager
def running(command, folder, **variables):
    """In a group of its own, so that the processes that it starts end with it."""
    log = folder / f"{command[0].rpartition('/')[2]}.log"
    with log.open("w") as output:
        environment = os.environ | {"HOME": str(folder)} | variables
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=environment, start_new_session=True
        )
        try:
            yield log
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def firefox(folder):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Install Firefox (on Debian: apt-get install firefox-esr).")
    (folder / "user.js").write_text(FIREFOX_SETTINGS)
    with running([path, "--headless", "--profile", str(folder), "--remote-debugging-port=0"], folder) as log:
        address = until(lambda: re.search(r"ws://127\.0\.0\.1:\d+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:

            def call(method, **params):
                socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(socket.recv(120))
                assert reply["type"] == "success" and "exceptionDetails" not in reply["result"], reply  # noqa: PT018
                return reply["result"]

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.create", type="tab")["context"]}
            call("browsingContext.setViewport", **tab, viewport={"width": WIDTH, "height": HEIGHT})
            yield Window(
                lambda url: call("browsingContext.navigate", **tab, url=url, wait="complete"),
                lambda code: call("script.evaluate", target=tab, expression=code, awaitPromise=False)[
                    "result"
                ]["value"],
                lambda actions: call("input.performActions", **tab, actions=actions),
            )


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("Install WebKitGTK's driver (on Debian: apt-get install webkit2gtk-driver xvfb).")
    port = harness.free_port()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, **body):
        with direct.open(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode(), 120) as reply:
            return json.load(reply)["value"]

    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT + 100}x24"]
    with running(screen, folder) as log:
        display = until(lambda: re.search(r"^\d+$", log.read_text(), re.MULTILINE), "Xvfb")[0]
        with running(
            ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], folder, DISPLAY=f":{display}"
        ):
            until(lambda: harness.is_listening(port), "WebKit")
            session = "/" + call("", capabilities={})["sessionId"]
            call(f"{session}/window/rect", width=WIDTH, height=HEIGHT + 100)
            yield Window(
                lambda url: call(f"{session}/url", url=url),
                lambda code: call(f"{session}/execute/sync", script=f"return {code}", args=[]),
                lambda actions: call(f"{session}/actions", actions=actions),
            )
