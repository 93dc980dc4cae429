"""Correlation, the least-squares line, its errors and its bowl."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

import linreg_core as lr
from tests.core.cases import BUNDLED, FIVE_POINTS, assert_close, random_points


def test_five_points_come_out_as_worked_by_hand():
    x, y = FIVE_POINTS
    working = lr.least_squares(x, y)
    predicted = working.line(x)
    assert_close([working.mean_x, working.mean_y, working.sxy, working.sxx], [3, 3.6, 4, 10])
    assert_close([working.products, working.squares], [[1.2, -0.4, 0, 0.4, 2.8], [4, 1, 0, 1, 4]])
    assert_close([working.line.slope, working.line.intercept], [0.4, 2.4])
    assert_close([lr.sse(y, predicted), lr.total_sum_of_squares(y), lr.mae(y, predicted)], [3.6, 5.2, 0.64])
    assert_close([lr.correlation(x, y), lr.r_squared(y, predicted)], [0.5547, 0.3077], atol=5e-5)
    assert round(lr.rmse(y, predicted), 4) == 0.8485
    assert round(lr.residual_standard_error(lr.fit(x, y)), 3) == 1.095


def test_bills_and_tips_come_out_as_worked_by_hand():
    x, y = BUNDLED["bill_tip"]
    working = lr.least_squares(x, y)
    assert (working.mean_x, working.mean_y, working.sxy, working.sxx) == (74, 10, 615, 4206)
    assert (round(working.line.slope, 4), round(working.line.intercept, 4)) == (0.1462, -0.8203)
    assert round(lr.sse(y, working.line(x)), 3) == 30.075


def test_covariation_adds_up_the_products_of_each_sign():
    votes = lr.covariation(*FIVE_POINTS)
    assert_close([votes.positive, votes.negative, votes.total, votes.covariance], [4.4, -0.4, 4, 1])


@pytest.mark.parametrize("seed", range(10))
def test_random_lines_agree_with_scipy_and_numpy(seed):
    x, y = random_points(seed)
    line, want = lr.least_squares(x, y).line, stats.linregress(x, y)
    assert_close(
        [line.slope, line.intercept, lr.correlation(x, y)], [want.slope, want.intercept, want.rvalue]
    )
    assert_close([lr.covariance(x, y), lr.standard_deviation(x)], [np.cov(x, y)[0, 1], x.std(ddof=1)])
    assert_close(lr.through_origin(x, y).slope, np.linalg.lstsq(x[:, None], y)[0])


def test_the_correlation_matrix_uses_the_rows_that_each_pair_has():
    random = np.random.default_rng(1)
    table = random.standard_normal((40, 5)) + random.standard_normal((40, 1))
    table[random.random(table.shape) < 0.2] = np.nan
    table[:, 3], table[1:, 4] = 7, np.nan
    matrix = lr.correlation_matrix(table)
    assert_close(matrix[:3, :3], pd.DataFrame(table[:, :3]).corr())
    assert np.isnan(matrix[3:]).all()


@pytest.mark.parametrize("seed", range(10))
def test_the_bowl_scores_any_line_as_the_rows_do(seed):
    x, y = random_points(seed)
    line = lr.Line(*np.random.default_rng(seed).standard_normal(2))
    bowl, errors = lr.error_bowl(x, y), y - line(x)
    miss, split = lr.explain_miss(bowl, line), lr.split_deviations(y, line(x))
    assert_close(lr.sse_at(bowl, line.slope, line(bowl.mean_x)), errors @ errors)
    assert_close(lr.sse_gradient(bowl, line), [-2 * x @ errors, -2 * errors.sum()])
    assert_close([miss.tilt + miss.height, miss.excess], [errors @ errors - bowl.least_sse] * 2)
    assert_close(split.explained, line(x) - y.mean())
    assert_close(split.explained_sum_of_squares + errors @ errors + split.cross_term, bowl.syy)


def test_the_bowl_scores_a_whole_grid_at_once():
    grid = lr.sse_at(lr.error_bowl(*FIVE_POINTS), [[0.4], [1.4]], [3.6, 4.6, 5.6])
    assert_close(grid, [[3.6, 8.6, 23.6], [13.6, 18.6, 33.6]])


@pytest.mark.parametrize("name", BUNDLED)
def test_what_is_zero_at_the_best_line_is_exactly_zero(name):
    x, y = BUNDLED[name]
    bowl = lr.error_bowl(x, y)
    assert lr.split_deviations(y, bowl.best(x)).cross_term == 0
    assert lr.sse_gradient(bowl, bowl.best) == (0, 0)
    assert lr.explain_miss(bowl, bowl.best).excess == 0
    assert lr.signed_error_sum(y, bowl.best(x)) == 0


def test_every_line_through_the_means_has_signed_errors_that_cancel():
    x, y = FIVE_POINTS
    assert [lr.signed_error_sum(y, lr.Line.through(3, 3.6, slope)(x)) for slope in (-7, 0, 0.3)] == [0, 0, 0]
    assert_close(lr.signed_error_sum(y, x), 3)


def test_a_point_far_out_in_x_captures_both_fits():
    x, y = [1, 2, 3, 4, 5, 10], [3, 4, 2, 4, 5, 0]
    assert round(lr.least_squares(x, y).line.slope, 2) == -0.33
    assert lr.least_absolute(x, y).slope == -0.5


@pytest.mark.parametrize("seed", range(60))
def test_least_absolute_matches_a_linear_programme_even_with_many_ties(seed):
    x, y = random_points(seed)
    if seed % 3:
        x, y = np.random.default_rng(seed).integers(0, 3 + seed % 5, (2, len(x) // 3 + 8)) / 10
    dual = optimize.linprog(-y, A_eq=[x, np.ones_like(x)], b_eq=[0, 0], bounds=(-1, 1))
    assert_close(lr.absolute_error_sum(y, lr.least_absolute(x, y)(x)), -dual.fun)


def test_least_absolute_stops_at_its_stated_limit():
    x = np.arange(lr.MAX_ABSOLUTE_ROWS + 1.0)
    assert_close(lr.least_absolute(x[1:], 0.1 * x[1:]).slope, 0.1)
    with pytest.raises(lr.DataError, match="up to 1,000 rows"):
        lr.least_absolute(x, x)


@pytest.mark.parametrize("seed", range(5))
def test_the_means_standard_deviations_and_r_give_scipys_line(seed):
    x, y = random_points(seed)
    expected = stats.linregress(x, y)
    line = lr.line_from_summary(x.mean(), y.mean(), x.std(ddof=1), y.std(ddof=1), expected.rvalue)
    assert_close([line.slope, line.intercept], [expected.slope, expected.intercept])


@pytest.mark.parametrize(
    ("sd_x", "sd_y", "r"), [(0, 1, 0.5), (1, -1, 0.5), (np.nan, 1, 0.5), (1, 1, -1.01), (1, 1, np.nan)]
)
def test_a_summary_that_no_data_could_have_is_refused(sd_x, sd_y, r):
    with pytest.raises(lr.DataError):
        lr.line_from_summary(3, 4, sd_x, sd_y, r)


@pytest.mark.parametrize("seed", range(5))
def test_any_lines_r_squared_is_the_share_of_sst_that_it_removes(seed):
    x, y = random_points(seed)
    bowl, poor = lr.error_bowl(x, y), lr.Line(-3, 7)
    assert_close(lr.line_r_squared(bowl, bowl.best), stats.linregress(x, y).rvalue ** 2)
    assert_close(lr.line_r_squared(bowl, poor), 1 - np.mean((y + 3 * x - 7) ** 2) / y.var())
    assert lr.line_r_squared(bowl, lr.Line(0, y.mean())) == 0


def test_no_line_has_an_r_squared_when_every_y_is_equal():
    with pytest.raises(lr.DataError, match="undefined"):
        lr.line_r_squared(lr.error_bowl([1, 2, 3], [0.1] * 3), lr.Line(1, 0))


def test_close_is_a_twentieth_of_the_least_sse_with_some_room_even_for_a_perfect_fit():
    x, y = random_points(0)
    least = np.polyfit(x, y, 1, full=True)[1][0]
    assert_close(lr.close_excess(lr.error_bowl(x, y)), least / 20 + len(y) * y.var() / 1000)
    assert_close(lr.close_excess(lr.error_bowl([1, 2, 3], [10, 20, 30])), 0.2)
