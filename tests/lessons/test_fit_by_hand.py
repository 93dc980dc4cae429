"""Fit by hand: what earns each tick, whose line is on the board, and how a problem names a slip."""

import numpy as np
import pytest

import linreg_core as lr
from linreg_ui.lessons import LESSONS
from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.fit_by_hand import about_the_means, line_of
from tests.lessons.student import Student, bundled, plain
from tests.lessons.test_skills import marked, problems
from tests.pages.lab import numbers_in
from tests.report.cases import chosen, typed_in

X, Y = Student().points
SLOPE, INTERCEPT = map(float, np.polyfit(X, Y, 1))
BEST = lr.Line(SLOPE, INTERCEPT)


def at(step):
    return Student(at=f"fit_by_hand/{step}").skip_prediction()


def test_the_opening_question_is_about_people_only_on_the_salaries():
    assert Student().task.startswith("Do people with more experience earn more? Each dot is one person.")
    assert Student(bundled("auto_mpg")).task.startswith("Does fuel economy change with weight?")
    other_x = chosen(bundled().source, x="education_years")
    assert Student(other_x).task.startswith("Does salary change with education?")


def test_copying_the_best_line_is_seen_and_a_fresh_try_earns_the_tick():
    student = Student().move(revealed=True)
    assert (student.card["state"], student.hint) == ("open", "")
    student.move(revealed=False).draw(SLOPE, INTERCEPT)
    assert (student.card["state"], student.visit.progress.ticks) == ("seen", {"seen/fit_by_hand/line"})
    assert "saw the best line" in plain(student.card["note"])
    student.click("Try it yourself")
    assert student.board["line"] == student.board["start"]
    assert student.study.moved_line == BEST
    assert student.draw(3, 49).is_done
    assert student.study.moved_line == lr.Line(3, 49)


def test_looking_at_the_best_line_after_drawing_keeps_the_tick():
    student = Student().draw(3, 49).move(revealed=True)
    assert (student.card["state"], student.card["note"]) == ("done", [])


def test_a_good_line_that_came_from_elsewhere_is_on_the_opening_screen():
    student = Student()
    student.study.attempt.line = BEST
    assert line_of(student.press([])) == (SLOPE, INTERCEPT)


@pytest.mark.parametrize("step", ["slope", "residual", "squares"])
def test_a_student_whose_line_is_the_best_still_has_a_task_and_keeps_that_line(step):
    student = Student().draw(SLOPE, INTERCEPT).go(f"fit_by_hand/{step}").skip_prediction()
    assert not student.step.is_met
    assert "practice line" in plain(student.card["note"])
    assert not student.attempt(about_the_means(student, 1, 9)).is_done
    assert student.solve().is_done
    assert student.study.moved_line == BEST


def test_the_line_that_is_improved_with_the_squares_is_the_students_own():
    student = Student().draw(2.5, 51).go("fit_by_hand/squares").skip_prediction()
    assert line_of(student) == (2.5, 51)
    assert not student.draw(3.3, 47).is_done
    assert student.click("This is the smallest").is_done
    assert student.study.moved_line == lr.Line(3.3, 47)
    sums = [np.sum((Y - line(X)) ** 2) for line in (BEST, lr.Line(3.3, 47))]
    assert numbers_in(student.read_on().explanation) == pytest.approx(sums, rel=1e-4)


@pytest.mark.parametrize(
    ("step", "slope", "lift"),
    [
        ("squares", 0.7 * SLOPE, 0),
        ("squares", SLOPE, 3),
        ("residual", SLOPE, 0),
        ("residual", 0, 0),
        ("residual", -2, 1.1),
        ("slope", 2 / 5, 0),
        ("slope", 5 / 2, 0),
        ("slope", -2, 0),
    ],
)
def test_a_task_that_is_half_done_is_not_accepted(step, slope, lift):
    student = at(step)
    assert not student.attempt(about_the_means(student, slope, lift)).is_done
    assert student.hint


def test_the_squares_wait_for_the_prediction_and_the_best_line_for_the_task():
    student = Student(at="fit_by_hand/squares")
    assert not {"squares", "sse", "best"} & set(student.board["parts"])
    assert {"squares", "sse", "best"} & set(student.choose(0).board["parts"]) == {"squares", "sse"}


def test_dots_with_no_direction_cannot_be_gone_against():
    student = Student(typed_in([1, 2, 3, 4, 5], [1, 3, 2, 3, 1]), "fit_by_hand/residual")
    assert "no clear direction" in plain(student.card["note"])


def test_the_picture_has_the_students_line_once_they_have_one():
    student, picture = Student(), LESSONS["fit_by_hand"].picture

    def drawn():
        (line,) = (shape for shape in picture(student.study).shapes if shape.kind == "line")
        return line.thing, pytest.approx([*line.x, *line.y])

    assert drawn() == ("best", [SLOPE, INTERCEPT])
    student.draw(2, 50)
    assert drawn() == ("mine", [2, 50])


def test_lines_are_fitted_to_rising_falling_and_absent_trends_and_each_fault_is_named():
    trends = set()
    for problem in problems("fit_a_line", range(30)):
        x, y = problem.board.data.x, problem.board.data.y
        slope, trend = np.polyfit(x, y, 1)[0], round(np.corrcoef(x, y)[0, 1])
        turn = (trend or 1) * np.ptp(y) / np.ptp(x)
        trends.add(trend)
        faults = {
            "too high": (slope, np.ptp(y)),
            "too low": (slope, -np.ptp(y)),
            "too steep": (slope + turn, 0),
        }
        faults |= {"too flat": (slope / 50, 0), "tilted the wrong way": (-slope, 0)} if trend else {}
        for fault, (tilt, lift) in faults.items():
            line = {"slope": tilt, "intercept": y.mean() + lift - tilt * x.mean()}
            assert marked(problem, {"line": line}).slip == f"Your line is {fault}"
    assert trends == {-1, 0, 1}


def test_a_misplaced_residual_is_named():
    for problem in problems("place_a_residual", range(10)):
        start, gap = problem.board.marker.y, numbers_in(plain_text(problem.item.prompt))[-1]
        for share, words in ((-1, "wrong side"), (0.6, "too short"), (1.4, "too long")):
            assert words in marked(problem, {"marker_y": start + share * gap}).slip


def test_slips_in_a_slope_and_in_a_prediction_are_named():
    named = set()
    for problem in problems("calculate_with_a_line", range(20)):
        given, line = numbers_in(plain_text(problem.item.prompt)), problem.board.line
        if "predict" in problem.item.prompt:
            wrong, words = line.slope * given[-1], "left out the intercept" if line.intercept else ""
        else:
            wrong, words = (given[2] - given[0]) / (given[3] - given[1]), "divided the run by the rise"
        assert problem.item.mark([f"{wrong:.6g}"]).slip.removeprefix("You ") == words
        named.add(words)
    assert len(named - {""}) == 2


def test_both_the_slope_and_the_intercept_are_put_into_words():
    made = problems("say_what_a_line_means", range(60))
    assert 20 <= sum("slope" in problem.item.prompt for problem in made) <= 45
