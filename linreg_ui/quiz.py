"""Check yourself: one mechanism for every lesson's closing questions."""

import random
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from linreg_ui import lesson, state
from linreg_ui.phrases import if_defined
from linreg_ui.study import Study


@dataclass(frozen=True)
class Question:
    """Each answer comes with its explanation, and the first is the right one. All text is Markdown."""

    prompt: str
    answers: Sequence[tuple[str, str]]

    @property
    def explanations(self) -> dict[str, str]:
        """On some data a mistake gives the right number, and then it is not offered as wrong."""
        return dict(reversed(self.answers))


def check_yourself(makers: Sequence[Callable[[Study], Question]]) -> None:
    @lesson.fold("Check yourself")
    def _() -> None:
        study = state.study()
        questions = [if_defined(partial(make, study)) for make in makers]
        usable = [question for question in questions if question and len(question.explanations) > 1]
        if not usable:
            st.info("The questions are made from the data, and need more varied points than these.")
        for question in usable:
            _ask(question)


def _ask(question: Question) -> None:
    # Other data makes another question, which starts unanswered and in another order.
    identity = zlib.crc32(repr(question).encode())
    options = sorted(question.explanations)
    random.Random(identity).shuffle(options)
    answer = st.radio(question.prompt, options, index=None, **state.kept(f"question-{identity}"))
    if answer == question.answers[0][0]:
        st.success(f"**Right.** {question.explanations[answer]}")
    elif answer:
        st.warning(f"**Not quite.** {question.explanations[answer]}")
