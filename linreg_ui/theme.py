"""One colour for each meaning, in every plot and on the board.

Each has a contrast of at least 3:1 on both the light and the dark background, and none is the only cue:
the student's line is solid and the best line is dashed.
"""

from typing import Any

COLOURS = {
    "data": "#6b7a8c",
    "mine": "#d55e00",
    "best": "#1f7fd1",
    "residual": "#c2569b",
    "explained": "#009e73",
    "mean": "#8a8a8a",
    "predicted": "#9a62d6",  # What the student predicted would happen.
}

# Groups have no fixed meaning, so the first few take colours that nothing else uses.
GROUP_COLOURS = ("#8c6bd8", "#b58500", "#1a9aa8", "#8f7f70", "#6f9a1f")
# What a sentence can point at, each with its colour.
THINGS = COLOURS | {f"group{number}": colour for number, colour in enumerate(GROUP_COLOURS, 1)}

STROKES: dict[str, dict[str, Any]] = {
    "mine": {"color": COLOURS["mine"], "width": 2.5},
    "best": {"color": COLOURS["best"], "width": 3, "dash": "dash"},
    "other": {"color": COLOURS["explained"], "width": 3, "dash": "dot"},
    "mean": {"color": COLOURS["mean"], "width": 1.5, "dash": "dot"},
    "joining": {"color": COLOURS["data"], "width": 1},
}


def dot_style(count: int) -> dict[str, Any]:
    """The colour, size and opacity of each dot in a plot of this many."""
    size = 9 if count <= 60 else 6 if count <= 500 else 4
    return {"color": COLOURS["data"], "size": size, "opacity": 1 if count <= 60 else 0.7}


def group_colours(count: int) -> list[str]:
    """A colour of its own for each of this many groups."""
    if count <= len(GROUP_COLOURS):
        return list(GROUP_COLOURS[:count])
    return [f"hsl({round(360 * step / count)},60%,{(40, 52)[step % 2]}%)" for step in range(count)]


def faded(meaning: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(COLOURS[meaning][1:])
    return f"rgba({red},{green},{blue},{opacity})"
