"""The tasks of What a line cannot tell you."""

import numpy as np
import pandas as pd

from linreg_ui.paths import ROOT
from tests.browser.actions import value
from tests.browser.tasks.kit import ACROSS, UP, button, part, steer, task

SONS = pd.read_csv(ROOT / "data" / "galton_heights.csv").query("child_sex == 'M'")
LIGHT_CARS = (
    pd.read_csv(ROOT / "data" / "auto_mpg.csv").query("weight_lb < 2500").dropna(subset="fuel_economy_mpg")
)


def move_to(hand, test_id, way, goal):
    steer(hand, hand.page.get_by_test_id(test_id), way, lambda: value(hand.page, test_id) - goal)


@task(part("mark"), "cautions/families")
def _(hand, _mark):
    move_to(hand, "mark", UP, SONS.query("father_height_in >= 72").child_height_in.mean())
    hand.press(button("Swap x and y")(hand.page))
    hand.page.wait_for_timeout(1000)  # The plot turns over.
    move_to(hand, "mark", UP, SONS.query("child_height_in >= 72").father_height_in.mean())


@task(part("edge-left"), "cautions/crop")
def _(hand, _edge):
    """The penguins' flippers are most crowded between these lengths."""
    move_to(hand, "edge-left", ACROSS, 185)
    move_to(hand, "edge-right", ACROSS, 197)


@task(part("mark"), "cautions/beyond")
def _(hand, _mark):
    (zero,) = np.roots(np.polyfit(LIGHT_CARS.weight_lb, LIGHT_CARS.fuel_economy_mpg, 1))
    move_to(hand, "mark", ACROSS, zero)


@task(button("Exercise"), "cautions/lurking")
def _(hand, split):
    hand.press(split)


@task(button("A lottery"), "cautions/randomise")
def _(hand, rule):
    hand.press(rule)
