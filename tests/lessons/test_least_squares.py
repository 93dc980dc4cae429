"""What is special to single steps of Least squares."""

import pytest

import linreg_core as lr
from tests.lessons.keys.least_squares import sums
from tests.lessons.student import Student, bundled


@pytest.mark.parametrize(
    ("typed", "hint"), [(-2.8, "sign"), (3.4, "1.4"), (28, "1.4"), (0, "1.4"), (2.8, None)]
)
def test_only_the_right_product_fills_the_gap_in_the_table(typed, hint):
    student = Student(bundled("five_points"), "least_squares/table").move(typed=typed)
    assert student.is_done == (hint is None)
    assert student.board["extras"].get("blank") == (hint and 4)
    assert hint is None or hint in student.hint


@pytest.mark.parametrize("name", ["means", "lowest", "predict"])
def test_passing_through_the_answer_is_not_enough(name):
    student = Student(at=f"least_squares/{name}").skip_prediction()
    assert not student.move(**student.step.solution).is_done
    assert student.click(student.step.check).is_done


def test_a_saved_line_of_any_height_is_put_through_the_means_and_judged_by_its_slope():
    student = Student(at="least_squares/lowest")
    x, y, best = sums(student)
    assert not student.attempt({"line": {"slope": 0.7 * best[1], "intercept": 900}}).is_done
    assert lr.Line(**student.board["line"])(x.mean()) == pytest.approx(y.mean())


def test_a_step_stays_done_whatever_is_tried_next():
    student = Student(at="least_squares/lowest").solve().draw(0, 0)
    assert student.is_done
    assert student.explanation


def test_the_students_own_slope_is_marked_on_the_curve_once_the_task_is_over():
    student = Student(at="least_squares/lowest")
    student.study.attempt.line = lr.Line(4, 40)
    assert not student.press([]).board["shapes"]
    assert [(it["x"], it["plot"]) for it in student.solve().board["shapes"]] == [([4], "slope-curve")]


@pytest.mark.parametrize(
    ("name", "hidden"), [("means", "means"), ("lowest", "whole-curve"), ("predict", "best")]
)
def test_the_board_holds_back_the_part_that_would_give_the_answer_away(name, hidden):
    student = Student(at=f"least_squares/{name}").skip_prediction()
    assert hidden not in student.board["parts"]
    assert hidden in student.solve().board["parts"]
