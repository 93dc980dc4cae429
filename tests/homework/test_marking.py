import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import linreg_core as lr
from linreg_ui.datasets import linked_table, packing, sources
from linreg_ui.homework import assignment as assignments
from linreg_ui.homework import collecting, gradebook, hand_in
from linreg_ui.homework.data import DataSpec
from linreg_ui.paths import ROOT
from linreg_ui.state import Study
from tests.homework.cases import assignment_on, handed_in, problems_of, results_of, work_on
from tests.report import cases
from tests.report.test_report import INERT_TAGS

SAME = assignment_on()
SAMPLED = assignment_on("penguins", sharing="sample", size=12)
FOLDER = Path(__file__).parent


def data_of(assignment, student_id):
    return assignment.sheet_of(work_on(assignment, student_id=student_id)).study.data


def altered(content, **fields):
    (packed,) = re.findall(rb'data-linreg-hand-in="(.*?)"', content)
    return content.replace(packed, packing.packed(packing.unpacked(packed.decode()) | fields).encode())


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def rows_of(results, marks=None):
    return list(csv.DictReader(io.StringIO(gradebook.csv(results, marks or {}).decode("utf-8-sig"))))


@pytest.mark.parametrize("sharing", ["sample", "simulated"])
def test_an_id_fixes_the_data_however_it_is_spaced_or_capitalised(sharing):
    assignment = assignment_on("penguins", sharing=sharing, size=12)
    one, again, other = (data_of(assignment, typed) for typed in ("ab 12", "AB12", "ab13"))
    assert one.y.tolist() == again.y.tolist() != other.y.tolist()
    real = Study(sources.bundled("penguins")).data
    is_real = set(zip(one.x, one.y, strict=True)) <= set(zip(real.x, real.y, strict=True))
    assert (one.n, is_real, "Simulated" in one.source.credit) == (
        12,
        sharing == "sample",
        sharing == "simulated",
    )
    assert "Gorman" in one.source.credit


def test_a_sample_always_has_a_best_line():
    assignment = assignment_on(cases.typed_in([1] * 39 + [2], range(40)), sharing="sample", size=5)
    assert all(data_of(assignment, str(number)).bowl.best for number in range(20))


def test_an_assignment_holds_only_the_two_columns_in_use_and_no_answer():
    study = cases.uploaded("who,a,b,c\nSecret,1,2,77\nB,2,5,78\nC,4,6,79\n", name="private.csv", x="a", y="b")
    content = assignment_on(study).json
    table = packing.unpacked(content["data"]["table"])
    assert [column["values"] for column in table["columns"]] == [[1, 2, 4], [2, 5, 6]]
    assert not re.search(r"Secret|private|1\.214", json.dumps([content | {"data": None}, table]))


def test_a_score_in_a_file_counts_for_nothing_and_changed_data_is_named_and_not_used():
    wrong = handed_in(SAMPLED, answers={1: "2"})
    easy = DataSpec.of(cases.typed_in([1, 2, 3], [2, 4, 6])).json
    results = results_of({"a.html": altered(wrong, score=7, marks=[1] * 7, data=easy)})
    assert rows_of(results)[0]["Mark"] == "0"
    assert "not the data for this ID" in problems_of(results)["a.html"]


def test_a_friends_file_with_the_id_changed_is_marked_on_the_new_ids_data():
    slope = f"{np.polyfit(data_of(SAMPLED, '1').x, data_of(SAMPLED, '1').y, 1)[0]:.4g}"
    first = handed_in(SAMPLED, answers={1: slope})
    results = results_of({"a.html": first, "b.html": altered(first, name="Student B", id="2")})
    assert [row["Q2"] for row in rows_of(results)] == ["1", "0"]
    assert list(problems_of(results)) == ["b.html"]


def test_each_students_own_file_is_marked_on_itself():
    own = assignment_on(sharing="own")
    files = {
        f"{slope}.html": handed_in(
            own,
            f"S{slope}",
            str(slope),
            {1: "2"},
            own_data=DataSpec.of(cases.typed_in([1, 2, 3], [0, slope + 1, 2 * slope])).json,
        )
        for slope in (2, 3)
    }
    results = results_of(files)
    assert ([row["Q2"] for row in rows_of(results)], results.problems) == (["1", "0"], [])


def test_every_kind_of_bad_file_is_named_and_the_rest_are_marked():
    good, later = handed_in(SAME, answers={1: "9"}), handed_in(SAME, answers={1: "3.37"}, minutes_later=5)
    inner = {
        "Student C/mine.zip": zipped({"c.html": handed_in(SAME, "Student C", "3")}),
        "__MACOSX/._c.html": b"x",
    }
    files = {
        "first.html": good,
        "later.html": later,
        "other.html": handed_in(SAMPLED, "Student D", "4"),
        "cut.html": good[:-200],
        "half.html": good[: len(good) // 3],
        "newer.html": altered(good, version=3),
        "odd.html": altered(good, answers=[1], name={}),
        "essay.pdf": b"%PDF-1.7",
        "empty.html": b"",
        "huge.html": bytes(collecting.LARGEST_FILE + 1),
        "broken.zip": b"PK\x03\x04",
        "class.zip": zipped(inner | {"copy.html": later, "deep.zip": zipped({"deeper.zip": zipped({})})}),
        "twin.html": handed_in(SAME, "Student B", "3"),
    }
    results = results_of(files)
    assert [(row["Name"], row["Q2"]) for row in rows_of(results)] == [
        ("Student A", "1"),
        ("Student B", "0"),
        ("Student C", "0"),
    ]
    reasons = {
        "later.html, first.html": "They sent 2 files",
        "class.zip/copy.html": "a copy of",
        "other.html": "another assignment",
        **dict.fromkeys(["cut.html", "half.html", "odd.html", "broken.zip"], "damaged"),
        "newer.html": "newer version",
        **dict.fromkeys(["essay.pdf", "empty.html"], "not a file from Download hand-in"),
        "huge.html": "over 1 MB",
        "class.zip/deep.zip/deeper.zip": "too many other zips",
        **dict.fromkeys(["twin.html", "class.zip/Student C/mine.zip/c.html"], "same ID"),
    }
    found = problems_of(results)
    assert set(found) == set(reasons)
    assert all(reason in found[name] for name, reason in reasons.items()), found
    assert [each.name for each in results_of(files, SAMPLED.identity).students] == ["Student D"]


def test_reading_stops_at_the_limits_and_says_so():
    many = {f"{number}.txt": b"x" for number in range(collecting.MOST_IN_A_ZIP)}
    large = dict.fromkeys(list(many)[:300], bytes(collecting.LARGEST_FILE))
    for files, most in ((many, collecting.MOST_FILES), (large, 200)):
        problems = results_of(dict.fromkeys(["a.zip", "b.zip", "c.zip"], zipped(files))).problems
        assert len(problems) <= most
        assert any("any later files were not read" in problem.words for problem in problems)


def test_one_students_zip_of_too_many_files_is_refused_alone():
    many = zipped({f"{number}.txt": b"" for number in range(collecting.MOST_IN_A_ZIP + 1)})
    results = results_of({"a.zip": many, "b.html": handed_in(SAME)})
    assert (len(results.students), list(problems_of(results))) == (1, ["a.zip"])


def test_one_name_with_two_ids_is_noted_and_the_commonest_title_is_used():
    files = {"a.html": handed_in(replace(SAME, plan=replace(SAME.plan, title="Edited")), "A", "1")}
    results = results_of(files | {f"{name}.html": handed_in(SAME, "B", name) for name in "bc"})
    assert (results.assignment, len(results.students)) == (SAME, 3)
    assert [file for file, words in problems_of(results).items() if "same name" in words] == [
        "b.html",
        "c.html",
    ]


@pytest.mark.parametrize("assignment", [SAMPLED, assignment_on(sharing="own")], ids=["sample", "own"])
def test_any_change_to_one_field_of_a_file_gives_a_mark_or_a_reason_and_never_a_fault(assignment, caplog):
    own = DataSpec.of(Study(sources.bundled("salary"))).json
    good = handed_in(assignment, answers={0: ["1", "2"], 1: "3", 6: "Words"}, own_data=own)
    held = packing.unpacked(re.search(rb'data-linreg-hand-in="(.*?)"', good)[1].decode())
    table = packing.unpacked(held["data"]["table"])
    x, y = table["columns"]
    for odd in (None, -1, 1e308, "", "NaT", "\ud800", [], [[]], {}, {"0": "x"}, {"9" * 9: [None]}):
        changes = [{name: odd} for name in held]
        changes += [
            {part: held[part] | {name: odd}} for part in ("assignment", "data") for name in held[part]
        ]
        tables = [packing.packed(table | {"columns": [x | {name: odd}, y]}) for name in x]
        for change in changes + [{"data": held["data"] | {"table": each}} for each in tables]:
            results = results_of({"a.html": altered(good, **change)})
            assert "".join(problems_of(results).values()).encode() or rows_of(results), change
    assert not caplog.records


def test_a_table_of_thousands_of_columns_is_refused_before_it_is_built():
    column = {"kind": "number", "words": ["", "", ""], "origin": None, "values": [1, 2, 4]}
    columns = [column | {"name": str(number)} for number in range(5000)]
    with pytest.raises(ValueError, match="5,000 columns, and the limit is 30"):
        linked_table.unpack(packing.packed({"title": "", "credit": "", "columns": columns}))


@pytest.mark.parametrize("text", [*cases.HOSTILE, "@SUM(A1)", "-2+3", "a\r\n=b"])
def test_a_students_text_stays_text_in_the_hand_in_and_the_gradebook(text):
    content = handed_in(SAME, text, text, {1: text, 6: text})
    assert set(re.findall(r"<(\w+)", content.decode())) <= INERT_TAGS
    results = results_of({text + ".html": content})
    (row,) = rows_of(results)
    assert text.split()[0] in row["Q7 answer"]
    assert not any(re.search(r"(^|[\r\n;\t]) *[=+@-]", cell) for cell in row.values())
    assert re.fullmatch(r"[\w-]+\.html", hand_in.file_name(work_on(SAME, text, text)))


def test_a_written_answer_waits_for_its_mark_which_does_not_pass_to_other_words():
    first, second = (
        results_of({"a.html": handed_in(SAME, answers={1: "3.37", 6: words})}) for words in ("One.", "Two.")
    )
    marks = {first.students[0].key_of("in_words"): "0,5"}
    assert [
        (row["Mark"], row["Out of"], row["Still to mark"], row["Q7"])
        for each in (first, second)
        for row in rows_of(each, marks)
    ] == [
        ("1.5", "7", "0", "0.5"),
        ("1", "7", "1", ""),
    ]


def test_the_class_table_gives_the_commonest_wrong_answer():
    typed = ["0.905", "0.91", "0.5", "0.82", ""]
    results = results_of(
        {f"{n}.html": handed_in(SAME, f"S{n}", str(n), {4: each, 1: "7"}) for n, each in enumerate(typed)}
    )
    rows = gradebook.by_question(results, {}).rows
    assert rows[4][1:] == ("r for R², as in “0.905” (2)", "1 of 5", "1")
    assert rows[1][1] == "“7” (5)"


@pytest.mark.parametrize(
    "packed", ["", "abc", SAME.packed[:-9], packing.packed([1]), packing.packed(SAME.json | {"version": 3})]
)
def test_a_link_that_is_not_a_whole_assignment_is_refused_with_a_reason(packed):
    with pytest.raises(lr.DataError, match=r"damaged|newer|too large for a link"):
        assignments.from_packed(packed)


def mark(*arguments):
    command = [sys.executable, "-m", "linreg_ui", "mark", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_the_command_prints_csv_and_names_the_other_files_apart(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "a.html").write_bytes(handed_in(SAME, "Zoë", answers={1: "3.37"}))
    (tmp_path / "b.zip").write_bytes(zipped({"b.html": handed_in(SAMPLED, "B"), "notes.txt": b"\x1b[2J"}))
    done = mark(tmp_path, "--assignment", f"http://localhost/homework#assignment={SAME.packed}")
    assert [(row["Name"], row["Mark"]) for row in csv.DictReader(io.StringIO(done.stdout))] == [("Zoë", "1")]
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == ["b.zip/b.html", "b.zip/notes.txt"]
    assert done.returncode == 0
    missing = mark(tmp_path / "nowhere")
    assert (missing.returncode, "no folder" in missing.stderr) == (2, True)


# Files that a release has made. Add others beside them, and never change these.
RELEASED = [
    case
    for file in sorted(FOLDER.glob("released_assignments_*.json"))
    for case in json.loads(file.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["hand_in"])
def test_a_released_assignment_and_its_hand_in_open_and_get_the_same_marks(case):
    assignment = assignments.from_packed(case["link"].split("#assignment=")[1])
    assert assignments.from_file(json.dumps(case["file"])) == assignment
    results = results_of({"a.html": (FOLDER / case["hand_in"]).read_bytes()}, assignment.identity)
    assert not results.problems
    assert [results.students[0].score(each.id, {}) for each in results.questions] == case["scores"]
