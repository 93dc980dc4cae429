"""A whole round of homework: set, done by three students, and marked after a restart of the server."""

import csv
import io
import zipfile
from urllib.parse import urlsplit

import numpy as np
from playwright.sync_api import expect

from benchmarks import harness
from benchmarks.harness import settle
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework import hand_in
from tests.browser.actions import PHONE, downloaded, press, scroller
from tests.browser.hands import Finger, Mouse
from tests.browser.hosts import ON_BOTH_HOSTS
from tests.browser.poor_network import reconnected
from tests.browser.tasks.kit import move_line_to
from tests.browser.test_access import NEEDS_AXE, our_faults
from tests.homework.cases import assignment_on, handed_in
from tests.pages.lab import numbers_in


def start(page, name, student_id):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your student ID").fill(student_id)
    press(page, "Start")


def question(page):
    return page.get_by_test_id("task").inner_text()


def answer(page, typed):
    before = question(page)
    page.get_by_label("Your answer").and_(page.locator("input")).fill(typed)
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("task")).not_to_have_text(before)
    settle(page)


def take(hand, name, student_id, digits, is_careless=False):
    """Works each answer out with NumPy from the data that the page gives. Returns the hand-in's path."""
    page = hand.page
    start(page, name, student_id)
    x, y = np.loadtxt(io.StringIO(downloaded(page, "Download the data")), delimiter=",", skiprows=1).T
    best, r = np.polynomial.Polynomial.fit(x, y, 1).convert(), np.corrcoef(x, y)[0, 1]
    press(page, "Go to the questions")
    if not is_careless:
        move_line_to(hand, best)
    press(page, "Next question")
    answer(page, f"{np.polyfit(y, x, 1)[0] if is_careless else best.coef[1]:.{digits}g}")
    answer(page, f"{best(numbers_in(question(page))[-1]):.{digits}g}")
    at, height = numbers_in(question(page))
    answer(page, f"{(height - best(at)) * (-1 if is_careless else 1):.{digits}g}")
    answer(page, f"{r if is_careless else r**2:.{digits}g}")
    hand.press(page.get_by_role("button", name="most dots" if is_careless else "smallest sum of squared"))
    press(page, "Next question")
    page.get_by_label("Your answer").and_(page.locator("textarea")).press_sequentially(f"=rc {name} writes")
    with page.expect_download() as started:  # With no pause after the last letter.
        page.get_by_role("button", name="Download hand-in").click()
    left = "Not answered yet: question 1." if is_careless else "Every question is answered."
    expect(page.get_by_test_id("download-words")).to_have_text(left)
    assert started.value.suggested_filename == f"{name.replace(' ', '-')}-{student_id}.html"
    return started.value.path().read_bytes()


def test_three_students_get_the_expected_marks_after_a_restart(visit):
    with harness.serve() as first:
        instructor = visit(f"{first.url}/homework")
        instructor.get_by_text("A different sample").click()
        instructor.get_by_label("Title").fill("Week 3")
        expect(instructor.get_by_text("Week 3 has 7 questions")).to_be_visible()
        link = instructor.get_by_role("link", name="Student link").get_attribute("href")
        right = take(Mouse(visit(link)), "Student A", "a1", 6)
        rounded = take(Finger(visit(link, **PHONE)), "Student B", "b2", 3)
        wrong = take(Mouse(visit(link)), "Student C", "c3", 4, is_careless=True)
    port, archive = urlsplit(first.url).port, io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("b_123/b.html", rounded)
        packed.writestr("c_456/c.html", wrong)
    files = {"a.html": right, "class.zip": archive.getvalue(), "photo.png": bytes(2_000_000)}

    with harness.serve(port=port):
        reconnected(instructor)
        instructor.get_by_role("radio", name="Mark hand-ins").click()
        settle(instructor)
        chosen = [
            {"name": name, "mimeType": "text/plain", "buffer": content} for name, content in files.items()
        ]
        instructor.locator("input[type=file]").set_input_files(chosen)
        expect(instructor.get_by_role("heading", name="Week 3: 3 students")).to_be_visible()
        expect(instructor.get_by_role("row", name="photo.png")).to_contain_text("over 1 MB")
        instructor.get_by_label("Mark for Student A").fill("1")
        instructor.keyboard.press("Tab")
        instructor.keyboard.type("0.5")
    with harness.serve(port=port):
        instructor.reload()
        expect(instructor.get_by_label("Mark for Student B")).to_have_value("0.5")
        rows = list(csv.DictReader(io.StringIO(downloaded(instructor, "Download the gradebook"))))
    assert [(row["ID"], row["Mark"], row["Still to mark"]) for row in rows] == [
        ("a1", "7", "0"),
        ("b2", "6.5", "0"),
        ("c3", "1", "1"),
    ]
    assert all(slip in rows[2]["Notes"] for slip in ("x and y swapped", "Flipped the residual", "r for R²"))
    assert rows[0]["Q7 answer"] == "'=rc Student A writes"


def link_to(assignment):
    return f"/homework?v=1&data=assignment#assignment={assignment.packed}"


@ON_BOTH_HOSTS
def test_words_that_are_being_typed_outlast_a_reload_and_a_new_tab_offers_them(visit):
    link = link_to(assignment_on(title="Week 4"))
    page = visit(link)
    start(page, "Student A", "1")
    press(page, "Question 7: In words")
    page.locator("textarea").press_sequentially("Half a sent")
    page.reload()
    expect(page.locator("textarea")).to_have_value("Half a sent")
    settle(page)
    later = visit(link, beside=page)
    expect(later.get_by_text("You were working on Week 4")).to_be_visible()
    press(later, "Carry on")
    expect(later.locator("textarea")).to_have_value("Half a sent")


def test_starting_again_with_the_same_name_and_id_brings_back_the_answers_and_another_student_gets_none(
    visit,
):
    page = visit(link_to(assignment_on()))
    start(page, "Student A", "a1")
    press(page, "Question 2: Slope")
    answer(page, "3.37")
    other = visit(link_to(assignment_on()), beside=page)
    start(other, "Student B", "b2")
    again = visit(link_to(assignment_on(title="A corrected title")), beside=page)
    start(again, "student a", "A1")
    expect(again.get_by_test_id("download-words").first).to_contain_text("questions 1, 3, 4")
    expect(other.get_by_test_id("download-words").first).to_contain_text("questions 1, 2, 3")


def test_each_questions_latest_answer_comes_back_when_two_tabs_have_been_used(visit):
    def answers_in(page, **typed):
        for title, text in typed.items():
            page.get_by_role("button", name=f": {title}").click()
            settle(page)
            answer(page, text)

    link = link_to(assignment_on())
    first = visit(link)
    start(first, "Student A", "1")
    answers_in(first, Slope="1")
    second = visit(link, beside=first)
    start(second, "Student A", "1")
    expect(second.get_by_test_id("download-words").first).to_contain_text("questions 1, 3, 4")
    answers_in(second, Slope="2", Prediction="3")
    answers_in(first, Residual="4")
    first.reload()
    expect(first.get_by_test_id("download-words").first).to_contain_text("questions 1, 5, 6 and 7")
    given = hand_in.read(downloaded(first, "Download hand-in").encode()).answers
    assert {question: each.texts for question, each in given.items()} == {
        "slope": ("2",),
        "prediction": ("3",),
        "residual": ("4",),
    }


def test_the_copied_link_has_the_latest_edit(visit):
    page = visit("/homework", permissions=["clipboard-read"])
    page.get_by_label("Your own questions").fill("First?\nSecond?")
    expect(page.get_by_text("has 8 questions")).to_be_visible()
    settle(page)
    press(page, "Copy link")
    copied = assignments.from_packed(page.evaluate("navigator.clipboard.readText()").split("=")[-1])
    assert copied.plan.questions[-1].spec == ("written", "Second?")


def faults(page):
    wide = scroller(page).evaluate("(main) => main.scrollWidth > main.clientWidth")
    return our_faults(page) + ["too wide"] * wide


@ON_BOTH_HOSTS
@NEEDS_AXE
def test_axe_finds_nothing_serious_in_doing_homework_and_nothing_scrolls_sideways_on_a_phone(visit):
    page = visit(link_to(assignment_on()), **PHONE)
    found = faults(page)
    start(page, "Student A", "1")
    for number in (1, 2, 6, 7):
        found += faults(page)
        page.get_by_role("button", name=f"Question {number}:").click()
        settle(page)
    assert not found + faults(page)


@NEEDS_AXE
def test_axe_finds_nothing_serious_in_marking_and_nothing_scrolls_sideways_on_a_phone(visit):
    marking = visit("/homework?step=mark", **PHONE)
    content = handed_in(assignment_on(), answers={0: ["3", "47"], 6: "Words."})
    marking.locator("input[type=file]").set_input_files(
        {"name": "a.html", "mimeType": "text/html", "buffer": content}
    )
    expect(marking.get_by_label("Mark for Student A")).to_be_visible()
    settle(marking)
    assert not faults(marking)
