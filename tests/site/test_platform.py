"""What a learning platform is given, and what a student gets back from it on another device."""

import json
import random
import string
from dataclasses import replace
from pathlib import Path

import pytest

import linreg_core as lr
from linreg_ui.course.blocks import block_json
from linreg_ui.datasets import packing
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework import hand_in
from linreg_ui.homework.data import DataSpec
from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.lessons.syllabus import LESSON_OF_SKILL
from linreg_ui.site import platform, record
from linreg_ui.state.change import homework_change
from linreg_ui.state.homework import Entered
from linreg_ui.state.progress import SEEN
from linreg_ui.state.skills import SkillRecord
from tests.homework.cases import assignment_on, edited, handed_in, results_of
from tests.lessons.rewriting import answered, every_question
from tests.lessons.student import STEPS, bundled
from tests.site.device import Device

SAMPLED = assignment_on(sharing="sample")
SCORED = ("line", "slope", "prediction", "residual", "r_squared", "what_best_means")
RELEASED = json.loads(Path(__file__).with_name("released_records_1.json").read_text(encoding="utf-8"))


def noise(length, seed=0):
    return "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=length))


def words_on(device):
    return json.dumps(list(map(block_json, device.blocks)), ensure_ascii=False)


def test_a_finished_course_fits_and_opens_whole_on_another_device():
    first = Device({}).finish(PARTS[:1])
    assert 0 < float(first.report["score"]) < 50
    assert not first.report["isComplete"]
    assert first.finish(PARTS[2:]).report["isComplete"]
    first.finish(PARTS[1:2]).go("inference/questions")
    assert (first.report["score"], first.report["leftOut"]) == ("100", "")
    assert len(first.stored["record"]) < 0.8 * record.LONGEST  # The rest is room for more lessons.

    second = Device(dict(first.stored), browser="b")
    assert second.at == "inference/questions"
    assert second.visit.progress.ticks == first.visit.progress.ticks >= set(STEPS)
    assert second.study.attempt.line == first.study.attempt.line
    assert [skill["rights"] for skill in second.card["skills"]] == [2] * len(LESSONS["inference"].skills)
    for step, work in first.study.attempt.steps.items():
        assert not work.prediction or second.study.attempt.steps[step].prediction == work.prediction


def test_a_course_in_which_every_step_was_first_shown_and_every_skill_missed_three_times_fits():
    ticks = {prefix + step for step in STEPS for prefix in ("", SEEN)}
    for skill in LESSON_OF_SKILL:
        for is_right in (False, True) * 3:
            SkillRecord(skill, ticks).add(is_right, is_review=True)
    assert len(record.text_of(record.Record("course", ticks=frozenset(ticks)))) < 0.8 * record.LONGEST


def test_another_device_opens_each_lessons_own_data_until_the_student_has_chosen_some():
    first = Device({}).draw(2, 50).go("correlation/describe")
    second = Device(dict(first.stored), browser="b")
    assert second.study.source.key == "penguins"
    assert second.go("cautions/families").study.source.key == "galton_heights"
    first.press([{"kind": "open", "key": "auto_mpg"}])
    assert Device(first.stored, browser="c").go("cautions/families").study.source.key == "auto_mpg"


def test_the_record_holds_no_words_of_a_lesson_and_no_position():
    device = Device({}, SAMPLED).get_right("what_best_means").go("homework/3")
    content = packing.unpacked(device.stored["record"].split(".")[2])
    assert content["place"] == ["homework", "prediction"]
    assert every_question()["what_best_means"](device.study).right.text[:20] not in json.dumps(content)
    reordered = replace(SAMPLED, plan=replace(SAMPLED.plan, questions=SAMPLED.plan.questions[::-1]))
    later = Device(device.stored, reordered, browser="b")
    assert (later.at, later.report["score"]) == ("homework/5", "16.67")


def test_the_data_in_use_comes_along_and_typed_data_is_said_to_stay():
    first = Device({}).press([{"kind": "open", "key": "penguins"}]).draw(2, 3)
    second = Device(first.stored, browser="b")
    assert (second.study.source.key, second.study.attempt.line) == ("penguins", lr.Line(2, 3))
    assert "your line and answers on this data" in second.press([{"kind": "empty-plot"}]).report["leftOut"]
    assert Device(second.stored, browser="c").study.attempt.line == lr.Line(2, 3)


@pytest.mark.parametrize("sharing", ["same", "sample", "simulated"])
@pytest.mark.parametrize("student_id", ["s1", "a-very-long-id-" * 9])
def test_the_score_is_the_mark_of_the_hand_in_without_written_answers(sharing, student_id):
    assignment = assignment_on(sharing=sharing)
    first = Device({}, assignment, student_id=student_id).type("in_words", "It rises.")
    assert first.report["score"] == ""
    for question in SCORED[:2] + SCORED[4:]:
        first.get_right(question)
    assert not first.type("prediction", "-1").report["isComplete"]
    assert first.type("residual", "1e30").report["isComplete"]

    second = Device(first.stored, assignment, "b", student_id=student_id)
    (marked,) = results_of({"a.html": hand_in.write(second.homework)}).students
    assert [marked.score(question, {}) for question in SCORED] == [1, 1, 0, 0, 1, 1]
    assert (marked.name, marked.notes, marked.answers["in_words"].text) == ("Student One", (), "It rises.")
    assert second.report["score"] == "66.67"


def test_long_ids_that_start_alike_stay_apart():
    assert platform.id_in_homework("x" * 50 + "1") != platform.id_in_homework("x" * 50 + "2")


def test_an_assignment_of_written_questions_alone_has_a_status_and_no_score():
    device = Device({}, assignment_on(questions=[])).type("in_words", "It rises.")
    assert (device.report["score"], device.report["isComplete"]) == ("", True)


def test_the_name_and_id_are_not_asked_for_and_cannot_be_changed():
    device = Device({}, SAMPLED).get_right("slope")
    for label in ("Your name", "not-you", "Edit this assignment", "does not send it"):
        assert label not in words_on(device)
    for what in ("name", "id", "new-name", "new-id", "correct", "not-you", "edit", "leave"):
        device.do(what, text="Another")
    for file in (handed_in(SAMPLED).decode(), json.dumps(assignment_on("penguins").json)):
        assert device.do("open", text=file).tab.refusal == platform.NOT_YOURS
    assert (device.homework.name, device.homework.student_id) == ("Student One", "s1")
    assert device.report["score"] == "16.67"


def test_homework_that_is_opened_in_the_course_starts_under_the_platforms_name():
    device = Device({}).press([homework_change("open", text=json.dumps(SAMPLED.json))]).get_right("slope")
    assert (device.homework.name, device.report["score"]) == ("Student One", "")
    assert "your homework" in device.report["leftOut"]


def test_a_new_name_and_a_corrected_assignment_keep_the_browsers_answers():
    device = Device({}, SAMPLED)
    device.is_refused = True
    device.get_right("slope")
    device.assignment, device.who = edited(SAMPLED, title="Corrected"), ("Married, Student", "s1")
    assert device.launch().report["score"] == "16.67"
    assert (device.homework.name, device.homework.title) == ("Student Married", "Corrected")


def test_work_on_two_devices_is_joined_and_the_later_answer_counts():
    stored = {}
    laptop = Device(stored, SAMPLED).get_right("slope", at=1).get_right("residual", at=1)
    laptop.is_refused = True
    laptop.get_right("line", at=2).type("in_words", "Later", at=9)
    Device(stored, SAMPLED, "b").type("slope", "0", at=3).type("in_words", "Earlier", at=4).go("homework/4")
    laptop.is_refused = False
    laptop.launch()
    assert [laptop.homework.texts(each) for each in ("slope", "in_words")] == [("0",), ("Later",)]
    assert (laptop.at, stored["score"]) == ("homework/4", "33.33")


def test_a_record_that_this_browser_has_outgrown_does_not_take_it_back():
    device = Device({}).draw(1, 2)
    device.is_refused = True
    device.draw(3, 4).go(STEPS[1]).launch()
    assert device.study.attempt.line == lr.Line(3, 4)


def test_a_score_that_the_record_does_not_explain_stands_until_it_is_passed():
    stored = {}
    Device(stored, SAMPLED).get_right("slope")
    stored["score"] = "50"  # The platform took a later score, and refused the record that went with it.
    device = Device(stored, SAMPLED, "b")
    assert [device.report["score"], device.get_right("line").report["score"]] == ["50", "50"]
    device = Device(stored, SAMPLED, "c")
    assert device.report["score"] == "50"
    assert device.get_right("residual").get_right("r_squared").report["score"] == "66.67"
    assert device.type("residual", "1e30").type("r_squared", "7").report["score"] == "33.33"


def test_trying_each_option_does_not_keep_the_best_score_even_if_the_platform_rounds_it():
    stored = Device({}, SAMPLED).get_right("what_best_means").stored | {"score": "17"}
    assert (
        Device(stored, SAMPLED, "b")
        .do("answer", question="what_best_means", text="", option="x")
        .report["score"]
        == "0"
    )


def test_a_written_answer_that_does_not_fit_is_named_and_moves_in_a_hand_in():
    assignment = assignment_on(prompts="One?\nTwo?\nThree?")
    written = [question.id for question in assignment.plan.written]
    first = Device({}, assignment).get_right("slope")
    for question, text in zip(written, (noise(3000), noise(2000, 1), "Short."), strict=True):
        first.type(question, text)
    assert len(first.stored["record"]) <= record.LONGEST
    assert "keeps your answer to question 7." in first.report["leftOut"]

    second = Device(first.stored, assignment, "b")
    assert [len("".join(second.homework.texts(each))) for each in written] == [0, 2000, 6]
    assert first.launch().homework.texts(written[0]) == (noise(3000),)
    second.do("open", text=hand_in.write(first.homework).decode())
    assert second.homework.texts(written[0]) == (noise(3000),)


@pytest.mark.parametrize("rows", [10, 900])
def test_own_data_comes_along_if_it_fits_and_otherwise_the_score_stands(rows):
    assignment, chance = assignment_on(sharing="own"), random.Random(0)
    first = Device({}, assignment).press([{"kind": "empty-plot"}])
    points = {row: (chance.random() + row, chance.random() + row) for row in range(rows)}
    first.study.edit(first.study.edits.with_points(first.study.selection, points))
    own_data = DataSpec.of(first.study).json
    first.do("own-data", is_chosen=True).get_right("slope")
    assert ("your own data" in first.report["leftOut"]) == (rows == 900)

    second = Device(first.stored, assignment, "b")
    assert (second.homework.own_data == json.loads(json.dumps(own_data))) == (rows == 10)
    assert second.report["score"] == first.launch().report["score"] == "16.67"


def own_rows(device):
    return DataSpec.from_json(device.homework.own_data).study().data.n


def with_own_data(device, rows, at, answers=True):
    chance = random.Random(rows)
    device.do("own-data", is_chosen=False, madeAt=1000 * at).press([{"kind": "empty-plot"}])
    points = {row: (chance.random() + row, chance.random() + row) for row in range(rows)}
    device.study.edit(device.study.edits.with_points(device.study.selection, points))
    device.do("own-data", is_chosen=True, madeAt=1000 * at)
    return device.get_right("slope", at) if answers else device


def test_a_browser_that_is_only_opened_does_not_take_the_student_back_to_earlier_data():
    first = with_own_data(Device({}, assignment_on(sharing="own")), 6, at=1)
    second = Device(first.stored, first.assignment, "b")
    with_own_data(first.launch(), 900, at=2).get_right("r_squared", at=2)
    second.launch()
    assert (own_rows(first.launch()), first.report["score"]) == (900, "33.33")
    with_own_data(second.launch(), 7, at=3)
    assert own_rows(first.launch()) == 7
    with_own_data(first, 8, at=4, answers=False)
    assert [own_rows(second.launch()), own_rows(first.launch())] == [8, 8]


def test_the_platform_keeps_the_score_and_the_data_while_a_student_chooses_other_data():
    first = with_own_data(Device({}, assignment_on(sharing="own")), 6, at=1)
    second = Device(first.stored, first.assignment, "b").do("own-data", is_chosen=False)
    assert [second.report["score"], second.launch().report["score"]] == ["16.67", "16.67"]
    third = Device(first.stored, first.assignment, "c")
    assert (own_rows(third), third.report["score"]) == (6, "16.67")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("another tool's data", record.DAMAGED),
        (None, record.DAMAGED),
        (RELEASED["course"][:-9], record.DAMAGED),
        (f"linreg-lab.1.{packing.packed([1])}", record.DAMAGED),
        ("linreg-lab.2.anything", record.NEWER),
        (RELEASED["homework"], platform.OTHER_SUBJECT),
    ],
    ids=["foreign", "unread", "cut short", "another shape", "newer", "another package"],
)
def test_a_record_that_cannot_be_joined_is_reported_and_the_course_goes_on(text, words):
    device = Device({"record": text, "score": "40"}).solve()
    assert device.report["problem"] == words
    assert device.report["score"] == ("1.64" if words == platform.OTHER_SUBJECT else "40")


def test_whatever_is_kept_of_a_record_fits_and_is_unchanged():
    chance = random.Random(0)
    for _ in range(20):
        answers = {
            data: {
                f"q{at}": Entered((noise(chance.randrange(most), at),), at)
                for at in range(chance.randrange(30))
            }
            for data, most in (("", 3000), ("now", 40), ("earlier", 40))
        }
        whole = record.Record("a", ticks=frozenset(STEPS), answers=answers)
        text = record.text_of(record.fitted(whole, "now"))
        kept = record.from_text(text)
        assert len(text) <= record.LONGEST
        assert kept.ticks == whole.ticks
        assert kept.answers.get("now", {}) == answers["now"]
        assert all(entries.items() <= answers[data].items() for data, entries in kept.answers.items())


def test_released_records_open_whole():
    student = Device({"record": RELEASED["course"]})
    assert (student.at, student.study.source.key) == ("r_squared/questions", "penguins")
    assert len(student.visit.progress.ticks) == RELEASED["ticks"]
    assert student.visit.progress.first_tries == RELEASED["first_tries"]
    assert student.study.attempt.line != bundled("penguins").attempt.line
    assert answered(student.visit)["r_from_r_squared"].is_right

    student = Device({"record": RELEASED["homework"]}, assignments.from_packed(RELEASED["assignment"]))
    assert (student.at, student.report["score"], student.report["isComplete"]) == ("homework/2", "100", True)
    assert student.homework.texts("in_words") == ("It rises ↗ <b>",)
