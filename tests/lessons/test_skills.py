"""Every kind of problem, over many seeds, against an outside answer."""

import json
import re
from collections import Counter
from dataclasses import asdict
from itertools import product
from math import prod

import pytest

from linreg_ui.lessons import LESSONS
from linreg_ui.lessons.syllabus import LESSON_OF_SKILL
from linreg_ui.problems.problem import problem_of
from linreg_ui.state import saved, starting_line
from linreg_ui.wording import NOTATIONS
from linreg_ui.wording.runs import plain
from tests.lessons.guessing import RULES
from tests.lessons.keys.kit import ANSWERS
from tests.lessons.student import MOST_WORDS, Student, count_words, words_in
from tests.pages.lab import BADLY_WRITTEN

EVERY_SKILL = pytest.mark.parametrize(
    "skill", [pytest.param(skill, id=f"{lesson.page}/{skill}") for skill, lesson in LESSON_OF_SKILL.items()]
)
SEEDS = pytest.mark.parametrize(
    "seeds",
    [pytest.param(range(20), id="few"), pytest.param(range(20, 320), id="many", marks=pytest.mark.slow)],
)


def problems(skill, seeds):
    notations = list(NOTATIONS)
    made = LESSON_OF_SKILL[skill].skills[skill]
    return [problem_of(skill, made, seed, notations[seed % len(notations)]) for seed in seeds]


def marked(problem, sent):
    return problem.item.mark(problem.answer_in(saved.trial_from(sent)))


def assert_line_is_marked(problem, right):
    assert marked(problem, {"line": asdict(right)}).score
    start = problem.board.line or starting_line(problem.board.data)
    assert marked(problem, {"line": asdict(start)}).slip, "The line is right before it is moved."


def assert_number_is_marked(problem, right):
    assert problem.item.mark([f"{each:.4g}" for each in right]).score
    for factor in (0.6, 1.5, -1):
        assert not problem.item.mark([f"{factor * each or 1:.4g}" for each in right]).score


def assert_place_is_marked(problem, right):
    assert marked(problem, right).score
    if start := problem.board.marker:
        assert marked(problem, {"marker_x": start.x, "marker_y": start.y}).slip, (
            "It is right where it starts."
        )


def assert_sentence_is_marked(problem, is_true):
    assert prod(len(blank.choices) for blank in problem.item.blanks) >= 8
    for blank in problem.item.blanks:
        assert [choice.id for choice in blank.choices if is_true[blank.id](choice)] == [blank.right.id]
        assert len(set(map(blank.words, blank.choices))) == len(blank.choices)


CHECKS = {
    "line": assert_line_is_marked,
    "number": assert_number_is_marked,
    "place": assert_place_is_marked,
    "sentence": assert_sentence_is_marked,
}


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_has_three_or_four_skills_of_its_own_and_not_all_are_choices(lesson):
    assert 3 <= len(lesson.skills) <= 4
    assert all(LESSON_OF_SKILL[skill] is lesson for skill in lesson.skills)
    assert {problems(skill, [0])[0].item.kind for skill in lesson.skills} != {"sentence"}


@SEEDS
@EVERY_SKILL
def test_the_outside_answer_is_the_one_answer_that_is_marked_right(skill, seeds):
    for seed, problem in zip(seeds, problems(skill, seeds), strict=True):
        print(seed, problem.item.prompt)  # Pytest shows it if this seed fails.
        CHECKS[problem.item.kind](problem, ANSWERS[skill](problem))
        assert marked(problem, problem.item.solution).score
        assert not marked(problem, {}).is_answered


@SEEDS
@EVERY_SKILL
def test_a_problem_is_short_and_says_where_its_data_is_from(skill, seeds):
    for problem in problems(skill, seeds):
        prompt, working = plain(problem.item.prompt), plain(" ".join(problem.working))
        assert count_words(prompt) <= MOST_WORDS, prompt
        assert 0 < count_words(working) <= MOST_WORDS - 8, working  # A verdict and a slip come with it.
        assert not BADLY_WRITTEN.search(f"{prompt} {working}")
        assert re.search("simulated|real data", problem.note)


@EVERY_SKILL
def test_every_seed_gives_another_picture_and_the_answer_varies(skill):
    made = problems(skill, range(20))
    assert len({(each.board.data.x.tobytes(), each.board.data.y.tobytes()) for each in made}) == len(made)
    answers = Counter(each.item.right or json.dumps(each.item.solution) for each in made)
    assert answers.most_common(1)[0][1] <= 0.7 * len(made)


def chance_of(rule, blank):
    return RULES[rule]([plain(blank.words(each)) for each in blank.choices])[blank.choices.index(blank.right)]


@pytest.mark.parametrize("rule", RULES)
@EVERY_SKILL
def test_no_rule_of_thumb_builds_a_sentence(skill, rule):
    made = [each.item for each in problems(skill, range(60)) if each.item.blanks]
    chances = [prod(chance_of(rule, blank) for blank in item.blanks) for item in made]
    assert sum(chances) <= 0.3 * 60


@EVERY_SKILL
def test_no_rule_of_thumb_beats_chance_by_much_at_any_one_blank(skill):
    blanks = [blank for each in problems(skill, range(100)) for blank in each.item.blanks]
    for name, rule in product({blank.id for blank in blanks}, RULES):
        gains = [chance_of(rule, blank) - 1 / len(blank.choices) for blank in blanks if blank.id == name]
        assert sum(gains) <= 0.25 * 100, (name, rule)


@EVERY_SKILL
def test_the_screen_holds_no_working_until_the_answer_is_in(skill):
    student = Student(at=f"{LESSON_OF_SKILL[skill].page}/questions").open_skill(skill)
    working = plain(student.problem.working[0])
    assert working not in words_in(student.screen)
    assert student.answer().card["state"] == "done"
    assert working in words_in(student.screen)
