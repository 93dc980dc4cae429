"""The saved form: whatever a visitor has done comes back exactly, in this release and every later one."""

import json
import random
from pathlib import Path

import pandas as pd
import pytest

from linreg_core.tables import read_table
from linreg_core.tables.frames import frame_of
from linreg_ui.datasets import Terms, sources
from linreg_ui.lessons import syllabus
from linreg_ui.reading.earlier import format_1
from linreg_ui.state import saved
from linreg_ui.wording import NOTATIONS
from tests.homework.cases import assignment_on
from tests.pages import test_random_walk as walk
from tests.pages.check_yourself import check_yourself, choose, chosen_in
from tests.pages.lab import LESSONS, Lab
from tests.pages.test_links import RELEASED, follow

# Work that a release has saved. Add files beside this one, and never change it.
FORMAT_1 = json.loads((Path(__file__).parent / "released_work_1.json").read_text(encoding="utf-8"))
FILES = [
    b"shop,staff,orders\na,3,10\na,5,21\nb,4,14\nb,9,9\nTotal,21,54\n",
    b"trial\treading\n4\t4,144\n7\t6,656\n6\t5,929\n",
    "Tag;Größe;Art\n13.01.2031;1,5;u\n14.01.2031;2,25;\n20.02.2031;-0,1;v\n21.02.2031;;u\n".encode("cp1252"),
    b"2010,2020,__proto__\n1,5,1e-12\n2,7,3e-12\n4,8,2e-12\n",
]


def numbered_file(number):
    return f"a,b\n1,{number}\n2,5\n3,4\n".encode()


def type_cells(lab, chance):
    table = lab.open("data").table
    rows = [row["id"] for row in table["rows"]] + [table["nextRow"]]
    texts = ["", "0", "-0", "0.1", "1e-7", "12,5", "7", "abc", "größe", repr(chance.random())]
    cells = [
        (chance.choice(rows), chance.choice(table["columns"])["name"], chance.choice(texts)) for _ in "123"
    ]
    lab.type(*cells, remove=chance.sample(rows, chance.randrange(2)), put_back=chance.sample(rows, 1))


def answer_a_question(lab, chance):
    if cards := check_yourself(lab.open(chance.choice(LESSONS))):
        lab.press(chance.choice(chance.choice(list(cards.values()))["options"])["changes"])
        lab.unfold("Check yourself")


def read_another_way(lab, chance):
    upload = lab.open("data").visit.upload
    if upload and upload.table and upload.table.choices and chance.random() < 0.6:
        choice = chance.choice(upload.table.choices)
        upload.add_to("answers", {choice.key: chance.choice(choice.options).key})
    elif upload and upload.table and chance.random() < 0.7:
        upload.set_line_role(chance.randint(1, 5), chance.choice(["header", "first", "last", "keep", "omit"]))
    elif upload and upload.table:
        upload.add_to(
            "kinds", {chance.choice(upload.table.columns.names): chance.choice(["group", "number"])}
        )
    elif upload:
        lab.visit.read_as_before(upload)
    if lab.study.source.kind != "bundled":
        lab.study.rename(lab.study.selection.x, f"name {chance.random()}", chance.choice(["", "hours"]))
    lab.run()


def set_up_a_lesson(lab, chance):
    lab.open("fit_by_hand").send(
        **chance.choice(
            [
                {"sigma": chance.random()},
                {"revealed": True},
                {"level": chance.choice([90, 99.9])},
                {"original": True},
                {"history": chance.choice(["undo", "redo"])},
                {"x": chance.gauss(0, 9)},
                {"start": {"slope": 1 / 3, "intercept": 0}},
            ]
        )
    )
    descent = lab.study.attempt.descent
    descent.rate, descent.standardise = chance.choice(["zigzag", chance.random()]), chance.random() < 0.5
    descent.most_steps, descent.batch_size = chance.randint(1, 50), chance.choice([None, 2])
    game = chance.choice([lab.visit.game, lab.visit.presented_game])
    chance.choice(
        [game.next_cloud, lambda: game.choose(chance.random()), lambda: game.answer(-chance.random())]
    )()
    lab.open("assumptions").set("pills", "Check", chance.choice(lab.app.pills[0].options))


def work_on_a_step(lab, chance):
    """Presses a few of its buttons, and then goes back to Explore, where the other actions are."""
    lesson = syllabus.LESSONS[chance.choice(LESSONS)]
    lab.go(lesson.page, chance.choice(list(lesson.titles)))
    for _ in range(3):
        card = lab.step["card"]
        buttons = [card["forward"], *(it["changes"] for it in card["options"] + card["actions"])]
        if staying := [changes for changes in buttons if changes and changes[0]["kind"] != "go"]:
            lab.press(chance.choice(staying))
    assert_same(lab, Lab(work=lab.work, files=lab.files))
    lab.go(lesson.page, "explore")


def choose_notation(lab, chance):
    lab.visit.choose_notation(chance.choice(list(NOTATIONS)))
    lab.run()


def choose_predictors_and_group(lab, chance):
    study, table = lab.study, lab.study.source.table
    study.choose_predictors(chance.sample(table.columns.names, chance.randrange(3)))
    study.choose_penalised_predictors(chance.sample(table.columns.names, chance.randrange(3)))
    groups = [(name, value) for name in table.text_columns for value in study.groups(name)]
    study.select(group=chance.choice([None, *groups]))
    if chance.random() < 0.5:
        products = tuple((name, chance.choice(study.predictors)) for name in study.predictors[:1])
        study.choose_terms(Terms(products, tuple(groups[-1:])))
    lab.run()


def do_homework(lab, chance):
    assignment = assignment_on("penguins", sharing=chance.choice(["same", "sample"]))
    lab.change("homework", do="open", text=json.dumps(assignment.json))
    for do in chance.sample(
        ["title", "prompts", "mark", "name", "id", "start", "answer", "not-you", "new-name", "correct"], 7
    ):
        fields = {
            "text": str(chance.random()),
            "key": "a",
            "question": chance.choice(assignment.plan.questions).id,
        }
        lab.change("homework", do=do, work=lab.visit.homework.open, **fields)


def remove_data(lab, chance):
    if own := list(lab.visit.own_titles):
        lab.visit.remove(chance.choice(own))
        lab.run()


ACTIONS = [
    *[walk.change_columns, walk.choose_transform, walk.move_points, walk.upload],
    *[type_cells, read_another_way, lambda lab, chance: lab.upload(chance.choice(FILES))] * 2,
    *[answer_a_question, set_up_a_lesson, choose_predictors_and_group, remove_data],
    *[work_on_a_step] * 3,
    *[choose_notation, do_homework],
    lambda lab, chance: lab.change(chance.choice(["restore", "undo", "undo", "redo"])),
    lambda lab, chance: lab.set(
        "selectbox", "Data", chance.choice([*lab.visit.own_titles, "anscombe", "salary"])
    ),
    lambda lab, chance: lab.open("fit_by_hand").draw(chance.gauss(0, 3), chance.gauss(0, 30)),
    lambda lab, chance: lab.open("fit_by_hand").click(chance.choice(["New round", "Start from an empty"])),
]


def assert_same(one, other):
    """Compared as live objects, so that a field which the saved form forgets is noticed."""
    unsaved = {"source", "edits", "refusals", "board_key", "_data"}
    mine, theirs = ({k: v for k, v in vars(lab.study).items() if k not in unsaved} for lab in (one, other))
    assert mine == theirs
    assert one.study.source.saved() == other.study.source.saved()
    pd.testing.assert_frame_equal(
        frame_of(one.study.edits.every_row), frame_of(other.study.edits.every_row), check_exact=True
    )
    assert one.study.edits.removed == other.study.edits.removed
    unsaved = {"study", "uploads", "upload", "refused", "notice"}
    mine, theirs = ({k: v for k, v in vars(lab.visit).items() if k not in unsaved} for lab in (one, other))
    assert mine == theirs
    mine, theirs = (
        [each and (each.name, each.options, each.problem, each.content) for each in shown]
        for shown in ((lab.visit.upload, lab.visit.refused) for lab in (one, other))
    )
    assert mine == theirs


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_state_reached_by_a_random_walk_is_restored_exactly(seed):
    chance = random.Random(seed)
    lab = follow(chance.choice([case for case in RELEASED if "step" not in case])["link"])
    for _ in range(50):
        chance.choice(ACTIONS)(lab, chance)
        again = Lab(work=lab.open("fit_by_hand").work, files=lab.files)
        assert_same(lab, again)
        assert again.board | {"key": "", "confirmed": 0} == lab.board | {"key": "", "confirmed": 0}


def released():
    files = {name: content.encode("latin-1") for name, content in FORMAT_1["files"].items()}
    return Lab(work=json.dumps(FORMAT_1["work"]), files=files)


@pytest.mark.parametrize("expected", FORMAT_1["expected"], ids=lambda expected: expected["title"])
def test_work_in_format_1_still_opens_whole(expected):
    lab = released().set("selectbox", "Data", expected["key"])
    board = lab.board
    assert not lab.visit.notice
    assert lab.study.source.title == expected["title"]
    assert board["points"]["x"] == pytest.approx(expected["x"])
    assert board["points"]["y"] == pytest.approx(expected["y"])
    assert list(board["line"].values()) == expected["line"]


def test_files_in_format_1_give_the_points_that_they_gave_then_though_the_reader_now_asks():
    """Each file has something that the reader of format 1 settled by itself, with an edit and a line."""
    saved_then = json.loads(Path(__file__).with_name("released_readings_1.json").read_text(encoding="utf-8"))
    files = {name: content.encode() for name, content in saved_then["files"].items()}
    lab = Lab(work=json.dumps(saved_then["work"]), files=files)
    for _ in ("as migrated", "as saved again"):
        for expected in saved_then["expected"]:
            board = lab.set("selectbox", "Data", expected["key"]).board
            assert (board["points"]["x"], board["points"]["y"]) == (expected["x"], expected["y"]), expected
            assert board["line"] == {"slope": 2, "intercept": 3}
        lab = lab.reloaded()


def test_a_file_whose_header_format_1_missed_keeps_its_numbered_columns():
    content = b"dose,seen\n" + b"1,NA\n" * 205 + b"2,5\n3,9\n7,8\n"
    options = format_1.options_from_format_1(content, {}, {"Column 1", "Column 2"})
    assert read_table(content, **options).frame["Column 2"].dropna().to_dict() == {207: 5, 208: 9, 209: 8}


def test_work_in_format_1_keeps_its_settings_answers_and_open_question():
    lab = released()
    assert lab.open("likelihood").board["extras"]["sigma"] == 2.5
    assert lab.open("prediction").board["extras"]["x"] == 4
    assert lab.open("gradient_descent").widget("text_input", "Or type").value == "0.003"
    assert lab.study.predictors == ("staff", "shop")
    assert [chosen_in(check_yourself(lab.open("fit_by_hand"))["residual"])] == FORMAT_1["answers"]
    assert lab.visit.game.rounds == [(0.5, 0.25)]
    assert "4,144" in lab.open("data").questions[0]["text"]


def test_a_quiz_answer_is_still_chosen_after_a_reload():
    lab = Lab("data=five_points").draw(1, 2)
    choose(lab, "residual", "−3")
    again = lab.reloaded()
    assert chosen_in(check_yourself(again)["residual"]) == "−3"
    assert chosen_in(check_yourself(again.draw(1, 3))["residual"]) is None


def test_no_upload_is_dropped_unasked():
    lab = Lab().upload(FILES[1], "undecided.txt")
    for number in range(12):
        lab.upload(numbered_file(number), f"{number}.csv")
    lab = lab.reloaded()
    keys = {title: key for key, title in lab.visit.own_titles.items()}
    assert len(keys) == 13
    assert lab.set("selectbox", "Data", keys["0.csv"]).board["points"]["y"] == [0, 5, 4]
    assert "not in use yet" in lab.set("selectbox", "Data", keys["undecided.txt"]).app.warning[0].value
    assert "4,144" in lab.open("data").questions[0]["text"]


def test_removed_data_leaves_the_saved_work_with_its_file():
    lab = Lab().upload(FILES[0], "secret.csv").type((2, "orders", "11"))
    lab.unfold().widget("button", "Yes, remove").click()
    snapshot = lab.unfold().reply["snapshot"]
    assert "secret" not in json.dumps(snapshot)
    assert (snapshot["files"], snapshot["isBlank"]) == ([], True)


def test_edits_that_were_taken_back_cannot_be_put_into_another_table():
    lab = Lab().upload(b"5,7,3\n9,4,8\n2,6,11\n").type((2, "Column 1", "55"), remove=[3]).change("restore")
    assert lab.table["history"]["undo"]
    assert not lab.set("checkbox", "Turn the table", True).table["history"]["undo"]


def test_carrying_on_with_a_file_that_has_an_open_question_says_so():
    lab = Lab().upload(FILES[1], "undecided.txt")
    assert "undecided.txt is not in use yet" in Lab(work=lab.work, files=lab.files).app.warning[0].value
    assert lab.upload(b"%PDF-1.4\n\x00\x01").reply["snapshot"]["titles"] == ["undecided.txt"]


def test_only_simulations_with_no_work_on_them_are_dropped():
    lab = Lab().click("New round").draw(1, 2)
    worked_on = lab.study.source.key
    for _ in range(14):
        lab.click("New round")
    assert len(lab.visit.own_titles) == 12
    assert lab.set("selectbox", "Data", worked_on).board["line"] == {"slope": 1, "intercept": 2}


def test_work_waits_for_a_file_that_the_browser_has_lost():
    lab = Lab().upload(FILES[0]).type((2, "orders", "11")).open("fit_by_hand").draw(2, 3)
    again = Lab("data=own", work=lab.work)
    assert "Upload the same file again" in again.app.warning[0].value
    board = again.reloaded().upload(FILES[0]).open("fit_by_hand").board
    assert (board["points"]["y"][0], board["line"]) == (11, {"slope": 2, "intercept": 3})


def test_a_change_goes_to_the_data_and_columns_that_it_was_made_on():
    lab = Lab("data=penguins")
    late = {"study": "penguins", "columns": lab.board["columns"], "line": {"slope": 50, "intercept": -5000}}
    lab.set("selectbox", "x,", "bill_length_mm").set("selectbox", "Data", "salary").change("board", **late)
    assert lab.study.moved_line is None
    lab = lab.reloaded().set("selectbox", "Data", "penguins")
    assert lab.study.moved_line is None
    assert lab.set("selectbox", "x,", "flipper_length_mm").board["line"] == late["line"]


def test_a_change_that_is_sent_again_is_made_once():
    lab = Lab("data=five_points").type((2, "y", "9"))
    restore = {"kind": "restore", "study": "five_points", "number": 2}
    lab.post(changes=[restore]).study.undo()
    assert lab.post(changes=[restore], at="again").board["points"]["y"][0] == 9


def test_looking_at_a_link_is_not_work_but_changing_its_line_is():
    lab = Lab("data=penguins&line=50,-5000").open("r_squared").set("selectbox", "Data", "salary")
    assert lab.reply["snapshot"]["isBlank"]
    snapshot = lab.open("fit_by_hand").draw(1, 2).reply["snapshot"]
    assert not snapshot["isBlank"]
    assert snapshot["titles"] == [sources.CATALOGUE[name]["title"] for name in ("salary", "penguins")]


@pytest.mark.parametrize(
    "damage",
    [
        lambda work: work.replace(f'"version":{saved.VERSION}', f'"version":{saved.VERSION + 1}'),
        lambda work: work[:-9],
        lambda work: work.replace('"sigma":null', '"sigma":-1'),
        lambda work: work.replace("five_points", "../five_points"),
        lambda work: work.replace('"notation":"default"', '"notation":"klingon"'),
        lambda work: work.replace('"ticks":[]', '"ticks":7'),
        lambda work: work.replace(
            '"steps":{}', '"steps":{"a/b":{"prediction":["first"],"trial":{},"done":false}}'
        ),
        lambda work: "[]",
    ],
)
def test_work_that_cannot_be_opened_gets_a_message_and_a_working_page(damage):
    lab = Lab(work=damage(Lab("data=five_points").draw(1, 2).work))
    assert lab.reply["openingFailed"]
    assert "could not be opened" in lab.app.warning[0].value
    assert lab.draw(3, 4).board["line"] == {"slope": 3, "intercept": 4}
