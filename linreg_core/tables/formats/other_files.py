"""Files that are not tables, each refused with its name and the way to get a table from it."""

import bz2
import lzma
import re
import zlib
from contextlib import suppress

from linreg_core.checks import DataError
from linreg_core.tables import limits

OPENING_BYTES = 1_000
FROM_R = 'In R, load it, run write.csv(your_data, "data.csv", row.names = FALSE), and upload data.csv.'
# What each program's files begin with, what they are called, and how the program exports a CSV file.
PROGRAMS = (
    (
        rb"\$FL[23]|.{0,60}SPSS PORT FILE",
        "an SPSS data file",
        "In SPSS, choose File > Export > CSV Data, and upload the CSV file.",
    ),
    (
        rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00",
        "a Stata data file",
        "In Stata, choose File > Export > Text data (delimited, *.csv), and upload the CSV file.",
    ),
    (
        rb"\x00{12}\xc2\xea\x81|HEADER RECORD\*{7}LIB",
        "a SAS data file",
        "In SAS, run PROC EXPORT with DBMS=CSV, and upload the CSV file.",
    ),
    (
        rb"RD[ABX][23]\r?\n|X\n\x00\x00\x00[\x02\x03]|A\r?\n[23]\r?\n\d{6}\r?\n\d{6}\s",
        "an R data file",
        FROM_R,
    ),
    (
        rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<Document>",
        "a Logger Pro document, saved as XML",
        "In Logger Pro, choose File > Export As > CSV, and upload the CSV file.",
    ),
)
MEDIA = {"^image/": "an image", "/pdf$": "a PDF", "zip|tar|compress|rar|xz": "a compressed archive"}
MARKUP = {
    r"<(?:!doctype html|html)\b": "a web page with no table in it",
    # A header may have tags in its names, but the line below it does not begin with one.
    r"<(?:!doctype|\?xml)\b|<[\w!](?=(?s:.*)</\w)[^\n]*+\s*+(?:<|\Z)": "XML",
    r"\{\\rtf": "a rich-text document",
    r'\[\s*[\[{]|\{\s*"': "JSON",
}
EXPORT = "Save or export the table as .xlsx or .csv and upload that, or copy the cells and paste them."


def not_a_table(what: str, advice: str = EXPORT) -> DataError:
    return DataError(f"This file is {what}, which cannot be read as a table. {advice}")


def not_text(media_type: str) -> DataError:
    named = (what for pattern, what in MEDIA.items() if re.search(pattern, media_type))
    return not_a_table(next(named, "binary data, not text"))


def refuse_program_files(content: bytes) -> None:
    """Raises `DataError` for the files of statistics and lab programs."""
    opening = _opening(content)
    for signature, what, advice in PROGRAMS:
        if re.match(signature, opening):
            raise not_a_table(what, advice)


def refuse_markup(text: str) -> None:
    for pattern, what in MARKUP.items():
        if re.match(pattern, text[: 10 * OPENING_BYTES].lstrip(), re.IGNORECASE):
            raise not_a_table(what)


def _opening(content: bytes) -> bytes:
    """The first bytes, unpacked if the file is compressed in one of the ways that R uses."""
    with suppress(zlib.error, OSError, lzma.LZMAError):  # A damaged archive is still named as an archive.
        if content.startswith(b"\x1f\x8b"):
            return zlib.decompressobj(wbits=31).decompress(content, OPENING_BYTES)
        if content.startswith(b"BZh"):
            return bz2.BZ2Decompressor().decompress(content, OPENING_BYTES)
        if content.startswith(b"\xfd7zXZ"):
            return lzma.LZMADecompressor(memlimit=limits.MAX_UNPACKED_BYTES).decompress(
                content, OPENING_BYTES
            )
    return content[:OPENING_BYTES]
