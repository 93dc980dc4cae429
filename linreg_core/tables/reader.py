"""From a file's bytes to a table: decode, cut into cells, find the table, settle what it means."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import pandas as pd
import pyarrow.compute as pc

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.account import Account, Omissions
from linreg_core.tables.column import Column
from linreg_core.tables.decoding import ENCODINGS, decode
from linreg_core.tables.delimited import split_text
from linreg_core.tables.export import as_text, read_export
from linreg_core.tables.grid import Grid
from linreg_core.tables.layout import find_layout
from linreg_core.tables.meanings import interpret
from linreg_core.tables.notes import Note
from linreg_core.tables.shape import NO_NUMBERS
from linreg_core.tables.table import Reading, Table
from linreg_core.tables.totals import find_totals
from linreg_core.tables.workbook import Workbook

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")


def read_table(
    content: bytes,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    header_line: int | None = None,
    sheet: str | None = None,
    answers: Mapping[str, str] | None = None,
    keep_lines: Collection[int] = (),
    progress: Callable[[float], None] | None = None,
) -> Table:
    """Read delimited text or a workbook, or raise `DataError`. An option left as None is worked out.

    >>> read_table(b"Zeit;Weg\\n1,5;6,4\\n2,5;9,1\\n").frame["Weg"].tolist()
    [6.4, 9.1]
    """
    limits.check_size(len(content))
    report = progress or (lambda share: None)

    def build(grid: Grid, reading: Reading) -> Table:
        return _build(grid, reading, header_line, Account(grid, answers or {}, keep_lines))

    if content.startswith(ZIP_SIGNATURES):
        table = _read_workbook(Workbook(content), sheet, build, lambda share: report(0.9 * share))
    else:
        text, encoding = decode(content, encoding)
        garbled = "\ufffd" in text
        grid = split_text(text, separator, lambda share: report(0.5 * share))
        del text
        reading = Reading(1, encoding, grid.separator)
        exported = read_export(content, grid) if header_line in (None, 1) else None
        table = replace(exported, reading=reading) if exported else build(grid, reading)
        if garbled:
            note = f"Some characters could not be read as {ENCODINGS[encoding]}. Another encoding may suit."
            table = replace(table, note_records=(Note(note), *table.note_records))
    report(1.0)
    return table


def _read_workbook(
    book: Workbook,
    sheet: str | None,
    build: Callable[[Grid, Reading], Table],
    progress: Callable[[float], None],
) -> Table:
    """The sheet asked for, or else the first that a line could be fitted to, or else the fullest."""
    if sheet is not None and sheet not in book.names:
        raise DataError(f'This workbook has no sheet called "{sheet}".')
    tables, refusals = [], []
    unopened: list[Note] = []
    for name in book.names if sheet is None else [sheet]:
        try:
            grid = book.grid(name, progress)
        except DataError as error:
            unopened.append(Note(f'The sheet "{name}" could not be read. {error}', examples=(name,)))
            continue
        try:
            table = build(grid, Reading(0, sheet=name, sheets=book.names))
        except DataError as error:
            refusals.append((len(grid.cells), f'Sheet "{name}": {error}'))
            continue
        if len(book.names) > 1:
            note = Note(f'Read the sheet "{name}", one of {len(book.names)}.', examples=(name,))
            table = replace(table, note_records=(note, *unopened, *table.note_records))
        if len(table.numeric_columns) + len(table.questions) >= 2 and len(table.frame) >= 3:
            return table
        tables.append(table)
    if unopened:
        raise DataError(unopened[0].text)
    if not tables:
        raise DataError(max(refusals, default=(0, "This workbook is empty."))[1])
    return max(tables, key=lambda table: (len(table.numeric_columns), len(table.frame)))


def _build(grid: Grid, reading: Reading, header_line: int | None, account: Account) -> Table:
    layout = find_layout(grid, header_line, account)
    row_limit = limits.MAX_SHEET_ROWS if reading.sheet else limits.MAX_ROWS
    if len(layout.rows) > row_limit:
        raise limits.too_many_rows(row_limit)
    if len(layout.rows) * len(layout.names) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    meanings = interpret(
        [Column(name, position, layout.rows, account) for position, name in layout.names.items()]
    )
    if all(meaning.values is None for meaning in meanings) and not account.choices:
        raise DataError(NO_NUMBERS)

    texts = {meaning.column.name: meaning.column.cells for meaning in meanings if meaning.values is None}
    amounts = [meaning.values for meaning in meanings if meaning.values is not None and not meaning.origin]
    totals = find_totals(layout.rows, list(texts.values()), amounts, account)
    columns = {
        meaning.column.name: (
            as_text(pc.replace_substring_regex(texts[meaning.column.name], r"^'([=+\-@])", r"\1"))
            if meaning.values is None
            else meaning.values
        )
        for meaning in meanings
    }
    frame = pd.DataFrame(columns, index=grid.lines[layout.rows], copy=False)
    return Table(
        frame[~totals] if totals.any() else frame,
        tuple(account.notes),
        tuple(account.choices),
        Omissions(grid, account.batches),
        {meaning.column.name: meaning.origin for meaning in meanings if meaning.origin},
        replace(reading, header_line=layout.header_line),
    )
