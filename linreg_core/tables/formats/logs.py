"""A logger's lines, in which a time may come first and each reading may have its name before it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import mode

from linreg_core.tables import limits
from linreg_core.tables.cells import Grid, pack_rows

TIME = r"\[?((?:\d+[-/.]\d+[-/.]\d+[ T])?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:Z| [AP]M)?)\]?:?(?: +->)?"
STAMP = re.compile(rf" *{TIME}[ ,;\t]+")
LATE_STAMP = re.compile(rf", ?{TIME}(?:[ ,;\t]+|$)")
DECORATION = re.compile(r'^>|^"|"$|"(?=,")|(?<=",)"')  # a prompt, or quotation marks round the fields
# A name may have several words, unless a single space is all that parts it from the reading before.
NAME = re.compile(
    r"(?:(?:^|[,;|\t]|  ) ?([^\W\d][^:=,;|\t]{0,40}?)| ([^\W\d][^\s:=,;|]{0,40})) ?[:=][ \t]*(?![:=])"
)
NUMBER = r"[-+]?\d+(?:\.\d+)?"
READINGS = re.compile(rf"{NUMBER}, *{NUMBER}(?:,.*)?|[-+\d.,]+; *[-+\d.,]+(?:;.*)?")
READING_END = re.compile(r"[;|\t]|,(?!\d)")
DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
OPENING_CHARACTERS = 5_000


def is_log(sample: list[str]) -> bool:
    """Whether most lines name the same readings, or have only a space between a time and their readings."""
    stamps = [STAMP.match(line) for line in sample]
    spaced = [it.string[it.end() :].strip() for it in stamps if it and not re.search(r"[,;\t]", it[0])]
    bare = sum(bool(READINGS.fullmatch(rest)) and not DECIMAL_COMMA.fullmatch(rest) for rest in spaced)
    return bare > len(sample) / 2 or bool(_usual_names(sample))


def names_in_turn(text: str) -> list[str]:
    """The names of readings that have a line each and take turns, in the order of a round. Otherwise none."""
    lines = text[:OPENING_CHARACTERS].split("\n")
    found = [_only_name(line) for line in lines]
    counts = Counter(filter(None, found))
    names = [name for name, count in counts.items() if count > max(2, max(counts.values()) / 2)]
    turns = [name for name in found if name in names]
    repeats = sum(name == following for name, following in pairwise(turns))
    if len(turns) <= sum(bool(re.search(r"\d", line)) for line in lines) / 2 or repeats > len(turns) / 4:
        return []
    # A log may begin in the middle of a round, but empty lines or rules show where the rounds begin.
    openers = Counter(name for before, name in pairwise(["", *found]) if not before)
    first = names.index(max(names, key=openers.__getitem__))
    return names[first:] + names[:first]


def split_log(lines: Iterable[str], sample: list[str], in_turn: list[str]) -> Grid:
    """A reading goes in the column of its name, so that one which is absent does not shift the others."""
    names = in_turn or _usual_names(sample)
    by_case = {name.casefold(): name for name in names} | {name: name for name in names}
    leads = [lead for lead, readings in map(_parts, sample) if readings]
    width = mode(map(len, leads or [[]]))

    def cells(line: str) -> list[str]:
        lead, readings = _parts(line)
        if not names:
            return lead
        known = {by_case.get(name) or by_case.get(name.casefold()): it for name, it in readings.items()}
        if known.keys().isdisjoint(names):  # a message from the program
            return [line]
        return [*(lead + [""] * width)[:width], *(known.get(name, "") for name in names)]

    has_time = any(STAMP.match(f"{cell} ") for lead in leads for cell in lead[:1])
    lead_names = ["time" if has_time else "", *[""] * width][:width]
    rows = enumerate(map(cells, lines), 1)
    packed = pack_rows(_rounds(rows, width) if in_turn else rows)
    return Grid(*packed, separator="log", names=(*lead_names, *names) if names else ())


def _rounds(rows: Iterable[tuple[int, list[str]]], width: int) -> Iterator[tuple[int, list[str]]]:
    """Join each round of readings into the row of its first line. `width` cells come before the readings."""
    held: list[tuple[int, list[str]]] = []  # the round so far, and the messages within it
    last = limits.MAX_COLUMNS
    for line, cells in rows:
        filled = [place for place in range(width, len(cells)) if cells[place]] if len(cells) > 1 else []
        if not filled:
            held += [(line, cells)] if re.search(r"\w", cells[0]) else []
            continue
        if filled[0] <= last:
            yield from held
            held = [(line, cells)]
        for place in filled:
            held[0][1][place], last = cells[place], place
    yield from held


def _only_name(line: str) -> str:
    """The name on a line that has one named reading and at most a time, or else an empty string."""
    if not re.search("[:=]", line):
        return ""
    lead, readings = _parts(line)
    is_alone = len(readings) == 1 and all(STAMP.match(f"{cell} ") for cell in lead)
    return next((name for name, it in readings.items() if is_alone and re.match(NUMBER, it)), "")


def _parts(line: str) -> tuple[list[str], dict[str, str]]:
    """The cells that come before any name, and the readings by name."""
    line = DECORATION.sub("", line.rstrip("\n")).replace("*C", "°C")  # Many sensors' programs print *C.
    stamp = STAMP.match(line) or (LATE_STAMP.search(line) if NAME.match(line) else None)
    rest = ",".join(filter(None, (line[: stamp.start()], line[stamp.end() :]))) if stamp else line
    head, *named = NAME.split(rest.strip())
    bare = head.strip("[]").split(";" if ";" in head else ",") if head else []
    pairs = zip(named[::3], named[1::3], named[2::3], strict=True)
    readings = {(words or word).strip(): READING_END.split(value)[0] for words, word, value in pairs}
    return [stamp[1], *bare] if stamp else bare, readings


def _usual_names(sample: list[str]) -> list[str]:
    """The names that recur, in order, or none unless most lines have two numbers and begin with a name."""
    parts = [_parts(line) if re.search("[:=]", line) else ([], {}) for line in sample]
    logged = [
        readings
        for lead, readings in parts
        if len(lead) < 2
        and all(re.match(r"\d", cell) for cell in lead)
        and sum(bool(re.match(NUMBER, cell)) for cell in (*lead, *readings.values())) > 1
    ]
    fullest_first = sorted(logged, key=len, reverse=True)  # The first line is often cut short.
    counts = Counter(name for readings in fullest_first for name in readings)
    is_regular = max(counts.values(), default=0) > max(1, len(sample) / 2)
    return [name for name, count in counts.items() if count > 1] if is_regular else []
