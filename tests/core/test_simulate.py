import tracemalloc

import numpy as np
import pytest

import linreg_core as lr
from tests.core.cases import assert_close

# Shared links replay these. If one changes, every link that was ever shared shows other data.
PINNED = {
    "straight": ([9.57, 3.2, 4.21, 1.57], [17.7798, 13.7573, 11.0248, 2.366]),
    "curved": ([9.57, 3.2, 4.21, 1.57], [24.0555, 11.2107, 7.1702, 4.0818]),
    "fanning": ([9.57, 3.2, 4.21, 1.57], [16.484, 12.4752, 11.0661, 5.4462]),
    "outlier": ([9.57, 3.2, 4.21, 1.57], [-2.2202, 13.7573, 11.0248, 2.366]),
    "clusters": ([3.37, 7.46, 1.76, 6.97], [6.4248, 20.9573, 7.7098, 12.011]),
    "none": ([9.57, 3.2, 4.21, 1.57], [3.4248, 8.9573, 4.7098, 0.011]),
}


@pytest.mark.parametrize("shape", lr.SHAPES)
def test_a_seed_always_gives_the_same_points(shape):
    sample = lr.simulate(4, slope=1.5, noise=2, shape=shape, seed=7)
    assert (sample.x.tolist(), sample.y.tolist()) == PINNED[shape]


def test_a_seed_always_gives_the_same_cloud_and_noise():
    assert np.array(lr.simulate_correlated(7, size=3)).tolist() == [[3.84, 2.34, 5.63], [4.53, 1.3, 4.86]]
    assert lr.noise_columns(2, 2, seed=7).round(6).tolist() == [[-0.635871, 1.779518], [-1.234387, 0.80885]]


def test_a_large_sample_recovers_the_line_and_the_noise():
    sample = lr.simulate(50_000, slope=-2, noise=3, shape="straight", seed=1)
    fit = lr.fit(sample.x, sample.y)
    assert_close([*fit.coefficients, lr.residual_standard_error(fit)], [sample.line.intercept, -2, 3], 0.02)


def test_without_noise_the_points_lie_on_the_line():
    sample = lr.simulate(30, slope=1.37, noise=0, shape="straight", seed=1)
    assert lr.is_perfect(lr.fit(sample.x, sample.y))


def test_each_shape_shows_what_it_is_named_for():
    samples = {shape: lr.simulate(200, 1, 1, shape, seed=3) for shape in lr.SHAPES}
    fits = {shape: lr.fit(sample.x, sample.y) for shape, sample in samples.items()}
    assert lr.curvature_test(fits["curved"]).p_value < 1e-4 < lr.curvature_test(fits["straight"]).p_value
    assert lr.spread_test(fits["fanning"]).p_value < 1e-4 < lr.spread_test(fits["straight"]).p_value
    assert lr.influential_rows(fits["outlier"])[0] == np.argmax(samples["outlier"].x)
    assert not np.any(np.abs(samples["clusters"].x - 5) < 1)
    assert samples["none"].line.slope == 0
    assert lr.f_test(fits["none"]).p_value > 0.01


def test_correlated_clouds_cover_the_whole_range_of_r():
    counts, _ = np.histogram(
        [lr.correlation(*lr.simulate_correlated(seed)) for seed in range(300)], 10, (-1, 1)
    )
    assert counts.min() > 15


def test_more_noise_columns_leave_the_first_ones_alone():
    assert np.array_equal(lr.noise_columns(9, 5, seed=2)[:, :2], lr.noise_columns(9, 2, seed=2))


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_intervals_catch_the_true_slope_as_often_as_they_claim(level):
    slopes = lr.repeated_slopes(1.7e9 + np.arange(5), lr.Line(2, 1), 3, samples=20_000, seed=1, level=level)
    assert_close(slopes.catches.mean(), level, atol=0.01)
    assert_close([slopes.estimate.mean(), slopes.estimate.std()], [2, 3 / np.sqrt(10)], 0.02)


def test_repeated_samples_are_not_all_held_at_once():
    rows, samples = 20_000, 200
    tracemalloc.start()
    slopes = lr.repeated_slopes(np.arange(rows), lr.Line(2, 1), 3, samples, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(set(slopes.estimate)) == samples
    assert peak < 8 * rows * samples / 2


@pytest.mark.parametrize(
    "change",
    [{"size": 0}, {"slope": np.nan}, {"noise": -1}, {"shape": "wavy"}, {"seed": -1}, {"seed": 2**32}],
)
def test_impossible_settings_are_refused(change):
    with pytest.raises(lr.DataError):
        lr.simulate(**{"size": 5, "slope": 1, "noise": 1, "shape": "straight", "seed": 1} | change)


@pytest.mark.parametrize("r", [-1, -0.7, 0, 0.3, 1])
@pytest.mark.parametrize("size", [3, 30])
def test_a_cloud_has_exactly_the_correlation_that_was_asked_for(r, size):
    cloud = np.array(lr.cloud_with_correlation(r, seed=3, size=size))
    assert np.corrcoef(cloud)[0, 1] == pytest.approx(r, abs=1e-12)
    np.testing.assert_allclose([cloud.mean(axis=1), cloud.std(axis=1)], [[0, 0], [1, 1]], atol=1e-12)
