"""An instructor's edits to the assignment that they are setting. It and its questions keep their ids."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from linreg_ui.homework.assignment import MOST_QUESTIONS, Assignment, id_in_format_1
from linreg_ui.homework.items import CHOICES
from linreg_ui.homework.quantities import QUANTITIES
from linreg_ui.state import Study
from linreg_ui.state.homework import Homework, HomeworkQuestion, QuestionSpec

WORKED_OUT: list[QuestionSpec] = [("line", ""), *(("number", name) for name in QUANTITIES)]
EVERY_QUESTION: list[QuestionSpec] = [*WORKED_OUT, *(("choice", name) for name in CHOICES)]
MOST_FORMER_QUESTIONS = 60
# How alike a line must be to a question that was deleted, from 0 to 1, to be that question typed again.
TYPED_AGAIN = 0.9


def assignment_of(homework: Homework, study: Study) -> Assignment:
    """Gives the plan its id if it has none. Raises DataError if the plan and this data make no assignment."""
    if not homework.plan.id:
        # A plan that was sent with no id went out in format 1.
        sent = Assignment.on(homework.plan, study) if homework.is_sent else None
        homework.plan = replace(homework.plan, id=id_in_format_1(sent) if sent else secrets.token_hex(8))
    return Assignment.on(homework.plan, study)


def make_new(homework: Homework) -> None:
    """Keeps the questions, and parts them from all the answers and hand-ins so far."""
    revise(homework, id=secrets.token_hex(8))
    homework.is_sent = False


def revise(homework: Homework, **changed: Any) -> None:
    before = homework.plan
    if (after := replace(before, **changed)) == before:
        return
    homework.plan = replace(after, revision=before.revision + 1)
    in_use = {question.id for question in after.questions}
    former = [each for each in (*homework.former_questions, *before.questions) if each.id not in in_use]
    homework.former_questions = former[-MOST_FORMER_QUESTIONS:]


def ask(homework: Homework, among: Collection[QuestionSpec], chosen: Collection[QuestionSpec]) -> None:
    """Of these questions, only the chosen ones are asked. They are always in the same order."""
    plan = homework.plan
    wanted = {question.spec for question in plan.questions} - {*among} | {*chosen}
    ids = {question.spec: question.id for question in (*homework.former_questions, *plan.questions)}
    asked = [
        HomeworkQuestion(ids.get((kind, name), name or kind), kind, name)
        for kind, name in EVERY_QUESTION
        if (kind, name) in wanted
    ]
    revise(homework, questions=(*asked, *plan.written))


def write_questions(homework: Homework, text: str) -> None:
    """Makes each line of the text a written question. A line that was edited or moved keeps its id."""
    lines = list(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    current = homework.plan.written
    former = [question for question in homework.former_questions if question.kind == "written"]
    ids: dict[int, str] = {}
    # Comparing lines is slow, and a plan with more than the most questions makes no assignment.
    for candidates, least in ((current, 1), (former, TYPED_AGAIN), (current, 0)):
        _match(lines[: 2 * MOST_QUESTIONS], candidates[: 2 * MOST_QUESTIONS], least, ids)
    written = [
        HomeworkQuestion(ids.get(at) or secrets.token_hex(4), "written", line)
        for at, line in enumerate(lines)
    ]
    others = [question for question in homework.plan.questions if question.kind != "written"]
    revise(homework, questions=(*others, *written))


def _match(
    lines: Sequence[str], questions: Sequence[HomeworkQuestion], least: float, ids: dict[int, str]
) -> None:
    """Adds to `ids`, by position, for lines that are at least this alike to a question, the likest first."""
    pairs = [
        (1 if line == question.name else SequenceMatcher(None, line, question.name).ratio(), at, question.id)
        for at, line in enumerate(lines)
        for question in questions
        if at not in ids and question.id not in ids.values() and (least < 1 or line == question.name)
    ]
    for likeness, at, question_id in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= least and at not in ids and question_id not in ids.values():
            ids[at] = question_id
