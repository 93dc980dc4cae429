"""An assignment that is edited after it was sent, and homework that an earlier release saved."""

import json

from linreg_ui.homework import assignment as assignments
from linreg_ui.homework import hand_in
from tests.homework.cases import assignment_on, handed_in
from tests.homework.test_marking import FOLDER
from tests.pages.lab import Lab, as_csv
from tests.pages.test_homework import answers_in, do, download, drop, follow, start, student_link
from tests.pages.test_homework_students import answered, copy_of, correct

# Saved by a release, as an instructor set an assignment, a student did it and another was marked.
RELEASED = json.loads((FOLDER / "released_homework_in_work_4.json").read_text(encoding="utf-8"))


def assignment_in(link):
    return assignments.from_packed(link.split("=")[-1])


def typed(lab, text):
    return lab.change("homework", do="prompts", text=text)


def test_a_corrected_question_keeps_started_work_and_one_gradebook():
    first = student_link(typed(Lab().upload(as_csv([1, 2, 3, 4], [2, 4, 7, 8])).open("homework"), "Explian."))
    second = student_link(typed(follow(first).click("Edit this assignment"), "Explain."))
    question = assignment_in(first).plan.written[0].id
    early = answered(start(follow(first)), slope="2.1", **{question: "It rises."})
    later = do(start(follow(second)), "recall", copies=[copy_of(early.work)])
    assert answers_in(later) == answers_in(early)
    other = answered(start(follow(second), "Student B", "2"), **{question: "It falls."})
    marked = drop(Lab(), {"a.html": download(early, "hand-in"), "b.html": download(other, "hand-in")})
    assert marked.app.dataframe[0].value["Mark"].tolist() == [1, 0]
    assert "Explain." in marked.app.subheader[-1].value.replace("\\", "")
    assert [each["asked"] for each in marked.data_of("written")["answers"]] == [
        "Their version asks: Explian.",
        "",
    ]


def test_other_data_another_instructor_or_the_button_makes_another_assignment():
    lab = Lab().open("homework")
    links = [student_link(lab), student_link(Lab().open("homework"))]
    links.append(student_link(lab.click("Make it a new assignment")))
    links.append(student_link(lab.set("selectbox", "Data", "penguins")))
    assert len({assignment_in(link).identity for link in links}) == 4


def test_an_unedited_assignment_is_saved_once_its_link_is_copied():
    lab = Lab().open("homework")
    assert lab.reply["snapshot"]["isBlank"]
    assert not lab.press([lab.data_of("link")["change"]]).reply["snapshot"]["isBlank"]
    assert student_link(lab.reloaded().open("homework")) == student_link(lab)


def test_a_file_can_be_removed_from_the_marking_and_put_back():
    same = assignment_on()
    lab = drop(Lab(), {"a.html": handed_in(same, answers={1: "3.37"})})
    drop(lab, {"a.html": handed_in(same, answers={1: "9"}, minutes_later=5)})
    assert lab.app.dataframe[0].value["Mark"].tolist() == [0]
    lab.unfold("Remove a file").app.multiselect[0].select("Student A: a.html (saved 2027-01-04 12:05 UTC)")
    lab = Lab(work=lab.unfold("Remove a file").work, files=lab.files).open("homework")
    assert lab.app.dataframe[0].value["Mark"].tolist() == [1]
    lab.unfold("Remove a file").app.multiselect[0].set_value([])
    assert lab.unfold("Remove a file").app.dataframe[0].value["Mark"].tolist() == [0]


def test_written_marks_are_still_saved_when_their_files_are_removed():
    lab = drop(Lab(), {"a.html": handed_in(assignment_on(), answers={6: "Words."})})
    lab.press([lab.data_of("written")["answers"][0]["box"]["change"] | {"text": "1"}])
    assert not lab.click("Remove all").reply["snapshot"]["isBlank"]


def released(part):
    return Lab(work=json.dumps(RELEASED[part]), explore=False).open("homework")


def test_a_released_students_work_opens_whole_and_takes_its_unsent_changes():
    lab = released("doing")
    assert lab.reply["snapshot"]["homework"]["answered"] == RELEASED["entry"]["answered"]
    do(do(lab, "answer", question=2, text="4000"), "recall", answers={"3": ["-12"]})
    given = hand_in.read(download(do(lab, "name", text="Student Z"), "hand-in"))
    assert (given.name, given.steps_done) == ("Student Z", 1)
    assert [each.texts for each in given.answers.values()] == [("50",), ("4000",), ("-12",), ("It rises.",)]
    assert answers_in(correct(lab, "", "16")) == {"1": ("44",), "6": ("It rises.",)}


def test_released_work_joins_a_corrected_version_from_its_link_or_from_the_instructors_saved_work():
    corrected = "Explain the slope.\nIs a line a good model?"
    for instructor in (follow(RELEASED["link"]).click("Edit this assignment"), released("setting")):
        lab = start(follow(student_link(typed(instructor, corrected))))
        do(lab, "recall", copies=[copy_of(json.dumps(RELEASED["doing"]))])
        assert lab.go("homework", "7").step["card"]["boxes"][0]["text"] == "It rises."


def test_released_answers_keep_the_times_that_the_browser_held_for_them():
    newer = json.loads(json.dumps(RELEASED["doing"]))
    next(iter(newer["homework"]["work"].values()))["answers"] = {"1": ["51"], "6": ["Older words."]}
    copy = copy_of(json.dumps(newer), times={"1": 30, "6": 10})
    lab = do(released("doing"), "recall", copies=[copy], times={"1": 20, "6": 20})
    assert answers_in(lab) == {"1": ("51",), "6": ("It rises.",)}


def test_a_released_written_mark_comes_back_in_its_own_work_and_in_a_new_tab():
    files = {"a.html": (FOLDER / "released_hand_in_1_sample.html").read_bytes()}
    new_tab = do(drop(Lab(), files), "recall", copies=[copy_of(json.dumps(RELEASED["marking"]))])
    for lab in (drop(released("marking").click("Remove all"), files), new_tab):
        assert lab.data_of("written")["answers"][0]["box"]["text"] == "0.5"
