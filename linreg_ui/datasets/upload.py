"""A visitor's file, the way they want it read, and what came of that."""

import hashlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import linreg_core as lr
from linreg_core.tables import Reading, Table, default_columns, read_table
from linreg_core.tables.defaults import best_pair
from linreg_core.tables.editing import Selection
from linreg_core.tables.parser import OPEN
from linreg_core.tables.table import NoTable
from linreg_core.tables.view import FileView
from linreg_ui.datasets import memory
from linreg_ui.datasets.sources import Source

# The options of `read_table` that choose rows, and those that choose another table of the file.
ROW_OPTIONS = ("header_line", "first_line", "last_line", "keep_lines", "omit_lines")
TABLE_OPTIONS = ("sheet", "separator", "turned")
COLUMN_OPTIONS = ("answers", "kinds", "missing")
OPTIONS = ("encoding", *TABLE_OPTIONS, *ROW_OPTIONS, *COLUMN_OPTIONS)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def read_in_budget(content: bytes, **options: Any) -> Table:
    """As `read_table`, with memory set aside for a workbook's cells while they are loaded."""
    with memory.reserved_for_sheets() as reserve:
        return read_table(content, **options, before_loading=reserve)


@dataclass(eq=False)
class Upload:
    """The browser keeps the file. The server has its `content` only while the upload is on screen."""

    name: str  # Shortened, and numbered if the visitor has other data of that name.
    file: str  # What the browser calls it.
    size: int
    key: str = ""  # Starts with a digest of the content, and so is unknown until that has arrived.
    options: dict[str, Any] = field(default_factory=dict)  # For `read_table`.
    earlier_options: list[dict[str, Any]] = field(default_factory=list)  # For its other tables.
    earlier_format: int = 0  # Of its saved work, until it is next opened. See state/earlier_readings.py.
    content: bytes | None = field(default=None, repr=False)
    # Of the latest reading. A file that gives no table may still have `reading` and `view`.
    table: Table | None = None
    reading: Reading | None = None
    view: FileView | None = None
    problem: str = ""
    is_waiting: bool = False  # For the answer to a question, before the table can be used.
    needs_reading: bool = True

    @property
    def digest(self) -> str:
        """The file's hash, which all tables from that file share."""
        return self.key.partition("-")[0]

    @property
    def is_turned(self) -> bool:
        return self.reading is not None and self.reading.turned

    def release(self) -> None:
        """Free the memory of all that can be read again from the browser's copy."""
        self.content = self.table = self.reading = self.view = None
        self.problem, self.is_waiting, self.needs_reading = "", False, True

    def override(self, **changes: object) -> None:
        """None leaves an option to the reader."""
        options: dict[str, Any] = self.options | ({"turned": True} if self.is_turned else {})
        # A row that may be a total stays in question, whatever this change does to the numbers.
        asked = {it.key: OPEN for it in self.table.questions if it.topic == "summary"} if self.table else {}
        if asked:
            options["answers"] = asked | options.get("answers", {})
        if changes.keys() & TABLE_OPTIONS:
            options = self._options_for(changes, options)
        self.options = {name: value for name, value in (options | changes).items() if value is not None}
        self.needs_reading = True

    def _options_for(self, changes: Mapping[str, object], left: dict[str, Any]) -> dict[str, Any]:
        """Each sheet, separator and direction has its own choices of rows and columns."""
        reading = self.reading or Reading(0)
        which = {"sheet": reading.sheet, "separator": reading.separator, "turned": reading.turned}
        which |= {name: left[name] for name in TABLE_OPTIONS if name in left}
        others = [each for each in self.earlier_options if not which.items() <= each.items()]
        self.earlier_options = [left | which, *others]
        wanted = changes if "sheet" in changes else {**which, **changes}
        fresh: dict[str, Any] = {
            name: left[name] for name in ("encoding", "sheet", "separator") if name in left
        }
        return next((each for each in others if all(each.get(it) == wanted[it] for it in wanted)), fresh)

    def follow_columns(self, names: Mapping[str, str]) -> None:
        """Move the choices about each column to its new name."""
        options = dict(self.options)
        for option in ("kinds", "missing") & options.keys():
            options[option] = {names.get(column, column): value for column, value in options[option].items()}
        if "answers" in options:
            answers = [(*key.partition(":"), answer) for key, answer in options["answers"].items()]
            # A question about rows goes by a line's number, which a column may happen to be named.
            about_columns = {it.topic for it in self.table.choices if it.column} if self.table else set()
            options["answers"] = {
                f"{topic}:{names.get(column, column) if topic in about_columns else column}": answer
                for topic, _, column, answer in answers
            }
        self.options, self.needs_reading = options, options != self.options

    def add_to(self, option: str, entries: Mapping[str, object]) -> None:
        """For one of COLUMN_OPTIONS, which go by question or by column."""
        merged = {**self.options.get(option, {}), **entries}
        self.override(**{option: {key: value for key, value in merged.items() if value}})

    def mark_line(self, line: int, role: str) -> None:
        """`role` is header, first, last, keep or omit. A line of 0 is for no header."""
        lines = {name: set(self.options.get(f"{name}_lines", ())) - {line} for name in ("keep", "omit")}
        ends = {name: self.options.get(f"{name}_line") for name in ("first", "last")}
        if role in lines:
            lines[role].add(line)
        elif role != "header" and role not in ends:
            raise ValueError("no such role")
        # The names, the first row and the last row come in that order, and the latest choice stands.
        if role == "header" or (role == "last" and (ends["first"] or 0) > line):
            ends["first"] = None
        if role in ("header", "first") and (ends["last"] or line) <= line:
            ends["last"] = None
        changes: dict[str, object] = {f"{name}_lines": sorted(each) or None for name, each in lines.items()}
        changes |= {f"{name}_line": end for name, end in ends.items()}
        if role != "header" and self.reading and self.reading.header_line == line:
            changes["header_line"] = 0
        self.override(**changes | ({} if role in lines else {f"{role}_line": line}))

    def read(
        self, options: Mapping[str, Any], progress: Callable[[float], None], in_use: Collection[str] = ()
    ) -> Source | None:
        """The data, or None if there is a problem, or a question about its rows or the columns `in_use`."""
        assert self.content is not None
        self.table = self.reading = self.view = None
        self.problem, self.is_waiting, self.needs_reading = "", False, True  # A new run may stop this one.
        try:
            self.table = read_in_budget(self.content, **options, progress=progress)
            self.reading, self.view = self.table.reading, self.table.view
        except lr.DataError as error:
            self.problem = str(error)
            if isinstance(error, NoTable):
                self.reading, self.view = error.reading, error.view
        self.needs_reading = False
        if self.reading and self.reading.sheet:  # Line numbers belong to one sheet.
            options = {**options, "sheet": self.reading.sheet}
            self.options = {"sheet": self.reading.sheet} | self.options
        if self.table is None:
            return None
        columns = default_columns(self.table)
        self.is_waiting = _must_ask(self.table, in_use) or bool(self.table.questions and not columns)
        if self.is_waiting:
            return None
        if columns is None:
            self.problem = "Regression needs two columns of numbers, and this table has only one."
            return None
        which = table_options(self.reading)
        if self.options == options:
            self.options = {**options, **which}
        return Source(
            key=self.key,
            kind="upload",
            title=self.name,
            credit="Your own data.",
            table=self.table,
            selection=Selection(*columns),
            label_column=next(iter(self.table.text_columns), None),
            options={**options, **which},
        )


def table_options(reading: Reading | None) -> dict[str, Any]:
    """The options that say which table of its file this is."""
    return {name: value for name in TABLE_OPTIONS if (value := getattr(reading, name, None))}


def new_names(old: Table, new: Table) -> dict[str, str]:
    """For columns that another encoding or header has only renamed."""
    is_same_table = table_options(old.reading) == table_options(new.reading)
    if not (old.view and new.view and is_same_table and old.frame.index.isin(new.frame.index).any()):
        return {}
    pairs = ((name, new.view.names.get(position, name)) for position, name in old.view.names.items())
    return {name: renamed for name, renamed in pairs if name != renamed}


def _must_ask(table: Table, in_use: Collection[str]) -> bool:
    """Until the student has chosen columns, the default ones count as in use."""
    waiting = table.waiting_columns
    if not in_use or not set(in_use) <= set(table.frame):
        usable = [name for name in table.frame if name in waiting or name in table.numeric_columns]
        in_use = best_pair(table, list(map(str, usable))) or ()
    return any(question.column is None for question in table.questions) or not waiting.isdisjoint(in_use)
