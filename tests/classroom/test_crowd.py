import statistics
from dataclasses import astuple

import numpy as np
import pytest

import linreg_core as lr


def test_the_median_line_does_not_depend_on_where_x_starts():
    lines = [lr.Line(*pair) for pair in np.random.default_rng(0).normal(size=(8, 2))]
    in_years = [lr.Line(line.slope, line(-2000)) for line in lines]
    assert lr.median_line(in_years, 2003)([2000, 2010]) == pytest.approx(lr.median_line(lines, 3)([0, 10]))


def test_the_spread_agrees_with_the_standard_library():
    scores = np.random.default_rng(0).exponential(size=14).tolist()
    quartiles = statistics.quantiles(scores, method="inclusive")
    assert astuple(lr.spread(scores)) == pytest.approx((min(scores), *quartiles, max(scores)))


def test_no_lines_have_no_median_and_no_spread():
    with pytest.raises(lr.DataError, match="at least one line"):
        lr.median_line([], 0)
    with pytest.raises(lr.DataError, match="at least one score"):
        lr.spread([])
