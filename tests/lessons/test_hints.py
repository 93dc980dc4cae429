"""Every hint waits for a try, and a student who does what it says reaches the goal."""

import pytest

from tests.lessons.keys.kit import HINTS
from tests.lessons.student import MOST_WORDS, STEPS, Student, count_words

MOST_MOVES = 80


@pytest.mark.parametrize("at", STEPS)
def test_no_hint_comes_before_a_try(at):
    assert not Student(at=at).skip_prediction().hint


@pytest.mark.parametrize("at", STEPS)
def test_following_the_hints_leads_to_the_goal(at):
    tries, follow = HINTS[at]
    poor = tries(Student(at=at).skip_prediction())
    assert poor
    for first in poor:
        student, heard = Student(at=at).skip_prediction().attempt(first), []
        assert not student.is_done, first
        while not student.is_done:
            heard.append(student.hint)
            assert 0 < count_words(student.hint) <= MOST_WORDS, (first, heard)
            assert len(heard) < MOST_MOVES, (first, heard[-4:])
            student.attempt(follow(student, student.hint))
