"""The data that only one kind of board needs. Each board's file in static/board/lessons/ gives its type."""

from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.figures.base import padded
from linreg_ui.results import TextTable, least_squares
from linreg_ui.state import Study
from linreg_ui.state.changes import MOST_MOVABLE_ROWS
from linreg_ui.state.guess_r import GuessingGame
from linreg_ui.state.study import USUAL_LEVEL
from linreg_ui.wording import Variable, axis_title, numbers
from linreg_ui.wording.runs import plain

Extras = dict[str, Any]
EXAMPLE_CORRELATIONS = (-1, -0.7, 0, 0.7, 1)


def movable_points(study: Study) -> Extras:
    return {
        "mostRows": MOST_MOVABLE_ROWS,
        "nextId": study.next_row,
        "canRestore": bool(study.data.edit_counts) and study.source.kind != "typed",
    }


def guess_r(game: GuessingGame) -> Extras:
    """r is sent only once the guess is in."""
    clouds = {r: lr.cloud_with_correlation(r, seed=3, size=30) for r in EXAMPLE_CORRELATIONS}
    return {
        "seed": game.seed,
        "guess": game.guess,
        "r": game.rounds[-1][1] if game.answered else None,
        "examples": [
            {"r": r, "x": x.round(2).tolist(), "y": y.round(2).tolist()} for r, (x, y) in clouds.items()
        ],
    }


def worked_table(data: Dataset, most: int) -> Extras:
    """The first rows of the working, and their points, which a large plot may not have drawn."""
    return {
        "header": least_squares.HEADER,
        "rows": least_squares.rows(data, most),
        "totals": least_squares.totals(data),
        "x": data.x[:most].tolist(),
        "y": data.y[:most].tolist(),
    }


def y_axis(y: lr.Floats) -> tuple[float, float]:
    """The ends of the y axis that `dots` gives to these values."""
    return padded(y, 0.2)


def dots(data: Dataset, x: lr.Floats, y: lr.Floats, drawn: NDArray[np.intp]) -> Extras:
    """The Dots type of static/board/parts/scatter.js: a few of these points, with axes that hold them all."""
    titles = axis_title("x", data.x_variable.label), axis_title("y", data.y_variable.label)
    is_whole = len(drawn) == len(x)
    return {
        "x": x[drawn].tolist(),
        "y": y[drawn].tolist(),
        "axes": {"x": padded(x), "y": y_axis(y), "xTitle": titles[0], "yTitle": titles[1]},
        "note": "" if is_whole else f"The picture shows {len(drawn):,} of the {len(x):,} dots.",
    }


def plain_table(table: TextTable) -> Extras:
    """The PlainTable type of static/board/parts/tables.js."""
    return {"header": list(map(plain, table.header)), "rows": [list(map(plain, row)) for row in table.rows]}


def likelihood(data: Dataset, sigma: float) -> Extras:
    try:
        return {"sigma": sigma, "best": asdict(data.most_likely), "noMaximum": ""}
    except lr.DataError as error:
        return {"sigma": sigma, "best": None, "noMaximum": str(error)}


def prediction(data: Dataset, x: float | None, level: float = USUAL_LEVEL) -> Extras:
    fit = data.fit
    margin = lr.if_defined(lambda: lr.interval_scale(fit, level))
    return {
        "margin": margin,
        "level": numbers.share(level),
        "x": x,
        "xUnits": units_of(data.x_variable),
        "yUnits": units_of(data.y_variable),
    }


def units_of(variable: Variable) -> Extras:
    """The Units type of static/common/units.js."""
    own = variable.own
    return {
        "name": own.short_name,
        "unit": "" if own.origin else own.unit,
        "transform": variable.transform.name if variable.transform else "",
        "refusal": variable.refusal,
        "decimalMark": own.decimal_mark,
        "origin": own.origin and own.origin.isoformat(),
    }
