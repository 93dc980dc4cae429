"""Brings homework of an earlier format up to the current one: in saved work, an assignment or a hand-in.

Those formats knew a question by its position, so that position, as text, is now its id.
"""

from collections.abc import Mapping, Sequence
from typing import Any

Json = dict[str, Any]


def plan_from_format_1(saved: Mapping[str, Any]) -> Json:
    """The plan has no id yet, since that depends on its data."""
    prompts = filter(None, (" ".join(line.split()) for line in saved["prompts"].splitlines()))
    specs = [*saved["questions"], *(("written", prompt) for prompt in prompts)]
    questions = [{"id": str(at), "kind": kind, "name": name} for at, (kind, name) in enumerate(specs)]
    return {**saved, "id": "", "revision": 0, "questions": questions}


def undated(answers: Mapping[str, Any]) -> Json:
    return {position: {"texts": texts, "at": 0} for position, texts in answers.items()}


def homework_from_format_4(saved: Json, ticks: Sequence[str]) -> Json:
    """Each student is given the browser's ticks, which their hand-in would have reported."""
    work = {
        key: each
        | {
            "answers": undated(each["answers"]),
            "set_aside": {data: undated(answers) for data, answers in each["set_aside"].items()},
            "ticks": ticks if each["started"] else [],
            "correction": {},
            "replaced": False,
        }
        for key, each in saved["work"].items()
    }
    plan = saved["plan"] and plan_from_format_1(saved["plan"])
    return saved | {
        "plan": plan,
        "sent": plan and {"plan": plan, "data": ""},
        "former_questions": [],
        "work": work,
        "removed_files": [],
        "marks": undated({key: [text] for key, text in saved["marks"].items()}),
    }
