"""Each lesson opens on its own data, until the student chooses some."""

import json

import pytest

from linreg_ui import course
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from linreg_ui.state import Visit
from tests.site.student import SiteStudent


def open_data(student):
    return json.loads(student.work)["open"]


def address_of(student):
    return f"{student.path}?{student.reply['address']['query']}"


def draw(student, slope):
    board = student.block("step")["data"]["board"]
    named = student.block("step")["data"]["card"]["actions"][-2]["changes"][0]
    change = {name: named[name] for name in ("study", "columns")} | {"kind": "board", "board": board["kind"]}
    return student.send(change | {"line": {"slope": slope, "intercept": 40}})


def test_a_new_visitor_meets_each_lessons_own_data_and_finds_their_line_again():
    student = draw(SiteStudent(), 3.25)
    for page, lesson in LESSONS.items():
        assert open_data(student.open(f"{pages.path_of(page)}/")) == lesson.data
    assert student.open("").block("step")["data"]["board"]["line"]["slope"] == 3.25


def test_chosen_data_travels_through_the_lessons_until_each_lessons_own_is_chosen_again():
    student = SiteStudent().send({"kind": "open", "key": "salary"})
    assert open_data(student.open("correlation/")) == "salary"
    reloaded = SiteStudent(address_of(student), work=student.work)
    assert open_data(reloaded.open("cautions/")) == "salary"
    own = next(it for it in reloaded.block("menu-data")["options"] if it["label"] == "Each lesson's own data")
    assert open_data(reloaded.send(own["change"])) == "galton_heights"


@pytest.mark.parametrize(("do", "data"), [("title", "galton_heights"), ("remove-all", "salary")])
def test_setting_homework_chooses_its_data_and_marking_it_does_not(do, data):
    tab = course.Tab(Visit(lesson_data="salary"))
    tab.visit.follow_lesson("galton_heights")
    course.apply(tab, {"kind": "homework", "do": do, "text": "Week 1"})
    tab.visit.follow_lesson("salary")
    assert tab.visit.study.source.key == data


@pytest.mark.parametrize("query", ["line=2,40", "v=1&x=experience_years&y=salary_thousand_usd", "sigma=2"])
def test_a_link_with_work_and_no_data_is_for_the_salaries(query):
    student = SiteStudent(f"correlation/?{query}")
    assert [open_data(student), open_data(student.open("cautions/"))] == ["salary", "salary"]


@pytest.mark.parametrize("has_work", [False, True])
def test_the_address_of_a_visitor_who_has_not_chosen_does_not_choose_for_them(has_work):
    student = SiteStudent("correlation/?step=guess")
    again = SiteStudent(address_of(student), work=student.work if has_work else None)
    assert [open_data(again), open_data(again.open("cautions/"))] == ["penguins", "galton_heights"]
