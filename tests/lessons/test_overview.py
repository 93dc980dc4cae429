"""The Course page and the summaries: pictures, ticks, skills and reviews."""

from dataclasses import replace

import pytest

import linreg_core as lr
from linreg_ui.course import overview
from linreg_ui.datasets import sources
from linreg_ui.lessons import COURSE_PAGE, LESSONS
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.lessons.syllabus import PARTS
from linreg_ui.state import Visit
from linreg_ui.theme import THINGS
from tests.lessons.student import Student, bundled, plain

BASICS, FIT = PARTS[0], PARTS[0].lessons[0]
CONTENTS = f"{COURSE_PAGE}/{overview.CONTENTS}"


def cards(screen):
    return [lesson for part in screen["parts"] for lesson in part["lessons"]]


def titles(screen):
    return [part["title"] for part in screen["parts"]]


def test_every_lesson_has_a_picture_of_its_own_whatever_data_is_open():
    pictures = [card["picture"] for card in cards(overview.contents(Visit()))]
    assert len({picture["description"] for picture in pictures}) == len(LESSONS)
    assert {shape["thing"] for picture in pictures for shape in picture["shapes"]} <= set(THINGS)
    assert [card["picture"] for card in cards(overview.contents(Visit(bundled("five_points"))))] == pictures


def test_a_step_is_shown_as_done_seen_or_open():
    first, second, *_ = FIT.steps
    student = Student(at=f"{FIT.page}/{first}").solve()
    student.go(f"{FIT.page}/{second}").skip_prediction().click("Show me").go(CONTENTS)
    assert cards(student.screen)[0]["steps"] == ["done", "seen", *["open"] * (len(FIT.titles) - 2)]


def test_a_skill_counts_once_it_is_earned():
    student = Student(at=f"{FIT.page}/{QUESTIONS_STEP}").answer().go(CONTENTS)
    assert (cards(student.screen)[0]["earned"], cards(student.screen)[0]["skills"]) == (0, len(FIT.skills))
    student.go(f"{FIT.page}/{QUESTIONS_STEP}").click("Another one").answer().go(CONTENTS)
    assert cards(student.screen)[0]["earned"] == 1


def test_a_missed_skill_is_listed_until_its_review_is_right():
    student = Student(at=CONTENTS)
    assert "Review" not in titles(student.screen)
    student.go(f"{FIT.page}/{QUESTIONS_STEP}").answer(rightly=False).go(CONTENTS)
    label = f"Review: {next(iter(FIT.skills.values())).title}"
    assert student.click(label).at == f"{FIT.page}/{QUESTIONS_STEP}"
    student.answer(rightly=False).go(CONTENTS).click(label).answer().press_primary()
    assert student.at == CONTENTS
    assert "Review" not in titles(student.screen)
    student.go(f"{FIT.page}/{QUESTIONS_STEP}").answer()
    assert "Next skill" in student.actions


def test_the_score_of_the_multiple_choice_questions_is_shown_only_where_there_is_one():
    visit, (first, second, *_) = Visit(), FIT.questions
    visit.progress.first_tries = {first: True, second: False}
    shown = overview.contents(visit)
    assert [note for card in cards(shown) for note in card["notes"]] == ["Questions: 1 of 2 at first try"]
    assert "1 of 2 questions" in plain(shown["lead"])


def test_the_tick_of_a_removed_step_is_still_shown():
    visit = Visit()
    visit.progress.ticks = {"fit_by_hand/best"}
    assert cards(overview.contents(visit))[0]["notes"] == ["Also done: 1 earlier step"]


@pytest.mark.parametrize("prefix", ["", "seen/"])
def test_a_part_is_finished_only_if_its_steps_were_done(prefix):
    visit = Visit()
    steps = [f"{lesson.page}/{step}" for lesson in BASICS.lessons for step in lesson.titles]
    visit.progress.ticks = {prefix + step for step in steps}
    lead = plain(overview.summary(visit, BASICS)["lead"])
    if prefix:
        assert f"done 0 of the {len(steps)} steps" in lead
        assert f"seen {len(steps)} other steps" in lead
    else:
        assert lead == "You have finished the basics."


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_a_summary_is_about_each_lessons_own_set_until_the_student_chooses_data(part):
    def data_named(visit):
        return [plain(card["data"]).split(" · ")[0] for card in cards(overview.summary(visit, part))]

    own = [sources.bundled(lesson.data).title for lesson in part.lessons]
    assert data_named(Visit(lesson_data=sources.DEFAULT)) == own
    assert set(data_named(Visit(bundled("five_points")))) == {sources.bundled("five_points").title}
    assert not any(card["question"] for card in cards(overview.summary(Visit(bundled("five_points")), part)))


def test_a_lesson_that_cannot_use_the_data_says_why_and_has_no_picture():
    def refuse(study):
        raise lr.DataError("Too few rows.")

    card = overview._found_json(Visit(), replace(FIT, finding=refuse, picture=refuse))
    assert (plain(card["finding"]), card["picture"]) == ("Too few rows.", None)
