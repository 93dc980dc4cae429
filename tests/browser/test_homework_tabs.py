"""Homework on a shared computer, in several tabs, and on a second device."""

import json

from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.homework import hand_in
from tests.browser.actions import PHONE, downloaded, press
from tests.browser.hands import Mouse
from tests.browser.hosts import ON_BOTH_HOSTS
from tests.browser.poor_network import STREAMLIT, SWITCHABLE_SOCKETS, cut, mend, reconnected
from tests.browser.step_actions import do_task
from tests.browser.test_homework import answer, link_to, start
from tests.homework.cases import assignment_on, edited, handed_in
from tests.pages.test_homework_versions import RELEASED

SAME = assignment_on()
STORE_ENTRY = """(entry) => new Promise((done) => {
    indexedDB.open("linreg-lab /").onsuccess = ({ target: { result } }) => {
        const begun = result.transaction("work", "readwrite");
        begun.objectStore("work").put(entry, entry.id);
        begun.oncomplete = () => done(result.close());
    };
})"""


def answer_slope(page, typed):
    page.get_by_role("button", name=": Slope").click()
    settle(page)
    answer(page, typed)


def handed(page):
    given = hand_in.read(downloaded(page, "Download hand-in").encode())
    return given.name, {question: each.texts[0] for question, each in given.answers.items()}, given.steps_done


def choose_file(page, content):
    file = {"name": "a.html", "mimeType": "text/html", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


@ON_BOTH_HOSTS
def test_the_next_student_gets_neither_the_answers_nor_the_steps_and_the_first_keeps_both(visit):
    page = visit(link_to(SAME))
    start(page, "Ana", "1")
    page.get_by_role("button", name="Fit by hand (0 of").click()
    settle(page)
    do_task(Mouse(page), "fit_by_hand/line")
    press(page, "← Back to your homework")
    answer_slope(page, "3.37")
    page.get_by_role("button", name="Not you?").dblclick()
    start(page, "Ben", "2")
    assert handed(page) == ("Ben", {}, 0)
    third = visit(link_to(SAME), beside=page)
    start(third, "Cy", "3")
    assert handed(third) == ("Cy", {}, 0)
    press(third, "Not you?")
    start(third, "Ana", "1")
    assert handed(third) == ("Ana", {"slope": "3.37"}, 1)


def test_the_next_student_cannot_type_over_the_first_ones_answer_while_the_connection_is_down(visit):
    page = visit(link_to(SAME), script=SWITCHABLE_SOCKETS)
    start(page, "Ana", "1")
    press(page, "Question 7: In words")
    cut(page, STREAMLIT)
    page.locator("textarea").press_sequentially("Her words.")
    page.get_by_role("button", name="Not you?").click()
    expect(page.locator("textarea")).to_be_hidden(timeout=2000)
    mend(page)
    reconnected(page)
    start(page, "Ana", "1")
    assert handed(page)[1] == {"in_words": "Her words."}


def test_what_was_typed_for_a_lessons_report_stays_with_its_student(visit):
    def report_name_of(*student, typed=""):
        start(page, *student)
        press(page, "Work on it in the app", "Hand in")
        box = page.get_by_label("Your name")
        found = box.input_value()
        box.press_sequentially(typed)
        page.keyboard.press("Escape")
        press(page, "← Back to your homework", "Not you?")
        return found

    page = visit(link_to(SAME))
    report_name_of("Ana", "1", typed="Ana Lee")
    assert [report_name_of("Ben", "2", typed="Ben"), report_name_of("ana", "1")] == ["", "Ana Lee"]


@ON_BOTH_HOSTS
def test_an_older_open_tab_shows_and_hands_in_the_answer_that_another_tab_corrected(visit):
    older = visit(link_to(SAME))
    start(older, "Ana", "1")
    answer_slope(older, "1")
    older.go_back()
    newer = visit(link_to(edited(SAME, prompts="In your own words, what does the slope say?")), beside=older)
    start(newer, "Ana", "1")
    answer_slope(newer, "3.37")
    assert handed(older)[1] == {"slope": "3.37"}
    expect(older.get_by_label("Your answer").and_(older.locator("input"))).to_have_value("3.37")


@ON_BOTH_HOSTS
def test_a_student_opens_the_phones_hand_in_on_a_laptop_and_carries_on(visit):
    phone = visit(link_to(SAME), **PHONE)
    start(phone, "Ana", "1")
    answer_slope(phone, "3.37")
    laptop = visit(link_to(SAME))
    choose_file(laptop, downloaded(phone, "Download hand-in").encode())
    expect(laptop.get_by_test_id("student")).to_have_text("Ana (1)")
    press(laptop, "Question 3: Prediction")
    answer(laptop, "80")
    assert handed(laptop)[:2] == ("Ana", {"slope": "3.37", "prediction": "80"})


def test_the_same_hand_ins_in_a_new_tab_have_their_written_marks(visit):
    content = handed_in(SAME, answers={6: "Words."})
    first = visit("/homework?step=mark")
    choose_file(first, content)
    first.get_by_label("Mark for Student A").fill("0.5")
    press(first, "Remove all the files")
    second = visit("/homework?step=mark", beside=first)
    first.close()
    choose_file(second, content)
    expect(second.get_by_label("Mark for Student A")).to_have_value("0.5")


def test_answers_that_an_earlier_release_saved_or_left_unsent_come_back_in_a_new_tab(visit):
    page = visit("/homework?" + RELEASED["link"].split("?")[1])
    unsent = {"kind": "homework", "do": "answer", "work": RELEASED["entry"]["open"]["work"], "text": "7"}
    entry = {
        **{"version": 1, "id": "earlier", "family": "earlier", "savedAt": 5000, "superseded": False},
        **{
            "work": json.dumps(RELEASED["doing"]),
            "confirmed": 9,
            "files": [],
            "titles": [],
            "isBlank": False,
        },
        "changes": [unsent | {"question": 2, "number": 10}],
        "drafts": {"cell": json.dumps(unsent | {"question": 3})},
        **{"homework": RELEASED["entry"], "answeredAt": {"1": 1000, "6": 2000}},
    }
    page.evaluate(STORE_ENTRY, entry)
    start(page, "Student A", "17")
    assert handed(page) == ("Student A", {"1": "50", "2": "7", "3": "7", "6": "It rises."}, 1)
