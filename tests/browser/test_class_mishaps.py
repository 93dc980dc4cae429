"""A class on a poor network, with people who double-click and wander off."""

from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.actions import line, press
from tests.browser.class_actions import join, release, start_class, status
from tests.browser.poor_network import (
    FORGETFUL_APP,
    cut,
    mend,
    on_a_poor_network,
    sleep_until_the_session_expires,
)


def test_every_command_given_while_offline_is_obeyed_so_the_results_come_before_the_end(visit):
    instructor = on_a_poor_network(visit("/class"))
    student = join(visit, start_class(instructor))
    slope = release(student, 50).slope
    expect(instructor.get_by_test_id("class-count")).to_have_text("1 of 1")
    cut(instructor)
    expect(instructor.get_by_text("Reconnecting")).to_be_visible()
    instructor.once("dialog", lambda dialog: dialog.accept())
    press(instructor, "Download results", "End the class")
    with instructor.expect_download() as download:
        mend(instructor)
    assert str(slope) in download.value.path().read_text(encoding="utf-8")
    expect(student.get_by_role("alert")).to_have_text("This class has ended.")


def test_a_student_is_told_that_their_line_missed_the_lock(visit):
    instructor = visit("/class")
    student = on_a_poor_network(join(visit, start_class(instructor)))
    first = release(student, 30)
    expect(status(student)).to_contain_text("Your line is in")
    cut(student)
    expect(status(student)).to_contain_text("Reconnecting")
    release(student, 30)
    press(instructor, "Lock the round")
    mend(student)
    expect(status(student)).to_have_text("The round was locked before that line arrived.")
    assert line(student) == first
    press(instructor, "Lock the round")
    expect(status(student)).to_contain_text("Your line is in")


def test_a_double_click_starts_one_round_and_no_one_waits_for_a_student_who_left(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor))
    expect(instructor.get_by_test_id("class-count")).to_have_text("0 of 1")
    instructor.get_by_role("button", name="New round", exact=True).dblclick(delay=150)
    press(student, "Leave the class")
    expect(instructor.get_by_test_id("class-count")).to_have_text("0 of 0")
    expect(instructor.get_by_text("Round 2: lines in")).to_be_visible()


def test_the_first_click_after_a_long_sleep_still_starts_or_leaves_a_class(visit):
    with harness.serve(FORGETFUL_APP) as forgetful:
        instructor = on_a_poor_network(visit(f"{forgetful.url}/class"))
        expect(instructor.get_by_role("button", name="Start a class")).to_be_visible()
        sleep_until_the_session_expires(instructor)
        student = on_a_poor_network(join(visit, start_class(instructor)))
        expect(status(student)).to_contain_text("Drag the line")
        sleep_until_the_session_expires(student)
        press(student, "Leave the class")
        expect(student.get_by_role("button", name="Start a class")).to_be_visible()
