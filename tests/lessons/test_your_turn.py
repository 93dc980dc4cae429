"""How a skill is earned, missed and reviewed."""

import json

import pytest

from linreg_ui.lessons import LESSONS
from linreg_ui.lessons.your_turn import MOST_REVIEWS
from linreg_ui.state import saved
from tests.lessons.student import Student, plain, words_in

FIT = "fit_by_hand/questions"
SKILLS = list(LESSONS["fit_by_hand"].skills)
TYPED = "calculate_with_a_line"


def rights(student):
    return next(skill["rights"] for skill in student.card["skills"] if skill["isOpen"])


def reviews(student):
    titles = (plain(skill["opening"]["label"]) for skill in student.card["skills"])
    return [title for title in titles if title.startswith("Review")]


def picture(student):
    return json.dumps(student.board["points"])


def reloaded(student):
    student.tab.visit = saved.visit_from(json.dumps(saved.visit_json(student.visit)))
    return student.press([])


@pytest.mark.parametrize("skill", SKILLS)
def test_two_right_first_tries_earn_a_skill_and_a_miss_between_them_takes_nothing_away(skill):
    student = Student(at=FIT).open_skill(skill).answer()
    assert (rights(student), "earned" in plain(student.card["result"])) == (1, False)
    student.press_primary().answer(rightly=False)
    assert (rights(student), student.card["state"]) == (1, "missed")
    student.press_primary().answer()
    assert (student.skill, rights(student), "earned" in plain(student.card["result"])) == (skill, 2, True)


def test_your_turn_is_ticked_when_its_last_skill_is_earned():
    student = Student(at=FIT)
    for _ in range(2 * len(SKILLS) - 1):
        student.answer().press_primary()
    assert FIT not in student.visit.progress.ticks
    assert FIT in student.answer().visit.progress.ticks


def test_a_miss_names_the_slip_shows_the_working_and_brings_a_new_problem():
    student = Student(at=FIT).open_skill("say_what_a_line_means").answer(rightly=False)
    before, slips = (
        picture(student),
        [it.slip for blank in student.problem.item.blanks for it in blank.choices],
    )
    assert any(slip and slip in plain(student.card["result"]) for slip in slips)
    assert student.explanation
    assert (student.press_primary().card["state"], student.skill) == ("open", "say_what_a_line_means")
    assert picture(student) != before


@pytest.mark.parametrize("ending", ["missed", "shown", "right"])
def test_a_problem_that_is_over_cannot_be_answered_again_even_after_a_reload(ending):
    student = Student(at=FIT).open_skill(TYPED)
    again = [student.actions["Check"]["changes"][0] | {"do": "open"}]
    again += [{**student.board["sendsAs"], "trial": student.problem.item.solution}]
    again += student.actions["Check"]["changes"]
    student.click("Show me") if ending == "shown" else student.answer(ending == "right")
    card = student.card
    assert reloaded(student).press(again).card == card
    assert rights(student) == (ending == "right")


def test_a_check_that_comes_late_does_nothing_to_the_next_problem():
    student = Student(at=FIT).open_skill(TYPED)
    late = student.actions["Check"]["changes"]
    student.click("Another one").enter({"choices": {"typed": "1e9"}}).press(late)
    assert student.card["state"] == "open"


@pytest.mark.parametrize("typed", ["", "about ten"])
def test_an_answer_that_is_missing_or_cannot_be_read_is_not_a_miss(typed):
    student = Student(at=FIT).open_skill(TYPED).enter({"choices": {"typed": typed}}).click("Check")
    assert (student.card["state"], student.visit.progress.ticks) == ("open", set())
    assert student.hint
    assert rights(student.answer()) == 1


def test_an_answer_that_is_half_made_outlasts_a_reload_and_other_data():
    student = Student(at=FIT).open_skill(TYPED).enter({"choices": {"typed": "12.5"}})
    before = student.card, picture(student)
    reloaded(student).press([{"kind": "open", "key": "penguins"}])
    assert (student.card, picture(student)) == before
    assert student.card["boxes"][0]["text"] == "12.5"


def test_two_students_get_different_problems():
    assert len({picture(Student(at=FIT)) for _ in range(5)}) == 5


def test_a_missed_skill_comes_back_in_a_later_lesson_until_it_is_right_there():
    student = Student(at=FIT).answer(rightly=False)
    student.press_primary().answer().press_primary().answer()
    assert not reviews(student)
    title = f"Review: {LESSONS['fit_by_hand'].skills[SKILLS[0]].title}"
    assert reviews(student.go("correlation/questions")) == [title]
    for _ in range(2 * len(LESSONS["correlation"].skills)):
        student.answer().press_primary()
    assert (student.page, student.skill) == ("correlation", SKILLS[0])
    student.answer(rightly=False).press_primary().answer().press_primary()
    assert student.page == "least_squares"
    assert not reviews(student.go("least_squares/questions"))


def test_a_review_in_a_later_lesson_that_earns_the_last_skill_ticks_its_own_lesson():
    student = Student(at=FIT)
    for _ in range(2 * len(SKILLS) - 1):
        student.answer().press_primary()
    student.answer(rightly=False).go("correlation/questions").open_skill(SKILLS[-1]).answer()
    assert student.visit.progress.ticks & {FIT, student.at} == {FIT}


def test_only_a_few_skills_come_back_at_once_and_none_from_a_later_lesson():
    student = Student(at="r_squared/questions").answer(rightly=False).go(FIT)
    assert not reviews(student)
    for skill in SKILLS:
        student.open_skill(skill).answer(rightly=False)
    assert len(reviews(student.go("correlation/questions"))) == MOST_REVIEWS


def test_show_me_and_the_first_option_earn_nothing():
    student = Student(at=FIT)
    for skill in SKILLS * 10:
        student.open_skill(skill)
        if not student.card["options"]:
            student.click("Show me")
            continue
        for _ in student.problem.item.blanks:
            student.choose(0)
        assert student.click("Check").card["state"] == "missed"
    assert not [tick for tick in student.visit.progress.ticks if "right" in tick or tick == FIT]


def test_a_presentation_neither_shows_nor_changes_the_instructors_skills():
    student = Student(at=FIT).answer()
    ticks, own = set(student.visit.progress.ticks), student.card
    student.visit.present(True)
    assert rights(student.press([])) == 0
    assert "earn" not in words_in(student.answer().card)
    student.click("Another one").answer(rightly=False).visit.present(False)
    assert (student.visit.progress.ticks, student.press([]).card) == (ticks, own)
