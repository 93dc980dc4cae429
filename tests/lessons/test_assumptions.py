"""What only the steps of Assumptions do."""

import numpy as np
import pytest

from tests.lessons.student import Student, plain
from tests.lessons.test_claims import assert_borne_out, study_of
from tests.report.cases import typed_in


def shown(student):
    extras = student.board["extras"]
    return extras["buttons"]["labels"][extras["shown"]][1]


@pytest.mark.parametrize(
    ("position", "label"), [(0, "x"), (1, "ln x"), (2, "√x"), (3, "x²"), (4, "1/x"), (-1, "x"), (99, "x")]
)
def test_earlier_work_that_holds_a_buttons_position_opens_on_the_same_transform(position, label):
    student = Student(at="assumptions/transform").move(position=position)
    assert shown(student) == label
    assert shown(student.move(choices={"transform": "sqrt"})) == "√x"


def test_a_transform_that_is_not_offered_counts_as_none():
    assert shown(Student(at="assumptions/transform").move(choices={"transform": "cube"})) == "x"


@pytest.mark.parametrize("step", ["curve", "transform", "fan", "leverage"])
def test_neither_the_start_nor_a_sweep_past_the_answer_does_a_task(step):
    student = Student(at=f"assumptions/{step}").skip_prediction()
    assert student.click(student.step.check).hint
    assert not student.move(**student.step.solution).is_done
    assert student.click(student.step.check).is_done


def test_the_residual_plot_waits_for_the_prediction_of_its_shape():
    student = Student(at="assumptions/curve")
    assert len(student.board["extras"]["panels"]) == 1
    assert len(student.skip_prediction().board["extras"]["panels"]) == 2
    assert not student.board["shapes"]


def test_a_new_dot_that_is_off_the_plot_counts_as_at_its_edge():
    student = Student(at="assumptions/leverage").skip_prediction()
    assert not student.attempt({"marker_x": 1e300, "marker_y": 1e300}).is_done
    assert student.attempt({"marker_x": 1e300, "marker_y": -1e300}).is_done


@pytest.mark.parametrize("step", ["curve", "transform"])
def test_a_students_own_valley_is_used_and_described(step):
    x = np.linspace(1, 10, 60)
    study = typed_in(x, np.exp(x / 3 + np.random.RandomState(0).normal(0, 0.05, len(x))))
    assert Student(study, f"assumptions/{step}").is_on_own_data
    assert_borne_out(study, f"assumptions/{step}")


@pytest.mark.parametrize(
    ("step", "choice", "reason"),
    [
        ("curve", "salary", "no clear curve"),
        ("transform", "salary", "no clear curve"),
        ("transform", "auto_mpg", ""),
        ("leverage", "salary", ""),
        ("leverage", "auto_mpg", ""),
        ("leverage", "five_points", "at least 9 dots"),
    ],
)
def test_a_step_keeps_the_students_data_if_it_can_and_otherwise_says_why_not(step, choice, reason):
    student = Student(study_of(choice), f"assumptions/{step}")
    assert student.is_on_own_data == (not reason)
    assert reason in plain(student.card["note"])
