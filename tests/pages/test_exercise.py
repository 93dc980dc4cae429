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
    others = {label: text for label, text in GIVEN.items() if label not in wrong}
    shown = typed(exercise(others), wrong).text  # Only the box that was typed in last shows a refusal.
    assert reason in shown
    assert "exercise is **" not in shown
