"""Check yourself: one mechanism for every lesson's closing questions."""

import random
import zlib
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.session import bound, current
from linreg_ui.state import Answer, Study
from linreg_ui.widgets import blocks


def check_yourself(makers: Sequence[Callable[[Study], Question]]) -> None:
    @blocks.fold("Check yourself")
    def _() -> None:
        study = current.study()
        # Saved answers go by these names, so a renamed function starts unanswered.
        questions = {make.__name__: lr.if_defined(partial(make, study)) for make in makers}
        usable = {name: each for name, each in questions.items() if each and len(each.explanations) > 1}
        if not usable:
            st.info("The questions are made from the data, and need more varied points than these.")
        for name, question in usable.items():
            _ask(name, question, study.attempt.answers)


def _ask(name: str, question: Question, answers: dict[str, Answer]) -> None:
    # Other data makes another question, which starts unanswered and in another order.
    identity = zlib.crc32(repr(question).encode())
    options = sorted(question.explanations)
    random.Random(identity).shuffle(options)
    given = answers.get(name)
    answer = given.chosen if given and given.question == question.prompt and given.chosen in options else None

    def record(chosen: str | None) -> None:
        answers[name] = Answer(question.prompt, str(chosen))

    st.radio(question.prompt, options, index=None, **bound(f"question-{identity}", answer, record, options))
    if answer == question.right[0]:
        st.success(f"**Right.** {question.explanations[answer]}")
    elif answer:
        st.warning(f"**Not quite.** {question.explanations[answer]}")
