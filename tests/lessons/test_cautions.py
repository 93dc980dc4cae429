"""What a line cannot tell you: whose data each step uses, and what it holds back."""

import numpy as np
import pytest

from linreg_ui.lessons.cautions.causes import town
from linreg_ui.lessons.cautions.finding import finding, picture
from linreg_ui.wording import USUAL_NOTATION
from tests.lessons.keys.kit import r_of
from tests.lessons.student import Student, bundled, plain
from tests.pages.lab import Lab, numbers_in


def test_the_averages_and_the_heavy_cars_are_not_sent_until_the_task_is_over():
    families, cars = (Student(at=f"cautions/{name}").skip_prediction() for name in ("families", "beyond"))
    assert [group["theirs"] for group in families.board["extras"]["groups"]] == [None, None]
    assert cars.board["extras"]["later"] is None
    assert cars.solve().board["extras"]["later"]


@pytest.mark.parametrize("mark", ["sons", "fathers"])
def test_one_right_mark_is_not_enough(mark):
    student = Student(at="cautions/families").skip_prediction()
    assert not student.attempt({mark: student.step.solution[mark]}).is_done


def test_cropping_uses_the_students_data_if_it_suits_and_otherwise_says_why_not():
    own = Student(bundled("auto_mpg"), "cautions/crop")
    np.testing.assert_array_equal(own.points[0], own.study.data.x)
    assert not own.card["note"]
    for name, reason in (("galton_heights", "too weak"), ("five_points", "too few")):
        other = Student(bundled(name), "cautions/crop")
        assert other.task.startswith("Each dot is one penguin.")
        assert reason in plain(other.card["note"])


@pytest.mark.parametrize("edges", [(0.3, 0.31), (0.9, 0.1), (-5, 1e9), (7, 8)])
def test_a_band_that_is_too_narrow_or_out_of_range_is_no_solution(edges):
    student = Student(at="cautions/crop").skip_prediction()
    assert not student.attempt({"crop_from": edges[0], "crop_to": edges[1]}).is_done
    assert "edge" in student.hint


def test_only_exercise_is_linked_to_both_the_dose_and_fitness():
    people = town(USUAL_NOTATION)
    links = {
        trait: [abs(r_of(levels, column)) > 0.2 for column in (people.survey.x, people.survey.y)]
        for trait, levels in people.levels.items()
    }
    assert links == {"Age": [False, True], "Exercise": [True, True], "Income": [True, False]}
    assert r_of(people.doses["By age"], people.levels["Age"]) > 0.9
    assert all(abs(r_of(people.doses["A lottery"], levels)) < 0.15 for levels in people.levels.values())


def test_the_finding_and_the_picture_come_from_the_data():
    study = bundled("auto_mpg")
    x, y = study.data.x, study.data.y
    assert numbers_in(finding(study)) == pytest.approx([-r_of(x, y), x.min(), x.max()], abs=0.005)
    dots, line, back = picture(study).shapes
    assert len(dots.x) <= 40
    assert [*line.x, *line.y] == pytest.approx(np.polyfit(x, y, 1))
    assert back.x == pytest.approx(np.polyval(np.polyfit(y, x, 1), back.y))


def test_explore_gives_both_lines():
    rows = [row for row in Lab("data=auto_mpg").open("cautions").text.splitlines() if row.startswith("| ")]
    data = bundled("auto_mpg").data
    for start, x, y in (("| fuel economy from", data.x, data.y), ("| weight from", data.y, data.x)):
        (row,) = (each for each in rows if each.replace("`", "").startswith(start))
        assert numbers_in(row) == pytest.approx([*np.polyfit(x, y, 1), r_of(x, y)], rel=1e-3)
