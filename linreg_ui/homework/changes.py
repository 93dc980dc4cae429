"""What a change from the Homework page does. docs/saved-work.md lists them."""

import time

from linreg_ui.homework import answers, hand_in, own_study, planning, recall, whose
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework.assignment import LONGEST_PROMPTS, LONGEST_TITLE, Assignment, valid_text
from linreg_ui.homework.hand_in import LONGEST_ID, LONGEST_NAME, one_line
from linreg_ui.state import Visit
from linreg_ui.state.changes import Change
from linreg_ui.state.homework import PAGE, PREVIEW, Drop, StudentWork

# The Homework page's places. A question's is its number.
SET, MARK, OVERVIEW = "set", "mark", "overview"


def change(do: str, **fields: object) -> Change:
    return {"kind": "homework", "do": do, **fields}


def apply(visit: Visit, sent: Change) -> str:
    """Returns any news for the visitor. Raises DataError with words for them, or one of `saved.MALFORMED`."""
    homework, text = visit.homework, valid_text(sent.get("text", ""))
    match sent["do"]:
        case "title":
            planning.revise(homework, title=text[:LONGEST_TITLE])
        case "prompts":
            planning.write_questions(homework, text[:LONGEST_PROMPTS])
        case "sent":
            planning.note_sent(homework, planning.assignment_of(homework, visit.study))
        case "open":
            return _open_file(visit, text)
        case "drop":
            homework.drops.append(Drop(str(sent["file"]), abs(int(sent["size"]))))
        case "mark":
            recall.enter_mark(homework, sent, _time_of(sent))
        case "recall":
            recall.recall(visit, sent)
        case _ if sent["work"] in homework.work:  # If not, it was a preview or a blank form that has gone.
            return _work_on(visit, sent["work"], sent)
    return ""


def _time_of(sent: Change) -> int:
    return int(sent.get("madeAt", 1000 * time.time()))


def _open_file(visit: Visit, text: str) -> str:
    news = ""
    if hand_in.is_hand_in(content := text.encode()):
        whose.carry_on(visit, given := hand_in.read(content))
        visit.homework.recalls += 1
        news = f"The hand-in of {given.name} is open. Each question has its latest answer."
    else:
        visit.homework.begin(assignments.from_file(text).packed)
    visit.progress.places[PAGE] = OVERVIEW
    return news


def _work_on(visit: Visit, key: str, sent: Change) -> str:
    work, text = visit.homework.work[key], sent.get("text", "")
    name, student_id = one_line(text, LONGEST_NAME), one_line(text, LONGEST_ID)
    match sent["do"]:
        case "name" if work.is_started:
            whose.correct(visit, key, name, "")
        case "id" if work.is_started:
            whose.correct(visit, key, "", student_id)
        case "name":
            work.name = name
        case "id":
            work.student_id = student_id
        case "new-name":
            work.correction["name"] = name
        case "new-id":
            work.correction["id"] = student_id
        case "correct":
            return _correct(visit, key)
        case "start":
            whose.start(visit, key)
        case "not-you":
            if key == visit.homework.open and key in visit.homework.started:
                whose.make_way(visit)
                return _kept(work)
        case "answer":
            answers.answer(work, sent, _time_of(sent))
        case "use-data":
            own_study.use_data(visit, key)
        case _:
            raise ValueError("no such change")
    return ""


def _correct(visit: Visit, key: str) -> str:
    work = visit.homework.work[key]
    name, student_id = (work.correction.get(part, "") for part in ("name", "id"))
    if key == PREVIEW or not whose.is_another_student(work, name, student_id):
        whose.correct(visit, key, name, student_id)
        return f"This homework is under the name {work.name} and the ID {work.student_id}."
    work.correction = {}
    whose.start_as(visit, work.assignment, name, student_id)
    return f"That is another name and another ID, so this is now the homework of {name}. {_kept(work)}"


def _kept(work: StudentWork) -> str:
    return f"The work of {work.name} is kept, and comes back with their name and ID."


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
    homework = visit.homework
    if assignment.data:
        own_study.open_copy(visit, assignment.data, assignment.identity)
    homework.plan, homework.sent, homework.former_questions = assignment.plan, assignment.version, []
    visit.choose_notation(assignment.notation)
    leave(visit)
