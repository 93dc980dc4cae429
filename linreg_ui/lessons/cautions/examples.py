"""The real data that shows each of this lesson's ideas."""

from functools import cache

import linreg_core as lr
from linreg_core.columns import Edits, Selection
from linreg_ui.datasets import Dataset, sources
from linreg_ui.datasets.dataset import MOST_DRAWN, random_rows
from linreg_ui.datasets.made_up import named_points, two_columns
from linreg_ui.wording import Notation, Variable, literal

GALTON, PENGUINS, CARS = "galton_heights", "penguins", "auto_mpg"
LIGHT = 2500  # A car of fewer pounds than this is a light one.


def credit(name: str) -> str:
    return literal(sources.CATALOGUE[name]["source"])


def whole_set(name: str, notation: Notation) -> Dataset:
    entry = sources.CATALOGUE[name]
    return two_columns(sources.bundled(name), entry["x"], entry["y"], notation)


@cache
def sons(notation: Notation) -> Dataset:
    """Daughters are about 5 inches shorter, which would hide how a child compares with a father."""
    source = sources.bundled(GALTON)
    selection = Selection("father_height_in", "child_height_in", group=("child_sex", "M"))
    rows = Dataset(source, Edits.of(source.table.columns), selection, notation)
    return named_points(rows.x, rows.y, rows.x_variable, Variable("son's height", "inches", "inch"), notation)


@cache
def penguins(notation: Notation) -> Dataset:
    return whole_set(PENGUINS, notation)


@cache
def cars(notation: Notation) -> tuple[Dataset, lr.Floats, lr.Floats]:
    """The light cars, and the x and y of all the others."""
    every = whole_set(CARS, notation)
    is_light = every.x < LIGHT
    light = named_points(every.x[is_light], every.y[is_light], every.x_variable, every.y_variable, notation)
    return light, every.x[~is_light], every.y[~is_light]


def drawable(data: Dataset) -> tuple[Dataset, str]:
    """The data, or a fair sample if a board cannot draw it all, with a note that says so."""
    if data.n <= MOST_DRAWN:
        return data, ""

    def sample() -> Dataset:
        rows = random_rows(data.n, MOST_DRAWN)
        return named_points(data.x[rows], data.y[rows], data.x_variable, data.y_variable, data.notation)

    note = f"The picture and its numbers use a random {MOST_DRAWN:,} of the {data.n:,} dots."
    return data.remember("fair sample", sample), note
