"""How a student does each step's task on its lesson's own data, with no help from Show me.

Each file beside this one has one lesson's tasks. Whoever calls a task presses the step's own button after it.
"""

import numpy as np
import pandas as pd

import linreg_core as lr
from linreg_ui.paths import ROOT
from tests.browser.actions import centre, value
from tests.pages.lab import numbers_in

SALARIES = pd.read_csv(ROOT / "data" / "salary.csv")
X, Y = SALARIES.experience_years.to_numpy(), SALARIES.salary_thousand_usd.to_numpy()
BEST = lr.Line(*map(float, np.polyfit(X, Y, 1)))
SIGMA = float(np.std(Y - BEST(X)))
ACROSS, UP = np.array([1, 0]), np.array([0, -1])
TRIAL_PIXELS = 20

# By "lesson/step": a function that finds the main control on a page, and one that does the task with it.
TASKS = {}


def task(find, *steps):
    def add(do):
        TASKS.update(dict.fromkeys(steps, (find, do)))
        return do

    return add


def part(test_id):
    return lambda page: page.get_by_test_id(test_id).first


def button(name):
    return lambda page: page.get_by_role("button", name=name, exact=True)


def slider(page):
    return page.locator(".picture input[type=range]")


def steer(hand, handle, way, error):
    """Moves a handle a little to see what that does, and then to where `error` gives 0."""
    pixels = TRIAL_PIXELS if error() < 0 else -TRIAL_PIXELS
    for _ in range(4):
        before, start = error(), np.array(centre(handle))
        hand.move(handle, *(pixels * way).tolist())
        if error() == before:  # It is at the edge of the plot.
            pixels = -pixels
            continue
        moved = (centre(handle) - start) @ way
        pixels = -error() * moved / (error() - before)
        if abs(pixels) <= 2:
            return


def move_line_to(hand, goal):
    def height_error(side):
        handle = hand.page.get_by_test_id(side)
        return lambda: value(hand.page, side) - goal(numbers_in(handle.get_attribute("aria-valuetext"))[-1])

    for side in ("handle-right", "handle-left"):
        steer(hand, hand.page.get_by_test_id(side), UP, height_error(side))


def move_within_plot(hand, point, across, up):
    """To these shares of the plot's width and height."""
    box, (x, y) = hand.page.get_by_test_id("scatter").locator("rect.grid").bounding_box(), centre(point)
    hand.move(point, box["x"] + across * box["width"] - x, box["y"] + (1 - up) * box["height"] - y)
