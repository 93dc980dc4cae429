"""What comes too late in a class: a student's line or vote, or the last lines for the saved results."""

import csv

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.actions import downloaded, expect_numbers, open_lesson, press
from tests.browser.class_actions import expect_lines, join, line_at_rest, release, start_class, status
from tests.browser.poor_network import SWITCHABLE_SOCKETS, cut, mend, reconnected, restarted
from tests.browser.step_actions import options
from tests.browser.test_asking_the_class import ASKED, PREDICTION, RIGHT, WRONG, expect_votes, told
from tests.browser.test_class_mishaps import UNTIL_A_CLASS_IS_STORED

RESTARTED = "the server was restarted"
MISSING = "may be missing"
# As the first release stored a class.
RELEASED_RESULTS = {
    "version": 1,
    "code": "ABC-DEF",
    "savedAt": 1767225600000,
    "rounds": [
        {"number": 1, "labels": ["x", "y"], "best": [0.4, 2.4, 3.6], "lines": [["Calm Otter", 1, 0, 9]]}
    ],
}
STORE_RESULTS = """(results) => new Promise((done) => {
    indexedDB.open("linreg-lab /").onsuccess = ({ target }) => {
        const writing = target.result.transaction("classes", "readwrite");
        writing.objectStore("classes").put(results, results.code);
        writing.oncomplete = done;
    };
})"""


def rows_of(instructor):
    return list(csv.DictReader(downloaded(instructor, "Download results").splitlines()))


def go_offline(page):
    cut(page)
    expect(page.get_by_text("Reconnecting").locator("visible=true")).to_be_visible()


def end_class(instructor):
    instructor.once("dialog", lambda dialog: dialog.accept())
    press(instructor, "End the class")


@pytest.mark.parametrize("has_sent", [False, True], ids=["first line", "second line"])
def test_a_line_that_arrives_after_the_reveal_stays_on_the_phone_and_is_not_counted(visit, has_sent):
    instructor = visit("/class")
    student = join(visit, start_class(instructor), script=SWITCHABLE_SOCKETS)
    counted = [release(student, 20)] if has_sent else []
    expect_lines(instructor, counted)
    go_offline(student)
    late = release(student, 60)
    press(instructor, "Reveal the best line")
    mend(student)
    for _ in ("at once", "after a reload"):
        expect(status(student)).to_contain_text("arrived too late")
        expect(status(student)).to_contain_text("your earlier line" if has_sent else "not in the class")
        expect(student.get_by_test_id("miss")).to_contain_text("Your SSE is")
        assert line_at_rest(student) == late
        student.reload()
    expect_lines(instructor, counted)
    press(instructor, "New round")
    expect(status(student)).to_contain_text("Drag the line")
    assert line_at_rest(student).slope == 0


def test_a_student_is_told_of_a_line_that_missed_its_round_or_the_class(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor), script=SWITCHABLE_SOCKETS)
    go_offline(student)
    release(student, 40)
    press(instructor, "New round", "Reveal the best line")
    mend(student)
    expect(status(student)).to_contain_text("for an earlier round")
    press(instructor, "New round")
    expect(status(student)).to_contain_text("Drag the line")
    go_offline(student)
    release(student, 40)
    end_class(instructor)
    mend(student)
    expect(student.get_by_role("alert")).to_contain_text("may not have arrived")


def test_a_late_vote_is_not_silently_swapped_for_an_earlier_one_or_dropped(visit):
    instructor = visit(PREDICTION)
    class_page = visit("/class?data=five_points", beside=instructor)
    link = start_class(class_page)
    changed, missed = (join(visit, link, script=SWITCHABLE_SOCKETS) for _ in range(2))
    press(instructor, "Ask the class")
    press(changed, WRONG)
    expect_numbers(instructor.get_by_test_id("voters"), 1, 2)
    for student in (changed, missed):
        expect(options(student)).to_have_count(len(ASKED.options))
        go_offline(student)
        press(student, RIGHT)
    press(instructor, "Show the votes", "Skip the prediction", "Show me")
    mend(changed)
    for _ in ("at once", "after a reload"):
        expect(told(changed)).to_contain_text("The votes include your earlier answer. You were right.")
        expect(changed.get_by_role("listitem").filter(has_text="your late answer")).to_contain_text(RIGHT)
        expect_votes(changed, {WRONG: "1 vote"})
        changed.reload()
    press(class_page, "Reveal the best line")
    mend(missed)
    expect(status(missed)).to_contain_text("for an earlier question")


def test_an_instructor_on_any_page_is_told_that_a_restart_ended_the_class(visit):
    with harness.serve() as first:
        exploring = visit(f"{first.url}/r-squared?step=explore")
        presenting = visit(f"{first.url}{PREDICTION}", beside=exploring)
        class_page = visit(f"{first.url}/class", beside=exploring)
        start_class(class_page)
        expect(presenting.get_by_role("button", name="Ask the class")).to_be_visible()
    with restarted(first):
        for page in (exploring, presenting, class_page):
            expect(page.get_by_text(RESTARTED)).to_be_in_viewport()
        presenting.reload()
        expect(presenting.get_by_text(RESTARTED)).to_be_in_viewport()
        press(presenting, "OK")
        expect(exploring.get_by_text(RESTARTED)).to_have_count(0)

        reconnected(class_page)
        start_class(class_page)
        expect(presenting.get_by_role("button", name="Ask the class")).to_be_visible()
        end_class(class_page)
        expect(class_page.get_by_role("button", name="Start a class")).to_be_visible()
        expect(presenting.get_by_role("button", name="Ask the class")).to_be_hidden()
        for page in (exploring, presenting, class_page):
            expect(page.get_by_text(RESTARTED)).to_have_count(0)


def test_results_that_missed_the_last_lines_say_so_on_screen_and_in_the_file(visit):
    with harness.serve() as first:
        instructor = visit(f"{first.url}/class", script=SWITCHABLE_SOCKETS)
        link = start_class(instructor)
        early, late = join(visit, link), join(visit, link)
        expect_lines(instructor, [release(early, 30)])
        instructor.evaluate(UNTIL_A_CLASS_IS_STORED)
        go_offline(instructor)
        release(late, 50)
        expect(status(late)).to_contain_text("Your line is in")
    with restarted(first):
        mend(instructor)
        for _ in ("at once", "after a reload"):
            expect(instructor.locator(".drawer", has_text="1 line from class")).to_contain_text(MISSING)
            (row,) = rows_of(instructor)
            assert MISSING in row["status"]
            instructor.reload()


def test_results_are_complete_only_once_no_more_lines_can_come(visit):
    instructor = visit("/class", script=SWITCHABLE_SOCKETS)
    student = join(visit, start_class(instructor))
    expect_lines(instructor, [release(student, 30)])
    assert MISSING in rows_of(instructor)[0]["status"]
    outdated = instructor.get_by_text("since you downloaded")
    expect(outdated).to_have_count(0)
    release(student, 30)
    expect(outdated).to_be_visible()
    press(instructor, "Lock the round")
    expect(status(student)).to_have_text("The round is locked.")
    assert rows_of(instructor)[0]["status"] == "complete"
    expect(outdated).to_have_count(0)

    # The server starts a round, and this screen never hears of it.
    instructor.evaluate(
        "sockets.forEach((each) => { if (each.url.includes('class')) each.onmessage = null; })"
    )
    instructor.evaluate("window.down = 'class-live'")
    instructor.get_by_role("button", name="New round", exact=True).click()
    expect(student.get_by_test_id("who")).to_contain_text("Round 2")
    last = release(student, 20)
    expect(status(student)).to_contain_text("Your line is in")
    assert MISSING in rows_of(instructor)[0]["status"]

    mend(instructor)
    expect_lines(instructor, [last])
    end_class(instructor)
    expect(instructor.locator(".drawer", has_text="2 lines from class")).not_to_contain_text(MISSING)
    assert [row["status"] for row in rows_of(instructor)] == ["complete"] * 2


def test_a_tab_that_was_offline_lists_the_lines_that_another_tab_saved(visit):
    behind = visit("/class", script=SWITCHABLE_SOCKETS)
    link = start_class(behind)
    lines = [release(join(visit, link), 30)]
    expect_lines(behind, lines)
    go_offline(behind)
    other = visit("/class", beside=behind)
    expect_lines(other, [*lines, release(join(visit, link), 60)])
    end_class(other)
    expect(other.get_by_text("2 lines from class")).to_be_visible()
    mend(behind)
    expect(behind.get_by_text("2 lines from class")).to_be_visible()


def test_results_that_the_first_release_stored_still_open(visit):
    instructor = visit("/")
    instructor.evaluate(STORE_RESULTS, RELEASED_RESULTS)
    open_lesson(instructor, "Class")
    expect(instructor.get_by_text("1 line from class ABC-DEF")).to_be_visible()
    (row,) = rows_of(instructor)
    assert list(row.values())[:-1] == ["1", "x", "y", "Calm Otter", "1", "0", "9", "0.4", "2.4", "3.6"]
    assert MISSING in row["status"]
