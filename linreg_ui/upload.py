"""A visitor's file, the way they want it read, and what came of that."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import linreg_core as lr
from linreg_core.tables import Table, default_columns, read_table
from linreg_core.tables.decoding import NotText
from linreg_core.tables.reader import ZIP_SIGNATURES
from linreg_core.tables.selection import Selection
from linreg_ui.sources import FINDS_ANOTHER_TABLE, Source


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@dataclass(eq=False)
class Upload:
    """The browser keeps the file. The server has its `content` only while the upload is on screen."""

    name: str  # Shortened, and numbered if the visitor has other data of that name.
    file: str  # What the browser calls it.
    size: int
    key: str = ""  # A digest of the content, and so unknown until that has arrived.
    options: dict[str, Any] = field(default_factory=dict)  # For `read_table`.
    content: bytes | None = field(default=None, repr=False)
    table: Table | None = None  # The last reading that worked.
    problem: str = ""
    may_be_text: bool = False
    needs_reading: bool = True

    def release(self) -> None:
        """Let go of all that the browser's copy can give again."""
        self.content, self.table, self.problem, self.needs_reading = None, None, "", True

    def override(self, **options: object) -> None:
        if options.keys() & FINDS_ANOTHER_TABLE:
            # Answers and line numbers belong to the table as it was found before.
            self.options |= {"answers": {}, "keep_lines": []}
        if "sheet" in options:
            self.options["header_line"] = None
        self.options |= options
        self.needs_reading = True

    def answer(self, question: str, option: str) -> None:
        self.override(answers={**self.options.get("answers", {}), question: option})

    def read(self, options: Mapping[str, Any], progress: Callable[[float], None]) -> Source | None:
        """The data, or None if there is a problem or a question to settle first."""
        assert self.content is not None
        self.problem = ""
        try:
            self.table = read_table(self.content, **options, progress=progress)
        except lr.DataError as error:
            self.problem = str(error)
            self.may_be_text = not (isinstance(error, NotText) or self.content.startswith(ZIP_SIGNATURES))
        self.needs_reading = False
        if self.problem or self.table is None:
            return None
        columns = default_columns(self.table)
        if columns is None:
            if not self.table.questions:
                self.problem = "Regression needs two columns of numbers, and this table has only one."
            return None
        return Source(
            key=self.key,
            kind="upload",
            title=self.name,
            credit="Your own data.",
            table=self.table,
            selection=Selection(*columns),
            label_column=next(iter(self.table.text_columns), None),
            options=dict(options),
        )
