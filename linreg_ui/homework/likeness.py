"""Tells a correction to an assignment from other homework, and a reworded question from another question."""

import operator
import re
from difflib import SequenceMatcher, get_close_matches

from linreg_ui.state.homework import Plan
from linreg_ui.wording.glossary import term_for

# How alike two spellings of one word or sentence must be, from 0 to 1.
SAME_SPELLING = 0.75
# In a question these are usually ordinary words, and "s" is the end of a word such as "line's".
EVERYDAY_TERMS = {"mean", "explained", "s", "form", "run", "rise", "direction", "strength"}
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def is_rewording(before: str, after: str) -> bool:
    """Whether a question has most of its words still, and has not exchanged one statistic for another."""
    old, new = _words(before), _words(after)
    if _statistics(old - new) and _statistics(new - old):
        return _statistics(old) == _statistics(new)
    return 2 * len(old & new) > min(len(old), len(new)) or likeness(before, after) >= SAME_SPELLING


def why_other_homework(before: Plan, after: Plan) -> str:
    """A sentence that says why this is more than a correction, or else nothing."""
    old, new = ({question.id for question in plan.questions} for plan in (before, after))
    old_numbers, new_numbers = _numbers(before.title), _numbers(after.title)
    if any(map(operator.ne, old_numbers, new_numbers)):
        return "Its title has another number."
    if max(len(old - new), len(new - old)) > 1 or not old & new:
        return "It asks other questions."
    is_retitled = old_numbers != new_numbers or not _is_same_title(before.title, after.title)
    if is_retitled and set(before.questions) != set(after.questions):
        return "Its title and its questions have both changed."
    return ""


def _is_same_title(before: str, after: str) -> bool:
    """Whether the longer has every word of the shorter, in some spelling."""
    shorter, longer = sorted((_words(before), _words(after)), key=len)
    return all(get_close_matches(word, longer, cutoff=SAME_SPELLING) for word in shorter)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _statistics(words: set[str]) -> set[str]:
    return set(filter(None, map(term_for, words))) - EVERYDAY_TERMS


def _numbers(title: str) -> list[str]:
    """Those that name the homework, as in Stat 101 Week 3. A version and a due date do not."""
    naming = re.sub(r"\bv(ersion )?\d+|\bdue\b[^:;)]*", "", title.casefold())
    digits = {word: str(number) for number, word in enumerate(NUMBER_WORDS, 1)}
    words = (digits.get(word, word) for word in re.findall(r"\d+|[^\W\d]+", naming))
    return [word for word in words if word.isdecimal()]
