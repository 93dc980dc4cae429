"""How a student does the tasks of R². Its flat line slides as the line of Least squares does."""

import numpy as np
import pandas as pd

from linreg_ui.paths import ROOT
from tests.browser.actions import line, value
from tests.browser.tasks.kit import ACROSS, BEST, SIGMA, UP, part, slider, steer, task


@task(part("handle-right"), "r_squared/tilt")
def tilt_to_the_best_slope(hand, handle):
    steer(hand, handle, UP, lambda: line(hand.page).slope - BEST.slope)


@task(slider, "r_squared/typical")
def widen_the_band(hand, control):
    hand.slide(control, round(SIGMA))


@task(part("marker"), "r_squared/pattern")
def find_the_lowest_residual(hand, marker):
    air = pd.read_csv(ROOT / "data" / "mauna_loa_co2.csv")
    year = air.year[(air.co2_ppm - np.polyval(np.polyfit(air.year, air.co2_ppm, 1), air.year)).idxmin()]
    steer(hand, marker, ACROSS, lambda: value(hand.page, "marker") - year)
