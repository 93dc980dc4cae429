"""A class on a poor network, with people who double-click and wander off."""

import csv

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.actions import (
    STORED,
    downloaded,
    expect_numbers,
    explore,
    open_lesson,
    press,
    upload,
    value,
)
from tests.browser.class_actions import expect_lines, join, line_at_rest, release, start_class, status
from tests.browser.poor_network import (
    FORGETFUL_APP,
    NOTE_ERROR_DIALOGS,
    SWITCHABLE_SOCKETS,
    cut,
    expire_session,
    mend,
    reconnected,
    restarted,
    wait_until_the_error_dialog_is_due,
)

UNTIL_A_CLASS_IS_STORED = f"""async () => {{
    const deadline = performance.now() + 20000;
    while (!(await ({STORED})()).classes) {{
        if (performance.now() > deadline) throw new Error("No results were stored.");
        await new Promise(requestAnimationFrame);
    }}
}}"""


def test_a_command_given_while_offline_is_obeyed_and_the_results_outlast_the_class(visit):
    instructor = visit("/class", script=SWITCHABLE_SOCKETS)
    student = join(visit, start_class(instructor))
    slope = release(student, 50).slope
    expect_numbers(instructor.get_by_test_id("class-count"), 1, 1)
    cut(instructor)
    expect(instructor.get_by_text("Reconnecting")).to_be_visible()
    instructor.once("dialog", lambda dialog: dialog.accept())
    press(instructor, "End the class")
    mend(instructor)
    expect(student.get_by_role("alert")).to_have_text("This class has ended.")
    expect(instructor.get_by_text("1 line from class")).to_be_visible()
    assert str(slope) in downloaded(instructor, "Download results")


def test_a_line_dragged_offline_arrives_after_a_reload(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor), script=SWITCHABLE_SOCKETS)
    expect(status(student)).to_contain_text("Drag the line")
    cut(student)
    mine = release(student, 50)
    expect(status(student)).to_contain_text("Your line will be sent")
    student.reload()
    expect_lines(instructor, [mine])
    expect(status(student)).to_contain_text("Your line is in")
    assert line_at_rest(student) == mine


def test_on_a_dead_connection_a_second_line_is_not_said_to_be_in(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor), script=SWITCHABLE_SOCKETS)
    first = release(student, 30)
    expect(status(student)).to_contain_text("Your line is in")
    student.evaluate("sockets.forEach((each) => { each.send = () => {}; })")
    second = release(student, 30)
    assert status(student).inner_text() == "Sending your line…"
    expect_lines(instructor, [first])
    expect(status(student)).to_contain_text("Your line is in")
    expect_lines(instructor, [second])


def test_an_instructors_file_outlasts_a_reload_and_a_restart_and_starts_the_class(visit):
    with harness.serve() as first:
        instructor = visit(f"{first.url}/data")
        upload(instructor, b"dose,effect\n1.5,3\n2,4\n4,2\n")
        open_lesson(instructor, "Class")
        instructor.reload()
        expect(instructor.get_by_text("“dose” and “effect”, 3 rows")).to_be_visible()
    instructor.get_by_role("button", name="Start a class").dblclick()
    with restarted(first):
        reconnected(instructor)
        student = join(visit, instructor.get_by_role("link", name="Join link").get_attribute("href"))
        expect(student.get_by_text("x: dose", exact=True)).to_be_visible()


def test_results_can_be_downloaded_while_the_server_is_down_and_after_it_is_back(visit):
    with harness.serve() as first:
        instructor = visit(f"{first.url}/data", script=NOTE_ERROR_DIALOGS)
        upload(instructor, b"=cmd(),effect\n1,3\n2,4\n3,2\n4,4\n5,5\n")
        open_lesson(instructor, "Class")
        student = join(visit, start_class(instructor))
        lines = [release(student, 50)]
        expect_lines(instructor, lines)
        press(instructor, "New round")
        expect(student.get_by_test_id("who")).to_contain_text("Round 2")
        lines.append(release(student, 20))
        scored = value(student)
        expect_lines(instructor, lines[1:])
    expect(instructor.get_by_text("Download results still gives")).to_be_visible()
    wait_until_the_error_dialog_is_due(instructor)
    results = downloaded(instructor, "Download results")
    rows = list(csv.DictReader(results.splitlines()))
    assert [(row["round"], float(row["slope"])) for row in rows] == [
        ("1", lines[0].slope),
        ("2", lines[1].slope),
    ]
    assert rows[1]["x"] == "'=cmd()"
    assert [float(rows[1][name]) for name in ("sse", "best_sse")] == pytest.approx([scored, 3.6])
    with restarted(first):
        assert downloaded(visit(f"{first.url}/class", beside=instructor), "Download results") == results


def test_lines_are_recorded_while_the_instructor_is_on_another_lesson(visit):
    with harness.serve() as first:
        instructor = visit(f"{first.url}/class")
        student = join(visit, start_class(instructor))
        explore(instructor, "R²")
        instructor.reload()
        harness.settle(instructor)
        slope = release(student, 50).slope
        expect(status(student)).to_contain_text("Your line is in")
        instructor.evaluate(UNTIL_A_CLASS_IS_STORED)
    with restarted(first):
        assert str(slope) in downloaded(visit(f"{first.url}/class", beside=instructor), "Download results")


def test_a_student_is_told_that_their_line_missed_the_lock(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor), script=SWITCHABLE_SOCKETS)
    first = release(student, 30)
    expect(status(student)).to_contain_text("Your line is in")
    cut(student)
    expect(status(student)).to_contain_text("Reconnecting")
    release(student, 30)
    press(instructor, "Lock the round")
    mend(student)
    expect(status(student)).to_have_text("The round was locked before that line arrived.")
    assert line_at_rest(student) == first
    press(instructor, "Lock the round")
    expect(status(student)).to_contain_text("Your line is in")


def test_a_double_click_starts_one_round_and_no_one_waits_for_a_student_who_left(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor))
    expect_numbers(instructor.get_by_test_id("class-count"), 0, 1)
    instructor.get_by_role("button", name="New round", exact=True).dblclick(delay=150)
    harness.settle(instructor)
    press(student, "Leave the class")
    expect_numbers(instructor.get_by_test_id("class-count"), 0, 0)
    expect(instructor.get_by_text("Round 2: lines in")).to_be_visible()


def test_the_first_click_after_a_long_sleep_still_starts_a_class(visit):
    with harness.serve(FORGETFUL_APP) as forgetful:
        instructor = visit(f"{forgetful.url}/class", script=SWITCHABLE_SOCKETS)
        expect(instructor.get_by_role("button", name="Start a class")).to_be_visible()
        expire_session(instructor)
        student = join(visit, start_class(instructor))
        expect(status(student)).to_contain_text("Drag the line")
