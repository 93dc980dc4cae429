"""A visitor's homework: what they are setting, doing or marking. linreg_ui/homework/ gives it its meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from linreg_ui.datasets import digest
from linreg_ui.wording import numbers

PAGE = "homework"
PREVIEW = "preview"  # The key of an instructor's own try of their assignment.
Json = dict[str, Any]
# A question's kind, with the name of its number or of its lesson's question, or else the instructor's words.
QuestionSpec = tuple[str, str]


@dataclass(frozen=True)
class Plan:
    """All of an assignment but its data."""

    title: str = "Regression homework"
    sharing: str = "same"  # A key of SHARINGS in homework/assignment.py.
    size: int = 15  # The rows in each student's sample or simulation.
    lessons: tuple[str, ...] = ("fit_by_hand", "correlation", "least_squares", "r_squared")
    questions: tuple[QuestionSpec, ...] = (
        ("line", ""),
        *(("number", name) for name in ("slope", "prediction", "residual", "r_squared")),
        ("choice", "what_best_means"),
    )
    prompts: str = "In your own words, what does the slope tell you about this data?"  # One on each line.


@dataclass
class StudentWork:
    assignment: str  # Packed, as in its link.
    title: str = ""
    name: str = ""
    student_id: str = ""
    is_started: bool = False
    own_data: Json | None = None  # If each student brings their own.
    # By the question's position. Each is its boxes' text, its chosen option, or a slope and an intercept.
    answers: dict[int, list[str]] = field(default_factory=dict)
    # Answers that were for other data, by a digest of that data. They come back with it.
    set_aside: dict[str, dict[int, list[str]]] = field(default_factory=dict)

    @property
    def description(self) -> str:
        about = f" ({self.name}, {numbers.count(len(self.answers), 'answer')})" * self.is_started
        return f"{self.title or 'your homework'}{about}"

    @property
    def is_untouched(self) -> bool:
        return self == StudentWork(self.assignment)


@dataclass(frozen=True)
class Drop:
    """Hand-ins that were dropped together. The browser keeps them, as one file."""

    file: str
    size: int


@dataclass
class Homework:
    plan: Plan = field(default_factory=Plan)
    work: dict[str, StudentWork] = field(default_factory=dict)
    open: str = ""  # The key of the work that is on screen. With none, the page is the instructor's.
    drops: list[Drop] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)  # As typed, by a digest of the written answer.

    @property
    def doing(self) -> StudentWork | None:
        return self.work.get(self.open)

    def begin(self, assignment: str) -> None:
        """Any earlier work on the same assignment comes back."""
        self.open = digest(assignment.encode())
        self.work.setdefault(self.open, StudentWork(assignment))

    @property
    def titles(self) -> list[str]:
        """Of all that is worth saving."""
        done = (each for key, each in self.work.items() if key != PREVIEW and not each.is_untouched)
        return [
            *(each.description for each in done),
            *["marking homework"] * bool(self.drops),
            *[f"setting {self.plan.title}"] * (self.plan != Plan()),
        ]


def plan_json(plan: Plan) -> Json:
    return {
        name: getattr(plan, name) for name in ("title", "sharing", "size", "lessons", "questions", "prompts")
    }


def plan_from(saved: Mapping[str, Any]) -> Plan:
    return Plan(
        str(saved["title"]),
        str(saved["sharing"]),
        int(saved["size"]),
        tuple(map(str, saved["lessons"])),
        tuple((str(kind), str(name)) for kind, name in saved["questions"]),
        str(saved["prompts"]),
    )


def homework_json(homework: Homework) -> Json:
    work = {
        key: {
            "assignment": each.assignment,
            "title": each.title,
            "name": each.name,
            "id": each.student_id,
            "started": each.is_started,
            "own_data": each.own_data,
            "answers": each.answers,
            "set_aside": each.set_aside,
        }
        for key, each in homework.work.items()
    }
    return {
        "plan": None if homework.plan == Plan() else plan_json(homework.plan),
        "work": work,
        "open": homework.open,
        "drops": [{"file": drop.file, "size": drop.size} for drop in homework.drops],
        "marks": homework.marks,
    }


def answers_from(saved: Mapping[str, Any]) -> dict[int, list[str]]:
    return {int(position): list(map(str, texts)) for position, texts in saved.items()}


def homework_from(saved: Mapping[str, Any]) -> Homework:
    work = {
        key: StudentWork(
            assignment=str(each["assignment"]),
            title=str(each["title"]),
            name=str(each["name"]),
            student_id=str(each["id"]),
            is_started=bool(each["started"]),
            own_data=each["own_data"] and dict(each["own_data"]),
            answers=answers_from(each["answers"]),
            set_aside={data: answers_from(answers) for data, answers in each["set_aside"].items()},
        )
        for key, each in saved["work"].items()
    }
    return Homework(
        plan_from(saved["plan"]) if saved["plan"] else Plan(),
        work,
        str(saved["open"]),
        [Drop(str(drop["file"]), abs(int(drop["size"]))) for drop in saved["drops"]],
        {key: str(mark) for key, mark in saved["marks"].items()},
    )
