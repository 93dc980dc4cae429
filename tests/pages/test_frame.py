"""What every lesson shares: its questions, and the Present switch."""

import pytest

from linreg_ui.wording.numbers import number
from tests.lessons.student import plain
from tests.pages.check_yourself import choose
from tests.pages.lab import LESSONS, Lab


def test_the_right_residual_is_observed_minus_predicted():
    card = choose(Lab("data=five_points").draw(1, 2), "residual", "−3")
    assert plain(card["task"]).startswith("For the dot at (3, 2), your line predicts ŷ = 5")
    assert card["state"] == "done"


def test_presenting_keeps_the_best_degree_until_it_is_revealed():
    lab = Lab("present=1").open("overfitting")
    assert "is lowest at" not in lab.text
    assert "is lowest at" in lab.click("Reveal").text


# These six rows are too few for Overfitting's test set.
@pytest.mark.parametrize("lesson", [lesson for lesson in LESSONS[1:] if lesson != "overfitting"])
def test_presenting_hides_the_prose_and_keeps_the_answers_until_they_are_revealed(lesson):
    lab = Lab("data=bill_tip").open(lesson)
    usual = lab.text
    hidden = lab.set("toggle", "Present", True).text
    answers = [
        "0.1462",
        "0.8203",
        "30.075",
        "p = ",
        "These residuals",
        number(lab.study.data.bowl.sxy / 5),
        "0.7494",
    ]
    assert any(answer in usual for answer in answers)
    assert not any(answer in hidden for answer in answers)
    revealed = lab.click("Reveal").text
    assert any(answer in revealed for answer in answers)
    assert len(revealed) < len(usual)
    assert lab.set("selectbox", "Data", "penguins").widget("button", "Reveal")


def test_presenting_hides_a_best_line_that_was_showing():
    lab = Lab().send(revealed=True).set("toggle", "Present", True)
    assert not lab.board["revealed"]
    assert "dependent variable" not in lab.text


def test_each_new_question_on_a_presented_lesson_has_its_own_reveal():
    lab = Lab("present=1").open("assumptions").click("Reveal")
    assert "These residuals" in lab.text
    assert "p = " in lab.text
    hidden = lab.set("pills", "Check", "independence").text
    assert "These residuals" not in hidden
    assert "p = " not in hidden


@pytest.mark.parametrize("label", ["Data", "x,", "y,", "Keep one", "Which"])
def test_a_choice_left_over_from_other_data_changes_nothing(label):
    lab = Lab("data=penguins&by=sex&group=male").open("data")
    before, identity = lab.study.data, lab.widget("selectbox", label).id
    states = lab.app._tree.get_widget_states()
    next(each for each in states.widgets if each.id == identity).string_value = "mine.csv"
    lab.app._run(states)
    assert not lab.app.exception
    assert lab.study.data is before
