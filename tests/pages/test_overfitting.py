"""Overfitting, mostly in Explore, and what Gradient descent's Explore shares with that track."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from linreg_ui.datasets import sources
from linreg_ui.paths import ROOT
from linreg_ui.report import files, subjects
from linreg_ui.state import StepWork, Trial
from linreg_ui.state.settings import OverfittingSettings
from tests.lessons.student import Student
from tests.pages.lab import BADLY_WRITTEN, Lab, as_csv, numbers_in
from tests.report import cases

VIEWS = list(OverfittingSettings.VIEWS.values())
NOISE = np.random.default_rng(0).normal(size=40)


def in_view(lab, view):
    return lab.open("overfitting").set("segmented_control", "View", view)


@pytest.mark.parametrize("step", ["degree", "penalty"])
def test_a_step_holds_back_the_errors_at_other_settings_until_its_task_is_done(step):
    student = Student(at=f"overfitting/{step}")
    predicting, trying = student.board["parts"], student.skip_prediction().board["parts"]
    assert predicting, "A board with no parts is Explore's, which shows everything."
    assert "whole" not in predicting + trying
    assert "whole" in student.solve().board["parts"]


def test_cross_validation_finds_the_curve_in_the_cars_and_the_line_in_the_salaries():
    for data, best in (("auto_mpg", "degree 2"), ("salary", "degree 1, the straight line")):
        assert f"error is lowest at {best}," in in_view(Lab(f"data={data}"), "Cross-validation").text


@pytest.mark.parametrize("method", ["ridge", "lasso"])
def test_a_path_is_scikit_learns_on_the_training_rows_alone(method):
    lab = in_view(
        Lab("data=auto_mpg&predictor=weight_lb&predictor=power_hp&predictor=displacement_cu_in"), VIEWS[3]
    )
    cars = (
        pd.read_csv(ROOT / "data" / "auto_mpg.csv")[[*lab.study.predictors, "fuel_economy_mpg"]]
        .dropna()
        .to_numpy()
    )
    x, y, test = cars[:, :-1], cars[:, -1], OverfittingSettings().paths(lab.study).test
    path = lab.board["extras"]["methods"][method]
    for label, slopes, error in list(zip(path["labels"], path["slopes"], path["errors"], strict=True))[::8]:
        (penalty,) = numbers_in(label)
        model = (
            Ridge((~test).sum() * penalty)
            if method == "ridge"
            else Lasso(penalty / 2, tol=1e-12, max_iter=10**5)
        )
        theirs = make_pipeline(StandardScaler(), model).fit(x[~test], y[~test])
        assert slopes == pytest.approx(model.coef_, abs=1e-6)
        assert error == pytest.approx(np.sqrt(np.mean((y - theirs.predict(x))[test] ** 2)))
    assert (np.array(path["slopes"][-1]) == 0).tolist() == [method == "lasso"] * 3


def test_a_degree_too_high_for_the_rows_is_not_offered_and_the_page_says_why():
    lab = Lab().upload(as_csv(np.arange(40) % 4, NOISE))
    for view in VIEWS[:3]:
        assert (
            "The degree stops at 3. A curve of degree 4 needs 5 different x values" in in_view(lab, view).text
        )
        assert len(lab.board["extras"]["curves"][0][-1]["weights"]) == 4


def test_a_test_set_too_small_to_judge_by_is_refused_and_holding_back_more_mends_it():
    lab = Lab().upload(as_csv(range(12), NOISE[:12])).open("overfitting")
    assert "leaves 4 to test with, which is too few" in lab.app.info[0].value
    assert "fitted on 6 rows and tested on 6. With so few" in lab.set("text_input", "Hold back", "50").text


def test_a_link_repeats_the_folds():
    lab = (
        in_view(Lab(), "Cross-validation").set("text_input", "Folds", "4").click("New seed").try_out(degree=3)
    )
    again = Lab(lab.address["query"]).open("overfitting").board
    assert (again["extras"], again["trial"]["degree"]) == (lab.board["extras"], 3)
    assert len(again["extras"]["held"]) == 4


def test_many_rows_are_sampled_and_the_page_says_so():
    lab = Lab("data=simulated&size=30000&slope=2&noise=3&shape=straight&seed=1").open("overfitting")
    assert "all 30,000 rows. These use 10,000 of them" in lab.text


@pytest.mark.slow
@pytest.mark.parametrize("case", [*cases.WITH_A_LINE, *cases.WITHOUT_A_LINE, *sources.CATALOGUE])
def test_every_view_of_both_lessons_shows_a_board_or_says_why_not(case):
    lab = Lab(f"data={case}" * (case in sources.CATALOGUE))
    if case not in sources.CATALOGUE:
        lab.visit.study = (cases.WITH_A_LINE | cases.WITHOUT_A_LINE)[case]()
    # Ten different x values with some scatter are enough for every view. No view has a board without a line.
    data = lab.study.data
    is_ample = len(set(data.x)) >= 10 and data.bowl.least_sse > 0
    for page, settings, kinds in (
        ("overfitting", {"held": 60}, ["degrees", "folds", "penalties", "paths"]),
        ("inference", {"shuffles": 1000, "resamples": 1000}, ["shuffles", "resamples"]),
    ):
        for view, kind in enumerate(kinds):
            lab.study.attempt.steps[f"{page}/explore"] = StepWork(
                trial=Trial(numbers=settings | {"view": view})
            )
            text = lab.open(page).unfold().text
            assert not BADLY_WRITTEN.search(text), text
            if any(each.proto.component_name.endswith("_board") for each in lab.app.get("bidi_component")):
                assert data.bowl.best, kind
                assert lab.board["kind"] == kind
                json.dumps(lab.board, allow_nan=False)
            else:
                assert not is_ample, kind
                assert [reason for reason in lab.app.info if reason.value], kind


def test_under_the_machine_learning_notation_the_loss_is_half_the_mse_and_the_rate_is_for_that_loss():
    lab = Lab("data=five_points&notation=ml&line=0,0&raw=1").open("gradient_descent")
    run = lab.set("text_input", "Or type one", "0.01").set("text_input", "Most steps", "7").board["extras"]
    x, y = np.arange(1, 6), np.array([3, 4, 2, 4, 5])
    assert run["losses"][0] == pytest.approx(np.mean(y**2) / 2)
    assert run["lines"][1] == pytest.approx({"slope": 0.01 * np.mean(x * y), "intercept": 0.01 * y.mean()})
    assert numbers_in(run["updates"][0][0])[1:3] == pytest.approx([0.01, -np.mean(x * y)])
    assert len(run["lines"]) == 8
    assert Lab(lab.address["query"]).open("gradient_descent").board["extras"] == run


def test_a_mini_batch_run_is_noisy_and_all_rows_can_be_chosen_again():
    lab = Lab().open("gradient_descent").set("text_input", "Rows per batch", "2")
    assert (np.diff(lab.board["extras"]["losses"]) > 0).any()
    assert "a **mini-batch** of 2 rows" in lab.text
    assert (np.diff(lab.set("text_input", "Rows per batch", "all").board["extras"]["losses"]) <= 1e-12).all()


def test_ridge_and_the_lasso_take_no_more_of_a_students_file_than_multiple_regression_and_hand_in_names_it():
    rows = "".join(f"{row},{2 * row + NOISE[row]},{row % 7},{555_000 + row**2}\n" for row in range(30))
    lab = Lab().upload(f"hours,score,sleep,phone\n{rows}".encode())
    lab.study.select(x="hours", y="score")
    assert in_view(lab, VIEWS[3]).board["extras"]["terms"] == ["hours", "sleep"]
    lab.app.session_state["share-Hand in"] = True
    assert "predicted from hours, sleep by ridge regression" in lab.run().text


def test_the_report_has_every_curve_that_the_board_draws_even_with_one_far_x():
    study = cases.typed_in([*range(39), 300], NOISE)
    subject = subjects.of_held_out(study, OverfittingSettings(view=2))
    assert "The training error is" in files.report(study, "", "", subject).decode()
