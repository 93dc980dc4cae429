"""Whose line it is after Show me, the clicker's way back, and where an unfinished lesson opens."""

import pytest

import linreg_core as lr
from linreg_ui.lessons import COURSE_PAGE, LESSONS, PARTS
from tests.lessons.student import STEPS, Student, words_in


@pytest.mark.parametrize("step", ["line", "squares"])
def test_a_line_that_is_moved_after_show_me_is_the_students_own(step):
    student = Student(at=f"fit_by_hand/{step}").skip_prediction().click("Show me")
    assert student.board["isAppsLine"]
    assert student.study.moved_line is None
    assert student.board["record"] == student.board["start"]
    student.draw(2.5, 51)
    assert (student.board["isAppsLine"], student.card["state"]) == (False, "seen")
    assert student.study.moved_line == lr.Line(2.5, 51)
    for at in (student.at, "fit_by_hand/squares"):
        assert student.go(at).board["line"] == {"slope": 2.5, "intercept": 51}


def presenter(at):
    student = Student()
    student.visit.present(True)
    return student.go(at)


def clicker(student):
    return student.screen.get("clicker") or {**student.card, "backward": student.screen["backward"]}


@pytest.mark.parametrize("start", [STEPS[0], pytest.param("inference/questions", marks=pytest.mark.slow)])
def test_page_up_takes_back_any_one_press_of_page_down(start):
    def seen():
        return student.at, words_in(student.screen)

    student, end = presenter(start), f"{COURSE_PAGE}/{PARTS[-1].name}"
    while student.at not in (end, "inference/questions" if start == STEPS[0] else end):
        before = seen()
        student.press(clicker(student)["forward"])
        after = seen()
        student.press(clicker(student)["backward"])
        assert seen() == before != after
        student.press(clicker(student)["forward"])
        assert seen() == after


def test_the_last_screen_of_a_presentation_has_no_way_on_that_cannot_be_taken_back():
    assert clicker(presenter(f"{COURSE_PAGE}/{PARTS[-1].name}"))["forward"] == []


def test_a_presentation_starts_guess_r_afresh_and_leaves_the_instructors_own_rounds():
    def guess(student):
        return student.press(
            [{"kind": "guess", "seed": student.board["extras"]["seed"], "guess": 0, "reveal": True}]
        )

    student = guess(Student(at="correlation/guess"))
    own = student.board["extras"]
    for _ in ("after the instructor's own try", "after a rehearsal"):
        student.visit.present(True)
        assert student.press([]).board["extras"]["r"] is None
        assert guess(student).board["extras"]["r"] is not None
        student.visit.present(False)
    assert student.press([]).board["extras"] == own


@pytest.mark.parametrize("skipped", LESSONS["fit_by_hand"].skills)
def test_finishing_a_lesson_leads_to_the_skill_that_was_skipped(skipped):
    student, lesson = Student(), LESSONS["fit_by_hand"]
    for step in lesson.steps:
        student.go(f"fit_by_hand/{step}").solve()
    student.go("fit_by_hand/questions")
    for skill in lesson.skills:
        if skill == skipped:
            student.click("Skip this skill")
        else:
            student.answer().click("Another one").answer().press_primary()
    student.go(f"{COURSE_PAGE}/basics").click("Finish Fit by hand")
    assert (student.skill, student.card["state"]) == (skipped, "open")
    student.answer().click("Another one").answer()
    assert "fit_by_hand/questions" in student.visit.progress.ticks
