"""The ids that outlast an edit, and the marking of several files from one student."""

import pytest

from linreg_ui.homework import planning
from linreg_ui.homework.data import DataSpec
from linreg_ui.state.homework import Homework
from tests.homework.cases import assignment_on, edited, handed_in, results_of
from tests.homework.test_marking import altered, rows_of
from tests.report import cases

SLOPE, MODEL = "Explain what the slope means.", "Is a line a good model here?"
SAME = assignment_on()


@pytest.mark.parametrize(
    ("pauses", "origins"),
    [
        ([f"Explain what the slope meant.\n{MODEL}"], [0, 1]),
        ([f"Say what the slope means, with its unit.\n{MODEL}"], [0, 1]),
        ([f"Why?\n{MODEL}"], [None, 1]),
        ([f"Explain what the intercept means.\n{MODEL}"], [None, 1]),
        ([f"{MODEL}\n\n{SLOPE}"], [1, 0]),
        ([f"A new first one.\n{SLOPE}!\n{MODEL}?"], [None, 0, 1]),
        ([f"{MODEL}?"], [1]),
        ([MODEL, f"{MODEL}\n{SLOPE}"], [1, 0]),
        (["", "Expl", "Explain what the sl", "Explain what this slope means."], [0]),
        ([MODEL, f"{MODEL}\nName an outlier."], [1, None]),
        ([f"{SLOPE}\n{SLOPE}\n{MODEL}"], [0, None, 1]),
    ],
)
def test_a_written_question_keeps_its_id_when_it_is_edited_moved_or_typed_again(pauses, origins):
    sent = assignment_on(prompts=f"{SLOPE}\n{MODEL}")
    homework = Homework(sent.plan, sent.version)
    before = {question.id: position for position, question in enumerate(homework.plan.written)}
    for text in pauses:
        planning.write_questions(homework, text)
    assert [before.get(question.id) for question in homework.plan.written] == origins


def test_renaming_a_column_keeps_the_assignment_and_changing_a_point_does_not():
    renamed = cases.typed_in([1, 2, 3], [2, 4, 7])
    renamed.rename("x", "dose", "mg")
    first, second, third = (
        assignment_on(study).identity
        for study in (cases.typed_in([1, 2, 3], [2, 4, 7]), renamed, cases.typed_in([1, 2, 3], [2, 4, 8]))
    )
    assert first == second != third


def test_each_questions_latest_answer_is_marked_and_the_row_says_from_which_file():
    phone = handed_in(SAME, answers={1: "3.37", 2: "1", 4: "0.82"})
    laptop = handed_in(SAME, answers={1: "", 2: "2"}, minutes_later=60)
    (row,) = rows_of(results_of({"phone.html": phone, "laptop.html": laptop}))
    assert (row["Mark"], row["Q3 answer"]) == ("2", "2")
    assert "Q3 from laptop.html (saved 2027-01-04 13:00 UTC); Q2 and Q5 from phone.html" in row["Notes"]


def test_an_old_answer_that_was_downloaded_late_does_not_beat_its_correction():
    stale = altered(handed_in(SAME, answers={1: "9"}), saved_at="2027-01-05T12:00:00+00:00")
    files = {"stale.html": stale, "corrected.html": handed_in(SAME, answers={1: "3.37"}, minutes_later=5)}
    assert rows_of(results_of(files))[0]["Q2"] == "1"


def test_each_hand_in_is_marked_on_its_own_version_in_one_gradebook():
    first = assignment_on(questions=[("number", "slope"), ("number", "sse")], prompts="")
    second = edited(first, questions=[("number", "slope"), ("number", "r_squared")], title="Corrected")
    files = {f"{name}.html": handed_in(first, name, name, {0: "3.37", 1: "1"}) for name in "ab"}
    results = results_of(files | {"c.html": handed_in(second, "c", "c", {1: "0.82"})})
    assert results.assignment == second
    assert [(row["Q1"], row["Q2"], row["Q3"], row["Out of"]) for row in rows_of(results)] == [
        ("1", "", "0", "2"),
        ("1", "", "0", "2"),
        ("0", "1", "", "2"),
    ]
    assert "does not have Q2" in rows_of(results)[0]["Notes"]


def test_a_written_mark_stays_with_the_same_words_in_a_later_version():
    first, second = (
        results_of({"a.html": handed_in(version, answers={6: "Words."})})
        for version in (SAME, edited(SAME, prompts="In your own words, what does the slope say?"))
    )
    assert rows_of(second, {first.students[0].key_of("in_words"): "1"})[0]["Q7"] == "1"


def test_only_written_answers_are_taken_from_a_file_with_other_data_of_the_students_own():
    own = assignment_on(sharing="own")
    earlier, later = (DataSpec.of(cases.typed_in([1, 2, 3], [0, 3, y])).json for y in (4, 6))
    files = {
        "a.html": handed_in(own, answers={1: "2", 6: "Words."}, own_data=earlier),
        "b.html": handed_in(own, own_data=later, minutes_later=5),
    }
    (row,) = rows_of(results_of(files))
    assert (row["Q2 answer"], row["Q7 answer"], "other data" in row["Notes"]) == ("", "Words.", True)
