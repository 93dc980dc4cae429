"""A lesson's chart of dots and lines as a still picture. Plotly's own export needs megabytes of script."""

import math
from dataclasses import dataclass
from html import escape, unescape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import linreg_core as lr
from linreg_ui.figures.base import Chart, padded
from linreg_ui.wording import number, numbers

DASHES = {None: "none", "dash": "9 6", "dot": "2 4"}
LETTER_WIDTH = 6.6
Range = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    length: float
    upwards: bool = False

    def __call__(self, values: ArrayLike) -> lr.Floats:
        share: lr.Floats = (np.asarray(values, dtype=float) - self.low) / (self.high - self.low)
        return self.length * (1 - share if self.upwards else share)


def draw(chart: Chart, width: int, height: int) -> str:
    layout, traces = chart.figure.layout, [trace for trace in chart.figure.data if len(trace.x)]
    named = [trace for trace in traces if trace.name]
    x_range: Range = layout.xaxis.range or padded(np.concatenate([trace.x for trace in traces]), 0.02)
    y_range: Range = layout.yaxis.range or padded(np.concatenate([trace.y for trace in traces]))
    y_ticks = ticks(*y_range, 7)
    left, top = round(30 + LETTER_WIDTH * max(map(len, y_ticks.values()), default=0)), 26 if named else 8
    x, y = Scale(*x_range, width - left - 16), Scale(*y_range, height - top - 40, upwards=True)
    longest = max(map(len, ticks(*x_range, 8).values()), default=0)
    x_ticks = ticks(*x_range, min(8, max(2, int(x.length / (LETTER_WIDTH * longest + 14)))))

    parts = []
    for at, label in zip(x(list(x_ticks)), x_ticks.values(), strict=True):
        parts += [f'<path class="grid" d="M{at:.1f} 0v{y.length}"/>', _label(label, at, y.length + 16)]
    for at, label in zip(y(list(y_ticks)), y_ticks.values(), strict=True):
        parts += [f'<path class="grid" d="M0 {at:.1f}h{x.length}"/>', _label(label, -6, at + 4, "end")]
    # Titles were escaped for Plotly.
    x_title, y_title = (unescape(axis.title.text) for axis in (layout.xaxis, layout.yaxis))
    parts += [
        f'<rect class="frame" width="{x.length}" height="{y.length}"/>',
        _label(x_title, x.length / 2, y.length + 34),
        f'<g transform="rotate(-90)">{_label(y_title, -y.length / 2, 13 - left)}</g>',
        f'<svg width="{x.length}" height="{y.length}" aria-hidden="true">',
        *(_marks(trace, x(trace.x), y(trace.y), y.length) for trace in traces),
        "</svg>",
    ]
    start = 0.0
    for trace in named:
        key = [start, start + 26] if trace.mode == "lines" else [start + 18]
        parts += [_marks(trace, np.array(key), np.full(len(key), -14.0), y.length)]
        parts += [_label(trace.name, start + 32, -10, "start")]
        start += 52 + LETTER_WIDTH * len(trace.name)
    return (
        f'<svg viewBox="{-left} {-top} {width} {height}" role="img" aria-label="{escape(chart.summary)}">'
        f"{''.join(parts)}</svg>"
    )


def ticks(low: float, high: float, most: int) -> dict[float, str]:
    """Round values within the range, with their labels."""
    least = (high - low) / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= least)
    values = [count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return {value: number(value, numbers.digits_for(value, high - low)) for value in values}


def _label(words: str, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'


def _marks(trace: Any, x: lr.Floats, y: lr.Floats, height: float) -> str:
    drawn = ""
    if "lines" in trace.mode:
        line = trace.line
        corners = "L".join(_places(*_clipped(x, y, height)))
        look = f'stroke="{line.color}" stroke-width="{line.width}" stroke-dasharray="{DASHES[line.dash]}"'
        drawn += f'<path d="M{corners}" {look}/>'
    if "markers" in trace.mode:
        # A stroke of no length with round ends is a dot, in a third of a circle's bytes.
        marker, spots = trace.marker, "".join(f"M{place}h0" for place in _places(x, y))
        look = f'stroke="{marker.color}" stroke-width="{0.8 * marker.size:.1f}" opacity="{marker.opacity}"'
        drawn += f'<path class="dots" d="{spots}" {look}/>'
    return drawn


def _places(x: lr.Floats, y: lr.Floats) -> list[str]:
    return [f"{across:.1f} {down:.1f}" for across, down in zip(x, y, strict=True)]


def _clipped(x: lr.Floats, y: lr.Floats, height: float) -> tuple[lr.Floats, lr.Floats]:
    """A straight line, cut where it is well off the plot. Browsers misdraw huge coordinates."""
    near = np.clip(y, -height, 2 * height)
    if len(y) == 2 and y[0] != y[1]:
        x = x[0] + (x[1] - x[0]) * np.clip((near - y[0]) / (y[1] - y[0]), 0, 1)
    return x, near
