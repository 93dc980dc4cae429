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

LIMITS = (
    f"A file may have up to {MAX_BYTES // MEGABYTE} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns; "
    f"a workbook, up to {MAX_SHEET_ROWS:,} rows a sheet and {MAX_UNPACKED_BYTES // MEGABYTE} MB unpacked."
)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise too_large(f"more than the limit of {MAX_BYTES // MEGABYTE} MB")


def too_large(what: str) -> DataError:
    return DataError(f"This file has {what}. Save the part that you need as a smaller CSV file.")


def too_many_rows(limit: int) -> DataError:
    return too_large(f"more than the limit of {limit:,} rows")


def too_many_columns() -> DataError:
    return too_large(f"more than the limit of {MAX_COLUMNS:,} columns")


def too_long_a_line() -> DataError:
    return too_large(f"a line longer than 1 MB, or more than {MAX_COLUMNS:,} columns")


def too_many_cells(limit: int = MAX_CELLS) -> DataError:
    return too_large(f"more than the limit of {limit:,} cells, counting the empty ones")
