"""What the student has done in one step of a lesson."""

from dataclasses import dataclass, field

import linreg_core as lr

SKIPPED = -1
MOST_PRACTICE_POINTS = 20
# Work that is done in Present has this before its name. It is dropped when the next presentation starts.
PRESENTED = "presented/"


@dataclass(frozen=True)
class Trial:
    """What was tried on a step's board. It leaves the student's own line and points as they are."""

    line: lr.Line | None = None
    points: dict[int, tuple[float, float]] = field(default_factory=dict)  # By row number.
    numbers: dict[str, float] = field(default_factory=dict)  # Such as a slider's value. 1 is "yes".

    def updated(self, newer: "Trial") -> "Trial":
        return Trial(newer.line or self.line, newer.points or self.points, self.numbers | newer.numbers)


@dataclass(frozen=True)
class StepWork:
    prediction: int | None = None  # The position of the chosen option, or SKIPPED.
    trial: Trial = field(default_factory=Trial)
    is_done: bool = False
