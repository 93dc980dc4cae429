"""A logger's lines, in which a time may come first and each reading may have its name before it."""

import re
from collections import Counter
from collections.abc import Iterable

from linreg_core.tables.cells import Grid, pack_rows

STAMP = re.compile(
    r" *\[?((?:\d+[-/.]\d+[-/.]\d+[ T])?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:Z| [AP]M)?)\]?:?(?: +->)?[ ,;\t]+"
)
# A name may have several words, unless a single space is all that parts it from the reading before.
NAME = re.compile(
    r"(?:(?:^|[,;|\t]|  ) ?([^\W\d][^:=,;|\t]{0,40}?)| ([^\W\d][^\s:=,;|]{0,40})) ?[:=][ \t]*(?![:=])"
)
NUMBER = r"[-+]?\d+(?:\.\d+)?"
READINGS = re.compile(rf"{NUMBER}, *{NUMBER}(?:,.*)?|[-+\d.,]+; *[-+\d.,]+(?:;.*)?")
READING_END = re.compile(r"[;|\t]|,(?!\d)")
DECIMAL_COMMA = re.compile(r"-?\d+,\d+")


def is_log(sample: list[str]) -> bool:
    """Whether most lines name the same readings, or have only a space between a time and their readings."""
    stamps = [STAMP.match(line) for line in sample]
    spaced = [it.string[it.end() :].strip() for it in stamps if it and not re.search(r"[,;\t]", it[0])]
    bare = sum(bool(READINGS.fullmatch(rest)) and not DECIMAL_COMMA.fullmatch(rest) for rest in spaced)
    return bare > len(sample) / 2 or bool(_usual_names(sample))


def split_log(lines: Iterable[str], sample: list[str]) -> Grid:
    """A reading goes in the column of its name, so that one which is absent does not shift the others."""
    names = _usual_names(sample)
    leads = Counter(len(lead) for lead, readings in map(_parts, sample) if readings)
    width = max(leads, key=leads.__getitem__, default=0)

    def cells(line: str) -> list[str]:
        lead, readings = _parts(line)
        if not names:
            return lead
        if readings.keys().isdisjoint(names):  # a message from the program
            return [line]
        return [*(lead + [""] * width)[:width], *(readings.get(name, "") for name in names)]

    lead_names = ["time" if any(map(STAMP.match, sample)) else "", *[""] * width][:width]
    packed = pack_rows(enumerate(map(cells, lines), 1))
    return Grid(*packed, separator="log", names=(*lead_names, *names) if names else ())


def _parts(line: str) -> tuple[list[str], dict[str, str]]:
    """The cells that come before any name, and the readings by name."""
    stamp = STAMP.match(line)
    head, *named = NAME.split(line[stamp.end() if stamp else 0 :].strip())
    bare = head.split(";" if ";" in head else ",") if head else []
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
