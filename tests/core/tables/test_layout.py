"""Finding the separator, the header and the end of the table."""

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import Reading, read_table
from tests.core.tables.samples import columns, read

ROWS = "1,2¶2,3¶4,7"
LABELLED = "n,x,y¶a,1,2¶b,2,3¶c,4,7"
SAME_TABLE = {
    "padded separators": "x, y¶1, 2¶2, 3¶4, 7",
    "double spacing": "x,y¶¶1,2¶¶2,3¶¶4,7",
    "markdown": "| x | y |¶|---|---|¶| 1 | 2 |¶| 2 | 3 |¶| 4 | 7 |",
    "single quotes": "'x','y'¶'1','2'¶'2','3'¶'4','7'",
    "commas in semicolon labels": "n;x;y¶Doe, J;1,0;2,0¶Roe, A;2,0;3,0¶Poe, E;4,0;7,0",
    "semicolons in comma labels": "n,x,y¶p;q,1,2¶p;r,2,3¶q;r,4,7",
    "spaces and decimal commas": "x y¶1,0 2,0¶2,0 3,0¶4,0 7,0",
    "aligned labels of two words": "city       x   y¶New York   1   2¶Reno       2   3¶Las Vegas  4   7",
    "R's printed row numbers": "  x y¶1 1 2¶2 2 3¶3 4 7",
    "commented header": f"# logger, v2¶# x,y¶{ROWS}",
    "commented header and units": "#¶# x  y¶# (s)  (m)¶  1  2¶  2  3¶  4  7",
    "commented-out row": "x,y¶1,2¶#3,100¶2,3¶4,7",
    "labels that start with #": "n,x,y¶#1,1,2¶#2,2,3¶#3,4,7",
    "title with a comma": f"Bean lab, period 3¶x,y¶{ROWS}",
    "settings": f"Operator,Bo¶Rate,100¶Gain,2¶x,y¶{ROWS}",
    "settings shaped like data": f"Range,0,10¶Gain,2,4¶{LABELLED}",
    "group names above": "Run 1,,Run 2,¶x,y,t,u¶1,2,1,3¶2,3,2,4¶4,7,3,7",
    "offset": ",,,¶,Title,,¶,,,¶,x,y,¶,1,2,¶,2,3,¶,4,7,",
    "wording": f"x,y¶How tall are you?,How old are you?¶{ROWS}",
    "repeated header": "x,y¶1,2¶2,3¶x,y¶4,7",
    "larger second table": f"x,y¶{ROWS}¶¶Table 2¶a,b¶10,20¶20,30¶30,50¶40,60¶50,80",
    "second run": f"x,y¶{ROWS}¶¶x,y¶10,20¶20,30¶30,50",
    "results below": f"{LABELLED}¶¶Slope,1.5,¶Intercept,0.3,",
    "footnote": f"x,y¶{ROWS}¶2031 survey",
    "remark beside a row": "x,y¶1,2¶2,3,check¶4,7",
    "unclosed quote": 'x,y,n¶1,2,"open¶2,3,a¶4,7,b',
    "two stray quotes": 'x,y,n¶1,2,"open¶2,3,5"¶4,7,b',
    "line break in a cell": 'x,y,n¶1,2,"two¶lines"¶2,3,a¶4,7,b',
    "total in a numeric column": f"x,y¶{ROWS}¶Total,12",
    "total on top": "n,x,y¶Total,7,12¶a,1,2¶b,2,3¶c,4,7",
    "total after a gap": f"x,y¶{ROWS}¶¶7,12",
    "total captioned on the right": f"x,y¶{ROWS}¶7,12,Total",
    "mean with no row number": "id,x,y¶1,1,2¶2,2,3¶3,4,7¶,2.33,4",
    "tabs that line columns up": "n\t\tx\ty¶Al\t\t1\t2¶Bartholomew\t2\t3¶Cy\t\t4\t7",
    "each line saved as one cell": '"x,y"¶"1,2"¶"2,3"¶"4,7"',
    "semicolons after each line": "x,y;;¶1,2;;¶2,3;;¶4,7;;",
    "points in brackets": "x, y¶(1, 2)¶(2, 3)¶(4, 7)",
    "MATLAB's comments": "% simulated¶% x y¶1 2¶2 3¶4 7",
    "unlabelled total": f"{LABELLED}¶,7,12",
    "rounded mean and deviation": f"{LABELLED}¶Mean,2.33,4¶SD,1.53,2.65",
}


@pytest.mark.parametrize("lines", SAME_TABLE.values(), ids=SAME_TABLE)
def test_the_table_is_found_among_its_surroundings(lines):
    table = read(lines)
    assert (columns(table)["x"], columns(table)["y"], table.questions) == ([1, 2, 4], [2, 3, 7], ())


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (f"2010,2020¶{ROWS}", ["2010", "2020"]),
        (f"2010,2020¶kg,kg¶{ROWS}", ["2010", "2020"]),
        (",Size,Size¶n,2010,2020¶a,1,2¶b,2,3¶c,4,7", ["n", "2010", "2020"]),
        (",0,1¶0,1.5,2¶1,2.5,3¶2,4,7", ["Column 1", "0", "1"]),
        (f"2019 sales,1/22/20¶{ROWS}", ["2019 sales", "1/22/20"]),
        (f"# of pets,  the   cost ¶{ROWS}", ["# of pets", "the cost"]),
        ("a,a,a (2)¶1,2,3¶2,3,4¶4,7,8", ["a", "a (3)", "a (2)"]),
        ("Time (s) Speed (m/s)¶1 2¶2 3¶4 7", ["Time (s)", "Speed (m/s)"]),
        ("name,10,20¶a,1,2¶b,2,3¶c,4,7", ["name", "10", "20"]),
        ("Soil,0.5,1,1.5¶a,1,2,9¶b,2,3,5¶c,4,7,6", ["Soil", "0.5", "1", "1.5"]),
        ("a,1,2,3¶b,2,4,6¶c,4,7,6", ["Column 1", "Column 2", "Column 3", "Column 4"]),
        ("Physics,Lab,Springs¶length,time,mass¶1,2,3¶2,3,4¶4,7,8", ["length", "time", "mass"]),
        ("Rain, heat, and yield¶rain,heat,crop¶1,2,3¶2,3,4¶4,7,8", ["rain", "heat", "crop"]),
        ("Pupil name,Test one,Test two¶a,absent,absent¶b,2,3¶c,4,7", ["Pupil name", "Test one", "Test two"]),
        ("Logger 7¶#,x,y,Event¶1,1,2,start¶2,2,3,¶3,4,7,", ["#", "x", "y", "Event"]),
        (
            "ID,Age?,Rate these,¶,Open-Ended Response,Food,Staff¶7,19,4,5¶8,22,3,4¶9,31,5,2",
            ["ID", "Age?", "Food", "Staff"],
        ),
        (
            f"Title,Prices¶CDID,D7G7¶PreUnit,¶Unit,%¶Release date,17-07-2031¶Notes,¶{ROWS}",
            ["Title", "Prices"],
        ),
        ("1990,2000¶1991,2003¶1992,2005", ["Column 1", "Column 2"]),
    ],
)
def test_names_are_told_from_data(lines, names):
    frame = read(lines).frame
    assert (list(frame), len(frame)) == (names, 3)


@pytest.mark.parametrize("last", ["Average,3,3", "Total Recall,5,9", "d,,", "d,NA,NA"])
def test_a_last_row_that_sums_up_nothing_is_data(last):
    assert list(read(f"{LABELLED}¶{last}").frame.index) == [2, 3, 4, 5]


@pytest.mark.parametrize("lines", [f"x,y¶{ROWS}¶five,six¶5,8", "x,y¶1,1/2¶2,3/4¶3,1¶4,2¶5,3"])
def test_a_row_of_unreadable_answers_is_not_a_header(lines):
    frame = read(lines).frame
    assert (list(frame), len(frame)) == (["x", "y"], 5)


def test_subtotals_are_left_out():
    table = read("g,x,y¶a,1,2¶a,2,3¶a Total,3,5¶b,4,7¶b,5,9¶b Total,9,16¶Grand Total,12,21")
    assert columns(table)["x"] == [1, 2, 4, 5]


def test_an_empty_cell_in_aligned_text_does_not_shift_its_neighbours():
    table = read("a    b    c¶1  2.5   30¶2        40¶3  4.5   50¶4  5.5   60")
    assert columns(table) == {"a": [1, 2, 3, 4], "b": [2.5, None, 4.5, 5.5], "c": [30, 40, 50, 60]}


def test_every_omission_is_listed_by_line_and_a_total_can_be_kept():
    lines = "Shops¶n,x,y¶a,1,2¶¶b,2,3¶c,4,7¶d,oops,1¶Total,7,13¶¶Source: simulated"
    omissions = read(lines).omissions
    assert [(o.line, o.column, o.can_keep) for o in omissions] == [
        (1, None, False),
        (4, None, False),
        (7, "x", False),
        (8, None, True),
        (10, None, True),
    ]
    assert [omission.text for omission in omissions[2:4]] == ["oops", "Total | 7 | 13"]
    assert read(lines, keep_lines=[8]).frame.loc[8, "y"] == 13


def test_each_part_of_the_reading_can_be_overridden():
    content = "Příjem;b¶1;2¶2;3¶¶c;d¶5;6¶7;8".replace("¶", "\n").encode("cp1250")
    assert list(read_table(content, encoding="cp1250").frame) == ["Příjem", "b"]
    second = read_table(content, header_line=5, separator=";")
    assert (columns(second), second.reading) == ({"c": [5, 7], "d": [6, 8]}, Reading(5, "cp1252", ";"))
    assert columns(read(f"2010,2020¶{ROWS}", header_line=0))["Column 1"] == [2010, 1, 2, 4]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("x,y¶1,5,2,3¶2,5,4,1¶3,5,6,2", "decimal or thousands comma"),
        ("x¶1,5¶2,5¶3,7", "decimal or thousands comma"),
        ("x,1,2,3,4¶y,2,4,5,8", "across the rows"),
    ],
)
def test_a_layout_that_would_be_misread_is_refused(lines, cause):
    with pytest.raises(DataError, match=cause):
        read(lines)
