"""The instructor puts a step's prediction, or a sentence's blank, to the phones."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.wording.runs import plain
from tests.browser.actions import expect_numbers, line, press
from tests.browser.class_actions import join, release, serious_faults, start_class, status
from tests.browser.poor_network import SWITCHABLE_SOCKETS, cut, mend
from tests.browser.step_actions import address, options, result
from tests.browser.step_finding import first_skill, first_step, predicts, step_number

STEP = first_step(lambda student: predicts(student) and step_number(student.at) > 1, "five_points")
PREDICTION, ASKED = f"{address(STEP.at)}&data=five_points&present=1", STEP.step.prediction
RIGHT = plain(ASKED.options[ASKED.right])
WRONG = next(plain(words) for option, words in ASKED.options.items() if option != ASKED.right)


@pytest.fixture
def room(visit):
    """The instructor presents in a second tab. It was opened before the class was started."""
    step = visit(PREDICTION, script=SWITCHABLE_SOCKETS)
    expect(step.get_by_role("button", name="Ask the class")).to_be_hidden()
    class_page = visit("/class?data=five_points", beside=step)
    return step, class_page, start_class(class_page)


def votes(page):
    return page.get_by_test_id("votes")


def expect_votes(page, tally):
    """Every option has its count, and those that the tally does not name have none."""
    expect(votes(page)).to_have_count(len(ASKED.options))
    for count in votes(page).all():
        row = count.locator("..").inner_text().replace("\xa0", " ")
        expect(count).to_have_text(next((it for words, it in tally.items() if words in row), "0 votes"))


def told(student):
    return student.get_by_test_id("vote-status")


def clicker(page):
    page.bring_to_front()  # A tab that is behind another draws one frame a second.
    page.wait_for_timeout(700)  # Two quick presses count as one.
    page.keyboard.press("PageDown")
    settle(page)


def test_the_class_predicts_then_sees_the_tally_and_only_then_the_answer(visit, room):
    instructor, class_page, link = room
    students = [join(visit, link) for _ in range(3)]
    mine = release(students[0], 40)
    instructor.get_by_role("button", name="Ask the class").dblclick()
    for student, choices in zip(students, ([RIGHT, WRONG], [WRONG], [RIGHT]), strict=True):
        expect(student.get_by_role("heading", name=plain(ASKED.question))).to_be_visible()
        press(student, *choices)
        expect(told(student)).to_contain_text("Your answer is in")
    expect_numbers(instructor.get_by_test_id("voters"), 3, 3)
    assert not serious_faults(students[0])
    for page in (instructor, students[0]):
        page.reload()
        settle(page)
        expect(votes(page)).to_have_count(0)
    expect(students[0].get_by_role("button", name=WRONG)).to_have_attribute("aria-pressed", "true")

    for _ in ("the votes", "the task"):
        clicker(instructor)
        for page in (instructor, *students):
            expect_votes(page, {WRONG: "2 votes", RIGHT: "1 vote"})
            expect(page.get_by_text("the right answer")).to_have_count(0)
    clicker(instructor)
    expect_numbers(instructor.get_by_test_id("voters"), 1, 3)
    for page in students:
        expect(page.get_by_role("listitem").filter(has_text="the right answer")).to_contain_text(RIGHT)
    expect(told(students[0])).to_contain_text("Not quite")
    expect(told(students[2])).to_have_text("You were right.")
    assert not serious_faults(students[0]) + serious_faults(instructor)

    press(class_page, "Stop asking")
    expect(status(students[0])).to_contain_text("Your line is in")
    assert line(students[0]) == mine


def test_a_blank_goes_to_the_class_in_the_same_order_and_a_double_press_does_not_skip_its_tally(visit, room):
    _, class_page, link = room
    student = join(visit, link)
    lesson, position = first_skill("sentence")
    instructor = visit(f"{address(f'{lesson.page}/questions')}&data=five_points&present=1", beside=class_page)
    if position:
        instructor.get_by_role("group", name="Skills").get_by_role("button").nth(position).click()
    expect(instructor.get_by_test_id("sentence")).to_be_visible()
    press(instructor, "Ask the class")
    shown = [each.replace("\xa0", " ") for each in options(instructor).all_inner_texts()]
    expect(options(student)).to_have_text(shown)
    options(student).last.tap()
    expect_numbers(instructor.get_by_test_id("voters"), 1, 1)
    for _ in range(2):
        instructor.keyboard.press("PageDown")
        instructor.wait_for_timeout(120)
    settle(instructor)
    expect(options(instructor).last).to_contain_text("1 vote")
    expect(result(instructor)).to_have_count(0)
    clicker(instructor)
    right = instructor.locator(".options .right > span").inner_text().replace("\xa0", " ")
    expect(student.get_by_role("listitem").filter(has_text="the right answer")).to_contain_text(right)
    press(class_page, "Reveal the best line")
    expect(student.get_by_test_id("miss")).to_be_visible()


def test_the_instructor_is_told_of_a_question_left_open_and_of_a_class_that_has_ended(visit, room):
    instructor, class_page, link = room
    student = join(visit, link)
    press(instructor, "Ask the class")
    instructor.keyboard.press("PageUp")
    expect(instructor.get_by_text("The phones still show an earlier question")).to_be_visible()
    press(instructor, "Stop asking")
    expect(student.get_by_test_id("handle-right")).to_be_visible()
    instructor.get_by_role("button", name=f"Step {step_number(STEP.at)}:").click()
    press(instructor, "Ask the class")
    class_page.once("dialog", lambda dialog: dialog.accept())
    press(class_page, "End the class")
    expect(instructor.get_by_text("Your class has ended")).to_be_visible()


def test_a_vote_made_offline_arrives_after_a_reload_and_a_late_one_is_told_so(visit, room):
    instructor, _, link = room
    early, late = (join(visit, link, script=SWITCHABLE_SOCKETS) for _ in range(2))
    press(instructor, "Ask the class")
    for student in (early, late):
        expect(options(student)).to_have_count(len(ASKED.options))
        cut(student)
        press(student, RIGHT)
        expect(told(student)).to_contain_text("Your answer will be sent")
    early.reload()
    expect_numbers(instructor.get_by_test_id("voters"), 1, 2)
    press(instructor, "Show the votes")
    mend(late)
    expect(told(late)).to_have_text("The voting ended before that answer arrived.")
    expect_votes(late, {RIGHT: "1 vote"})


def test_a_tab_that_rehearsed_gives_nothing_away_and_a_second_class_gets_its_answer_too(visit, room):
    instructor, class_page, link = room
    rehearsal = visit(PREDICTION.removesuffix("&present=1"), beside=instructor)
    press(rehearsal, RIGHT, "Show me")
    for _ in ("the first class", "the second"):
        student = join(visit, link)
        press(instructor, "Ask the class")
        expect(rehearsal.get_by_role("button", name="Show the votes")).to_be_visible()
        press(student, RIGHT)
        expect(told(student)).to_contain_text("Your answer is in")
        for _ in ("the votes", "the task", "the answer"):
            clicker(instructor)
        expect(told(student)).to_have_text("You were right.")
        class_page.once("dialog", lambda dialog: dialog.accept())
        press(class_page, "End the class")
        link = start_class(class_page)
        instructor.bring_to_front()
        press(instructor, "Try it yourself")
        settle(instructor)
        instructor.keyboard.press("PageUp")
