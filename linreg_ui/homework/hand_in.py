"""A hand-in: one HTML file that a person can read, with the same answers packed inside it for marking.

docs/hand-in.md gives the format, which every later release must read.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.datasets import packing
from linreg_ui.figures.lines import lines_over_data, mine_if_moved
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework.assignment import Assignment, NewerFormatError, valid_text
from linreg_ui.homework.data import DataSpec, with_values
from linreg_ui.homework.items import LONGEST_ANSWER, Item, line_in, unanswered
from linreg_ui.lessons import LESSONS, course
from linreg_ui.report.document import Document
from linreg_ui.results import TextTable
from linreg_ui.state import Study, saved
from linreg_ui.state.homework import StudentWork
from linreg_ui.state.progress import Progress
from linreg_ui.wording import literal, number, numbers

VERSION = 1
PACKED_AS = "linreg-hand-in"
LONGEST_NAME, LONGEST_ID = 80, 40
MOST_ROWS_LISTED = 30


@dataclass(frozen=True)
class HandIn:
    assignment: Assignment
    name: str
    student_id: str
    saved_at: datetime
    data: DataSpec
    answers: dict[int, list[str]]
    steps_done: int  # In the assignment's lessons. It is the student's browser that says so.


def file_name(work: StudentWork) -> str:
    words = re.findall(r"[^\W_]+", f"{work.name} {work.student_id}")
    return f"{'-'.join(words)[:80] or 'hand-in'}.html"


def steps_done(pages: Sequence[str], progress: Progress) -> int:
    lessons = map(LESSONS.__getitem__, pages)
    return sum(course.is_ticked(lesson, name, progress) for lesson in lessons for name in lesson.titles)


def what_is_left(items: list[Item], work: StudentWork) -> str:
    left = list(map(str, unanswered(items, work.answers)))
    if not left:
        return "Every question is answered."
    return f"Not answered yet: question{'s' * (len(left) > 1)} {listed(left)}."


def write(work: StudentWork, progress: Progress, now: datetime | None = None) -> bytes:
    assignment = assignments.from_packed(work.assignment)
    if not (found := assignment.sheet_of(work)):
        raise lr.DataError("The homework has not been started.")
    study, items, now = found.study, found.items, now or datetime.now(UTC)
    page = Document(f"{assignment.plan.title} · {work.name}")
    page.plain("p", "Homework · Linreg Lab", "note")
    page.plain("h1", assignment.plan.title)
    page.plain("p", f"{work.name} (ID {work.student_id})", "name")
    page.plain("p", f"Saved on {now:%Y-%m-%d at %H:%M} UTC. {what_is_left(items, work)}", "note")
    _data(page, study, items, work)
    for position, item in enumerate(items):
        with page.block("section whole", f"Question {position + 1}"):
            page.prose(item.prompt)
            if item.kind != "none":
                answer = item.mark(work.answers.get(position, ())).answer
                page.plain("div", answer or "Not answered", "comments" if answer else "undefined")
    _values(page, study)
    content = {
        "version": VERSION,
        "assignment": assignment.json,
        "name": work.name,
        "id": work.student_id,
        "saved_at": now.isoformat(),
        "data": with_values(study).json,
        "answers": work.answers,
        "steps_done": steps_done(assignment.plan.lessons, progress),
    }
    page.attach(PACKED_AS, packing.packed(content))
    return page.html().encode(errors="replace")


def _data(page: Document, study: Study, items: list[Item], work: StudentWork) -> None:
    data, source = study.data, study.source
    drawn = (line_in(work.answers.get(at, ()), data) for at, item in enumerate(items) if item.kind == "line")
    with page.block("section whole", "The data"):
        page.prose(f"{literal(source.title)}, {numbers.count(data.n, 'row')}. {literal(source.credit)}")
        page.chart(lines_over_data(data, mine_if_moved(next(drawn, None))), 680, 340)


def _values(page: Document, study: Study) -> None:
    if (data := study.data).n <= MOST_ROWS_LISTED:
        names = [literal(data.x_variable.label), literal(data.y_variable.label)]
        rows = [(number(x, 12), number(y, 12)) for x, y in zip(data.x, data.y, strict=True)]
        with page.block("section whole", "The values"):
            page.table(TextTable(names, rows, words=0))


def read(content: bytes) -> HandIn:
    """Only the packed part is read, and only as data. Raises DataError, with the reason."""
    found = re.search(f'data-{PACKED_AS}="([^"]*)'.encode(), content)
    if not found:
        is_ours = b"Homework \xc2\xb7 Linreg Lab" in content
        raise lr.DataError(
            "It is damaged or cut short."
            if is_ours
            else "It is not a file from Download hand-in. A PDF or a report cannot be marked."
        )
    try:
        held = packing.unpacked(found[1].decode("ascii"))
        if held["version"] != VERSION:
            raise NewerFormatError
        return HandIn(
            assignments.from_json(held["assignment"]),
            one_line(held["name"], LONGEST_NAME),
            one_line(held["id"], LONGEST_ID),
            datetime.fromisoformat(held["saved_at"]).astimezone(UTC),
            DataSpec.from_json(held["data"]),
            {
                int(at): [valid_text(text)[:LONGEST_ANSWER] for text in texts[:2]]
                for at, texts in held["answers"].items()
            },
            min(max(int(held["steps_done"]), 0), 999),
        )
    except NewerFormatError:
        raise lr.DataError("It was made by a newer version of Linreg Lab.") from None
    except saved.MALFORMED:
        raise lr.DataError("It is damaged or cut short.") from None


def one_line(text: object, longest: int) -> str:
    return " ".join(valid_text(text).split())[:longest]
