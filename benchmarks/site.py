"""The exported site's downloads, start, replies and memory, beside Pyodide with NumPy alone."""

import gzip
import tempfile
import zipfile
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import psutil
from playwright.sync_api import Browser, BrowserContext, Locator, Page

from benchmarks import harness
from benchmarks.loading import BOARD, REPEATS, SLOW_NETWORK, SLOW_PROCESSOR
from benchmarks.static_host import PlainHandler, serve_folder
from linreg_ui.course.pages import path_of
from linreg_ui.lessons import LESSONS
from linreg_ui.site import downloads, folder, runtime
from linreg_ui.site.contents import Contents
from linreg_ui.site.export import files_of

TIME_REPLIES = Path(__file__).with_name("site.js")
FLOOR_PAGE = """<script>new Worker("worker.js", { type: "module" }).onmessage = () => {
    window.replies = { first: performance.now() };
};</script>"""
FLOOR_WORKER = f"""import {{ loadPyodide }} from "./pyodide.mjs";
self.pyodide = await loadPyodide({{ packages: [new URL("{downloads.NUMPY.file}", location).href] }});
postMessage(pyodide.runPython("import numpy; numpy.__version__"));"""
IS_IDLE = "replies.first && !replies.open && !document.querySelector('[aria-busy=true]')"
TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
SETS = ("salary", "ames_houses")
DRAGS = 20
IS_KEPT = """navigator.serviceWorker.ready
    .then(() => caches.match(new URL("bytecode.bin", document.querySelector("link[rel=icon]").href)))
    .then(Boolean)"""


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class GzipHandler(PlainHandler):
    """Compresses each file and lets a browser keep it for ten minutes, as GitHub Pages does."""

    sent: ClassVar[list[int]] = []

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        self.sent.append(len(gzipped(file)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(file))))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(gzipped(file))
        return None


def write_floor(target: Path) -> None:
    """Pyodide as its makers ship it, and NumPy's wheel without the files that the site leaves out."""
    files = runtime.pyodide_files() | {"index.html": FLOOR_PAGE.encode(), "worker.js": FLOOR_WORKER.encode()}
    folder.write(target, files)
    whole = runtime.unzipped(downloads.read(downloads.NUMPY))
    with zipfile.ZipFile(target / downloads.NUMPY.file, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in whole.items():
            if ".dist-info/" in name or not runtime.UNUSED.search(name):
                wheel.writestr(name, content)


def opened(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(path=TIME_REPLIES)
    page.goto(url)
    until(page, "replies.first")
    return page


def until(page: Page, condition: str) -> None:
    page.wait_for_function(f"() => window.replies && {condition}", timeout=120_000)


def until_draggable(browser: Browser, url: str) -> tuple[float, float]:
    """A slow phone's kilobytes and seconds, as medians of several first visits."""
    visits = []
    for _ in range(REPEATS):
        with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as context:
            page = context.new_page()
            tools = context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            tools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)
            page.goto(url, wait_until="commit")
            page.locator(BOARD).wait_for(timeout=120_000)
            visits.append(page.evaluate(f"[{TRANSFERRED}, performance.now()]"))
    kilobytes, seconds = np.median(visits, axis=0) / 1000
    return kilobytes, seconds


def processes(browser: Browser) -> list[dict[str, Any]]:
    return list(browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"])


def visit(browser: Browser, context: BrowserContext, url: str) -> tuple[float, float, float]:
    """The seconds and the browser's processor time until the first reply, and the megabytes in all."""
    GzipHandler.sent.clear()
    before = {each["id"]: each["cpuTime"] for each in processes(browser)}
    with opened(context, url) as page:
        processor = sum(each["cpuTime"] - before.get(each["id"], 0) for each in processes(browser))
        if page.locator("main").count():  # The site goes on to copy itself, and to keep its bytecode.
            while not page.evaluate(IS_KEPT):
                page.wait_for_timeout(200)
        return page.evaluate("replies.first") / 1000, processor, sum(GzipHandler.sent) / 1e6


def drag_often(page: Page) -> None:
    for turn in range(DRAGS):
        page.locator(BOARD).hover()
        box = page.locator(BOARD).bounding_box()
        assert box
        page.mouse.down()
        page.mouse.move(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 30 * (-1) ** turn, steps=3
        )
        page.mouse.up()
        until(page, IS_IDLE)


def take_course(page: Page) -> None:
    """In each lesson it predicts, presses Show me and reads on, and is shown a problem of each skill."""
    show_me, onward = page.get_by_role("button", name="Show me"), page.get_by_test_id("onward")

    def press(button: Locator) -> None:
        button.click()
        until(page, IS_IDLE)

    for name, lesson in LESSONS.items():
        page.get_by_role("button", name="Menu", exact=True).click()
        press(page.locator(f"nav a[href='./{path_of(name)}{'/' * bool(path_of(name))}']"))
        for number in range(1, len(lesson.steps) + 1):
            page.get_by_text(f"Step {number} of").wait_for()
            if page.get_by_test_id("task").get_attribute("data-state") == "predicting":
                press(page.get_by_role("group", name="Your answer").get_by_role("button").first)
            press(show_me)
            page.locator(".result").wait_for()
            while onward.inner_text() == "Continue":
                press(onward)
            press(onward)
        for position in range(len(lesson.skills)):
            if position:
                press(page.get_by_role("group", name="Skills").get_by_role("button").nth(position))
            press(show_me)


def megabytes_held(browser: Browser) -> float:
    """The memory that the largest tab's process shares with no other. Its worker is in that process."""
    tabs = [psutil.Process(each["id"]) for each in processes(browser) if each["type"] == "renderer"]
    return max(float(tab.memory_full_info().uss) for tab in tabs) / 1e6


def memory_of(browser: Browser, page: Page) -> str:
    heap = page.workers[0].evaluate("pyodide._module.HEAP8.length") / 1e6
    return f"{heap:.0f} MB for Python, {megabytes_held(browser):.0f} MB for the tab"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    downloads.fetch(print)
    with tempfile.TemporaryDirectory() as root:
        folder.write(Path(root, "site"), files_of(Contents()))
        write_floor(Path(root, "floor"))
        for file in filter(Path.is_file, Path(root).rglob("*")):
            gzipped(file)
        with (
            serve_folder(Path(root), GzipHandler) as host,
            serve_folder(Path(root)) as plain_host,
            harness.chromium() as browser,
        ):
            measure(browser, f"{host}/site/", f"{plain_host}/site/", f"{host}/floor/")
    print(f"\nLoad in the last five minutes: {psutil.getloadavg()[1]:.1f}, on {psutil.cpu_count()} cores.")


def measure(browser: Browser, site: str, plain_site: str, floor: str) -> None:
    row("Measure", "The site", "Pyodide and NumPy alone", "Target, at most")
    row(*["---"] * 4)
    for name, url in (("", site), (", from a host that compresses nothing", plain_site)):
        kilobytes, seconds = until_draggable(browser, url)
        row(
            f"Before the line can be dragged{name}",
            f"{kilobytes:.0f} KB, {seconds:.1f} s",
            "",
            "200 KB, 1.5 s",
        )
    floor_memory = measure_starts(browser, site, floor)
    for data in SETS:
        measure_replies(browser, f"{site}?v=1&data={data}", data, floor_memory)


def measure_starts(browser: Browser, site: str, floor: str) -> str:
    """Returns the memory that Pyodide and NumPy hold alone."""

    def compare(name: str, ours: Any, alone: Any, target: str) -> None:
        for kind, mine, least in zip(("", ", in processor time"), ours, alone, strict=False):
            row(name + kind, f"{mine:.1f} s, {mine / least:.2f} times", f"{least:.1f} s", target)

    with browser.new_context() as context:
        ours, alone = (visit(browser, context, url) for url in (site, floor))
        row("A first visit in all", f"{ours[2]:.2f} MB", f"{alone[2]:.2f} MB", "10.5 MB")
        compare("Until the first reply, on a first visit", ours, alone, "")
        later = [[visit(browser, context, url) for url in (site, floor)] for _ in range(REPEATS)]
        ours, alone = np.median(later, axis=0)
        compare("Until the first reply, from the cache", ours, alone, "1.4 times")
        with opened(context, floor) as page:
            return memory_of(browser, page)


def measure_replies(browser: Browser, url: str, data: str, floor_memory: str) -> None:
    with browser.new_context() as context:
        visit(browser, context, url)
        page = opened(context, url)
        for name, act in (("a release", drag_often), ("a press", take_course)):
            act(page)
            waits = page.evaluate("replies.waits.splice(0)")
            found = f"p95 {np.percentile(waits, 95):.0f} ms, slowest {max(waits):.0f} ms, of {len(waits)}"
            row(f"From {name} to the reply, {data}", found, "", "p95 100 ms; 1 s to simulate")
        row(f"Memory after every lesson, {data}", memory_of(browser, page), floor_memory, "200 MB")


if __name__ == "__main__":
    main()
