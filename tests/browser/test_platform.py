"""A package in a learning platform, which scorm-again plays."""

import io
import json
import shutil
import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import serve_folder
from linreg_ui.homework import hand_in
from linreg_ui.paths import ROOT
from linreg_ui.site import downloads, package, record
from linreg_ui.site.contents import Contents
from linreg_ui.state.progress import SEEN
from tests.browser.actions import PHONE
from tests.browser.tasks.kit import BEST
from tests.homework.cases import assignment_on, results_of, work_on
from tests.site.test_platform import noise

SCORM_AGAIN = ROOT / "node_modules" / "scorm-again" / "dist" / "scorm12.min.js"
ASSIGNMENT = assignment_on(
    sharing="sample", questions=[("number", "slope"), ("number", "r_squared")], prompts="One?\nTwo?"
)
START = {"course": "course/index.html", "homework": "homework/homework/index.html"}
# The page's fragment has the start page and the student's data. `committed` is what a server would have.
PLATFORM = """<!doctype html><meta name="viewport" content="width=device-width">
<script src="scorm12.min.js"></script>
<body style="margin: 0">
<iframe style="border: 0; display: block; width: 100vw; height: 100vh"></iframe><script>
const { start, cmi } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
const api = new Scorm12API({ logLevel: 5 });
api.loadFromJSON({ cmi });
Object.assign(window, { API: api, committed: { core: { score: {} } }, errors: [], finishes: 0, refused: "" });
const { LMSSetValue, LMSCommit } = api;
api.LMSSetValue = (name, value) => {
    if (name === refused) return "false";
    const result = LMSSetValue.call(api, name, value);
    if (result !== "true") errors.push(name);
    return result;
};
api.LMSCommit = (text) => (refused === "commit" ? "false" : LMSCommit.call(api, text));
api.on("LMSCommit", () => (window.committed = api.renderCMIToJSONObject().cmi));
api.on("LMSFinish", () => finishes++);
document.querySelector("iframe").src = start;
</script>"""


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    if not SCORM_AGAIN.exists():
        pytest.skip("Run npm ci.")
    root = tmp_path_factory.mktemp("platform")
    downloads.fetch()
    for name, assignment in {"course": "", "homework": ASSIGNMENT.packed}.items():
        zipfile.ZipFile(io.BytesIO(package.package_of(Contents(assignment)))).extractall(root / name)
        start = ElementTree.parse(root / name / package.MANIFEST).find(".//{*}resource").get("href")
        assert start == START[name].removeprefix(f"{name}/")
    shutil.copy(SCORM_AGAIN, root)
    (root / "index.html").write_text(PLATFORM)
    with serve_folder(root) as served:
        yield served


class Launch:
    def __init__(self, page):
        self.page, self.frame = page, page.frame_locator("iframe")

    def press(self, name):
        self.frame.get_by_role("button", name=name).first.click(timeout=60_000)

    def shows(self, words):
        expect(self.frame.get_by_text(words).first).to_be_visible(timeout=60_000)

    def type(self, number, text):
        self.press(f"Question {number}")
        opened = self.frame.get_by_role("button", name=f"Question {number}").first
        expect(opened).to_have_attribute("aria-current", "step", timeout=60_000)
        self.frame.get_by_role("textbox", name="Your answer").fill(text)
        self.press("Overview")
        self.shows("Download the data")

    def do_first_step(self):
        for name, number in (("Slope", BEST.slope), ("Intercept", BEST.intercept)):
            box = self.frame.get_by_role("textbox", name=name)
            box.fill(f"{number:.1f}", timeout=60_000)
            box.press("Enter")
        self.shows("Done.")

    def commits(self, condition):
        self.page.wait_for_function(f"committed.{condition}", timeout=60_000)

    def leave(self):
        """Closes the package. Returns what the platform would give to the next launch."""
        self.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        self.page.wait_for_function("finishes === 1")
        assert self.page.evaluate("errors") == []
        cmi = self.page.evaluate("committed")
        self.page.close()
        assert cmi["core"]["exit"] == "suspend"
        assert cmi["core"]["session_time"] > "0000:00:00"
        return {
            "suspend_data": cmi["suspend_data"],
            **{name: cmi["core"][name] for name in ("score", "lesson_status")},
        }


@pytest.fixture
def profile(browser):
    """Makes a new browser profile. The test fails on any script error."""
    contexts, faults = [], []

    def make(width=1366, height=768, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def launch(origin):
    def start(context, name, suspend_data="", student_id="s1", **core):
        core |= {"student_id": student_id, "student_name": f"<i>{student_id}</i>, Student"}
        page, about = (
            context.new_page(),
            {"start": START[name], "cmi": {"suspend_data": suspend_data, "core": core}},
        )
        page.goto(f"{origin}/#{json.dumps(about)}")
        return Launch(page)

    return start


def right_answer(question, student_id="s1"):
    return ASSIGNMENT.sheet_of(work_on(ASSIGNMENT, student_id=student_id)).items[question].right


def test_the_course_resumes_in_a_new_profile_and_the_next_student_there_starts_afresh(profile, launch):
    first = launch(profile(), "course")
    first.do_first_step()
    first.commits("core.score.raw > 0")
    kept = first.page.evaluate("committed.suspend_data")
    first.press("Step 2")
    first.commits(f"suspend_data !== '{kept}'")
    stored = first.leave()
    assert stored["lesson_status"] == "incomplete"

    shared = profile()
    second = launch(shared, "course", **stored)
    second.shows("Step 2 of")
    second.commits("suspend_data")
    assert second.leave()["score"] == stored["score"]

    another = launch(shared, "course", student_id="s2")
    another.commits("suspend_data")
    another.shows("Step 1 of")
    expect(another.frame.get_by_role("button", name="Carry on")).to_be_hidden()
    theirs = another.leave()
    assert (record.from_text(theirs["suspend_data"]).ticks, theirs["score"]["raw"]) == (frozenset(), "")


def test_show_me_is_kept_by_the_platform_and_earns_no_score(profile, launch):
    student = launch(profile(), "course")
    student.commits("suspend_data")
    kept = student.page.evaluate("committed.suspend_data")
    student.press("Show me")
    student.shows("Seen.")
    student.commits(f"suspend_data !== '{kept}'")
    stored = student.leave()
    assert record.from_text(stored["suspend_data"]).ticks == {f"{SEEN}fit_by_hand/line"}
    assert stored["score"]["raw"] == ""


def test_homework_is_scored_through_refused_writes_and_a_change_of_device(profile, launch):
    laptop = profile()
    first = launch(laptop, "homework")
    first.shows("Student <i>s1</i>")
    first.commits("suspend_data")
    expect(first.frame.get_by_role("button", name="Not you?")).to_be_hidden()
    first.page.evaluate("refused = 'commit'")
    first.type(3, "It rises.")
    first.shows("has not taken your latest work")
    first.page.evaluate("refused = ''")
    first.press("Question 1")
    first.commits("suspend_data === API.LMSGetValue('cmi.suspend_data')")
    expect(first.frame.get_by_text("has not taken your latest work")).to_be_hidden()
    first.page.evaluate("refused = 'cmi.suspend_data'")
    first.type(1, right_answer("slope"))
    first.shows("has not taken your latest work")

    phone = launch(profile(**PHONE), "homework", **first.leave())
    phone.shows("Not answered yet: questions 1, 2 and 4.")
    phone.type(2, right_answer("r_squared"))
    phone.type(3, noise(2900))
    phone.type(4, noise(3000, 1))
    phone.shows("Only this browser keeps your answer to question 4.")
    stored = phone.leave()
    assert (stored["score"]["raw"], len(stored["suspend_data"]) <= 4096) == ("50", True)

    again = launch(laptop, "homework", **stored)
    again.commits("core.score.raw === '100'")
    again.type(4, "Short.")
    again.commits("core.lesson_status === 'completed'")
    with again.page.expect_download() as started:
        again.press("Download hand-in")
    content = started.value.path().read_bytes()
    (marked,) = results_of({"a.html": content}).students
    assert [answer.mark.score for answer in marked.answers.values()] == [1, 1, None, None]
    assert noise(2900) in [answer.texts[0] for answer in hand_in.read(content).answers.values()]


def test_a_newer_record_is_replaced_only_when_the_student_says_so(profile, launch):
    student = launch(profile(), "course", "linreg-lab.2.later", score={"raw": "40"})
    student.shows("newer version of Linreg Lab")
    student.do_first_step()
    assert student.page.evaluate("API.LMSCommit(''), committed.suspend_data") == "linreg-lab.2.later"
    student.page.once("dialog", lambda dialog: dialog.accept())
    student.press("Replace it")
    student.commits("suspend_data.startsWith('linreg-lab.1.')")
    expect(student.frame.get_by_text("newer version of Linreg Lab")).to_be_hidden()
    assert student.leave()["score"]["raw"] == "40"


def test_without_credit_the_work_is_kept_and_no_score_is_sent(profile, launch):
    student = launch(profile(), "course", credit="no-credit")
    student.shows("without credit")
    student.do_first_step()
    student.commits("suspend_data")
    student.page.wait_for_timeout(300)
    stored = student.leave()
    assert record.from_text(stored["suspend_data"]).ticks
    assert stored["score"]["raw"] == ""


STORED = """async () => {
    const counts = (await indexedDB.databases()).map(({ name }) => new Promise((done) => {
        indexedDB.open(name).onsuccess = ({ target }) => {
            const request = target.result.transaction("work").objectStore("work").count();
            request.onsuccess = () => done(request.result);
        };
    }));
    return [(await Promise.all(counts)).reduce((a, b) => a + b, 0), Object.keys(localStorage)];
}"""


def test_forget_empties_the_browser_and_leaves_the_platforms_copy(profile, launch):
    student = launch(profile(), "course")
    student.do_first_step()
    student.commits("core.score.raw")
    assert student.page.evaluate(STORED)[0] > 0
    student.page.on("dialog", lambda dialog: dialog.accept())
    student.press("Tools")
    student.press("Forget")
    student.shows("erased from this browser")
    stored = student.page.evaluate(STORED)
    assert record.from_text(student.leave()["suspend_data"]).ticks
    assert stored == [0, []]


def test_with_no_platform_homework_asks_for_a_name_and_says_that_nothing_is_sent(profile, origin):
    page = profile().new_page()
    page.goto(f"{origin}/{START['homework']}")
    expect(page.get_by_text("No learning platform was found")).to_be_visible()
    page.get_by_label("Your name").fill("Student A", timeout=60_000)
    page.get_by_label("Your student ID").fill("1")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="Download hand-in")).to_be_visible()
