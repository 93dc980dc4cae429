"""The line from an exercise's means, standard deviations and r, in Least squares' Explore view."""

import pytest

from tests.pages.lab import Lab

FOLD = "The line from an exercise's means, SDs and r"
GIVEN = {"Mean of x": "10", "Mean of y": "50", "SD of x": "2", "SD of y": "8", "Correlation r": "−0,5"}


def typed(lab, boxes):
    lab.unfold(FOLD)
    for label, text in boxes.items():
        lab.widget("text_input", label).set_value(text)
    return lab.unfold(FOLD)


def exercise(boxes, query=""):
    return typed(Lab(f"data=five_points&{query}").open("least_squares"), boxes)


def test_five_numbers_give_the_line_with_its_working_and_are_saved():
    lab = exercise(GIVEN)
    for shown in (r"0.5 \times \frac{8}{2} = ", "exercise is **ŷ = −2·x + 70**"):
        assert shown in lab.text
    assert lab.study.moved_line is None
    assert "ŷ = −2·x + 70" in lab.reloaded().open("least_squares").unfold(FOLD).text


def test_the_line_is_in_the_chosen_notation():
    assert "exercise is **ŷ = 70 − 2x**" in exercise(GIVEN, "notation=ap").text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"Correlation r": "1.2"}, "from −1 to 1"),
        ({"SD of x": "0"}, "above 0"),
        ({"SD of y": "-8"}, "above 0"),
        ({"Mean of x": "ten"}, "“ten”"),
        ({"Mean of y": ""}, "all five"),
    ],
)
def test_a_number_that_cannot_be_right_gets_a_reason_and_no_line(wrong, reason):
    shown = typed(exercise(GIVEN), wrong).text
    assert reason in shown
    assert "exercise is **" not in shown


def test_refused_text_stays_with_its_reason_and_gives_no_line_until_it_is_corrected():
    lab = typed(typed(exercise(GIVEN), {"Mean of y": "45,000"}), {"SD of y": "4"})
    lab.open("r_squared").open("least_squares").unfold(FOLD)
    assert lab.widget("text_input", "Mean of y").value == "45,000"
    assert "could be 45000 or 45.000" in lab.app.error[0].value
    assert "exercise is **" not in lab.text
    assert "exercise is **" not in lab.reloaded().open("least_squares").unfold(FOLD).text
    assert "ŷ = −1·x + 45,010" in typed(lab, {"Mean of y": "45000"}).text
    assert not lab.app.error


def test_a_number_may_be_a_fraction_or_have_an_en_dash_or_full_width_digits():
    boxes = {"Mean of x": "１０", "Mean of y": "100/2", "Correlation r": "–0.5"}
    assert "exercise is **ŷ = −2·x + 70**" in exercise(GIVEN | boxes).text
