"""Runs on every rerun: the frame, then the chosen lesson."""

import streamlit as st

from linreg_ui import chooser, lesson, navigation, state
from linreg_ui.paths import PACKAGE

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide", initial_sidebar_state=250)
page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")
st.logo(str(PACKAGE / "static" / "logo.svg"), icon_image=str(PACKAGE / "static" / "icon.svg"))

visit = state.visit()
lesson.apply_style()
# A student in a class sees nothing but the class.
in_class = state.has_joined() and page.title == navigation.CLASS
state.keep_address(page.title, in_class)
if visit.awaiting_fragment:
    st.title("Opening the link…", anchor=False)
    st.stop()

if not in_class:
    with st.sidebar:
        chooser.sidebar(with_columns=page.title != navigation.TITLES["data"])
with st.container(key="lesson"), lesson.explained():
    page.run()
if page.title != navigation.CLASS:
    navigation.neighbours(page.title)
