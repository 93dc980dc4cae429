"""An assignment, and its form in a link or a file. docs/hand-in.md gives the format. It holds no answers."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import linreg_core as lr
from linreg_ui.datasets import packing, sources
from linreg_ui.homework.data import DataSpec, for_student
from linreg_ui.homework.items import CHOICES, Item, item
from linreg_ui.homework.quantities import QUANTITIES
from linreg_ui.lessons import LESSONS
from linreg_ui.state import Study, saved
from linreg_ui.state.homework import Json, Plan, QuestionSpec, StudentWork, plan_from, plan_json
from linreg_ui.wording import NOTATIONS

VERSION = 1
FILE_KIND = "Linreg Lab assignment"
SHARINGS = {
    "same": "The same for everyone",
    "sample": "A different sample of its rows for each student",
    "simulated": "A different simulation of it for each student",
    "own": "Each student's own file",
}
SIZES = (5, 1000)  # The fewest and the most rows in a student's sample or simulation.
MOST_QUESTIONS = 30
LONGEST_TITLE, LONGEST_PROMPT, LONGEST_PROMPTS = 80, 500, 5000
DAMAGED = "This assignment is damaged or cut short. Ask your instructor to send it again."
NEWER = "This assignment was made by a newer version of Linreg Lab."
FILE_NEEDED = "This assignment is too large for a link. Open the file that your instructor sent."


class NewerFormatError(lr.DataError):
    """An assignment or a hand-in is from a later release."""


@dataclass(frozen=True)
class Sheet:
    """One student's data and questions."""

    study: Study
    items: list[Item]


@dataclass(frozen=True)
class Assignment:
    plan: Plan
    data: DataSpec | None  # None if each student brings their own.
    notation: str

    @classmethod
    def on(cls, plan: Plan, study: Study) -> "Assignment":
        """Raises DataError if the plan and this data make no assignment."""
        plan = replace(plan, title=" ".join(plan.title.split()) or Plan().title)
        found = cls(plan, None if plan.sharing == "own" else DataSpec.of(study), study.notation.key)
        if not found.questions:
            raise lr.DataError("Choose at least one question.")
        if len(found.questions) > MOST_QUESTIONS:
            raise lr.DataError(f"An assignment can have up to {MOST_QUESTIONS} questions.")
        if any(len(name) > LONGEST_PROMPT for _, name in found.questions):
            raise lr.DataError(f"Each of your own questions can have up to {LONGEST_PROMPT} letters.")
        if plan.sharing == "sample" and plan.size >= study.data.n:
            raise lr.DataError(
                f"A sample must have fewer rows than the data's {study.data.n:,}, or all the samples would "
                "be the same. Choose fewer rows, or a simulation."
            )
        return found

    @property
    def questions(self) -> tuple[QuestionSpec, ...]:
        prompts = filter(None, (" ".join(line.split()) for line in self.plan.prompts.splitlines()))
        return *self.plan.questions, *(("written", prompt) for prompt in prompts)

    @property
    def json(self) -> Json:
        content = {"data": self.data and self.data.json, "notation": self.notation}
        return {"kind": FILE_KIND, "version": VERSION} | plan_json(self.plan) | content

    @property
    def packed(self) -> str:
        return packing.packed(self.json)

    @cached_property
    def identity(self) -> str:
        """Hand-ins are marked together if this is the same. A new title or notation does not change it."""
        size = self.plan.size if self.plan.sharing in ("sample", "simulated") else 0
        content = [self.plan.sharing, size, self.questions, self.data and self.data.json]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]

    def data_for(self, student_id: str, own_data: Json | None) -> DataSpec | None:
        """None while a student who brings their own data has not chosen it."""
        if self.data is None:
            return None if own_data is None else DataSpec.from_json(own_data)
        return for_student(self.data, self.plan.sharing, self.plan.size, student_id)

    def sheet_on(self, data: DataSpec) -> Sheet:
        study = data.study()
        study.notation = NOTATIONS[self.notation]
        return Sheet(study, [item(spec, study) for spec in self.questions])

    def sheet_of(self, work: StudentWork) -> Sheet | None:
        """None until the student has started, and has data."""
        data = self.data_for(work.student_id, work.own_data) if work.is_started else None
        return self.sheet_on(data) if data else None


def valid_text(text: object) -> str:
    """A browser can send half of an emoji, which cannot be written to a page or a file."""
    return str(text).encode(errors="replace").decode()


def from_json(content: Mapping[str, Any]) -> Assignment:
    """Raises DataError for anything but a whole assignment."""
    try:
        if content["kind"] != FILE_KIND:
            raise ValueError("another kind of file")
        if content["version"] != VERSION:
            raise NewerFormatError(NEWER)
        data = None if content["data"] is None else DataSpec.from_json(content["data"])
        found = Assignment(plan_from(content), data, content["notation"])
        _check(found)
    except NewerFormatError:
        raise
    except saved.MALFORMED:
        raise lr.DataError(DAMAGED) from None
    return found


def _check(found: Assignment) -> None:
    plan, names = found.plan, {"line": {""}, "number": QUANTITIES, "choice": CHOICES}
    is_whole = (
        plan.sharing in SHARINGS
        and (plan.sharing == "own") == (not found.data)
        and (not found.data or found.data.bundled in ("", *sources.CATALOGUE))
        and valid_text(plan.title + plan.prompts) == plan.title + plan.prompts
        and SIZES[0] <= plan.size <= SIZES[1]
        and len(plan.title) <= LONGEST_TITLE
        and len(plan.prompts) <= LONGEST_PROMPTS
        and 0 < len(found.questions) <= MOST_QUESTIONS
        and set(plan.lessons) <= set(LESSONS)
        and all(name in names[kind] for kind, name in plan.questions)
        and found.notation in NOTATIONS
    )
    if not is_whole:
        raise ValueError("not an assignment")


def from_packed(packed: str) -> Assignment:
    """Raises DataError for anything but a whole assignment."""
    if not packed:
        raise lr.DataError(FILE_NEEDED)
    try:
        content = packing.unpacked(packed)
    except ValueError:
        raise lr.DataError(DAMAGED) from None
    return from_json(content)


def from_file(text: str) -> Assignment:
    try:
        content = json.loads(text)
    except saved.MALFORMED:
        raise lr.DataError("That is not an assignment's file, which has a name that ends in .json.") from None
    return from_json(content)
