"""Models count in the memory budget, and a lack of memory is refused in words and loses no work."""

import asyncio
import gc
import io
import json
import threading
import tracemalloc
import weakref
from contextlib import contextmanager
from functools import partial
from itertools import count

import numpy as np
import openpyxl
import pandas as pd
import pytest
from starlette.routing import Router

import linreg_core as lr
from linreg_ui.datasets import Upload, memory
from linreg_ui.reading.source import read_source
from linreg_ui.report import files, subjects
from linreg_ui.server import routes
from linreg_ui.session import table_memory
from linreg_ui.session.memory import BUDGET, FULL, LONGEST_WAIT_SECONDS, TOO_LARGE, Budget
from linreg_ui.session.visitor import Visitor
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from tests.pages.lab import Lab
from tests.pages.test_homework import drop

MB, ROWS = 1_000_000, 8000
WIDE = ["x", "p", "q"]  # 59 terms.
MATRIX_BYTES = 8 * ROWS * 60


def simulated(rows=ROWS):
    random = np.random.default_rng(0)
    x, groups = random.normal(size=rows).round(3), random.integers(10, 40, (2, rows)).astype(str)
    y = (x + x**2 + random.exponential(size=rows) + 30 * (np.arange(rows) < 2)).round(3)
    frame = pd.DataFrame({"x": x, "p": np.char.add("p", groups[0]), "q": np.char.add("q", groups[1]), "y": y})
    return frame.to_csv(index=False).encode()


FILE = simulated()


@pytest.fixture
def lab(monkeypatch):
    """A visitor with a file and a line of their own. Other tests' visitors do not count."""
    monkeypatch.setattr(BUDGET, "_visitors", weakref.WeakValueDictionary())
    return Lab().upload(FILE).open("fit_by_hand").draw(1, 2).open("multiple_regression")


def visitor_of(lab):
    return lab.app.session_state["visitor"]


def leave_room(monkeypatch, size):
    gc.collect()
    monkeypatch.setattr(BUDGET, "limit", BUDGET.held_bytes + size)


def warnings_of(lab):
    return " ".join(each.value for each in lab.app.warning)


def run_out(*_, **__):
    raise MemoryError


def download(lab, kind, model="multiple"):
    wanted = {"kind": kind, "study": lab.study.source.key, "name": "", "comments": "", "model": model}
    headers = [(b"x-visitor", visitor_of(lab).token.encode())]
    scope = {"type": "http", "method": "POST", "path": "/work-download", "headers": headers}

    async def call():
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": json.dumps(wanted).encode()})
        await Router(routes.ROUTES)(scope, inbox.get, outbox.put)
        return (await outbox.get())["status"], (await outbox.get())["body"]

    return asyncio.run(call())


def test_a_model_counts_until_it_is_replaced_whatever_was_worked_out_from_it(lab):
    before = visitor_of(lab).held_bytes
    lab.set("multiselect", "Predict", WIDE).unfold("Scatterplot matrix", "Even noise raises R²")
    lab.open("assumptions").set("toggle", "Examine", True)
    gc.collect()
    assert 0.9 * MATRIX_BYTES < visitor_of(lab).held_bytes - before < 1.5 * MATRIX_BYTES
    lab.open("multiple_regression").set("multiselect", "Predict", ["x"])
    gc.collect()
    assert visitor_of(lab).held_bytes - before < MATRIX_BYTES / 4


def test_a_model_is_refused_before_it_is_made_and_is_made_once_another_visitor_has_left(lab, monkeypatch):
    other = Lab().upload(FILE).open("multiple_regression").set("multiselect", "Predict", WIDE)
    leave_room(monkeypatch, memory.to_work_on(ROWS, 60))
    with monkeypatch.context() as patch:
        patch.setattr(lr, "fit", lambda *_: pytest.fail("The model was fitted."))
        lab.set("multiselect", "Predict", WIDE)
    assert FULL in warnings_of(lab)
    assert not lab.app.metric
    assert all(f'"{name}"' in lab.work for name in WIDE)
    monkeypatch.setattr(BUDGET, "is_present", lambda visitor: visitor is not visitor_of(other))
    assert lab.click("Try again").app.metric
    assert lab.open("fit_by_hand").board["line"] == {"slope": 1, "intercept": 2}


def test_a_model_too_large_for_the_server_can_be_made_smaller(lab, monkeypatch):
    leave_room(monkeypatch, 2 * MATRIX_BYTES)
    assert TOO_LARGE in warnings_of(lab.set("multiselect", "Predict", WIDE))
    assert lab.set("multiselect", "Predict", ["x"]).app.metric


def test_assumptions_the_noise_columns_and_the_downloads_need_room_of_their_own(lab, monkeypatch):
    lab.set("multiselect", "Predict", WIDE)
    leave_room(monkeypatch, MATRIX_BYTES)
    assert TOO_LARGE in warnings_of(lab.unfold("Even noise raises R²"))
    assert lab.app.metric
    lab.open("assumptions").set("toggle", "Examine", True)
    for view in lab.app.pills[0].options:
        assert TOO_LARGE in warnings_of(lab.set("pills", "Check", view)), view
    assert [download(lab, kind) for kind in ("report", "zip")] == [(507, TOO_LARGE.encode())] * 2
    leave_room(monkeypatch, 10 * MATRIX_BYTES)
    assert download(lab, "zip")[0] == 200


def test_the_columns_for_ridge_and_the_lasso_need_room(lab, monkeypatch):
    lab.open("overfitting").study.choose_penalised_predictors(WIDE)
    leave_room(monkeypatch, MATRIX_BYTES // 2)
    assert TOO_LARGE in warnings_of(lab.set("segmented_control", "View", OverfittingSettings.VIEWS[3]))


def renamed_houses():
    """What is worked out from a renamed set is not shared, so it has not been worked out yet."""
    lab = Lab("data=ames_houses")
    lab.study.rename(lab.study.selection.y, "cost")
    return lab


def test_a_refused_step_keeps_its_title_and_is_not_remembered_as_unsuitable(monkeypatch):
    lab = renamed_houses()
    with monkeypatch.context() as patch:
        patch.setattr(lr, "fit", run_out)
        lab.go("multiple_regression", "second")
    assert FULL in warnings_of(lab)
    assert lab.data_of("bar")["places"]
    assert "predicts cost" in json.dumps(lab.click("Try again").step["card"])


@pytest.mark.parametrize("place", ["explore", "second"])
def test_a_memory_error_on_a_page_or_a_step_is_the_usual_refusal(place, monkeypatch):
    lab = renamed_houses().draw(1, 2)
    with monkeypatch.context() as patch:
        patch.setattr(lr, "fit", run_out)
        lab.go("multiple_regression", place)
    assert FULL in warnings_of(lab)
    assert lab.reloaded().open("fit_by_hand").study.moved_line == lr.Line(1, 2)


@pytest.mark.parametrize(
    ("kind", "fails"), [("report", "report.files.report"), ("table", "server.routes.csv_of")]
)
def test_a_memory_error_in_a_download_is_the_usual_refusal(lab, monkeypatch, kind, fails):
    monkeypatch.setattr(f"linreg_ui.{fails}", run_out)
    assert download(lab, kind) == (507, FULL.encode())


def test_a_memory_error_in_reading_is_the_usual_refusal_and_the_work_opens_later(lab, monkeypatch):
    key = lab.study.source.key
    with monkeypatch.context() as patch:
        patch.setattr("linreg_ui.reading.source.read_table", run_out)
        lab = lab.open("fit_by_hand").reloaded()
    assert FULL in warnings_of(lab)
    assert lab.set("selectbox", "Data", key).board["line"] == {"slope": 1, "intercept": 2}


def test_a_file_is_not_read_without_room_to_read_it(lab, monkeypatch):
    content = simulated(2 * ROWS)
    leave_room(monkeypatch, table_memory.to_read(content))
    monkeypatch.setattr("linreg_ui.reading.source.read_table", lambda *_, **__: pytest.fail("It was read."))
    assert TOO_LARGE in lab.upload(content).text


def test_a_change_that_ran_out_of_memory_is_not_confirmed_so_the_browser_sends_it_again(monkeypatch):
    lab = Lab().draw(1, 2)
    work, token = lab.work, lab.reply["visitor"]
    with monkeypatch.context() as patch:
        patch.setattr("linreg_ui.course.changes.apply", run_out)
        with pytest.raises(StopIteration):  # No reply is sent.
            lab.draw(3, 4)
    assert FULL in warnings_of(lab)
    assert lab.click("Try again").reply["visitor"] != token
    lab.post(opening={"name": "again", "work": work, "confirmed": 1, "query": "step=explore", "fragment": ""})
    assert lab.reply["snapshot"]["confirmed"] == 1
    assert lab.study.moved_line == lr.Line(1, 2)


def test_a_calculation_waits_for_another_to_end_and_one_that_fits_beside_it_does_not():
    budget, visitors, done = Budget(100 * MB), [Visitor(session_id=name) for name in "abc"], []

    def calculate(visitor, megabytes):
        with budget.reserve(visitor, megabytes * MB):
            done.append(megabytes)

    waiting = threading.Thread(target=calculate, args=[visitors[1], 60])
    with budget.reserve(visitors[0], 60 * MB):
        waiting.start()
        calculate(visitors[2], 30)
        waiting.join(0.3)
        assert done == [30]
    waiting.join()
    assert done == [30, 60]


def test_a_calculation_does_not_wait_for_the_room_that_it_has_reserved_itself():
    budget, visitor = Budget(100 * MB, clock=partial(next, count(step=30))), Visitor(session_id="a")
    with budget.reserve(visitor, 60 * MB), pytest.raises(memory.NoRoom, match=TOO_LARGE):
        budget.reserve(visitor, 60 * MB).__enter__()
    with budget.reserve(visitor, 90 * MB):
        pass


def test_of_two_calculations_that_each_need_the_others_room_one_gives_way_at_once():
    budget, both_started, results = Budget(100 * MB), threading.Barrier(2), []

    def calculate(visitor):
        try:
            with budget.reserve(visitor, 40 * MB):
                both_started.wait()
                with budget.reserve(visitor, 30 * MB):
                    results.append("done")
        except memory.NoRoom as error:
            results.append(str(error))

    threads = [
        threading.Thread(target=calculate, args=[Visitor(session_id=name)], daemon=True) for name in "ab"
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(LONGEST_WAIT_SECONDS / 6)
    assert sorted(results) == [FULL, "done"]


def test_a_file_is_read_while_another_visitors_report_is_being_written(lab, monkeypatch):
    started, finish = threading.Event(), threading.Event()
    large = lab.upload(simulated(3 * ROWS))
    monkeypatch.setattr("linreg_ui.report.simple.write", lambda *_: (started.set(), finish.wait(30)))
    report = threading.Thread(target=download, args=[large, "report", "line"])
    report.start()
    try:
        assert started.wait(30)
        assert Lab().upload(simulated(2 * ROWS)).study.data.n == 2 * ROWS
        assert report.is_alive()
    finally:
        finish.set()
        report.join()


class Audit:
    """An account that compares each reservation with what NumPy and Python then take."""

    def __init__(self):
        self.shares, self.kept = [], 0

    @contextmanager
    def reserve(self, size):
        before = tracemalloc.get_traced_memory()[0]
        tracemalloc.reset_peak()
        yield
        if size > 2 * MB:
            self.shares.append((tracemalloc.get_traced_memory()[1] - before) / size)

    def keep(self, owner, size):
        self.kept += size


@pytest.mark.slow
@pytest.mark.parametrize("predictors", [["x"], WIDE])
def test_a_model_and_its_report_take_no_more_than_they_reserve(predictors):
    def study_of(content):
        study = Study(
            read_source(Upload("mine.csv", "", len(content), content=content), {}, lambda share: None)
        )
        study.choose_predictors(predictors)
        return study

    small, study, audit = study_of(FILE), study_of(simulated(100_000)), Audit()
    files.archive(small, "", "", subjects.of_multiple(small))  # It imports what a report needs.
    assert study.data.n
    tracemalloc.start()
    try:
        with memory.charged_to(audit):
            subject = subjects.of_multiple(study)
            files.report(study, "", "", subject)
            gc.collect()
            assert tracemalloc.get_traced_memory()[0] <= audit.kept
            files.archive(study, "", "", subject)
            files.archive(study, "", "")
    finally:
        tracemalloc.stop()
    assert 0.5 < max(audit.shares) <= 1, audit.shares


def test_a_memory_error_in_a_widgets_change_is_the_usual_refusal(monkeypatch):
    lab = Lab().draw(1, 2)
    monkeypatch.setattr("linreg_ui.state.visit.Visit.switch", run_out)
    assert FULL in warnings_of(lab.set("selectbox", "Data", "penguins"))
    assert lab.board["line"] == {"slope": 1, "intercept": 2}


def workbook(far_row=3):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("x", "y"), (1, 2), (2, 5), (3, 4)]:
        book.active.append(row)
    book.active.cell(row=far_row, column=500, value="note")
    book.save(content)
    return content.getvalue()


def test_a_small_workbook_needs_room_for_the_empty_cells_before_a_stray_one(lab, monkeypatch):
    leave_room(monkeypatch, 20 * MB)
    assert TOO_LARGE in lab.upload(workbook(far_row=2000), "far.xlsx").text
    assert lab.upload(workbook(), "near.xlsx").study.data.n == 3


def test_a_workbook_is_not_called_damaged_when_memory_runs_out(lab, monkeypatch):
    monkeypatch.setattr("linreg_core.tables.formats.formatting.of_xlsx", run_out)
    assert FULL in lab.upload(workbook(), "mine.xlsx").text


def test_a_models_csv_that_is_written_in_pieces_has_every_row_once(lab):
    model = lab.set("multiselect", "Predict", WIDE).study.regression
    pieces = list(subjects.of_multiple(lab.study).csv())
    assert len(pieces) > 1
    table = np.loadtxt(io.BytesIO(b"".join(pieces)), delimiter=",", skiprows=1, encoding="utf-8")
    assert np.array_equal(table, np.column_stack([*model.columns.values(), model.fit.y]))


def test_hand_ins_that_were_refused_take_no_room_from_anyone(lab, monkeypatch):
    leave_room(monkeypatch, 2 * MB)
    before = BUDGET.held_bytes
    assert TOO_LARGE in drop(lab, {"scan.html": b"x" * 3 * MB}).text
    assert BUDGET.held_bytes <= before


def test_the_hand_in_box_says_that_its_model_was_refused_and_the_other_tools_stay(lab, monkeypatch):
    leave_room(monkeypatch, 2 * MATRIX_BYTES)
    lab.set("multiselect", "Predict", WIDE).app.session_state["share-Hand in"] = True
    box = lab.run().app.get("popover")[-1]
    assert [TOO_LARGE in warning.value for warning in box.warning] == [True]
    assert lab.widget("toggle", "Present")
