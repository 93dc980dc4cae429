"""The top bar, and the panels that its Menu and its Tools open. static/widgets/top-bar.js opens them."""

from functools import partial

import streamlit as st

from linreg_core.tables import MAX_BYTES
from linreg_ui import navigation
from linreg_ui.course import frame
from linreg_ui.course.blocks import Component
from linreg_ui.session import bound, current, mount
from linreg_ui.widgets import blocks, hand_in, screen, share

UPLOAD = Component(
    "widgets/upload-button", "upload-button", {"mostBytes": MAX_BYTES, "toPage": frame.TO_DATA}
)


def show() -> None:
    with st.container(key="frame", gap=None):
        mount("widgets/top-bar", None, key="top-bar")
        with st.container(key="menu"):
            with st.container(key="data-boxes", gap="xsmall"), blocks.within_memory("menu"):
                screen.draw(*frame.data_boxes(current.visitor(), UPLOAD))
            navigation.menu(current.page())
        with st.container(key="tools", gap=None):
            _tools()


def _tools() -> None:
    visitor = current.visitor()
    visit = visitor.visit
    if frame.can_present(visitor):
        st.toggle(
            frame.PRESENT,
            width="stretch",
            **bound("present", visit.presenting, lambda is_on: {"kind": "present", "is_on": is_on}),
        )
    for label in frame.tool_names(visitor):
        box = share if label == frame.SHARE else hand_in
        screen.popover(label, partial(box.show, visit, frame.model_shown(visitor)))
    mount("workarounds/theme-button", None, key="theme")
    mount("widgets/saved-status", None, key="status")
