"""Class: every student's line on the instructor's screen, live."""

from linreg_ui import boards
from linreg_ui.classroom import sharing
from linreg_ui.session import current, mount
from linreg_ui.widgets import lesson

visitor = current.visitor()
study = visitor.visit.study

lesson.title()
# The Data type of static/classroom/classroom.js.
data = {
    "constants": boards.constants(study.notation),
    "offer": sharing.offer(study.data, visitor.visit.notice),
    "reply": visitor.class_reply,
}
mount("classroom/classroom", data, key="classroom", isolated=True)
