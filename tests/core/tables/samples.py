"""Small files written in place, and random tables in random dialects."""

import csv
import io
import math
import zipfile

import openpyxl

from linreg_core.tables import read_table


def read(lines, **options):
    """Read a file whose lines are parted by ¶."""
    return read_table(lines.replace("¶", "\n").encode(), **options)


def answered(content, *options, **settings):
    """The table after these options have been chosen, one for each question in turn."""
    content, answers = content if isinstance(content, bytes) else content.replace("¶", "\n").encode(), {}
    for option in options:
        question = read_table(content, answers=answers, **settings).questions[0]
        assert option in [each.key for each in question.options], question
        answers[question.key] = option
    table = read_table(content, answers=answers, **settings)
    assert not table.questions
    return table


def with_first_options(content, **settings):
    answers = {}
    while (table := read_table(content, answers=answers, **settings)).questions:
        answers |= {question.key: question.options[0].key for question in table.questions}
    return table


def columns(table):
    """The table as lists, with None for a missing value."""
    return {
        name: [None if isinstance(value, float) and math.isnan(value) else value for value in values]
        for name, values in table.frame.to_dict("list").items()
    }


def workbook(sheets, formats=None, hidden=(), merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
        for row in hidden:
            sheet.row_dimensions[row].hidden = True
        for cells in merged:
            sheet.merge_cells(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook_of_xml(rows, dimension="A1:B2"):
    source = zipfile.ZipFile(io.BytesIO(workbook({"Data": [[1]]})))
    sheet = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f'<dimension ref="{dimension}"/><sheetData>{rows}</sheetData></worksheet>'
    )
    return zipped(
        {name: source.read(name) for name in source.namelist()} | {"xl/worksheets/sheet1.xml": sheet}
    )


def random_speller(rng, decimal, separator):
    """One column's way of writing a number that has two decimal places."""
    spaced = separator == " "
    group = rng.choice(["", "", {".": ",", ",": "."}[decimal], "\u202f", "'"])
    dress = rng.choice(["{}", "{}", "${}", "{}%", "£{}", *([] if spaced else ["{} €", " {} ", "{} kg"])])
    negative = rng.choice(["-{}", "-{}", "−{}", "({})"])
    style = rng.choice([",.2f", ",.2f", ",.2f", ".9E"])

    def spell(value):
        text = dress.format(format(abs(value), style).translate({ord(","): group, ord("."): decimal}))
        return negative.format(text.strip()) if value < 0 else text

    return spell


def random_file(rng):
    """The bytes of a messy file, and the numeric columns that it holds."""
    separator, decimal = rng.choice(",,;;\t\t| "), rng.choice(".,")
    count = rng.randint(4, 25)
    names = rng.sample(["x", "Größe", "Price (€)", "mass, dry", "y2", "Time (s)", "score"], rng.randint(2, 4))
    if rng.random() < 0.15:
        names = [str(2001 + 5 * at) for at in range(len(names))]
    scales = {name: rng.choice([10, 90, 80_000, 5_000_000]) for name in names}
    truth = {name: [round(rng.uniform(-0.2, 1) * scales[name], 2) for _ in range(count)] for name in names}
    spellers = {name: random_speller(rng, decimal, separator) for name in names}
    rows = [[spellers[name](truth[name][at]) for name in names] for at in range(count)]
    if rng.random() < 0.4:
        at, position = rng.randrange(count), rng.randrange(len(names))
        rows[at][position] = rng.choice(["NA", "n/a", "-", "#N/A", "..", *[""] * (separator != " ")])
        truth[names[position]][at] = None
    head = [list(names)]
    if rng.random() < 0.25:
        head.append([rng.choice(["kg", "m/s", "(cm)", "%"]) for _ in names])
    if rng.random() < 0.5:
        labels = ["North", "São Paulo", "Smith, J", "a;b", "Plot 7", "Average"]
        head = [[["place", "-"][at], *row] for at, row in enumerate(head)]
        rows = [[rng.choice(labels), *row] for row in rows]
        if rng.random() < 0.4:
            rows.append(["Total", *(spellers[name](sum(filter(None, truth[name]))) for name in names)])
    if rng.random() < 0.3:
        rows.insert(rng.randint(1, count - 1), [])
    above = rng.choice([[], [], [["Results of 2031"], []], [["# logger 4, run 2"]], [["Rate", "100"], []]])
    below = rng.choice(
        [[], [], [[], ["Source: simulated, 2031"]], [[], ["kind", "n"], ["a", "1"], ["b", "2"]]]
    )
    lines = [*above, *head, *rows, *below]
    if separator != " " and rng.random() < 0.4:
        margin, width = [""] * rng.randint(0, 1), len(head[0]) + rng.randint(0, 1)
        lines = [margin + line + [""] * (width - len(line)) for line in lines]
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending).writerows(lines)
    encodings = ["utf-8", "utf-8-sig", "utf-16", *["cp1252"] * set(text.getvalue()).isdisjoint("−\u202f")]
    return text.getvalue().encode(rng.choice(encodings)), truth


def mangled(rng, content):
    """The content with a few bytes changed, repeated, lost or added."""
    content = bytearray(content)
    pieces = [
        *(bytes([byte]) for byte in b"\"',;\t \n\r#.-(%:0\x00\xff"),
        b"\n\n",
        b"e999",
        b"Total",
        b"-999",
    ]
    pieces += [b"1/2/31", b"12:30", b"Jan-05", b"29 Feb", b"K", b"9" * 400, b"1,234", "−".encode()]
    for _ in range(rng.randint(1, 8)):
        start = rng.randint(0, len(content))
        end = start + rng.choice([0, 0, 1, 1, 5, 40])
        content[start:end] = rng.choice([b"", content[start:end] * 3, *rng.choices(pieces, k=4)])
    return bytes(content)
