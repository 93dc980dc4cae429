"""Results that are 0 but for rounding are given as exactly 0, and small real ones are kept."""

import numpy as np
import pytest

import linreg_core as lr

X, Y = np.array([0.1, 0.2, 0.3]), np.array([0.3, 0.7, 1.1])


def test_values_that_cancel_have_a_mean_of_zero():
    assert np.mean([0.1, 0.2, -0.3]) != 0
    assert lr.least_squares([0.1, 0.2, -0.3], Y).mean_x == 0


def test_a_point_at_the_means_has_no_deviation():
    working, split = lr.least_squares(X, Y), lr.split_deviations(Y, 4 * X - 0.1)
    assert working.x_deviations[1] == working.products[1] == lr.covariation(X, Y).products[1] == 0
    assert split.total[1] == split.explained[1] == split.residual[1] == 0


def test_a_line_turned_about_the_means_has_no_cost_of_height():
    assert lr.explain_miss(lr.error_bowl(X, Y), lr.Line.through(0.2, 0.7, slope=7)).height == 0


@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_small_real_values_are_kept_in_any_unit(unit):
    working = lr.least_squares(np.array([-1, 3e-9, 1]) * unit, Y)
    assert (working.mean_x / unit, working.x_deviations[1] / unit) == pytest.approx((1e-9, 2e-9), rel=1e-6)


def test_the_working_does_not_follow_later_changes_to_the_callers_array():
    x = X.copy()
    working = lr.least_squares(x, Y)
    x *= 10
    assert working.products.sum() == pytest.approx(working.sxy)
