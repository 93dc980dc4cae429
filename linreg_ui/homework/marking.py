"""Marks hand-ins. Every mark is worked out from the assignment, the student's ID and their answers."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

import linreg_core as lr
from linreg_core.tables.typed import typed_number
from linreg_ui.datasets import digest
from linreg_ui.homework import collecting, hand_in
from linreg_ui.homework.assignment import Assignment, Sheet
from linreg_ui.homework.collecting import File, Problem
from linreg_ui.homework.data import DataSpec, is_same, plain_id, with_values
from linreg_ui.homework.items import Mark, line_in
from linreg_ui.state import Study

OTHER_DATA = "The data in the file is not the data for this ID. It is marked on the data for the ID."


@dataclass(frozen=True)
class Marked:
    """One student's hand-in, without its data."""

    file: str
    assignment: Assignment
    name: str
    student_id: str
    saved_at: datetime
    marks: Sequence[Mark | None]  # None for a question that does not suit their data.
    line: lr.Line | None
    steps_done: int
    notes: tuple[str, ...] = ()

    @property
    def who(self) -> tuple[str, str]:
        return plain_id(self.name), plain_id(self.student_id)

    def key_of(self, position: int) -> str:
        """What the instructor's mark for a written answer is saved under. Other words need a new mark."""
        mark = self.marks[position]
        return digest(repr((self.assignment.identity, self.who, position, mark and mark.answer)).encode())

    def scores(self, typed_marks: Mapping[str, str]) -> list[float | None]:
        """None for a question that is not counted, and for written words that have no mark yet."""

        def score(position: int, mark: Mark) -> float | None:
            return (
                written_score(typed_marks.get(self.key_of(position), ""))
                if mark.score is None
                else mark.score
            )

        return [score(position, mark) if mark else None for position, mark in enumerate(self.marks)]


def written_score(typed: str) -> float | None:
    score = lr.if_defined(lambda: typed_number(typed))
    return score if score is not None and 0 <= score <= 1 else None


@dataclass
class Marker:
    """It remembers each assignment, and the questions on data that a class shares."""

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
        except Exception as error:  # No file may stop the others. The log gets nothing from the file.
            logging.getLogger(__name__).warning("Marking a file raised %s.", type(error).__name__)
            return Problem(file, "It could not be marked. It may be damaged.")

    def _mark(self, file: str, given: hand_in.HandIn) -> Marked:
        assignment = self.assignments.setdefault(given.assignment, given.assignment)
        sheet = self._sheet(assignment, given)
        study, items = sheet.study, sheet.items
        answers = [given.answers.get(position, ()) for position in range(len(items))]
        pairs = list(zip(items, answers, strict=True))
        lines = (line_in(texts, study.data) for item, texts in pairs if item.kind == "line")
        return Marked(
            file,
            assignment,
            given.name,
            given.student_id,
            given.saved_at,
            [None if item.kind == "none" else item.mark(texts) for item, texts in pairs],
            next(lines, None),
            given.steps_done,
            () if _is_data_of(study, given.data) else (OTHER_DATA,),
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


@dataclass(frozen=True)
class ClassResults:
    assignment: Assignment | None  # None if no file is a hand-in.
    students: Sequence[Marked]  # By name.
    problems: Sequence[Problem]
    assignments: Mapping[str, tuple[Assignment, int]]  # Every one that was found, with its number of files.


def of_class(found: Sequence[Marked | Problem], wanted: str = "") -> ClassResults:
    """For the assignment whose identity is `wanted`, or else for the one that has the most files."""
    marked = [each for each in found if isinstance(each, Marked)]
    problems = [each for each in found if isinstance(each, Problem)]
    counts = Counter(each.assignment.identity for each in marked)
    # Where the title or the notation differs among the files, the commonest is used.
    rarest_first = reversed(Counter(each.assignment for each in marked).most_common())
    by_identity = {assignment.identity: assignment for assignment, _ in rarest_first}
    assignments = {identity: (by_identity[identity], count) for identity, count in counts.most_common()}
    wanted = wanted or next(iter(assignments), "")
    latest: dict[tuple[str, str], Marked] = {}
    for each in sorted(marked, key=lambda each: each.saved_at, reverse=True):
        if each.assignment.identity != wanted:
            title = each.assignment.plan.title
            words = f"It is {each.name}'s hand-in for another assignment, or another version: “{title}”."
            problems.append(Problem(each.file, words))
        elif (kept := latest.setdefault(each.who, each)) is not each:
            which = "a copy of" if kept.saved_at == each.saved_at else "older than"
            problems.append(
                Problem(each.file, f"It is {which} {each.name}'s {kept.file}, which is marked instead.")
            )
    students = _with_likenesses_noted([latest[who] for who in sorted(latest)])
    problems += [Problem(each.file, note) for each in students for note in each.notes]
    return ClassResults(
        by_identity.get(wanted), students, sorted(problems, key=lambda it: it.file), assignments
    )


def _with_likenesses_noted(students: list[Marked]) -> list[Marked]:
    """Hand-ins that share only a name, or only an ID, may be from two students, so both are marked."""
    names, ids = (Counter(each.who[part] for each in students) for part in (0, 1))

    def noted(student: Marked) -> Marked:
        name, student_id = student.who
        notes = [
            *["A hand-in with another name has the same ID. Both are marked."] * (ids[student_id] > 1),
            *["A hand-in with another ID has the same name. Both are marked."] * (names[name] > 1),
        ]
        return replace(student, notes=(*student.notes, *notes))

    return list(map(noted, students))
