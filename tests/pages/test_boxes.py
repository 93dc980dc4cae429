"""Boxes that Streamlit draws: what happens to refused text, and to several changes that arrive together."""

import pytest

from tests.pages.lab import Lab


def test_a_refused_x_gives_no_prediction():
    lab = Lab("data=five_points").open("least_squares").set("text_input", "Predict", "1500")
    assert "602.4" in lab.text
    assert "602.4" not in lab.set("text_input", "Predict", "2,500").text
    assert lab.widget("text_input", "Predict").value == "2,500"


def test_a_new_case_with_a_refused_value_gives_no_prediction_whatever_is_typed_next():
    lab = Lab("data=penguins").open("multiple_regression").unfold("Predict a new case")
    assert "prediction interval" in lab.text
    for box, text in enumerate(["1,250", "40"]):
        lab.app.text_input[box].set_value(text)
        assert "prediction interval" not in lab.unfold("Predict a new case").text
        assert "1,250" in lab.app.error[0].value


def test_a_refused_setting_says_which_value_is_in_use_until_it_is_set_in_another_way():
    lab = Lab().open("inference").set("text_input", "Seed", "seven")
    assert "it is still 1" in lab.app.error[0].value
    assert lab.try_out(seed=9).widget("text_input", "Seed").value == "9"
    assert not lab.app.error


def test_a_name_and_a_unit_that_arrive_together_are_both_kept():
    lab = Lab().upload(b"a,b\n1,2\n2,6\n3,7\n")
    lab.widget("text_input", "Name").set_value("height")
    assert lab.set("text_input", "Unit", "cm").study.data.x_variable.label == "height (cm)"


@pytest.mark.parametrize("is_chosen", [False, True])
def test_the_lassos_predictors_leave_the_multiple_regression_as_it_was(is_chosen):
    lab = Lab("data=auto_mpg").open("multiple_regression")
    if is_chosen:
        lab.set("multiselect", "Predict", lab.study.many_predictors[:3])
    before = lab.study.predictors
    lab.open("overfitting").try_out(view=3)
    fewer = lab.widget("multiselect", "Predict").value[1:]
    lab.set("multiselect", "Predict", fewer)
    for again in (lab.reloaded(), Lab(lab.address["query"])):
        assert again.open("overfitting").widget("multiselect", "Predict").value == fewer
        assert tuple(again.open("multiple_regression").widget("multiselect", "Predict").value) == before
