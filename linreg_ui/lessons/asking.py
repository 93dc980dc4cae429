"""Asks a multiple-choice question, for Explore's Check yourself."""

import random
import zlib
from dataclasses import dataclass
from functools import partial

import linreg_core as lr
from linreg_ui.lessons.card import Action
from linreg_ui.lessons.question import Option, Question, Questions
from linreg_ui.state import Answer, Study, Visit, saved
from linreg_ui.state.attempt import WordedAnswer
from linreg_ui.state.change import Change, study_change
from linreg_ui.state.earlier.answers import option_in_work

VERDICTS = {True: "**Right.**", False: "**Not quite.**"}


@dataclass(frozen=True)
class Asked:
    """A question, with the option that the student has chosen."""

    visit: Visit
    id: str
    question: Question
    chosen: Option | None

    @property
    def is_right(self) -> bool:
        return self.chosen == self.question.right

    def choosing(self, option: Option | None) -> Change:
        """The change that chooses this option. None takes the answer back."""
        answer = saved.answer_json(_answer(self.question, option.id if option else ""))
        return study_change(self.visit.study, "answer", name=self.visit.saved_name(self.id), **answer)

    @property
    def buttons(self) -> list[Action]:
        look = "right" if self.is_right else "wrong"
        return [
            Action(option.text, [self.choosing(option)], look * (option == self.chosen))
            for option in shuffled(self.question)
        ]


def usable(questions: Questions, study: Study) -> dict[str, Question]:
    """The questions that suit the data, by id."""
    inputs = study.attempt.line, study.attempt.descent.standardise, study.predictors, study.terms
    made = {
        name: study.data.remember(make, partial(lr.if_defined, partial(make, study)), *inputs)
        for name, make in questions.items()
    }
    return {name: each for name, each in made.items() if each and len(each.options) > 1}


def shuffled(question: Question) -> list[Option]:
    """The options as they are shown. Their order holds still until the question's words change."""
    options = sorted(question.options.values(), key=lambda option: option.text)
    words = repr((question.prompt, [option.text for option in options]))
    random.Random(zlib.crc32(words.encode())).shuffle(options)
    return options


def ask(visit: Visit, name: str, question: Question, made_on: Study) -> Asked:
    """Finds the student's answer, and scores it if it is their first. `made_on` may be example data."""
    answers, key = visit.study.attempt.answers, visit.saved_name(name)
    answer = answers.get(key)
    if isinstance(answer, WordedAnswer) and (
        option := option_in_work(name, answer, made_on, question.options)
    ):
        answer = answers[key] = _answer(question, option)
    chosen = None
    if isinstance(answer, Answer) and answer.is_about(question.about):
        chosen = question.options.get(answer.option)
    if chosen and not visit.presenting:
        visit.progress.first_tries.setdefault(name, chosen == question.right)
    return Asked(visit, name, question, chosen)


def _answer(question: Question, option: str) -> Answer:
    return Answer(option, tuple(map(float, question.about)))
