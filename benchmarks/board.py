"""The board under a 120-move drag, beside a plain slider with a Plotly chart, in headless Chromium."""

import time

import numpy as np
from playwright.sync_api import Browser, Locator, Page

import linreg_core as lr
from benchmarks import harness

MOVES = 120
SIZES = (30, 1000, 100_000, 1_000_000)
PEER_SIZES = (30, 1000)  # Above these, Plotly needs a graphics card, and a headless browser has none.
LOADS = 5

WATCH = """(readout) => {
    window.watched = { updates: 0, frames: [] };
    new MutationObserver(() => watched.updates++)
        .observe(readout, { attributes: true, characterData: true, childList: true, subtree: true });
    const tick = (now) => watched.frames.push(now) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
}"""


def drag(page: Page, grip: Locator, readout: Locator, dx: int, dy: int) -> str:
    """How often the SSE changed before the release, and the 95th percentile of the frame times."""
    page.wait_for_timeout(1000)
    box = grip.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    readout.evaluate(WATCH)
    for move in range(1, MOVES + 1):
        page.mouse.move(x + dx * move, y + dy * move)
    watched = page.evaluate("watched")
    page.mouse.up()
    return f"{watched['updates']} updates, frame p95 {np.percentile(np.diff(watched['frames']), 95):.1f} ms"


def open_lesson(page: Page, title: str, ready: Locator) -> float:
    started = time.perf_counter()
    page.get_by_test_id("stSidebarNav").get_by_role("link", name=title).click()
    ready.wait_for()
    return time.perf_counter() - started


def board(browser: Browser, url: str, rows: int) -> tuple[str, float]:
    """The drag, with squares on, and the seconds from a click on the lesson to its first handle."""
    sample = lr.simulate(rows, slope=2, noise=3, shape="straight", seed=1)
    lines = (f"{x},{y}" for x, y in zip(sample.x.tolist(), sample.y.tolist(), strict=True))
    content = "\n".join(["x,y", *lines]).encode()
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{url}/data")
        page.locator("input[type=file]").set_input_files(
            {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
        )
        page.get_by_role("heading", name="How this file was read").wait_for()
        harness.settle(page)
        page.wait_for_timeout(1500)
        handle = page.get_by_test_id("handle-right")
        first_draw = open_lesson(page, "Fit by hand", handle.and_(page.locator("[transform]")))
        page.get_by_role("button", name="Squares", exact=True).click()
        return drag(page, handle, page.get_by_test_id("sse"), 0, -1), first_draw


def peer(browser: Browser, url: str, rows: int) -> str:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(f"{url}/?rows={rows}")
        page.locator(".js-plotly-plot .point").first.wait_for()
        return drag(
            page,
            page.get_by_test_id("stSlider").locator("[role=slider], input").first,
            page.get_by_role("heading"),
            2,
            0,
        )


def load(browser: Browser, url: str, ready: str) -> float:
    """Seconds from a new browser profile to a page that can be used."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        started = time.perf_counter()
        page.goto(url)
        page.locator(ready).first.wait_for()
        return time.perf_counter() - started


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    with harness.chromium() as browser, harness.serve() as app, harness.serve(harness.BARE_PAGE) as bare:
        pages = ((app.url, "[data-testid=handle-right][transform]"), (bare.url, ".js-plotly-plot .point"))
        ours, theirs = np.median([[load(browser, *page) for page in pages] for _ in range(LOADS)], axis=0)
        print(f"| Board ready to drag, over the bare page's load | {ours / theirs:.2f} | at most 1.5 |")
        first_draws = {}
        for rows in SIZES:
            result, first_draws[rows] = board(browser, app.url, rows)
            print(f"| Board, {rows:,} rows | {result} | {MOVES} updates, one 60 Hz frame |", flush=True)
        for rows in PEER_SIZES:
            print(f"| Slider and Plotly, {rows:,} rows | {peer(browser, bare.url, rows)} | |")
        ratio = first_draws[SIZES[-1]] / first_draws[SIZES[0]]
        print(f"| First draw at {SIZES[-1]:,} rows, over that at {SIZES[0]} | {ratio:.2f} | at most 3 |")


if __name__ == "__main__":
    main()
