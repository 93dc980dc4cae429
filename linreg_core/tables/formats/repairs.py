"""Undoes ways of typing and saving that hide a text's columns. Every line keeps its number."""

import re

from linreg_core.tables.formats.separators import sample_lines

WHOLE_LINE_QUOTED = re.compile(r'^"((?:[^"\n]|"")*)"$', re.MULTILINE)
BRACKETED_POINT = re.compile(r"^\(([^(),;\n]*[,;][^()\n]*)\),? *$", re.MULTILINE)
TYPED_LIST = re.compile(r"^([^\W\d][^:=,\n]*)[:=](?= *-?\d.*,)", re.MULTILINE)  # x: 1, 2, 3
UNCLOSED_QUOTE = re.compile(r'^((?:[^"\n]*+"[^"\n]*+")*+[^"\n]*+)"([^"\n]*+)(?=\n(.*))', re.MULTILINE)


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
    return TYPED_LIST.sub(r"\1,", text) if all(map(TYPED_LIST.match, lines)) else text


def without_stray_quotes(text: str, separator: str) -> str:
    """A quotation mark that is still open at the end of a whole row, above another whole row, is a typo.

    A file that opens with a quotation mark was written by a program, and is left alone.
    """

    def mended(found: re.Match[str]) -> str:
        before, after, following = found.groups()
        is_whole = following.count(separator) == (before + after).count(separator) > 0
        is_typo = is_whole and re.search(r"\d", before + after) and re.search(r"\d", following)
        return before + after if is_typo and before.rstrip(" ")[-1:] in ("", separator) else found[0]

    return UNCLOSED_QUOTE.sub(mended, text) if text.find('"') > 0 else text
