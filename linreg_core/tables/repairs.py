"""Habits of typing and re-saving that hide a text's columns, undone without moving any line."""

import re

from linreg_core.tables.separators import sample_lines

WHOLE_LINE_QUOTED = re.compile(r'^"((?:[^"\n]|"")*)"$', re.MULTILINE)
BRACKETED_POINT = re.compile(r"^\(([^(),;\n]*[,;][^()\n]*)\),? *$", re.MULTILINE)


def repaired(text: str) -> str:
    lines = sample_lines(text)
    if len(lines) < 2:
        return text
    # A spreadsheet that expects semicolons puts each line of a comma file in one cell, and saves it so.
    named_with_commas = re.search(r'[^\W\d]"*,', lines[0])
    if named_with_commas and all(re.fullmatch(r"[^;]*;+", line) for line in lines):
        return repaired(re.sub(r"(?m)(?<!;);+$", "", text))
    if named_with_commas and all("," in line and WHOLE_LINE_QUOTED.fullmatch(line) for line in lines):
        return WHOLE_LINE_QUOTED.sub(lambda line: line[1].replace('""', '"'), text)
    if all(BRACKETED_POINT.fullmatch(line) for line in lines[1:]):
        return BRACKETED_POINT.sub(r"\1", text)
    # Extra tabs that only line the columns up. Empty cells would leave the rows equally long instead.
    tabbed = [line for line in lines if "\t" in line.strip()]
    ragged = len({line.count("\t") for line in tabbed}) > 1
    if ragged and len({len(re.findall("\t+", line)) for line in tabbed}) == 1 and "\t\n" not in text:
        return re.sub("\t+", "\t", text)
    return text
