"""A link, an assignment or a hand-in that is whole but too large is told which limit it passed."""

import json

import numpy as np
import pytest

from linreg_ui.datasets import packing
from tests.homework.cases import assignment_on, handed_in, problems_of, results_of
from tests.homework.test_marking import altered
from tests.pages.test_homework import follow as follow_homework
from tests.pages.test_homework import start
from tests.pages.test_links import follow, packed

WHOLE = assignment_on().json
OVER_1_MB = packed(json.dumps(WHOLE | {"padding": " " * 10**6}).encode())


def table(rows, columns=2):
    each = {"kind": "number", "words": ["", "", ""], "origin": None, "values": [n % 7 for n in range(rows)]}
    named = [each | {"name": name} for name in ["x", "y", *map(str, range(columns - 2))]]
    return packing.packed({"title": "", "credit": "", "columns": named})


def data_of(rows):
    columns = {"x": "x", "y": "y", "transforms": ["", ""], "group": None}
    return {"bundled": "", "table": table(rows), "columns": columns}


LINKS = {
    "1,001 rows, and the limit is 1,000": f"?data=linked#table={table(1001)}",
    "31 columns, and the limit is 30": f"?data=linked#table={table(5, 31)}",
    "1 MB": f"?data=linked#table={OVER_1_MB}",
    "the limit is 32,000": f"?data=linked#table={'A' * 40_000}",
    "100,000 rows": "?data=simulated&size=100001&slope=1&noise=1&shape=none&seed=1",
    "9,000,000 steps of gradient descent, and the limit is": "?steps=9000000",
    "9,000,000 rows in a mini-batch, and the limit is": "?batch=9000000",
}
ASSIGNMENTS = {
    "31 questions, and the limit is 30": {
        "questions": [{"id": str(n), "kind": "written", "name": "Why?"} for n in range(31)]
    },
    "81 letters, and the limit is 80": {"title": "a" * 81},
    "1,001 rows for each student, and the limit is 1,000": {"size": 1001},
    "5,001 rows, and the limit is 5,000": {"data": data_of(5001)},
}


@pytest.mark.parametrize("limit", LINKS)
def test_a_link_is_told_its_limit(limit):
    words = follow(LINKS[limit]).app.warning[0].value.replace("\\", "")
    assert limit in words
    assert "damaged" not in words


@pytest.mark.parametrize("limit", [*ASSIGNMENTS, "1 MB", "32,000 characters"])
def test_an_assignment_is_told_its_limit(limit):
    noise = {"padding": np.random.default_rng(0).bytes(30_000).hex()}
    content = OVER_1_MB if limit == "1 MB" else packing.packed(WHOLE | ASSIGNMENTS.get(limit, noise))
    lab = follow_homework(f"?v=1&data=assignment#assignment={content}")
    words = (start(lab) if "5,001" in limit else lab).text.replace("\\", "")
    assert limit in words
    assert "damaged" not in words


@pytest.mark.parametrize("limit", ASSIGNMENTS)
def test_a_hand_in_is_told_its_limit(limit):
    content = altered(handed_in(assignment_on()), assignment=WHOLE | ASSIGNMENTS[limit])
    (words,) = problems_of(results_of({"a.html": content})).values()
    assert limit in words
    assert "damaged" not in words
