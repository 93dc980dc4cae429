"""One board, and the data that every board is sent. course/changes.py takes what a board sends back."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import linreg_core as lr
from linreg_ui.boards.marker import Marker
from linreg_ui.boards.shapes import Shapes
from linreg_ui.datasets import Dataset
from linreg_ui.results import miss
from linreg_ui.state import Study, Trial, saved
from linreg_ui.theme import THINGS
from linreg_ui.wording import Notation

# What a board can change of the student's own work. Any other change is part of a trial.
OWN_WORK = ("line", "record", "points", "original", "history", "revealed", "sigma", "x", "start", "level")
OWN_LINE = ("line", "record")


@dataclass(frozen=True)
class Board:
    kind: str  # Names a file in static/board/lessons/.
    data: Dataset
    parts: tuple[str, ...] = ()  # Which of that file's parts a step shows. Explore names none, and has all.
    extras: Mapping[str, object] = field(default_factory=dict)  # The data that only this kind needs.
    line: lr.Line | None = None  # A line to practise with, in place of the student's own.
    takes_over: bool = False  # Whether that line becomes the student's own once they move it.
    # A setting that the board reads only once. When it changes, the board is rebuilt.
    built_for: object = None
    shapes: Shapes = ()  # Drawn over its plots.
    marker: Marker | None = None


def constants(notation: Notation) -> dict[str, Any]:
    return {"colours": THINGS, "missWords": miss.WORDS, "notation": notation.for_board}


def board_json(board: Board, study: Study, step: str, trial: Trial, keeps: tuple[str, ...]) -> dict[str, Any]:
    """The Data type of static/board/model.js. `keeps` is the student's own work that it may change."""
    data, attempt = board.data, study.attempt
    is_revealed = board.kind in attempt.revealed if "revealed" in keeps else trial.numbers.get("revealed")
    return data.remember("board", lambda: points_json(data)) | {
        "kind": board.kind,
        "key": f"{study.board_key} {step} {board.kind}",
        "builtFor": board.built_for,
        "study": study.source.key,
        "columns": saved.columns_json(study.selection),
        "step": step,
        "keeps": keeps,
        "parts": board.parts,
        "trial": trial.numbers,
        "line": asdict(board.line or attempt.line),
        "isAppsLine": board.line is not None and "line" in keeps,
        "record": asdict(attempt.record if "record" in keeps else board.line or attempt.record),
        "start": asdict(attempt.start),
        "recordRestarted": attempt.record_restarted,
        "revealed": bool(is_revealed),
        "history": study.history.counts,
        "extras": board.extras,
        "shapes": [shape.json for shape in board.shapes],
        "marker": board.marker and board.marker.json,
    }


def points_json(data: Dataset) -> dict[str, Any]:
    bowl, drawn = data.bowl, data.drawn
    no_best_line = ""
    try:
        data.require_line()
    except lr.DataError as error:
        no_best_line = f"There is no best line. {error}"
    return {
        "xLabel": data.x_variable.label,
        "yLabel": data.y_variable.label,
        "points": {
            "id": data.rows.row_numbers[drawn].tolist(),
            "x": data.x[drawn].tolist(),
            "y": data.y[drawn].tolist(),
            "label": data.drawn_names if data.source.label_column else None,
        },
        "bowl": {
            "n": bowl.n,
            "meanX": bowl.mean_x,
            "meanY": bowl.mean_y,
            "sxx": bowl.sxx,
            "sxy": bowl.sxy,
            "syy": bowl.syy,
            "best": bowl.best and asdict(bowl.best),
            "leastSse": bowl.least_sse,
        },
        "noBestLine": no_best_line,
        **constants(data.notation),
    }
