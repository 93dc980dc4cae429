"""Every step of every lesson, on every bundled set and on awkward data."""

import re
from functools import partial

import numpy as np
import pytest

import linreg_core as lr
from linreg_core.distributions import t_with_tail
from linreg_ui.datasets import sources
from linreg_ui.lessons import LESSONS, PARTS
from linreg_ui.state import link
from linreg_ui.theme import THINGS
from tests.lessons.student import (
    MOST_WORDS,
    STEPS,
    Student,
    bundled,
    count_words,
    plain,
    sentences_in,
    words_in,
)
from tests.pages.lab import BADLY_WRITTEN
from tests.report import cases

X = np.arange(1.0, 21)
NOISE = np.array([0.3, -1.1, 0.8, 0.1, -0.6, 1.2, -0.9, 0.4, -0.5, 0.2] * 2)
CASES = {
    **{name: partial(bundled, name) for name in sources.CATALOGUE},
    **cases.WITH_A_LINE,
    **cases.WITHOUT_A_LINE,
    "three points": lambda: cases.typed_in([1, 2, 4], [1, 3, 2]),
    "no slope": lambda: cases.typed_in([0.1, 0.2, 0.3, 0.4, 0.5], [0.1, 0.3, 0.2, 0.3, 0.1]),
    "negative slope": lambda: cases.typed_in(X - 30, -0.3 * X + NOISE),
    "almost perfect": lambda: cases.typed_in(X, 3 * X + NOISE / 100),
    "y far from 0": lambda: cases.typed_in(X, 1e9 + X + NOISE),
    "one far x": lambda: cases.typed_in([*X[:-1], 1000], X + NOISE),
    "two values of x": lambda: cases.typed_in(X % 2, X % 2 + NOISE),
    "logarithms": lambda: cases.chosen(
        sources.bundled("gapminder_2007"), x_transform="log10", y_transform="log10"
    ),
    "a reciprocal and a root": lambda: cases.chosen(
        sources.bundled("auto_mpg"), x_transform="reciprocal", y_transform="sqrt"
    ),
    "a square and a reciprocal": lambda: cases.chosen(
        sources.bundled("engel_food"), x_transform="square", y_transform="reciprocal"
    ),
    "squares of negatives": lambda: cases.chosen(
        cases.typed_in(X - 9, X + NOISE - 5).source, x_transform="square", y_transform="square"
    ),
    "many rows": lambda: cases.chosen(sources.simulated(sources.Recipe(size=20_000, shape="fanning"))),
}
QUICK = ("salary", "perfect fit")
# These have real results that are as small as rounding errors would be.
SMALL = ("tiny", "huge", "small slope", "a square and a reciprocal")
DUST = re.compile("×10⁻(?:[⁸⁹]|[¹²³].)")
EVERY_CASE = pytest.mark.parametrize(
    "case", [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in CASES]
)


def assert_well_written(student, case):
    words = words_in(student.screen)
    assert not BADLY_WRITTEN.search(words), (student.at, words)
    is_slope_per_person = (student.study.source.key, student.name) == ("gapminder_2007", "second")
    assert case in SMALL or is_slope_per_person or not DUST.search(words), (student.at, words)
    assert case.startswith("name") or not re.search(r"\*\*|`|\\", words), (student.at, words)


def own_work(study):
    attempt = study.attempt
    return study.edits, study.selection, study.predictors, attempt.sigma, attempt.x, attempt.revealed


@EVERY_CASE
@pytest.mark.parametrize("page", LESSONS)
def test_each_step_waits_for_its_task_notices_its_solution_and_leaves_the_students_work_alone(page, case):
    for name in LESSONS[page].steps:
        student = Student(CASES[case](), f"{page}/{name}")
        study = student.study
        before, line, (x, y) = own_work(study), study.attempt.line, (study.data.x.copy(), study.data.y.copy())
        assert_well_written(student, case)
        student.skip_prediction()
        assert not student.is_done, name
        assert not student.card["paragraphs"], name
        assert_well_written(student, case)

        student.solve()
        assert student.step.is_met, name
        assert student.is_done, name
        assert student.explanation, name
        assert student.visit.progress.ticks == {student.at}
        assert_well_written(student, case)

        assert all(now is then or now == then for now, then in zip(own_work(study), before, strict=True))
        np.testing.assert_array_equal([study.data.x, study.data.y], [x, y])
        is_own_line = page == "fit_by_hand" and student.board["keeps"]
        assert is_own_line or study.attempt.line == line, name
        if student.board["points"]["y"] != y[study.data.drawn].tolist():
            assert student.card["note"], f"{name} shows other points, and does not say so."


@EVERY_CASE
def test_every_part_has_a_summary(case):
    student = Student(CASES[case]())
    for part in PARTS:
        assert_well_written(student.go(f"course/{part.name}"), case)
        assert all(plain(lesson["finding"]) for lesson in student.screen["parts"][0]["lessons"])


@pytest.mark.parametrize("at", STEPS)
def test_show_me_counts_as_seen_and_keeps_the_students_line_and_the_task_can_then_be_done(at):
    student = Student(at=at)
    student.study.attempt.line = lr.Line(-1, 60)
    student.skip_prediction().click("Show me")
    assert student.step.is_met or student.step.outcome is not None
    assert student.study.moved_line == lr.Line(-1, 60)
    assert student.read_on().explanation
    assert (student.card["state"], student.visit.progress.ticks) == ("seen", {f"seen/{at}"})
    student.click("Try it yourself")
    assert student.card["state"] == "open"
    assert at in student.solve().visit.progress.ticks


@pytest.mark.parametrize(
    "at", ["least_squares/lowest", "r_squared/flat", "r_squared/tilt", "likelihood/line"]
)
def test_a_link_holds_the_students_practice_line_but_not_the_one_from_show_me(at):
    student = Student(at=at).skip_prediction().click("Show me")
    assert "practice=" not in link.address_of(student.visit, student.page)[0]
    student.click("Try it yourself").solve()
    assert "practice=" in link.address_of(student.visit, student.page)[0]


def test_a_step_on_example_data_names_it_and_the_data_that_was_chosen():
    note = plain(Student(bundled("penguins"), "assumptions/curve").card["note"])
    assert re.findall("“(.+?)”", note) == ["Income and life expectancy, 2007", "Palmer penguins"]


def test_a_move_of_the_sample_size_works_out_no_critical_t_again():
    student = Student(at="prediction/size").skip_prediction()
    before = t_with_tail.cache_info().misses
    student.move(rows=60)
    assert t_with_tail.cache_info().misses == before


@pytest.mark.parametrize("at", STEPS)
def test_a_lessons_own_data_suits_every_step(at):
    """It is what stands in for data that does not."""
    assert Student(at=at).is_on_own_data


@pytest.mark.parametrize("at", STEPS)
def test_at_most_forty_words_arrive_at_once(at):
    student = Student(at=at)
    screens = [student.card]
    if prediction := student.step.prediction:
        wrong = max(set(prediction.options) - {prediction.right}, key=lambda it: len(prediction.options[it]))
        screens.append(student.predict(wrong).card)
    screens.append(student.click("Show me").card)
    while "Continue" in student.actions:
        screens.append(student.click("Continue").card)
    assert len(screens) <= 7
    read = set()
    for card in screens:
        said = set(
            map(plain, sentences_in([card["task"], card["result"], card["reply"], card["paragraphs"]]))
        )
        assert count_words(" ".join(said - read)) <= MOST_WORDS, said - read
        read |= said


@pytest.mark.parametrize("at", STEPS)
def test_a_steps_words_point_at_its_picture(at):
    things = {run.get("thing") for runs in sentences_in(Student(at=at).solve().card) for run in runs} - {None}
    assert things
    assert things <= THINGS.keys()


def test_a_step_that_the_data_does_not_suit_says_why_and_gives_it_back():
    student = Student(CASES["every x equal"](), "least_squares/lowest")
    note = plain(student.card["note"])
    assert "Salaries (simulated)" in note
    assert "Every x is the same" in note
    assert len(student.board["points"]["x"]) == 20
    assert student.solve().go("fit_by_hand/line").board["points"]["y"] == [1, 2, 4]
    assert not student.card["note"]


@pytest.mark.parametrize("name", [*cases.HOSTILE, "**slope**"])
def test_a_columns_name_is_shown_as_it_is_and_is_never_a_term(name):
    student = Student(cases.typed_in(X, X + NOISE, ("x", name)), "r_squared/flat").solve()
    holding = [run for runs in sentences_in(student.card) for run in runs if name.split()[0] in run["text"]]
    assert " ".join(name.split()[:2]) in " ".join(plain(student.card["task"]).split())
    assert not any(run["term"] or run["isBold"] for run in holding)
