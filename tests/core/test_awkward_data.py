"""Every function gives a finite answer or a DataError, and the right one where the answer is known."""

import dataclasses
from contextlib import suppress

import numpy as np
import pytest

import linreg_core as lr
from tests.core.cases import FIVE_POINTS, assert_close

X, Y = FIVE_POINTS
LINE = lr.Line(0.5, 2)
PERFECT = {
    "tenths": (X / 10, 0.3 * X + 0.7),
    "timestamps": (1.7e9 + X / 10, X / 5),
    "saved to 15 digits": (X + 50, [float(f"{(value + 18) / 1.8:.15g}") for value in X]),
    "tiny": (X * 1e-12, X * 3e-12),
    "huge": (X * 1e15 / 7, X * 1e15 / 3),
    "constant y": (X, [0.1] * 5),
    "constant y but for rounding": (X, [0.3, 0.1 + 0.2, 0.3, 0.3, 0.1 * 3]),
}
UNUSABLE = {
    "too large": (X * 1e200, Y),
    "too small": (X, Y * 1e-200),
    "blank": (X, [3, 4, np.nan, 4, 5]),
    "infinite": ([1, 2, np.inf, 4, 5], Y),
    "text": (list("abcde"), Y),
    "unequal lengths": (X, Y[1:]),
    "no points": ([], []),
    "one point": ([1], [2]),
    "constant x": ([0.1] * 3, [1, 3, 5]),
    "constant x but for rounding": ([0.3, 0.1 + 0.2, 0.3], [1, 3, 5]),
}
SIZES = (1e-59, 1e-12, 1, 1e15, 1e59)
ORDINARY = {f"x of {a:g}, y of {b:g}" for a in SIZES[1:4] for b in SIZES[1:4]}
AWKWARD = {
    **PERFECT,
    **UNUSABLE,
    **{f"x of {a:g}, y of {b:g}": (X * a, Y * b) for a in SIZES for b in SIZES},
    "zeros": ([0] * 4, [0] * 4),
    "two points": ([1, 2], [1, 3]),
    "three points": ([1, 2, 4], [1, 3, 2]),
    "two stacks": ([1, 1, 2, 2], [1, 3, 2, 4]),
    "mixed sizes": ([1e-300, 0, 1, 2, 1e59], [1e59, 1e-300, 0, 5, 1]),
    "offset": (X + 1e15, Y + 1e15),
}
OF_POINTS = (lr.covariation, lr.correlation, lr.least_squares, lr.through_origin, lr.error_bowl)
SEARCHES = (lr.least_absolute, lr.maximum_likelihood, lr.fit)
OF_PREDICTIONS = (lr.sse, lr.mae, lr.rmse, lr.r_squared, lr.signed_error_sum, lr.split_deviations)
NEED_NOISE = (
    *(lr.coefficient_table, lr.f_test, lr.shapiro_wilk, lr.curvature_test, lr.spread_test),
    *(lr.lag_correlation, lr.normal_quantiles, lr.influential_rows),
    lambda fit: lr.confidence_interval(fit, [0, 6]),
    lambda fit: lr.prediction_interval(fit, [0, 1e59]),
)
OF_FITS = (*NEED_NOISE, lr.decompose, lr.leverage, lr.adjusted_r_squared, lr.residual_standard_error)


def is_finite(result):
    if dataclasses.is_dataclass(result):
        result = dataclasses.astuple(result)
    if isinstance(result, tuple | list):
        return all(map(is_finite, result))
    return result is None or isinstance(result, str) or np.isfinite(result).all()


def descents(x, y, standardise):
    rates = lr.rate_presets(lr.valley(x, standardise=standardise)).values()
    return [lr.descend(x, y, LINE, rate, standardise=standardise) for rate in (*rates, 1e300)]


@pytest.mark.parametrize("name", AWKWARD)
def test_nothing_gives_inf_nan_a_warning_or_another_exception(name):
    x, y = AWKWARD[name]
    calls = [
        *(lambda f=f: f(x, y) for f in OF_POINTS + SEARCHES),
        *(lambda f=f: f(y, LINE(x)) for f in OF_PREDICTIONS),
        *(lambda f=f, c=c: f(lr.fit(x, y, intercept=c)) for f in OF_FITS for c in (True, False)),
        *(lambda f=f: f(lr.error_bowl(x, y), LINE) for f in (lr.explain_miss, lr.sse_gradient)),
        *(lambda s=s: descents(x, y, s) for s in (True, False)),
        lambda: lr.habits(x, y, LINE),
        lambda: lr.log_likelihood(y, LINE(x), 1e-120),
        lambda: lr.repeated_slopes(x, LINE, 1, 3, seed=1),
    ]
    answered = 0
    for call in calls:
        with suppress(lr.DataError):
            assert is_finite(call())
            answered += 1
    # Refusing everything must not pass.
    if name not in UNUSABLE:
        assert answered >= len(OF_PREDICTIONS)
    if name in ORDINARY:
        assert answered == len(calls)


@pytest.mark.parametrize("name", UNUSABLE)
@pytest.mark.parametrize("function", [lr.correlation, lr.least_squares, *SEARCHES])
def test_data_without_a_best_line_is_refused(name, function):
    with pytest.raises(lr.DataError):
        function(*UNUSABLE[name])


@pytest.mark.parametrize(("name", "least"), [("no points", 0), ("one point", 0), ("constant x", 8)])
def test_without_a_best_line_the_students_line_still_has_an_sse(name, least):
    x, y = UNUSABLE[name]
    bowl = lr.error_bowl(x, y)
    assert (bowl.best, bowl.sxx, bowl.least_sse) == (None, 0, least)
    assert_close(lr.sse_at(bowl, LINE.slope, LINE(bowl.mean_x)), lr.sse(y, LINE(x)))


def test_constant_y_has_a_flat_line_and_no_r():
    x, y = PERFECT["constant y"]
    assert lr.least_squares(x, y).line == lr.least_absolute(x, y) == lr.Line(0, 0.1)
    assert lr.fit(x, y).coefficients.tolist() == [0.1, 0]
    assert descents(x, y, standardise=True)[1].outcome is lr.Outcome.CONVERGED
    for call in (lambda: lr.correlation(x, y), lambda: lr.r_squared(y, y)):
        with pytest.raises(lr.DataError, match="Every y is the same"):
            call()


@pytest.mark.parametrize("function", [*NEED_NOISE, lr.residual_standard_error, lr.adjusted_r_squared])
def test_two_points_leave_nothing_for_judging_the_noise(function):
    with pytest.raises(lr.DataError, match="Add more points"):
        function(lr.fit([1, 2], [1, 3]))


@pytest.mark.parametrize("name", PERFECT)
def test_a_perfect_fit_has_no_error_and_no_test_is_run_on_its_rounding(name):
    x, y = PERFECT[name]
    fit = lr.fit(x, y)
    assert lr.is_perfect(fit)
    assert lr.error_bowl(x, y).least_sse == lr.residual_standard_error(fit) == 0
    for function in (*NEED_NOISE, lr.cooks_distance):
        with pytest.raises(lr.DataError, match="fit is perfect"):
            function(fit)
    with pytest.raises(lr.DataError, match="exactly on a line"):
        lr.maximum_likelihood(x, y)


def test_perfect_lines_of_any_size_and_offset_are_recognised():
    random = np.random.default_rng(1)
    for _ in range(400):
        x = random.normal(10 ** random.uniform(0, 9), 1, random.integers(3, 500)) * 10 ** random.uniform(
            -9, 9
        )
        y = random.normal() * (x + 10 ** random.uniform(0, 7) * x.std())
        assert lr.error_bowl(x, y).least_sse == 0
        assert lr.is_perfect(lr.fit(x, y))


@pytest.mark.parametrize("slope", [0.1, 2, 3.3, 0.000026, -7])
def test_points_in_proportion_have_an_intercept_of_exactly_zero(slope):
    x = np.array([1.1, 2.3, 3.7, 4.1, 9.2])
    assert lr.least_squares(x, slope * x).line.intercept == lr.fit(x, slope * x).coefficients[0] == 0


@pytest.mark.parametrize(
    ("scale_x", "shift_x", "scale_y", "shift_y"),
    [(1, 1.7e9, 1, 0), (1, 1e15, 1, 0), (1, 0, 1, 1e15), (1e-12, 0, 1e15, 0), (1e59, 0, 1e-59, 0)],
)
def test_units_and_origins_change_nothing_that_they_should_not(scale_x, shift_x, scale_y, shift_y):
    plain_x, plain_y = np.array([1.0, 2, 3, 4, 5, 7, 7]), np.array([3.0, 9, 2, 4, 12, 8, 15])
    x, y = plain_x * scale_x + shift_x, plain_y * scale_y + shift_y
    plain, fit = lr.fit(plain_x, plain_y), lr.fit(x, y)
    descent = lr.descend(x, y, lr.Line(0, shift_y), 0.25)
    lines = (lr.least_squares(x, y).line, lr.maximum_likelihood(x, y).line, descent.line)
    slopes = np.array([fit.coefficients[1], *(line.slope for line in lines)]) * scale_x / scale_y
    assert_close(slopes, [plain.coefficients[1]] * 4, 1e-7)
    assert_close(descent.losses[-1] * len(x) / scale_y**2, lr.decompose(plain).residual)
    assert_close(lr.correlation(x, y), lr.correlation(plain_x, plain_y))
    assert_close(lr.cooks_distance(fit), lr.cooks_distance(plain))
    for test in (lr.f_test, lr.shapiro_wilk, lr.curvature_test, lr.spread_test, lr.lag_correlation):
        assert_close(test(fit).p_value, test(plain).p_value, 1e-6)


def test_a_line_too_steep_to_score_is_refused():
    bowl, wild = lr.error_bowl(X, Y), lr.Line(1e308, 0)
    for call in (
        lambda: wild(X),
        lambda: lr.Line(np.nan, 0),
        lambda: lr.sse_at(bowl, wild.slope, 0),
        lambda: lr.explain_miss(bowl, lr.Line(1e200, 0)),
        lambda: lr.descend(X, Y, lr.Line(1e200, 0), 0.1),
    ):
        with pytest.raises(lr.DataError):
            call()
