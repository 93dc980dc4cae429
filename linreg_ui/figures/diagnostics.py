"""The plots that show whether regression's assumptions hold."""

from collections.abc import Sequence

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import RowNames, sample_of
from linreg_ui.figures.base import Chart, Trace, dots, figure, padded, path, sample_note
from linreg_ui.theme import COLOURS, STROKES

HEIGHT = 310


def _plot(x: lr.Floats, y: lr.Floats, titles: tuple[str, str], names: RowNames | None, guide: Trace) -> Chart:
    known = np.flatnonzero(~np.isnan(y))
    drawn = known[sample_of(x[known], y[known])]
    traces = [guide, dots(x[drawn], y[drawn], names(drawn) if names else ())]
    summary = f"{titles[1]} against {titles[0].lower()}, for {len(known):,} rows."
    return Chart(figure(traces, *titles, HEIGHT), summary, sample_note(len(drawn), len(known)))


def _level(x: lr.Floats, height: float) -> Trace:
    return path(padded(x, 0.03), [height] * 2, STROKES["best"] | {"width": 2})


def residuals_against_fitted(fit: lr.Fit, names: RowNames | None) -> Chart:
    return _plot(fit.fitted, fit.residuals, ("Fitted value ŷ", "Residual"), names, _level(fit.fitted, 0))


def spread(fit: lr.Fit, names: RowNames | None) -> Chart:
    sizes, mean = lr.residual_sizes(fit)
    guide = _level(fit.fitted, mean)
    return _plot(fit.fitted, sizes, ("Fitted value ŷ", "Size of standardised residual"), names, guide)


def quantiles(fit: lr.Fit, _: RowNames | None) -> Chart:
    points = lr.normal_quantiles(fit)
    ends = padded(points.theoretical, 0.03)
    guide = path(ends, ends, STROKES["best"] | {"width": 2})
    return _plot(
        points.theoretical, points.observed, ("Normal quantile", "Standardised residual"), None, guide
    )


def in_row_order(fit: lr.Fit, names: RowNames | None) -> Chart:
    order = np.arange(1.0, len(fit.y) + 1)
    chart = _plot(order, fit.residuals, ("Position in the table", "Residual"), names, _level(order, 0))
    if len(order) <= 200:
        chart.figure.data[1].update(mode="lines+markers", line={"color": COLOURS["data"], "width": 1})
    return chart


def ringed(x: lr.Floats, y: lr.Floats, name: str) -> Trace:
    return dots(
        x, y, name=name, size=17, symbol="circle-open", color=COLOURS["residual"], line={"width": 2.5}
    )


def influence(fit: lr.Fit, names: RowNames, left_out: Sequence[int]) -> Chart:
    leverage, distance = lr.leverage(fit), lr.cooks_distance(fit)
    guide = path(padded(leverage, 0.03), [lr.cooks_limit(fit)] * 2, STROKES["mean"], "Worth a look above 4/n")
    chart = _plot(leverage, distance, ("Leverage", "Cook's distance"), names, guide)
    if np.isnan(distance).any():
        lone = path([1, 1], [0, np.nanmax(distance)], STROKES["other"], "Leverage 1: undefined")
        chart.figure.add_trace(lone)
    chart.figure.add_trace(ringed(leverage[list(left_out)], distance[list(left_out)], ""))
    return chart
