"""Answers that were saved in format 2 still count now that the questions have other words.

released_answers_2.json was written by the release that used format 2, and must never be written again. Its
first visit chose the right answer to each question, its second the first wrong answer, and so on. Two of its
data sets have columns that are named with pieces of the questions, and with regular expressions' escapes.
"""

import json
from pathlib import Path

import pytest

from linreg_ui.state import saved
from linreg_ui.state.reworded import answer_from_format_2
from tests.pages.test_quiz_keys import MAKERS

VISITS = json.loads(Path(__file__).with_name("released_answers_2.json").read_text(encoding="utf-8"))


def released_answers(work):
    """Each answer as it was saved, with today's question on the same data."""
    visit = saved.visit_from(json.dumps(work))
    for study in work["studies"]:
        visit.open_key(study["source"]["key"])
        for attempt in study["attempts"]:
            for name, answer in attempt["answers"].items():
                yield name, answer["question"], answer["chosen"], MAKERS[name](visit.study)


@pytest.mark.parametrize("position", range(len(VISITS)))
def test_each_released_answer_becomes_the_same_option_of_todays_question(position):
    answers = list(released_answers(VISITS[position]))
    assert answers
    for name, prompt, chosen, today in answers:
        option = [today.right[0], *today.wrong][position]
        assert answer_from_format_2(name, prompt, chosen) == (today.prompt, option)


def test_every_option_of_every_released_question_is_among_the_answers():
    answered = [[name for name, *_ in released_answers(work)] for work in VISITS]
    first = list(released_answers(VISITS[0]))
    assert len(set(answered[0])) == 25
    for position, names in enumerate(answered):
        assert names == [name for name, *_, today in first if position <= len(today.wrong)]
    assert max(len(today.explanations) for *_, today in first) == len(VISITS)


def test_todays_words_are_left_as_they_are():
    for name, *_, today in released_answers(VISITS[0]):
        for option in today.explanations:
            assert answer_from_format_2(name, today.prompt, option) == (today.prompt, option)


def test_a_negative_intercept_keeps_its_sign():
    released = "The best line is ŷ = 2.6×10⁻⁷·x − 12,345. What does standardising mass change?"
    prompt, _ = answer_from_format_2("standardising", released, "")
    assert prompt.startswith("The best line has slope 2.6×10⁻⁷ and intercept −12,345. Suppose")


@pytest.mark.parametrize("name", ["residual", "no_such_question"])
def test_words_that_were_never_released_are_left_as_they_are(name):
    assert answer_from_format_2(name, "Why?", r"\1") == ("Why?", r"\1")
