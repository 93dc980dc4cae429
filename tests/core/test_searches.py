"""Gradient descent and maximum likelihood find the least-squares line without its formula."""

import numpy as np
import pytest
from scipy import stats

import linreg_core as lr
from tests.core.cases import BUNDLED, FIVE_POINTS, assert_close

FLAT = lr.Line(0, 0)


def run_preset(x, y, preset, standardise=True, start=FLAT):
    rate = lr.rate_presets(lr.valley(x, standardise=standardise))[preset]
    return lr.descend(x, y, start, rate, standardise=standardise)


@pytest.mark.parametrize("name", BUNDLED)
def test_descent_reaches_the_least_squares_line_on_every_bundled_set(name):
    x, y = BUNDLED[name]
    descent, want = run_preset(x, y, "converge"), stats.linregress(x, y)
    assert descent.outcome is lr.Outcome.CONVERGED
    assert 15 <= len(descent.losses) - 1 <= 40
    assert not descent.zigzags
    assert_close([descent.line.slope, descent.line.intercept], [want.slope, want.intercept], 1e-5)


@pytest.mark.parametrize("name", BUNDLED)
def test_likelihood_reaches_the_least_squares_line_on_every_bundled_set(name):
    x, y = BUNDLED[name]
    top, want = lr.maximum_likelihood(x, y), stats.linregress(x, y)
    assert_close([top.line.slope, top.line.intercept], [want.slope, want.intercept], 1e-10)
    assert_close(top.sigma, lr.rmse(y, top.line(x)))
    assert_close(top.log_likelihood, stats.norm.logpdf(y, top.line(x), top.sigma).sum())


def test_the_gradient_is_how_fast_the_mse_changes():
    (x, y), line, nudge = FIVE_POINTS, lr.Line(-1, 7), 1e-4
    changes = [lr.mse(y, line(x) + nudge * along) - lr.mse(y, line(x) - nudge * along) for along in (x, 1)]
    assert_close(lr.mse_gradient(x, y, line), np.divide(changes, 2 * nudge), 1e-8)


def test_the_walk_needs_only_points_and_a_line():
    path, outcome = lr.walk_downhill([1, 2, 3, 4, 5], [3, 4, 2, 4, 5], FLAT, rate=0.08, steps=2000)
    assert outcome is lr.Outcome.CONVERGED
    assert_close([path[-1].slope, path[-1].intercept], [0.4, 2.4], 1e-7)


@pytest.mark.parametrize("standardise", [True, False])
@pytest.mark.parametrize("name", ["five_points", "ames_houses"])
def test_each_step_is_the_one_that_the_rows_would_give(name, standardise):
    x, y = BUNDLED[name]
    rate = lr.valley(x, standardise=standardise).largest_stable_rate / 20
    descent = lr.descend(x, y, lr.Line(-1, 7), rate, steps=30, standardise=standardise)
    working_x = (x - x.mean()) / x.std() if standardise else x
    assert_close((x - descent.x_centre) / descent.x_scale, working_x)
    assert_close([descent.slopes[0], descent.intercepts[0], len(descent.slopes)], [-1, 7, 31])
    errors = y - np.outer(descent.slopes, x) - descent.intercepts[:, None]
    assert_close(
        errors, y - np.outer(descent.working_slopes, working_x) - descent.working_intercepts[:, None]
    )
    assert_close(descent.losses, np.mean(errors**2, axis=1))
    assert_close(descent.slope_gradients, -2 * np.mean(errors * working_x, axis=1))
    assert_close(descent.intercept_gradients, -2 * np.mean(errors, axis=1))
    assert_close(np.diff(descent.working_slopes), -rate * descent.slope_gradients[:-1])
    assert_close(
        np.diff(descent.working_intercepts), -rate * descent.intercept_gradients[:-1], atol=1e-15 * y.mean()
    )


@pytest.mark.parametrize("standardise", [True, False])
@pytest.mark.parametrize("name", ["five_points", "salary", "mauna_loa_co2", "ames_houses"])
def test_the_presets_do_what_their_names_say(name, standardise):
    crawl, zigzag, diverge = (
        run_preset(*BUNDLED[name], preset, standardise) for preset in ("crawl", "zigzag", "diverge")
    )
    assert (crawl.outcome, crawl.zigzags) == (lr.Outcome.UNFINISHED, False)
    assert np.all(np.diff(crawl.losses) < 0)
    assert zigzag.zigzags
    assert zigzag.losses[-1] < zigzag.losses[0]
    assert np.all(zigzag.slope_gradients[:10] * zigzag.slope_gradients[1:11] < 0)
    assert diverge.outcome is lr.Outcome.DIVERGED
    assert diverge.losses[-1] > 1000 * diverge.losses[0]
    assert 10 < len(diverge.losses) < 200


@pytest.mark.parametrize("spread", [0.25, 0.3, 0.34, 0.5, 2, 2.9, 3.5, 4.4])
def test_the_converge_preset_arrives_on_raw_x_wherever_a_rate_can(spread):
    x = np.array([-1, -1, 1, 1]) * spread
    assert run_preset(x, [1, 2, 4, 7], "converge", standardise=False).outcome is lr.Outcome.CONVERGED


def test_the_largest_stable_rate_divides_converging_from_diverging():
    limit = lr.valley(FIVE_POINTS[0], standardise=False).largest_stable_rate
    below, above = (
        lr.descend(*FIVE_POINTS, FLAT, limit * factor, steps=5000, standardise=False)
        for factor in (0.99, 1.01)
    )
    assert round(limit, 4) == 0.0845
    assert (below.outcome, above.outcome) == (lr.Outcome.CONVERGED, lr.Outcome.DIVERGED)


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_slow_progress_along_a_narrow_valley_is_not_called_converged(offset):
    x, y = BUNDLED["mauna_loa_co2"]
    assert run_preset(x + offset, y, "converge", standardise=False).outcome is lr.Outcome.UNFINISHED
    assert lr.valley(x + offset, standardise=False).fewest_steps > 1e9


def test_the_valley_is_the_hessians_eigenvalues():
    x = FIVE_POINTS[0]
    near, far = lr.valley(x, standardise=False), lr.valley(x - 3 + 1.7e9, standardise=False)
    assert_close([near.flattest, near.steepest], np.linalg.eigvalsh([[22, 6], [6, 2]]))
    assert_close([far.flattest, far.steepest], [4 / 1.7e9**2, 2 * 1.7e9**2], 1e-12)


def test_the_best_fixed_rate_needs_the_fewest_steps_that_the_valley_promises():
    shape = lr.valley(FIVE_POINTS[0], standardise=False)
    rate = 2 / (shape.steepest + shape.flattest)
    descent = run_preset(*FIVE_POINTS, "converge", standardise=False)
    assert lr.rate_presets(shape)["converge"] == rate
    assert descent.outcome is lr.Outcome.CONVERGED
    assert len(descent.losses) == pytest.approx(shape.fewest_steps, rel=0.1)


@pytest.mark.parametrize("rate", [1.001, 5, 1e30, 1e308])
def test_a_wild_rate_diverges_without_overflowing(rate):
    descent = lr.descend(*FIVE_POINTS, FLAT, rate)
    assert descent.outcome is lr.Outcome.DIVERGED
    assert np.isfinite([descent.losses, descent.slopes, descent.slope_gradients]).all()


@pytest.mark.parametrize(("offset", "standardise"), [(0, True), (0, False), (2000, True), (1.7e9, False)])
def test_starting_on_the_best_line_takes_no_step(offset, standardise):
    x, y = FIVE_POINTS[0] * 1.1 + offset, FIVE_POINTS[1]
    descent = run_preset(x, y, "diverge", standardise, start=lr.least_squares(x, y).line)
    assert (descent.outcome, len(descent.losses)) == (lr.Outcome.CONVERGED, 1)


def test_likelihood_finds_very_small_noise():
    x, y = FIVE_POINTS
    assert_close(lr.maximum_likelihood(x, 3 * x + 1e-9 * y).sigma, 0.8485281e-9, 1e-4)


@pytest.mark.parametrize("unit", [1e-9, 1, 1e6])
def test_the_walk_stops_at_the_same_step_in_any_unit(unit):
    x, y = FIVE_POINTS
    path, outcome = lr.walk_downhill(x, y * unit, FLAT, rate=0.05, steps=5000)
    assert (outcome, len(path)) == (lr.Outcome.CONVERGED, len(lr.walk_downhill(x, y, FLAT, 0.05, 5000)[0]))
    assert_close(path[-1].slope, 0.4 * unit, 1e-7)


@pytest.mark.parametrize("offset", [1.7e12, 1.7e15])
def test_a_flat_line_is_not_taken_for_the_best_on_raw_timestamps(offset):
    x, y = FIVE_POINTS[0] + offset, FIVE_POINTS[1]
    descent = run_preset(x, y, "converge", standardise=False, start=lr.Line(0, y.mean()))
    assert descent.outcome is lr.Outcome.UNFINISHED
    assert descent.tolerance < 1e-7
