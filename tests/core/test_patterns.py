"""The measures of a bend, a fan and one dot's pull, against outside answers."""

from itertools import combinations_with_replacement

import numpy as np
import pytest
import statsmodels.api as sm

from linreg_core import patterns


@pytest.fixture(params=range(5))
def fit(request):
    random = np.random.RandomState(request.param)
    x = random.randint(0, 20, 40).astype(float)
    return sm.OLS(np.sqrt(x) + random.normal(0, 0.1 + x / 50), sm.add_constant(x)).fit()


def points(fit):
    return fit.model.exog[:, 1], fit.model.endog


def test_the_residual_curve_is_numpys_parabola(fit):
    x, y = points(fit)
    at = [0, 7.5, 30]
    assert patterns.residual_curve(x, y, at) == pytest.approx(np.polyval(np.polyfit(x, fit.resid, 2), at))


@pytest.mark.parametrize("side", [1, -1])
def test_no_stretch_scores_more_than_the_one_sided_one(fit, side):
    x, y = points(fit)

    def score(low, high):
        return np.where(side * fit.resid > 0, 1, -2)[(low <= x) & (x <= high)].sum()

    top = max(score(*ends) for ends in combinations_with_replacement(np.unique(x), 2))
    assert score(*patterns.one_sided_stretch(x, y, side)) == top


def test_the_sizes_of_the_misses_have_the_line_that_statsmodels_gives(fit):
    line = patterns.miss_sizes(*points(fit))
    assert [line.intercept, line.slope] == pytest.approx(
        sm.OLS(np.abs(fit.resid), fit.model.exog).fit().params
    )


def test_the_lines_without_each_dot_are_those_of_statsmodels(fit):
    lines = [[line.intercept, line.slope] for line in patterns.lines_without_each(*points(fit))]
    np.testing.assert_allclose(lines, fit.get_influence().params_not_obsi)
