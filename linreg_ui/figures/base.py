"""What the figures are made of: traces as plain dicts, and one layout."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go
from numpy.typing import ArrayLike

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.theme import COLOURS, STROKES
from linreg_ui.wording import axis_title, for_plotly, numbers

Trace = dict[str, Any]
MOST_STICKS = 200
MOST_NAMED = 500  # With more points, their names are slow to send and hard to point at.


class Figure(go.Figure):  # type: ignore[misc]
    """It cannot change once it is shown, as its dict is kept. Plotly would copy it on every rerun."""

    _shown: dict[str, Any] | None = None

    def to_dict(self) -> dict[str, Any]:
        if self._shown is None:
            self._shown = super().to_dict()
        return self._shown


@dataclass(frozen=True)
class Chart:
    figure: go.Figure
    summary: str  # Plain text, for a screen reader.
    note: str = ""  # Markdown, shown under the figure.
    is_3d: bool = False


def axis(title: str, **more: Any) -> dict[str, Any]:
    """Plotly would write 1.7e9 as 1.7B and 1e-6 as 1μ."""
    return {"title": {"text": for_plotly(title)}, "exponentformat": "power", "minexponent": 6} | more


def figure(
    traces: Iterable[Trace], x_title: str, y_title: str, height: int = 380, **layout: Any
) -> go.Figure:
    # Fixed axes leave a swipe to scroll the page.
    flat = {"fixedrange": True, "zeroline": False, "automargin": True, "showgrid": True, "title_standoff": 12}
    defaults = {
        "template": {"layout": {}},
        "height": height,
        "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
        "dragmode": False,
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "itemclick": False,
            "font": {"size": 14},
        },
        "xaxis": axis(x_title, **flat | layout.pop("xaxis", {})),
        "yaxis": axis(y_title, **flat | layout.pop("yaxis", {})),
    }
    return Figure(list(traces), defaults | layout)


def named(name: str) -> Trace:
    return {"name": name, "showlegend": bool(name)}


def dots(x: ArrayLike, y: ArrayLike, names: Sequence[str] = (), name: str = "", **marker: Any) -> Trace:
    many = np.size(x)
    names = names if many <= MOST_NAMED else ()
    look = {"color": COLOURS["data"], "size": 9 if many <= 60 else 6 if many <= 500 else 4}
    return named(name) | {
        "type": "scatter",
        "mode": "markers",
        "x": x,
        "y": y,
        "text": [for_plotly(each) for each in names] or None,
        "marker": look | {"opacity": 1 if many <= 60 else 0.7} | marker,
        "hovertemplate": ("%{text}<br>" if len(names) else "") + "(%{x}, %{y})<extra></extra>",
    }


def path(x: ArrayLike, y: ArrayLike, stroke: dict[str, Any], name: str = "") -> Trace:
    return named(name) | {
        "type": "scatter",
        "mode": "lines",
        "x": x,
        "y": y,
        "line": stroke,
        "hoverinfo": "skip",
    }


def straight(line: lr.Line, across: tuple[float, float], stroke: str, name: str = "") -> Trace:
    return path(list(across), [line(end) for end in across], STROKES[stroke], name)


def segments(starts: lr.Floats, ends: lr.Floats) -> lr.Floats:
    """One coordinate of many separate strokes in a single trace. NaN separates them."""
    step = -(-len(starts) // MOST_STICKS) or 1
    return np.column_stack([starts, ends, np.full(len(starts), np.nan)])[::step].ravel()


def padded(values: ArrayLike, share: float = 0.07) -> tuple[float, float]:
    low, high = float(np.min(values)), float(np.max(values))
    margin = share * (high - low) or abs(low) / 2 or 1.0
    return low - margin, high + margin


def sample_note(drawn: int, rows: int) -> str:
    if drawn == rows:
        return ""
    return f"Drawn from a sample of {drawn:,} rows, extremes included. The numbers use all {rows:,}."


def data_dots(data: Dataset) -> Trace:
    return dots(data.x[data.drawn], data.y[data.drawn], data.drawn_names)


def over_data(data: Dataset, traces: Iterable[Trace], shows: str, **layout: Any) -> Chart:
    """Axes that fit the points, even if a line lies far from them."""
    x, y = data.x_variable.label, data.y_variable.label
    if data.n:
        layout = {"xaxis": {"range": padded(data.x_range)}, "yaxis": {"range": padded(data.y, 0.12)}} | layout
    summary = f"Scatter plot of {y} against {x}, {numbers.count(data.n, 'point')}. {shows}"
    titles = (axis_title("x", data.x_variable.short_label), axis_title("y", data.y_variable.short_label))
    return Chart(figure(traces, *titles, **layout), summary, sample_note(len(data.drawn), data.n))


def enlarged(original: go.Figure) -> go.Figure:
    """A copy to be read from the back of a room."""
    large, font = go.Figure(original), {"size": 20}
    large.update_layout(font_size=14, legend_font=font, height=round(1.15 * large.layout.height))
    large.update_xaxes(tickfont=font, title_font=font).update_yaxes(tickfont=font, title_font=font)
    large.update_annotations(font=font).update_traces(textfont_size=20, selector={"type": "heatmap"})
    for trace in large.select_traces(lambda trace: trace.type == "scatter"):
        trace.line.width = trace.line.width and 1.7 * trace.line.width
        if trace.marker.size is not None:
            trace.marker.size = 1.5 * trace.marker.size
    return large
