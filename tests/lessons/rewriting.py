"""Rewrites the lessons as a later release might: other words and another order, with the same ids."""

from dataclasses import replace
from importlib import import_module

from linreg_ui.homework import items
from linreg_ui.lessons import LESSONS, asking


def every_question():
    """By id, with those that only Explore asks."""
    found = {}
    for page, lesson in LESSONS.items():
        if lesson.questions:
            module = import_module(f"linreg_ui.lessons.{page}.questions")
            found |= lesson.questions | getattr(module, "HARDER", {})
    return found


def answered(visit):
    """The questions on the open study that have an answer."""
    usable = asking.usable(every_question(), visit.study)
    asked = (asking.ask(visit, name, question, visit.study) for name, question in usable.items())
    return {each.id: each for each in asked if each.chosen}


def _other_words(words):
    """They share no word or figure with these, and differ wherever these do."""
    return words.encode().hex()


def _question(make):
    def reworded(study):
        question = make(study)
        right, *wrong = (replace(it, text=_other_words(it.text)) for it in (question.right, *question.wrong))
        return replace(question, prompt="Which?", right=right, wrong=wrong[::-1])

    return reworded


def _step(make):
    def reworded(scene):
        step = make(scene)
        if not (asked := step.prediction):
            return step
        options = {option: _other_words(words) for option, words in reversed(asked.options.items())}
        return replace(step, prediction=replace(asked, question="Which?", options=options))

    return reworded


def rewrite(monkeypatch):
    for lesson in LESSONS.values():
        questions = {name: _question(make) for name, make in reversed(lesson.questions.items())}
        monkeypatch.setitem(vars(lesson), "questions", questions)
        for name, (title, make) in lesson.steps.items():
            monkeypatch.setitem(lesson.steps, name, (title, _step(make)))
        for name in questions.keys() & items.CHOICES.keys():
            monkeypatch.setitem(items.CHOICES, name, (lesson, questions[name]))
