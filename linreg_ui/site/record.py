"""The record of one student's work that a learning platform keeps in cmi.suspend_data.

docs/platforms.md gives the format, which every later release must read.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import linreg_core as lr
from linreg_core.columns import Selection
from linreg_ui.datasets import packing
from linreg_ui.homework.assignment import NewerFormatError, valid_text
from linreg_ui.homework.data import DataSpec
from linreg_ui.homework.items import LONGEST_ANSWER
from linreg_ui.state import Answer, saved
from linreg_ui.state.homework import Entered, Entries, Json

VERSION = 1
LONGEST = 4096  # SCORM 1.2's limit, in characters.
COURSE = "course"  # The subject of a package that has no assignment.
DAMAGED = "The work that your learning platform has for you could not be read."
NEWER = "The work that your learning platform has for you was saved by a newer version of Linreg Lab."


@dataclass(frozen=True)
class LessonWork:
    """What the student has chosen in the lessons, on one x and y."""

    source: str  # Its key.
    columns: Selection
    line: lr.Line | None
    answers: Mapping[str, Answer]  # By the question's id.
    predictions: Mapping[str, str]  # An option's id, by "lesson/step".
    # Whether each lesson is on its own set. Then the line is on the salaries, and the rest on those sets.
    follows_lessons: bool = False


@dataclass(frozen=True)
class Record:
    subject: str  # COURSE, or an assignment's identity.
    browser: str = ""  # A random id of the browser that wrote it.
    place: tuple[str, str] | None = None  # The open page, and its step or its homework question's id.
    ticks: frozenset[str] = frozenset()
    first_tries: Mapping[str, bool] = field(default_factory=dict)
    lessons: LessonWork | None = None
    # Homework's answers, by the identity of the data that they are for. Written answers are under "".
    answers: Mapping[str, Entries] = field(default_factory=dict)
    own_data: Json | None = None
    own_data_at: int = 0  # When the student chose it, in milliseconds since 1970.


def text_of(record: Record) -> str:
    """The record in letters, digits and - _ . alone, which any platform stores unchanged."""
    content = {
        "subject": record.subject,
        "browser": record.browser,
        "place": record.place,
        "ticks": sorted(record.ticks),
        "first_tries": dict(sorted(record.first_tries.items())),
        "lessons": record.lessons and _lessons_json(record.lessons),
        "answers": {
            data: {question: [each.at, *each.texts] for question, each in sorted(entries.items())}
            for data, entries in sorted(record.answers.items())
        },
        "own_data": record.own_data,
    } | ({"own_data_at": record.own_data_at} if record.own_data and record.own_data_at else {})
    return f"linreg-lab.{VERSION}.{packing.packed(content)}"


def from_text(text: str) -> Record:
    """Raises DataError, with words for the student, if it is damaged or from a later release."""
    if not (parts := re.fullmatch(r"linreg-lab\.([0-9]{1,6})\.(.*)", text, re.DOTALL)):
        raise lr.DataError(DAMAGED)
    if int(parts[1]) > VERSION:
        raise NewerFormatError(NEWER)
    try:
        content = packing.unpacked(parts[2])
        if content["own_data"]:
            DataSpec.from_json(content["own_data"]).study()
        page, place = content["place"] or ("", "")
        return Record(
            str(content["subject"]),
            str(content["browser"]),
            (str(page), str(place)) if page else None,
            frozenset(map(valid_text, content["ticks"])),
            {question: bool(is_right) for question, is_right in content["first_tries"].items()},
            _lessons_from(content["lessons"]) if content["lessons"] else None,
            {data: _entries_from(entries) for data, entries in content["answers"].items()},
            content["own_data"] or None,
            int(content.get("own_data_at", 0)),
        )
    except saved.MALFORMED:
        raise lr.DataError(DAMAGED) from None


def _lessons_json(work: LessonWork) -> Json:
    # Answer.is_about allows for this rounding, which shortens the record.
    answers = {
        question: [answer.option, *(float(f"{number:.8g}") for number in answer.about)]
        for question, answer in sorted(work.answers.items())
    }
    return {
        "source": work.source,
        "columns": saved.columns_json(work.columns),
        "line": work.line and [work.line.slope, work.line.intercept],
        "answers": answers,
        "predictions": dict(sorted(work.predictions.items())),
    } | ({"follows_lessons": True} if work.follows_lessons else {})


def _lessons_from(content: Mapping[str, Any]) -> LessonWork:
    return LessonWork(
        str(content["source"]),
        saved.columns_from(content["columns"]),
        lr.Line(*map(saved.finite, content["line"])) if content["line"] else None,
        {
            question: Answer(str(option), tuple(map(saved.finite, about)))
            for question, (option, *about) in content["answers"].items()
        },
        {step: str(option) for step, option in content["predictions"].items()},
        bool(content.get("follows_lessons")),
    )


def _entries_from(content: Mapping[str, Any]) -> Entries:
    return {
        question: Entered(tuple(valid_text(text)[:LONGEST_ANSWER] for text in texts[:2]), int(at))
        for question, (at, *texts) in content.items()
    }


def _fits(record: Record) -> bool:
    text = lr.if_defined(lambda: text_of(record))
    return text is not None and len(text) <= LONGEST


def fitted(whole: Record, data: str) -> Record:
    """As much of the record as fits. `data` is the identity of the student's homework data.

    Ticks come first, then answers that earn a score, the student's own data, written answers from the
    shortest, the lessons' answers, and answers for earlier data. No answer is cut short.
    """
    if _fits(whole):
        return whole
    kept = replace(whole, lessons=None, answers={}, own_data=None)

    def keep(larger: Record) -> None:
        nonlocal kept
        kept = larger if _fits(larger) else kept

    def keep_answers(group: str) -> None:
        entries = whole.answers.get(group, {})
        for question in sorted(entries, key=lambda each: len("".join(entries[each].texts))):
            more = kept.answers.get(group, {}) | {question: entries[question]}
            keep(replace(kept, answers={**kept.answers, group: more}))

    keep_answers(data)
    keep(replace(kept, own_data=whole.own_data))
    keep_answers("")
    keep(replace(kept, lessons=whole.lessons))
    for earlier in sorted(set(whole.answers) - {data, ""}):
        keep_answers(earlier)
    return kept
