"""Runs on every rerun: the frame, then the chosen page or one of its steps."""

import streamlit as st

from linreg_ui import course, navigation
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from linreg_ui.paths import PACKAGE
from linreg_ui.session import current, exchange
from linreg_ui.session.memory import BUDGET
from linreg_ui.state import Visit
from linreg_ui.widgets import blocks, lesson, screen, top_bar

# A local icon, set before the navigation: a Material one would be fetched from Google.
st.set_page_config(page_icon=PACKAGE / "static" / "icon.svg", layout="wide")
script, page = navigation.current_page()
st.set_page_config(page_title=f"{page.title} · Linreg Lab")


def show_page() -> None:
    if not course.is_step_open(visitor):
        with blocks.explained():
            page.run()
        if script == pages.DATA or script in LESSONS:
            lesson.lead_on()
        return
    try:
        screen.show()
    except Exception:
        lesson.begin()  # Even if this step cannot be shown, the student can go to another.
        raise


def show_frame(visit: Visit) -> None:
    if visit.presenting:
        lesson.apply_style("widgets/present.css")
    top_bar.show()
    with st.container(key="lesson"), blocks.within_memory("page"):
        show_page()
    lesson.footer()


visitor = current.visitor()
visitor.page, visitor.view.topic = script, ()
try:
    with BUDGET.charging(visitor), exchange.saving() as visit, blocks.within_memory("frame"):
        show_frame(visit)
except MemoryError as error:  # A change may be half made, so the browser's copy of the work is the true one.
    current.forget()
    blocks.memory_refusal(error, "work")
