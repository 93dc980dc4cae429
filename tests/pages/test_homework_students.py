"""Whose homework it is, on which data, and how it follows a student from one tab or device to another."""

import json

import pytest

from linreg_ui.homework import hand_in
from linreg_ui.state.step_work import SKIPPED
from tests.homework.cases import assignment_on, edited, handed_in
from tests.lessons.student import STEPS, Student
from tests.pages.lab import Lab, as_csv
from tests.pages.test_homework import answers_in, do, download, drop, follow, start, student_link

SAME = assignment_on()


def opened(assignment=SAME):
    return follow(f"?v=1&data=assignment#assignment={assignment.packed}")


def answered(lab, at=None, **typed):
    for question, text in typed.items():
        do(lab, "answer", question=question, text=text, **({"madeAt": at} if at else {}))
    return lab


def not_you(lab):
    return lab.press([lab.open("homework").data_of("student")["change"]])


def correct(lab, name, student_id):
    return do(do(do(lab, "new-name", text=name), "new-id", text=student_id), "correct")


def take_step(lab, at):
    named = {"step": at, "columns": lab.go(*at.split("/")).step["board"]["columns"]}
    solution = Student(lab.study, at).step.solution
    lab.change("step", **named, prediction=SKIPPED).change("step", **named, trial=solution)
    return lab.change("step", **named, check=True).open("homework")


def handed(lab):
    return hand_in.read(download(lab, "hand-in"))


def copy_of(work, changes=(), times=None):
    """As static/work/earlier-homework.js sends another entry."""
    saved = json.loads(work)
    parts = {"version": saved["version"], "homework": saved["homework"], "ticks": saved["progress"]["ticks"]}
    return parts | {"times": times, "changes": list(changes)}


def test_not_you_starts_blank_and_keeps_the_first_students_answers_and_steps_for_her():
    lab = take_step(answered(start(opened(), "Ana", "1"), slope="3.37"), STEPS[0])
    start(not_you(lab), "Ben", "2")
    assert (handed(lab).name, handed(lab).answers, handed(lab).steps_done) == ("Ben", {}, 0)
    assert not lab.go(*STEPS[0].split("/")).data_of("bar")["places"][0]["isTicked"]
    take_step(take_step(answered(lab, slope="9"), STEPS[1]), STEPS[2])
    assert handed(lab).ticks == set(STEPS[1:3])
    lab = start(not_you(Lab(work=lab.work, explore=False)), "ana", "1")
    assert (answers_in(lab), handed(lab).ticks) == ({"slope": ("3.37",)}, {STEPS[0]})


def test_pressing_not_you_twice_is_like_pressing_it_once():
    lab = start(opened())
    assert len(lab.press([lab.data_of("student")["change"]] * 2).visit.homework.work) == 2


def test_the_browsers_ticks_count_only_while_one_student_has_used_it_for_homework():
    elsewhere = {"ticks": STEPS[:2], "marks": {}, "students": []}
    first = start(opened().post(progress=elsewhere), "Ana", "1")
    second = start(opened().post(progress=first.reply["progress"]), "Ben", "2")
    assert (handed(first).steps_done, handed(second).steps_done) == (2, 0)
    first.post(progress=take_step(second, STEPS[2]).reply["progress"])
    assert (handed(first).ticks, handed(second).ticks) == (set(STEPS[:2]), {STEPS[2]})
    assert first.reply["progress"]["ticks"] == sorted(STEPS[:3])


def test_another_name_and_id_under_correct_is_another_student():
    lab = correct(answered(start(opened(), "Ana", "1"), slope="3.37"), "Ben", "2")
    assert (handed(lab).name, answers_in(lab)) == ("Ben", {})
    assert "is kept" in lab.app.info[0].value
    assert answers_in(start(not_you(lab), "Ana", "1")) == {"slope": ("3.37",)}


def test_a_corrected_name_keeps_the_answers_and_takes_nothing_from_the_earlier_name():
    lab = answered(correct(answered(start(opened(), "Ana", "1"), slope="3.37"), "Anna", "1"), slope="9")
    assert (handed(lab).name, len(lab.visit.homework.titles)) == ("Anna", 1)
    assert answers_in(start(not_you(lab), "Ana", "1")) == {"slope": ("3.37",)}


def test_a_hand_in_carries_on_with_each_latest_answer_in_the_newer_version():
    phone = download(answered(start(opened()), 2000, slope="1", prediction="2"), "hand-in").decode()
    laptop = start(opened(edited(SAME, prompts="In your own words, what does the slope say?")))
    answered(answered(laptop, 1000, slope="old"), 3000, prediction="new")
    laptop.change("homework", do="open", text=phone)
    assert answers_in(laptop) == {"slope": ("1",), "prediction": ("new",)}
    assert handed(laptop).assignment.plan.written[0].name.endswith("say?")


def test_a_hand_in_opens_with_no_link_and_brings_the_students_own_data():
    phone = start(opened(assignment_on(sharing="own")))
    phone.upload(as_csv([1, 2, 3, 4], [2, 4, 7, 8])).open("homework").click("Use this data")
    content = download(answered(phone, slope="2.1"), "hand-in")
    laptop = Lab().open("homework").change("homework", do="open", text=content.decode())
    assert laptop.study.data.y.tolist() == [2, 4, 7, 8]
    marked = drop(
        Lab(), {"a.html": content, "b.html": download(answered(laptop, r_squared="0.969"), "hand-in")}
    )
    assert marked.app.dataframe[0].value["Mark"].tolist() == [2]


def test_another_students_hand_in_leaves_the_open_work_with_its_student():
    lab = answered(start(opened(), "Ana", "1"), slope="1")
    lab.change("homework", do="open", text=handed_in(SAME, "Ben", "2", {2: "7"}).decode())
    assert (handed(lab).name, answers_in(lab)) == ("Ben", {"prediction": ("7",)})
    assert answers_in(start(not_you(lab), "Ana", "1")) == {"slope": ("1",)}


@pytest.mark.parametrize(
    ("content", "reason"),
    [(handed_in(assignment_on("penguins")), "another assignment"), (handed_in(SAME)[:-200], "cut short")],
    ids=["other", "cut"],
)
def test_a_hand_in_that_cannot_be_used_is_refused_and_changes_nothing(content, reason):
    lab = answered(start(opened()), slope="1")
    before = lab.work
    assert reason in lab.change("homework", do="open", text=content.decode()).app.error[0].value
    assert lab.work == before


def test_another_tab_gives_its_newer_answers_even_unsent_ones_and_never_another_students():
    mine = answered(start(opened()), 2000, slope="mine", prediction="mine", residual="mine")
    other = answered(answered(start(opened()), 1000, slope="older"), 3000, prediction="newer")
    unsent = {"do": "answer", "work": other.visit.homework.open, "question": "residual", "text": "unsent"}
    stranger = answered(start(opened(), "Ben", "2"), 9000, slope="Ben's")
    copies = [{"version": 9}, copy_of(other.work, [unsent | {"madeAt": 4000}]), copy_of(stranger.work)]
    do(mine, "recall", copies=copies)
    assert answers_in(mine) == {"slope": ("mine",), "prediction": ("newer",), "residual": ("unsent",)}


def test_an_answer_typed_over_one_from_a_fast_clock_is_the_later():
    fast = answered(start(opened()), 9000, slope="fast")
    mine = answered(do(start(opened()), "recall", copies=[copy_of(fast.work)]), 1000, slope="mine")
    assert answers_in(do(fast, "recall", copies=[copy_of(mine.work)])) == {"slope": ("mine",)}


def with_an_edit(query=""):
    lab = Lab(query).open("data")
    return lab.type([3, lab.study.selection.y, "900"]).open("homework")


def test_starting_homework_leaves_the_students_edits_to_that_set():
    lab = with_an_edit()
    edited_y = lab.study.data.y.tolist()
    start(lab.change("homework", do="open", text=json.dumps(SAME.json)))
    assert lab.study.data.best.slope == pytest.approx(3.373, abs=1e-3)
    again = Lab(work=lab.work).open("data")
    assert again.study.data.best.slope == pytest.approx(3.373, abs=1e-3)
    assert again.set("selectbox", "Data", "salary").study.data.y.tolist() == edited_y


def test_edit_this_assignment_opens_the_assignments_own_data():
    lab = with_an_edit().change("homework", do="open", text=json.dumps(SAME.json))
    assert student_link(lab.click("Edit this assignment")).endswith(SAME.packed)
    assert lab.visit.closed["salary"].is_edited


def test_the_names_given_to_a_bundled_sets_columns_reach_the_student_and_outlast_an_edit():
    instructor = Lab().open("homework")
    instructor.study.rename(instructor.study.selection.x, "service", "years")
    link = student_link(instructor.run())
    lab = start(follow(link))
    assert "service" in lab.go("homework", "2").step["board"]["xLabel"]
    assert Lab(work=lab.work).study.data.x_variable.name == "service"
    assert student_link(follow(link).click("Edit this assignment")) == link
