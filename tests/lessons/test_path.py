"""The way through the course: Next, ticks, scores, and Present."""

from copy import deepcopy
from dataclasses import replace

import pytest

from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.state import saved
from tests.lessons.student import Student, bundled, plain, watching, words_in
from tests.pages.lab import numbers_in

BASICS = ["fit_by_hand", "correlation", "least_squares", "r_squared", "cautions"]
TRACKS = {
    "Statistics": ("statistics", ["inference", "assumptions", "prediction", "multiple_regression"]),
    "Machine learning": ("machine-learning", ["gradient_descent", "overfitting", "likelihood"]),
}


def steps_of(*pages):
    return [f"{page}/{name}" for page in pages for name in LESSONS[page].titles]


def tracks_offered(student):
    return [title for title in TRACKS if f"Go on to {title}" in student.actions]


@pytest.mark.parametrize("order", [list(TRACKS), list(reversed(TRACKS))])
def test_next_leads_through_the_basics_and_then_either_track_to_its_summary(order):
    student = Student()
    assert student.follow_next() == steps_of(*BASICS)
    assert student.at == "course/basics"
    assert "finished" in plain(student.screen["lead"])
    assert tracks_offered(student) == list(TRACKS)
    for position, title in enumerate(order, 1):
        name, pages = TRACKS[title]
        assert student.click(f"Go on to {title}").follow_next() == steps_of(*pages)
        assert student.at == f"course/{name}"
        assert tracks_offered(student) == order[position:]
    assert student.visit.progress.ticks >= set(steps_of(*LESSONS))
    listed = [lesson for part in student.go("course/contents").screen["parts"] for lesson in part["lessons"]]
    assert [lesson["earned"] for lesson in listed] == [len(lesson.skills) for lesson in LESSONS.values()]


def test_skipping_everything_reaches_the_summary_with_nothing_ticked():
    student = Student()
    while student.page != "course":
        student.click("Skip")
    assert not student.visit.progress.ticks
    assert numbers_in(plain(student.screen["lead"])) == [0, len(steps_of(*BASICS))]
    assert tracks_offered(student) == list(TRACKS)


def test_the_summary_gives_what_was_found_in_the_students_data():
    student = Student(bundled("five_points")).draw(1, 0).go("course/basics")
    found = [numbers_in(plain(lesson["finding"])) for lesson in student.screen["parts"][0]["lessons"]]
    for shown, wanted in zip(found, [{9, 3.6}, {0.55}, {0.4, 2.4}, {31}, {1, 5}], strict=True):
        assert wanted <= set(shown)


def test_the_course_page_shows_the_ticks_and_continues_at_the_first_step_that_is_not_done():
    student = Student(at="course/contents")
    assert student.click("Start").at == "fit_by_hand/line"
    student.solve().go("fit_by_hand/squares").solve().go("course/contents")
    listed = [lesson for part in student.screen["parts"] for lesson in part["lessons"]]
    assert [plain(lesson["question"]) for lesson in listed] == [
        lesson.question for lesson in LESSONS.values()
    ]
    assert listed[0]["steps"] == ["done", "open", "open", "done", "open"]
    assert {state for lesson in listed[1:] for state in lesson["steps"]} == {"open"}
    assert student.click("Continue").at == "fit_by_hand/slope"


def test_ticks_stay_with_other_data_whose_steps_start_afresh():
    student = Student(at="least_squares/means").choose(1).solve()
    student.visit.open_key("penguins")
    assert student.press([]).card["state"] == "predicting"
    assert student.visit.progress.ticks == {"least_squares/means"}
    student.visit.open_key("salary")
    assert student.press([]).is_done


def test_starting_a_step_again_puts_back_its_board_but_keeps_the_prediction_and_the_tick():
    student = Student(at="least_squares/means").choose(0)
    at_first = student.screen
    assert student.solve().click("Start this step again").screen == at_first
    assert student.visit.progress.ticks == {"least_squares/means"}


def test_a_prediction_cannot_be_changed_once_it_is_made():
    student = Student(at="least_squares/means")
    student.predict("origin").press([student.opened.change(prediction="means")])
    assert "You predicted" in words_in(student.solve().card["reply"])


@pytest.mark.parametrize("page", BASICS)
def test_a_button_whose_changes_arrive_twice_does_what_it_does_once(page):
    once, twice = (Student(at=steps_of(page)[0]) for _ in range(2))
    twice.visit.game, twice.visit.presented_game = deepcopy((once.visit.game, once.visit.presented_game))
    twice.visit.seed = once.visit.seed
    while once.page == page:
        forward = watching(once.press([]).card)
        once.press(forward)
        twice.press(forward).press(forward)
        assert twice.at == once.at
        assert saved.visit_json(twice.visit) == saved.visit_json(once.visit)


def test_work_on_a_step_goes_to_the_columns_that_it_was_done_on():
    student = Student(bundled("penguins"), "least_squares/lowest")
    late, selection = student.card["forward"], student.study.selection
    student.study.select(x="bill_length_mm")
    assert not student.press(late).opened.work.is_seen
    student.study.selection = selection
    assert student.press([]).opened.work.is_seen


def presenting(student, at):
    student.visit.present(True)
    return student.go(at)


def click_through(student):
    page, visited = student.page, []
    while student.page == page:
        visited.append(student.at)
        assert len(visited) < 40
        student.press(student.card["forward"])
    return visited


@pytest.mark.parametrize("page", LESSONS)
def test_a_clicker_walks_the_whole_lesson_and_leaves_the_students_progress_alone(page):
    student = Student(at=f"{page}/questions").answer(rightly=False).go(steps_of(page)[1]).solve()
    attempt = student.study.attempt
    progress, before = deepcopy((student.visit.progress, attempt))

    visited = click_through(presenting(student, steps_of(page)[0]))

    assert list(dict.fromkeys(visited)) == steps_of(page)
    assert all(visited.count(at) >= 2 for at in visited), "One press shows the answer, and the next moves on."
    assert student.visit.progress == replace(progress, places=student.visit.progress.places)
    assert (attempt.line, attempt.record) == (before.line, before.record)
    assert before.answers.items() <= attempt.answers.items()
    assert before.steps.items() <= attempt.steps.items()


@pytest.mark.parametrize("page", LESSONS)
def test_every_presentation_starts_with_the_answers_hidden(page):
    student = Student(at=steps_of(page)[0])
    while student.page == page:
        (student.answer() if student.name == "questions" else student.solve()).press_primary()
    for after in ("the student's own work", "another presentation"):
        presenting(student, steps_of(page)[0])
        for at in steps_of(page):
            card = student.go(at).card
            assert not words_in([card["result"], *card["paragraphs"]]), (at, after)
            assert not student.board["revealed"], (at, after)
        click_through(student.go(steps_of(page)[0]))


def test_a_presentation_goes_on_to_the_start_of_the_next_lesson_and_back_one_step():
    student = Student(at="correlation/describe").solve()
    click_through(presenting(student, "fit_by_hand/questions"))
    assert student.at == "correlation/describe"
    assert student.go("correlation/limits").press(student.screen["backward"]).at == "correlation/rectangles"


def test_the_names_that_links_to_the_summaries_hold_have_not_changed():
    assert {"basics", "statistics", "machine-learning"} <= {part.name for part in PARTS}
