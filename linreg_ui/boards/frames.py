"""Pictures that a control runs through. Python works out a few frames, and the board draws those between."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.results.plots import padded
from linreg_ui.wording import axis_title

MOST_POINTS = 400


@dataclass(frozen=True)
class Frame:
    x: lr.Floats
    y: lr.Floats
    lines: Sequence[lr.Line] = ()
    emphasis: lr.Floats | None = None  # For each dot, from 0 (faint) to 1.
    titles: tuple[str, str] | None = None  # With these, it has axes of its own.
    trend: tuple[lr.Floats, lr.Floats] | None = (
        None  # The x and y of a curve to draw. It is not interpolated.
    )


@dataclass(frozen=True)
class Panel:
    """One plot. Its axes hold every frame."""

    x_title: str
    y_title: str
    frames: Sequence[Frame]
    strokes: Sequence[str] = ("best-line",)  # A class in board.css for each of a frame's lines.
    features: Sequence[str] = ()  # Any of "sticks", "joined", "earlier-lines" and "lines-hidden-at-first".
    groups: Sequence[int | None] = ()  # Each dot's. Line number n belongs to group n.

    @property
    def axes(self) -> dict[str, Any]:
        return _axes(self.frames, (self.x_title, self.y_title))


@dataclass(frozen=True)
class Slider:
    """The frames are spread evenly from its low end to its high end."""

    name: str
    low: float
    high: float
    step: float
    suffix: str = ""
    stops: Sequence[str] = ()  # A name for each frame, if the slider stops only at those.
    key: str = "position"  # The name of its value in a trial.
    start: float | None = None  # Unless this is given, it starts at its low end.


@dataclass(frozen=True)
class Buttons:
    """One for each frame. The id of the pressed one is among a trial's choices."""

    name: str
    key: str
    labels: Mapping[str, str]  # By id.


@dataclass(frozen=True)
class Frames:
    control: Slider | Buttons | None
    panels: Sequence[Panel]
    readouts: Mapping[str, Sequence[float]] = field(default_factory=dict)  # A value for each frame.
    group_names: Sequence[str] = ()
    shown: int = 0  # The frame on show, if there is no slider.

    @property
    def extras(self) -> dict[str, Any]:
        """The Frames type of static/board/lessons/frames.js."""
        control = self.control
        return {
            "slider": asdict(control) if isinstance(control, Slider) else None,
            "buttons": {"name": control.name, "key": control.key, "labels": list(control.labels.items())}
            if isinstance(control, Buttons)
            else None,
            "shown": self.shown,
            "panels": list(map(_panel_json, self.panels)),
            "readouts": {name: list(map(float, values)) for name, values in self.readouts.items()},
            "groups": list(self.group_names),
        }


def percent_slider(name: str) -> Slider:
    return Slider(name, 0, 100, 1, "%")


def titles_of(data: Dataset) -> tuple[str, str]:
    return axis_title("x", data.x_variable.short_label), axis_title("y", data.y_variable.short_label)


def _axes(frames: Sequence[Frame], titles: tuple[str, str]) -> dict[str, Any]:
    across, up = (np.concatenate([getattr(frame, axis) for frame in frames]) for axis in "xy")
    return {"x": padded(across), "y": padded(up, 0.1), "xTitle": titles[0], "yTitle": titles[1]}


def _panel_json(panel: Panel) -> dict[str, Any]:
    return {
        "axes": panel.axes,
        "strokes": panel.strokes,
        "features": panel.features,
        "groups": panel.groups,
        "frames": [
            {
                "x": frame.x.tolist(),
                "y": frame.y.tolist(),
                "slopes": [line.slope for line in frame.lines],
                "intercepts": [line.intercept for line in frame.lines],
                "emphasis": [] if frame.emphasis is None else frame.emphasis.round(2).tolist(),
                "axes": frame.titles and _axes([frame], frame.titles),
                "trend": frame.trend and np.transpose(frame.trend).tolist(),
            }
            for frame in panel.frames
        ],
    }
