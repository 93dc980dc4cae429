"""The Python side of the board: what it is sent. work/changes.py takes what it sends back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import linreg_core as lr
from linreg_ui import state
from linreg_ui.component import mount
from linreg_ui.dataset import Dataset
from linreg_ui.study import Study
from linreg_ui.theme import COLOURS
from linreg_ui.variable import Variable
from linreg_ui.work import saved


def scene(data: Dataset) -> dict[str, Any]:
    """The part of a board's data that depends only on the points. static/model.js gives the types."""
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
            "id": data.row_numbers[drawn].tolist(),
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
        "colours": COLOURS,
    }


def units_of(variable: Variable) -> dict[str, Any]:
    """The Units type of static/units.js."""
    own = variable.own
    return {
        "name": own.short_name,
        "unit": "" if own.origin else own.unit,
        "isLogarithm": variable is not own,
        "decimalMark": own.decimal_mark,
        "origin": own.origin and own.origin.isoformat(),
    }


def show(kind: str, study: Study, extras: Mapping[str, object]) -> None:
    """`kind` names one of the boards in static/boards/, and `extras` is what that one needs besides."""
    data, attempt = study.data, study.attempt
    payload = data.remember("scene", lambda: scene(data)) | {
        "kind": kind,
        "key": study.board_key,
        "study": study.source.key,
        "columns": saved.columns_record(study.selection),
        "confirmed": state.visitor().confirmed,
        "line": asdict(attempt.line),
        "record": asdict(attempt.record),
        "start": asdict(attempt.start),
        "recordRestarted": attempt.record_restarted,
        "revealed": kind in attempt.revealed,
        "extras": extras,
    }
    mount("board", payload, key=f"board-{kind}", isolated=True)
