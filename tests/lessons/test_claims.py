"""What each step says of its picture, checked on what its board is sent, for each bundled set and each x.

Example data may stand in for a set, and then it must bear the step out too.
"""

import re

import numpy as np
import pytest

from linreg_ui.datasets import sources
from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.kit import CLAIMS, PREDICTIONS
from tests.lessons.student import STEPS, Student, bundled, words_in
from tests.report.cases import chosen, typed_in


def choices():
    """Each set with each x. A file that holds several sets gives each of them."""
    for name in sources.CATALOGUE:
        study = bundled(name)
        x, y, group = study.selection.x, study.selection.y, study.selection.group
        for value in study.groups(group[0]) if group else ():
            yield f"{name} {value}", (name, {"group": (group[0], value)})
        for column in () if group else study.source.table.numeric_columns:
            if column != y:
                yield name if column == x else f"{name} {column}", (name, {"x": column})


def made_up(rows, x_of, y_of):
    random = np.random.RandomState(rows)
    x = x_of(random, rows)
    return typed_in(x, y_of(x, random.normal(size=rows)))


CHOICES = dict(choices())
# Shapes that students' own files have, and no bundled set does.
MADE_UP = {
    "skewed": (60, lambda random, rows: random.lognormal(0, 2, rows), lambda x, e: np.log(x) + e),
    "centred": (40, lambda random, rows: random.normal(0, 100, rows), lambda x, e: x / 50 + e),
    "almost exact": (30, lambda random, rows: random.uniform(1, 9, rows), lambda x, e: x + e / 200),
    "yes or no": (50, lambda random, rows: random.rand(rows) < 0.2, lambda x, e: x + e > 0.5),
    "one wild y": (
        25,
        lambda random, rows: random.uniform(1, 9, rows),
        lambda x, e: x + e + 900 * (e == e.max()),
    ),
    "many rows": (50_000, lambda random, rows: random.uniform(1, 9, rows), lambda x, e: x + x**2 / 200 + e),
}


def study_of(choice):
    if choice in MADE_UP:
        return made_up(*MADE_UP[choice])
    name, selection = CHOICES[choice]
    return chosen(sources.bundled(name), **selection)


def assert_borne_out(study, at):
    student = Student(study, at).solve()
    assert student.is_done
    if not student.is_on_own_data:
        said = words_in([student.card["task"], student.card["paragraphs"]])
        assert not re.search(r"(?i)your (data|[\d,]+ dots)", f"{said} {student.step.prediction}")
    CLAIMS[at](student)
    if prediction := student.step.prediction:
        assert PREDICTIONS[at](student) in f"{plain_text(prediction.options[prediction.right])}$"


@pytest.mark.parametrize("choice", [pytest.param(None, id="own"), "salary"])
@pytest.mark.parametrize("at", STEPS)
def test_the_picture_bears_out_the_words(at, choice):
    assert_borne_out(choice and study_of(choice), at)


@pytest.mark.slow
@pytest.mark.parametrize("at", STEPS)
def test_the_picture_bears_out_the_words_on_every_set_and_every_x(at, subtests):
    for choice in (*CHOICES, *MADE_UP):
        with subtests.test(choice):
            assert_borne_out(study_of(choice), at)
