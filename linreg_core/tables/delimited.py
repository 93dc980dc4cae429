"""Text to a grid of cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from linreg_core.checks import DataError
from linreg_core.tables import limits
from linreg_core.tables.aligned import space_splitter
from linreg_core.tables.grid import Grid, gather
from linreg_core.tables.repairs import repaired
from linreg_core.tables.separators import SEPARATORS, find_separator, sample_lines

SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
EDGE_CHARACTERS = 20_000


def split_text(text: str, separator: str | None, progress: Callable[[float], None]) -> Grid:
    """Cut the text into rows, each numbered by the line that it starts on."""
    if separator is not None and separator not in SEPARATORS:
        raise DataError("The separator must be a comma, a semicolon, a tab, a vertical bar or a space.")
    if (declared := SEP_LINE.match(text)) and declared[1] in SEPARATORS:
        separator, text = separator or declared[1], text[declared.end() :]
    # Spreadsheets may save a million rows of bare separators below the table.
    end = text.find("\n", len(text.rstrip(" ,;\t\n")))
    text = text[:end] if end >= 0 else text
    _check_size(text.encode())
    text = repaired(text)
    data = text.encode()
    separator = separator or find_separator(text)
    sample = sample_lines(text)
    quoted = sum(line.startswith('"') for line in sample) > len(sample) / 2

    def batches() -> Iterator[list[bytes]]:
        source = io.BytesIO(data)
        while batch := source.readlines(limits.MEGABYTE):
            yield batch
            progress(source.tell() / len(data))

    def lines() -> Iterator[str]:
        return map(bytes.decode, chain.from_iterable(batches()))

    try:
        if separator == " ":
            packed = gather(enumerate(map(space_splitter(sample), lines()), 1))
        else:
            packed = gather(
                _records(batches(), separator, _quotation_mark(sample, separator), text.startswith('"'))
            )
    except csv.Error:  # a stray quotation mark must not swallow the lines after it
        packed = gather((number, _one_line(line, separator)) for number, line in enumerate(lines(), 1))
    return Grid(*packed, separator=separator, quoted_labels=quoted)


def _records(
    batches: Iterator[list[bytes]], separator: str, quote: str, quotes_names: bool
) -> Iterator[tuple[int, list[str]]]:
    """A program that quotes even the names leaves no stray quotation marks; other files are checked."""
    line = 1

    def lines() -> Iterator[str]:
        for batch in batches:
            before = line
            yield from map(bytes.decode, batch)
            if line == before and sum(map(len, batch)) > limits.MAX_LINE_BYTES:  # and no row has ended
                raise limits.too_long_a_line()

    reader = csv.reader(lines(), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    for row in reader:
        if reader.line_num > line and not quotes_names and _swallows_rows(row, separator):
            raise csv.Error
        yield line, row
        line = reader.line_num + 1


def _swallows_rows(row: list[str], separator: str) -> bool:
    """Whether a cell of several lines is really whole rows between two stray quotation marks."""
    lines = separator.join(row).split("\n")
    full = all(line.count(separator) == lines[0].count(separator) > 0 for line in lines)
    return full and lines[0].count(separator) == len(row) - 1 and all(re.search(r"\d", s) for s in lines)


def _quotation_mark(sample: list[str], separator: str) -> str:
    edge = re.escape(separator)
    single = sum(bool(re.search(rf"(?:^|{edge}) *'[^']*' *(?:$|{edge})", line)) for line in sample)
    return "'" if single > len(sample) / 2 and not any('"' in line for line in sample[:1]) else '"'


def _one_line(line: str, separator: str) -> list[str]:
    if '"' not in line or line.count('"') % 2 or len(line) > csv.field_size_limit():
        return [cell.strip('"\n') for cell in line.split(separator)]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _check_size(data: bytes) -> None:
    """Refuse by counting line ends, before any cell is made."""
    if data.count(b"\n") > 3 * limits.MAX_ROWS:
        raise limits.too_many_rows(limits.MAX_ROWS)
    characters = np.frombuffer(data + b"\n", dtype=np.uint8)
    ends = np.flatnonzero(characters == ord("\n"))
    lengths = np.diff(ends, prepend=-1) - 1
    if lengths.max() > limits.MAX_LINE_BYTES:
        raise limits.too_long_a_line()
    if len(ends) <= limits.MAX_ROWS:
        return
    in_quotes = np.logical_xor.accumulate(characters == ord('"'))[ends]
    rows = np.count_nonzero((lengths > 0) & (~in_quotes | in_quotes[-1]))
    edges = data[:EDGE_CHARACTERS].split(b"\n")[:-1] + data[-EDGE_CHARACTERS:].split(b"\n")[1:]
    titles_and_notes = sum(bool(re.fullmatch(rb"#.*|\D+", line)) for line in edges)
    if rows - max(1, titles_and_notes) > limits.MAX_ROWS:
        raise limits.too_many_rows(limits.MAX_ROWS)
