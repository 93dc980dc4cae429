"""Opens a file from saved work of format 1 as that format's reader did.

That reader settled some things by itself which are now questions. Its choices become the student's answers,
which they can see and change. Where its choice cannot be known, the student is asked, and the work waits.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import linreg_core as lr
from linreg_core.tables import Choice, Table, read_table
from linreg_core.tables.values.codes import NINES

Options = Mapping[str, Any]
# By the question's topic. The first option that the question offers is the one.
EARLIER_CHOICES = {
    "above": ["omit"],
    "details": ["use"],
    "direction": ["keep"],
    "flags": ["use"],
    "hidden": ["use"],
    "kind": ["dates", "values"],
    "label": ["use"],
    "longer": ["omit"],
    "new year": ["yes"],
    "suffix": ["multiplier"],
    "tabs": ["aligned"],
    "units": ["omit"],
    "wrap": ["later"],
}


def options_from_format_1(content: bytes, options: Options, in_use: Collection[str]) -> Options:
    """`in_use` are the columns that the work needs, whose questions were therefore all settled."""
    answers = options.get("answers", {})
    kinds = {
        key[5:]: "group" for key, answer in answers.items() if key.startswith("kind:") and answer == "text"
    }
    options = {**options, "kinds": kinds} if kinds else options
    with suppress(lr.DataError):
        table = read_table(content, **options)
        for name in table.text_columns:
            if answers.get(f"kind:{name}") == "values":
                options = {**options, "kinds": {**options.get("kinds", {}), name: "number"}}
        while question := next((it for it in table.questions if it.column in (None, *in_use)), None):
            tried = {it.key: _answered(options, question, it.key) for it in question.options}
            if (chosen := _earlier_choice(content, question, tried, table, in_use)) is None:
                break
            options = tried[chosen]
            table = read_table(content, **options)
    return options


def _answered(options: Options, question: Choice, answer: str) -> Options:
    return {**options, "answers": {**options.get("answers", {}), question.key: answer}}


def _earlier_choice(
    content: bytes, question: Choice, tried: Mapping[str, Options], table: Table, in_use: Collection[str]
) -> str | None:
    topic, column = question.topic, question.column
    if topic in EARLIER_CHOICES:
        return next(key for key in EARLIER_CHOICES[topic] if key in tried)
    if topic == "shorter":
        return "omit" if table.reading and table.reading.separator == " " else "use"
    tables = {key: read_table(content, **options) for key, options in tried.items()}
    if topic in ("header", "first", "names"):  # The saved names show which it was.
        fitting = [key for key, each in tables.items() if _has_numbers_in(each, in_use)]
        return fitting[0] if len(fitting) == 1 else None
    if topic == "decimal" and "either" in tried:  # The commoner mark.
        return max(("point", "comma"), key=lambda mark: tables[mark].frame[column].count())
    if topic.startswith("code"):
        code, values = float(topic.split()[1]), tables["value"].frame[column]
        if values.dtype.kind == "f":  # If not, the column has another code to ask about.
            others = values[~values.abs().isin(NINES)]
            is_far = others.min() - code > others.max() - others.min() or (others.min() >= 0 >= code + 999)
            return "missing" if -code in NINES and is_far else "value"
        return "missing" if -code in NINES else "value"
    return None


def _has_numbers_in(table: Table, columns: Collection[str]) -> bool:
    numeric = {*table.numeric_columns, *(question.column for question in table.questions)}
    return set(columns) <= set(table.frame) and len(numeric.intersection(columns)) >= min(2, len(columns))
