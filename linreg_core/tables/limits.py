"""How large a file may be, and what is said when it is larger."""

from linreg_core.checks import DataError

MEGABYTE = 2**20
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = MAX_BYTES // 2  # as many as the largest file can fill
MAX_LINE_BYTES = MEGABYTE
MAX_SHEET_ROWS = 200_000
MAX_SHEET_CELLS = 10_000_000  # from A1 to the last row and column in use
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_WEB_ELEMENTS = 1_000_000
MAX_WEB_TABLES = 200
PROGRESS_ROWS = 2_000  # between two reports of progress
CELLS = "cells, counting the empty ones"

LIMITS = (
    f"A file may have up to {MAX_BYTES // MEGABYTE} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns; "
    f"a workbook, up to {MAX_SHEET_ROWS:,} rows a sheet and {MAX_UNPACKED_BYTES // MEGABYTE} MB unpacked."
)


def check(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise DataError(
            f"This file has more than the limit of {limit:,} {things}. "
            "Save the part that you need as a smaller CSV file."
        )


def check_megabytes(size: int, limit: int = MAX_BYTES, where: str = "") -> None:
    check(-(-size // MEGABYTE), limit // MEGABYTE, f"MB {where}".strip())
