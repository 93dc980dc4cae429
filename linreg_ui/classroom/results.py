"""A class's lines as a CSV file: one row for each student in each round that they tried."""

from collections.abc import Iterable

import pandas as pd

from linreg_core.tables import Table, write_csv
from linreg_ui.classroom.rounds import Entry, Round

COLUMNS = [
    "round",
    "x",
    "y",
    "student",
    "slope",
    "intercept",
    "sse",
    "best_slope",
    "best_intercept",
    "best_sse",
]


def as_csv(rounds: Iterable[Round]) -> str:
    rows = [
        (each.number, *each.labels, name, *_numbers(entry), *_numbers(each.best))
        for each in rounds
        for name, entry in sorted(each.entries.items(), key=lambda named: named[1].sse)
    ]
    return write_csv(Table(pd.DataFrame(rows, columns=COLUMNS))).decode()


def _numbers(entry: Entry) -> tuple[float, float, float]:
    return entry.line.slope, entry.line.intercept, entry.sse
