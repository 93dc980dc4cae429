"""Marks each hand-in, from the version of the assignment inside it, the student's ID and their answers."""

import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

import linreg_core as lr
from linreg_core.columns.typed import typed_number
from linreg_ui.datasets import digest
from linreg_ui.homework import collecting, hand_in
from linreg_ui.homework.assignment import Assignment, Sheet
from linreg_ui.homework.collecting import File, Problem
from linreg_ui.homework.data import DataSpec, is_same, plain_id, with_values
from linreg_ui.problems.item import Mark, line_in
from linreg_ui.state import Study
from linreg_ui.state.earlier.homework import mark_key_in_format_5
from linreg_ui.state.homework import Entered, HomeworkQuestion

OTHER_DATA = "The data in the file is not the data for this ID. It is marked on the data for the ID."


@dataclass(frozen=True)
class MarkedAnswer:
    question: HomeworkQuestion  # In the words of the student's own version.
    mark: Mark | None  # None if the question does not suit their data.
    at: int  # When it was given, in milliseconds since 1970.
    line: lr.Line | None

    @property
    def text(self) -> str:
        return self.mark.answer if self.mark else ""


@dataclass(frozen=True)
class Marked:
    """One hand-in without its data, or all of one student's hand-ins taken together."""

    file: str
    assignment: Assignment
    name: str
    student_id: str
    saved_at: datetime
    answers: Mapping[str, MarkedAnswer]  # For every question, by its id.
    own_data: str  # The identity of the student's own data, if each brings their own.
    ticks: frozenset[str]
    steps_done: int
    notes: tuple[str, ...] = ()

    @property
    def who(self) -> tuple[str, str]:
        return plain_id(self.name), plain_id(self.student_id)

    @property
    def description(self) -> str:
        """Tells apart two of a student's files, which often have the same name."""
        return f"{self.file} (saved {self.saved_at:%Y-%m-%d %H:%M} UTC)"

    def mark_of(self, question_id: str) -> Mark | None:
        """None for a question that is not counted, or that their version does not have."""
        return self.answers[question_id].mark if question_id in self.answers else None

    def key_of(self, question_id: str) -> str:
        """The key of a written answer's mark, which must never change. Other words need a new mark."""
        parts = [self.assignment.plan.id, *self.who, question_id, self.answers[question_id].text]
        return digest(json.dumps(parts).encode())

    def typed_mark(self, question_id: str, typed_marks: Mapping[str, str]) -> str:
        """What the instructor has typed beside this written answer."""
        if (key := self.key_of(question_id)) not in typed_marks:
            words = self.answers[question_id].text
            key = mark_key_in_format_5(self.assignment.plan.id, self.who, question_id, words)
        return typed_marks.get(key, "")

    def score(self, question_id: str, typed_marks: Mapping[str, str]) -> float | None:
        """None for a question that is not counted, and for written words that have no mark yet."""
        mark = self.mark_of(question_id)
        if mark and mark.score is None:
            return written_score(self.typed_mark(question_id, typed_marks))
        return mark.score if mark else None


def written_score(typed: str) -> float | None:
    score = lr.if_defined(lambda: typed_number(typed))
    return score if score is not None and 0 <= score <= 1 else None


@dataclass
class Marker:
    """Marks files, and remembers each assignment, and the questions on data that a class shares."""

    assignments: dict[Assignment, Assignment] = field(default_factory=dict)
    shared: dict[Assignment, Sheet] = field(default_factory=dict)

    def mark_all(self, files: Iterable[File]) -> list[Marked | Problem]:
        return [
            each if isinstance(each, Problem) else self._try(*each) for each in collecting.contents(files)
        ]

    def _try(self, file: str, content: bytes) -> Marked | Problem:
        try:
            return self._mark(file, hand_in.read(content))
        except lr.DataError as error:
            return Problem(file, str(error))
        except MemoryError:
            raise  # The file is not at fault.
        except Exception as error:  # No file may stop the others. The log gets nothing from the file.
            logging.getLogger(__name__).warning("Marking a file raised %s.", type(error).__name__)
            return Problem(file, "It could not be marked. It may be damaged.")

    def _mark(self, file: str, given: hand_in.HandIn) -> Marked:
        assignment = self.assignments.setdefault(given.assignment, given.assignment)
        sheet = self._sheet(assignment, given)
        answers = {}
        for question in assignment.plan.questions:
            item, (texts, at) = sheet.items[question.id], given.answers.get(question.id, Entered((), 0))
            line = line_in(texts, sheet.study.data) if item.kind == "line" else None
            answers[question.id] = MarkedAnswer(
                question, None if item.kind == "none" else item.mark(texts), at, line
            )
        return Marked(
            file,
            assignment,
            given.name,
            given.student_id,
            given.saved_at,
            answers,
            "" if assignment.data else given.data.identity,
            given.ticks,
            given.steps_done,
            () if _is_data_of(sheet.study, given.data) else (OTHER_DATA,),
        )

    def _sheet(self, assignment: Assignment, given: hand_in.HandIn) -> Sheet:
        if assignment in self.shared:
            return self.shared[assignment]
        sheet = assignment.sheet_on(assignment.data_for(given.student_id, None) or given.data)
        if assignment.plan.sharing == "same":
            self.shared = {assignment: sheet}
        return sheet


def _is_data_of(study: Study, in_file: DataSpec) -> bool:
    if in_file == with_values(study):
        return True
    theirs = lr.if_defined(in_file.study)
    return theirs is not None and is_same(study.data, theirs.data)
