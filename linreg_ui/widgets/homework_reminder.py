"""What a lesson shows to a student who has come to it from their homework."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui.homework import assignment, own_study
from linreg_ui.homework.data import is_same
from linreg_ui.lessons import LESSONS
from linreg_ui.session import current
from linreg_ui.state import EXPLORE
from linreg_ui.state.homework import PAGE, PREVIEW


def show() -> None:
    visit, view = current.visit(), current.view()
    if not (work := visit.homework.doing) or visit.presenting:
        return
    data, places = visit.study.data, visit.progress.places
    make = partial(lr.if_defined, lambda: assignment.from_packed(work.assignment).sheet_of(work))
    sheet = data.remember(
        "homework sheet", make, work.assignment, work.student_id, work.is_started, repr(work.own_data)
    )
    with st.container(gap="xxsmall"):
        st.button(
            "← Back to your homework", type="tertiary", on_click=setattr, args=[view, "next_page", PAGE]
        )
        if not sheet or view.page not in LESSONS or visit.homework.open == PREVIEW:
            return
        asked = {str(number): item for number, item in enumerate(sheet.items.values(), 1)}.get(
            places.get(PAGE, "")
        )
        if not is_same(data, sheet.study.data):
            st.warning("This is not your homework's data, so it gives other answers.")
            st.button(
                "Use my homework's data", on_click=own_study.use_data, args=[visit, visit.homework.open]
            )
        elif asked and asked.lesson and places.get(view.page) == EXPLORE:
            st.caption(
                f"{asked.prompt} The **Results table**, near the foot of this page, is for the best line."
            )
