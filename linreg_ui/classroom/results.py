"""A round's result, for the instructor's browser to keep. static/classroom/results.js writes the CSV file."""

from typing import Any

from linreg_core.tables.export import csv_texts
from linreg_ui.classroom.rounds import Round


def of_round(played: Round) -> dict[str, Any]:
    """The labels are users' text, so they go as cells that are safe in a spreadsheet."""
    return {
        "number": played.number,
        "labels": csv_texts(played.labels),
        "best": played.best.numbers,
        "lines": played.lines,
    }
