"""Answers, predictions and views that earlier releases stored by their words or their positions.

Those releases wrote the files, which must never be written again. In each file, the first visit chose the
right answer to each question, the second the first wrong answer, and so on. Some columns are named with
pieces of the questions. The file of format 5 also gives the ids of what that release showed. In two of its
studies, the line or the dots were moved afterwards, so some answers no longer counted.

Every test here runs on today's lessons, and again with all their questions reworded and reordered.
"""

import json
from pathlib import Path

import pytest

from linreg_ui.state import link, saved, saved_case
from linreg_ui.state.attempt import WordedAnswer
from linreg_ui.state.earlier.answers import RELEASED
from linreg_ui.state.progress import Progress
from linreg_ui.state.step_work import SKIPPED
from tests.lessons.rewriting import answered, rewrite
from tests.lessons.student import Student
from tests.state.test_saved import FORMAT_1, released


def fixture(name):
    return json.loads(Path(__file__).with_name(f"released_{name}.json").read_text(encoding="utf-8"))


FORMAT_2, FORMAT_5 = fixture("answers_2"), fixture("answers_5")


@pytest.fixture(autouse=True, params=["as written", "rewritten"])
def lessons(request, monkeypatch):
    if request.param == "rewritten":
        rewrite(monkeypatch)


def opened(work):
    return saved.visit_from(json.dumps(work))


def chosen_in(visit):
    return {name: each.chosen.id for name, each in answered(visit).items()}


@pytest.mark.parametrize("then", FORMAT_5, ids=range(len(FORMAT_5)))
def test_the_answers_of_format_5_that_counted_still_do_and_no_others(then):
    visit = opened(then["work"])
    for _ in range(2):
        for key, chosen in then["chosen"].items():
            visit.open_key(key)
            assert chosen_in(visit) == chosen
            assert not any(isinstance(visit.study.attempt.answers[name], WordedAnswer) for name in chosen)
        visit = opened(saved.visit_json(visit))


def test_the_answers_of_format_5_have_every_released_option_and_some_that_no_longer_counted():
    found = {pair for then in FORMAT_5 for chosen in then["chosen"].values() for pair in chosen.items()}
    assert found == {(name, option) for name, (_, options) in RELEASED.items() for option in options}
    chosen = FORMAT_5[0]["chosen"]
    assert {"direction_of_a_step", "rescaling"} & chosen["five_points"].keys() == {"rescaling"}
    assert "rescaling" not in chosen["anscombe"]


def test_an_answer_that_no_longer_counted_comes_back_with_its_line():
    visit = opened(FORMAT_5[0]["work"])
    visit.open_key("salary")
    attempt = visit.study.attempt
    line, attempt.line = attempt.line, visit.study.data.best
    assert "residual" not in chosen_in(visit)
    attempt.line = line
    assert answered(visit)["residual"].is_right


@pytest.mark.parametrize("then", FORMAT_5, ids=range(len(FORMAT_5)))
def test_the_predictions_of_format_5_are_the_same_ones(then):
    student = Student()
    student.tab.visit = opened(then["work"])
    predicted = {at: work.prediction for at, work in student.study.attempt.steps.items() if work.prediction}
    assert len(predicted) == len(FORMAT_5[0]["predicted"])
    assert predicted == dict.fromkeys(predicted, SKIPPED) | then["predicted"]
    for page in then["opened"]:
        assert student.go(f"{page}/questions").card["state"] == "open"


def test_a_view_of_assumptions_that_was_named_by_its_label_has_its_id():
    works = [*(then["work"] for then in FORMAT_5), fixture("waiting_5")]
    ids = ["linearity", "constant_spread", "normal_errors", "influential_rows", "independence"]
    assert [opened(work).check for work in works] == ids
    assert [link.visit_from({"check": [work["assumptions"]["check"]]}).check for work in works] == ids


def test_a_new_case_of_format_5_keeps_its_groups():
    case = saved_case.chosen_in(opened(fixture("waiting_5")).study)
    assert case == {"flipper_length_mm": 205, "species": "Gentoo", "island": "Dream"}


def test_changes_that_waited_in_format_5_are_made():
    student = Student()
    student.tab.visit = opened(fixture("waiting_5"))
    student.visit.open_key("salary")
    student.press(student.study.waiting_changes)
    steps = student.study.attempt.steps
    assert steps["fit_by_hand/best"].prediction == "first_and_last"
    assert steps["correlation/units"].prediction == SKIPPED
    assert chosen_in(student.visit) == {"which_interval": "prediction"}


@pytest.mark.parametrize("position", range(len(FORMAT_2)))
def test_work_in_format_2_opens_with_every_line_and_with_every_answer_still_chosen(position):
    visit = opened(FORMAT_2[position])
    assert (visit.progress, visit.study.notation.key, visit.notice) == (Progress(), "default", "")
    for study in FORMAT_2[position]["studies"]:
        visit.open_key(study["source"]["key"])
        for then in study["attempts"]:
            assert [visit.study.attempt.line.slope, visit.study.attempt.line.intercept] == then["line"]
            now = answered(visit)
            assert now.keys() == then["answers"].keys()
            for name, asked in now.items():
                in_order = [option for option in RELEASED[name][1] if option in asked.question.options]
                assert (asked.chosen.id, asked.is_right) == (in_order[position], position == 0)


def test_the_answers_of_format_1_are_still_chosen():
    assert len(answered(released().visit)) == len(FORMAT_1["answers"]) > 0
