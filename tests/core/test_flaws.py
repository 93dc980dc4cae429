import numpy as np
import pytest
import statsmodels.api as sm

import linreg_core as lr
from linreg_core.flaws import typical_noise_seed

SAMPLE = lr.simulate(100, slope=2, noise=3, shape="straight", seed=3)
FIT = lr.fit(SAMPLE.x, SAMPLE.y)
TESTS = {
    "curve": lr.curvature_test,
    "fan": lr.spread_test,
    "skew": lr.shapiro_wilk,
    "drift": lr.lag_correlation,
}


@pytest.mark.parametrize("flaw", TESTS)
def test_a_flaw_trips_its_own_test_only_when_it_is_there(flaw):
    alarms = [
        np.mean([TESTS[flaw](lr.with_flaw(FIT, flaw, strength, seed)).p_value < 0.05 for seed in range(60)])
        for strength in (0, 1)
    ]
    assert alarms[0] < 0.15
    assert alarms[1] > 0.9


def test_the_typical_noise_is_the_draw_that_moves_adjusted_r_squared_least():
    def largest_and_last_move(seed):
        adjusted = np.array(lr.scores_with_noise(FIT, 3, seed))[:, 1]
        return np.abs(adjusted - adjusted[0]).max() + abs(adjusted[-1] - adjusted[0])

    assert typical_noise_seed(FIT, 3, tries=20) == min(range(20), key=largest_and_last_move)
    with pytest.raises(lr.DataError, match="too few rows"):
        typical_noise_seed(FIT, len(FIT.y) - 2, tries=1)


def test_scores_with_noise_agree_with_statsmodels():
    columns = np.column_stack([SAMPLE.x, lr.noise_columns(100, 3, seed=1)])
    models = [sm.OLS(SAMPLE.y, sm.add_constant(columns[:, :width])).fit() for width in range(1, 5)]
    expected = [(model.rsquared, model.rsquared_adj) for model in models]
    np.testing.assert_allclose(lr.scores_with_noise(FIT, 3, seed=1), expected)


def test_an_unknown_flaw_is_refused():
    with pytest.raises(lr.DataError, match="curve, fan, skew, drift"):
        lr.with_flaw(FIT, "fanning", strength=1, seed=0)


def test_new_samples_scatter_their_slopes_by_statsmodels_standard_error():
    expected = sm.OLS(SAMPLE.y, sm.add_constant(SAMPLE.x)).fit()
    samples = lr.new_samples(FIT, 4000, seed=1)
    slopes = np.polyfit(SAMPLE.x, samples.T, 1)[0]
    assert slopes.mean() == pytest.approx(expected.params[1], abs=0.05 * expected.bse[1])
    assert slopes.std() == pytest.approx(expected.bse[1], rel=0.04)
    assert (samples - expected.fittedvalues).std() == pytest.approx(expected.scale**0.5, rel=0.005)
    np.testing.assert_array_equal(lr.new_samples(FIT, 3, seed=1), samples[:3])
