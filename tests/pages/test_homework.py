"""The Homework page: setting, doing and marking."""

import json
from urllib.parse import urlsplit

import numpy as np
import pytest

from linreg_ui.datasets import sources
from linreg_ui.homework import assignment as assignments
from linreg_ui.server import routes
from tests.homework.cases import assignment_on, handed_in
from tests.lessons.student import plain, words_in
from tests.pages.lab import Lab, as_csv

ROWS = np.random.default_rng(0).normal(size=(2, 3000))


def student_link(lab):
    return lab.data_of("link")["link"]


def follow(link):
    parts = urlsplit(link)
    return Lab(parts.query, parts.fragment, explore=False).open("homework")


def do(lab, what, **fields):
    return lab.change("homework", do=what, work=lab.visit.homework.open, **fields)


def start(lab, name="Student A", student_id="17"):
    return do(do(do(lab, "name", text=name), "id", text=student_id), "start")


def answers_in(lab):
    return {question: each.texts for question, each in lab.visit.homework.doing.answers.items()}


def download(lab, kind):
    return routes._writer(lab.app.session_state["visitor"], {"kind": kind})()


def drop(lab, files):
    header = json.dumps([[name, len(content), len(content)] for name, content in files.items()]).encode()
    lab.files[file := f"drop-{lab.sent}"] = content = header + b"\n" + b"".join(files.values())
    return lab.go("homework", "mark").change("homework", do="drop", file=file, size=len(content))


def test_the_page_opens_ready_and_its_link_asks_for_a_name_and_an_id_first():
    lab = follow(student_link(Lab("data=penguins&notation=ap").open("homework")))
    assert [box["label"] for box in lab.data_of("form")["boxes"]] == ["Your name", "Your student ID"]
    assert "Type your name and your ID" in do(lab, "start").app.error[0].value
    start(lab)
    assert (lab.study.source.title, lab.study.notation.key) == (sources.bundled("penguins").title, "ap")
    assert lab.data_of("download")["words"] == "Not answered yet: questions 1, 2, 3, 4, 5, 6 and 7."
    assert lab.data_of("download")["name"] == "Student-A-17.html"


def test_no_question_shows_the_best_line_or_says_whether_an_answer_is_right():
    lab = start(follow(student_link(Lab().open("homework"))))
    for number in range(1, 8):
        step = lab.go("homework", str(number)).step
        assert not {"best", "sse", "reveal", "sticks"} & set(step["board"]["parts"])
        assert not any(answer in words_in(step) for answer in ("3.373", "46.6", "0.8195"))
    right, wrong = (
        do(lab.go("homework", "2"), "answer", question="slope", text=typed).step["card"]
        for typed in ("3.37", "9.99")
    )
    assert right | {"boxes": []} == wrong | {"boxes": []}
    assert "not a plain number" in plain(
        do(lab, "answer", question="slope", text="3 dollars").step["card"]["hint"]
    )


def test_answers_outlast_a_reload_and_do_not_depend_on_the_data_that_the_lessons_have_open():
    instructor = Lab("data=penguins").open("homework").set("radio", "It is the data", "sample")
    lab = start(follow(student_link(instructor)))
    points = lab.go("homework", "1").step["board"]["points"]
    assert lab.study.data.y.tolist() == points["y"]
    do(lab, "answer", question="line", line={"slope": 50, "intercept": -5800})
    lab.open("data").set("selectbox", "Data", "five_points")
    again = Lab(work=lab.work, explore=False).open("homework").step["board"]
    assert (again["points"], again["line"]) == (points, {"slope": 50, "intercept": -5800})


def test_an_instructor_can_preview_and_can_reopen_a_link_to_edit_it():
    lab = Lab().upload(as_csv(*ROWS[:, :30])).open("homework")
    lab.change("homework", do="prompts", text="Why?\n\n**How** <b>so</b>?").change(
        "homework", do="title", text="Week 3"
    )
    link, source = student_link(lab), lab.study.source
    assert "hold “x” and “y”, for all 30 rows" in lab.data_of("link")["holds"]
    assert "assignment" not in str(lab.address)
    assert plain(lab.click("Preview").go("homework", "8").step["card"]["task"]) == "**How** <b>so</b>?"
    assert student_link(lab.click("End the preview")) == link
    assert lab.study.source is source

    edited = follow(link).click("Edit this assignment")
    assert student_link(edited) == link
    fewer = assignments.from_packed(
        student_link(edited.change("homework", do="prompts", text="")).split("=")[-1]
    )
    assert (fewer.plan.title, len(fewer.plan.questions)) == ("Week 3", 6)


def test_data_too_large_for_a_link_goes_in_a_file_that_the_link_asks_for():
    instructor = Lab().upload(as_csv(*ROWS)).open("homework")
    assert instructor.data_of("link")["needsFile"]
    lab = follow(student_link(instructor))
    assert "Open the file that your instructor sent" in lab.text
    assert "not an assignment's file" in lab.change("homework", do="open", text="x,y").app.error[0].value
    start(lab.change("homework", do="open", text=download(instructor, "assignment").decode()))
    assert lab.reloaded().open("homework").go("homework", "2").step["board"]["bowl"]["n"] == 3000


def test_a_student_chooses_their_own_data_once_and_is_marked_on_it():
    lab = start(follow(student_link(Lab().open("homework").set("radio", "It is the data", "own"))))
    assert not [button for button in lab.app.button if button.label == "Use this data"]
    lab.upload(as_csv([1, 2, 3, 4], [2, 4, 7, 8])).open("homework").click("Use this data")
    do(lab, "answer", question="slope", text="2.1").upload(as_csv([1, 2, 3], [9, 1, 4]), "other.csv")
    marked = drop(Lab(), {"a.html": download(lab, "hand-in")})
    assert marked.app.dataframe[0].value["Q2"].tolist() == [1]


@pytest.mark.parametrize(
    ("query", "sharing", "reason"),
    [
        ("data=empty", "same", "Add more points"),
        ("data=five_points", "sample", "fewer rows than the data's 5"),
    ],
)
def test_data_that_makes_no_assignment_gives_the_reason_and_no_link(query, sharing, reason):
    lab = Lab(query).open("homework").set("radio", "It is the data", sharing)
    assert reason in lab.app.info[0].value
    with pytest.raises(StopIteration):
        student_link(lab)


def test_the_files_and_the_written_marks_come_back_in_a_new_session_and_the_marks_are_made_again():
    same = assignment_on()
    answers = {0: ["3.4", "46.5"], 6: "Each year adds *about* 3."}
    lab = drop(Lab(), {"a.html": handed_in(same, answers=answers), "notes.txt": b"Hello"})
    drop(lab, {"b.html": handed_in(same, "Student B", "2", {0: ["9", "0"]})})
    (written,) = lab.data_of("written")["answers"]
    assert written["words"] == answers[6]
    assert lab.press([written["box"]["change"] | {"text": "2"}]).data_of("written")["answers"][0]["isRefused"]
    lab.press([written["box"]["change"] | {"text": "0.5"}])
    again = Lab(work=lab.work, files=lab.files).open("homework")
    assert again.app.dataframe[0].value["Mark"].tolist() == [1.5, 0]
    assert "notes.txt" in again.text
    assert len(again.charts) == 1
    assert set(again.reply["snapshot"]["files"]) == set(lab.files)
    assert not again.click("Remove all").reply["snapshot"]["files"]


def test_files_that_the_browser_has_lost_are_named_and_the_page_still_works():
    lab = drop(Lab(), {"a.html": handed_in(assignment_on())})
    assert "drop them again" in Lab(work=lab.work).open("homework").text


def test_a_corrected_id_changes_the_lessons_data_and_sets_aside_the_answers_for_the_old_data():
    lab = start(
        follow(student_link(Lab("data=penguins").open("homework").set("radio", "It is the data", "sample")))
    )
    do(do(lab, "answer", question="slope", text="50"), "answer", question="in_words", text="Words")
    do(do(lab, "id", text=""), "id", text="18")
    assert lab.data_of("download")["words"] == "Not answered yet: questions 1, 2, 3, 4, 5 and 6."
    assert "Your data has changed" in lab.text
    assert lab.study.data.y.tolist() == lab.go("homework", "1").step["board"]["points"]["y"]
    assert len(lab.visit.own_titles) <= 1
    again = do(Lab(work=lab.work, explore=False).open("homework"), "id", text="17")
    assert answers_in(again) == {"slope": ("50",), "in_words": ("Words",)}


def test_a_student_can_get_back_from_a_lesson_and_from_the_instructors_form():
    lab = do(start(follow(student_link(Lab().open("homework")))), "answer", question="slope", text="3")
    lab.click("Edit this assignment").click("Back to Regression homework")
    (_, work_it_out) = lab.go("homework", "5").step["card"]["actions"]
    assert work_it_out["changes"][-1] == {"kind": "go", "page": "r_squared", "place": "explore"}
    assert (
        lab.go("r_squared", "explore").click("← Back to your homework").step["card"]["heading"]
        == "Question 5 of 7"
    )


def test_a_lesson_repeats_the_question_and_says_when_its_data_is_not_the_homeworks():
    lab = start(follow(student_link(Lab().open("homework")))).go("homework", "5").go("r_squared", "explore")
    assert "What is R² for the best line?" in lab.text
    before = lab.study.data.y.tolist()
    lab.change("cells", cells=[[2, lab.study.selection.y, "500"]], remove=[], put_back=[])
    assert "not your homework's data" in lab.app.warning[0].value
    assert lab.click("Use my homework's data").study.data.y.tolist() == before
    assert not lab.app.warning


def test_a_lack_of_memory_is_not_blamed_on_the_hand_in(monkeypatch):
    def read(_):
        raise MemoryError

    monkeypatch.setattr("linreg_ui.homework.hand_in.read", read)
    text = drop(Lab(), {"a.html": handed_in(assignment_on())}).text
    assert ("Files that were dropped together" in text, "damaged" in text) == (True, False)
