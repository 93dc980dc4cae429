"""What loggers, trackers, web sites and statistics programs save, and what people paste."""

import bz2
import gzip
import lzma
import struct
from datetime import date, timedelta

import pandas as pd
import pytest

from linreg_core.checks import DataError
from linreg_core.tables import read_table
from tests.core.tables.samples import answered, columns, read, with_first_options, workbook

X, Y = [1.5, 2.25, 4.0, 5.5, 7.75], [31, 48, 52, 77, 90]
PAIRS = list(zip(X, Y, strict=True))


def lines(form):
    return "¶".join(form.format(x=x, y=y, at=at) for at, (x, y) in enumerate(PAIRS))


@pytest.mark.parametrize(
    "form",
    [
        "Temp:{x},Light:{y}",
        "Temp: {x} Light: {y}",
        "Temp = {x}; Light = {y};",
        "Temp:{x}\tLight:{y}\tMode:auto",
        "Temp: {x} °C  |  Heat index: 3{at}  |  Light: {y} lx",
        "14:02:1{at}.250 -> Temp:{x}, Light:{y}",
        "[2031-03-25 09:10:0{at}] Temp={x} Light={y}",
        "Temp:{x},Light:{y},checked",
        "{at}000,Temp:{x},Light:{y}",
    ],
)
@pytest.mark.parametrize("banner", ["", "Starting sensor 2...¶"])
def test_readings_with_their_names_become_columns(form, banner):
    table = answered(banner + lines(form))
    assert (columns(table)["Temp"], columns(table)["Light"]) == (X, Y)
    assert columns(read(banner + lines(form), separator=table.reading.separator)) == columns(table)


def test_a_reading_that_is_absent_or_out_of_order_shifts_no_other():
    table = answered("a:1,b:5,c:9¶a:2,c:8¶c:7,b:6,a:4¶a:5,b:8,c:3¶a:7,b:9,c:1")
    assert columns(table) == {"a": [1, 2, 4, 5, 7], "b": [5, None, 6, 8, 9], "c": [9, 8, 7, 3, 1]}


@pytest.mark.parametrize("stamp", ["25.03.2031 09:1{at}:00", "2031-03-25T09:1{at}:00", "9:1{at}:00 ->"])
@pytest.mark.parametrize("readings", ["{x},  {y}", "{x},{y},", "{x};{y}"])
@pytest.mark.parametrize("names", ["", "when,a,b¶"])
def test_a_space_parts_a_time_from_the_readings_after_it(stamp, readings, names):
    times, *others = columns(answered(names + lines(f"{stamp} {readings}"))).values()
    assert others == [X, Y]
    assert times == sorted(set(times))


@pytest.mark.parametrize("form", ["09:1{at}:00,{x},{y}", "2031-03-25 09:1{at}, {x}, {y}", "{x},{y},a=1 b=2"])
def test_an_ordinary_file_with_times_or_notes_is_no_log(form):
    assert read("p,q,r¶" + lines(form)).reading.separator == ","


@pytest.mark.parametrize(
    "pasted",
    [
        "(1, 2.5), (2, 4), (-3, 7)",
        "{(1,2.5),(2,4),(−3,7)}",
        "[(1, 2.5), (2, 4),¶ (-3, 7)]",
        "[1, 2.5], [2, 4], [-3, 7]",
        "(1; 2,5) (2; 4) (-3; 7)",
        "Problem 4. Fit a line to the points (x, y): (1, 2.5), (2, 4) and (-3, 7).",
        "A(1, 2.5)\tB(2, 4)\tC(-3, 7)",
    ],
)
def test_pasted_points_open_with_no_question(pasted):
    assert columns(answered(pasted)) == {"x": [1, 2, -3], "y": [2.5, 4, 7]}


def test_points_may_have_three_coordinates():
    assert columns(answered("(1,2,3), (2,4,5), (3,7,9)")) == {"x": [1, 2, 3], "y": [2, 4, 7], "z": [3, 5, 9]}


def test_a_first_line_that_is_cut_short_does_not_reorder_the_readings():
    assert list(answered("4,Light:29¶" + lines("Temp:{x},Light:{y}")).frame) == ["Temp", "Light"]


def test_a_standard_curve_in_rows_may_begin_with_a_blank():
    assert read("c,blank,1,2,4,8,U¶abs,0.01,0.1,0.22,0.41,0.83,0.3").questions[0].topic == "direction"


def test_intervals_in_the_cells_of_a_table_are_not_points():
    assert columns(read("x\ty\tof x\tof y¶" + lines("{x}\t{y}\t(1, 2)\t(3, 4)")))["y"] == Y


@pytest.mark.parametrize("title", ["", "\tcart B\t\t¶", "mass A¶"])
@pytest.mark.parametrize("ends", [("\t", ""), ("\t", "\t"), ("", "\t"), ("\t\t", "")])
def test_a_tracker_file_with_no_speed_at_its_ends_is_cut_at_its_tabs(title, ends):
    rows = [f"{x}\t{'' if x in (X[0], X[-1]) else x / 2}\t{y}{ends[1]}" for x, y in PAIRS]
    assert columns(answered(f"{title}t\tv\ty{ends[0]}¶" + "¶".join(rows)))["y"] == Y


def web_table(row="<tr><td>{x}</td><td>{y}</td></tr>", names="<tr><th>Größe</th><th>y</th></tr>"):
    return f"<table>{names}{lines(row).replace('¶', chr(10))}</table>"


@pytest.mark.parametrize(
    "content",
    [
        web_table().encode(),
        web_table().encode("utf-16"),
        f'<html><meta charset="macintosh"><body>{web_table()}'.encode("mac-roman"),
        f'<?xml version="1.0"?>\n<html><body><div>{web_table()}</div></body></html>'.encode(),
        f"<div><table><tr><td>Menu</td></tr></table>{web_table()}</div>".encode(),
        f"<table><tr><td>{web_table()}</td></tr></table>".encode(),
        web_table("<TR><TD><a href=x>{x}</a><!-- 1 --><TD>&nbsp;{y}<script>2</script>").encode(),
        web_table(names="<tr><th colspan=2>Season</th></tr><tr><th>Gr&ouml;&szlig;e<th>y").encode(),
    ],
)
def test_the_table_of_a_web_page_is_read(content):
    assert columns(answered(content)) == {"Größe": X, "y": Y}


def test_a_web_cell_that_spans_rows_stands_for_each():
    page = "<table><tr><th>x<th>y<tr><td rowspan=2>1<td>5<tr><td>6<tr><td>3<td>9</table>"
    assert columns(answered(page)) == {"x": [1, 1, 3], "y": [5, 6, 9]}


def test_names_in_angle_brackets_are_no_markup():
    assert columns(answered("<OPEN>,<CLOSE>¶" + lines("{x},{y}"))) == {"<OPEN>": X, "<CLOSE>": Y}


def test_a_workbook_opens_although_the_time_stamps_of_a_part_differ():
    content = bytearray(workbook({"Data": [["x", "y"], *PAIRS]}))
    header = content.index(b"xl/worksheets/sheet1.xml") - 30
    content[header + 10 : header + 14] = struct.pack("<HH", 0, 33)
    assert columns(read_table(bytes(content))) == {"x": X, "y": Y}


@pytest.mark.parametrize("end", [b"\x1a", b"\r\n\x1a", b"\r\n\x1a\r\n", b"\n" + b"\x1a" * 90])
def test_a_small_file_may_end_in_ctrl_z(end):
    assert columns(answered(b"x,y\r\n1,2\r\n2,5\r\n4,7" + end)) == {"x": [1, 2, 4], "y": [2, 5, 7]}


R_OBJECT = b"X\n\x00\x00\x00\x03\x00\x04\x02\x02" + bytes(60)


@pytest.mark.parametrize(
    ("program", "content"),
    [
        ("SPSS", b"$FL2@(#) IBM SPSS STATISTICS" + bytes(200)),
        ("SPSS", b"$FL3@(#) IBM SPSS STATISTICS 1 2 3" + b" " * 200),
        ("SPSS", b" " * 40 + b"ASCII SPSS PORT FILE\n00000-0000-0000"),
        ("SAS", bytes(12) + b"\xc2\xea\x81\x60\xb3\x14\x11\xcf" + bytes(200)),
        ("SAS", b"HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!000000000000000000000000000000  "),
        ("R", R_OBJECT),
        ("R", gzip.compress(R_OBJECT)),
        ("R", bz2.compress(b"RDX3\n" + R_OBJECT)),
        ("R", lzma.compress(b"RDX2\n" + R_OBJECT)),
        ("R", b"A\n3\n262658\n197888\n5\nUTF-8\n787\n2\n14\n"),
        ("Logger Pro", b'<?xml version="1.0"?>\r\n<Document>\r\n<Version>1</Version></Document>'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_file_of_another_program_is_refused_with_the_way_to_export_it(program, content):
    with pytest.raises(DataError, match=f"(?i)is an? {program} .* In {program}, .*csv"):
        read_table(content)


@pytest.mark.parametrize("version", [114, 117, 118])
def test_a_stata_file_is_refused_with_the_way_to_export_it(version, tmp_path):
    pd.DataFrame({"x": X, "y": Y}).to_stata(tmp_path / "data.dta", version=version)
    with pytest.raises(DataError, match="In Stata, choose File > Export"):
        read_table((tmp_path / "data.dta").read_bytes())


@pytest.mark.parametrize("widths", ["5s\t8n\t14n", "10S\t6N\t6N"])
def test_a_row_of_field_widths_is_left_out_unasked(widths):
    assert columns(answered(f"site\tx\ty¶{widths}¶" + lines("A\t{x}\t{y}")))["y"] == Y


def test_a_first_row_with_units_like_the_others_is_data():
    assert columns(answered("t,d¶5s,10m¶10s,22m¶15s,29m"))["d"] == [10, 22, 29]


@pytest.mark.parametrize("first", ["2031;24;1840", "2031;24;2005", "1990;1995;7"])
@pytest.mark.parametrize("gap", ["", ";;"])
def test_an_empty_row_below_the_names_makes_no_names_of_the_first_data(first, gap):
    table = answered(f"Jahr;Teams;Spiele¶{gap}¶{first}¶2030;24;4410¶2029;22;4395¶2028;20;4422")
    assert (list(table.frame), len(table.frame)) == (["Jahr", "Teams", "Spiele"], 4)


def test_years_below_a_title_and_an_empty_row_are_still_names():
    assert list(answered("Sales,by,shop¶¶shop,2000,2020¶a,410,520¶b,380,610¶c,290,300").frame)[1] == "2000"


@pytest.mark.parametrize(
    ("above", "names"),
    [
        ("mass length¶These were measured on the first day", ["mass", "length"]),
        ("Mass Length¶¶We took them on the first day.¶It was a warm one.¶", ["Mass", "Length"]),
        ("Some notes are written here.¶Data:   y    x¶", ["y", "x"]),
        ("# Columns: mass, length", ["mass", "length"]),
        ("x = mass in kg¶y = length in cm", ["x", "y"]),
        ("Variables in order:¶ MASS  the mass of it in kg¶ LEN   its length in cm¶", ["MASS", "LEN"]),
        ("A study of springs.¶¶The columns are:¶1. load: in N¶2. stretch: in mm", ["load", "stretch"]),
        ("Variables:¶load in N¶stretch in mm¶¶F s", ["F", "s"]),
        ("Lab results¶These were measured on the first day", ["Column 1", "Column 2"]),
        ("NAME: Springs under load¶TYPE: An experiment in class¶", ["Column 1", "Column 2"]),
    ],
)
def test_names_are_found_in_prose_above_bare_numbers(above, names):
    assert columns(answered(f"{above}¶" + lines("{x} {y}"))) == dict(zip(names, (X, Y), strict=True))


@pytest.mark.parametrize("above", ["Y against X", "Field data¶Site A", "Variables:¶Site A"])
@pytest.mark.parametrize("separator", [",", " "])
def test_a_title_and_a_header_are_no_list_of_names(above, separator):
    table = answered(f"{above}¶X{separator}Y¶" + lines(f"{{x}}{separator}{{y}}"))
    assert columns(table) == {"X": X, "Y": Y}


def test_memory_is_asked_for_before_a_web_page_is_loaded():
    asked = []
    read(web_table(), before_loading=asked.append)
    assert asked == [19 * 9]


def test_a_sentence_with_a_comma_gives_no_names():
    table = answered("This is a study of springs, done in May.¶¶" + lines("{x},{y}"))
    assert columns(table) == {"Column 1": X, "Column 2": Y}


@pytest.mark.parametrize("unknowns", [["A"], ["?", "?"], ["Unknown 1", "Unknown 2", "Unknown 3"], ["", ""]])
@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_standard_curve_in_rows_is_asked_about_despite_its_unknowns(unknowns, separator, order):
    rows = [["c", *X, *unknowns], ["signal", *Y, *range(60, 60 + len(unknowns))]][::order]
    content = "\n".join(separator.join(map(str, row)) for row in rows).encode()
    assert read_table(content).questions[0].topic == "direction"
    turned = with_first_options(content, turned=True).frame
    assert turned.dropna().to_dict("list") == {"c": X, "signal": Y}


@pytest.mark.parametrize(
    ("form", "as_workbook"), [("%m/%d/%Y", True), ("%d.%m.%y", True), ("%d/%m/%Y", False)]
)
def test_dates_that_a_spreadsheet_half_swapped_are_asked_about(form, as_workbook):
    days = [date(2031, 5, 20) + timedelta(6 * at) for at in range(10)]
    cells = [day.strftime(form) if day.day > 12 else date(day.year, day.day, day.month) for day in days]
    rows = [["when", "y"], *([cell, at * at] for at, cell in enumerate(cells))]
    content = workbook({"Data": rows}) if as_workbook else "¶".join(f"{a},{b}" for a, b in rows)
    assert columns(answered(content, "swapped"))["when"] == list(range(0, 60, 6))
    assert max(columns(answered(content, "stored"))["when"]) > 60


def test_a_stored_date_with_a_day_above_12_shows_that_none_was_swapped():
    rows = [["when", "y"], [date(2031, 3, 4), 1], [date(2031, 3, 14), 5], ["03/24/2031", 6]]
    assert columns(answered(workbook({"Data": rows})))["when"] == [0, 10, 20]


def with_values(values):
    return "x;y¶" + "¶".join(f"{at * at + 3};{value}" for at, value in enumerate(values))


@pytest.mark.parametrize(
    "values",
    [
        [-1, -1, 26, 2, 30, 9, 28],
        [-1, 0, 14, -1, -1, 27, 12],
        [0.21, -0.99, 0.0, 0.43, -0.99, 0.38],
        [0.4, -1, 0, 2.5, -1, 0, 1.2],
        [0, 0, 1, -1, 0, 2, 0, -1, 3, 0, 1],
        [410.2, -99.9, 0, 35.5, -99.9, 120.8],
    ],
)
def test_a_repeated_small_code_in_a_column_that_is_never_negative_is_asked_about(values):
    assert columns(answered(with_values(values), "missing"))["y"] == [
        it if it >= 0 else None for it in values
    ]


@pytest.mark.parametrize(
    "values",
    [
        [-1, 1, -1, 1, 1, -1],
        [-1, -1, 0, 0, 1, 1],
        [3, -1, 0, 1, 5, -1, 2, 4],
        [-1, -1, -2, 8, 9],
        [-1, 8, 9, 14],
        [0, -1, 0, 1, 0, 2, 0, -1, 1, 0],
        [-1, 0, -1, 1, -1],
    ],
)
def test_a_minus_one_that_belongs_with_the_other_values_is_kept_unasked(values):
    assert columns(answered(with_values(values)))["y"] == values


def test_one_code_in_many_columns_is_asked_about_once():
    content = "a,b,c¶1.5,40,7¶-200,-200,-200¶2.5,44,9¶-200,-200,-200¶3.5,51,8¶4.1,47,12"
    table = read(content)
    [question] = table.questions
    assert question.text.endswith('Your answer will also serve for "b" and "c".')
    assert (table.waiting_columns, table.text_columns) == ({"a", "b", "c"}, [])
    assert answered(content, "missing").frame.count().tolist() == [4, 4, 4]
    own = read(content, answers={question.key: "missing", "code -200.0:c": "value"})
    assert own.frame.count().tolist() == [4, 4, 6]


@pytest.mark.parametrize(
    "form",
    [
        "Temp: {x}¶Light: {y}",
        "Temp = {x} *C¶Light = {y} lx¶",
        "Temp: {x}¶Light: {y}¶--------",
        ">Temp:{x}¶>Light:{y}",
        "14:02:1{at}.250 -> Temp: {x}¶14:02:1{at}.283 -> Light: {y}",
        "[{y}.250] Temp={x} Light={y}",
    ],
)
@pytest.mark.parametrize("banner", ["", "Starting...¶Sensor at address: 0x76¶"])
@pytest.mark.parametrize("times", [1, 300])
def test_a_log_may_give_each_reading_a_line(form, banner, times):
    content = banner + "¶".join([lines(form)] * times)
    found = columns(read(content))
    assert (found["Temp"], found["Light"]) == (X * times, Y * times)
    assert columns(read(content, separator="log")) == found


def test_a_lost_line_pairs_no_reading_with_the_next_round():
    table = answered("a:1¶b:5¶a:2¶b:7¶b:6¶a:4¶b:9¶a:5¶a:7¶b:12")
    assert columns(table) == {"a": [1, 2, None, 4, 5, 7], "b": [5, 7, 6, 9, None, 12]}
    assert table.frame.index.tolist() == [1, 3, 5, 6, 8, 9]


def test_empty_lines_show_where_a_round_of_readings_begins():
    table = answered("Light: 3¶¶" + lines("Temp: {x}¶Light: {y}¶"))
    assert table.frame.dropna().to_dict("list") == {"Temp": X, "Light": Y}


def test_lists_of_named_numbers_that_do_not_take_turns_are_not_paired():
    assert read(lines("a: {x}") + "¶" + lines("b: {y}")).reading.separator != "log"


def test_a_log_line_may_have_its_names_in_another_case():
    assert columns(answered("a:1,b:5¶a:2,b:7¶A:4,B:6¶a:5,b:9")) == {"a": [1, 2, 4, 5], "b": [5, 7, 6, 9]}
    assert columns(answered("t:1,T:5¶t:2,T:7¶t:4¶t:5,T:9")) == {"t": [1, 2, 4, 5], "T": [5, 7, None, 9]}


@pytest.mark.parametrize(
    "row",
    [
        '<tr><td><span style="color:red; DISPLAY: none">700</span>{x}<td>{y}',
        "<tr><td>{x}<td>{y}<span hidden>9</span>",
        '<tr><td>{x}<td>{y}<sup class="reference"><a href="#note">[{at}]</a></sup>',
        "<tr><form><td>{x}</td><td>{y}</td></form></tr>",
    ],
)
def test_a_web_cell_has_the_number_that_the_page_shows(row):
    assert columns(answered(web_table(row))) == {"Größe": X, "y": Y}


@pytest.mark.parametrize("cell", ["55<sup>1</sup>", "<div>55</div><div>1</div>", "55<p>1"])
def test_separate_numbers_in_a_web_cell_are_not_joined(cell):
    [question] = read(web_table().replace("<td>48", f"<td>{cell}")).questions
    assert question.column == "y"


def test_a_short_web_header_names_the_first_columns():
    table = answered(web_table("<tr><td>{at}<td>{y}<td>{x}"))
    assert columns(table)["y"] == Y


def test_a_web_page_that_cannot_be_parsed_to_its_end_is_refused():
    rows = "".join(f"<tr><td><font>{at}<td><font>{at % 7}" for at in range(2000))
    with pytest.raises(DataError, match="could not be read to its end"):
        read(f"<p>{'</b>' * 200}<table><tr><th>x<th>y{rows}</table>")


def test_the_tables_of_a_web_page_share_its_cells(monkeypatch):
    monkeypatch.setattr("linreg_core.tables.limits.MAX_WEB_ELEMENTS", 1000)
    spans = f"<table><tr><td colspan=30 rowspan=30>a{'<tr>' * 29}</table>"
    with pytest.raises(DataError, match="limit of 1,000"):
        read(spans * 3 + web_table())


@pytest.mark.parametrize("label", ["Column {}:", "col. {} =", "Column {} -"])
def test_prose_may_name_the_columns_by_their_numbers(label):
    above = f"Springs.¶{label.format(1)} load (N)¶{label.format(2)} total stretch¶¶"
    assert columns(answered(above + lines("{x} {y}"))) == {"load (N)": X, "total stretch": Y}


@pytest.mark.parametrize(
    "form",
    [
        '"9:1{at} -> Temp:{x}","Light:{y}"',
        "Light:{y},9:1{at} -> Temp:{x}",
        "Temp:{x},Light:{y},9:1{at}",
    ],
)
def test_a_log_may_be_quoted_and_have_its_time_anywhere(form):
    found = columns(answered(lines(form)))
    assert (found["Temp"], found["Light"]) == (X, Y)
    assert found["time"] == pytest.approx([9 + (10 + at) / 60 for at in range(5)])


def test_a_word_below_a_few_names_does_not_make_names_of_its_row():
    content = "mass,length,,,¶about 2,55,110,4,3025¶" + lines("{x},{y},{y}{at},1{at},{at}7")
    assert columns(answered(content, "data", "use", "values"))["length"] == [55, *Y]


def test_a_spreadsheets_count_of_days_in_a_date_column_is_asked_about():
    content = "{},y¶47854,2¶47856,5¶47861,6"
    assert columns(answered(content.format("Sale_date"), "dates"))["Sale_date"] == [0, 2, 7]
    assert columns(answered(content.format("Date"), "numbers"))["Date"] == [47854, 47856, 47861]
    assert columns(answered(content.format("votes for candidate")))["y"] == [2, 5, 6]


@pytest.mark.parametrize("names", [["<a href=x>y</a>", "**a**"], ["<b>x</b>", "<b>y</b>"]])
def test_markup_in_the_names_makes_no_xml_of_a_table(names):
    assert list(answered(",".join(names) + "¶" + lines("{x},{y}")).frame) == names
