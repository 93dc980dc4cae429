import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import linreg_core as lr

BOTH = pytest.mark.parametrize("method", [lr.ridge, lr.lasso])


def correlated(seed, rows=40, predictors=6):
    chance = np.random.default_rng(seed)
    z = chance.normal(size=(rows, predictors)) + 2 * chance.normal(size=(rows, 1))
    y = z @ chance.normal(size=predictors) + chance.normal(size=rows)
    return (z + 100) * 10.0 ** chance.integers(-6, 7, predictors), y


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("penalty", [0.01, 0.7, 50])
def test_both_agree_with_scikit_learn_on_rows_that_were_held_back(seed, penalty):
    x, y = correlated(seed)
    peers = {lr.ridge: Ridge(30 * penalty), lr.lasso: Lasso(penalty / 2, tol=1e-13, max_iter=10**6)}
    for method, peer in peers.items():
        theirs = make_pipeline(StandardScaler(), peer).fit(x[:30], y[:30]).predict(x[30:])
        ours = method(x[:30], y[:30], penalty)
        assert ours(x[30:]) == pytest.approx(theirs, abs=1e-7)
        assert ours.coefficients[0] + x[30:] @ ours.coefficients[1:] == pytest.approx(theirs, abs=1e-7)
        assert (ours.slopes == 0).tolist() == (peer.coef_ == 0).tolist()


def hard_designs():
    for seed in range(30):
        x, y = correlated(seed)
        yield np.column_stack([x, x[:, 0], x[:, 1] / x[:, 1].std() - x[:, 2] / x[:, 2].std()]), y
        yield correlated(seed, rows=5, predictors=12)
        yield np.vander(np.linspace(0, 1, 40), 13)[:, :-1], y


@pytest.mark.parametrize("penalty", [1e-6, 1e-3, 1])
def test_with_collinear_predictors_or_too_few_rows_no_slope_can_improve_the_lasso(penalty):
    for x, y in hard_designs():
        found = lr.lasso(x, y, penalty)
        gains = 2 * StandardScaler().fit_transform(x).T @ (y - found(x)) / len(y)
        used = found.slopes != 0
        # Nearly collinear predictors have huge slopes, and the rounding grows with them.
        rounding = 1e-9 * penalty + 1e-13 * np.abs(found.slopes * x.std(axis=0)).sum()
        assert gains[used] == pytest.approx(penalty * np.sign(found.slopes[used]), abs=rounding, rel=0)
        assert np.abs(gains).max() <= penalty + rounding


@BOTH
def test_no_penalty_is_least_squares_and_refuses_what_that_refuses(method):
    x, y = correlated(0)
    assert method(x, y, 0).coefficients == pytest.approx(lr.fit(x, y).coefficients)
    with pytest.raises(lr.DataError, match="“again”"):
        method({"first": x[:, 0], "again": x[:, 0]}, y, 0)


@BOTH
def test_a_constant_y_has_no_slopes(method):
    assert method([1, 2, 3], [0.1] * 3, 1).coefficients.tolist() == [0.1, 0]


@BOTH
@pytest.mark.parametrize(
    ("x", "penalty", "reason"),
    [
        ({"a": [1, 2, 3], "b": [0.1] * 3}, 1, "“b” is the same in every row"),
        ({"a": [1, 2]}, 1, "“a” has 2 values and y has 3"),
        ({"a": [1, None, 3]}, 1, "blank"),
        ({}, 1, "at least one predictor"),
        ([1, 2, 3], -1, "penalty"),
        ([1, 2, 3], np.nan, "penalty"),
    ],
)
def test_bad_input_is_refused_by_name(method, x, penalty, reason):
    with pytest.raises(lr.DataError, match=reason):
        method(x, [3, 4, 2], penalty)
