"""Which character stands between the columns of a text file."""

import re

from linreg_core.tables.spellings import WITH_COMMA, WITH_POINT

SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Vertical bar", " ": "Spaces"}
HEAD_CHARACTERS = 200_000
SAMPLE_LINES = 200
DETECTOR_CHARACTERS = 20_000
MOST = 0.7
NUMERAL = re.compile(rf"\D{{0,2}}(?:{WITH_POINT}|{WITH_COMMA})(?:[eE][-+]?\d+)?\D{{0,2}}")


def sample_lines(text: str) -> list[str]:
    """Lines from near the top that may belong to the table: neither empty nor comments."""
    lines = [line for line in text[:HEAD_CHARACTERS].split("\n") if line.strip()]
    uncommented = [line for line in lines if not line.lstrip().startswith(("#", "% "))]
    lines = uncommented if len(uncommented) > 1 else lines
    return [line[:DETECTOR_CHARACTERS] for line in lines[:: len(lines) // SAMPLE_LINES + 1]]


def find_separator(text: str) -> str:
    """Only a character that most rows have is a candidate; CleverCSV settles a real contest."""
    lines = [
        re.sub(r'"[^"]*"', lambda q: "0" if re.search(r"\d", q[0]) else "a", s) for s in sample_lines(text)
    ]
    words = [line for line in lines if not re.search(r"(?<![^\W\d])\d", line)]
    rows = [line for line in lines if re.search(r"(?<![^\W\d])\d", line)] or lines
    counts = {mark: sum(mark in row for row in rows) for mark in "\t;|,"}
    counts["\t"] -= sum(bool(re.search(r"[,;]\t", row)) for row in rows)  # padding after the real separator
    spaced = sum(_is_spaced_numbers(row) for row in rows)
    enough = max(1, MOST * max(*counts.values(), spaced))
    candidates = [mark for mark, count in counts.items() if count >= enough]
    if not candidates:
        return " " if sum(" " in row.strip() for row in rows) > len(rows) / 2 or spaced else ","
    if candidates == [","]:
        named_with_commas = any(re.search(r"\S,\S", line) for line in words)
        return " " if spaced >= MOST * counts[","] and not named_with_commas else ","
    if candidates[0] == "\t":
        return "\t"
    if sum(bool(re.search(r"\D,|,\D", row)) for row in rows) < enough:  # the commas are inside numbers
        candidates = [mark for mark in candidates if mark != ","]
    candidates = [mark for mark in candidates if any(mark in line for line in words)] or candidates
    return candidates[0] if len(candidates) == 1 else _contest(text, candidates)


def _is_spaced_numbers(row: str) -> bool:
    """Whether spaces alone would cut this row into numbers, with no comma left over."""
    parts = row.split()
    numerals = [len(part) < 40 and bool(NUMERAL.fullmatch(part)) and part[-1] != "," for part in parts]
    tidy = all(numeral or "," not in part for part, numeral in zip(parts, numerals, strict=True))
    return tidy and len(parts) > 1 and any(numerals) and not re.search("[;|\t]", row)


def _contest(text: str, candidates: list[str]) -> str:
    import clevercsv  # slow to import, and few files need it

    sample = "\n".join(sample_lines(text))[:DETECTOR_CHARACTERS].replace("\0", "")
    dialect = clevercsv.Detector().detect(sample, delimiters=candidates)
    return str(dialect.delimiter) if dialect and dialect.delimiter in candidates else candidates[0]
