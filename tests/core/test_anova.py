import numpy as np
import pytest
import statsmodels.api as sm

import linreg_core as lr


@pytest.mark.parametrize("intercept", [True, False])
def test_the_table_agrees_with_statsmodels(intercept):
    chance = np.random.default_rng(0)
    x, y = chance.normal(size=(20, 3)), chance.normal(5, size=20)
    theirs = sm.OLS(y, sm.add_constant(x) if intercept else x).fit()
    rows = lr.anova(lr.fit(x, y, intercept))
    assert [row.degrees_of_freedom for row in rows] == [3, theirs.df_resid, 20 - intercept]
    squares = [theirs.mse_model, theirs.mse_resid, theirs.mse_total]
    assert [row.mean_square for row in rows] == pytest.approx(squares)


def test_two_points_leave_nothing_to_estimate_the_noise_from():
    with pytest.raises(lr.DataError, match="noise cannot be estimated"):
        lr.anova(lr.fit([1, 2], [3, 5]))
