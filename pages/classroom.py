"""Class: every student's line on the instructor's screen, live."""

from collections.abc import Mapping
from typing import Any

from linreg_ui import boards
from linreg_ui.classroom import sharing
from linreg_ui.session import callback, current, mount
from linreg_ui.widgets import lesson

visitor = current.visitor()
visit, view = visitor.visit, visitor.view


def set_joined(sent: Mapping[str, Any]) -> None:
    view.has_joined = bool(sent["message"]["joined"])


lesson.title()
# The Data type of static/classroom/classroom.js.
data = {
    "constants": boards.constants(visit.study.notation),
    "joined": view.has_joined,
    "offer": None if view.has_joined else sharing.offer(visit.study.data, visit.notice),
    "reply": visitor.class_reply,
}
mount("classroom/classroom", data, isolated=True, **callback("classroom", set_joined))
if view.has_joined:
    lesson.apply_style("classroom/joined.css")
