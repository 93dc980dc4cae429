"""Shapes that Python draws, in the data's units: over any board's plot, or as a sketch of their own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import linreg_core as lr

Kind = Literal["line", "path", "dots", "rings", "sticks", "bars", "at-x", "at-y", "band-x", "label"]
Range = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    """The Shape type of static/common/shapes.js. Make one with the functions below."""

    kind: Kind
    x: Sequence[float]
    y: Sequence[float]
    thing: str  # One of theme.THINGS. It gives the colour, and a word with that colour lights the shape.
    label: str = ""  # Plain text.
    plot: str = ""  # The name of the board's plot that it is drawn on, if not the first.

    @property
    def json(self) -> dict[str, Any]:
        return vars(self) | {"x": list(map(float, self.x)), "y": list(map(float, self.y))}


Shapes = Sequence[Shape]


def line(through: lr.Line, thing: str, label: str = "") -> Shape:
    """From edge to edge. It holds the slope as x and the intercept as y."""
    return Shape("line", [through.slope], [through.intercept], thing, label)


def path(x: Iterable[float], y: Iterable[float], thing: str, label: str = "") -> Shape:
    return Shape("path", list(x), list(y), thing, label)


def dots(x: Iterable[float], y: Iterable[float], thing: str = "data", label: str = "") -> Shape:
    return Shape("dots", list(x), list(y), thing, label)


def rings(x: Iterable[float], y: Iterable[float], thing: str = "data", label: str = "") -> Shape:
    return Shape("rings", list(x), list(y), thing, label)


def sticks(
    x: Iterable[float], start: Iterable[float], end: Iterable[float], thing: str = "residual", label: str = ""
) -> Shape:
    """Upright strokes. It holds all the starts and then all the ends as y."""
    return Shape("sticks", list(x), [*start, *end], thing, label)


def bars(x: Iterable[float], heights: Iterable[float], thing: str, label: str = "") -> Shape:
    """Each stands on y = 0."""
    return Shape("bars", list(x), list(heights), thing, label)


def at_x(x: float, thing: str, label: str = "") -> Shape:
    return Shape("at-x", [x], [], thing, label)


def at_y(y: float, thing: str, label: str = "") -> Shape:
    return Shape("at-y", [], [y], thing, label)


def band_x(low: float, high: float, thing: str, label: str = "") -> Shape:
    return Shape("band-x", [low, high], [], thing, label)


def label(x: float, y: float, words: str, thing: str = "data") -> Shape:
    return Shape("label", [x], [y], thing, words)


@dataclass(frozen=True)
class Sketch:
    """A small picture with no numbers on its axes: an option to pick, a prediction, or a lesson's picture."""

    description: str  # Plain text, for a student who cannot see it.
    shapes: Shapes
    x: Range | None = None  # The axes. Unless they are given, they hold all the shapes.
    y: Range | None = None

    @property
    def json(self) -> dict[str, Any]:
        """The Sketch type of static/common/shapes.js. Both axes run from 0 to 1, which keeps it short."""
        placed = [shape for shape in self.shapes if shape.kind != "line"]
        floor = [0.0] * any(shape.kind == "bars" for shape in placed)
        x = self.x or _around([value for shape in placed for value in shape.x], 0.25 if floor else 0.08)
        y = self.y or _around([*floor, *(value for shape in placed for value in shape.y)], 0.12)
        return {
            "description": self.description,
            "floor": _share(0, y),
            "shapes": [_in_shares(shape, x, y).json for shape in self.shapes],
        }


def two_bars(description: str, second: float, labels: tuple[str, str], things: tuple[str, str]) -> Sketch:
    """A bar of height 1, beside one that is compared with it."""
    both = [bars([at], [height], things[at], labels[at]) for at, height in enumerate((1, second))]
    return Sketch(description, both, (-0.6, 1.6), (0, 2))


def _around(values: Sequence[float], margin: float) -> Range:
    low, high = min(values, default=0), max(values, default=1)
    room = margin * (high - low) or abs(low) or 1
    return low - room, high + room


def _share(value: float, axis: Range) -> float:
    return round(float((value - axis[0]) / (axis[1] - axis[0])), 3)


def _in_shares(shape: Shape, x: Range, y: Range) -> Shape:
    if shape.kind == "line":
        left, right = (_share(lr.Line(shape.x[0], shape.y[0])(end), y) for end in x)
        return line(lr.Line(right - left, left), shape.thing, shape.label)
    across, up = [_share(each, x) for each in shape.x], [_share(each, y) for each in shape.y]
    return Shape(shape.kind, across, up, shape.thing, shape.label)
