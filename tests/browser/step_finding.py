"""Finds a step or a skill of the sort that a test needs, so that the test need not know a lesson's words."""

from functools import cache

from linreg_ui.lessons import LESSONS
from linreg_ui.problems.problem import problem_of
from linreg_ui.wording import NOTATIONS
from tests.lessons.student import STEPS, Student, bundled


def first_step(suits, data=None):
    """A student who is at the first step that suits, on this data or else on the lesson's own."""

    def student(step):
        return Student(data and bundled(data), at=step)

    return student(next(step for step in STEPS if suits(student(step))))


def predicts(student):
    return student.card["state"] == "predicting"


def step_number(step):
    """Of a step that is named as "lesson/step"."""
    lesson, name = step.split("/")
    return list(LESSONS[lesson].titles).index(name) + 1


@cache
def first_skill(kind):
    """The lesson, and the position in it, of the first skill whose answer is of this kind."""
    return next(
        (lesson, position)
        for lesson in LESSONS.values()
        for position, (name, skill) in enumerate(lesson.skills.items())
        if problem_of(name, skill, 0, next(iter(NOTATIONS))).item.kind == kind
    )
