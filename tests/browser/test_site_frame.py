"""What only the exported site does: the board before Python, faults, and the same answers as CPython."""

import json
import re
import threading
from dataclasses import replace
from itertools import product

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from benchmarks.static_host import PlainHandler
from linreg_ui.course import pages
from linreg_ui.homework import hand_in, planning
from linreg_ui.lessons import LESSONS
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.state.turn import SEEDS
from tests.browser.actions import STORED, centre, in_menu, line, paste, press, rows_saved
from tests.browser.class_actions import release
from tests.browser.hosts import SITE
from tests.browser.site import serve_site
from tests.browser.step_actions import expect_step
from tests.homework.cases import assignment_on
from tests.site.student import SiteStudent, in_cpython

FIT = LESSONS["fit_by_hand"]
START_PYTHON = """async () => {
    const script = document.querySelector("script[type=module]").src;
    const { startPython } = await import(new URL("site/python.js", script));
    window.call = await startPython(() => {});
}"""
CALL = """async ([name, text]) => {
    const answer = await call(name, text);
    return typeof answer === "string" ? answer : { file: [...answer].join() };
}"""
# While `isBroken` is set, the worker is asked for a function that Python does not have.
BREAKABLE_PYTHON = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        postMessage.call(this, window.isBroken ? { ...message, name: "missing" } : message);
    };
}"""


@pytest.fixture
def host():
    return SITE


@pytest.fixture
def held_back(browser, site_root):
    """A new visitor's page, a site's address, and an event that lets that site send Python."""
    let_go = threading.Event()

    class Holding(PlainHandler):
        def do_GET(self):
            if self.path.endswith(".bin"):
                let_go.wait(120)
            super().do_GET()

    with serve_site(site_root, Holding) as served, browser.new_context() as context:
        yield context.new_page(), served.url, let_go
        let_go.set()


def test_a_drag_before_python_outlasts_a_reload_and_one_under_way_outlasts_its_arrival(held_back):
    page, url, let_go = held_back
    page.goto(f"{url}/")
    first = release(page, -30)
    page.wait_for_function(f"async () => (await ({STORED})()).work === 1")
    page.reload()
    assert line(page) == first
    expect(page.get_by_role("progressbar")).to_be_visible()
    place, (x, y) = page.get_by_test_id("scatter").bounding_box(), centre(page.get_by_test_id("handle-left"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 20)
    half_way = line(page)
    let_go.set()
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=120_000)
    assert page.get_by_test_id("scatter").bounding_box() == place
    page.mouse.move(x, y - 60)
    page.mouse.up()
    mine = line(page)
    settle(page)
    assert len({first, half_way, mine}) == 3
    assert f"line={mine.slope!r},{mine.intercept!r}" in page.url


def test_presses_wait_for_python_and_the_opening_board_never_stands_for_other_work(held_back):
    page, url, let_go = held_back
    for other in ("?data=penguins", "?step=squares", "?present=1", "correlation/"):
        page.goto(f"{url}/{other}")
        expect(page.get_by_text("Downloading the course")).to_be_visible()
        expect(page.get_by_test_id("task")).to_have_count(0)
    page.goto(f"{url}/")
    page.get_by_role("button", name="Show me").click()
    page.get_by_role("button", name="Step 4:").click()
    in_menu(page).get_by_role("combobox", name="Data").select_option(label="Palmer penguins")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Downloading the course")).to_be_visible()
    let_go.set()
    settle(page)
    expect_step(page, FIT, "squares")
    expect(page.get_by_text("Palmer penguins · 342 rows")).to_be_visible()
    expect(page.get_by_test_id("task")).to_have_attribute("data-state", "predicting")
    page.get_by_role("button", name="Skip the prediction").click()
    expect(page.get_by_test_id("task")).to_have_attribute("data-state", "open")
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_test_id("task")).to_have_attribute("data-state", "seen")


def test_a_failed_download_can_be_tried_again_and_the_line_is_kept(browser, site_root):
    is_down = threading.Event()
    is_down.set()

    class Failing(PlainHandler):
        def do_GET(self):
            self.send_error(503) if is_down.is_set() and self.path.endswith(".bin") else super().do_GET()

    with serve_site(site_root, Failing) as served, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{served.url}/")
        mine = release(page, 40)
        expect(page.get_by_text("did not finish downloading")).to_be_visible()
        is_down.clear()
        press(page, "Try again")
        assert f"line={mine.slope!r},{mine.intercept!r}" in page.url
        expect(page.get_by_text("did not finish downloading")).to_have_count(0)


def test_a_fault_in_python_is_told_and_a_reload_has_the_work(visit):
    page = visit("/?data=five_points", script=BREAKABLE_PYTHON)
    page.evaluate("window.isBroken = true")
    mine = release(page, 40)
    expect(page.get_by_text("stopped it from answering. Your work is saved.")).to_be_visible()
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    settle(page)
    assert line(page) == mine


def test_an_empty_table_takes_a_spreadsheets_cells_and_says_what_else_it_needs(visit):
    page = visit("/data?data=empty")
    page.locator(".grid input").first.focus()
    paste(page, "dose,effect\n1.5,3\n2,4\n")
    expect(page.get_by_text("Copy two columns from a spreadsheet, and paste them here")).to_be_visible()
    paste(page, "a\tb\tc\n1\t2\t3\n4\t5\t6\n")
    expect(page.locator(".problem p")).to_have_text(
        "That has too many columns to fit there. Nothing was pasted."
    )
    paste(page, "Dose (mg)\tEffect\n1.5\t3\n2\t4\n")
    assert rows_saved(page) == ["1.5,3", "2,4"]
    expect(page.get_by_test_id("scatter")).to_contain_text("Dose (mg)")


@pytest.fixture(scope="module")
def in_pyodide(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/site.js", lambda route: route.abort())  # The page would start a second Python.
        page.goto(f"{site.url}/course/")
        page.evaluate(START_PYTHON)

        def call(name, text):
            answer = page.evaluate(CALL, [name, text])
            return answer if isinstance(answer, str) else bytes(map(int, answer["file"].split(",")))

        yield call


def homework_done(call, assignment, student_id):
    """All that a student is given and saves, with the first option or a 1 as each answer."""
    link = f"homework/?v=1&data=assignment#assignment={assignment.packed}"
    student, cards = SiteStudent(link, call=call).start_homework("Ana", student_id), []
    student.press("Go to the questions")
    for _ in assignment.plan.questions:
        cards.append(card := student.block("step")["data"]["card"])
        typed = [box["change"] | {"text": "1"} for box in card["boxes"]]
        student.send(*(card["options"][0]["changes"] if card["options"] else typed), *card["forward"])
    given = hand_in.read(student.download("hand-in"))
    saved = student.reply["snapshot"]
    rows = student.download("homework-data")
    own_data = re.search("table=.*", student.press("Work on it in the app").reply["address"]["fragment"])
    return cards, replace(given, saved_at=None), saved["homework"], rows, own_data[0]


@pytest.mark.parametrize("sharing", ["sample", "simulated"])
@pytest.mark.parametrize(("third", "data"), list(enumerate(["salary", "penguins", "ames_houses"])))
def test_homeworks_data_questions_and_digests_are_the_same_as_in_cpython(in_pyodide, third, data, sharing):
    questions = list(planning.EVERY_QUESTION)[third::3]  # No assignment can hold them all.
    assignment = assignment_on(data, sharing=sharing, size=15, questions=questions)
    for student_id in ("7", "Ünï 4294967295"):
        ours, theirs = (homework_done(call, assignment, student_id) for call in (in_cpython, in_pyodide))
        assert json.dumps(ours[0]) == json.dumps(theirs[0])
        assert ours[1:] == theirs[1:]


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_step_says_the_same_as_in_cpython(in_pyodide, lesson):
    links = [f"{pages.path_of(lesson.page)}/?data=penguins&step={name}" for name in lesson.steps]
    # The saved work has the student's seeds, which order the options and make the plots of Guess r.
    works = [SiteStudent(link).work for link in links]

    def said(call):
        found = []
        for link, work in zip(links, works, strict=True):
            student = SiteStudent(link, work=work, call=call)
            found.append(student.words)
            while not any(label.startswith("Next: ") for label in student.buttons):
                found.append(student.send(*student.block("step")["data"]["card"]["forward"]).words)
        return found

    assert said(in_pyodide) == said(in_cpython)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_skills_problems_and_their_working_are_the_same_as_in_cpython(in_pyodide, lesson):
    def said(call):
        student, found = SiteStudent(f"{pages.path_of(lesson.page)}/?step={QUESTIONS_STEP}", call=call), []
        sends_as = student.block("step")["data"]["board"]["sendsAs"]
        for skill, seed in product(lesson.skills, (1, SEEDS - 1)):
            found.append(student.send(sends_as | {"do": "open", "skill": skill, "seed": seed}).words)
            found.append(student.press("Show me").words)
        return found

    ours = said(in_cpython)
    assert len(set(ours)) == 4 * len(lesson.skills)
    assert said(in_pyodide) == ours
