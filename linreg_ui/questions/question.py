"""A multiple-choice question about the data."""

from collections.abc import Sequence
from dataclasses import dataclass

import linreg_core as lr


@dataclass(frozen=True)
class Question:
    """Each answer comes with its explanation, and the first is the right one. All text is Markdown."""

    prompt: str
    answers: Sequence[tuple[str, str]]

    @property
    def explanations(self) -> dict[str, str]:
        """On some data a mistake gives the right number, and then it is not offered as wrong."""
        return dict(reversed(self.answers))


def nonzero(value: float) -> float:
    if value == 0:
        raise lr.DataError("At 0 the mistakes cannot be told from the answer.")
    return value
