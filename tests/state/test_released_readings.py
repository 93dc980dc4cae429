"""Work in format 4 on files that the reader now reads otherwise. Each file has an edit and a line."""

import json
from pathlib import Path

import pytest

from linreg_ui.datasets.upload import digest
from tests.pages.lab import Lab

SAVED = json.loads(Path(__file__).with_name("released_readings_4.json").read_text(encoding="utf-8"))
CASES = {case["name"]: case for case in SAVED["expected"]}
LINE = {"slope": 2, "intercept": 3}
SCATTERED = "a mean above the deviations"
# The answers that keep the earlier points, for the files that are asked about.
ASKED = {
    "labels in a margin": ["remarks", "use"],
    "a sum that was used": ["remarks", "use"],
    "a series that was left out": ["summaries", "omit"],
    "minus one": ["value"],
    "half-swapped dates": ["stored"],
    "field widths": ["use"],
    "a curve in rows": ["keep"],
}


def opened(name, work=SAVED["work"]):
    files = {file: content.encode() for file, content in SAVED["files"].items()}
    return Lab(work=json.dumps(work), files=files).set("selectbox", "Data", CASES[name]["key"])


def assert_as_saved(lab, name):
    board = lab.open("fit_by_hand").board
    assert (board["points"]["x"], board["points"]["y"]) == (CASES[name]["x"], CASES[name]["y"])
    assert (board["line"], lab.visit.notice) == (LINE, "")


@pytest.mark.parametrize("name", [name for name in CASES if name != SCATTERED])
def test_the_work_opens_with_its_points_or_asks_first(name):
    lab = opened(name)
    if name in ASKED:
        assert "not in use yet" in lab.text
        lab = lab.reloaded()
        for answer in ASKED[name]:
            lab.open("data").answer(answer)
    assert not lab.visit.unfinished_upload
    assert_as_saved(lab, name)
    assert_as_saved(lab.reloaded(), name)


@pytest.mark.parametrize("name", ["minus one", "half-swapped dates", "a curve in rows"])
def test_the_earlier_points_stay_until_the_question_is_answered(name):
    assert_as_saved(opened(name).reloaded(), name)


@pytest.mark.parametrize(
    ("name", "answer", "x", "y"),
    [
        ("labels in a margin", "labels", [3, 4, 6, 7, 9], [41, 47, 17, 60, 66]),
        (SCATTERED, "omit", [1, 2, 3, 4, 5, 6], [7, 5, 17, 10, 13, 15]),
        ("minus one", "missing", [6, 7, 9, 12], [17, 9, 31, 22]),
        ("half-swapped dates", "swapped", [0, 5, 11, 15, 20], [4, 5, 6, 8, 9]),
    ],
)
def test_the_better_reading_keeps_the_edit_and_the_line(name, answer, x, y):
    board = opened(name).open("data").answer(answer).open("fit_by_hand").board
    assert (board["points"]["x"], board["points"]["y"], board["line"]) == (x, y, LINE)


def test_work_that_did_not_record_its_separator_is_not_read_as_a_log():
    work = json.loads(json.dumps(SAVED["work"]))
    for each in (*work["uploads"], *(study["source"] for study in work["studies"])):
        each.get("options", {}).pop("separator", None)
    assert_as_saved(opened("a time before the readings", work), "a time before the readings")


def test_work_on_a_spreadsheets_count_of_days_keeps_its_numbers_until_the_answer():
    content = b"Date,y\n47854,2\n47856,5\n47861,6\n47870,9\n"
    key, earlier_key = digest(content), CASES["minus one"]["key"]
    file = next(upload["file"] for upload in SAVED["work"]["uploads"] if upload["key"] == earlier_key)
    work = json.dumps(SAVED["work"]).replace(earlier_key, key).replace('"x": "x"', '"x": "Date"')
    lab = Lab(work=work, files={file: content}).set("selectbox", "Data", key)
    assert "waits for your answer" in lab.open("data").text
    assert lab.open("fit_by_hand").board["points"]["x"] == [47854, 47856, 47861, 47870]
    assert lab.open("data").answer("dates").open("fit_by_hand").board["points"]["x"] == [0, 2, 7, 16]
