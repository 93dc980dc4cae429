"""How the student has done on each skill. It is kept among the ticks, in entries like "skill/ID/right-2"."""

from dataclasses import dataclass
from itertools import count

RIGHTS_NEEDED = 2


@dataclass(frozen=True)
class SkillRecord:
    skill: str
    ticks: set[str]

    @property
    def rights(self) -> int:
        """How many first tries were right, up to the number that earns the skill."""
        return self._count("right")

    @property
    def is_earned(self) -> bool:
        return self.rights >= RIGHTS_NEEDED

    @property
    def is_due(self) -> bool:
        """Whether it was missed, and has not been right in a review since."""
        return self._count("missed") > self._count("reviewed")

    def add(self, is_right: bool, is_review: bool) -> None:
        """Records a first try."""
        if is_right and not self.is_earned:
            self._add("right")
        if is_right and is_review and self.is_due:
            self._add("reviewed")
        if not is_right and not self.is_due:
            self._add("missed")

    def _entry(self, event: str, number: int) -> str:
        return f"skill/{self.skill}/{event}-{number}"

    def _count(self, event: str) -> int:
        return next(number for number in count() if self._entry(event, number + 1) not in self.ticks)

    def _add(self, event: str) -> None:
        self.ticks.add(self._entry(event, self._count(event) + 1))
