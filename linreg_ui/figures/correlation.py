"""Figures for the Correlation lesson."""

from collections.abc import Sequence

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.figures.base import Chart, Trace, dots, figure, padded, path, sample_note
from linreg_ui.theme import COLOURS, STROKES, faded
from linreg_ui.wording import for_plotly, numbers, shortened_apart, to_places

MOST_RECTANGLES = 30
SIGNS = ((1, "Adds (+)", "explained", "triangle-up"), (-1, "Subtracts (−)", "residual", "triangle-down"))


def contributions(data: Dataset, working: lr.Covariation, x_title: str, y_title: str) -> Chart:
    """Each point's product of deviations, as a rectangle from the means and as the size of its mark."""
    x = working.mean_x + working.x_deviations[data.drawn]
    y = working.mean_y + working.y_deviations[data.drawn]
    products, names = working.products[data.drawn], np.array(data.drawn_names)
    across, up = padded(x), padded(y, 0.1)
    largest = 16 if data.n <= 60 else 10
    sizes = largest * (0.45 + 0.55 * np.sqrt(np.abs(products) / (np.abs(products).max() or 1)))
    traces: list[Trace] = [
        path(across, [working.mean_y] * 2, STROKES["mean"]),
        path([working.mean_x] * 2, up, STROKES["mean"]),
        dots(x[products == 0], y[products == 0], names[products == 0].tolist()),
    ]
    for sign, name, meaning, symbol in SIGNS:
        these = np.sign(products) == sign
        if data.n <= MOST_RECTANGLES:
            traces.insert(0, _rectangles(working, x[these], y[these], meaning))
        labels = [f"{a}: {numbers.signed(b)}" for a, b in zip(names[these], products[these], strict=True)]
        look = {"color": COLOURS[meaning], "symbol": symbol, "size": sizes[these], "line": {"width": 0}}
        traces.append(dots(x[these], y[these], labels, name, **look))
    means = [
        {"x": working.mean_x, "y": up[1], "text": "x̄", "xanchor": "left", "yanchor": "top"},
        {"x": across[1], "y": working.mean_y, "text": "ȳ", "xanchor": "right", "yanchor": "bottom"},
    ]
    notes = [mean | {"showarrow": False, "font": {"size": 16}} for mean in means]
    layout = {"xaxis": {"range": across}, "yaxis": {"range": up}, "annotations": notes}
    summary = (
        f"Scatter plot of {y_title} against {x_title}, divided at the two means. "
        f"{np.sum(working.products > 0):,} points add to the covariance and "
        f"{np.sum(working.products < 0):,} subtract from it."
    )
    return Chart(figure(traces, x_title, y_title, 420, **layout), summary, sample_note(len(x), data.n))


def _rectangles(working: lr.Covariation, x: lr.Floats, y: lr.Floats, meaning: str) -> Trace:
    mean_x, mean_y = working.mean_x, working.mean_y
    across = [corner for end in x for corner in (mean_x, end, end, mean_x, mean_x, np.nan)]
    up = [corner for end in y for corner in (mean_y, mean_y, end, end, mean_y, np.nan)]
    outline = path(across, up, {"color": faded(meaning, 0.45), "width": 0.7})
    return outline | {"fill": "toself", "fillcolor": faded(meaning, 0.07)}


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
