"""Steps, progress and settings in the saved work of each released format."""

from pathlib import Path

import pytest

import linreg_core as lr
from linreg_ui.lessons import asking
from linreg_ui.lessons.your_turn import due_skills
from linreg_ui.state import saved, saved_case
from tests.lessons.rewriting import answered, every_question, rewrite
from tests.lessons.student import STEPS, Student, plain, words_in
from tests.pages.lab import BADLY_WRITTEN, Lab, numbers_in

# Work that a release has saved. Add files beside these, and never change them.
FORMAT_3 = Path(__file__).with_name("released_work_3.json").read_text(encoding="utf-8")
FORMAT_4 = Path(__file__).with_name("released_work_4.json").read_text(encoding="utf-8")
FORMAT_5 = Path(__file__).with_name("released_work_5.json").read_text(encoding="utf-8")
FORMAT_6 = Path(__file__).with_name("released_work_6.json").read_text(encoding="utf-8")
FINISHED_6 = Path(__file__).with_name("released_course_6.json").read_text(encoding="utf-8")
FORMAT_7 = Path(__file__).with_name("released_work_7.json").read_text(encoding="utf-8")


def test_work_in_format_3_opens_at_its_place_with_its_line_and_notation():
    lab = Lab(work=FORMAT_3, explore=False)
    assert not lab.visit.notice
    assert lab.place == ("fit_by_hand", "squares")
    assert lab.step["board"]["line"] == {"slope": 4.75, "intercept": 36.5}
    assert lab.study.notation.key == "university"
    assert "You predicted “Twice" in words_in(lab.press(lab.step["card"]["forward"]).step["card"]["reply"])
    assert lab.open("r_squared").place == ("r_squared", "explore")


def test_work_in_format_3_keeps_its_ticks_first_tries_answers_and_what_was_tried_in_each_step():
    student = Student()
    student.tab.visit = saved.visit_from(FORMAT_3)
    progress = student.visit.progress
    assert progress.ticks == {"fit_by_hand/line", "correlation/limits"}
    assert progress.first_tries == {"rescaling": False, "meaning_of_r": True}
    assert answered(student.visit)["meaning_of_r"].is_right
    assert [axis[-1] for axis in student.go("correlation/limits").points] == [24, 21]
    assert "was right" in plain(student.solve().card["result"])
    assert student.go("least_squares/means").board["line"] == {"slope": -1, "intercept": 90}
    assert student.card["state"] == "open"
    assert student.go("likelihood/width").board["extras"]["sigma"] == 20
    student.visit.open_key("five_points")
    assert student.go("least_squares/table").board["trial"] == {"typed": 3.4}


def test_work_in_format_3_has_the_usual_level_and_its_unsent_change_finds_its_logarithm():
    lab = Lab(work=FORMAT_3).set("selectbox", "Data", "penguins")
    columns = {"x": "flipper_length_mm", "y": "body_mass_g", "log": "x", "group": None}
    lab.change("board", board="fit", columns=columns, line={"slope": 3, "intercept": 4})
    assert lab.study.level == 0.95
    assert lab.open("data").set("selectbox", "Transform x", "log10").study.moved_line == lr.Line(3, 4)


def test_work_in_format_4_opens_with_its_transforms_terms_level_and_runs():
    lab = Lab(work=FORMAT_4)
    study = lab.study
    assert (study.data.x_variable.label, study.data.y_variable.label, study.level) == (
        "square root of flipper length (mm)",
        "ln of body mass (g)",
        0.98,
    )
    assert list(study.regression.columns)[-1] == "square root of flipper length (mm) × (species is Chinstrap)"
    assert study.regression.baselines == {"species": "Gentoo"}
    assert saved_case.chosen_in(study) == {"flipper_length_mm": 15, "species": "Chinstrap"}
    assert (study.attempt.descent.most_steps, study.attempt.descent.batch_size) == (30, 4)
    assert "In 1,010 shuffles" in lab.open("inference").text
    assert len(lab.open("overfitting").board["extras"]["held"]) == 8


def test_work_in_format_5_opens_with_its_history_its_lasso_and_each_students_homework():
    visit = saved.visit_from(FORMAT_5)
    answers = {work.name: work.texts("slope") for work in visit.homework.started.values()}
    assert answers == {"Student A": ("49.7",), "Student B": ("51",)}
    assert (visit.homework.doing.name, visit.presented_game.rounds) == ("Student B", [(0.5, 0.25)])
    visit.open_key("auto_mpg")
    assert len(visit.study.many_predictors) == 2
    assert visit.study.selection.x in set(visit.study.predictors) - set(visit.study.many_predictors)
    visit.open_key("five_points")
    study, seen = visit.study, []
    for press in (study.redo, study.undo, study.undo, study.undo):
        press()
        seen.append((study.data.x_variable.label, study.data.y.tolist()))
    assert seen == [
        ("dose (mg)", [9, 8, 4, 5, 1]),
        ("dose (mg)", [9, 2, 4, 5, 1]),
        ("x", [9, 4, 2, 4, 5]),
        ("x", [3, 4, 2, 4, 5]),
    ]


@pytest.mark.parametrize("is_rewritten", [False, True])
def test_work_in_format_6_opens_with_its_answers_prediction_data_view_and_case(is_rewritten, monkeypatch):
    if is_rewritten:
        rewrite(monkeypatch)
    student = Student()
    student.tab.visit = visit = saved.visit_from(FORMAT_6)
    usable = asking.usable(every_question(), visit.study)
    asked = [asking.ask(visit, name, question, visit.study) for name, question in usable.items()]
    assert [each.id for each in asked if not (each.chosen and each.is_right)] == ["rescaling"]
    assert visit.study.attempt.answers["rescaling"].option == "ten_times"
    assert visit.study.attempt.steps["correlation/units"].prediction == "same"
    assert student.go("correlation/units").at == "correlation/rectangles"
    assert student.go("cautions/families").study.source.key == "penguins"
    assert (visit.check, saved_case.chosen_in(visit.study)["species"]) == ("constant_spread", "Gentoo")
    visit.open_key("salary")  # Here an answer is still in format 5's words.
    question = asking.usable(every_question(), visit.study)["residual"]
    assert asking.ask(visit, "residual", question, visit.study).is_right


def test_a_course_that_was_finished_in_format_6_keeps_every_tick_and_its_score_and_every_step_opens():
    student = Student()
    student.tab.visit = saved.visit_from(FINISHED_6)
    ticks = set(student.visit.progress.ticks)
    screen = student.go("course/contents").screen
    cards = [card for part in screen["parts"] for card in part["lessons"]]
    earlier = [numbers_in(note)[0] for card in cards for note in card["notes"] if "earlier" in note]
    assert sum(card["steps"].count("done") for card in cards) + sum(earlier) == len(ticks) == 59
    assert "33 of 33 questions" in plain(screen["lead"])
    for at in STEPS:
        if student.go(at).card["state"] == "done":
            assert at in ticks
            assert student.step.is_met, at
        assert student.card["state"] != "seen", at
        assert not BADLY_WRITTEN.search(words_in(student.read_on().screen)), at
    assert (student.visit.progress.ticks, student.visit.notice) == (ticks, "")


def test_work_in_format_7_opens_with_its_skills_its_problem_and_each_lessons_own_data():
    student = Student()
    student.tab.visit = saved.visit_from(FORMAT_7)
    assert student.go("cautions/families").study.source.key == "galton_heights"
    card = student.go("fit_by_hand/squares").card
    assert (card["state"], len(card["paragraphs"])) == ("seen", 1)
    assert student.study.moved_line == lr.Line(3.25, 45)
    card = student.go("fit_by_hand/questions").card
    assert ([skill["rights"] for skill in card["skills"]], card["boxes"][0]["text"]) == ([2, 0, 0, 0], "12.5")
    assert due_skills(student.visit) == ["say_what_a_line_means"]
