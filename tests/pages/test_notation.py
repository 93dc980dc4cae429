"""One setting writes the line as the student's textbook does, everywhere."""

import re

import pytest

from linreg_ui.classroom import sharing
from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.wording import NOTATIONS
from tests.lessons.student import Student, bundled, words_in
from tests.pages.lab import Lab
from tests.report.test_report import Report

FIVE_POINTS = {
    "default": ("ŷ = 0.4·x + 2.4", "independent", "dependent"),
    "algebra": ("ŷ = 0.4x + 2.4", "independent", "dependent"),
    "ap": ("ŷ = 2.4 + 0.4x", "explanatory", "response"),
    "university": ("ŷ = 2.4 + 0.4x", "explanatory", "response"),
    "ml": ("ŷ = 0.4x + 2.4", "feature", "target"),
}
AP_BOARD = {"isInterceptFirst": True, "times": ""}
# A lone m or c, a slope before its intercept, or the default's words for x and y.
NOT_AP = re.compile(r"(?<![\w\\'’{])[mc](?![\w'’])|·x|ŷ = \S+x [+−]|(in)?dependent variable")


def assert_in_ap_notation(words, where):
    found = NOT_AP.search(words)
    assert not found, (where, words[max(found.start() - 60, 0) :][:120])


def test_the_check_for_stray_letters_finds_those_of_the_default():
    assert all(map(NOT_AP.search, ["$m = 2$", "get c = 1", "ŷ = 2·x + 1", "ŷ = 2x − 1", "∂SSE/∂c"]))


@pytest.mark.parametrize("key", NOTATIONS)
def test_a_step_gives_the_equation_and_the_names_for_x_and_y(key):
    student = Student(bundled("five_points"))
    student.visit.choose_notation(key)
    explanation = student.go("least_squares/predict").solve().explanation
    assert all(words in explanation for words in FIVE_POINTS[key])


def test_the_setting_is_chosen_on_any_page_and_stays_with_other_data_and_through_a_reload():
    lab = Lab("data=bill_tip").open("least_squares")
    lab.app.session_state["share-Notation"] = True
    lab.run().app.session_state["share-Notation"] = True  # AppTest forgets it at each run.
    lab.set("radio", "Write the line", "ap")
    assert "ŷ = −0.8203 + 0.1462x" in lab.text
    assert "ŷ = 2.4 + 0.4x" in lab.set("selectbox", "Data", "five_points").text
    assert Lab(work=lab.work).board["notation"] == AP_BOARD


@pytest.mark.parametrize("data", ["salary", pytest.param("five_points", marks=pytest.mark.slow)])
def test_no_step_question_or_summary_keeps_the_default_notation(data):
    """Five points are too few for some steps, so the data that stands in is covered too."""
    student = Student(bundled(data))
    student.visit.choose_notation("ap")
    for page in LESSONS:
        student.go(f"{page}/{next(iter(LESSONS[page].steps))}")
        while student.page == page:
            assert student.board["notation"] == AP_BOARD, student.at
            assert_in_ap_notation(words_in(student.screen), student.at)
            student.watch_on()
    for part in PARTS:
        assert_in_ap_notation(words_in(student.go(f"course/{part.name}").screen), part.name)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["data", *LESSONS])
def test_no_page_keeps_the_default_notation(page):
    data = "salary" if page == "overfitting" else "bill_tip"  # Six rows leave it no test set.
    lab = Lab(f"data={data}&notation=ap&line=0.1,2").open(page)
    folds = [fold.label for fold in lab.app.expander if "code" not in fold.label]
    lab.unfold(*folds)
    labels = [widget.label for kind in ("selectbox", "text_input") for widget in getattr(lab.app, kind)]
    assert_in_ap_notation("\n".join([lab.text, *labels]), page)
    assert page in ("data", "multiple_regression") or lab.board["notation"] == AP_BOARD


def test_a_class_task_and_the_report_follow_the_setting():
    study = bundled("five_points")
    usual = sharing._task(study.data)
    study.notation = NOTATIONS["ap"]
    assert sharing._task(study.data).shared == usual.shared | {"notation": AP_BOARD}
    words = Report(study).words
    assert "ŷ = 2.4 + 0.4x" in words
    assert_in_ap_notation(words, "the report")
