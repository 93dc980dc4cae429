"""Lines and points for a step to practise with, so that the student's own stay as they are."""

import math
from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_core.checks import as_points
from linreg_ui.datasets import Dataset, random_rows, sources
from linreg_ui.datasets.made_up import named_points, two_columns
from linreg_ui.wording import Notation, Variable, to_places

PRACTICE_LINE = "This is a practice line. Your own line is unchanged."
SIMULATED = "These dots are simulated. Your own data is unchanged."


def require_varied(data: Dataset) -> None:
    data.require_line()
    if data.bowl.syy == 0:
        raise lr.DataError("Every y is the same.")


def require_scatter(data: Dataset) -> None:
    require_varied(data)
    if data.bowl.least_sse == 0:
        raise lr.DataError("The dots lie exactly on a line.")


def require_dots(data: Dataset, fewest: int) -> None:
    if data.n < fewest:
        raise lr.DataError(f"This step needs at least {fewest} dots.")


def tolerance(data: Dataset, share: float = 1) -> float:
    """How much SSE above the least a task accepts: this share of what is close, but a few pixels at least."""
    return max(share * lr.close_excess(data.bowl), data.n * (0.015 * data.y_spread) ** 2)


def is_near_best(data: Dataset, line: lr.Line) -> bool:
    return data.sse(line) - data.bowl.least_sse <= tolerance(data)


def poor_line(data: Dataset) -> lr.Line:
    """Plainly wrong in both slope and height, and still on the plot."""
    require_varied(data)
    (sd_x, sd_y), slope = data.standard_deviations, data.best.slope
    size = max(sd_y, data.y_spread / 6)  # Beside an outlier, one standard deviation is too small to see.
    tilt = 0.7 * size / sd_x * (1 if slope < 0 else -1)
    return lr.Line.through(data.bowl.mean_x, data.bowl.mean_y + 0.6 * size, slope + tilt)


def advice(data: Dataset, line: lr.Line) -> str:
    """The move that lowers the SSE most."""
    off = lr.explain_miss(data.bowl, line)
    if off.height > off.tilt:
        return f"Move the whole line {'down' if off.height_error > 0 else 'up'}."
    right, left = ("down", "up") if off.slope_error > 0 else ("up", "down")
    return f"Turn the line: right end {right}, left end {left}."


def sliding(data: Dataset, line: lr.Line, start: lr.Line) -> tuple[bool, str]:
    """For a line that can only slide: whether it is at its best height, and a hint."""
    off = lr.explain_miss(data.bowl, line)
    hint = f"The SSE can be smaller. Go {'down' if off.height_error > 0 else 'up'}."
    return off.height <= tolerance(data, 0.25), "" if line == start else hint


def x_along(data: Dataset, share: float) -> float:
    """A round x that is about this share of the way from the lowest to the highest."""
    (low, high), x = data.x_range, data.x_variable
    at = low + share * (high - low)
    if x.origin or x.transform:
        return x.round_value(at, high - low)
    return to_places(at, -math.floor(math.log10((high - low) / 10)))


def as_sent(line: lr.Line) -> dict[str, object]:
    return {"line": asdict(line)}


def points_as_sent(data: Dataset, moved: Mapping[int, tuple[float, float]]) -> dict[str, object]:
    """`moved` gives new places for some points, by their position among the rows."""
    places = [moved.get(row, place) for row, place in enumerate(zip(data.x, data.y, strict=True))]
    return {"points": [{"id": row, "x": float(x), "y": float(y)} for row, (x, y) in enumerate(places)]}


def points(x: lr.Floats, y: lr.Floats, like: Dataset, is_named: bool = True) -> Dataset:
    """A point's row number is its position. If `is_named`, x and y are named as in `like`."""
    names = (like.x_variable, like.y_variable) if is_named else (Variable("x"), Variable("y"))
    return named_points(x, y, *names, like.notation)


def bundled(name: str, x: str, y: str, notation: Notation) -> Dataset:
    return two_columns(sources.bundled(name), x, y, notation)


def some_rows(data: Dataset, most: int) -> NDArray[np.intp]:
    """The same random choice every time, in which both x and y vary if they do in the data."""
    rows = np.random.RandomState(0).choice(data.drawn, min(most, data.n), replace=False)
    for position, column in enumerate((data.x, data.y)):
        if data.n > most and lr.is_constant(column[rows]):
            rows[position] = np.abs(column - column[rows[0]]).argmax()
    return np.sort(rows)


def copy_of(data: Dataset, most: int) -> tuple[Dataset, str]:
    """Up to so many of the points, and a note that says what they are."""

    def copy() -> Dataset:
        rows = some_rows(data, most)
        return points(data.x[rows], data.y[rows], data)

    which = "your dots" if data.n <= most else f"{most} of your {data.n:,} dots"
    return data.remember(("copy", most), copy), f"This is a copy of {which}. Your own data is unchanged."


def random_copy(data: Dataset, most: int) -> tuple[Dataset, str]:
    """The data itself if it is small enough. Unlike `copy_of`, its sample does not favour the extremes."""
    if data.n <= most:
        return data, ""

    def copy() -> Dataset:
        rows = random_rows(data.n, most)
        return points(data.x[rows], data.y[rows], data)

    note = f"This step uses {most:,} of your {data.n:,} dots, chosen at random. Your own data is unchanged."
    return data.remember(("random copy", most), copy), note


def with_moves(data: Dataset, moved: Mapping[int, tuple[float, float]], rows: list[int]) -> Dataset:
    """The practice points, with these rows where the student has put them."""
    x, y = data.x.copy(), data.y.copy()
    for row in set(rows) & set(moved):
        x[row], y[row] = moved[row]
    return points(*as_points(x, y), data)
