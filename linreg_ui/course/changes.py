"""Every change to a visitor's work is made here, whether a board, a button or a host's widget sent it.

docs/saved-work.md lists the changes. Browsers keep those that are unsent, so their names must last.
"""

from collections.abc import Callable

import linreg_core as lr
from linreg_ui.course import homework_changes as homework
from linreg_ui.course import study_changes, turn_changes, visit_changes
from linreg_ui.course.tab import Tab
from linreg_ui.datasets import Upload
from linreg_ui.state import Study, saved, table_changes
from linreg_ui.state.change import Change
from linreg_ui.state.earlier.work import upgraded_change

FAILED = "One of your changes could not be made. Please check your data and your line."

# To the work on one choice of x and y.
ON_ATTEMPT: dict[str, Callable[[Study, Change], object]] = {
    "board": study_changes.move,
    "step": study_changes.work_on_step,
    "answer": study_changes.answer,
    "descent": study_changes.set_descent,
}
# To the work on one source of data.
ON_STUDY: dict[str, Callable[[Study, Change], object]] = {
    "cells": table_changes.type_cells,
    "restore": lambda study, _: study.restore_original(),
    "undo": lambda study, _: study.undo(),
    "redo": lambda study, _: study.redo(),
    "select": study_changes.select,
    "swap": lambda study, _: study.swap(),
    "rename": lambda study, change: study.rename(change["column"], change.get("name"), change.get("unit")),
    "predictors": lambda study, change: study.choose_predictors(change["names"]),
    "penalised-predictors": lambda study, change: study.choose_penalised_predictors(change["names"]),
    "terms": lambda study, change: study.choose_terms(saved.terms_from(change)),
}
# To how a file is read.
ON_UPLOAD: dict[str, Callable[[Upload, Change], object]] = {
    "answers": visit_changes.answer_reader,
    "line": lambda upload, change: upload.set_line_role(abs(int(change["line"])), change["role"]),
    "all-lines": visit_changes.use_all_lines,
    "reading": visit_changes.override_reading,
    "column-kind": lambda upload, change: upload.add_to("kinds", {change["column"]: str(change["holds"])}),
    "column-missing": lambda upload, change: upload.add_to("missing", {change["column"]: change["values"]}),
}
ON_TAB: dict[str, Callable[[Tab, Change], object]] = {
    "go": visit_changes.go,
    "guess": visit_changes.guess_r,
    "turn": turn_changes.apply,
    "upload": visit_changes.upload,
    "open": visit_changes.open_data,
    "simulate": visit_changes.simulate,
    "empty-plot": lambda tab, _: tab.visit.open_empty_plot(),
    "remove": lambda tab, change: tab.visit.remove(change["key"]),
    "dismiss": lambda tab, _: tab.visit.dismiss(),
    "read-as-before": lambda tab, change: tab.visit.read_as_before(tab.visit.uploads[change["key"]]),
    "notation": lambda tab, change: tab.visit.choose_notation(change["key"]),
    "level": lambda tab, change: tab.visit.study.choose_level(float(change["percent"])),
    "check": visit_changes.choose_check,
    "present": lambda tab, change: tab.visit.present(bool(change["is_on"])),
    "reveal": lambda tab, change: tab.visit.revealed_lessons.add(str(change["topic"])),
}
# By what a change of the kind "homework" says to do. Each may return news for the visitor.
HomeworkChanges = dict[str, Callable[[Tab, Change], str | None]]
SETTING_HOMEWORK: HomeworkChanges = {
    "title": homework.set_title,
    "prompts": homework.write_questions,
    "sharing": homework.set_sharing,
    "size": homework.set_size,
    "lessons": homework.set_lessons,
    "ask": homework.ask,
    "sent": homework.note_sent,
    "make-new": homework.make_new,
    "make-version": homework.make_version,
    "preview": homework.preview,
    "edit": homework.edit,
}
ON_HOMEWORK: HomeworkChanges = {
    **SETTING_HOMEWORK,
    "leave": homework.leave,
    "open": homework.open_file,
    # Doing it.
    "name": homework.type_name,
    "id": homework.type_id,
    "new-name": homework.type_new_name,
    "new-id": homework.type_new_id,
    "correct": homework.correct,
    "start": homework.start,
    "not-you": homework.make_way,
    "own-data": homework.choose_own_data,
    "use-data": homework.use_data,
    "answer": homework.answer,
    "recall": homework.recall_copies,
    # Marking it.
    "drop": homework.drop,
    "remove-files": homework.remove_files,
    "remove-all": homework.remove_all,
    "mark": homework.enter_mark,
}


def apply(tab: Tab, change: Change) -> None:
    """Makes the change. Raises DataError with words for the visitor, or another of `saved.MALFORMED`."""
    kind, visit = change["kind"], tab.visit
    if _chooses_data(change):
        visit.lesson_data = ""
    if kind in ON_TAB:
        ON_TAB[kind](tab, change)
    elif kind == "homework":
        _on_homework(tab, change)
    elif kind in ON_UPLOAD:
        if upload := visit.uploads.get(change["upload"]):  # If not, the student has removed it since.
            ON_UPLOAD[kind](upload, change)
    elif change["study"] == visit.study.source.key:
        _on_study(visit.study, upgraded_change(change))
    elif change["study"] in visit.closed:  # If not, the student has removed that data since.
        visit.closed[change["study"]].waiting_changes.append(dict(change))


def apply_or_tell(tab: Tab, change: Change) -> None:
    """Makes the change, or else tells the visitor that it could not be made."""
    try:
        apply(tab, change)
    except saved.MALFORMED:
        tab.visit.notice = FAILED


def _chooses_data(change: Change) -> bool:
    """Whether the lessons should stay on the open data from now on. An assignment is set on that data."""
    if change["kind"] == "homework":
        return change["do"] in (*SETTING_HOMEWORK, "own-data", "use-data")
    is_edit = change["kind"] == "board" and "points" in change
    return is_edit or change["kind"] in ("open", "select", "swap", "cells", "rename")


def _on_study(study: Study, change: Change) -> None:
    if change["kind"] not in ON_ATTEMPT:
        ON_STUDY[change["kind"]](study, change)
        return
    # The student may have chosen other columns since.
    current, study.selection = study.selection, saved.columns_from(change["columns"])
    try:
        ON_ATTEMPT[change["kind"]](study, change)
    finally:
        study.selection = current


def _on_homework(tab: Tab, change: Change) -> None:
    do, news, refusal = change["do"], None, ""
    # Work that has gone was a preview or a blank form.
    is_gone = do != "recall" and "work" in change and change["work"] not in tab.visit.homework.work
    try:
        news = None if is_gone else ON_HOMEWORK[do](tab, change)
    except lr.DataError as error:
        refusal = str(error)
    if do != "recall":  # The browser sends that by itself, while the last words are being read.
        tab.news, tab.refusal = news or "", refusal
