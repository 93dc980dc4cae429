"""A skill, and the problems that it makes from seeds."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.boards.shapes import Shapes
from linreg_ui.problems import item as items
from linreg_ui.problems.item import Blank, Item, Texts
from linreg_ui.state import Trial
from linreg_ui.wording import NOTATIONS, Notation

Picked = TypeVar("Picked")
MOST_DRAWS = 200


@dataclass(frozen=True)
class Problem:
    """All text is Markdown."""

    item: Item  # Its prompt gives the context too.
    board: Board
    working: Sequence[str]  # How to reach the answer, with this problem's numbers.
    note: str  # Says where the data is from, or that it is simulated.
    # What the picture gains once the problem is over: shapes, and parts of its board.
    answer_shapes: Shapes = ()
    answer_parts: tuple[str, ...] = ()

    def answer_in(self, trial: Trial) -> Texts:
        """What has been drawn, typed, placed or chosen, as the texts that the item marks."""
        item = self.item
        if item.kind == "line":
            return [repr(trial.line.slope), repr(trial.line.intercept)] if trial.line else []
        if item.kind == "place":
            return [repr(trial.numbers[name]) for name in item.solution if name in trial.numbers]
        names = [*map(items.box_name, range(len(item.boxes))), *(blank.id for blank in item.blanks)]
        return [trial.choices.get(name, "") for name in names]


@dataclass(frozen=True)
class Draw:
    """What a problem is made from."""

    random: np.random.RandomState
    notation: Notation

    def pick(self, choices: Sequence[Picked]) -> Picked:
        return choices[self.random.randint(len(choices))]

    def shuffled(self, choices: Sequence[Picked]) -> list[Picked]:
        return [choices[position] for position in self.random.permutation(len(choices))]

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def seed(self) -> int:
        """For a function of the core that takes one."""
        return int(self.random.randint(2**31))


@dataclass(frozen=True)
class Skill:
    title: str  # What the student can do, in a few words.
    # It raises DataError if what it has drawn gives no one clear answer, and is then called again.
    make: Callable[[Draw], Problem]


def require(holds: object) -> None:
    """Has the problem drawn again, unless this holds."""
    if not holds:
        raise lr.DataError("This draw has no one clear answer.")


@lru_cache(maxsize=256)
def problem_of(name: str, skill: Skill, seed: int, notation: str) -> Problem:
    """The same for everyone who gives this seed. `name` is the skill's id, and `notation` is a key."""
    draw = Draw(np.random.RandomState([zlib.crc32(name.encode()), seed]), NOTATIONS[notation])
    for _ in range(MOST_DRAWS):
        if problem := lr.if_defined(lambda: skill.make(draw)):
            return replace(problem, item=_shuffled(problem.item, draw)) if problem.item.blanks else problem
    raise RuntimeError(f"The skill {name} makes no problem from the seed {seed}.")


def _shuffled(item: Item, draw: Draw) -> Item:
    """The same sentence with its choices in a random order. Pressing the first of each is never right."""
    while True:
        parts = [
            replace(part, choices=draw.shuffled(part.choices)) if isinstance(part, Blank) else part
            for part in item.sentence
        ]
        if any(part.choices[0].slip for part in parts if isinstance(part, Blank)):
            return replace(items.built(item.prompt, *parts), point=item.point)
