"""The tasks of Likelihood, on Galton's families."""

import numpy as np
import pandas as pd

import linreg_core as lr
from linreg_ui.paths import ROOT
from tests.browser.actions import value
from tests.browser.hands import track
from tests.browser.tasks.kit import move_line_to, part, slider, task

HEIGHTS = pd.read_csv(ROOT / "data" / "galton_heights.csv")
X, Y = HEIGHTS.father_height_in.to_numpy(), HEIGHTS.child_height_in.to_numpy()
BEST = lr.Line(*map(float, np.polyfit(X, Y, 1)))


@task(slider, "likelihood/curves")
def hold_two_thirds_of_the_dots(hand, control):
    hand.slide(control, np.quantile(np.abs(Y - BEST(X)), 2 / 3))


@task(slider, "likelihood/width")
def try_some_widths_and_go_back_to_the_best(hand, control):
    """Each try is far from the last, since a finger cannot make a very short drag."""
    scores = {}
    for share in (0.2, 0.6, 0.25, 0.7, 0.3, 0.8, 0.4, 0.9):
        hand.slide(control, share * track(control)[2])
        scores[track(control)[1]] = value(hand.page, "log-likelihood")
    hand.slide(control, max(scores, key=scores.get))


@task(part("handle-right"), "likelihood/line")
def find_the_best_line(hand, _):
    move_line_to(hand, BEST)
