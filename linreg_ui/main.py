"""Runs on every rerun: the frame, then the chosen lesson."""

import streamlit as st

from linreg_ui import chooser, lesson, navigation, state
from linreg_ui.paths import PACKAGE

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide", initial_sidebar_state=250)
page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")
st.logo(str(PACKAGE / "static" / "logo.svg"))

visit = state.visit()
lesson.apply_style()
state.keep_address(page.title)
if visit.awaiting_fragment:
    st.title("Opening the link…", anchor=False)
    st.stop()

with st.sidebar:
    chooser.sidebar(with_columns=page.title != navigation.TITLES["data"])
with st.container(key="lesson"), lesson.explained():
    page.run()
navigation.neighbours(page.title)
