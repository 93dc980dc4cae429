"""A marker that the student drags on a board's first plot. static/board/parts/marker.js draws it."""

from dataclasses import dataclass
from typing import Any, Literal

X, Y = "marker_x", "marker_y"  # The names of its place in a trial.


@dataclass(frozen=True)
class Marker:
    name: str  # For a screen reader.
    moves: Literal["x", "y", "both", "dots"]  # Along one axis, freely, or from dot to dot.
    x: float  # Where it starts.
    y: float
    stick_from: float | None = None  # Then a stick joins this height to the marker.

    @property
    def json(self) -> dict[str, Any]:
        place = {"x": float(self.x), "y": float(self.y), "stickFrom": self.stick_from}
        return {"name": self.name, "moves": self.moves, **place}


def placed_at(x: float, y: float) -> dict[str, float]:
    """What the board sends when the marker is put here."""
    return {X: float(x), Y: float(y)}
