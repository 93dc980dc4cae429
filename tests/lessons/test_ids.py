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
from tests.lessons.rewriting import answered, every_question, rewrite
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
    ids |= {f"skill {skill}" for skill in syllabus.LESSON_OF_SKILL}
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


def choosing(student, name, is_right=True):
    """Answers a question, as Check yourself does in Explore."""
    question = every_question()[name](student.study)
    asked = asking.ask(student.visit, name, question, student.study)
    student.press([asked.choosing(question.right if is_right else question.wrong[0])])
    answered(student.visit)  # The page scores an answer as it shows it.
    return student


@pytest.mark.parametrize("page", [page for page, lesson in LESSONS.items() if lesson.questions])
def test_rewording_and_reordering_keep_the_answers_and_the_score(page, monkeypatch):
    def chosen():
        return {name: (each.chosen.id, each.is_right) for name, each in answered(student.visit).items()}

    student, (first, second, *_) = Student(bundled("penguins")), LESSONS[page].questions
    choosing(choosing(student, first, is_right=False), second)
    before = chosen()
    rewrite(monkeypatch)
    reopened(student)
    assert chosen() == before
    assert student.visit.progress.first_tries == {first: False, second: True}
    assert [before[name][1] for name in (first, second)] == [False, True]


def test_rewording_and_reordering_keep_a_prediction(monkeypatch):
    student = Student(at="fit_by_hand/squares").predict("four_times").solve()
    rewrite(monkeypatch)
    assert "Your prediction was right" in plain(reopened(student).card["result"])


def test_an_answer_counts_only_while_its_question_is_about_the_same_numbers():
    student = choosing(Student(), "residual")
    study, line = student.study, student.study.attempt.line
    study.attempt.line = lr.Line(1, 40)
    assert not answered(student.visit)
    study.attempt.line = line
    assert "residual" in answered(student.visit)

    choosing(student, "rescaling")
    study.rename(study.selection.x, "service")
    assert "service" in answered(student.visit)["rescaling"].question.prompt
    student.press([student.opened.change("cells", cells=[], remove=[5], put_back=[])])
    assert "rescaling" not in answered(student.visit)


def test_a_removed_steps_link_opens_its_relative_and_its_work_does_no_harm(monkeypatch):
    lesson, student = LESSONS["r_squared"], Student(at="r_squared/tilt").solve()
    student.visit.progress.places["r_squared"] = "tilt"
    work, (query, _) = (
        json.dumps(saved.visit_json(student.visit)),
        link.address_of(student.visit, "r_squared"),
    )
    assert "step=tilt" in query
    assert "practice=" in query

    monkeypatch.setitem(
        vars(lesson), "steps", {name: it for name, it in lesson.steps.items() if name != "tilt"}
    )
    monkeypatch.setitem(lesson.removed_steps, "tilt", "flat")

    followed = link.visit_from(parse_qs(query))
    followed.progress.follow_link("r_squared", link.place_in(parse_qs(query), "", is_lesson=True))
    assert (syllabus.open_place(lesson, followed.progress), followed.notice) == ("flat", "")
    lab = Lab(work=work, explore=False).open("r_squared")
    assert (lab.place, lab.visit.notice) == (("r_squared", "flat"), "")
    assert lab.visit.progress.ticks == {"r_squared/tilt"}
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
