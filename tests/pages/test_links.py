"""Addresses and shared links."""

import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from linreg_core.tables.frames import frame_of
from tests.pages.lab import Lab

# Links that a release has handed out. Add to this file, and never change what is in it.
RELEASED = json.loads((Path(__file__).parent / "released_links.json").read_text(encoding="utf-8"))
PRIVATE = "patient,dose (mg),Größe\nAda,1.5,20\nBo,2.5,\nCy,4,31.25\nDi,7,40\n".encode()


def follow(link, explore=True):
    parts = urlsplit(link)
    return Lab(parts.query, parts.fragment, explore=explore)


def offered(lab):
    lab.app.session_state["share-Share"] = True
    return lab.run().data_of("share")


def copied(lab, with_data=False):
    return offered(lab)["withData"]["link"] if with_data else offered(lab)["link"]


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["about"])
def test_a_released_link_still_opens_whole(case):
    """Those that name no step were made before there were steps, and open Explore."""
    lab = follow(case["link"], explore=False)
    board = lab.step["board"] if "step" in case else lab.board
    step = case.get("step", "explore")
    assert lab.place == ("fit_by_hand", {"best": "squares"}.get(step, step))
    assert lab.study.notation.key == case.get("notation", "default")
    assert not lab.app.warning
    assert [board["xLabel"], board["yLabel"]] == case["labels"]
    assert board["bowl"]["n"] == case["rows"]
    assert [board["points"]["x"][0], board["points"]["y"][0]] == pytest.approx(case["first"])
    assert list(board["line"].values()) == case["line"]
    assert list(lab.study.chosen_predictors or ()) == case.get("predictors", [])


def test_the_address_restores_data_columns_group_and_line():
    lab = (
        Lab("data=gapminder_2007")
        .open("data")
        .set("selectbox", "Transform x", "log10")
        .set("selectbox", "Keep", "continent")
    )
    before = lab.open("fit_by_hand").draw(1 / 3, -2e-7).board
    after = Lab(lab.address["query"]).board
    assert all(after[part] == before[part] for part in ("points", "line", "xLabel"))


def test_an_upload_never_enters_the_address_and_a_stranger_is_told_so():
    lab = Lab().upload(PRIVATE, "secret.csv").open("fit_by_hand").draw(3, 17)
    assert (lab.address["query"], lab.address["fragment"]) == ("v=1&data=own&step=explore", "")
    assert copied(lab).endswith("?v=1&data=own&step=explore")
    assert "never holds a file" in Lab(lab.address["query"]).open("r_squared").app.warning[0].value


def test_an_address_says_that_edits_are_missing():
    lab = Lab("data=five_points").send(points=[{"id": 2, "x": 1, "y": 1}])
    assert "does not hold the edits" in Lab(lab.address["query"]).app.warning[0].value


def test_a_link_with_data_holds_only_the_columns_in_use_and_only_in_its_fragment():
    lab = Lab().upload(PRIVATE, "secret.csv").open("fit_by_hand").draw(3, 17)
    link = copied(lab, with_data=True)
    assert urlsplit(link).query == "v=1&data=linked&step=explore"
    other = follow(link)
    assert frame_of(other.study.edits.current).to_dict("list") == {
        "dose (mg)": [1.5, 4, 7],
        "Größe": [20, 31.25, 40],
    }
    assert other.board["line"] == {"slope": 3, "intercept": 17}
    assert "secret" not in other.text
    address = other.draw(4, 10).address
    assert address["query"] == "v=1&data=linked&step=explore"
    assert follow(f"/?{address['query']}#{address['fragment']}").board["line"]["slope"] == 4


SLEEP = b"name,hours,sleep,score\nA,1,8,52\nB,2,6,55\nC,4,7,68\nD,5,5,64\nE,7,8,85\nF,,9,70\nG,8,6,83\n"


def model_on(lab):
    return [each.value for each in lab.app.markdown if "ŷ =" in each.value or "Slope alone" in each.value]


@pytest.mark.parametrize("chosen", [None, ["sleep"], ["sleep", "hours"], []])
def test_a_link_from_multiple_regression_opens_the_model_on_screen(chosen):
    lab = Lab().upload(SLEEP).set("selectbox", "y,", "score").open("multiple_regression")
    if chosen is not None:
        lab.set("multiselect", "Predict", chosen)
    other = follow(copied(lab, with_data=True)).open("multiple_regression")
    assert other.study.predictors == (("hours", "sleep") if chosen is None else tuple(chosen))
    assert model_on(other) == model_on(lab)
    assert len(model_on(lab)) == (0 if chosen == [] else 2)


def test_a_link_from_another_lesson_holds_no_predictor_that_the_sender_never_chose():
    lab = Lab().upload(SLEEP).set("selectbox", "y,", "score").open("fit_by_hand")
    assert follow(copied(lab, with_data=True)).study.edits.current.names == ["hours", "score"]


def test_a_line_that_was_never_moved_is_the_same_for_the_reader_and_still_not_theirs():
    lab = Lab("data=five_points")
    points = [{"id": row + 1, "x": row, "y": y} for row, y in enumerate([3, 4, 2, 4, 5, 90], 1)]
    before = lab.send(points=points).board
    other = follow(copied(lab, with_data=True))
    assert other.board["line"] == before["line"]
    assert other.study.moved_line is None


def test_a_link_holds_each_lessons_settings_but_no_answer():
    lab = Lab().open("likelihood").send(sigma=2.5, x=0.0, revealed=True, start={"slope": 1, "intercept": 2})
    lab.open("gradient_descent").set("toggle", "Standardise", False).set("text_input", "Or type", "0.003")
    lab.open("assumptions").set("pills", "Check", "independence").set("toggle", "Examine", True)
    other = follow(copied(lab)).open("assumptions")
    assert other.study.attempt == replace(lab.study.attempt, revealed=frozenset())
    assert (other.app.pills[0].value, other.widget("toggle", "Examine").value) == ("independence", True)


def test_too_much_data_for_a_link_is_refused():
    lab = Lab().upload(b"x,y\n" + b"".join(b"%d.5,%d\n" % (row, row % 7) for row in range(1001)))
    assert not copied(lab, with_data=True)
    assert "up to 1,000 rows" in offered(lab)["withData"]["problem"]


@pytest.mark.parametrize(
    "link",
    [
        "?data=../data/penguins",
        "?v=2&data=penguins",
        "?data=penguins&x=species",
        "?data=penguins&by=year&group=2007",
        "?data=penguins&line=nan,1",
        "?data=penguins&line=1e300,1",
        "?data=penguins&line=1",
        "?data=penguins&start=1e300,1",
        "?data=penguins&sigma=0",
        "?data=penguins&rate=fast",
        "?data=penguins&predictor=wings",
        "?data=penguins&group=male",
        "?data=simulated&size=9999999999&slope=1&noise=1&shape=none&seed=1",
        "?data=simulated&size=5&slope=inf&noise=1&shape=none&seed=1",
        "?data=simulated&size=5",
        "?data=linked",
        "?data=linked#table=abc",
        "?data=linked#table=" + packed(b"[1, 2]"),
        "?data=linked#table=" + packed(b'{"title": "", "credit": "", "columns": []}'),
        "?data=linked#table=" + packed(b" " * 5_000_000),
        "?data=linked#table=" + "A" * 40_000,
        next(case["link"] for case in RELEASED if "#" in case["link"])[:-9],
    ],
    ids=lambda link: link[:60],
)
def test_a_damaged_link_gets_a_message_and_a_working_page(link):
    lab = follow(link)
    assert "link" in lab.app.warning[0].value
    assert lab.draw(1, 2).board["line"] == {"slope": 1, "intercept": 2}


def test_a_released_link_to_a_model_and_its_simulations_gives_the_same_numbers_in_every_release():
    lab = follow(
        "/inference?v=1&data=penguins&tx=sqrt&ty=ln&predictor=flipper_length_mm&predictor=species&product=0,1"
        "&baseline=1:Gentoo&level=98&steps=30&batch=4&inference=seed:7,shuffles:1010,tail:1"
        "&overfitting=folds:8,seed:3,view:1"
    )
    study = lab.study
    assert (study.level, len(study.regression.columns), study.regression.baselines) == (
        0.98,
        5,
        {"species": "Gentoo"},
    )
    assert (study.attempt.descent.most_steps, study.attempt.descent.batch_size) == (30, 4)
    assert lab.open("inference").board["extras"]["slopes"][1009] == pytest.approx(-0.0150885743)
    assert lab.try_out(view=1).board["extras"]["slopes"][999] == pytest.approx(0.325819395)
    assert lab.open("overfitting").board["extras"]["held"][0][:5] == [2, 5, 20, 22, 26]
