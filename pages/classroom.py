"""Class: every student's line on the instructor's screen, live."""

import streamlit as st

from linreg_ui import state
from linreg_ui.classroom import desk
from linreg_ui.paths import PACKAGE

visit = state.visit()
with st.container(horizontal=True, vertical_alignment="center", key="title-row"):
    st.title("Class", anchor=False)
    if not state.has_joined():
        st.toggle("Present", **state.bound("present", visit.presenting, visit.present))
desk.show()
if state.has_joined():
    st.html(PACKAGE / "static" / "classroom" / "joined.css")
