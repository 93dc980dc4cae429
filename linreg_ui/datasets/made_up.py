"""Points that the app makes for a step or a problem, and that are no part of the student's work."""

import numpy as np

import linreg_core as lr
from linreg_core.columns import Columns, Edits, PlainTable, Selection
from linreg_ui.datasets.dataset import Dataset
from linreg_ui.datasets.sources import Source
from linreg_ui.wording import Notation, Variable


def named_points(
    x: lr.Floats, y: lr.Floats, x_name: Variable, y_name: Variable, notation: Notation
) -> Dataset:
    """A point's row number is its position."""
    columns, names = Columns({"x": x, "y": y}, np.arange(len(x))), {"x": x_name, "y": y_name}
    source = Source(
        "practice", "simulated", "", "", PlainTable(columns), Selection("x", "y"), variables=names
    )
    return Dataset(source, Edits.of(columns), source.selection, notation)


def two_columns(source: Source, x: str, y: str, notation: Notation) -> Dataset:
    return Dataset(source, Edits.of(source.table.columns), Selection(x, y), notation)
