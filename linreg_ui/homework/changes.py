"""What a change from the Homework page does. docs/saved-work.md lists them."""

import json
from dataclasses import replace

import linreg_core as lr
from linreg_ui.datasets import digest
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework.assignment import (
    LONGEST_PROMPTS,
    LONGEST_TITLE,
    MOST_QUESTIONS,
    Assignment,
    valid_text,
)
from linreg_ui.homework.data import DataSpec
from linreg_ui.homework.hand_in import LONGEST_ID, LONGEST_NAME, one_line
from linreg_ui.homework.items import LONGEST_ANSWER
from linreg_ui.state import Visit
from linreg_ui.state.changes import Change
from linreg_ui.state.homework import PAGE, PREVIEW, Drop, Json, StudentWork, answers_from

# The Homework page's places. A question's is its number.
SET, MARK, OVERVIEW = "set", "mark", "overview"


def change(do: str, **fields: object) -> Change:
    return {"kind": "homework", "do": do, **fields}


def apply(visit: Visit, sent: Change) -> None:
    """Raises DataError with words for the visitor, or one of `saved.MALFORMED`."""
    homework, text = visit.homework, valid_text(sent.get("text", ""))
    match sent["do"]:
        case "title":
            homework.plan = replace(homework.plan, title=text[:LONGEST_TITLE])
        case "prompts":
            homework.plan = replace(homework.plan, prompts=text[:LONGEST_PROMPTS])
        case "open":
            homework.begin(assignments.from_file(text).packed)
            visit.progress.places[PAGE] = OVERVIEW
        case "drop":
            homework.drops.append(Drop(str(sent["file"]), abs(int(sent["size"]))))
        case "mark":
            homework.marks[str(sent["key"])] = text[:10]
        case _:
            if work := homework.work.get(sent["work"]):  # If not, it was a preview that has ended.
                _work_on(visit, work, sent, text)


def _work_on(visit: Visit, work: StudentWork, sent: Change, text: str) -> None:
    match sent["do"]:
        case "name" | "id" if work.is_started and not text.strip():
            pass  # The box is being typed in again, and a hand-in must say whose it is.
        case "id" if work.is_started:
            _correct_id(visit, work, one_line(text, LONGEST_ID))
        case "name":
            work.name = one_line(text, LONGEST_NAME)
        case "id":
            work.student_id = one_line(text, LONGEST_ID)
        case "start":
            if not (work.name and work.student_id):
                raise lr.DataError("Type your name and your ID first.")
            use_data(visit, work)
            work.is_started, work.title = True, assignments.from_packed(work.assignment).plan.title
        case "answer":
            if not 0 <= (position := int(sent["question"])) < MOST_QUESTIONS:
                raise ValueError("no such question")
            texts = work.answers.get(position, [])
            if "line" in sent:
                texts = [repr(float(sent["line"][part])) for part in ("slope", "intercept")]
            elif "option" in sent:
                texts = [text[:LONGEST_ANSWER], str(sent["option"])]
            elif sent.get("box"):
                texts = [*(texts[:1] or [""]), text[:LONGEST_ANSWER]]
            else:
                texts = [text[:LONGEST_ANSWER], *texts[1:]]
            work.answers[position] = texts
        case "recall":
            work.answers |= answers_from(sent["answers"])
        case "use-data":
            use_data(visit, work)
        case _:
            raise ValueError("no such change")


def _data_of(work: StudentWork) -> DataSpec | None:
    return assignments.from_packed(work.assignment).data_for(work.student_id, work.own_data)


def _correct_id(visit: Visit, work: StudentWork, student_id: str) -> None:
    before, work.student_id = _data_of(work), student_id
    if before and before != (after := _data_of(work)):
        _set_aside(work, before, after)
        if visit.homework.open != PREVIEW:
            use_data(visit, work)
            earlier = visit.closed.get(key := before.study().source.key)
            if earlier and not earlier.has_work:
                visit.remove(key)


def choose_own_data(work: StudentWork, data: Json | None) -> None:
    before, work.own_data = _data_of(work), data
    _set_aside(work, before, _data_of(work))


def _set_aside(work: StudentWork, before: DataSpec | None, after: DataSpec | None) -> None:
    """The data has changed, so only the written answers stay."""
    specs = assignments.from_packed(work.assignment).questions
    written = {position for position, (kind, _) in enumerate(specs) if kind == "written"}
    earlier, now = (digest(json.dumps(data and data.json).encode()) for data in (before, after))
    if others := {position: texts for position, texts in work.answers.items() if position not in written}:
        work.set_aside[earlier] = others
    kept = {position: texts for position, texts in work.answers.items() if position in written}
    work.answers = kept | work.set_aside.pop(now, {})


def use_data(visit: Visit, work: StudentWork) -> None:
    """Makes the lessons use the student's homework data, so that they can work out their answers there."""
    assignment = assignments.from_packed(work.assignment)
    if data := assignment.data_for(work.student_id, work.own_data):
        _open(visit, data)
        visit.study.restore_original()  # A lesson may have invited them to drag a dot.
    visit.choose_notation(assignment.notation)


def _open(visit: Visit, data: DataSpec) -> None:
    visit.open(data.study().source).select(**vars(data.columns))


def preview(visit: Visit, assignment: Assignment) -> None:
    """It leaves the instructor's own data open, since the assignment follows that."""
    homework = visit.homework
    homework.work[PREVIEW] = StudentWork(assignment.packed, assignment.plan.title, "Preview", "1", True)
    homework.open, visit.progress.places[PAGE] = PREVIEW, OVERVIEW


def resume(visit: Visit, key: str) -> None:
    """Back to the student's side of the page."""
    visit.homework.open = key
    use_data(visit, visit.homework.work[key])


def leave(visit: Visit) -> None:
    """Back to the instructor's side of the page."""
    visit.homework.work.pop(PREVIEW, None)
    visit.homework.open, visit.progress.places[PAGE] = "", SET


def edit(visit: Visit, assignment: Assignment) -> None:
    visit.homework.plan = assignment.plan
    if assignment.data:
        _open(visit, assignment.data)
    visit.choose_notation(assignment.notation)
    leave(visit)
