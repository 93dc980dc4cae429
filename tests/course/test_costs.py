"""An action sends what it changed, and visitors share what is worked out from a bundled set."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import linreg_core as lr
from benchmarks.harness import serve
from benchmarks.scripted_student import Student as ScriptedStudent
from linreg_ui import course
from linreg_ui.datasets import dataset
from linreg_ui.lessons import syllabus
from linreg_ui.state import link
from tests.homework.cases import assignment_on, handed_in
from tests.lessons.student import STEPS, Student, bundled, watching
from tests.pages.lab import Lab
from tests.pages.test_homework import drop


def sent(lab):
    return lab.component("receiver").proto.bytes


def test_a_release_sends_neither_the_points_nor_the_edits_again():
    lab = Lab("data=ames_houses")
    x = lab.study.selection.x
    lab.type(*([row, x, str(row)] for row in range(2, 1000)))
    assert len(json.dumps(lab.board["points"])) > 30_000
    assert len(lab.work) > 30_000
    lab.draw(100, 20_000)
    assert len(sent(lab.draw(101, 20_000))) < 2000
    assert lab.board["line"] == {"slope": 101, "intercept": 20_000}


def test_a_typed_mark_does_not_send_the_written_answers_again():
    same = assignment_on()
    files = {f"{at}.html": handed_in(same, f"Student {at}", str(at), {6: "words " * 200}) for at in range(20)}
    lab = drop(Lab(), files)
    lab.press([lab.data_of("written")["answers"][7]["box"]["change"] | {"text": "0.5"}])
    assert b"words" not in sent(lab)
    assert [each["box"]["text"] for each in lab.data_of("written")["answers"]].index("0.5") == 7


def test_inference_sends_each_prepared_slope_once():
    lab, replies = Lab("data=penguins").open("inference"), b""
    for count in (0, 1, 2, 12, 1012, 1013):
        replies += sent(lab.try_out(shuffles=count) if count else lab)
    slopes = lab.board["extras"]["slopes"]
    assert len(slopes) == 3000
    assert [replies.count(repr(slopes[at]).encode()) for at in (500, 1500, 2500)] == [1, 1, 1]


def test_visitors_who_follow_one_link_have_the_shuffles_made_once(monkeypatch):
    dataset._shared.cache_clear()
    calls, shuffle = [], lr.shuffled_slopes
    monkeypatch.setattr(lr, "shuffled_slopes", lambda *given: calls.append(given) or shuffle(*given))
    screens = [course.opened("/inference?v=1&data=penguins")["screen"][1] for _ in range(3)]
    assert len(calls) == 1
    assert screens[2]["data"]["board"]["extras"] == screens[0]["data"]["board"]["extras"]


def test_only_a_bundled_set_as_it_came_is_shared():
    edited, renamed, untouched = (bundled("five_points") for _ in range(3))
    edited.edit(edited.edits.with_cells({2: {"y": 99.0}}))
    renamed.rename("x", "private")
    others = [
        link.visit_from({"data": ["empty"]}).study,
        Lab.with_file("own.csv").study,
        Lab("data=simulated&size=9&slope=1&noise=1&shape=straight&seed=1").study,
    ]
    assert [study.data.shared is study.data for study in (edited, renamed, *others)] == [True] * 5
    assert untouched.data.shared is bundled("five_points").data.shared


@pytest.mark.parametrize("at", STEPS)
def test_a_step_is_the_same_whatever_another_visitor_did_on_the_same_data(at, monkeypatch):
    def screens():
        student = Student(bundled("penguins"), at)
        seen = [student.screen, student.skip_prediction().press(student.card["forward"]).screen]
        for each in seen:
            each.get("board", {}).pop("key", None)
        return seen

    monkeypatch.setattr("secrets.randbelow", lambda _: 1)  # Each visitor has their own plots and order.
    other = bundled("penguins")
    other.choose_predictors(["flipper_length_mm", "bill_depth_mm", "island"])
    other.choose_level(80)
    Student(other).draw(10, 500).go(at).solve()
    after_other = screens()
    monkeypatch.setattr(dataset.Dataset, "shared", property(lambda data: data))
    assert after_other == screens()


def test_on_a_step_only_a_change_to_the_page_runs_the_whole_script():
    async def take_steps(server):
        student, whole_runs = ScriptedStudent(), []
        await student.open(server, "", "v=1")
        for changes in (
            lambda: [student.release()],  # A visitor's first message always goes to the whole script.
            lambda: [student.release()],
            lambda: [syllabus.go("fit_by_hand", "questions")],
            lambda: watching(student.components["step"]["card"]),
            lambda: [{"kind": "open", "key": "penguins"}],
            lambda: [syllabus.go("correlation", "")],
            lambda: [syllabus.go("correlation", "explore")],
        ):
            before = student.whole_runs
            await student.send(*changes())
            whole_runs.append(student.whole_runs - before)
        await student.stream.close()
        return student, whole_runs

    with serve() as server, ThreadPoolExecutor() as pool:  # Playwright may own this thread's event loop.
        student, whole_runs = pool.submit(asyncio.run, take_steps(server)).result()
    assert whole_runs == [1, 0, 0, 0, 1, 1, 1]
    assert student.changes_lost == 0
    assert student.reply["snapshot"]["work"]["turns"]["fit_by_hand/questions"]["stage"] == "shown"
    assert "board-correlation" in student.components
