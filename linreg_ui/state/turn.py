"""The problem that is open in a lesson's Your turn."""

from dataclasses import dataclass, field
from enum import StrEnum

from linreg_ui.state.step_work import Trial

SEEDS = 2**31


class Stage(StrEnum):
    OPEN = "open"
    INCOMPLETE = "incomplete"  # Check was pressed with no whole answer to mark.
    MARKED = "marked"
    SHOWN = "shown"


@dataclass(frozen=True)
class Turn:
    skill: str
    seed: int  # With the skill, it gives the problem.
    is_review: bool = False  # Whether it was opened to review a skill that was missed.
    trial: Trial = field(default_factory=Trial)  # The answer so far.
    stage: Stage = Stage.OPEN

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.MARKED, Stage.SHOWN)
