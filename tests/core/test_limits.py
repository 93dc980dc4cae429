"""Swapping and cropping, against SciPy and pandas."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import linreg_core as lr
from linreg_core import limits

X, NOISE = np.random.RandomState(4).normal(size=(2, 60))
Y = 7 - 2 * X + 3 * NOISE


def test_the_swapped_line_is_the_regression_of_x_on_y_and_the_slopes_multiply_to_r_squared():
    line, outside = limits.swapped_line(X, Y), stats.linregress(Y, X)
    assert (line.slope, line.intercept) == pytest.approx((outside.slope, outside.intercept))
    assert line.slope * stats.linregress(X, Y).slope == pytest.approx(outside.rvalue**2)


def test_a_prediction_has_r_times_the_standard_score_of_its_x():
    outside = stats.linregress(X, Y)
    assert [limits.standard_score(each, X) for each in X] == pytest.approx(stats.zscore(X, ddof=1))
    predicted = limits.standard_score(outside.intercept + outside.slope * 2, Y)
    assert predicted == pytest.approx(outside.rvalue * limits.standard_score(2, X))


def test_a_crop_keeps_what_lies_between_its_edges_and_the_whole_range_keeps_everything():
    low, high = X.min() + np.array([0.2, 0.7]) * np.ptp(X)
    np.testing.assert_array_equal(limits.cropped(X, 0.2, 0.7), pd.Series(X).between(low, high))
    assert limits.cropped(X, 0, 1).all()


@pytest.mark.parametrize("count", [2, 20, 60])
def test_no_narrower_crop_keeps_as_many(count):
    start, end = limits.narrowest_crop(X, count)
    assert limits.cropped(X, start, end).sum() == count
    widths = [high - low for low in X for high in X if np.sum((low <= X) & (high >= X)) >= count]
    assert (end - start) * np.ptp(X) == pytest.approx(min(widths))


def test_values_that_do_not_vary_or_are_too_few_are_refused():
    with pytest.raises(lr.DataError, match="no range"):
        limits.cropped([3, 3, 3], 0, 1)
    with pytest.raises(lr.DataError, match="no standard deviation"):
        limits.standard_score(1, [3, 3, 3])
    with pytest.raises(lr.DataError):
        limits.narrowest_crop([1, 2, 3], 4)
