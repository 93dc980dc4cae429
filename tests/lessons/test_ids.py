"""Work is stored under lasting ids, so a lesson's words and order are free to change."""

import json
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs

import pytest

import linreg_core as lr
from linreg_ui.datasets import held_out
from linreg_ui.homework import hand_in
from linreg_ui.homework.items import CHOICES
from linreg_ui.lessons import LESSONS, asking, syllabus
from linreg_ui.lessons.assumptions.sentences import VIEWS
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import link, saved, saved_case
from linreg_ui.state.settings import InferenceView, OverfittingView
from tests.lessons.rewriting import every_question, rewrite
from tests.lessons.student import STEPS, Student, bundled, plain
from tests.pages.lab import Lab

LINES = Path(__file__).with_name("lasting_ids.txt").read_text(encoding="utf-8").splitlines()
LISTED = {line.removesuffix(" removed") for line in LINES if not line.startswith("#")}
REMOVED = {line.removesuffix(" removed") for line in LINES if line.endswith(" removed")}


@cache
def todays_ids():
    ids = {f"step {page}/{name}" for page, lesson in LESSONS.items() for name in lesson.titles}
    for at in STEPS:
        if prediction := Student(at=at).step.prediction:
            assert prediction.right in prediction.options
            ids |= {f"prediction {at}/{option}" for option in prediction.options}
    # Some options are offered only where r is near 0, or where the errors are not normal.
    for study in map(bundled, ("salary", "auto_mpg", "datasaurus_dozen")):
        for name, question in asking.usable(every_question(), study).items():
            options = [f"option {name}/{option.id}" for option in (question.right, *question.wrong)]
            assert len(set(options)) == len(options)
            ids |= {f"question {name}", *options}
    ids |= {f"quantity {name}" for name in QUANTITIES} | {f"view assumptions/{name}" for name in VIEWS}
    ids |= {f"homework {name}" for name in CHOICES}  # Assignments ask these, so they can never be removed.
    for page, views in (("inference", InferenceView), ("overfitting", OverfittingView)):
        ids |= {f"view {page}/{view.value} {view.name.lower()}" for view in views}
    # A slider's position stands for one of these.
    ids.add(f"slider penalty {' '.join(f'{penalty:g}' for penalty in held_out.CURVE_PENALTIES)}")
    return ids | {
        f"slider ridge and lasso {held_out.PATH_LENGTH}",
        f"slider transform {' '.join(lr.TRANSFORMS)}",
    }


def test_every_id_is_listed_and_none_that_was_removed_is_used_again():
    assert todays_ids() - (LISTED - REMOVED) == set()


def test_every_listed_id_is_still_in_use_unless_it_or_its_step_is_said_to_be_removed():
    steps = [f"{page}/{name}" for page, lesson in LESSONS.items() for name in lesson.removed_steps]
    gone = {
        each
        for each in LISTED
        for at in steps
        if each == f"step {at}" or each.startswith(f"prediction {at}/")
    }
    assert LISTED - REMOVED - gone - todays_ids() == set()
    assert all(each.startswith(("option", "prediction", "question", "view")) for each in REMOVED)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_removed_step_names_a_step_that_is_there(lesson):
    assert set(lesson.removed_steps.values()) <= set(lesson.titles) - set(lesson.removed_steps)
    assert not lesson.removed_steps.keys() & lesson.titles.keys()


def reopened(student):
    student.tab.visit = saved.visit_from(json.dumps(saved.visit_json(student.visit)))
    return student.press([])


def chosen_change(student):
    return next((option["changes"] for option in student.card["options"] if option["look"]), None)


@pytest.mark.parametrize("page", LESSONS)
def test_rewording_and_reordering_keep_the_answer_the_open_question_and_the_score(page, monkeypatch):
    student = Student(bundled("penguins"), f"{page}/questions").answer(rightly=False)
    student.click("Skip this question").answer().click("Previous question")
    before, first_tries = (chosen_change(student), student.card), dict(student.visit.progress.first_tries)
    rewrite(monkeypatch)
    assert chosen_change(reopened(student)) == before[0] is not None
    assert student.card["task"] != before[1]["task"]
    assert student.card["heading"] != before[1]["heading"]
    assert not student.card["isRight"]
    assert student.click("Previous question").card["isRight"]
    assert student.visit.progress.first_tries == first_tries


def test_rewording_and_reordering_keep_a_prediction(monkeypatch):
    student = Student(at="fit_by_hand/squares").choose(1).solve()
    before = plain(student.card["result"])
    rewrite(monkeypatch)
    after = plain(reopened(student).card["result"])
    assert before != after
    assert all("Your prediction was right" in each for each in (before, after))


def test_an_answer_counts_only_while_its_question_is_about_the_same_numbers():
    student = Student(at="fit_by_hand/questions").answer()
    study, line = student.study, student.study.attempt.line
    study.attempt.line = lr.Line(1, 40)
    assert chosen_change(student.press([])) is None
    study.attempt.line = line
    assert chosen_change(student.press([]))

    student.go("correlation/questions").answer()
    study.rename(study.selection.x, "service")
    assert chosen_change(student.press([]))
    assert "service" in plain(student.card["task"])
    student.press([student.opened.change("cells", cells=[], remove=[5], put_back=[])])
    assert chosen_change(student) is None


def test_a_removed_steps_link_opens_its_relative_and_its_work_does_no_harm(monkeypatch):
    lesson, student = LESSONS["r_squared"], Student(at="r_squared/worse").choose(0).solve()
    student.visit.progress.places["r_squared"] = "worse"
    work, (query, _) = (
        json.dumps(saved.visit_json(student.visit)),
        link.address_of(student.visit, "r_squared"),
    )
    assert "step=worse" in query
    assert "practice=" in query

    monkeypatch.setitem(
        vars(lesson), "steps", {name: it for name, it in lesson.steps.items() if name != "worse"}
    )
    monkeypatch.setitem(lesson.removed_steps, "worse", "tilt")

    followed = link.visit_from(parse_qs(query))
    followed.progress.follow_link("r_squared", link.place_in(parse_qs(query), "", is_lesson=True))
    assert (syllabus.open_place(lesson, followed.progress), followed.notice) == ("tilt", "")
    lab = Lab(work=work, explore=False).open("r_squared")
    assert (lab.place, lab.visit.notice) == (("r_squared", "tilt"), "")
    assert lab.visit.progress.ticks == {"r_squared/worse"}
    assert not any(place["isTicked"] for place in lab.data_of("bar")["places"])
    assert hand_in.ticks_in(["r_squared"], lab.visit.progress.ticks) == []


def test_a_new_case_keeps_its_group_when_a_group_before_it_goes():
    student = Student(bundled("penguins"))
    study = student.study
    study.choose_predictors(["flipper_length_mm", "species"])
    trial = saved_case.values_for(study.regression, "species", "Chinstrap")
    student.press([student.opened.change(step="multiple_regression/explore", trial=trial)])
    adelies = [int(row) for row in study.data.rows.row_numbers if row < 154]
    student.press([student.opened.change("cells", cells=[], remove=adelies, put_back=[])])
    assert sorted(study.regression.groups["species"]) == ["Chinstrap", "Gentoo"]
    assert saved_case.chosen_in(reopened(student).study)["species"] == "Chinstrap"
