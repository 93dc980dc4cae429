"""How numbers, units and users' text are written."""

from linreg_ui.wording.data_format import DataFormat
from linreg_ui.wording.escaping import for_3d_plotly, for_plotly, literal
from linreg_ui.wording.names import axis_title, numbered, shortened, shortened_apart
from linreg_ui.wording.notation import NOTATIONS, USUAL_NOTATION, Notation
from linreg_ui.wording.numbers import in_full, number, rounded, sum_of_squares, tex_in_full, to_places
from linreg_ui.wording.variable import Variable, date_at, told_apart
