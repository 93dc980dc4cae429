"""What the student has done in one step of a lesson."""

from dataclasses import dataclass, field

import linreg_core as lr

SKIPPED = "skipped"  # In place of the id of a predicted option.
MOVED, CHECKED = "moved", "checked"
MOST_PRACTICE_POINTS = 20
# Work that is done in Present has this before its name. It is dropped when the next presentation starts.
PRESENTED = "presented/"


@dataclass(frozen=True)
class Trial:
    """What was tried on a step's board. The student's own line and points stay as they are."""

    line: lr.Line | None = None
    points: dict[int, tuple[float, float]] = field(default_factory=dict)  # By row number.
    numbers: dict[str, float] = field(default_factory=dict)  # Such as a slider's value. 1 is "yes".
    choices: dict[str, str] = field(default_factory=dict)  # Such as the id of the open question.

    def updated(self, newer: "Trial") -> "Trial":
        """This trial with the newer one's values. A choice replaces a number of the same name."""
        numbers = {name: value for name, value in self.numbers.items() if name not in newer.choices}
        return Trial(
            newer.line or self.line,
            newer.points or self.points,
            numbers | newer.numbers,
            self.choices | newer.choices,
        )


@dataclass(frozen=True)
class StepWork:
    prediction: str | None = None  # The id of the chosen option, or SKIPPED.
    trial: Trial = field(default_factory=Trial)
    is_done: bool = False  # The student has done the task.
    is_seen: bool = False  # The app has done it for them.
    tried: str = ""  # What the student did last: MOVED or CHECKED. Empty before their first try.
    read: int = 0  # How many times they have pressed Continue in the explanation.

    @property
    def is_finished(self) -> bool:
        return self.is_done or self.is_seen
