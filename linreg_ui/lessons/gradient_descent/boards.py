"""What the steps and problems of Gradient descent send to static/board/lessons/descent-task.js."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Shape, Shapes
from linreg_ui.datasets import Dataset
from linreg_ui.lessons.gradient_descent import runs
from linreg_ui.lessons.gradient_descent.runs import Run


@dataclass(frozen=True)
class Setting:
    """A slider. A trial holds its value under its name."""

    name: str
    title: str
    values: Sequence[float]
    labels: Sequence[str]
    chosen: int  # A position.


def of_run(
    run: Run, parts: tuple[str, ...], steps: int, reach: float = 0, setting: Setting | None = None
) -> Board:
    """Unless `reach` is given, the map goes a little farther than the start."""
    extras = {
        "lines": list(map(asdict, run.lines)),
        "losses": run.losses,
        "steps": steps,
        "reach": reach or 1.05 * runs.distance(run.data, run.lines[0]),
        "setting": setting and asdict(setting),
    }
    return Board("descent", run.data, parts, extras, built_for=run.data.notation.loss)


def to_step_on(data: Dataset, start: lr.Line, line: lr.Line, *parts: str) -> Board:
    """The map with the gradient at the start. The student drags the line's dot."""
    board = of_run(Run(data, [start]), ("map", *parts), 0, 1.4 * runs.distance(data, start))
    slope, height = runs.place(data, start)
    return replace(
        board,
        extras={**board.extras, "gradients": runs.gradients(data, start)},
        line=line,
        shapes=on_map(shapes.rings([slope], [height], "data", "Start")),
    )


def on_map(*drawn: Shape) -> Shapes:
    return [replace(shape, plot="error-map") for shape in drawn]


def on_losses(*drawn: Shape) -> Shapes:
    return [replace(shape, plot="loss-curve") for shape in drawn]


def with_losses(board: Board, *drawn: Shape) -> Board:
    """Adds the plot of the losses, with these shapes on it."""
    parts = (*board.parts, "losses")
    return replace(board, parts=parts, shapes=on_losses(*drawn), built_for=f"{board.built_for} losses")


def lowest_loss(data: Dataset) -> Shape:
    return shapes.at_y(runs.loss(data, data.best), "best", "Lowest loss")


def path_of(run: Run, thing: str) -> Shape:
    slopes, heights = np.transpose([runs.place(run.data, line) for line in run.lines])
    return shapes.path(slopes, heights, thing)


def ring(data: Dataset, distance: float, thing: str) -> Shape:
    """All the lines that are this far from the best one."""
    (slope, height), angles = runs.place(data, data.best), np.linspace(0, 2 * np.pi, 41)
    across = distance / np.sqrt(data.bowl.sxx / data.n)
    return shapes.path(slope + across * np.cos(angles), height + distance * np.sin(angles), thing)
