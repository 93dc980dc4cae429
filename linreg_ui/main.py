"""Runs on every rerun: the frame, then the chosen lesson."""

import streamlit as st

from linreg_ui import navigation
from linreg_ui.paths import PACKAGE
from linreg_ui.session import current, exchange, mount
from linreg_ui.widgets import blocks, chooser, lesson

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide", initial_sidebar_state=250)
script, page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")
st.logo(str(PACKAGE / "static" / "logo.svg"), icon_image=str(PACKAGE / "static" / "icon.svg"))

view = current.view()
view.page, view.topic = script, ()
lesson.apply_style("widgets/page.css", "widgets/controls.css")
with exchange.saving() as visit:
    if visit.presenting:
        lesson.apply_style("widgets/present.css")
    # A student in a class sees nothing but the class.
    if not (script == navigation.CLASS and view.has_joined):
        with st.sidebar:
            chooser.sidebar(with_columns=script != "data")
            mount("widgets/sidebar", None, key="sidebar")
    with st.container(key="lesson"), blocks.explained():
        page.run()
    if script != navigation.CLASS:
        navigation.neighbours(script)
