"""Finds a phrase in what a student reads, and checks its numbers against values from outside."""

import re

from tests.pages.lab import numbers_in

NUMBER = r"(−?\d+(?:,\d{3})*(?:\.\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)"


def read(text, phrase):
    """The numbers that stand at each # of the phrase. In it, … stands for any words."""
    pattern = re.escape(phrase).replace(r"\#", NUMBER).replace("…", ".*?")
    found = re.search(pattern, text)
    assert found, (phrase, text)
    return [numbers_in(each)[0] for each in found.groups()]


def says(text, phrase, *values, digits=2):
    """Asserts that the phrase is there, with these values rounded to so many digits or more."""
    for shown, value in zip(read(text, phrase), values, strict=True):
        roundings = [float(f"{value * nudge:.{n}g}") for n in range(digits, 12) for nudge in (1, 1 + 1e-9)]
        assert shown in roundings, (phrase, shown, value)
