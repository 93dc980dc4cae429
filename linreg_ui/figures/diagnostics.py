"""The plots that show whether regression's assumptions hold."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.dataset import sample_of
from linreg_ui.figures.base import Chart, Trace, dots, figure, padded, path, sample_note
from linreg_ui.theme import COLOURS, STROKES

Namer = Callable[[NDArray[np.intp]], Sequence[str]]  # From positions among the fitted rows to their names.
HEIGHT = 310


def _plot(x: lr.Floats, y: lr.Floats, titles: tuple[str, str], name: Namer | None, guide: Trace) -> Chart:
    known = np.flatnonzero(~np.isnan(y))
    drawn = known[sample_of(x[known], y[known])]
    traces = [guide, dots(x[drawn], y[drawn], name(drawn) if name else ())]
    summary = f"{titles[1]} against {titles[0].lower()}, for {len(known):,} rows."
    return Chart(figure(traces, *titles, HEIGHT), summary, sample_note(len(drawn), len(known)))


def _level(x: lr.Floats, height: float) -> Trace:
    return path(padded(x, 0.03), [height] * 2, STROKES["best"] | {"width": 2})


def residuals_against_fitted(fit: lr.Fit, name: Namer | None) -> Chart:
    return _plot(fit.fitted, fit.residuals, ("Fitted value ŷ", "Residual"), name, _level(fit.fitted, 0))


def spread(fit: lr.Fit, name: Namer | None) -> Chart:
    sizes = np.abs(lr.standardised_residuals(fit))
    guide = _level(fit.fitted, float(np.nanmean(sizes)))
    return _plot(fit.fitted, sizes, ("Fitted value ŷ", "Size of standardised residual"), name, guide)


def quantiles(fit: lr.Fit, _: Namer | None) -> Chart:
    points = lr.normal_quantiles(fit)
    ends = padded(points.theoretical, 0.03)
    guide = path(ends, ends, STROKES["best"] | {"width": 2})
    return _plot(
        points.theoretical, points.observed, ("Normal quantile", "Standardised residual"), None, guide
    )


def in_row_order(fit: lr.Fit, name: Namer | None) -> Chart:
    order = np.arange(1.0, len(fit.y) + 1)
    chart = _plot(order, fit.residuals, ("Position in the table", "Residual"), name, _level(order, 0))
    if len(order) <= 200:
        chart.figure.data[1].update(mode="lines+markers", line={"color": COLOURS["data"], "width": 1})
    return chart


def ringed(x: lr.Floats, y: lr.Floats, name: str) -> Trace:
    return dots(
        x, y, name=name, size=17, symbol="circle-open", color=COLOURS["residual"], line={"width": 2.5}
    )


def influence(fit: lr.Fit, name: Namer, left_out: Sequence[int]) -> Chart:
    pull, distance = lr.leverage(fit), lr.cooks_distance(fit)
    guide = path(padded(pull, 0.03), [4 / len(pull)] * 2, STROKES["mean"], "Worth a look above 4/n")
    chart = _plot(pull, distance, ("Leverage", "Cook's distance"), name, guide)
    if np.isnan(distance).any():
        lone = path([1, 1], [0, np.nanmax(distance)], STROKES["other"], "Leverage 1: undefined")
        chart.figure.add_trace(lone)
    chart.figure.add_trace(ringed(pull[list(left_out)], distance[list(left_out)], ""))
    return chart
