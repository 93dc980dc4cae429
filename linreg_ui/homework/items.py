"""The questions of an assignment, each made on one student's data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import linreg_core as lr
from linreg_ui.lessons import LESSONS, asking
from linreg_ui.problems.item import Item, Mark, Texts, by_eye, option_key, typed
from linreg_ui.problems.quantities import LESSON_OF, QUANTITIES
from linreg_ui.state import Study
from linreg_ui.state.earlier.answers import option_in_homework
from linreg_ui.state.homework import QuestionSpec, StudentWork
from linreg_ui.wording import literal
from linreg_ui.wording.runs import plain

# These are about the student's own line, or need more columns than x and y.
NOT_FOR_HOMEWORK = ("residual", "doubled_miss", "slope_among_others", "adding_noise")
# The lessons' own questions by id, each with its lesson.
CHOICES = {
    name: (lesson, make)
    for lesson in LESSONS.values()
    for name, make in lesson.questions.items()
    if name not in NOT_FOR_HOMEWORK
}
LONGEST_ANSWER = 3000
FIGURE = re.compile(r"[-−]?\d(?:[\d,.]*\d)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+|%)?")


def title_of(spec: QuestionSpec) -> str:
    kind, name = spec
    if kind == "number":
        return QUANTITIES[name][0]
    if kind == "choice":
        return f"Choice from {CHOICES[name][0].title}"
    return {"line": "Line by eye", "written": "In words"}[kind]


def item(spec: QuestionSpec, study: Study) -> Item:
    try:
        return replace(_untitled(*spec, study), title=title_of(spec))
    except lr.DataError as error:
        prompt = f"This question does not suit your data, so it is not counted. {literal(str(error))}"
        return Item("none", prompt, lambda _: Mark(), title=title_of(spec))


def _untitled(kind: str, name: str, study: Study) -> Item:
    if kind == "line":
        prompt = "Drag the two round handles until the line follows the dots as well as you can, by eye."
        return by_eye(prompt, study.data)
    if kind == "number":
        return replace(typed(QUANTITIES[name][1](study.data)), lesson=LESSON_OF.get(name, "least_squares"))
    if kind == "choice":
        return _choice(name, study)
    return Item(kind, literal(name), _mark_written, boxes=["Your answer"])


def _choice(name: str, study: Study) -> Item:
    """A lesson's question. An answer is an option's key, after its words for a person to read."""
    question = CHOICES[name][1](study)
    if len(question.options) < 2:
        raise lr.DataError("Its answers cannot be told apart.")
    by_key = {option_key(name, option.id): option for option in asking.shuffled(question)}

    def mark(texts: Texts) -> Mark:
        chosen = by_key.get("".join(texts[1:2]))
        if texts and not chosen:
            chosen = question.options.get(option_in_homework(name, texts, study, question.options) or "")
        if not chosen:
            return Mark(words := plain("".join(texts[:1])), 0, "Not one of the options" * bool(words))
        is_right = chosen == question.right
        return Mark(plain(chosen.text), int(is_right), "" if is_right else chosen.id, is_option=True)

    keys, right = {option.text: key for key, option in by_key.items()}, plain(question.right.text)
    return Item("choice", question.prompt, mark, right, options=keys, point=question.point)


def _mark_written(texts: Texts) -> Mark:
    words = "".join(texts[:1]).strip()
    return Mark(words, None if words else 0)


def unanswered(items: Mapping[str, Item], work: StudentWork) -> list[int]:
    """Their numbers, which count from 1."""
    return [
        number
        for number, (question, each) in enumerate(items.items(), 1)
        if each.kind != "none" and not each.mark(work.texts(question)).is_answered
    ]


def given_away(items: Sequence[Item]) -> list[tuple[int, int]]:
    """Pairs of question numbers: a choice whose words hold an answer, and the question that it answers."""
    return [
        (shows + 1, asks + 1)
        for shows, choice in enumerate(items)
        for asks, each in enumerate(items)
        if choice.kind == "choice" and each.kind == "number" and _holds_answer(choice, each)
    ]


def _holds_answer(choice: Item, asked: Item) -> bool:
    """A short whole number is left out, since it is usually a count."""
    words = plain(" ".join([choice.prompt, *choice.options]))
    figures = [each for each in FIGURE.findall(words) if len(each) > 2 and each != "95%"]
    return any(asked.mark(figures[start:]).score for start in range(len(figures)))
