"""Runs on every rerun: the frame, then the chosen lesson."""

import streamlit as st

from linreg_ui import chooser, lesson, navigation, state
from linreg_ui.component import mount
from linreg_ui.paths import PACKAGE
from linreg_ui.work import exchange

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide", initial_sidebar_state=250)
page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")
st.logo(str(PACKAGE / "static" / "logo.svg"), icon_image=str(PACKAGE / "static" / "icon.svg"))

is_class_page = page.title == navigation.CLASS
lesson.apply_style("page.css", "controls.css")
with exchange.saving(page.title, is_class_page) as visit:
    if visit.presenting:
        lesson.apply_style("present.css")
    # A student in a class sees nothing but the class.
    if not (is_class_page and state.has_joined()):
        with st.sidebar:
            chooser.sidebar(with_columns=page.title != navigation.TITLES["data"])
            mount("sidebar", None, key="sidebar")
    with st.container(key="lesson"), lesson.explained():
        page.run()
    if not is_class_page:
        navigation.neighbours(page.title)
