"""Figures for the R² lesson."""

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.figures.base import (
    MOST_STICKS,
    Chart,
    data_dots,
    dots,
    figure,
    over_data,
    padded,
    path,
    segments,
    straight,
)
from linreg_ui.theme import COLOURS, faded
from linreg_ui.wording import numbers

MEANINGS = {"total": "data", "explained": "explained", "residual": "residual"}


def distances(data: Dataset, part: str, picked: int) -> Chart:
    """One of the three vertical distances for every point, with the picked point's in bold."""
    x, y = data.x[data.drawn], data.y[data.drawn]
    mean, fitted = np.full(len(x), data.bowl.mean_y), data.best(x)
    start, end = {"total": (mean, y), "explained": (mean, fitted), "residual": (fitted, y)}[part]
    colour, across = COLOURS[MEANINGS[part]], padded(data.x_range)
    traces = [
        data_dots(data),
        path(segments(x, x), segments(start, end), {"color": colour, "width": 2 if len(x) <= 60 else 1}),
        path([x[picked]] * 2, [start[picked], end[picked]], {"color": colour, "width": 6}),
        dots(
            [x[picked]], [y[picked]], size=17, symbol="circle-open", color=COLOURS["mine"], line={"width": 2}
        )
        | {"hoverinfo": "skip", "hovertemplate": None},
    ]
    if part != "residual":
        traces.append(straight(lr.Line(0, data.bowl.mean_y), across, "mean"))
    if part != "total":
        traces.append(straight(data.best, across, "best"))
    chart = over_data(data, traces, f"Sticks show each point's {part} distance.", height=270)
    return Chart(chart.figure, chart.summary)


def sticks_note(data: Dataset) -> str:
    if data.n <= MOST_STICKS:
        return ""
    points = f"{len(data.drawn):,} points and " if len(data.drawn) < data.n else ""
    return (
        f"The pictures show a sample of {points}up to {MOST_STICKS} sticks. The sums use all {data.n:,} rows."
    )


def stacked_bar(parts: lr.Decomposition, score: float) -> Chart:
    sizes = {"explained": parts.explained, "residual": parts.residual}
    labels = {
        "explained": f"Explained {numbers.share(score)}",
        "residual": f"Residual {numbers.other_share(score)}",
    }
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "x": [size],
            "y": [0],
            "name": labels[part],
            "marker": {
                "color": faded(part, 0.75),
                "pattern": {
                    "shape": "/" if part == "residual" else "",
                    "fillmode": "overlay",
                    "fgopacity": 0.4,
                },
            },
            "hoverinfo": "skip",
        }
        for part, size in sizes.items()
    ]
    legend = {"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal", "font": {"size": 15}}
    hidden = {"visible": False}
    layout = {
        "xaxis": hidden | {"range": [0, parts.total]},
        "yaxis": hidden,
        "legend": legend | {"itemclick": False},
    }
    chart = figure(
        traces, "", "", 90, barmode="stack", bargap=0, margin={"l": 0, "r": 0, "t": 40, "b": 0}, **layout
    )
    return Chart(chart, f"The total sum of squares as one bar: {', '.join(labels.values())}.")
