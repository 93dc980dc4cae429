"""A file's cell texts: the grid that holds them, and what each looks like."""

from linreg_core.tables.cells.arrays import (
    Cells,
    Integers,
    Mask,
    digit_patterns,
    distinct,
    extract,
    matches,
    to_floats,
)
from linreg_core.tables.cells.grid import Grid, pack_rows, tidy
from linreg_core.tables.cells.patterns import Kind
