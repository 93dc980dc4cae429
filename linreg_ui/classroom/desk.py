"""The Class page's Python side. It alone knows the instructor's data, so it starts classes and rounds."""

from collections.abc import Mapping
from typing import Any

import linreg_core as lr
from linreg_ui import state, text
from linreg_ui.classroom.limits import Refused
from linreg_ui.classroom.rounds import Task
from linreg_ui.classroom.school import SCHOOL
from linreg_ui.component import mount
from linreg_ui.dataset import Dataset
from linreg_ui.study import starting_line
from linreg_ui.theme import COLOURS


def show() -> None:
    """static/classroom.js gives the types."""
    data = {
        "colours": COLOURS,
        "joined": state.has_joined(),
        "offer": None if state.has_joined() else _offer(state.study().data),
        "reply": state.visitor().class_reply,
    }
    joins = state.changes("classroom", lambda sent: state.set_joined(bool(sent["message"]["joined"])))
    mount("classroom", data, isolated=True, **joins)


def _task(data: Dataset) -> Task:
    labels = text.shortened(data.x_variable.label, 120), text.shortened(data.y_variable.label, 120)
    return data.remember("class-task", lambda: Task(data.x, data.y, labels, starting_line(data)))


def _offer(data: Dataset) -> dict[str, Any]:
    """What a class started now would be given, or why it cannot be."""
    try:
        task = _task(data)
    except (Refused, lr.DataError) as error:
        return {"problem": str(error)}
    x, y = task.labels
    columns = f"“{x}” and “{y}”, {text.count(data.n, 'row')}"
    return {"columns": columns, "digest": task.digest, "notice": state.visit().notice}


def share(data: Dataset, message: Mapping[str, Any]) -> dict[str, str]:
    """Starts a class on the data or, given a class's key, a round. Returns the reply."""
    reply = {"token": message["token"]}
    try:
        task = _task(data)
        # The data may have changed between the instructor's reading what is shared and their click.
        if message["digest"] != task.digest:
            raise Refused("The data has just changed. Check what will be shared, and try again.")
        if "key" in message:
            SCHOOL.hosted(str(message["key"])).new_round(task)
        else:
            reply["key"] = SCHOOL.start(task).key
    except (Refused, lr.DataError) as error:
        reply["refused"] = str(error)
    return reply
