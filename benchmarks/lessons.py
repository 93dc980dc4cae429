"""The server's work for a rerun of each lesson's first view, beside that for the bare page.

Processor time, because on loopback a fixed network delay is most of the wall time and would flatter us.
"""

import numpy as np
import psutil

from benchmarks import harness
from benchmarks.stream import open_stream, rerun_request, run
from linreg_ui.navigation import TITLES, path_of

SETS = ("salary", "penguins", "ames_houses")
ROUNDS = 3
RERUNS = 20


def seconds(server: harness.Server, page: str = "", query: str = "") -> float:
    process = psutil.Process(server.pid)
    with open_stream(server) as stream:
        request = rerun_request(page, query)
        replies = run(stream, request)
        # With its page's hash, a request is a rerun and not a new arrival.
        request.rerun_script.page_script_hash = "".join(
            {reply.navigation.page_script_hash for reply in replies}
        )
        before = sum(process.cpu_times()[:2])
        for _ in range(RERUNS):
            run(stream, request)
        return sum(process.cpu_times()[:2]) - before


def main() -> None:
    print(f"| Rerun time over the bare page's | {' | '.join(SETS)} | Target |\n|---|{'---|' * len(SETS)}---|")
    # Both servers skip the collection after each run, which would otherwise swamp the bare page's time.
    peer = (*harness.BARE_PAGE, "--runner.postScriptGC=false")
    with harness.serve() as app, harness.serve(peer) as bare:
        for script, title in TITLES.items():
            page, ratios = path_of(script), []
            for name in SETS:
                times = [(seconds(app, page, f"data={name}"), seconds(bare)) for _ in range(ROUNDS)]
                our_time, their_time = np.median(times, axis=0)
                ratios.append(f"{our_time / their_time:.1f}")
            print(f"| {title} | {' | '.join(ratios)} | at most 3 |", flush=True)


if __name__ == "__main__":
    main()
