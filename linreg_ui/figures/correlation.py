"""Figures for the Correlation lesson."""

from collections.abc import Sequence

import numpy as np

import linreg_core as lr
from linreg_ui.figures.base import Chart, dots, figure, path
from linreg_ui.theme import COLOURS, STROKES
from linreg_ui.wording import for_plotly, shortened_apart, to_places


def heatmap(names: Sequence[str], matrix: lr.Floats) -> Chart:
    positions = list(range(len(names)))
    cells = [
        ["–" if np.isnan(r) else f"{to_places(r, 2):.2f}".replace("-", "−") for r in row] for row in matrix
    ]
    trace = {
        "type": "heatmap",
        "z": np.nan_to_num(matrix),
        "zmin": -1,
        "zmax": 1,
        "colorscale": [[0, "#d98bbd"], [0.5, "#f5f5f5"], [1, "#4dbb9d"]],
        "showscale": False,
        "text": cells,
        "texttemplate": "%{text}",
        "textfont": {"color": "#111", "size": 13 if len(names) <= 6 else None},
        "hoverinfo": "skip",
        "xgap": 2,
        "ygap": 2,
    }
    labels = list(map(for_plotly, shortened_apart(names, 16)))
    ticks = {"tickvals": positions, "ticktext": labels, "showgrid": False}
    pairs = (f"{names[a]} and {names[b]}: {cells[a][b]}" for a in positions for b in positions[:a])
    layout = {"xaxis": ticks, "yaxis": ticks | {"autorange": "reversed"}}
    chart = figure([trace], "", "", 160 + 36 * len(names), **layout)
    return Chart(chart, f"Heatmap of correlations. {'; '.join(pairs)}.")


def cloud(x: lr.Floats, y: lr.Floats, summary: str) -> Chart:
    return Chart(figure([dots(x, y)], "x", "y", 320), summary)


def guesses(rounds: Sequence[tuple[float, float]]) -> Chart:
    guessed, true = np.array(rounds).reshape(-1, 2).T
    names = [f"round {count}" for count in range(1, len(rounds) + 1)]
    traces = [
        path([-1, 1], [-1, 1], STROKES["best"], "A perfect guess"),
        dots(true, guessed, names, "Your guesses", color=COLOURS["mine"]),
    ]
    ends = {"range": [-1.08, 1.08]}
    summary = "; ".join(f"guessed {guess:.2f} for {r:.2f}" for guess, r in rounds[-10:])
    return Chart(
        figure(traces, "True r", "Your guess", 320, xaxis=ends, yaxis=ends), f"Your guesses: {summary}."
    )
