"""`make bench` runs every benchmark, and `make bench FLAGS="core board"` only those."""

import importlib
import sys

for name in sys.argv[1:] or ["accuracy", "core", "reader", "board", "lessons", "classroom", "visitors"]:
    print(f"\n## {name}\n", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
