"""How far the student has come through the course, whichever data they used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

EXPLORE = "explore"
SEEN = "seen/"  # Before a step's name in the ticks, if the student was shown it.


@dataclass
class Progress:
    # By page, the most recently used last: the id of the open step, or EXPLORE.
    places: dict[str, str] = field(default_factory=dict)
    opens_in_explore: bool = False  # For a lesson that has no place yet.
    # The steps that are done, each as "lesson/step", those that were seen, and the entries of skills.py.
    # Nothing is ever taken out, so two copies are joined by taking all that is in either.
    ticks: set[str] = field(default_factory=set)
    first_tries: dict[str, bool] = field(default_factory=dict)  # By question: whether the first was right.
    # The rest is not saved with the work. homework/whose.py uses it to give each student their own ticks.
    other_ticks: set[str] = field(default_factory=set)  # The browser's ticks that are not shown.
    students: set[str] = field(default_factory=set)  # All who have started homework in this browser.
    shown_to: str = ""  # The key of the homework that `ticks` belongs to, if it belongs to one.

    @property
    def every_tick(self) -> set[str]:
        return self.ticks | self.other_ticks

    def add(self, ticks: Iterable[str], first_tries: Mapping[str, bool], students: Iterable[str]) -> None:
        """Adds what was done in other tabs and on other days. Those answers came first."""
        self.other_ticks |= set(map(str, ticks))
        self.students |= set(map(str, students))
        self.first_tries |= {question: bool(is_right) for question, is_right in first_tries.items()}

    def follow_link(self, page: str, place: str) -> None:
        """Opens the step that a link names, unless saved work already has a step open on that page.

        After a link to Explore, the other lessons open in Explore too.
        """
        if place and page not in self.places:
            self.opens_in_explore |= place == EXPLORE and not self.places
            self.places[page] = place
