import numpy as np
import pytest

import linreg_core as lr


@pytest.mark.parametrize("rows", [16, 45_000])
@pytest.mark.parametrize("degree", [0, 1, 2, 7, 12])
def test_a_curve_through_years_agrees_with_numpys(rows, degree):
    chance = np.random.default_rng(degree)
    x = np.linspace(1950, 2020, rows)
    y = np.sin(x / 9) + chance.normal(size=rows)
    curve, between = lr.polynomial(x, y, degree), np.linspace(1950, 2020, 101)
    assert curve.degree == degree
    assert curve(between) == pytest.approx(np.polynomial.Legendre.fit(x, y, degree)(between), abs=1e-8)


def test_degree_1_is_the_best_line_and_the_highest_degree_passes_through_every_point():
    x, y = 1.7e9 + np.arange(5), [3, 4, 2, 4, 5]
    assert lr.polynomial(x, y, 1)(1.7e9 + 5) == pytest.approx(4.8)
    assert lr.polynomial(x, y, 4)(x) == pytest.approx(y)


def test_a_constant_y_gives_exactly_that_value():
    assert lr.polynomial([1, 2, 3, 4], [0.1] * 4, 3)([0, 9]).tolist() == [0.1, 0.1]


@pytest.mark.parametrize(
    ("x", "degree", "reason"),
    [
        ([1, 1, 2, 2, 3, 3], 3, "at least 4 different x values, and the data has 3"),
        ([0.3, 0.1 + 0.2] * 3, 1, "the data has 1"),
        ([1, 2, 3, 4, 5, 1e9], 4, "too bunched"),
        (range(6), -1, "from 0 to 20"),
    ],
)
def test_a_degree_that_the_points_cannot_support_is_refused(x, degree, reason):
    with pytest.raises(lr.DataError, match=reason):
        lr.polynomial(x, [3, 4, 2, 4, 5, 1], degree)


def test_a_prediction_that_would_overflow_is_refused():
    with pytest.raises(lr.DataError, match="too large"):
        lr.polynomial(range(9), np.arange(9) % 2, 8)(1e59)
