"""Each verdict, on data whose truth is known, in both directions."""

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.outliers_influence import variance_inflation_factor

import linreg_core as lr
from tests.core.cases import BUNDLED

X = np.linspace(0, 10, 30)


def noise(seed, size=30):
    return np.random.default_rng(seed).normal(size=size)


def test_direction_and_strength():
    assert [lr.direction(slope).name for slope in (-1e-30, 0, 1e-30)] == ["FALLING", "FLAT", "RISING"]
    for sign in (-1, 1):
        words = [lr.strength(sign * r) for r in (0.09, 0.1, 0.39, 0.4, 0.69, 0.7, 0.999999, 1)]
        assert words == ["near_zero", "weak", "weak", "moderate", "moderate", "strong", "strong", "perfect"]


@pytest.mark.parametrize("seed", range(20))
def test_the_outlier_test_is_statsmodels_bonferroni_test(seed):
    y = X + noise(seed)
    y[seed] += seed / 3
    adjusted = sm.OLS(y, sm.add_constant(X)).fit().outlier_test()[:, 2]
    assert lr.outlier(lr.fit(X, y)) == (adjusted.argmin() if adjusted.min() < 0.05 else None)


def test_a_curve_is_told_from_one_far_outlier_and_from_noise():
    def findings(x, y):
        diagnoses = [lr.diagnose(lr.curvature_test, lr.fit(x, y + noise(seed, len(x)))) for seed in range(40)]
        return [(each.finding, each.rows) for each in diagnoses]

    assert findings(X, X).count(("no_sign", ())) >= 36
    assert findings(X, 0.3 * X**2).count(("flaw", ())) == 40
    assert findings(np.r_[X, 60], np.r_[2 * X, 0]).count(("outliers", (30,))) >= 36
    assert findings(np.r_[X, 60], np.r_[0.3 * X**2, 0]).count(("flaw", ())) == 40


def test_one_point_off_an_exact_line_is_not_a_curve():
    assert lr.diagnose(lr.curvature_test, lr.fit([1, 2, 3, 4, 5, 20], [1, 2, 3, 4, 5, 0])).rows == (5,)


def test_anscombes_four_sets_get_four_different_verdicts():
    sets = [BUNDLED[f"anscombe_{name}"] for name in ("I", "II", "III", "IV")]
    assert [lr.follows_a_curve(lr.fit(*each)) for each in sets] == [False, True, False, False]
    lone = [lr.points_behind_r(*each) for each in sets]
    assert lone == [None, None, lr.PointsApart((2,), pytest.approx(1, abs=1e-4)), lr.PointsApart((7,), None)]


def test_a_bend_too_slight_to_see_is_not_called_a_curve_however_many_rows_show_it():
    x = np.linspace(0, 10, 20_000)
    fit = lr.fit(x, x + 0.01 * x**2 + noise(0, len(x)))
    assert lr.diagnose(lr.curvature_test, fit).finding is lr.Finding.FLAW
    assert not lr.follows_a_curve(fit)


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize(
    ("within", "between", "is_paradox"),
    [
        ((-1, -1), 9, True),
        ((1, 1), 9, False),
        ((-1, 1), 9, False),
        ((-1, -1), -9, False),
        ((-1, 0), 9, False),
    ],
)
def test_simpsons_paradox_needs_every_group_to_go_against_the_whole(sign, within, between, is_paradox):
    steps = np.arange(3.0)
    y = sign * np.r_[within[0] * steps, between + within[1] * steps]
    assert lr.is_simpsons_paradox(np.r_[steps, steps + 5], y, "aaabbb") == is_paradox


def test_joint_inflation_is_the_vif_for_one_term_and_does_not_depend_on_the_baseline():
    groups = np.array(["a", *"bc" * 14, "b"])
    x = noise(1) + (groups == "c")
    indicators = {name: (groups == name).astype(float) for name in "abc"}
    fits = [lr.fit({"x": x, **{name: indicators[name] for name in kept}}, noise(2)) for kept in ("bc", "ab")]
    matrix = sm.add_constant(np.column_stack([x, indicators["b"], indicators["c"]]))
    assert lr.joint_inflation(fits[0], ["x"]) == pytest.approx(variance_inflation_factor(matrix, 1))
    r = np.corrcoef(matrix[:, 1:].T)
    generalised = np.linalg.det(r[1:, 1:]) / np.linalg.det(r)
    assert lr.joint_inflation(fits[0], ["b", "c"]) == pytest.approx(generalised**0.5)
    assert lr.joint_inflation(fits[1], ["a", "b"]) == pytest.approx(generalised**0.5)


def test_a_line_is_said_to_split_the_points_evenly_only_if_it_does():
    x, y = BUNDLED["salary"]
    chance = np.random.default_rng(0)
    lines = [lr.Line(3.7, 43.3), *map(lr.Line, chance.normal(3.7, 0.3, 1500), chance.normal(44, 2, 1500))]
    named = [line for line in lines if lr.Habit.BALANCED_COUNTS in lr.habits(x, y, line)]
    assert all(np.sum(y > line(x)) == np.sum(y < line(x)) for line in named)


def test_two_outliers_that_hide_each_other_are_not_a_curve():
    x, y = [*range(1, 11), 20, 21], [1.1, 1.9, 3.2, 3.9, 5.1, 5.8, 7.1, 8, 9.1, 9.9, 2, 3]
    assert lr.diagnose(lr.curvature_test, lr.fit(x, y)).rows == lr.points_behind_r(x, y).rows == (10, 11)
    assert not lr.follows_a_curve(lr.fit(x, y))


@pytest.mark.parametrize("size", [5, 6, 10, 20])
def test_small_straight_samples_seldom_get_a_warning(size):
    x = np.arange(size)
    samples = [0.4 * x + noise(seed, size) for seed in range(300)]
    assert sum(lr.follows_a_curve(lr.fit(x, y)) for y in samples) <= 9
    assert sum(lr.points_behind_r(x, y) is not None for y in samples) <= 21


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("slope", "rise", "faults"),
    [
        (2, 0, ("none", "none")),
        (3, 1, ("too_steep", "too_high")),
        (1, -1, ("too_flat", "too_low")),
        (0, 0, ("too_flat", "none")),
        (-3, 0, ("wrong_way", "none")),
    ],
)
def test_a_lines_faults_are_named_on_rising_and_on_falling_data(sign, slope, rise, faults):
    bowl = lr.error_bowl(X, sign * 2 * X)
    assert lr.line_faults(bowl, lr.Line.through(5, sign * 10 + rise, sign * slope)) == faults
