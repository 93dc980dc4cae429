"""What a change from the browser does to a study, an upload or Guess r. docs/saved-work.md lists them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import linreg_core as lr
from linreg_ui.datasets import Upload
from linreg_ui.datasets.upload import ROW_OPTIONS
from linreg_ui.state import saved, table_changes
from linreg_ui.state.attempt import Answer
from linreg_ui.state.guess_r import GuessingGame
from linreg_ui.state.step_work import StepWork
from linreg_ui.state.study import Study

MOST_MOVABLE_ROWS = lr.MAX_ABSOLUTE_ROWS
Change = Mapping[str, Any]


def apply(study: Study, change: Change) -> None:
    """Raises one of `saved.MALFORMED` for a change that cannot be made."""
    match change["kind"]:
        case "board" | "step" | "answer":
            # The student may have chosen other columns since.
            current, study.selection = study.selection, saved.columns_from(change["columns"])
            try:
                {"board": _move, "step": _work_on_step, "answer": _answer}[change["kind"]](study, change)
            finally:
                study.selection = current
        case "cells":
            table_changes.type_cells(study, change)
        case "restore":
            study.restore_original()
        case "undo" | "undo-restore":  # Saved work of format 4 may hold the second.
            study.undo()
        case "redo":
            study.redo()
        case _:
            raise ValueError("no such change")


def apply_to_upload(upload: Upload, change: Change) -> None:
    """For a change to how a file is read."""
    match change["kind"]:
        case "answers":
            upload.add_to("answers", {str(key): str(answer) for key, answer in change["answers"].items()})
        case "line":
            upload.mark_line(abs(int(change["line"])), change["role"])
        case "all-lines":
            upload.override(**dict.fromkeys(ROW_OPTIONS))
        case _:
            raise ValueError("no such change")


def apply_to_game(game: GuessingGame, change: Change) -> None:
    """A change names its cloud, so one that is repeated or late does nothing."""
    if change["seed"] == game.seed:
        if "guess" in change:
            game.choose(max(-1.0, min(saved.finite(change["guess"]), 1.0)))
        if change.get("reveal"):
            game.answer(lr.correlation(*game.cloud))
        if change.get("next"):
            game.next_cloud()


def _work_on_step(study: Study, change: Change) -> None:
    steps, name = study.attempt.steps, str(change["step"])
    work = StepWork() if change.get("restart") else steps.get(name, StepWork())
    # A prediction cannot be changed once it is made.
    is_predicted = work.prediction is None and "prediction" in change
    steps[name] = StepWork(
        int(change["prediction"]) if is_predicted else work.prediction,
        work.trial.updated(saved.trial_from(change.get("trial", {}))),
        work.is_done or bool(change.get("done")),
    )


def _answer(study: Study, change: Change) -> None:
    study.attempt.answers[str(change["name"])] = Answer(str(change["question"]), str(change["chosen"]))


def _move(study: Study, change: Change) -> None:
    attempt = study.attempt
    if (points := change.get("points")) is not None:
        by_row = saved.points_from(points, MOST_MOVABLE_ROWS)
        study.edit(study.edits.with_points(study.selection, by_row), on_board=True)
    if "original" in change:  # In saved work of format 4, false stands for Undo.
        (study.restore_original if change["original"] else study.undo)(on_board=True)
    if "history" in change:
        {"undo": study.undo, "redo": study.redo}[change["history"]](on_board=True)
    if "revealed" in change:
        board = {str(change["board"])}
        attempt.revealed = attempt.revealed | board if change["revealed"] else attempt.revealed - board
    if "sigma" in change:
        attempt.sigma = saved.finite(change["sigma"], above=0)
    if "level" in change:
        study.choose_level(float(change["level"]))
    if "x" in change:
        attempt.x = saved.finite(change["x"])
    try:
        lines = {name: _line(study, change[name]) for name in ("line", "record", "start") if name in change}
    except lr.DataError:
        return  # The reply puts the line back where it was.
    attempt.line = lines.get("line", attempt.line)
    if "line" in lines and (work := attempt.steps.get(change.get("step", ""))):
        # A line that Show me drew in this step becomes the student's own once they move it.
        attempt.steps[change["step"]] = replace(work, trial=replace(work.trial, line=None))
    attempt.record = lines.get("record", attempt.record)
    if attempt.line == attempt.record == attempt.start:  # Reset.
        attempt.record_restarted = False
    attempt.descent.start = lines.get("start", attempt.descent.start)


def _line(study: Study, sent: Mapping[str, float]) -> lr.Line:
    return lr.require_scorable(lr.Line(float(sent["slope"]), float(sent["intercept"])), study.data.largest_x)
