"""The server's memory while 40 visitors each upload 45 MB and open a lesson, with the default budget.

They open it in Explore and at its first step by turns.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psutil

from benchmarks import harness
from benchmarks.stream import open_stream
from benchmarks.uploader import large_file, upload

VISITORS = 40


@contextmanager
def memory_samples(pid: int) -> Iterator[list[int]]:
    process, done = psutil.Process(pid), threading.Event()
    samples: list[int] = []

    def sample() -> None:
        while not done.wait(0.02):
            samples.append(process.memory_info().rss)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    content = large_file()
    for manner, stays in (("one after another", False), ("all staying", True)):
        with harness.serve() as server, memory_samples(server.pid) as samples, ExitStack() as present:
            served = 0
            for visitor in range(VISITORS):
                stream = present.enter_context(open_stream(server))
                served += upload(server, stream, content, explores=visitor % 2 == 0)
                if not stays:
                    present.close()
        who = f"{VISITORS} visitors, {manner}"
        print(f"| {who}: peak memory | {max(samples) / 1e6:,.0f} MB | under 2,000 MB |")
        print(f"| {who}: served, and refused | {served}, {VISITORS - served} | |", flush=True)


if __name__ == "__main__":
    main()
