"""How long `read_table` takes beside `pandas.read_csv`, and how much memory it needs."""

import io
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from linreg_core.checks import DataError
from linreg_core.tables import MAX_ROWS, read_table

ROWS = 100_000
# Run apart, so that making the file does not count.
PEAK_SCRIPT = """
import pathlib, sys, threading, time, psutil
from linreg_core.tables import read_table
reading = threading.Thread(target=read_table, args=[pathlib.Path(sys.argv[1]).read_bytes()])
reading.start()
peak = 0
while reading.is_alive():
    peak = max(peak, psutil.Process().memory_info().rss)
    time.sleep(0.002)
print(peak)
"""


def simulated_rows(count: int) -> list[tuple[float, float, float]]:
    return [(x, y, z) for x, y, z in np.random.default_rng(0).uniform(0, 5_000, (count, 3)).tolist()]


def clean_file(count: int) -> bytes:
    return ("x,y,z\n" + "".join(f"{x:.2f},{y:.2f},{z:.2f}\n" for x, y, z in simulated_rows(count))).encode()


def messy_file(count: int) -> bytes:
    """A title, units, semicolons, decimal commas, thousands points, euros, brackets, gaps and a footer."""
    rows = "".join(
        f"{x:,.2f} €;{'n/a' if y < 100 else f'{y / 50:.1f}%'};{f'({z:,.2f})' if z < 500 else f'{z:,.2f}'}\r\n"
        for x, y, z in simulated_rows(count)
    ).translate(str.maketrans(",.", ".,"))
    return f"Simulated sales;;\r\n\r\nx;y;z\r\n€;%;€\r\n{rows}\r\nSource: simulated\r\n".encode("cp1252")


def seconds(job: Callable[[bytes], object], content: bytes, repeat: int) -> float:
    return min(timeit.repeat(lambda: job(content), number=1, repeat=repeat))


def small_and_large(small: bytes, large: bytes) -> tuple[float, float]:
    """They take turns, ten small reads to one large, so that both meet the same slow spells."""
    turns = [
        (timeit.timeit(lambda: read_table(small), number=10) / 10, seconds(read_table, large, 1))
        for _ in range(3)
    ]
    return min(turn[0] for turn in turns), min(turn[1] for turn in turns)


def peak_megabytes(content: bytes) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        path.write_bytes(content)
        return int(subprocess.check_output([sys.executable, "-c", PEAK_SCRIPT, path])) / 2**20


def refuse(content: bytes) -> None:
    try:
        read_table(content)
    except DataError:
        return
    raise AssertionError("A file past the limit was read.")


def main() -> None:
    peer = seconds(lambda content: pd.read_csv(io.BytesIO(content)), clean_file(ROWS), 7)
    print("| Measure | Result | Target |\n|---|---|---|")
    for name, make in (("clean", clean_file), ("messy", messy_file)):
        content = make(MAX_ROWS)
        small, large = small_and_large(make(ROWS), content)
        print(f"| {ROWS:,} {name} rows, against `pandas.read_csv` | {small / peer:.0f}× | at most 60× |")
        print(f"| {MAX_ROWS:,} {name} rows, against {ROWS:,} | {large / small:.1f}× | at most 12× |")
        print(f"| {MAX_ROWS:,} {name} rows, peak memory | {peak_megabytes(content):.0f} MB | at most 1 GB |")
    refusal = seconds(refuse, clean_file(MAX_ROWS + 1), 1)
    print(f"| Refusing {MAX_ROWS + 1:,} rows | {refusal:.2f} s | at most 2 s |")


if __name__ == "__main__":
    main()
