"""Class: every student's line on the instructor's screen, live."""

import streamlit as st

from linreg_ui import lesson, phrases, state
from linreg_ui.classroom import desk
from linreg_ui.paths import PACKAGE

if state.has_joined():
    st.container(key="title-row").title("Class", anchor=False)
else:
    with st.container(gap="xxsmall", key="heading"):
        lesson.title_row("Class")
        if not state.visit().presenting:
            lesson.about_row(phrases.about(state.study().data))
desk.show()
if state.has_joined():
    st.html(PACKAGE / "static" / "classroom" / "joined.css")
