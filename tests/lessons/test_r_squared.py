"""What is special to single steps of R²."""

import pytest

from linreg_ui.lessons.r_squared.sentences import brief, percentage
from tests.lessons.keys.least_squares import sent, sums
from tests.lessons.student import Student, plain
from tests.lessons.test_claims import assert_borne_out, study_of


@pytest.mark.parametrize(("slope", "lift"), [(0.7, 0), (1, 30)])
def test_a_line_with_the_wrong_slope_or_height_is_not_accepted(slope, lift):
    student = Student(at="r_squared/tilt")
    x, y, best = sums(student)
    assert not student.attempt(sent(x, slope * best[1], y.mean() + lift)).is_done
    assert student.hint


def test_the_residual_plot_waits_for_the_prediction_and_s_for_the_band():
    student = Student(at="r_squared/pattern")
    assert "residual-plot" not in student.board["parts"]
    assert "residual-plot" in student.skip_prediction().board["parts"]
    assert not student.go("r_squared/typical").board["shapes"]


@pytest.mark.parametrize(
    ("name", "choice", "reason"),
    [
        ("tilt", "datasaurus_dozen dino", "too little to see"),
        ("typical", "galton_heights", ""),
        ("typical", "almost exact", "too short"),
        ("typical", "one wild y", "A few long"),
    ],
)
def test_a_step_keeps_the_students_data_if_it_can_and_otherwise_says_why_not(name, choice, reason):
    assert_borne_out(study_of(choice), f"r_squared/{name}")
    student = Student(study_of(choice), f"r_squared/{name}")
    assert student.is_on_own_data == (not reason)
    assert reason in plain(student.card["note"])


def test_a_rounded_r_squared_is_never_1_or_0_unless_it_is():
    written = [(brief(score), percentage(score)) for score in (0.8195, 0.9991, 0.0012, 1)]
    assert written == [("0.82", "82%"), ("0.9991", "99.91%"), ("0.0012", "0.12%"), ("1", "100%")]
