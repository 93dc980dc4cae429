"""A step on data that is edited, rare or damaged."""

import numpy as np
import pytest

from tests.lessons.student import Student, bundled, plain
from tests.report.cases import typed_in


def test_editing_the_points_starts_a_steps_task_again_and_keeps_its_prediction_and_tick():
    student = Student(at="assumptions/leverage").predict("end").solve()
    study = student.study
    study.edit(study.edits.with_cells({}, list(study.data.rows.row_numbers[:2])))
    student.press([])
    assert (student.is_done, student.opened.work.prediction) == (False, "end")
    np.testing.assert_array_equal(student.points, [study.data.x, study.data.y])
    assert "assumptions/leverage" in student.visit.progress.ticks


def test_a_small_copy_of_data_with_a_rare_x_still_has_two_x_values():
    x = np.r_[np.zeros(495), np.ones(5)]
    student = Student(typed_in(x, x + np.sin(np.arange(500))), "correlation/rectangles")
    assert set(student.points[0]) == {0, 1}
    assert "20 of your 500" in plain(student.card["note"])


def test_new_samples_scatter_round_the_line_of_all_the_rows_and_not_that_of_the_few_drawn():
    random = np.random.default_rng(1)
    x = random.normal(size=900)
    y = 0.4 * x + random.normal(size=900)
    frames = Student(typed_in(x, y), "prediction/samples").board["extras"]["panels"][0]["frames"]
    slopes = [frame["slopes"][0] for frame in frames]
    assert abs(np.mean(slopes) - np.polyfit(x, y, 1)[0]) < 3 * np.std(slopes) / len(slopes) ** 0.5
    assert np.std([np.mean(frame["y"]) for frame in frames]) > 0.1


def test_a_flat_line_through_the_means_does_not_count_as_following_a_clear_trend():
    student = Student(bundled("ames_houses"))
    assert not student.draw(0, student.study.data.y.mean()).is_done


@pytest.mark.parametrize("step", ["correlation/rectangles", "correlation/limits", "assumptions/leverage"])
def test_a_trial_that_is_out_of_range_can_still_be_left(step):
    student = Student(at=step).skip_prediction()
    student.move(points=[{"id": row, "x": 1e300, "y": 1e300} for row in range(20)])
    assert np.abs(student.points).max() < 1000
    assert student.click("Show me").card["state"] == "seen"
