import csv
import json
import statistics

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.actions import expect_numbers, explore, line, open_lesson, press, upload, value
from tests.browser.class_actions import (
    expect_lines,
    join,
    release,
    serious_faults,
    start_class,
    status,
    type_code,
)


def test_an_instructor_and_three_students_play_a_round_that_no_one_else_sees(visit, server_log):
    instructor = visit("/class?data=five_points")
    expect(instructor.get_by_text("shares the two columns in use")).to_be_visible()
    link = start_class(instructor)
    expect(instructor.get_by_text("Phones cannot reach this link")).to_contain_text("--lan")
    other_instructor = visit("/class?data=bill_tip")
    other_student = join(visit, start_class(other_instructor))
    outsider = visit("/class")
    students = [join(visit, link) for _ in range(3)]

    press(instructor, "Hide the lines")
    lines = [release(student, rise) for student, rise in zip(students, (30, 60, 90), strict=True)]
    scores = [value(student) for student in students]
    expect_numbers(instructor.get_by_test_id("class-count"), 3, 3)
    expect_lines(instructor, [])
    press(instructor, "Hide the lines")
    expect_lines(instructor, lines)
    expect(instructor.get_by_test_id("class-dot")).to_have_count(3)
    median_score = float(instructor.get_by_test_id("class-median").inner_text())
    assert median_score == pytest.approx(statistics.median(scores), rel=1e-4)
    expect(instructor.locator(":is(.ring, .lowest, .best-dot, .best-line):visible")).to_have_count(0)

    name = students[0].get_by_test_id("who").inner_text()
    students[0].reload()
    instructor.reload()
    expect(students[0].get_by_test_id("who")).to_have_text(name)
    expect(students[0].get_by_test_id("my-line")).to_have_attribute("data-slope", str(lines[0].slope))
    assert students[0].url == link
    expect_lines(instructor, lines)
    for student in students:
        expect(student.get_by_role("button")).to_have_text(["Leave the class"])
        expect(student.get_by_role("link")).to_have_count(0)
        expect(student.locator("[data-testid=class-line], [data-testid=best-line]")).to_have_count(0)

    press(instructor, "Lock the round")
    expect(status(students[1])).to_have_text("The round is locked.")
    expect(students[1].get_by_test_id("handle-right")).to_be_hidden()
    expect(students[1].get_by_role("slider", name="Slope")).to_be_disabled()
    press(instructor, "Reveal the best line")
    for page in (instructor, *students):
        best = line(page, "best-line")
        assert (best.slope, best.intercept) == pytest.approx((0.4, 2.4))
    assert line(instructor, "median-line").slope == pytest.approx(lines[1].slope)
    expect(instructor.locator(".best-dot")).to_be_visible()

    expect_numbers(other_instructor.get_by_test_id("class-count"), 0, 1)
    expect(status(other_student)).to_contain_text("Drag the line")
    outsider.reload()
    expect(outsider.get_by_role("button", name="Start a class")).to_be_visible()
    for page in (other_instructor, other_student, outsider):
        expect(page.locator("[data-testid=class-line], [data-testid=best-line]")).to_have_count(0)

    press(instructor, "New round")
    expect(students[2].get_by_test_id("who")).to_contain_text("Round 2")
    expect(students[2].get_by_test_id("best-line")).to_have_count(0)
    expect_lines(instructor, [])
    with instructor.expect_download() as download:
        press(instructor, "Download results")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [float(row["sse"]) for row in rows] == pytest.approx(sorted(scores))

    (key,) = [
        item for name, item in instructor.evaluate("Object.entries(localStorage)") if "instructor" in name
    ]
    shown = instructor.locator(".instructor").inner_html()
    assert key not in instructor.url + shown + server_log()
    instructor.once("dialog", lambda dialog: dialog.accept())
    press(instructor, "End the class")
    expect(instructor.get_by_role("button", name="Start a class")).to_be_visible()
    expect(students[0].get_by_role("alert")).to_have_text("This class has ended.")
    students[1].reload()
    expect(students[1].get_by_role("alert")).to_contain_text("This class has ended")
    expect_lines(other_instructor, [release(other_student, 40)])
    assert "Traceback" not in server_log()


def test_a_typed_code_joins_and_leaves_the_students_own_work_alone(visit):
    instructor = visit("/class?data=five_points")
    start_class(instructor)
    student = visit("/?step=explore&data=bill_tip")
    own = release(student, 50)
    settle(student)
    open_lesson(student, "Class")
    type_code(student, "BBB BBB BBB")
    expect(student.get_by_role("alert")).to_contain_text("mistyped")
    type_code(student, instructor.get_by_test_id("class-code").inner_text().lower().replace("-", " "))
    student.get_by_role("slider", name="Slope").press("ArrowRight")
    expect(status(student)).to_contain_text("Your line is in")
    expect(student.get_by_test_id("stApp")).to_have_count(0)
    student.reload()
    expect(status(student)).to_contain_text("Your line is in")
    expect_numbers(instructor.get_by_test_id("class-count"), 1, 1)
    press(student, "Leave the class")
    expect(student.get_by_role("alert")).to_have_text("You have left the class.")
    student.get_by_role("link", name="Open the lessons").click()
    settle(student)
    press(student, "Carry on")
    explore(student, "Fit by hand")
    assert line(student) == own


def test_a_join_link_in_format_1_and_a_code_typed_on_the_join_page_lead_to_the_class(visit):
    instructor = visit("/class")
    code = start_class(instructor).partition("#class=")[2]
    by_link, by_typing = join(visit, f"/class?join=1#class={code}"), visit("/Join")
    type_code(by_typing, code)
    expect(by_typing.get_by_test_id("handle-right")).to_be_visible()
    expect_lines(instructor, [release(by_link, 30), release(by_typing, 60)])


def test_a_new_round_shares_two_columns_of_an_upload_as_text_and_outlives_a_reload(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor))
    received = []
    student.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    student.reload()
    open_lesson(instructor, "Your data")
    upload(instructor, b"pupil,<b>hours</b>,marks\nAda,3,7\nBen,1,2\nCy,2,6\n", "private.csv")
    open_lesson(instructor, "Class")
    press(instructor, "New round with the current data")
    instructor.reload()
    for page in (student, instructor):
        expect(page.get_by_text("x: <b>hours</b>", exact=True)).to_be_visible()
    task = [json.loads(frame) for frame in received if isinstance(frame, str) and "task" in frame][-1]["task"]
    assert (task["x"], task["y"]) == ([1, 2, 3], [2, 6, 7])
    assert not [frame for frame in received if "Ada" in str(frame) or "private.csv" in str(frame)]


def test_a_line_released_on_a_dead_connection_arrives_after_it_is_mended(visit):
    instructor = visit("/class")
    student = join(visit, start_class(instructor))
    # As after a phone's sleep: the socket looks open, and what is sent on it goes nowhere.
    student.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (message) {
            if (!String(message).includes("slope")) return send.call(this, message);
            WebSocket.prototype.send = send;
        };
    }""")
    expect_lines(instructor, [release(student, 50)])
    expect_numbers(instructor.get_by_test_id("class-count"), 1, 1)


def test_data_with_no_best_line_starts_no_class(visit):
    page = visit("/class?data=empty")
    expect(page.get_by_text("This data cannot start a class")).to_be_visible()
    expect(page.get_by_role("button", name="Start a class")).to_be_hidden()


@pytest.mark.parametrize(("scheme", "query"), [("light", ""), ("dark", "?present=1")])
def test_every_screen_fits_and_has_no_serious_accessibility_fault(visit, scheme, query):
    instructor = visit(f"/class{query}", color_scheme=scheme)
    assert not serious_faults(instructor)
    student = join(visit, start_class(instructor), color_scheme=scheme)
    expect_lines(instructor, [release(student, 50)])
    assert not serious_faults(instructor) + serious_faults(student)
    for control in student.locator(".student :is(button, input, .target):visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 43.9
        assert box["x"] + box["width"] <= 390
    press(instructor, "Reveal the best line")
    expect(student.get_by_test_id("miss")).to_be_visible()
    assert not serious_faults(instructor) + serious_faults(student)
    expect(instructor.get_by_role("button", name="End the class")).to_be_in_viewport(ratio=1)
