"""Each board under a 120-move drag, beside a plain slider with a Plotly chart, in headless Chromium."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import Browser, Locator, Page

import linreg_core as lr
from benchmarks import harness

MOVES = 120
SIZES = (30, 1000, 100_000, 1_000_000)
PEER_SIZES = (30, 1000)  # Above these, Plotly needs a graphics card, and a headless browser has none.
LOADS = 5
SLIDER_STEPS = 100  # The slider that breaks an assumption moves by whole percents.

WATCH = """(readout) => {
    const watched = (window.watched = { updates: 0, frames: [] });
    new MutationObserver(() => watched.updates++)
        .observe(readout, { attributes: true, characterData: true, childList: true, subtree: true });
    const tick = (now) => watched.frames.push(now) && !watched.isOver && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
}"""


def drag(page: Page, grip: Locator, readout: Locator, dx: float, dy: float, along: float = 0.5) -> str:
    """How often the readout changed before the release, and the 95th percentile of the frame times.

    The moves are in pixels, and start this share of the way `along` the grip.
    """
    grip.scroll_into_view_if_needed()
    page.wait_for_timeout(1000)
    box = grip.bounding_box()
    assert box
    x, y = box["x"] + along * box["width"], box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    readout.evaluate(WATCH)
    for move in range(1, MOVES + 1):
        page.mouse.move(x + dx * move, y + dy * move)
    watched = page.evaluate("Object.assign(watched, { isOver: true })")
    page.mouse.up()
    return f"{watched['updates']} updates, frame p95 {np.percentile(np.diff(watched['frames']), 95):.1f} ms"


def open_lesson(page: Page, title: str, ready: Locator) -> float:
    """The seconds from the click until the lesson is ready."""
    page.get_by_role("button", name="Menu", exact=True).click()
    started = time.perf_counter()
    page.get_by_role("link", name=title, exact=True).click()
    ready.wait_for()
    return time.perf_counter() - started


@contextmanager
def uploaded(browser: Browser, url: str, rows: int) -> Iterator[Page]:
    """The Your data page with so many simulated rows. Its lessons open in Explore, which draws the most."""
    sample = lr.simulate(rows, slope=2, noise=3, shape="straight", seed=1)
    lines = (f"{x},{y}" for x, y in zip(sample.x.tolist(), sample.y.tolist(), strict=True))
    content = "\n".join(["x,y", *lines]).encode()
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{url}/data?step=explore")
        page.locator("input[type=file]").set_input_files(
            {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
        )
        page.get_by_role("heading", name="How this file was read").wait_for()
        harness.settle(page)
        page.wait_for_timeout(1500)
        yield page


def open_board(page: Page, title: str, kind: str) -> None:
    harness.settle(page)
    open_lesson(page, title, page.locator(f".stacked.{kind}"))
    harness.settle(page)


def drag_line(page: Page, dy: int) -> str:
    return drag(page, page.get_by_test_id("handle-right"), page.get_by_test_id("sse"), 0, dy)


def fit_by_hand(page: Page) -> str:
    page.get_by_role("button", name="Squares", exact=True).click()
    return drag_line(page, -1)


def least_squares(page: Page) -> str:
    open_board(page, "Least squares", "least-squares")
    return drag_line(page, 1)


def r_squared(page: Page) -> str:
    open_board(page, "R²", "r-squared")
    return drag_line(page, -1)


def assumptions(page: Page) -> str:
    open_board(page, "Assumptions", "frames")
    return slide(page, "frame-line")


def slide(page: Page, readout: str) -> str:
    """From one end of the board's slider to the other."""
    slider = page.locator(".stacked").get_by_role("slider")
    box = slider.bounding_box()
    assert box
    slider.fill(slider.get_attribute("min") or "")
    return drag(page, slider, page.get_by_test_id(readout).first, box["width"] / MOVES, 0, along=0.01)


def open_view(page: Page, title: str, kind: str) -> None:
    page.get_by_role("radio", name=title, exact=True).click()
    page.locator(f".stacked.{kind}").wait_for()
    harness.settle(page)


def confidence_level(page: Page) -> str:
    open_board(page, "Inference", "shuffles")
    open_view(page, "Bootstrap", "resamples")
    for _ in range(10):
        page.get_by_role("button", name="Resample 1,000").click()
        harness.settle(page)
    return slide(page, "interval")


def degree(page: Page) -> str:
    open_board(page, "Overfitting", "degrees")
    for _ in range(9):
        page.get_by_role("button", name="New split").click()
    harness.settle(page)
    return slide(page, "test-error")


def penalty(page: Page) -> str:
    open_view(page, "Penalty", "penalties")
    return slide(page, "test-error")


def ridge(page: Page) -> str:
    open_view(page, "Ridge and lasso", "paths")
    return slide(page, "test-error")


def correlation(page: Page) -> str:
    open_board(page, "Correlation", "correlation")
    points = page.get_by_test_id("point")
    rows = points.evaluate_all("(marks) => marks.map((mark) => mark.getBoundingClientRect().y)")
    return drag(page, points.nth(int(np.argmax(rows))), page.get_by_test_id("r"), 0, -1)


# In this order, on one upload: each drag of the line undoes the last, and a dragged point changes the data.
BOARDS: tuple[tuple[str, Callable[[Page], str], tuple[int, ...], int], ...] = (
    ("Fit by hand, the line", fit_by_hand, SIZES, MOVES),
    ("Least squares, the line", least_squares, (30, 1_000_000), MOVES),
    ("R², the line", r_squared, (30, 1_000_000), MOVES),
    ("Assumptions, the slider", assumptions, (30, 1_000_000), SLIDER_STEPS),
    ("Inference, the level of 10,000 resamples", confidence_level, (1000,), 19),
    ("Overfitting, the degree of ten splits", degree, (30, 1_000_000), 9),
    ("Overfitting, a curve's penalty", penalty, (30, 1_000_000), 28),
    ("Overfitting, ridge", ridge, (30, 1_000_000), 40),
    ("Correlation, a point", correlation, (30, 1000), MOVES),
)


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
            with uploaded(browser, app.url, rows) as page:
                handle = page.locator("[data-testid=handle-right][transform]")
                first_draws[rows] = open_lesson(page, "Fit by hand", handle)
                for name, measure, sizes, updates in BOARDS:
                    if rows in sizes:
                        target = f"{updates} updates, one 60 Hz frame"
                        print(f"| {name}, {rows:,} rows | {measure(page)} | {target} |", flush=True)
        for rows in PEER_SIZES:
            print(f"| Slider and Plotly, {rows:,} rows | {peer(browser, bare.url, rows)} | |")
        ratio = first_draws[SIZES[-1]] / first_draws[SIZES[0]]
        print(f"| First draw at {SIZES[-1]:,} rows, over that at {SIZES[0]} | {ratio:.2f} | at most 3 |")


if __name__ == "__main__":
    main()
