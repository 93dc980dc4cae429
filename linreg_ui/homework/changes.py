"""What a change from the Homework page does. docs/saved-work.md lists them."""

from dataclasses import replace

import linreg_core as lr
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework.assignment import LONGEST_PROMPTS, LONGEST_TITLE, MOST_QUESTIONS, Assignment
from linreg_ui.homework.data import DataSpec
from linreg_ui.homework.hand_in import LONGEST_ID, LONGEST_NAME, one_line, whole
from linreg_ui.homework.items import LONGEST_ANSWER
from linreg_ui.state import Visit
from linreg_ui.state.changes import Change
from linreg_ui.state.homework import PAGE, PREVIEW, Drop, StudentWork

# The Homework page's places. A question's is its number.
SET, MARK, OVERVIEW = "set", "mark", "overview"


def change(do: str, **fields: object) -> Change:
    return {"kind": "homework", "do": do, **fields}


def apply(visit: Visit, sent: Change) -> None:
    """Raises DataError with words for the visitor, or one of `saved.MALFORMED`."""
    homework, text = visit.homework, whole(sent.get("text", ""))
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
        case "name":
            work.name = one_line(text, LONGEST_NAME)
        case "id":
            work.student_id = one_line(text, LONGEST_ID)
        case "start":
            if not (work.name and work.student_id):
                raise lr.DataError("Type your name and your ID first.")
            assignment = assignments.from_packed(work.assignment)
            work.is_started, work.title = True, assignment.plan.title
            use_data(visit, work)
        case "answer":
            if not 0 <= (position := int(sent["question"])) < MOST_QUESTIONS:
                raise ValueError("no such question")
            texts = work.answers.get(position, [])
            if "line" in sent:
                texts = [repr(float(sent["line"][part])) for part in ("slope", "intercept")]
            elif sent.get("box"):
                texts = [*(texts[:1] or [""]), text[:LONGEST_ANSWER]]
            else:
                texts = [text[:LONGEST_ANSWER], *texts[1:]]
            work.answers[position] = texts
        case "use-data":
            use_data(visit, work)
        case _:
            raise ValueError("no such change")


def use_data(visit: Visit, work: StudentWork) -> None:
    """Makes the lessons use the student's homework data, so that they can work out their answers there."""
    assignment = assignments.from_packed(work.assignment)
    if data := assignment.data_for(work.student_id, work.own_data):
        _open(visit, data)
    visit.choose_notation(assignment.notation)


def _open(visit: Visit, data: DataSpec) -> None:
    visit.open(data.study().source).select(**vars(data.columns))


def preview(visit: Visit, assignment: Assignment) -> None:
    """It leaves the instructor's own data open, since the assignment follows that."""
    homework = visit.homework
    homework.work[PREVIEW] = StudentWork(assignment.packed, assignment.plan.title, "Preview", "1", True)
    homework.open, visit.progress.places[PAGE] = PREVIEW, OVERVIEW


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
