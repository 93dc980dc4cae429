"""The words and buttons beside a step's board. static/steps/card.js draws them.

Each button holds the changes that it sends, so the browser knows nothing of any lesson.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from linreg_ui.boards.shapes import Sketch
from linreg_ui.state.change import Change
from linreg_ui.wording.runs import plain, runs


@dataclass(frozen=True)
class Action:
    label: str
    changes: Sequence[Change]
    look: str = ""  # "primary" or "quiet". For an option that was chosen: "right", "wrong" or "chosen".
    sketch: Sketch | None = None  # For an option that is a plot.


@dataclass(frozen=True)
class Box:
    """A box to type in. What is typed is added to its change as "text"."""

    label: str
    text: str
    change: Change
    longest: int
    is_long: bool = False  # Whether the box has several lines.

    @property
    def json(self) -> dict[str, Any]:
        """The Box type of static/work/typing.js."""
        return {
            "label": self.label,
            "text": self.text,
            "change": self.change,
            "longest": self.longest,
            "isLong": self.is_long,
        }


@dataclass(frozen=True)
class Askable:
    """A prediction or a question, as an instructor may put it to their class."""

    question: str
    options: Sequence[str]
    right: int | None = None  # Given only once the card shows it.

    @property
    def json(self) -> dict[str, Any]:
        return {
            "question": plain(self.question),
            "options": list(map(plain, self.options)),
            "right": self.right,
        }


@dataclass(frozen=True)
class Reply:
    """What became of a prediction that was wrong or skipped."""

    words: str
    sketches: Sequence[tuple[str, Sketch]] = ()  # Each with its caption.

    @property
    def json(self) -> dict[str, Any]:
        sketches = [{"caption": caption, "sketch": sketch.json} for caption, sketch in self.sketches]
        return {"words": runs(self.words), "sketches": sketches}


@dataclass(frozen=True)
class SkillTab:
    """One of the skills of Your turn."""

    opening: Action
    rights: int  # How many right first tries count towards it.
    needed: int
    is_open: bool

    @property
    def json(self) -> dict[str, Any]:
        counts = {"rights": self.rights, "needed": self.needed}
        return {"opening": action_json(self.opening), "isOpen": self.is_open, **counts}


@dataclass(frozen=True)
class Card:
    """All text is Markdown."""

    heading: str
    task: str
    forward: Sequence[Change]  # What a clicker's press does in Present.
    options: Sequence[Action] = ()
    boxes: Sequence[Box] = ()
    # "predicting", "open", "seen" or "done". A problem that was answered wrongly is "missed".
    state: str = "open"
    is_locked: bool = False  # Whether the board must be left as it is.
    skills: Sequence[SkillTab] = ()
    sentence: Sequence[str | Action] = ()  # Words, and a button for each blank. `options` fill the open one.
    result: str = ""  # Says that the task is done, or whether the answer is right.
    reply: Reply | None = None
    paragraphs: Sequence[str] = ()
    hint: str = ""
    note: str = ""
    actions: Sequence[Action] = ()
    askable: Askable | None = None

    @property
    def json(self) -> dict[str, Any]:
        return {
            "heading": self.heading,
            "task": runs(self.task),
            "forward": self.forward,
            "options": list(map(action_json, self.options)),
            "boxes": [box.json for box in self.boxes],
            "state": self.state,
            "isLocked": self.is_locked,
            "skills": [skill.json for skill in self.skills],
            "sentence": [
                runs(part) if isinstance(part, str) else action_json(part) for part in self.sentence
            ],
            "result": runs(self.result),
            "reply": self.reply and self.reply.json,
            "paragraphs": [runs(paragraph) for paragraph in self.paragraphs if paragraph],
            "hint": runs(self.hint),
            "note": runs(self.note),
            "actions": list(map(action_json, self.actions)),
            "askable": self.askable and self.askable.json,
        }


def place_json(
    title: str, number: int | None, go: Change, is_ticked: bool, is_open: bool, is_seen: bool = False
) -> dict[str, Any]:
    """The Place type of static/steps/bar.js: one step or question in the row of them."""
    return {
        "title": title,
        "number": number,
        "isTicked": is_ticked,
        "isSeen": is_seen,
        "isOpen": is_open,
        "change": go,
    }


def action_json(action: Action) -> dict[str, Any]:
    pictured = {"sketch": action.sketch.json} if action.sketch else {}
    return {"label": runs(action.label), "changes": action.changes, "look": action.look, **pictured}
