"""One class under load, on loopback: how soon all have joined, and how soon each line is on screen.

The instructor is Chromium. Each simulated student downloads the join page and opens the class's socket, as a
phone with an empty cache does.
"""

import asyncio
import json
import os
import random
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from unittest.mock import patch
from urllib.parse import urlsplit

import numpy as np
import psutil
from playwright.sync_api import Browser
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import harness
from benchmarks.loading import SLIDER
from benchmarks.stream import is_last, open_stream, rerun_request
from benchmarks.uploader import large_file, upload
from linreg_ui.server import open_files
from linreg_ui.session.memory import SETTING

SIZES = (30, 300, 1000)
COMPARED_JOINS = 300
RELEASES = 5
SECONDS_APART = 3
LAST_WAIT_MS = 2000
UPLOADS = 10

# Every release has a slope of its own, by which it is known when it is drawn.
NOTE_ARRIVALS = """(plot) => {
    window.arrivals = new Map();
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            const slope = Number(target.dataset.slope);
            if (!arrivals.has(slope)) arrivals.set(slope, Date.now() / 1000);
        }
    }).observe(plot, { subtree: true, attributeFilter: ["data-slope"] });
}"""


async def download(url: str, paths: Sequence[str]) -> None:
    """On one new connection, which is then closed."""
    address = urlsplit(url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    for path in paths:
        writer.write(
            f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\nAccept-Encoding: gzip\r\n\r\n".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert head.startswith("http/1.1 200"), head
        await reader.readexactly(int(head.split("content-length:")[1].split()[0]))
    writer.close()


def socket_to(url: str, path: str) -> connect:
    return connect(
        f"{url.replace('http', 'ws', 1)}/{path}", proxy=None, open_timeout=None, ping_interval=None
    )


@dataclass
class Crowd:
    url: str
    code: str
    server: psutil.Process
    joining_seconds: float = 0
    peak_bytes: int = 0
    released: dict[float, float] = field(default_factory=dict)  # When each slope was released.

    async def play(self, students: int) -> None:
        """All join in the same instant. Everyone stays connected until the last has finished."""
        async with AsyncExitStack() as sockets:
            began = time.monotonic()
            joined = await asyncio.gather(*(self._join(sockets) for _ in range(students)))
            self.joining_seconds = time.monotonic() - began
            await asyncio.gather(*(self._drag(*student, seed) for seed, student in enumerate(joined)))
            self.peak_bytes = self.server.memory_info().rss

    async def _join(self, sockets: AsyncExitStack) -> tuple[ClientConnection, float]:
        await download(self.url, ["/join"])
        live = await sockets.enter_async_context(socket_to(self.url, "class-live"))
        await live.send(json.dumps({"code": self.code, "student": secrets.token_hex(16)}))
        return live, json.loads(await live.recv())["task"]["start"]["intercept"]

    async def _drag(self, live: ClientConnection, intercept: float, seed: int) -> None:
        dice = random.Random(seed)
        await asyncio.sleep(dice.uniform(0, SECONDS_APART))
        for turn in range(RELEASES):
            line = {"slope": dice.uniform(-1, 1), "intercept": intercept}
            self.released[line["slope"]] = time.time()
            await live.send(json.dumps({"round": 1, "line": line, "token": str(turn)}))
            while json.loads(await live.recv())["ack"] != str(turn):
                pass
            await asyncio.sleep(SECONDS_APART)


def bare_joining_seconds(browser: Browser, visitors: int) -> float:
    """The same for the bare page: each gets the files that Chromium asks for, and a run of the script."""
    with harness.serve(harness.BARE_PAGE) as server, ThreadPoolExecutor(1) as pool:
        with browser.new_context() as context:
            page, addresses = context.new_page(), []
            page.on("request", lambda request: addresses.append(urlsplit(request.url)))
            page.goto(server.url)
            page.locator(SLIDER).first.wait_for()
        paths = [address.path for address in addresses if address.scheme == "http"]

        async def join() -> None:
            await download(server.url, paths)
            async with socket_to(server.url, "_stcore/stream") as stream:
                await stream.send(rerun_request("").SerializeToString())
                while not is_last(ForwardMsg.FromString(await stream.recv(decode=False))):
                    pass

        async def join_all() -> float:
            began = time.monotonic()
            await asyncio.gather(*(join() for _ in range(visitors)))
            return time.monotonic() - began

        return pool.submit(asyncio.run, join_all()).result()


def upload_once_the_class_is_playing(server: harness.Server, content: bytes) -> bool:
    time.sleep(SECONDS_APART)
    with open_stream(server) as stream:
        return upload(server, stream, content)


def measure(browser: Browser, students: int, files: Sequence[bytes] = ()) -> tuple[Crowd, list[float]]:
    """With the delay in milliseconds of each line that arrived."""
    with harness.serve() as server, browser.new_context() as context, ThreadPoolExecutor(1 + UPLOADS) as pool:
        page = context.new_page()
        page.goto(f"{server.url}/class?data=penguins")
        page.get_by_role("button", name="Start a class").click()
        code = page.get_by_test_id("class-code").inner_text()
        page.get_by_test_id("scatter").evaluate(NOTE_ARRIVALS)
        crowd = Crowd(server.url, code, psutil.Process(server.pid))
        uploads = [pool.submit(upload_once_the_class_is_playing, server, content) for content in files]
        # Playwright has this thread's event loop.
        pool.submit(asyncio.run, asyncio.wait_for(crowd.play(students), 120)).result()
        page.wait_for_timeout(LAST_WAIT_MS)
        arrived = dict(page.evaluate("[...arrivals]"))
        assert all(each.result() for each in uploads)
    sent = crowd.released.items()
    return crowd, [1000 * (arrived[slope] - moment) for slope, moment in sent if slope in arrived]


def print_lines(who: str, crowd: Crowd, delays: list[float]) -> None:
    median, p95 = np.percentile(delays, [50, 95])
    print(f"| {who}: release to screen, p95 (median) | {p95:.0f} ms ({median:.0f} ms) | under 300 ms |")
    print(f"| {who}: lines lost | {len(crowd.released) - len(delays)} of {len(crowd.released):,} | 0 |")


def main() -> None:
    open_files.raise_limit()
    print("| Measure | Result | Target |\n|---|---|---|")
    with harness.chromium() as browser:
        for students in SIZES:
            crowd, delays = measure(browser, students)
            who, is_compared = f"{students:,} students", students == COMPARED_JOINS
            print(
                f"| {who}: all have joined after | {crowd.joining_seconds:.2f} s | {'10 s' * is_compared} |"
            )
            if is_compared:
                peer = bare_joining_seconds(browser, students)
                ratio = f"{crowd.joining_seconds / peer:.3f} (of {peer:.1f} s)"
                print(f"| {who}: that time over the bare page's | {ratio} | |")
            print_lines(who, crowd, delays)
            print(f"| {who}: server's memory | {crowd.peak_bytes / 1e6:.0f} MB | under 1000 MB |", flush=True)
        # With the default budget, most of these files would be refused and never read.
        with patch.dict(os.environ, {SETTING: "8000"}):
            who = f"100 students, during {UPLOADS} uploads of 45 MB at once"
            print_lines(who, *measure(browser, 100, [large_file()] * UPLOADS))


if __name__ == "__main__":
    main()
