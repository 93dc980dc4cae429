"""What is done with a table once it is read: choosing its rows and changing its cells."""

from linreg_core.tables.editing.edits import Cell, CellsByRow, Differences, Edits
from linreg_core.tables.editing.selection import Rows, Selection, in_group, select_rows
