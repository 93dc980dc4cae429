"""A number in a box: how what was typed is read, and how near the right value it must be."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import linreg_core as lr
from linreg_core.columns.typed import typed_number
from linreg_ui.wording import number, rounded


@dataclass(frozen=True)
class Value:
    """What belongs in one box."""

    ways: Sequence[float]  # The exact value, and then what careful rounding along the way gives.
    coarsest: float = math.inf  # The largest unit that it may be rounded to. It also needs two digits.
    slack: float = 0  # How far off a result from a table or from rounded parts may be.

    def matches(self, given: float) -> bool:
        """Whether it is one of the ways, near enough or rounded."""
        return any(
            abs(given - way) <= self.slack or lr.is_rounding_of(given, way, self._unit(way))
            for way in self.ways
        )

    def spans(self, given: float) -> bool:
        """Whether it matches, or lies between two numbers that do."""
        lowest, highest = self._range
        return lowest <= given <= highest or self.matches(given)

    @cached_property
    def _range(self) -> tuple[float, float]:
        ends = [
            end
            for way in set(self.ways)
            for end in (way - self.slack, way + self.slack, *lr.rounding_range(way, self._unit(way)))
        ]
        return min(ends), max(ends)

    @property
    def written(self) -> str:
        """With four digits, or more if those would not be accepted."""
        exact = self.ways[0]
        return number(exact, next((n for n in range(4, 15) if self.matches(rounded(exact, n))), 15))

    def _unit(self, way: float) -> float:
        return min(self.coarsest, lr.second_digit(way))


@dataclass(frozen=True)
class Score(Value):
    """r or R², for which two decimals are enough however small it is."""

    def _unit(self, way: float) -> float:
        return 0.01


def readings(text: str, is_share: bool) -> list[float]:
    """The numbers that typed text may mean. 4,795 has two readings, and only one can be near the answer."""
    # In a fraction the spaces stay, or 1 1/2 would be read as 11/2.
    bare = re.sub("[$€£¥]" if "/" in text else "[ $€£¥]", "", text).removesuffix("%" * is_share)
    found = (
        lr.if_defined(partial(typed_number, bare, mark)) for mark in ("point", "comma")[: 1 + ("," in bare)]
    )
    values = [value for value in found if value is not None] or [typed_number(text)]
    return [value / 100 if is_share and (text.endswith("%") or value > 1) else value for value in values]
