"""A step on data that is edited, rare or damaged."""

import numpy as np
import pytest

from linreg_ui.lessons import practice
from tests.lessons.student import Student, bundled
from tests.report.cases import typed_in


def test_editing_the_points_starts_a_steps_task_again_and_keeps_its_prediction_and_tick():
    student = Student(at="least_squares/means").predict("origin").solve()
    study = student.study
    study.edit(study.edits.with_cells({}, list(study.data.rows.row_numbers[:2])))
    student.press([])
    assert (student.is_done, student.opened.work.prediction) == (False, "origin")
    np.testing.assert_array_equal(student.points, [study.data.x, study.data.y])
    assert "least_squares/means" in student.visit.progress.ticks


def test_a_small_copy_of_data_with_a_rare_x_still_has_two_x_values():
    x = np.r_[np.zeros(495), np.ones(5)]
    copy, note = practice.copy_of(typed_in(x, x + np.sin(np.arange(500))).data, 20)
    assert set(copy.x) == {0, 1}
    assert "20 of your 500" in note


def test_new_samples_scatter_round_the_best_line_of_the_dots_that_are_shown():
    random = np.random.default_rng(1)
    x = random.normal(size=900)
    student = Student(typed_in(x, 2 * x + random.normal(size=900)), "prediction/samples").skip_prediction()
    slopes = [line["slope"] for line in student.board["extras"]["lines"]]
    assert student.is_on_own_data
    assert abs(np.mean(slopes) - np.polyfit(*student.points, 1)[0]) < 3 * np.std(slopes) / len(slopes) ** 0.5
    assert np.std([line["intercept"] for line in student.board["extras"]["lines"]]) > 0.05


def test_a_flat_line_through_the_means_does_not_count_as_following_a_clear_trend():
    student = Student(bundled("ames_houses"))
    assert not student.draw(0, student.study.data.y.mean()).is_done


@pytest.mark.parametrize("step", ["correlation/rectangles", "correlation/limits", "assumptions/leverage"])
def test_a_trial_that_is_out_of_range_can_still_be_left(step):
    student = Student(at=step).skip_prediction()
    largest = np.abs(student.points).max()
    student.move(points=[{"id": row, "x": 1e300, "y": 1e300} for row in range(20)])
    assert np.abs(student.points).max() == largest
    assert student.click("Show me").card["state"] == "seen"
