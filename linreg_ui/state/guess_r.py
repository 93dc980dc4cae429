"""The student's rounds of Guess r."""

import secrets
from dataclasses import dataclass, field

import linreg_core as lr

CLOSE = 0.2  # How far from r a good guess may be.


def is_close(guess: float, r: float) -> bool:
    """r is taken to two decimals, as the board shows it."""
    return round(abs(guess - round(r, 2)), 2) <= CLOSE


@dataclass
class GuessingGame:
    seed: int = field(default_factory=lambda: secrets.randbelow(2**31))
    guess: float | None = None  # For this cloud.
    answered: bool = False
    rounds: list[tuple[float, float]] = field(default_factory=list)  # Each guess, with the true r.

    @property
    def cloud(self) -> tuple[lr.Floats, lr.Floats]:
        return lr.simulate_correlated(self.seed)

    def choose(self, guess: float) -> None:
        if not self.answered:
            self.guess = guess

    def answer(self, r: float) -> None:
        """Like `next_cloud`, it does nothing when repeated, as by a double click."""
        if self.guess is not None and not self.answered:
            self.rounds.append((self.guess, r))
            self.answered = True

    def next_cloud(self) -> None:
        if self.answered:
            self.seed, self.guess, self.answered = self.seed + 1, None, False
