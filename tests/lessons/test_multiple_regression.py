"""What only the steps of Multiple regression do."""

import pytest

from tests.lessons.student import Student, plain
from tests.lessons.test_claims import study_of
from tests.report.cases import uploaded


def test_a_column_that_only_numbers_the_rows_is_never_the_second_predictor():
    rows = [f"{row},{row + row % 3},{2 * row + row % 4}" for row in range(1, 21)]
    study = uploaded("\n".join(["ID,hours,mark", *rows]), x="hours", y="mark")
    assert "third column" in plain(Student(study, "multiple_regression/second").card["note"])


@pytest.mark.parametrize("step", ["second", "slope", "noise", "groups"])
def test_a_slider_that_earlier_work_left_at_its_end_does_no_task(step):
    student = Student(at=f"multiple_regression/{step}").skip_prediction()
    assert student.attempt({"position": 100}).hint
    assert not student.is_done


@pytest.mark.parametrize("step", ["slope", "groups"])
def test_the_groups_wait_for_the_prediction_and_the_overall_slope_does_not_pass_for_a_groups(step):
    student = Student(at=f"multiple_regression/{step}")
    assert not student.board["extras"]["panels"][0]["groups"]
    assert student.skip_prediction().board["extras"]["panels"][0]["groups"]
    own, overall = student.step.solution["line"], student.board["bowl"]["best"]["slope"]
    middle = {"slope": 3, "groups": 47.5}[step]
    for slope in (overall, 0):
        line = {"slope": slope, "intercept": own["intercept"] + (own["slope"] - slope) * middle}
        assert "Turn the line" in student.attempt({"line": line}).hint


def test_the_species_lines_part_only_once_the_task_is_over():
    student = Student(at="multiple_regression/groups").skip_prediction()
    assert student.board["extras"]["shown"] == 0
    assert student.solve().board["extras"]["shown"] == 1


@pytest.mark.parametrize(
    ("step", "choice", "reason"),
    [
        ("second", "salary", ""),
        ("second", "us_state_crime_2009", ""),
        ("second", "engel_food", "third column"),
        ("second", "penguins", "adds much"),
        ("slope", "salary", "changes a slope"),
        ("noise", "us_state_crime_2009", ""),
        ("noise", "longley", "at least 20 dots"),
    ],
)
def test_a_step_keeps_the_students_data_if_it_can_and_otherwise_says_why_not(step, choice, reason):
    student = Student(study_of(choice), f"multiple_regression/{step}")
    assert student.is_on_own_data == (not reason)
    assert reason in plain(student.card["note"])
