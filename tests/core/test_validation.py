from functools import partial

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import linreg_core as lr

SAMPLE = lr.simulate(43, 2, 3, "straight", seed=5)
X, Y = SAMPLE.x + 2000, SAMPLE.y + np.sin(SAMPLE.x)


def their_curve(degree, model):
    return make_pipeline(
        StandardScaler(), PolynomialFeatures(degree, include_bias=False), StandardScaler(), model
    )


@pytest.mark.parametrize("count", [2, 5, 43])
def test_every_row_is_in_one_fold(count):
    folds = np.array(lr.folds(43, count, seed=1))
    assert (folds.sum(axis=0) == 1).all()
    assert np.ptp(folds.sum(axis=1)) <= 1


def test_every_row_is_as_likely_to_be_held_back():
    held = np.array([lr.held_back(20, 0.25, seed) for seed in range(2000)])
    assert (held.sum(axis=1) == 5).all()
    assert held.mean(axis=0) == pytest.approx(np.full(20, 0.25), abs=0.04)


@pytest.mark.parametrize("degree", [1, 3, 7])
def test_cross_validation_gives_scikit_learns_error(degree):
    folds = lr.folds(43, 5, seed=1)
    splits = [(np.flatnonzero(~fold), np.flatnonzero(fold)) for fold in folds]
    predicted = cross_val_predict(their_curve(degree, LinearRegression()), X[:, None], Y, cv=splits)
    ours = lr.cross_validation_error(partial(lr.polynomial, degree=degree), X, Y, folds)
    assert ours == pytest.approx(np.sqrt(np.mean((Y - predicted) ** 2)))


@pytest.mark.parametrize("penalty", [1e-7, 0.01, 100])
def test_a_penalised_curve_is_scikit_learns_with_its_scaling_learnt_from_the_training_rows(penalty):
    test = np.quantile(X, 0.7) < X  # So that scaling by all the rows would give another curve.
    (ours,) = lr.ridge_polynomials(X[~test], Y[~test], 9, [penalty])
    theirs = their_curve(9, Ridge((~test).sum() * penalty, solver="svd")).fit(X[~test, None], Y[~test])
    assert ours(X) == pytest.approx(theirs.predict(X[:, None]), rel=1e-4)


def test_on_a_perfect_line_every_degree_has_an_error_of_0_and_the_simplest_wins():
    folds = lr.folds(43, 5, seed=1)
    errors = [
        lr.cross_validation_error(partial(lr.polynomial, degree=degree), X, 0.1 * X, folds)
        for degree in range(1, 8)
    ]
    assert errors == [0] * 7
    assert lr.lowest_error(errors) == 0


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: lr.held_back(12, 0.3, 1), "leaves 4 to test with, which is too few"),
        (lambda: lr.held_back(50, 1, 1), "between 0 and 1"),
        (lambda: lr.folds(4, 2, 1), "at least 5 points"),
        (lambda: lr.folds(6, 7, 1), "from 2 to 6"),
    ],
)
def test_a_test_that_could_not_be_judged_by_is_refused(ask, reason):
    with pytest.raises(lr.DataError, match=reason):
        ask()


def test_each_epoch_uses_every_row_once_and_in_a_new_order():
    dealt = lr.batches(11, size=4, seed=1)
    first, second = (np.concatenate([next(dealt) for _ in range(3)]) for _ in range(2))
    assert sorted(first) == sorted(second) == list(range(11))
    assert list(first) != list(second)


def test_each_mini_batch_step_goes_against_its_own_rows_gradient():
    run = lr.descend(X, Y, lr.Line(0, 0), 0.05, steps=300, batch_size=4, seed=3)
    z, weights, dealt = (X - X.mean()) / X.std(), np.zeros(2), lr.batches(43, 4, seed=3)
    for _ in range(300):
        rows = next(dealt)
        design = np.column_stack([z[rows], np.ones(len(rows))])
        weights = weights - 0.05 * 2 * design.T @ (design @ weights - Y[rows]) / len(rows)
    assert [run.working_slopes[-1], run.working_intercepts[-1]] == pytest.approx(weights)
    assert np.diff(run.working_slopes) == pytest.approx(-0.05 * run.slope_gradients[:-1])
    assert run.losses[-1] == pytest.approx(np.mean((Y - run.line(X)) ** 2))
    assert (np.diff(run.losses) > 0).any(), "The path is noisy."


def test_a_batch_of_every_row_is_plain_descent_and_a_large_rate_diverges_in_batches_too():
    assert lr.descend(X, Y, lr.Line(0, 0), 0.25, batch_size=43).outcome is lr.Outcome.CONVERGED
    assert lr.descend(X, Y, lr.Line(0, 0), 3, batch_size=2).outcome is lr.Outcome.DIVERGED
