"""An assignment, and its form in a link or a file. docs/hand-in.md gives the format. It holds no answers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import linreg_core as lr
from linreg_ui.datasets import digest, packing, sources
from linreg_ui.homework.data import DataSpec, for_student
from linreg_ui.homework.items import CHOICES, item
from linreg_ui.lessons import LESSONS
from linreg_ui.problems.item import Item
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import Study, link, saved
from linreg_ui.state.earlier.homework import id_in_format_1, plan_from_format_1
from linreg_ui.state.homework import Json, Plan, StudentWork, Version
from linreg_ui.state.saved_homework import plan_from, plan_json
from linreg_ui.wording import NOTATIONS

VERSION = 2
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
LONGEST_ID = 40  # Of an assignment or a question.
DAMAGED = "This assignment is damaged or cut short. Ask your instructor to send it again."
NEWER = "This assignment was made by a newer version of Linreg Lab."
FILE_NEEDED = (
    f"This assignment is too large for a link, which can hold {link.LONGEST_FRAGMENT:,} characters, "
    "or fewer on some platforms. Open the file that your instructor sent."
)


class NewerFormatError(lr.DataError):
    """An assignment or a hand-in is from a later release."""


@dataclass(frozen=True)
class Sheet:
    """One student's data and questions."""

    study: Study
    items: dict[str, Item]  # By the question's id, in order.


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
        if not plan.questions:
            raise lr.DataError("Choose at least one question.")
        if len(plan.questions) > MOST_QUESTIONS:
            raise lr.DataError(f"An assignment can have up to {MOST_QUESTIONS} questions.")
        if any(len(question.name) > LONGEST_PROMPT for question in plan.written):
            raise lr.DataError(f"Each of your own questions can have up to {LONGEST_PROMPT} letters.")
        if plan.sharing == "sample" and plan.size >= study.data.n:
            raise lr.DataError(
                f"A sample must have fewer rows than the data's {study.data.n:,}, or all the samples would "
                "be the same. Choose fewer rows, or a simulation."
            )
        return found

    @property
    def json(self) -> Json:
        content = {"data": self.data and self.data.json, "notation": self.notation}
        return {"kind": FILE_KIND, "version": VERSION} | plan_json(self.plan) | content

    @property
    def packed(self) -> str:
        return packing.packed(self.json)

    @property
    def rows_each(self) -> int:
        """The rows in a student's sample or simulation, or 0 if there is none."""
        return self.plan.size if self.plan.sharing in ("sample", "simulated") else 0

    @cached_property
    def data_identity(self) -> str:
        """A digest of all that decides which points a student gets."""
        content = [self.plan.sharing, self.rows_each, self.data and self.data.identity]
        return digest(json.dumps(content).encode())

    @property
    def identity(self) -> str:
        """Versions of one assignment share it. Only a new id, or other data for a student, changes it."""
        return digest(f"{self.data_identity} {self.plan.id}".encode())

    @property
    def version(self) -> Version:
        return Version(self.plan, self.data_identity)

    def with_id_of_format_1(self) -> "Assignment":
        lasting = id_in_format_1(self.plan, self.data.json if self.data else None)
        return replace(self, plan=replace(self.plan, id=lasting))

    def data_for(self, student_id: str, own_data: Json | None) -> DataSpec | None:
        """None while a student who brings their own data has not chosen it."""
        if self.data is None:
            return None if own_data is None else DataSpec.from_json(own_data)
        return for_student(self.data, self.plan.sharing, self.plan.size, student_id)

    def sheet_on(self, data: DataSpec) -> Sheet:
        study = data.study()
        study.notation = NOTATIONS[self.notation]
        return Sheet(study, {each.id: item(each.spec, study) for each in self.plan.questions})

    def sheet_of(self, work: StudentWork) -> Sheet | None:
        """None until the student has started, and has data."""
        data = self.data_for(work.student_id, work.own_data) if work.is_started else None
        return self.sheet_on(data) if data else None


def valid_text(text: object) -> str:
    """A browser can send half of an emoji, which cannot be written to a page or a file."""
    return str(text).encode(errors="replace").decode()


def from_json(content: Mapping[str, Any]) -> Assignment:
    """Raises DataError for anything but a whole assignment that is within the limits."""
    try:
        if content["kind"] != FILE_KIND:
            raise ValueError("another kind of file")
        if content["version"] not in (1, VERSION):
            raise NewerFormatError(NEWER)
        data = None if content["data"] is None else DataSpec.from_json(content["data"])
        plan = plan_from(plan_from_format_1(content) if content["version"] == 1 else content)
        found = Assignment(plan, data, content["notation"])
        if content["version"] == 1:
            found = found.with_id_of_format_1()
        _check_limits(found.plan)
        _check(found)
    except NewerFormatError:
        raise
    except packing.OverLimitError as error:
        raise _too_large(error) from None
    except saved.MALFORMED:
        raise lr.DataError(DAMAGED) from None
    return found


def _too_large(error: packing.OverLimitError) -> packing.OverLimitError:
    return packing.OverLimitError(f"This assignment is too large. {error}")


def _check_limits(plan: Plan) -> None:
    letters = sum(len(question.name) for question in plan.written)
    packing.require_at_most(len(plan.questions), MOST_QUESTIONS, "questions")
    packing.require_at_most(letters, LONGEST_PROMPTS, "letters in its written questions")
    packing.require_at_most(len(plan.title), LONGEST_TITLE, "letters", "Its title")
    packing.require_at_most(plan.size, SIZES[1], "rows for each student")


def _check(found: Assignment) -> None:
    plan, names = found.plan, {"line": {""}, "number": QUANTITIES, "choice": CHOICES}
    ids = [question.id for question in plan.questions]
    words = "".join([plan.id, plan.title, *ids, *(question.name for question in plan.written)])
    is_whole = (
        plan.sharing in SHARINGS
        and (plan.sharing == "own") == (not found.data)
        and (not found.data or found.data.bundled in ("", *sources.CATALOGUE))
        and valid_text(words) == words
        and SIZES[0] <= plan.size
        and 0 < len(ids) == len(set(ids))
        and all(0 < len(each) <= LONGEST_ID for each in (plan.id, *ids))
        and set(plan.lessons) <= set(LESSONS)
        and all(kind == "written" or name in names[kind] for _, kind, name in plan.questions)
        and found.notation in NOTATIONS
        and found.identity  # A digest can be made only if the data unpacks.
    )
    if not is_whole:
        raise ValueError("not an assignment")


def from_packed(packed: str) -> Assignment:
    """Raises DataError for anything but a whole assignment."""
    if not packed:
        raise lr.DataError(FILE_NEEDED)
    try:
        content = packing.unpacked(packed)
    except packing.OverLimitError as error:
        raise _too_large(error) from None
    except ValueError:
        raise lr.DataError(DAMAGED) from None
    return from_json(content)


def from_file(text: str) -> Assignment:
    try:
        content = json.loads(text)
    except saved.MALFORMED:
        raise lr.DataError(
            "That is not an assignment's file, whose name ends in .json, "
            "or a hand-in, whose name ends in .html."
        ) from None
    return from_json(content)
