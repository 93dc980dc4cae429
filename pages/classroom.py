"""Class: every student's line on the instructor's screen, live."""

import streamlit as st

from linreg_ui import lesson, state
from linreg_ui.classroom import desk
from linreg_ui.paths import PACKAGE

if state.has_joined():
    st.container(key="title-row").title("Class", anchor=False)
else:
    with lesson.title_row("Class"):
        if not state.visit().presenting:
            lesson.saved_status()
desk.show()
if state.has_joined():
    st.html(PACKAGE / "static" / "classroom" / "joined.css")
