import json
import re
from html.parser import HTMLParser

import numpy as np
import pytest

from linreg_core import DataError
from linreg_ui.datasets import sources
from linreg_ui.server import routes
from linreg_ui.session.visitor import Visitor
from linreg_ui.standalone import applet
from linreg_ui.state import Visit
from linreg_ui.wording import NOTATIONS
from tests.report.cases import HOSTILE, chosen, typed_in, uploaded


def written(study, task=None):
    return applet.html(study.data, task or applet.Task())


def data_in(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def tags_in(page):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(page)
    return tags


def test_a_thousand_rows_with_every_digit_come_to_at_most_200_kb():
    x, y = np.random.default_rng(0).normal(-5e-9, 1e-9, (2, 1000))
    page = written(typed_in(x, y))
    assert len(page.encode()) <= 200_000
    points = data_in(page)["points"]
    assert list(zip(points["x"], points["y"], strict=True)) == sorted(zip(x, y, strict=True))


def test_it_holds_nothing_of_a_file_but_the_two_columns_in_the_rows_in_use():
    rows = "Ada,ward9,3,7,80417\nBen,ward9,1,2,80417\nCyd,ward9,2,6,80417\nDee,ward5,73519,1,80417\n"
    study = uploaded("pupil,clinic,hours,marks,pay\n" + rows, "secret.csv", x="hours", y="marks")
    study.select(group=("clinic", "ward9"))
    page = written(study)
    assert data_in(page)["points"] == {"x": [1, 2, 3], "y": [2, 6, 7]}
    assert not re.findall(r"\b(Ada|pupil|clinic|ward9|80417|73519|secret)\b", page)
    assert applet.contents(study.data) == "“hours” and “marks”: 3 rows"


def test_large_data_is_a_sample_with_the_sums_of_every_row_and_says_so():
    x, y = np.random.default_rng(0).normal(size=(2, 10_000))
    study = typed_in(x, y)
    given = data_in(written(study))
    assert (len(given["points"]["x"]), given["bowl"]["n"]) == (3000, 10_000)
    assert given["bowl"]["best"]["slope"] == pytest.approx(np.polyfit(x, y, 1)[0])
    assert "a sample of 3,000 rows" in applet.contents(study.data)


def test_no_file_is_made_of_other_columns_than_the_box_named():
    visitor = Visitor()
    wanted = {"kind": "applet", "contents": applet.contents(visitor.visit.study.data), "task": " "}
    assert applet.USUAL_TASK in routes._writer(visitor, wanted)().decode()
    selection = visitor.visit.study.selection
    visitor.visit.study.select(x=selection.y, y=selection.x)
    with pytest.raises(DataError):
        routes._writer(visitor, wanted)()


@pytest.mark.parametrize("name", sources.CATALOGUE)
def test_it_carries_the_datas_credit_and_licence(name):
    source = sources.bundled(name)
    parser, words = HTMLParser(), []
    parser.handle_data = words.append
    parser.feed(written(chosen(source)))
    assert source.credit in "".join(words)
    assert source.notice in "".join(words)


@pytest.mark.parametrize("text", [*HOSTILE, "</script><!--<script>"])
def test_a_column_name_and_a_task_stay_text(text):
    points = [1, 2, 3], [2, 6, 7]
    page = written(typed_in(*points, names=(text, "y")), applet.Task(text))
    assert tags_in(page) == tags_in(written(typed_in(*points)))
    assert data_in(page)["xLabel"] == typed_in(*points, names=(text, "y")).data.x_variable.label


def test_it_has_the_notation_but_not_the_senders_line():
    study = chosen(sources.bundled("five_points"))
    study.notation = NOTATIONS["ap"]
    before = written(study)
    study.attempt.line = study.data.best
    assert written(study) == before
    assert data_in(before)["notation"] == NOTATIONS["ap"].for_board


@pytest.mark.parametrize(
    ("page", "place", "words", "view"),
    [
        ("fit_by_hand", "line", "two round handles", {}),
        ("fit_by_hand", "slope", "run across is 5", {"errors": "none", "riseAndRun": True}),
        ("fit_by_hand", "residual", "sum of residuals", {"scores": True, "score": "signed"}),
        ("fit_by_hand", "squares", "all the squares", {"errors": "squares"}),
        ("fit_by_hand", "explore", applet.USUAL_TASK, {}),
        ("r_squared", "squares", applet.USUAL_TASK, {}),
    ],
)
def test_the_task_is_the_open_steps_and_the_board_shows_what_it_speaks_of(page, place, words, view):
    visit = Visit()
    visit.progress.places[page] = place
    task = applet.current_task(visit, page)
    assert words in task.words
    assert not set("*[") & set(task.words)
    extras = data_in(written(visit.study, task))["extras"]
    assert extras["view"] == view
    assert extras["run"] == ({"from": 4, "length": 5} if place == "slope" else None)
