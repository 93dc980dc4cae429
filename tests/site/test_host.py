"""What the site's Python shows, run here in CPython."""

import json
import re
from dataclasses import replace

import pytest

from linreg_ui import course
from linreg_ui.course import changes, pages
from linreg_ui.datasets import Upload, linked_table, sources
from linreg_ui.lessons import LESSONS, PARTS, syllabus
from linreg_ui.site import screen, tab
from linreg_ui.site.contents import Contents, NamedTable
from linreg_ui.state import Study, Visit, saved
from linreg_ui.state.change import study_change
from tests.homework.cases import assignment_on, edited, results_of
from tests.lessons.student import watching
from tests.site.student import SiteStudent

FULL_APP_ONLY = re.compile(
    r"Explore|[Uu]pload|Hand in|Ask the class|server|[Aa] report|the report|Move points|"
    r"Set an assignment|Edit this"
)


def named_table(recipe):
    source = sources.simulated(recipe)
    return NamedTable("Ours", ("x", "y"), linked_table.pack_columns(source, source.table.columns, "Ours"))


def homework_link(assignment):
    return f"homework/?v=1&data=assignment#assignment={assignment.packed}"


@pytest.mark.parametrize("data", ["penguins", "empty"])
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_no_step_or_question_points_at_what_only_the_full_app_has(lesson, data):
    student, said = SiteStudent(f"{pages.path_of(lesson.page)}/?data={data}"), []
    while student.reply["address"]["page"] == lesson.page:
        said.append(student.words)
        student.send(*watching(student.block("step")["data"]["card"]))
    assert len(said) >= 2 * len(lesson.titles)
    said.append(student.send(syllabus.go(lesson.page, "explore")).words)
    assert not FULL_APP_ONLY.findall(" ".join(said))


def test_only_the_course_page_says_what_the_full_app_adds():
    others = [f"course/?step={part.name}" for part in PARTS]
    others += ["data/", "homework/", "homework/?data=assignment", "?data=own"]
    for address in others:
        assert not FULL_APP_ONLY.findall(SiteStudent(address).words.replace(screen.FULL_APP, "")), address
    assert screen.FULL_APP in SiteStudent("course/").words


@pytest.mark.parametrize(
    ("address", "path", "step", "note"),
    [
        ("correlation/?step=explore&data=penguins", "correlation/", "describe", tab.NO_EXPLORE),
        ("?line=1,2", "", "line", tab.NO_EXPLORE),
        ("class/", "course/", None, tab.NO_CLASS),
        ("homework/?step=mark", "homework/", "set", tab.NO_MARKING),
        ("r-squared/index.html?data=own", "r-squared/index.html", "flat", "paste its cells"),
    ],
)
def test_a_link_for_the_full_app_opens_the_nearest_thing_with_a_note(address, path, step, note):
    student = SiteStudent(address)
    assert (student.path, note in student.words) == (path, True)
    assert re.findall("step=(.*)", student.reply["address"]["query"]) == [step] * bool(step)
    assert "Step 1 of" in student.open("inference/").block("step")["data"]["card"]["heading"]
    assert "this site does not" not in student.words


def test_the_results_table_has_an_address_of_its_own_which_needs_no_note():
    student = SiteStudent("least-squares/?data=five_points").send(syllabus.go("least_squares", "explore"))
    other = SiteStudent(student.block("share")["data"]["link"])
    assert "Slope, m\t0.4" in other.block("copy-table")["data"]["text"]
    assert tab.NO_EXPLORE not in other.words


def test_saved_work_on_a_file_is_kept_and_other_data_is_shown():
    upload = Upload("mine.csv", "file", 10, key="abc")
    work = saved.visit_json(Visit(uploads={"abc": upload})) | {"open": "abc"}
    student = SiteStudent(work=json.dumps(work))
    assert f"mine.csv could not be opened. {tab.NO_FILES}" in student.words
    assert student.reply["snapshot"]["files"] == ["file"]


def test_a_site_opens_on_its_table_and_a_short_link_names_it_however_large_it_is():
    contents = Contents(tables=(named_table(sources.Recipe(size=3000)),))
    student = SiteStudent(contents=contents)
    assert "Ours · 3,000 rows" in student.words
    link, (_, ours, *others) = student.block("share")["data"]["link"], student.block("menu-data")["options"]
    assert (len(link) < 100, ours["label"], len(others)) == (True, "Ours", len(sources.CATALOGUE))
    assert "Ours · 3,000 rows" in SiteStudent(link, contents).words
    assert "Ours · 3,000 rows" in SiteStudent("?data=penguins", contents).send(ours["change"]).words


def test_a_link_to_the_sites_table_outlasts_a_change_to_the_file():
    before, after = (Contents(tables=(named_table(sources.Recipe(size=size)),)) for size in (30, 31))
    link = SiteStudent(contents=before).block("share")["data"]["link"]
    assert "Ours · 31 rows" in (words := SiteStudent(link, after).words)
    assert ("damaged" in words, "has changed since" in words) == (False, True)
    two = Contents(tables=(named_table(sources.Recipe(size=12)), *after.tables))
    assert "names data that is not here" in SiteStudent(link, two).words
    without_column = SiteStudent(link.replace("x=x", "x=gone"), after).words
    assert "names data that is not here. Meanwhile this page shows other data: Ours." in without_column


def test_a_corrected_assignment_reaches_a_student_who_has_started_and_keeps_their_answers():
    first = assignment_on(title="Weak 9")
    student = SiteStudent("homework/", Contents(first.packed)).start_homework("Student A", "1")
    key = json.loads(student.work)["homework"]["open"]
    student.send({"kind": "homework", "do": "answer", "work": key, "question": "slope", "text": "3.25"})
    later = SiteStudent(homework_link(first), Contents(edited(first, title="Week 9").packed), student.work)
    assert ("Week 9" in later.words, "Weak 9" in later.words) == (True, False)
    assert saved.visit_from(later.work).homework.doing.texts("slope") == ("3.25",)
    other = Contents(replace(first, plan=replace(first.plan, id="other", title="Week 10", revision=9)).packed)
    assert "Weak 9" in SiteStudent(homework_link(first), other, student.work).words


def test_a_site_with_an_assignment_opens_on_it_and_its_lessons_lead_back_to_it():
    contents = Contents(assignment_on(title="Week 9").packed)
    for address in ("", "homework/", "homework/?v=1&data=assignment"):
        student = SiteStudent(address, contents)
        assert (student.path, "Week 9" in student.words) == ("homework/", True)
    assert "Week 9" in SiteStudent("correlation/", contents).press("← Back to your homework").words


def test_homework_on_typed_cells_is_worked_out_in_the_results_table_and_marked():
    student = SiteStudent(homework_link(assignment_on(sharing="own"))).start_homework("Ana", "1")
    said = [student.words, student.press("Go to Your data").press("Start an empty table").words]
    rows = enumerate([("1", "3"), ("2", "4"), ("3", "2"), ("4", "4"), ("5", "5")], 1)
    cells = [[row, name, text] for row, pair in rows for name, text in zip("xy", pair, strict=True)]
    student.send({"kind": "cells", "study": "empty-1", "cells": cells, "remove": [], "put_back": []})
    said.append(student.press("← Back to your homework").press("Use this data").words)
    student.send(syllabus.go("homework", "2")).press("Work it out in the app")
    assert "Slope, m\t0.4" in student.block("copy-table")["data"]["text"]
    assert not FULL_APP_ONLY.findall(" ".join([*said, student.words]))
    (box,) = student.press("← Back to your homework").block("step")["data"]["card"]["boxes"]
    student.send(box["change"] | {"text": "0.4"})
    (marked,) = results_of({"ana.html": student.download("hand-in")}).students
    assert marked.mark_of("slope").score == 1


def test_the_table_turns_its_pages_and_downloads_whole():
    student = SiteStudent("data/?data=penguins")
    student.send(student.block("table-page")["options"][-1]["change"])
    assert [row["label"] for row in student.block("table")["data"]["rows"]] == list(map(str, range(301, 345)))
    assert len(student.download("table").splitlines()) == 345


def test_of_a_step_and_a_page_that_are_asked_for_together_the_later_one_opens():
    for after, path in ((0, "inference/"), (1, "data/")):
        student = SiteStudent()
        student.page = {"path": "data/", "number": 1, "after": after}
        assert student.send(syllabus.go("inference", "shuffle")).path == path


def test_a_fault_in_a_step_or_a_change_is_told_and_the_other_work_is_saved(monkeypatch):
    def fail(*_):
        raise RuntimeError

    student, line = SiteStudent(), {"slope": 3.25, "intercept": 40}
    monkeypatch.setattr(course, "screen", fail)
    monkeypatch.setitem(changes.ON_TAB, "notation", fail)
    drag = study_change(Study(sources.bundled("salary")), "board", line=line)
    student.send({"kind": "notation", "key": "ap"}, drag)
    assert screen.FAULT in student.words
    assert changes.FAILED in student.words
    assert saved.visit_from(student.work).study.attempt.line.slope == 3.25
