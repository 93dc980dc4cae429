"""An instructor's edits to the assignment that they are setting. A correction keeps its ids."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import linreg_core as lr
from linreg_ui.homework.assignment import MOST_QUESTIONS, Assignment
from linreg_ui.homework.items import CHOICES
from linreg_ui.homework.likeness import is_rewording, likeness, why_other_homework
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import Study
from linreg_ui.state.homework import Homework, HomeworkQuestion, QuestionSpec, Version, prompts_in

WORKED_OUT: list[QuestionSpec] = [("line", ""), *(("number", name) for name in QUANTITIES)]
EVERY_QUESTION: list[QuestionSpec] = [*WORKED_OUT, *(("choice", name) for name in CHOICES)]
MOST_FORMER_QUESTIONS = 60


def assignment_of(homework: Homework, study: Study) -> Assignment:
    """Gives the plan the id of the version that it corrects, or else a new one.

    Raises DataError if the plan and this data make no assignment.
    """
    found = Assignment.on(homework.plan, study)
    if (sent := homework.sent) and not sent.plan.id:  # The plan was sent in format 1.
        old = lr.if_defined(lambda: Assignment.on(sent.plan, study))
        homework.sent = old.with_id_of_format_1().version if old else None
    # A browser can copy a link without telling the page, so the last one shown may also have been sent.
    earlier = homework.sent or homework.shown
    if earlier and not why_new(earlier, found):
        homework.plan = replace(homework.plan, id=earlier.plan.id)
    elif not homework.plan.id or (earlier and earlier.plan.id == homework.plan.id):
        homework.plan = replace(homework.plan, id=secrets.token_hex(8))
    found = replace(found, plan=replace(found.plan, id=homework.plan.id))
    homework.shown = found.version
    return found


def why_new(earlier: Version, assignment: Assignment) -> str:
    """A sentence that says why it is not a version of the earlier one, or else nothing."""
    if earlier.data != assignment.data_identity:
        return "It gives students other data."
    return why_other_homework(earlier.plan, assignment.plan)


def note_sent(homework: Homework, assignment: Assignment) -> None:
    """Later edits are compared with this version."""
    in_use = {question.id for question in assignment.plan.questions}
    former = [each for each in _sent_questions(homework) if each.id not in in_use]
    homework.sent, homework.former_questions = assignment.version, former[-MOST_FORMER_QUESTIONS:]


def make_new(homework: Homework) -> None:
    """Keeps the questions, and parts them from all the answers and hand-ins so far."""
    revise(homework, id=secrets.token_hex(8))
    homework.sent = homework.shown = None


def make_version(homework: Homework, assignment: Assignment, earlier: Version) -> None:
    """Makes it a version of the earlier one, however much has changed."""
    note_sent(homework, replace(assignment, plan=replace(assignment.plan, id=earlier.plan.id)))


def revise(homework: Homework, **changed: Any) -> None:
    if (after := replace(homework.plan, **changed)) != homework.plan:
        homework.plan = replace(after, revision=after.revision + 1)


def _sent_questions(homework: Homework) -> list[HomeworkQuestion]:
    """Those that students may have answered, in the words that they were last sent."""
    return [*homework.former_questions, *(homework.sent.plan.questions if homework.sent else ())]


def ask(homework: Homework, among: Collection[QuestionSpec], chosen: Collection[QuestionSpec]) -> None:
    """Of these questions, only the chosen ones are asked. They are always in the same order."""
    plan = homework.plan
    wanted = {question.spec for question in plan.questions} - {*among} | {*chosen}
    ids = {question.spec: question.id for question in (*_sent_questions(homework), *plan.questions)}
    asked = [
        HomeworkQuestion(ids.get((kind, name), name or kind), kind, name)
        for kind, name in EVERY_QUESTION
        if (kind, name) in wanted
    ]
    revise(homework, questions=(*asked, *plan.written))


def write_questions(homework: Homework, text: str) -> None:
    """Makes each line of the text a written question. A line that is reworded or moved keeps its id."""
    lines = prompts_in(text)
    sent = [question for question in reversed(_sent_questions(homework)) if question.kind == "written"]
    unsent = [each for each in homework.plan.written if all(each.id != other.id for other in sent)]
    # Comparing lines is slow, and a plan with more than the most questions makes no assignment.
    ids = _ids_of(lines[: 2 * MOST_QUESTIONS], sent, unsent[: 2 * MOST_QUESTIONS])
    written = [
        HomeworkQuestion(ids.get(at) or secrets.token_hex(4), "written", line)
        for at, line in enumerate(lines)
    ]
    others = [question for question in homework.plan.questions if question.kind != "written"]
    revise(homework, questions=(*others, *written))


def _ids_of(lines: Sequence[str], *groups: Sequence[HomeworkQuestion]) -> dict[int, str]:
    """By position, the id of the question that each line rewords, from the first group that has one."""
    ids: dict[int, str] = {}
    for questions in groups:
        pairs = [
            (1 if line == question.name else likeness(line, question.name), at, question.id)
            for at, line in enumerate(lines)
            for question in questions
            if line == question.name or (at not in ids and is_rewording(question.name, line))
        ]
        for _, at, question_id in sorted(pairs, key=lambda pair: -pair[0]):
            if at not in ids and question_id not in ids.values():
                ids[at] = question_id
    return ids
