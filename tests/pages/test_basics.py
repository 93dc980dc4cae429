"""What the first four lessons show, and what their controls do."""

import numpy as np
import pytest

import linreg_core as lr
from tests.pages.lab import Lab, numbers_in


def covariance_and_r(lab):
    return tuple(lab.formulas(start)[0][-1] for start in (r"\operatorname{cov}(x, y)", "r"))


def test_five_points_appear_to_the_digit():
    lab = Lab("data=five_points")
    formula = lab.open("least_squares").text
    for shown in ("x̄ = **3**", "ȳ = **3.6**", r"\frac{4}{10} = 0.4", "= 2.4$", "SSE **3.6**"):
        assert shown in formula
    assert lab.board["extras"]["rows"][0] == ["1", "3", "−2", "−0.6", "1.2", "4"]
    assert lab.board["extras"]["totals"][-2:] == ["4", "10"]
    assert lab.formulas("m")[1][-2:] == [r"0.5547 \times \frac{1.14}{1.581}", "0.4"]
    assert covariance_and_r(lab.open("correlation")) == ("1", "0.5547")
    scores = lab.open("r_squared").text
    for shown in ("**SST** = 5.2", "best line: 0.3077", "| 0.64 |", "| 0.8485 |", "| 1.095 |"):
        assert shown in scores


def test_bills_and_tips_appear_to_the_digit_with_the_cost_of_rounding_early():
    shown = Lab("data=bill_tip").open("least_squares").text
    for part in ("x̄ = **74**", "ȳ = **10**", r"\frac{615}{4206} = 0.1462", "− 0.8203", "SSE **30.075**"):
        assert part in shown
    assert (
        "0.1462 first, you get c = −0.8188. If you round the slope to 0.146 first, you get c = −0.804"
        in shown
    )


def test_rescaling_changes_the_covariance_and_not_r():
    lab = Lab("data=five_points").open("correlation")
    assert covariance_and_r(lab) == ("1", "0.5547")
    board = lab.board
    lab.change("step", step=board["step"], columns=board["columns"], trial={"xFactor": 100, "yFactor": 0.1})
    assert covariance_and_r(lab) == ("10", "0.5547")
    assert lab.board["points"] == board["points"]


def test_the_heatmap_holds_every_numeric_column_and_the_curve_has_r_zero():
    lab = (
        Lab("data=penguins").open("correlation").unfold("Every pair of columns", "A perfect curve with r = 0")
    )
    (heatmap,) = [chart["data"][0] for chart in lab.charts if chart["data"][0]["type"] == "heatmap"]
    assert np.shape(heatmap["text"]) == (5, 5)
    assert heatmap["text"][2][3] == "0.87"
    assert "Correlation r: 0\n" in lab.text + "\n"


def test_guess_r_keeps_each_guess_beside_the_truth():
    lab = Lab().open("correlation")
    game = lab.visit.game
    first = game.seed
    for sent in ({"guess": 0.5, "reveal": True}, {"guess": 0.9, "reveal": True}, {"next": True}) * 2:
        lab.change("guess", seed=first, **sent)  # Those that are repeated or late do nothing.
    lab.change("guess", seed=first + 1, guess=-0.25, reveal=True).unfold("Guess r")
    truths = [np.corrcoef(*lr.simulate_correlated(seed))[0, 1] for seed in (game.seed - 1, game.seed)]
    np.testing.assert_allclose(game.rounds, list(zip((0.5, -0.25), truths, strict=True)))
    assert "Over 2 rounds" in lab.text


def test_the_students_line_travels_and_may_score_below_zero():
    lab = Lab("data=five_points").draw(1, 0)
    assert "Your line's SSE is 9." in lab.open("least_squares").text
    shown = lab.open("r_squared").unfold("Do the squares add up for your line?").text
    assert "R² of your line: −0.7308" in shown
    assert "| Cross term | 0 | −15.6 |" in shown


def test_the_line_and_the_points_survive_a_change_of_data_and_of_columns():
    lab = (
        Lab("data=bill_tip")
        .draw(0.25, -3)
        .send(points=[{"id": 2, "x": 1, "y": 2}, {"id": 3, "x": 5, "y": 4}])
    )
    before = lab.board
    lab.set("selectbox", "Data", "penguins").draw(50, -6000).set("selectbox", "x,", "bill_depth_mm")
    assert lab.board["line"]["slope"] == 0
    assert lab.set("selectbox", "x,", "flipper_length_mm").board["line"]["slope"] == 50
    after = lab.set("selectbox", "Data", "bill_tip").board
    assert (after["line"], after["points"]) == (before["line"], before["points"])


def test_a_message_from_a_board_of_other_data_leaves_the_open_data_alone():
    lab = Lab("data=five_points")
    lab.set("selectbox", "Data", "bill_tip").send(
        study="five_points", line={"slope": 9, "intercept": 9}, points=[]
    )
    assert (lab.board["line"]["slope"], lab.board["bowl"]["n"]) == (0, 6)


def test_a_line_too_wild_to_score_is_put_back():
    assert Lab("data=five_points").draw(1, 2).draw(1e90, 0).board["line"] == {"slope": 1, "intercept": 2}


def test_a_prediction_outside_the_data_is_warned_of():
    lab = Lab("data=five_points").open("least_squares").set("text_input", "Predict", "2.5")
    assert "the predicted y is **3.4**" in lab.text
    assert not lab.app.warning
    assert "extrapolation" in lab.set("text_input", "Predict", "6.0").app.warning[0].value


def test_forcing_the_origin_shows_its_cost():
    shown = Lab("data=five_points").open("least_squares").unfold("Forcing the line through the origin").text
    (cost,) = [line for line in shown.splitlines() if "**8.8364**" in line]  # 70 − 58²/55
    assert numbers_in(cost)[-2:] == [8.8364, 3.6]


def test_a_picked_point_shows_its_own_split():
    lab = Lab("data=five_points").open("r_squared").set("selectbox", "Point", 1)
    split = {"total": "0.4", "explained": "−0.4", "residual": "0.8"}
    assert lab.board["extras"] == {"picked": 1, "name": "row 2"} | split
    for shown in (
        "| For row 2 |",
        "| 0.4 | **SST** = 5.2",
        "| −0.4 | **SSR** = 1.6",
        "| 0.8 | **SSE** = 3.6",
    ):
        assert shown in lab.text


def test_a_habit_is_named_only_after_the_reveal():
    lab = Lab("data=five_points").draw(1.1, 0)
    assert not lab.app.info
    assert "through the origin" in lab.send(revealed=True).app.info[0].value


def test_a_new_round_is_fresh_simulated_data_whose_best_line_is_the_samples():
    lab = Lab().click("New round")
    first = lab.board
    assert lab.click("New round").board["points"] != first["points"]
    board = lab.send(revealed=True).board
    assert board["bowl"]["best"]["slope"] == pytest.approx(
        np.polyfit(board["points"]["x"], board["points"]["y"], 1)[0]
    )
    assert f"simulated from is {lab.study.data.format.equation(lab.study.source.true_line)}" in lab.text


def test_an_outlier_far_out_in_x_captures_both_fits():
    lab = Lab.with_points([1, 2, 3, 4, 5, 10], [3, 4, 2, 4, 5, 0]).send(revealed=True)
    assert lab.board["bowl"]["best"]["slope"] == pytest.approx(-0.33, abs=0.005)
    assert lab.board["extras"]["leastAbsolute"]["slope"] == pytest.approx(-0.5)


def test_edits_are_marked_everywhere_and_can_be_taken_back():
    lab = Lab("data=five_points")
    points = [{"id": row, "x": x, "y": y} for row, x, y in ((2, 1, 3), (3, 2, 9), (4, 3, 2), (9, 7, 7))]
    lab.send(points=points)
    assert "edited: 1 changed, 1 added, 2 removed" in lab.open("r_squared").text
    assert "edited" not in lab.open("fit_by_hand").send(original=True).text
    assert lab.board["points"]["y"] == [3, 4, 2, 4, 5]


def test_one_visitors_edits_do_not_reach_another():
    Lab("data=five_points").send(points=[{"id": 2, "x": 8, "y": 8}])
    assert Lab("data=five_points").board["points"]["y"] == [3, 4, 2, 4, 5]


def test_the_boards_way_back_leaves_edits_to_other_groups_alone():
    lab = (
        Lab("data=anscombe")
        .send(points=[{"id": 2, "x": 1, "y": 1}])
        .set("selectbox", "Which", "II")
        .send(points=[])
    )
    assert lab.send(original=True).board["bowl"]["n"] == 11
    assert lab.set("selectbox", "Which", "I").board["points"]["y"] == [1]


def test_small_differences_between_huge_values_are_not_taken_for_rounding():
    lab = Lab.with_points([1, 2, 3, 4], [1e15 + rise for rise in (0, 20, 30, 60)])
    assert "ŷ = 19·x + 999,999,999,999,980**, with SSE **70**" in lab.open("least_squares").text
    assert "| 17.5 |" in lab.open("r_squared").text


def test_r_shows_as_one_only_when_it_is():
    lab = Lab.with_points([1, 2, 3, 4, 5], [10, 20.01, 30, 39.99, 50])
    assert covariance_and_r(lab.open("correlation"))[1] == "0.9999999"
