"""Homework: an instructor sets an assignment and marks it here, and a student does it."""

import streamlit as st

from linreg_ui.homework import whose
from linreg_ui.homework.changes import MARK, SET
from linreg_ui.homework_page import doing, marking, setting
from linreg_ui.session import bound, current
from linreg_ui.state.homework import PAGE
from linreg_ui.widgets import lesson
from linreg_ui.wording import literal

VIEWS = {SET: "Set an assignment", MARK: "Mark hand-ins"}

visit = current.visit()
lesson.apply_style("homework/homework.css")
if work := visit.homework.doing:
    doing.show(visit, work)
else:
    places = visit.progress.places
    place = places[PAGE] = MARK if places.get(PAGE) == MARK else SET
    lesson.title()
    with st.container():
        for key, work in visit.homework.started.items():
            if not work.is_replaced:
                st.button(
                    f"Back to {literal(work.description)}",
                    key=f"back-{key}",
                    on_click=whose.start,
                    args=[visit, key],
                )
    st.segmented_control(
        "View",
        list(VIEWS),
        format_func=VIEWS.__getitem__,
        required=True,
        label_visibility="collapsed",
        **bound("homework-view", place, lambda chosen: places.update({PAGE: chosen}), VIEWS),
    )
    (marking if place == MARK else setting).show(visit)
