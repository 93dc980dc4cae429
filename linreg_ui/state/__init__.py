"""A visitor's work, and its saved form and links."""

from linreg_ui.state.attempt import Answer, starting_line
from linreg_ui.state.progress import EXPLORE
from linreg_ui.state.step_work import StepWork, Trial
from linreg_ui.state.study import Study
from linreg_ui.state.visit import Visit
