"""A real server on loopback and a real browser, for the benchmarks and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from linreg_ui.paths import ROOT

APP = (sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py"))
BARE_PAGE = (*APP[:-1], str(Path(__file__).with_name("bare_page.py")), "--browser.gatherUsageStats=false")
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
BROWSER_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
NO_BROWSER = "Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROMIUM to its path."
LOOPBACK_ONLY = (
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)

# Defines `unfinishedWork()`, which names what the page has begun and not finished. As an init script it
# sees everything. Otherwise it sees what begins after the first `settle`.
TRACK_WORK = """window.unfinishedWork ??= (() => {
    const unfinished = new Map();
    const wrap = (owner, name, wrapper) => {
        const original = owner[name];
        owner[name] = function (...given) { return wrapper(original.bind(this), given, this); };
    };
    const track = (promise, name) => {
        unfinished.set(promise, name);
        const end = () => unfinished.delete(promise);
        promise.then(end, end);
        return promise;
    };

    // Streamlit sends a widget's value, and a board ends a run of key presses, from a short timer.
    const LONGEST_TIMER_MS = 350;
    wrap(window, "setTimeout", (start, [action, delay, ...rest]) => {
        if (delay > LONGEST_TIMER_MS) return start(action, delay, ...rest);
        const timer = start(() => { unfinished.delete(timer); action(...rest); }, delay);
        unfinished.set(timer, "timer");
        return timer;
    });
    for (const name of ["clearTimeout", "clearInterval"])
        wrap(window, name, (clear, [timer]) => { unfinished.delete(timer); clear(timer); });

    wrap(Blob.prototype, "arrayBuffer", (read) => track(read(), "reading a file"));
    wrap(IDBDatabase.prototype, "transaction", (begin, given) => {
        const transaction = begin(...given);
        unfinished.set(transaction, "storage");
        for (const end of ["complete", "abort"])
            transaction.addEventListener(end, () => unfinished.delete(transaction));
        return transaction;
    });

    // Streamlit imports each component from a blob, and shows no sign of when its function has returned.
    window.trackComponent = (result) => track(Promise.resolve(result), "component");
    window.componentLoaded = (address) => unfinished.delete(address);
    wrap(URL, "createObjectURL", (create, [blob]) => {
        const address = create(blob);
        if (!blob.type?.includes("javascript")) return address;
        unfinished.set(address, "component's module");
        const code = `import render from "${address}";
            componentLoaded("${address}");
            export default (component) => trackComponent(render(component));`;
        return create(new Blob([code], { type: blob.type }));
    });

    // From Streamlit's BackMsg.proto and ForwardMsg.proto.
    const [RERUN_SCRIPT, NEW_SESSION, SCRIPT_FINISHED, EARLY_FOR_RERUN] = [11, 4, 6, 2];
    // The top-level fields of a message by number, each with its value or its length.
    const fieldsOf = (bytes) => {
        const fields = {};
        let at = 0;
        const varint = () => bytes[at] > 127 ? bytes[at++] - 128 + 128 * varint() : bytes[at++];
        while (at < bytes.length) {
            const [tag, value] = [varint(), varint()];
            fields[tag >> 3] = value;
            if (tag % 8 === 2) at += value;
        }
        return fields;
    };
    const sockets = new Map();
    const listenTo = (socket) => {
        const state = { awaited: "", unstarted: 0, token: undefined, timer: 0 };
        sockets.set(socket, state);
        socket.addEventListener("message", ({ data }) => {
            if (typeof data === "string") {
                if (!state.token || JSON.parse(data).ack === state.token) state.awaited = "";
                return;
            }
            const fields = fieldsOf(new Uint8Array(data));
            if (NEW_SESSION in fields) {
                clearTimeout(state.timer);
                state.awaited = "end of the run";
                state.unstarted = Math.max(state.unstarted - 1, 0);
            } else if (state.awaited === "end of the run" && SCRIPT_FINISHED in fields) {
                if (fields[SCRIPT_FINISHED] === EARLY_FOR_RERUN) return;
                state.awaited = "";
                // Requests in quick succession may share a run or get one each, and no message says which.
                if (state.unstarted) state.timer = setTimeout(() => (state.unstarted = 0), LONGEST_TIMER_MS);
            }
        });
        return state;
    };
    wrap(WebSocket.prototype, "send", (send, [data], socket) => {
        const state = sockets.get(socket) ?? listenTo(socket);
        if (typeof data === "string") {
            Object.assign(state, { awaited: "reply from the class", token: JSON.parse(data).token });
        } else if (RERUN_SCRIPT in fieldsOf(data)) {
            Object.assign(state, { awaited: "start of the run", unstarted: state.unstarted + 1 });
        }
        send(data);
    });

    return () => [
        ...unfinished.values(),
        ...[...sockets].flatMap(([socket, { awaited }]) =>
            awaited && socket.readyState === WebSocket.OPEN ? [awaited] : []),
    ];
})()"""

UNTIL_IDLE = """async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const reasonsToWait = () => {
        const app = document.querySelector("[data-testid=stApp]")?.dataset;
        const online = app?.testConnectionState === "CONNECTED";
        const animations = document.getAnimations().filter(({ playState, playbackRate, effect }) =>
            playState === "running" && playbackRate && effect.getComputedTiming().endTime < Infinity);
        for (const animation of animations) animation.finish();
        const signs = {
            script: app?.testScriptState !== "notRunning",
            animation: animations.length,
            skeleton: all("[data-testid=stSkeleton]").length,
            board: all("[data-testid=stBidiComponentIsolated]")
                .some((part) => !part.shadowRoot?.querySelector(".board")),
            chart: all("[data-testid=stPlotlyChart]").some((chart) => !chart.querySelector(".main-svg")),
            "saved work": online && all(".st-key-notices:not(:has([data-settled]))").length,
        };
        // With no connection, the timer for the next attempt is always running.
        const work = unfinishedWork().filter((name) => online || name !== "timer");
        return [...work, ...Object.keys(signs).filter((name) => signs[name])];
    };
    // One step often starts the next from a queued task or a resize, so two idle frames must agree.
    const deadline = performance.now() + 120000;
    for (let idleFrames = 0; idleFrames < 2; ) {
        const reasons = reasonsToWait();
        await new Promise(requestAnimationFrame);
        if (!reasons.length) await new Promise((done) => requestIdleCallback(done, { timeout: 500 }));
        reasons.push(...reasonsToWait());
        idleFrames = reasons.length ? 0 : idleFrames + 1;
        if (reasons.length && performance.now() > deadline)
            throw new Error(`The page never settled. It was waiting for: ${reasons.join(", ")}.`);
    }
}"""


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    log: Path


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serve(command: Sequence[str] = APP, cwd: Path | None = None, port: int | None = None) -> Iterator[Server]:
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as output:
        process = subprocess.Popen([*command, *flags], cwd=cwd, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + 120
            while not is_listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
                time.sleep(0.1)
            yield Server(f"http://127.0.0.1:{port}", process.pid, log)
        finally:
            process.kill()
            process.wait()


def find_browser() -> str | None:
    candidates = (os.environ.get("CHROMIUM", ""), *BROWSER_NAMES, *BROWSER_PLACES)
    return next(filter(None, map(shutil.which, filter(None, candidates))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = find_browser()
    if path is None:
        raise RuntimeError(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)


def settle(page: Page) -> None:
    """Wait until the server has answered all that the page asked, and the page has drawn and saved it."""
    page.get_by_role("heading").first.wait_for()
    page.evaluate(f"() => {{ {TRACK_WORK}; return ({UNTIL_IDLE})(); }}")
