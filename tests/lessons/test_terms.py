"""The glossary, and the pace at which the steps bring in its terms."""

import re

import pytest

from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.wording import literal
from linreg_ui.wording.glossary import DEFINITIONS, term_for, with_links
from linreg_ui.wording.runs import runs
from tests.lessons.student import STEPS, Student, sentences_in
from tests.pages.lab import Lab

NUMBER_OR_EQUATION = re.compile(r"[−\d]|ŷ = ")


def bold_runs(at):
    """In the prediction, the task and the explanation. The word Done is not part of the script."""
    student = Student(at=at)
    cards = [student.card, student.skip_prediction().card, student.solve().card | {"result": []}]
    return [run for sentence in sentences_in(cards) for run in sentence if run["isBold"]]


@pytest.mark.parametrize("track", PARTS[1:], ids=lambda track: track.name)
def test_no_step_brings_in_more_than_two_terms(track):
    known = set()
    for lesson in (*PARTS[0].lessons, *track.lessons):
        for name in lesson.steps:
            new = {run["term"] for run in bold_runs(f"{lesson.page}/{name}") if run["term"]} - known
            assert len(new) <= 2, (lesson.page, name, new)
            known |= new
    assert {"slope", "residual", "SSE", "correlation", "R²"} < known


@pytest.mark.parametrize("at", STEPS)
def test_whatever_a_step_puts_in_bold_is_a_term_a_number_or_an_equation(at):
    for run in bold_runs(at):
        assert run["term"] in DEFINITIONS or NUMBER_OR_EQUATION.match(run["text"]), run


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_has_three_to_five_tasks_and_ends_on_its_questions(lesson):
    assert 3 <= len(lesson.steps) <= 5
    assert list(lesson.titles)[-1] == QUESTIONS_STEP


def test_every_term_is_found_by_its_own_name_and_with_a_capital_or_a_plural():
    assert [term_for(term) for term in DEFINITIONS] == list(DEFINITIONS)
    assert [term_for(words) for words in ("Residuals", "standardised", "banana")] == [
        "residual",
        "standardise",
        None,
    ]


def test_a_bold_term_links_to_its_own_definition_and_other_bold_words_to_nothing():
    position = list(DEFINITIONS).index("slope")
    assert with_links("The **slope** is **2**.") == f"The [**slope**](#term-{position}) is **2**."


@pytest.mark.parametrize("name", ["slope", "**slope**", "` **slope** `", "``**SSE**", "a** and **mean"])
def test_a_users_text_never_becomes_a_link(name):
    sentence = f"Look at {literal(name)} and **{literal(name)}**."
    if "`" in sentence:
        assert with_links(sentence) == sentence
        assert not any(run["term"] for run in runs(sentence))
    assert with_links(f"{literal(name)} has a **mean**.").count("#term-") == 1


def test_a_link_on_a_page_names_the_definition_that_the_page_is_sent():
    lab = Lab().open("correlation")
    links = re.findall(r"\[\*\*(.*?)\*\*\]\(#term-(\d+)\)", lab.markdown)
    definitions = lab.data_of("glossary")["definitions"]
    assert len(links) >= 3
    assert all(definitions[int(position)][0] == term_for(words) for words, position in links)
