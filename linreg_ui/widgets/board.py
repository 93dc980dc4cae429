"""The Python side of the board: what it is sent. state/changes.py takes what it sends back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.results import miss
from linreg_ui.session import current, mount
from linreg_ui.state import Study, saved
from linreg_ui.theme import COLOURS
from linreg_ui.wording import Variable

CONSTANTS = {"colours": COLOURS, "missWords": miss.WORDS}


def points_data(data: Dataset) -> dict[str, Any]:
    """The part of a board's data that depends only on the points. static/board/model.js gives the types."""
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
        **CONSTANTS,
    }


def units_of(variable: Variable) -> dict[str, Any]:
    """The Units type of static/common/units.js."""
    own = variable.own
    return {
        "name": own.short_name,
        "unit": "" if own.origin else own.unit,
        "isLogarithm": variable is not own,
        "decimalMark": own.decimal_mark,
        "origin": own.origin and own.origin.isoformat(),
    }


def show(kind: str, study: Study, extras: Mapping[str, object]) -> None:
    """`kind` names a board in static/board/lessons/, and `extras` is the data that only it needs."""
    data, attempt = study.data, study.attempt
    payload = data.remember("board", lambda: points_data(data)) | {
        "kind": kind,
        "key": study.board_key,
        "study": study.source.key,
        "columns": saved.columns_json(study.selection),
        "confirmed": current.visitor().confirmed,
        "line": asdict(attempt.line),
        "record": asdict(attempt.record),
        "start": asdict(attempt.start),
        "recordRestarted": attempt.record_restarted,
        "revealed": kind in attempt.revealed,
        "extras": extras,
    }
    mount("board/board", payload, key=f"board-{kind}", isolated=True)
