"""One class under load, on loopback: how soon each line is on the instructor's screen, and at what memory.

The instructor is Chromium. Each simulated student holds a Streamlit session on the Class page and the class's
socket, as a phone does, but does not download the page's scripts.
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
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np
import psutil
from playwright.sync_api import Browser
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import harness
from benchmarks.stream import open_stream
from benchmarks.uploader import large_file, upload
from linreg_ui.session.memory import SETTING

P95_TARGETS = {30: "under 300 ms", 100: "under 300 ms", 300: "under 1000 ms"}
JOINING_SECONDS = 6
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


@dataclass
class Crowd:
    url: str
    code: str
    server: psutil.Process
    peak_bytes: int = 0

    async def play(self, students: int) -> dict[float, float]:
        """When each slope was released. Everyone stays connected until the last has finished."""
        async with AsyncExitStack() as sockets:
            turns = await asyncio.gather(*(self._student(sockets, seed) for seed in range(students)))
        return {slope: moment for turn in turns for slope, moment in turn.items()}

    async def _student(self, sockets: AsyncExitStack, seed: int) -> dict[float, float]:
        dice = random.Random(seed)
        await asyncio.sleep(dice.uniform(0, JOINING_SECONDS))
        await open_page(await sockets.enter_async_context(connect(f"{self.url}/_stcore/stream", proxy=None)))
        live = await sockets.enter_async_context(connect(f"{self.url}/class-live", proxy=None))
        await live.send(json.dumps({"code": self.code, "student": secrets.token_hex(16)}))
        start = json.loads(await live.recv())["task"]["start"]
        released = {}
        for turn in range(RELEASES):
            await asyncio.sleep(SECONDS_APART)
            line = start | {"slope": dice.uniform(-1, 1)}
            released[line["slope"]] = time.time()
            await live.send(json.dumps({"round": 1, "line": line, "token": str(turn)}))
            while json.loads(await live.recv())["ack"] != str(turn):
                pass
        self.peak_bytes = max(self.peak_bytes, self.server.memory_info().rss)
        return released


async def open_page(stream: ClientConnection) -> None:
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = "class", "join=1"
    await stream.send(request.SerializeToString())
    while not ForwardMsg.FromString(await stream.recv(decode=False)).HasField("script_finished"):
        pass


def upload_once_the_class_is_playing(server: harness.Server, content: bytes) -> bool:
    time.sleep(SECONDS_APART)
    with open_stream(server) as stream:
        return upload(server, stream, content)


def measure(browser: Browser, students: int, files: Sequence[bytes] = ()) -> tuple[list[float], int, int]:
    """Each line's delay in milliseconds, how many lines never arrived, and the server's memory in bytes."""
    with harness.serve() as server, browser.new_context() as context, ThreadPoolExecutor(1 + UPLOADS) as pool:
        page = context.new_page()
        page.goto(f"{server.url}/class?data=penguins")
        page.get_by_role("button", name="Start a class").click()
        code = page.get_by_test_id("class-code").inner_text()
        page.get_by_test_id("scatter").evaluate(NOTE_ARRIVALS)
        crowd = Crowd(server.url.replace("http", "ws", 1), code, psutil.Process(server.pid))
        uploads = [pool.submit(upload_once_the_class_is_playing, server, content) for content in files]
        # Playwright has this thread's event loop.
        released = pool.submit(asyncio.run, asyncio.wait_for(crowd.play(students), 60)).result()
        page.wait_for_timeout(LAST_WAIT_MS)
        arrived = dict(page.evaluate("[...arrivals]"))
        assert all(each.result() for each in uploads)
    delays = [1000 * (arrived[slope] - moment) for slope, moment in released.items() if slope in arrived]
    return delays, len(released) - len(delays), crowd.peak_bytes


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    with harness.chromium() as browser:
        for students, target in P95_TARGETS.items():
            delays, lost, memory = measure(browser, students)
            median, p95 = np.percentile(delays, [50, 95])
            who = f"{students} students"
            print(f"| {who}: release to screen, p95 (median) | {p95:.0f} ms ({median:.0f} ms) | {target} |")
            print(f"| {who}: lines lost | {lost} of {students * RELEASES:,} | 0 |")
            print(f"| {who}: server's memory | {memory / 1e6:.0f} MB | under 1000 MB |", flush=True)
        # With the default budget, most of these files would be refused and never read.
        with patch.dict(os.environ, {SETTING: "8000"}):
            delays, lost, _ = measure(browser, 100, [large_file()] * UPLOADS)
        median, p95 = np.percentile(delays, [50, 95])
        who = f"100 students, during {UPLOADS} uploads of 45 MB at once"
        print(f"| {who}: p95 (median) | {p95:.0f} ms ({median:.0f} ms) | under 300 ms |")
        print(f"| {who}: lines lost | {lost} of {100 * RELEASES} | 0 |")


if __name__ == "__main__":
    main()
