"""Class: every student's line on the instructor's screen, live."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from linreg_ui.classroom import sharing
from linreg_ui.session import callback, current, mount
from linreg_ui.widgets import board, lesson

visitor = current.visitor()
visit, view = visitor.visit, visitor.view


def set_joined(sent: Mapping[str, Any]) -> None:
    view.has_joined = bool(sent["message"]["joined"])


if view.has_joined:
    st.container(key="title-row").title("Class", anchor=False)
else:
    with lesson.title_row():
        if not visit.presenting:
            lesson.saved_status()
# The Data type of static/classroom/classroom.js.
data = {
    "constants": board.CONSTANTS,
    "joined": view.has_joined,
    "offer": None if view.has_joined else sharing.offer(visit.study.data, visit.notice),
    "reply": visitor.class_reply,
}
mount("classroom/classroom", data, isolated=True, **callback("classroom", set_joined))
if view.has_joined:
    lesson.apply_style("classroom/joined.css")
