"""Finding the separator, the header and the end of the table."""

import pytest

from linreg_core.checks import DataError
from linreg_core.tables import Reading, read_table
from linreg_core.tables.table import NoTable
from tests.core.tables.samples import answered, columns, read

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
    "group names above": "Run 1,,Run 2,¶x,y,t,u¶1,2,1,3¶2,3,2,4¶4,7,3,7",
    "offset": ",,,¶,Title,,¶,,,¶,x,y,¶,1,2,¶,2,3,¶,4,7,",
    "wording": f"x,y¶How tall are you?,How old are you?¶{ROWS}",
    "repeated header": "x,y¶1,2¶2,3¶x,y¶4,7",
    "results below": f"{LABELLED}¶¶Slope,1.5,¶Intercept,0.3,",
    "footnote": f"x,y¶{ROWS}¶2031 survey",
    "remark beside a row": "x,y¶1,2¶2,3,check¶4,7",
    "unclosed quote": 'x,y,n¶1,2,"open¶2,3,a¶4,7,b',
    "two stray quotes": 'x,y,n¶1,2,"open¶2,3,5"¶4,7,b',
    "line break in a cell": 'x,y,n¶1,2,"two¶lines"¶2,3,a¶4,7,b',
    "total in a numeric column": f"x,y¶{ROWS}¶Total,12",
    "total on top": "n,x,y¶Total,7,12¶a,1,2¶b,2,3¶c,4,7",
    "working beside": "x,y,,,¶1,2,,Σx,7¶2,3,,Σy,12¶4,7,,mean,4",
    "a rule with a caption": f"x,y¶{'=' * 80} Run 1¶{ROWS}",
    "a label of two words": "city x y¶Paris 1 2¶Le Havre 2 3¶Nice 4 7",
    "printed by pandas": "   x  test score  y¶0  1           9  2¶1  2           8  3¶2  4           5  7",
    "each line saved as one cell": '"x,y"¶"1,2"¶"2,3"¶"4,7"',
    "semicolons after each line": "x,y;;¶1,2;;¶2,3;;¶4,7;;",
    "points in brackets": "x, y¶(1, 2)¶(2, 3)¶(4, 7)",
    "MATLAB's comments": "% simulated¶% x y¶1 2¶2 3¶4 7",
    "sigma and bar": "i,x,y¶1,1,2¶2,2,3¶3,4,7¶∑,7,12¶ȳ,2.33,4¶s,1.53,2.65",
    "tabs on some lines, spaces on others": "x\ty¶1\t2¶2 3¶4\t7",
    "spaces, and a tab before the last": "n x\ty¶9 1\t2¶7 2\t3¶8 4\t7",
    "tabs after the commas": "x,\ty¶1,\t2¶2,\t3¶4,\t7",
    "spaces inside a cell": "phone\tx\ty¶555 1234\t1\t2¶555 9876\t2\t3¶555 4321\t4\t7",
    "prose above": "We weighed 3 fish on 14 May, at 9.¶The 2 scales were new.¶¶x y¶1 2¶2 3¶4 7",
    "prose above commas": f"We weighed 3 fish on 14 May, at 9.¶Both, 1 and 2, were new scales.¶¶x,y¶{ROWS}",
    "rounded mean and deviation": f"{LABELLED}¶Mean,2.33,4¶SD,1.53,2.65",
}


@pytest.mark.parametrize("lines", SAME_TABLE.values(), ids=SAME_TABLE)
def test_the_table_is_found_among_its_surroundings(lines):
    table = read(lines)
    assert (columns(table)["x"], columns(table)["y"], table.questions) == ([1, 2, 4], [2, 3, 7], ())


# What makes the rows after the third doubtful, and the x values that they add if they are used.
DOUBTFUL_ROWS = {
    "second table": (f"x,y¶{ROWS}¶¶Table 2¶a,b¶10,20¶20,30¶30,55¶40,60", [10, 20, 30, 40]),
    "second run": (f"x,y¶{ROWS}¶¶x,y¶10,20¶20,30¶35,55", [10, 20, 35]),
    "a row of words": (f"x,y¶{ROWS}¶five,six¶5,8", [5]),
    "sums": (f"x,y¶{ROWS}¶7,12", [7]),
    "sums after a gap": (f"x,y¶{ROWS}¶¶7,12", [7]),
    "sums, then means": (f"x,y¶{ROWS}¶7,12¶2.33,4", [7, 2.33]),
    "sums with a remark on the right": (f"x,y¶{ROWS}¶7,12,check", [7]),
    "a standard deviation": (f"{LABELLED}¶SD,1.53,2.65", [1.53]),
    "extremes": (f"{LABELLED}¶Min,1,2¶Max,4,7", [1, 4]),
    "a median below groups": ("g,x,y¶F,1,2¶F,2,3¶M,4,7¶Median,2,3", [2]),
    "means of groups": ("g,x,y¶F,1,2¶F,2,3¶M,4,7¶Mean F,1.5,2.5¶Mean M,4,7", [1.5, 4]),
    "sums with no label": (f"{LABELLED}¶,7,12", [7]),
    "means with no row number": ("id,x,y¶1,1,2¶2,2,3¶3,4,7¶,2.33,4", [2.33]),
    "a total that does not add up": (f"{LABELLED}¶Total,9,15", [9]),
    "a mean that is not one": (f"{LABELLED}¶Class average,3,3", [3]),
    "a field too many": (f"x,y¶{ROWS}¶5,1,200", [5]),
    "a field too few": ("x,y,z¶1,2,9¶2,3,5¶4,7,6¶5,8", [5]),
}


@pytest.mark.parametrize(("lines", "more"), DOUBTFUL_ROWS.values(), ids=DOUBTFUL_ROWS)
def test_doubtful_rows_are_one_question_and_either_answer_is_followed(lines, more):
    [question] = read(lines).questions
    assert (question.column, min(question.lines) > 4) == (None, True)
    assert columns(answered(lines, "omit"))["x"] == [1, 2, 4]
    assert [x for x in columns(answered(lines, "use"))["x"] if x] == [1, 2, 4, *more]


@pytest.mark.parametrize(
    ("lines", "readings"),
    [
        (f"Range,0,10¶Gain,2,4¶{LABELLED}", {"omit": [1, 2, 4], "use": [0, 2, 1, 2, 4]}),
        ("n,x,y¶Land,710,1240¶a,110,240¶b,200,300¶c,400,700", {"omit": [110, 200, 400]}),
        ("n,x,y¶a,110,240¶Land,710,1240¶b,200,300¶c,400,700", {"omit": [110, 200, 400]}),
        (f"{LABELLED}¶Mean,2.33,4¶Spread,3,5", {"omit": [1, 2, 4]}),
        ("n,x,y¶World,711,1239¶a,110,240¶b,200,300¶c,400,700", {"omit": [110, 200, 400]}),
        ("n,x,y¶a,12,30¶b,15,41¶c,19,52¶Spain,102,269¶d,25,66¶e,31,80", {"omit": [12, 15, 19, 25, 31]}),
        ("n,x,y¶National average,3,5¶a,1,2¶b,2,3¶c,4,7", {"omit": [1, 2, 4]}),
        ("x,y¶<1,5¶2,3¶4,7¶5+,9", {"values": [None, 2, 4, None]}),
        ("x: 1, 2, 4¶y: 2, 3, 7", {"turn": [1, 2, 4]}),
        (f"{LABELLED}¶Total,7,12¶Line,1.7,0", {"omit": [1, 2, 4], "use": [1, 2, 4, 1.7]}),
        ("n\t\tx\ty¶Al\t\t1\t2¶Bartholomew\t2\t3¶Cy\t\t4\t7", {"aligned": [1, 2, 4]}),
        ("x,1,2,4¶y,2,3,7", {"turn": [1, 2, 4]}),
        ("Table 1¶¶x\t1\t2\t4\t5¶y\t2\t3\t7\t9¶z\t5\t1\t3\t3", {"turn": [1, 2, 4, 5]}),
        ("Physics,Lab,Springs¶x,y,z¶1,2,3¶2,3,5¶4,7,9", {"2": [1, 2, 4]}),
        ("n,x,y¶Ann,sick,away¶b,2,3¶c,4,7", {"1": [2, 4]}),
        ("x,y¶a,1,2.5¶b,2,3¶c,4,7", {"first": [1, 2, 4]}),
    ],
)
def test_a_doubtful_layout_is_one_question(lines, readings):
    assert {option: columns(answered(lines, option))["x"] for option in readings} == readings


@pytest.mark.parametrize("first", ["0,1", "1800,2050", "1,2,3"])
def test_a_first_row_of_numbers_that_may_be_names_is_asked_about(first):
    below = "1500,1720,5¶2100,2300,9¶1650,1900,7" if first == "1,2,3" else "1500,1720¶2100,2300¶1650,1900"
    assert list(answered(f"{first}¶{below}", "names").frame) == first.split(",")
    assert len(answered(f"{first}¶{below}", "data").frame) == 4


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


@pytest.mark.parametrize(
    "last", ["Max,3,3", "Max,2,4", "Min,3,4", "Social media,3,3", "% female,3,3", "d,NA,NA", "d,5,"]
)
def test_a_last_row_that_sums_up_nothing_is_data(last):
    assert list(answered(f"{LABELLED}¶{last}").frame.index) == [2, 3, 4, 5]


@pytest.mark.parametrize("last", ["Average,3,3", "Average,3,3¶Average,5,5"])
def test_a_row_that_is_rated_average_is_data(last):
    assert 5 in answered(f"rating,x,y¶Good,1,2¶Poor,2,3¶Good,4,7¶{last}").frame.index


def test_a_row_of_unreadable_answers_is_not_a_header():
    frame = read("x,y¶1,1/2¶2,3/4¶3,1¶4,2¶5,3").frame
    assert (list(frame), len(frame)) == (["x", "y"], 5)


def test_a_space_typed_for_a_tab_does_not_join_two_numbers():
    assert columns(answered("x\ty¶1\t105¶2\t210¶3 320¶5\t415"))["y"] == [105, 210, 320, 415]


def test_a_wide_table_with_names_is_not_asked_about():
    assert len(answered("name,q1,q2,q3,q4,q5¶a,1,4,2,5,3¶b,2,2,5,1,4¶c,5,3,1,2,2").frame) == 3


def test_the_middle_of_a_scale_is_data():
    assert len(answered("rating,u,v¶Bad,1,10¶Poor,2,20¶Average,3,30¶Good,4,41¶Best,5,50").frame) == 5


def test_a_list_of_columns_above_the_data_gives_their_names_and_no_data():
    table = answered(
        "Columns¶ 1 - 4  Age of the car in years¶ 6 - 12 Price in dollars¶¶56   135.6¶53   138.3¶6   24.5"
    )
    assert columns(table) == {"Age": [56, 53, 6], "Price": [135.6, 138.3, 24.5]}


def test_subtotals_are_left_out():
    table = answered("g,x,y¶a,1,2¶a,2,3¶a Total,3,5¶b,4,7¶b,5,9¶b Total,9,16¶Grand Total,12,21")
    assert columns(table)["x"] == [1, 2, 4, 5]


def test_an_empty_cell_in_aligned_text_does_not_shift_its_neighbours():
    table = read("a    b    c¶1  2.5   30¶2        40¶3  4.5   50¶4  5.5   60")
    assert columns(table) == {"a": [1, 2, 3, 4], "b": [2.5, None, 4.5, 5.5], "c": [30, 40, 50, 60]}


def test_every_omission_is_listed_by_line_and_a_total_can_be_kept():
    lines = "Shops¶n,x,y¶a,1,2¶¶b,2,3¶c,4,7¶d,oops,1¶Total,7,13¶¶Source: simulated"
    omissions = read(lines).omissions
    assert [(o.line, o.column, o.can_keep) for o in omissions] == [
        (1, None, True),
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


def test_the_user_chooses_the_rows_and_is_not_asked_about_them():
    lines = f"x,y¶9,9¶{ROWS}¶¶working¶0.1,0.2¶0.3,0.5"
    assert columns(answered(lines, first_line=3, last_line=5))["x"] == [1, 2, 4]
    assert columns(answered(lines, last_line=5, omit_lines=[2, 4], keep_lines=[9]))["x"] == [1, 4, 0.3]
    assert columns(answered(f"x,y¶{ROWS}¶7,12", last_line=5))["x"] == [1, 2, 4, 7]
    assert columns(answered(f"x,y¶{ROWS}¶7,12", omit_lines=[5]))["x"] == [1, 2, 4]
    assert columns(answered("x,1,2¶y,2,3", turned=True)) == {"x": [1, 2], "y": [2, 3]}


def test_a_refusal_comes_with_the_cells_so_that_they_can_be_shown():
    with pytest.raises(NoTable) as refusal:
        read("fruit;colour¶plum;purple")
    assert (refusal.value.reading.separator, refusal.value.view.grid.row(1)) == (";", ["plum", "purple"])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("x,y¶1,5,2,3¶2,5,4,1¶3,5,6,2", "decimal or thousands comma"),
        ("x¶1,5¶2,5¶3,7", "decimal or thousands comma"),
        ('"x","y"¶1,"2¶2,3¶4,7¶5,9', "Line 2 has a quotation mark"),
    ],
)
def test_a_layout_that_would_be_misread_is_refused(lines, cause):
    with pytest.raises(DataError, match=cause):
        read(lines)
