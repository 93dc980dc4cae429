"""The changes to a study that take more than one line: its columns, its line and its steps."""

from collections.abc import Mapping
from dataclasses import replace

import linreg_core as lr
from linreg_ui.state import EXPLORE, saved
from linreg_ui.state.attempt import LARGEST_BATCH, MOST_DESCENT_STEPS
from linreg_ui.state.change import MOST_MOVABLE_ROWS, Change
from linreg_ui.state.step_work import CHECKED, MOVED, StepWork
from linreg_ui.state.study import Study


def select(study: Study, change: Change) -> None:
    """Chooses any of x, y, their transforms and the group. The others stay as they are."""
    wanted = saved.columns_json(replace(study.selection, **change["to"]))
    if not study.fits(selection := saved.columns_from(wanted)):
        raise ValueError("no such column")
    study.select(**vars(selection))


def set_descent(study: Study, change: Change) -> None:
    settings = study.attempt.descent
    if "standardise" in change:
        settings.standardise = bool(change["standardise"])
    if "rate" in change:
        settings.rate = saved.rate_from(change["rate"])
    if "start" in change:
        settings.start = _line(study, change["start"]) if change["start"] else None
    if "most_steps" in change:
        settings.most_steps = saved.count_from(change["most_steps"], MOST_DESCENT_STEPS)
    if "batch_size" in change:
        settings.batch_size = change["batch_size"] and saved.count_from(change["batch_size"], LARGEST_BATCH)


def work_on_step(study: Study, change: Change) -> None:
    steps, name = study.attempt.steps, str(change["step"])
    work = StepWork() if change.get("restart") else steps.get(name, StepWork())
    if "forget" in change:
        kept = {each: value for each, value in work.trial.numbers.items() if each != change["forget"]}
        work = replace(work, trial=replace(work.trial, numbers=kept))
    # A prediction cannot be changed once it is made.
    is_predicted = work.prediction is None and "prediction" in change
    is_shown = bool(change.get("show")) and not work.is_done
    is_moved = "trial" in change and not change.get("show")
    steps[name] = replace(
        work,
        prediction=change["prediction"] if is_predicted else work.prediction,
        trial=work.trial.updated(saved.trial_from(change.get("trial", {}))),
        is_seen=work.is_seen or is_shown,
        tried=CHECKED if change.get("check") else MOVED if is_moved else work.tried,
        read=abs(int(change.get("read", work.read))),
    )


def answer(study: Study, change: Change) -> None:
    study.attempt.answers[str(change["name"])] = saved.answer_from(change)


def move(study: Study, change: Change) -> None:
    attempt = study.attempt
    if (points := change.get("points")) is not None:
        by_row = saved.points_from(points, MOST_MOVABLE_ROWS)
        study.edit(study.edits.with_points(study.selection, by_row), on_board=True)
    if "original" in change:
        study.restore_original(on_board=True)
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
    if "line" in lines and (step := str(change.get("step", ""))) and not step.endswith(EXPLORE):
        # A line that Show me drew in this step becomes the student's own once they move it.
        work = attempt.steps.get(step, StepWork())
        attempt.steps[step] = replace(work, trial=replace(work.trial, line=None), tried=MOVED)
    attempt.record = lines.get("record", attempt.record)
    if attempt.line == attempt.record == attempt.start:  # Reset.
        attempt.record_restarted = False
    attempt.descent.start = lines.get("start", attempt.descent.start)


def _line(study: Study, sent: Mapping[str, float]) -> lr.Line:
    return lr.require_scorable(lr.Line(float(sent["slope"]), float(sent["intercept"])), study.data.largest_x)
