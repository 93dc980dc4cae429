"""The plots that show whether regression's assumptions hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import RowNames, memory, sample_of
from linreg_ui.figures.base import Chart, Trace, dots, figure, padded, path, sample_note, segments
from linreg_ui.theme import COLOURS, STROKES

HEIGHT = 230
MOST_JOINED = 200
ZERO = lr.Line(0, 0)
# x, y, and the line that the dots keep near if the assumption holds.
Points = tuple[lr.Floats, lr.Floats, lr.Line]


def _plot(x: lr.Floats, y: lr.Floats, titles: tuple[str, str], names: RowNames | None, guide: Trace) -> Chart:
    known = np.flatnonzero(~np.isnan(y))
    drawn = known[sample_of(x[known], y[known])]
    traces = [guide, dots(x[drawn], y[drawn], names(drawn) if names else ())]
    summary = f"{titles[1]} against {titles[0].lower()}, for {len(known):,} rows."
    return Chart(figure(traces, *titles, HEIGHT), summary, sample_note(len(drawn), len(known)))


@dataclass(frozen=True)
class Diagnostic:
    """A plot of a fit's residuals. Call it for a chart."""

    x_title: str
    y_title: str
    points: Callable[[lr.Fit], Points]
    is_sorted: bool = False  # Then a dot is not one row's.
    is_joined: bool = False

    def __call__(self, fit: lr.Fit, names: RowNames | None) -> Chart:
        with memory.reserved(memory.to_examine(fit)):
            x, y, expected = self.points(fit)
        ends = padded(x, 0.03)
        guide = path(ends, [expected(end) for end in ends], STROKES["best"] | {"width": 2})
        chart = _plot(x, y, (self.x_title, self.y_title), None if self.is_sorted else names, guide)
        if self.is_joined and len(x) <= MOST_JOINED:
            chart.figure.data[1].update(mode="lines+markers", line={"color": COLOURS["data"], "width": 1})
        return chart


def _sizes(fit: lr.Fit) -> Points:
    sizes, mean = lr.residual_sizes(fit)
    return fit.fitted, sizes, lr.Line(0, mean)


def _quantiles(fit: lr.Fit) -> Points:
    points = lr.normal_quantiles(fit)
    return points.theoretical, points.observed, lr.Line(1, 0)


residuals_against_fitted = Diagnostic(
    "Predicted ŷ", "Residual", lambda fit: (fit.fitted, fit.residuals, ZERO)
)
spread = Diagnostic("Predicted ŷ", "Size of residual (in SDs)", _sizes)
quantiles = Diagnostic("Normal quantile", "Residual (in SDs)", _quantiles, is_sorted=True)
in_row_order = Diagnostic(
    "Position in the table",
    "Residual",
    lambda fit: (np.arange(1.0, len(fit.y) + 1), fit.residuals, ZERO),
    is_joined=True,
)


def with_residuals(x: lr.Floats, fit: lr.Fit, titles: tuple[str, str], names: RowNames) -> Chart:
    """The points, the fitted line and a stick for each residual. `x` is the one predictor, or else ŷ."""
    drawn = sample_of(x, fit.y, fit.residuals)
    ends = [x.argmin(), x.argmax()]
    sticks = segments(x[drawn], x[drawn]), segments(fit.y[drawn], fit.fitted[drawn])
    traces = [
        path(*sticks, {"color": COLOURS["residual"], "width": 1}),
        path(x[ends], fit.fitted[ends], STROKES["best"]),
        dots(x[drawn], fit.y[drawn], names(drawn)),
    ]
    summary = f"{titles[1]} against {titles[0]}, with the best line and its residuals."
    return Chart(figure(traces, *titles, HEIGHT), summary)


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
