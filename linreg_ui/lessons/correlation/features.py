"""The words for describing a scatterplot, which a step and a skill share."""

from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_core.describing import Description

ACROSS = np.linspace(0, 1, 9)
SCATTER = np.array([0.5, -0.7, 0.9, -1, 0.2, 1, -0.9, 0.6, -0.6])


@dataclass(frozen=True)
class Word:
    label: str
    example: lr.Floats  # The heights of a few dots that show what it means, from 0 to 1.
    hint: str  # For a student who has chosen it wrongly.


# By the name of the choice in a trial, which holds 0 for the first word and 1 for the second.
FEATURES = {
    "direction": (
        Word("Falling", 1 - ACROSS, "Read from left to right. Do the dots really get lower?"),
        Word("Rising", ACROSS, "Read from left to right. Do the dots really get higher?"),
    ),
    "form": (
        Word(
            "Straight",
            ACROSS,
            "Look at the form again. Would one straight line suit both ends and the middle?",
        ),
        Word("Curved", ACROSS**3, "Look at the form again. Call it curved only if the bend is plain to see."),
    ),
    "strength": (
        Word(
            "Weak",
            0.35 + 0.3 * ACROSS + 0.42 * SCATTER,
            "In a weak pattern, the direction is hard to see. Is it hard to see here?",
        ),
        Word(
            "Strong",
            0.05 + 0.9 * ACROSS + 0.06 * SCATTER,
            "In a strong pattern, the dots stay in a narrow band. Do they here?",
        ),
    ),
    "outlier": (
        Word("None", ACROSS, "Look for a single dot that lies far from the pattern."),
        Word(
            "One",
            np.where(ACROSS[1] == ACROSS, 1, ACROSS),
            "An outlier lies far from the pattern. A dot at the edge of the crowd is not one.",
        ),
    ),
}


def answers(found: Description) -> dict[str, int]:
    """Which word of each pair is true."""
    truths = found.is_rising, found.is_curved, found.is_strong, found.outlier is not None
    return dict(zip(FEATURES, map(int, truths), strict=True))


def in_words(found: Description) -> str:
    direction, form, strength, _ = (FEATURES[name][it].label.lower() for name, it in answers(found).items())
    outliers = "no outlier" if found.outlier is None else "one outlier"
    return f"The pattern is {direction}, {form} and {strength}, with {outliers}."
