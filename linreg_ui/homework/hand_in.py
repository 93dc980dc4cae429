"""A hand-in: one HTML file that a person can read, with the same answers packed inside it for marking.

docs/hand-in.md gives the format, which every later release must read.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.datasets import packing
from linreg_ui.documents.document import Document
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework.assignment import Assignment, NewerFormatError, valid_text
from linreg_ui.homework.data import DataSpec, with_values
from linreg_ui.homework.items import LONGEST_ANSWER, unanswered
from linreg_ui.lessons import LESSONS
from linreg_ui.problems.item import Item, line_in
from linreg_ui.results import TextTable
from linreg_ui.results.plots import data_with_lines, mine_if_moved
from linreg_ui.state import Study, saved
from linreg_ui.state.earlier.homework import hand_in_from_format_1
from linreg_ui.state.homework import Entered, Entries, StudentWork
from linreg_ui.state.saved_homework import entries_from, entries_json
from linreg_ui.wording import literal, number, numbers

VERSION = 2
PACKED_AS = "linreg-hand-in"
LONGEST_NAME, LONGEST_ID = 80, 40
MOST_ROWS_LISTED = 30
MOST_TICKS = 999
HEADING = "Homework · Linreg Lab"


@dataclass(frozen=True)
class HandIn:
    assignment: Assignment
    name: str
    student_id: str
    saved_at: datetime
    data: DataSpec
    answers: Entries  # By the question's id. One with no time of its own has the file's.
    ticks: frozenset[str]  # In the assignment's lessons. Only the student's browser vouches for them.
    steps_done: int  # How many. Format 1 gives only this.


def file_name(work: StudentWork) -> str:
    words = re.findall(r"[^\W_]+", f"{work.name} {work.student_id}")
    return f"{'-'.join(words)[:80] or 'hand-in'}.html"


def ticks_in(pages: Sequence[str], ticks: Collection[str]) -> list[str]:
    """The steps of these lessons that are among the ticks."""
    return [step for page in pages for name in LESSONS[page].titles if (step := f"{page}/{name}") in ticks]


def what_is_left(items: Mapping[str, Item], work: StudentWork) -> str:
    left = list(map(str, unanswered(items, work)))
    if not left:
        return "Every question is answered."
    return f"Not answered yet: question{'s' * (len(left) > 1)} {listed(left)}."


def write(work: StudentWork, now: datetime | None = None) -> bytes:
    assignment = assignments.from_packed(work.assignment)
    if not (found := assignment.sheet_of(work)):
        raise lr.DataError("The homework has not been started.")
    study, items, now = found.study, found.items, now or datetime.now(UTC)
    page = Document(f"{assignment.plan.title} · {work.name}")
    page.plain("p", HEADING, "note")
    page.plain("h1", assignment.plan.title)
    page.plain("p", f"{work.name} (ID {work.student_id})", "name")
    page.plain("p", f"Saved on {now:%Y-%m-%d at %H:%M} UTC. {what_is_left(items, work)}", "note")
    _data(page, study, items, work)
    for position, (question, item) in enumerate(items.items(), 1):
        with page.block("section whole", f"Question {position}"):
            page.prose(item.prompt)
            if item.kind != "none":
                answer = item.mark(work.texts(question)).answer
                page.plain("div", answer or "Not answered", "comments" if answer else "undefined")
    _values(page, study)
    content = {
        "version": VERSION,
        "assignment": assignment.json,
        "name": work.name,
        "id": work.student_id,
        "saved_at": now.isoformat(),
        "data": with_values(study).json,
        "answers": entries_json({key: each for key, each in work.answers.items() if key in items}),
        "ticks": ticks_in(assignment.plan.lessons, work.ticks),
    }
    page.attach(PACKED_AS, packing.packed(content))
    return page.html().encode(errors="replace")


def _data(page: Document, study: Study, items: Mapping[str, Item], work: StudentWork) -> None:
    data, source = study.data, study.source
    drawn = (line_in(work.texts(question), data) for question, item in items.items() if item.kind == "line")
    with page.block("section whole", "The data"):
        page.prose(f"{literal(source.title)}, {numbers.count(data.n, 'row')}. {literal(source.credit)}")
        page.plot(data_with_lines(data, mine_if_moved(next(drawn, None))), 680, 340)


def _values(page: Document, study: Study) -> None:
    if (data := study.data).n <= MOST_ROWS_LISTED:
        names = [literal(data.x_variable.label), literal(data.y_variable.label)]
        rows = [(number(x, 12), number(y, 12)) for x, y in zip(data.x, data.y, strict=True)]
        with page.block("section whole", "The values"):
            page.table(TextTable(names, rows, words=0))


def is_hand_in(content: bytes) -> bool:
    """Whether it is meant to be one, though it may be damaged."""
    return f"data-{PACKED_AS}=".encode() in content or (
        content.startswith(b"<") and HEADING.encode() in content
    )


def read(content: bytes) -> HandIn:
    """Only the packed part is read, and only as data. Raises DataError, with the reason."""
    if not is_hand_in(content):
        raise lr.DataError("It is not a file from Download hand-in. A PDF or a report cannot be marked.")
    try:
        packed = re.findall(f'data-{PACKED_AS}="([^"]*)'.encode(), content)[0]
        return _hand_in_from(packing.unpacked(packed.decode("ascii")))
    except NewerFormatError:
        raise lr.DataError("This hand-in was made by a newer version of Linreg Lab.") from None
    except packing.OverLimitError as error:
        raise lr.DataError(f"This hand-in is over a limit. {error}") from None
    except saved.MALFORMED:
        raise lr.DataError("This hand-in is damaged or cut short.") from None


def _hand_in_from(held: Mapping[str, Any]) -> HandIn:
    if held["version"] not in (1, VERSION):
        raise NewerFormatError
    if held["version"] == 1:
        held = hand_in_from_format_1(held)
    assignment = assignments.from_json(held["assignment"])
    saved_at = datetime.fromisoformat(held["saved_at"]).astimezone(UTC)
    given = entries_from(held["answers"])
    answers = {
        question.id: Entered(
            tuple(valid_text(text)[:LONGEST_ANSWER] for text in answer.texts[:2]),
            answer.at or int(1000 * saved_at.timestamp()),
        )
        for question in assignment.plan.questions
        if (answer := given.get(question.id))
    }
    ticks = frozenset(map(valid_text, held["ticks"][:MOST_TICKS]))
    return HandIn(
        assignment,
        one_line(held["name"], LONGEST_NAME),
        one_line(held["id"], LONGEST_ID),
        saved_at,
        DataSpec.from_json(held["data"]),
        answers,
        ticks,
        min(max(int(held["steps_done"]), 0), MOST_TICKS) if held["version"] == 1 else len(ticks),
    )


def one_line(text: object, longest: int) -> str:
    return " ".join(valid_text(text).split())[:longest]
