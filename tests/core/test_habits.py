from collections import Counter

import numpy as np
import pytest

import linreg_core as lr
from tests.core.cases import BUNDLED, FIVE_POINTS


@pytest.mark.parametrize("name", ["galton_heights", "penguins_bill", "five_points"])
def test_a_line_along_the_cloud_is_named(name):
    x, y = BUNDLED[name]
    axis = lr.Line.through(x.mean(), y.mean(), np.sign(lr.correlation(x, y)) * y.std() / x.std())
    assert lr.habits(x, y, axis) == [lr.Habit.LONG_AXIS]


def test_a_line_forced_through_the_origin_is_named():
    x, y = BUNDLED["salary"]
    assert lr.Habit.THROUGH_ORIGIN in lr.habits(x, y, lr.through_origin(x, y))


def test_an_origin_far_off_the_plot_is_not_something_to_aim_at():
    x, y = BUNDLED["mauna_loa_co2"]
    assert lr.habits(x, y, lr.through_origin(x, y)) == []


def test_a_line_that_joins_points_is_named():
    assert lr.habits(*FIVE_POINTS, lr.Line(0.5, 2.5)) == [lr.Habit.THROUGH_POINTS]


def test_a_line_with_half_the_points_on_each_side_is_named():
    x = np.arange(12.0)
    y = x + 20 + np.array([0.5, -0.5, 9, 0.5, -0.5, -0.5, -0.5, -0.5, 0.5, 9, -0.5, 0.5])
    assert lr.habits(x, y, lr.Line(1, 20)) == [lr.Habit.BALANCED_COUNTS]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_line_close_to_the_best_shows_no_habit(name):
    x, y = BUNDLED[name]
    best = lr.least_squares(x, y).line
    assert lr.habits(x, y, lr.Line.through(x.mean(), y.mean() + y.std() / 100, best.slope * 1.01)) == []


@pytest.mark.parametrize(
    "name", ["five_points", "bill_tip", "salary", "penguins", "anscombe_I", "engel_food"]
)
def test_arbitrary_lines_across_the_plot_seldom_raise_an_alarm(name):
    x, y = BUNDLED[name]
    ends = np.random.default_rng(1).uniform(y.min(), y.max(), (500, 2))
    lines = [lr.Line.through(x.min(), left, (right - left) / np.ptp(x)) for left, right in ends]
    alarms = Counter(habit for line in lines for habit in lr.habits(x, y, line))
    assert alarms.total() < 0.1 * len(lines), alarms
