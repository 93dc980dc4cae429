"""The keys by which static/work/earlier-homework.js finds a student's answers in other tabs and days."""

import json

import linreg_core as lr
from linreg_ui.datasets import digest
from linreg_ui.homework import assignment
from linreg_ui.homework.data import plain_id
from linreg_ui.state.homework import PREVIEW, Homework, Json, StudentWork


def _digest(*parts: object) -> str:
    return digest(json.dumps(parts).encode())


def _key(work: StudentWork) -> str:
    identity = lr.if_defined(lambda: assignment.from_packed(work.assignment).identity)
    return _digest(identity, plain_id(work.name), plain_id(work.student_id))


def whose(homework: Homework) -> Json:
    keys = {name: _key(work) for name, work in homework.work.items() if work.is_started and name != PREVIEW}
    answered = [key for name, key in keys.items() if homework.work[name].answers]
    if homework.open not in keys:
        return {"answered": answered, "blank": "", "open": None}
    work, key = homework.work[homework.open], keys[homework.open]
    return {
        "answered": answered,
        "blank": "" if work.answers or work.set_aside else key,
        "open": {"key": _digest(key, work.own_data), "work": homework.open, "answers": work.answers},
    }
