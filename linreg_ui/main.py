"""Runs on every rerun: the frame, then the chosen page or one of its steps."""

import streamlit as st

from linreg_ui import navigation
from linreg_ui.lessons import COURSE_PAGE
from linreg_ui.paths import PACKAGE
from linreg_ui.session import current, exchange, mount
from linreg_ui.state import homework
from linreg_ui.widgets import blocks, chooser, lesson, steps, tools

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide", initial_sidebar_state=250)
script, page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")
st.logo(str(PACKAGE / "static" / "logo.svg"), icon_image=str(PACKAGE / "static" / "icon.svg"))

view = current.view()
view.page, view.topic = script, ()
with exchange.saving() as visit:
    if visit.presenting:
        lesson.apply_style("widgets/present.css")
    if script != COURSE_PAGE:
        # The menu leads to the Course page's contents, and not to the summary that was last shown there.
        visit.progress.places.pop(COURSE_PAGE, None)
    with st.sidebar:
        if not (script == homework.PAGE and visit.homework.doing):  # Homework brings its own data.
            chooser.sidebar(with_columns=script != "data")
        mount("widgets/sidebar", None, key="sidebar")
    with st.container(key="lesson"):
        if opened := steps.open_step():
            step = steps.run(opened)
            lesson.heading()
            steps.show(step)
        else:
            with blocks.explained():
                page.run()
            if script not in (COURSE_PAGE, navigation.CLASS, homework.PAGE):
                steps.lead_on()
    tools.show()
    lesson.footer()
