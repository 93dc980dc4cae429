"""The patterns that residuals can have, as numbers and as small pictures."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch

DESCRIPTIONS = {
    "hill": "Residuals that are low, then high, then low",
    "valley": "Residuals that are high, then low, then high",
    "widening": "Residuals that spread out towards the right",
    "narrowing": "Residuals that spread out towards the left",
    "even": "Residuals in a level band",
    "tilted": "Residuals in a rising band",
}


def with_pattern(pattern: str, along: lr.Floats, noise: lr.Floats) -> lr.Floats:
    """`along` runs from −1 to 1, and so does the noise, roughly."""
    arch = 1 / 3 - along**2
    return {
        "hill": 1.6 * arch + 0.25 * noise,
        "valley": -1.6 * arch + 0.25 * noise,
        "widening": (0.62 + 0.58 * along) * noise,
        "narrowing": (0.62 - 0.58 * along) * noise,
        "even": 0.7 * noise,
        "tilted": 0.8 * along + 0.25 * noise,
    }[pattern]


def of_residuals(pattern: str, x: lr.Floats, residuals: lr.Floats) -> Sketch:
    reach = 1.15 * float(np.abs(residuals).max())
    return Sketch(
        DESCRIPTIONS[pattern], [shapes.at_y(0, "best"), shapes.dots(x, residuals)], y=(-reach, reach)
    )


def residual_plot(pattern: str) -> Sketch:
    along = np.linspace(-1, 1, 24)
    return of_residuals(pattern, along, with_pattern(pattern, along, np.sin(2.4 * np.arange(len(along)))))
