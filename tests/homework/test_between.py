"""An answer that is nearer the truth than an accepted one is accepted too, unless it is a named slip."""

import numpy as np
import pytest
import statsmodels.api as sm

from linreg_ui.datasets import sources
from linreg_ui.homework import items
from linreg_ui.lessons.least_squares import sentences as least_squares
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import Study
from tests.homework.test_questions import asked, by_statsmodels
from tests.pages.lab import numbers_in
from tests.report import cases


def random_study(seed):
    chance = np.random.default_rng(seed)
    size, (x_scale, y_scale) = chance.integers(5, 60), 10 ** chance.uniform(-2, 4, 2)
    x = chance.normal(chance.choice([0, 3, 200]), 1, size)
    y = chance.normal() * (x - x.mean()) + chance.normal(
        chance.choice([0, 5, 100]), chance.uniform(0.1, 2), size
    )
    return cases.typed_in(x * x_scale, y * y_scale)


def answers_near(value):
    """On both sides of it, the nearest first, with each of its usual roundings among them."""
    shares = np.geomspace(1e-3, 0.3, 12)
    rounded = [float(f"{value:.{digits}g}") for digits in (1, 2, 3)] + [round(value, 2)]
    answers = sorted({*rounded, *(value * (1 + shares)), *(value * (1 - shares))})
    return [each for each in reversed(answers) if each < value], [each for each in answers if each > value]


@pytest.mark.parametrize("data", [*sources.CATALOGUE, *range(12)])
def test_no_unnamed_wrong_answer_lies_between_the_truth_and_an_accepted_answer(data):
    study = Study(sources.bundled(data)) if isinstance(data, str) else random_study(data)
    for name in QUANTITIES:
        item = items.item(("number", name), study)
        truth = list(map(float, by_statsmodels(name, study, item.prompt)))
        for box, value in enumerate(truth):
            for side in answers_near(value):
                marks = [
                    item.mark([f"{each:.15g}" for each in (*truth[:box], answer, *truth[box + 1 :])])
                    for answer in side
                    if name != "r_squared" or answer <= 1  # Above 1, it is read as a percentage.
                ]
                scores = [mark.score for mark in marks if not mark.slip]
                assert scores == sorted(scores, reverse=True), (name, value, side, scores)


def test_excels_label_gives_an_accepted_prediction_for_the_cars():
    item = asked("prediction", "auto_mpg")
    assert numbers_in(item.prompt)[-1] == 3900
    assert [item.mark([typed]).score for typed in ("16.29", "16", "15.9")] == [1, 1, 0]


@pytest.mark.parametrize("data", sources.CATALOGUE)
def test_the_lessons_printed_means_and_slope_give_an_accepted_intercept(data):
    study = Study(sources.bundled(data))
    mean_x, mean_y = numbers_in(least_squares.means(study.data))
    (slope,) = numbers_in(least_squares.formulas(study.data)[0].plain[-1])
    assert asked("intercept", data).mark([f"{mean_y - slope * mean_x:.10g}"]).score == 1


def test_a_slip_that_lies_between_the_truth_and_its_rounding_is_still_named():
    x = np.arange(100)
    study = cases.typed_in(x, x + 1.0335 * np.resize([1, -1, -1, 1], 100))  # s is 1.044.
    item = items.item(("number", "residual_standard_error"), study)
    assert [(mark.score, mark.slip) for mark in map(item.mark, (["1.0"], ["1.015"], ["1.0335"]))] == [
        (1, ""),
        (1, ""),
        (0, "Divided by n, not n − 2"),
    ]


@pytest.mark.parametrize("data", ["bill_tip", "five_points", "salary", "anscombe"])
def test_using_1_96_for_t_is_named_on_a_prediction_interval(data):
    study, item = Study(sources.bundled(data)), asked("prediction_interval", data)
    fit = sm.OLS(study.data.y, sm.add_constant(study.data.x)).fit()
    found = fit.get_prediction([1, numbers_in(item.prompt)[-1]])
    mark = item.mark([f"{found.predicted_mean[0] + z * found.se_obs[0]:.5g}" for z in (-1.96, 1.96)])
    assert (mark.score, mark.slip) == (0, "Used 1.96 for t")
