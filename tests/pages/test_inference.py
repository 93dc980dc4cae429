"""Inference, in Explore: shuffles, the bootstrap, the tables and the confidence level."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from linreg_ui.paths import ROOT
from tests.pages.lab import Lab, as_csv, numbers_in

TIPS = smf.ols("tip_usd ~ bill_usd", pd.read_csv(ROOT / "data" / "bill_tip.csv")).fit()


def row(text, name):
    return numbers_in(next(line for line in text.splitlines() if line.startswith(f"| {name} |")))


def sentence(lab, words):
    return next(line for line in lab.text.splitlines() if words in line)


@pytest.mark.parametrize(
    ("tail", "said", "is_evidence"),
    [(1, "is above 0", True), (-1, "is below 0", False), (0, "is not 0", True)],
)
def test_each_alternative_has_its_own_p_value_and_verdict(tail, said, is_evidence):
    x, y = TIPS.model.exog[:, 1], TIPS.model.endog
    exact = stats.permutation_test(
        (y,),
        lambda y: tail * (x - x.mean()) @ y if tail else abs((x - x.mean()) @ y),
        permutation_type="pairings",
        alternative="greater",
    ).pvalue
    lab = Lab("data=bill_tip").open("inference").try_out(shuffles=10_000, tail=tail)
    result = sentence(lab, "10,000 shuffles")
    assert numbers_in(result.split("= **")[1])[0] == pytest.approx(exact, abs=0.006)
    assert ("This is evidence" in result) == is_evidence
    assert ("in the other direction" in result) == (tail == -1)
    assert f"says that the true slope {said}" in lab.text


def test_the_level_is_one_choice_for_the_bootstrap_the_table_and_prediction_and_for_other_data():
    lab = Lab("data=bill_tip").open("inference").try_out(view=1, resamples=1000).send(level=98)
    ends = np.percentile(lab.board["extras"]["slopes"][:1000], [1, 99])
    assert numbers_in(sentence(lab, "middle 98%"))[2:4] == pytest.approx(ends, rel=6e-4)
    assert row(lab.text, "Slope")[-2:] == pytest.approx(
        TIPS.conf_int(0.02).loc["bill_usd"].tolist(), rel=6e-4
    )
    margin = lab.open("prediction").board["extras"]["margin"]
    assert margin == pytest.approx(stats.t.ppf(0.99, 4) * np.sqrt(TIPS.scale))
    assert (
        lab.set("text_input", "Confidence", "90%").set("selectbox", "Data", "salary").board["extras"]["level"]
        == "90%"
    )


@pytest.mark.parametrize("typed", ["0.95", "100", "high"])
def test_a_level_that_cannot_be_used_is_refused_and_changes_nothing(typed):
    lab = Lab().open("inference").set("text_input", "Confidence", typed)
    assert lab.app.error
    assert lab.study.level == 0.95


@pytest.mark.parametrize("query", ["", "present=1"])
def test_a_link_repeats_the_run_and_another_seed_gives_another(query):
    lab = (
        Lab(query)
        .open("inference")
        .set("text_input", "Seed", "77")
        .try_out(view=1, resamples=111)
        .send(level=90)
    )
    again = Lab(lab.address["query"]).open("inference")
    assert (again.board["extras"], again.board["trial"]) == (lab.board["extras"], lab.board["trial"])
    assert again.click("New seed").board["extras"]["slopes"] != lab.board["extras"]["slopes"]


@pytest.mark.parametrize(
    "settings", ["seed:-5,view:9,shuffles:1e30", "seed:nan", "seed", "line:3", "points:1"]
)
def test_a_link_with_odd_settings_gives_a_working_page(settings):
    assert Lab(f"inference={settings}").open("inference").board["extras"]["slopes"]


def test_the_anova_table_is_statsmodels():
    text, theirs = Lab("data=bill_tip").open("inference").text, sm.stats.anova_lm(TIPS).to_numpy()
    assert row(text, "Explained (SSR)") == pytest.approx(theirs[0], rel=6e-4)
    assert row(text, "Residual (SSE)") == pytest.approx(theirs[1, :3], rel=6e-4)


def test_many_rows_allow_fewer_repeats_and_the_page_says_so():
    lab = Lab("data=simulated&size=100000&slope=2&noise=3&shape=straight&seed=1").open("inference")
    most = lab.try_out(shuffles=5000).board["extras"]["most"]
    assert len(lab.board["extras"]["slopes"]) == most < 1000
    assert f"this page allows {most} of them" in lab.text
    assert f"In {most} shuffles" in lab.text


@pytest.mark.parametrize(
    ("y", "view", "reason"),
    [
        ([0.1] * 4, 0, "shuffling y changes nothing"),
        ([2, 4, 6, 8], 1, "The fit is perfect"),
        ([1, 5], 0, "at least 3 points"),
        ([1, 5], 1, "noise cannot be estimated"),
    ],
)
def test_data_that_gives_no_simulation_says_why(y, view, reason):
    lab = Lab().upload(as_csv(range(len(y)), y)).open("inference")
    lab.widget("segmented_control", "View").set_value(("Shuffle", "Bootstrap")[view])
    assert reason in lab.run().app.info[0].value


def test_a_bootstrap_of_a_few_dots_gives_no_verdict():
    text = Lab().upload(as_csv([1, 2, 3], [1, 2, 6])).open("inference").try_out(view=1, resamples=1000).text
    assert "often too narrow" in text
    assert "evidence of a real trend" not in text


def test_presenting_keeps_the_prepared_run_and_leaves_it_as_it_was():
    lab = Lab().open("inference").try_out(view=1, seed=9, resamples=1000).set("toggle", "Present", True)
    assert (lab.board["kind"], lab.board["trial"]) == ("resamples", {"view": 1, "seed": 9, "resamples": 1000})
    lab.try_out(resamples=0)
    assert lab.set("toggle", "Present", False).board["trial"]["resamples"] == 1000
