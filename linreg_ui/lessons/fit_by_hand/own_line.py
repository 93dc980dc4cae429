"""The student's own line on a step's board, and what stands in its place."""

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import practice
from linreg_ui.lessons.step import Scene
from linreg_ui.results import miss

SHOWN_LINE = "The app drew this line. Move it to make it yours."


def comparing(scene: Scene, line: lr.Line, *parts: str) -> Board:
    """A board with this line and its equation. The line is the student's once they move it."""
    return Board(
        "line",
        scene.data,
        ("my-line", "comparison", *parts),
        {"faults": miss.FAULTS},
        None if line == scene.own_line and not scene.work.trial.line else line,
        takes_over=True,
    )


def advice(data: Dataset, line: lr.Line) -> str:
    """A line can also be drawn through dots that all have one x, though none is the best."""
    return practice.advice(data, line) if data.bowl.best else "Put the line through the middle of the dots."


def follows_the_dots(data: Dataset, line: lr.Line, start: lr.Line) -> bool:
    """Whether it has removed most of what was wrong with the flat line that it started as."""
    bowl, allowed = data.bowl, practice.tolerance(data)
    excess, excess_at_start = (data.sse(each) - bowl.least_sse for each in (line, start))
    tilt, tilt_at_start = (lr.explain_miss(bowl, each).tilt if bowl.best else 0 for each in (line, start))
    return (
        line != start
        and excess <= max(excess_at_start / 4, allowed)
        and tilt <= max(tilt_at_start / 3, allowed)
    )
