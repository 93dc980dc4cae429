"""Steps in the running app: their bar, their buttons, their addresses and the Course page."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from linreg_ui.lessons import LESSONS
from tests.lessons.student import plain, words_in
from tests.pages.lab import Lab
from tests.pages.test_links import PRIVATE, copied, follow


def places(lab, state):
    return [place["title"] for place in lab.data_of("bar")["places"] if place[state]]


def query_of(lab):
    return parse_qs(lab.address["query"])


def test_the_app_opens_on_the_first_steps_board_with_its_sliders_sse_and_best_line():
    lab = Lab(explore=False)
    assert lab.place == ("fit_by_hand", "line")
    assert {"my-line", "sliders", "comparison", "reveal"} <= set(lab.step["board"]["parts"])
    assert lab.reply["snapshot"]["isBlank"]


def test_a_step_is_marked_as_it_is_seen_and_stays_open_through_a_reload():
    lab = Lab(explore=False)
    lab.press(lab.step["card"]["forward"])
    assert not places(lab, "isTicked")
    assert places(lab, "isSeen") == places(lab, "isOpen") == [LESSONS["fit_by_hand"].titles["line"]]
    assert not lab.reply["snapshot"]["isBlank"]
    again = lab.reloaded()
    assert (again.step["card"], again.data_of("bar")) == (lab.step["card"], lab.data_of("bar"))
    while plain(again.step["card"]["actions"][0]["label"]) == "Continue":
        again.press(again.step["card"]["forward"])
    assert again.press(again.step["card"]["forward"]).place == ("fit_by_hand", "slope")


def test_the_bar_reaches_every_step_and_explore_in_one_press():
    lab = Lab(explore=False)
    for place in lab.data_of("bar")["places"]:
        assert places(lab.press([place["change"]]), "isOpen") == [place["title"]]
        assert query_of(lab)["step"] == [place["change"]["place"]]
    assert lab.place == ("fit_by_hand", "explore")
    assert lab.board["parts"] == []


def test_a_button_opens_another_lesson_and_the_menu_leads_to_the_contents_and_not_the_last_summary():
    lab = Lab(explore=False).go("r_squared", "tilt")
    assert (lab.place, lab.app.title[0].value) == (("r_squared", "tilt"), "R²")
    assert lab.go("course", "basics").data_of("course")["parts"][0]["title"] == "What you found"
    contents = lab.open("data").open("course").data_of("course")
    assert [len(part["lessons"]) for part in contents["parts"]] == [5, 4, 3]


def test_explore_ends_on_a_button_to_the_next_lesson():
    assert Lab().click("Next lesson").place == ("correlation", "describe")


def test_a_change_that_names_no_page_or_step_of_ours_is_harmless():
    lab = Lab(explore=False).go("../app", "line")
    assert lab.place == ("fit_by_hand", "line")
    assert lab.go("correlation", "nowhere").place == ("correlation", "describe")


@pytest.mark.parametrize(
    "damage", [{"prediction": ["first"]}, {"trial": {"x": "nan"}}, {"trial": {"line": {"slope": 1}}}]
)
def test_a_damaged_change_to_a_step_gets_a_message_and_a_working_page(damage):
    lab = Lab("step=squares")
    (skip,) = lab.step["card"]["forward"]
    assert "could not be made" in lab.press([skip | damage]).app.warning[0].value
    assert lab.step["card"]["state"] == "predicting"


def test_the_present_switch_hides_a_steps_answer_and_gives_it_back():
    lab = Lab("step=squares")
    for _ in ("predict", "do"):
        lab.press(lab.step["card"]["forward"])
    done = lab.step["card"]
    shown = lab.set("toggle", "Present", True).step
    assert (shown["isPresenting"], shown["card"]["state"], shown["board"]["revealed"]) == (
        True,
        "predicting",
        False,
    )
    assert lab.set("toggle", "Present", False).step["card"] == done


def test_a_link_holds_the_step_and_the_notation_but_none_of_the_senders_progress():
    lab = Lab("data=five_points&notation=ap&step=squares")
    link = copied(lab.press(lab.step["card"]["forward"]))
    other = follow(link, explore=False)
    assert (other.place, other.study.notation.key) == (("fit_by_hand", "squares"), "ap")
    assert other.step["card"]["state"] == "predicting"
    assert query_of(other) == query_of(lab)


@pytest.mark.slow
@pytest.mark.parametrize(
    "setting", ["line=1,2", "start=0,3", "sigma=2", "at=4", "rate=0.1", "raw=1", "check=Linearity"]
)
def test_a_link_with_a_lessons_setting_and_no_step_opens_explore_in_every_lesson(setting):
    lab = Lab(f"v=1&data=five_points&{setting}", explore=False)
    assert lab.place == ("fit_by_hand", "explore")
    assert lab.open("likelihood").place == ("likelihood", "explore")


@pytest.mark.parametrize(
    "view", ["", "step=nowhere", "step=" + "x" * 5000, "notation=klingon", "step=guess"], ids=len
)
def test_a_link_with_no_step_or_notation_that_we_know_opens_the_first_step_as_usual(view):
    lab = Lab(f"v=1&data=five_points&x=x&y=y&{view}", explore=False)
    assert not lab.app.warning
    assert lab.address["query"] == "v=1&data=five_points&x=x&y=y&step=line"


def test_only_the_step_and_the_notation_join_the_query_for_private_data():
    lab = Lab("notation=ml", explore=False).upload(PRIVATE, "secret.csv").go("fit_by_hand", "squares")
    for _ in ("predict", "do"):
        lab.press(lab.step["card"]["forward"])
    assert (lab.address["query"], lab.address["fragment"]) == ("v=1&data=own&step=squares&notation=ml", "")
    link = copied(lab, with_data=True)
    assert urlsplit(link).query == "v=1&data=linked&step=squares&notation=ml"
    other = follow(link, explore=False)
    assert (other.place, other.study.notation.key) == (("fit_by_hand", "squares"), "ml")


@pytest.mark.slow
@pytest.mark.parametrize("page", LESSONS)
def test_every_step_is_shown_by_the_app_and_sends_little_for_a_hundred_thousand_rows(page):
    lab = Lab("data=simulated&size=100000&slope=2&noise=3&shape=fanning&seed=1")
    for name in LESSONS[page].titles:
        assert plain(lab.go(page, name).step["card"]["task"])
        assert len(json.dumps(lab.step)) < 500_000, name
        assert words_in(lab.press(lab.step["card"]["forward"]).step)
