"""What a visitor downloads, and how soon a slow phone can drag, beside a bare Streamlit page."""

import statistics
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, BrowserContext

from benchmarks import harness

BOARD, SLIDER = "[data-testid=handle-right]", "[data-testid=stPlotlyChart] .main-svg"
SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 4e6 / 8, "uploadThroughput": 1e6 / 8}
SLOW_PROCESSOR = {"rate": 4}
# What is asked for in this time after the page can be used is counted too.
AFTERWARDS_MS = 1000
REPEATS = 5


@dataclass(frozen=True)
class Cost:
    kilobytes: float  # With headers, and with what the websockets bring.
    requests: int  # Those that the cache did not answer.
    seconds: float


def visit_cost(context: BrowserContext, url: str, ready: str = BOARD, is_slow: bool = False) -> Cost:
    page = context.new_page()
    files: list[float] = []
    frames: list[float] = []

    def note_frame(event: dict[str, Any]) -> None:
        frame = event["response"]
        frames.append(len(frame["payloadData"]) * (1 if frame["opcode"] == 1 else 3 / 4))  # Text, or Base64.

    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
    tools.on("Network.webSocketFrameReceived", note_frame)
    if is_slow:
        tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)
    page.goto(url, wait_until="commit")
    page.locator(ready).first.wait_for(timeout=120_000)
    seconds = page.evaluate("performance.now()") / 1000
    page.wait_for_timeout(AFTERWARDS_MS)
    page.close()
    return Cost(sum(files + frames) / 1000, sum(size > 0 for size in files), seconds)


def first_and_second(browser: Browser, url: str, ready: str) -> list[Cost]:
    """The medians of several phones' first visits, and of their second."""
    phones = []
    for _ in range(REPEATS):
        with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as context:
            phones.append([visit_cost(context, url, ready, is_slow=True) for _ in range(2)])
    return [
        Cost(
            statistics.median(each.kilobytes for each in visits),
            statistics.median_low(each.requests for each in visits),
            statistics.median(each.seconds for each in visits),
        )
        for visits in zip(*phones, strict=True)
    ]


def main() -> None:
    with harness.chromium() as browser, harness.serve() as app, harness.serve(harness.BARE_PAGE) as bare:
        instructor = browser.new_page()
        instructor.goto(f"{app.url}/class?data=penguins")
        instructor.get_by_role("button", name="Start a class").click()
        link = instructor.get_by_role("link", name="Join link").get_attribute("href") or ""
        peer, peer_again = first_and_second(browser, bare.url, SLIDER)
        first, second = first_and_second(browser, app.url, BOARD)
        join, _ = first_and_second(browser, link, BOARD)
    rows = [
        ("Joining a class", join, peer, "100 KB in 6 requests, 1.5 s"),
        ("The app, first visit", first, peer, "1,400 KB"),
        ("The app, second visit", second, peer_again, "8 requests"),
        ("The bare page, first visit", peer, peer, ""),
        ("The bare page, second visit", peer_again, peer_again, ""),
    ]
    print("| Visit | Download | Requests | Ready after | Over the bare page's time | Target, at most |")
    print("|---|---|---|---|---|---|")
    for name, cost, other, target in rows:
        size, ratio = f"{cost.kilobytes:,.0f} KB", cost.seconds / other.seconds
        print(f"| {name} | {size} | {cost.requests} | {cost.seconds:.1f} s | {ratio:.2f} | {target} |")


if __name__ == "__main__":
    main()
