"""The frame round every lesson: its title, its task and the line about its data."""

from functools import cache

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from linreg_ui import navigation
from linreg_ui.paths import PACKAGE
from linreg_ui.results import about_data
from linreg_ui.session import bound, current, mount
from linreg_ui.state import Study
from linreg_ui.widgets import chooser, share
from linreg_ui.wording import literal


@cache
def _stylesheet(name: str) -> str:
    return (PACKAGE / "static" / name).read_text(encoding="utf-8")


def apply_style(*sheets: str) -> None:
    st.html(f"<style>{''.join(map(_stylesheet, sheets))}</style>")


def title_row(about: str = "") -> DeltaGenerator:
    """When presenting, this one row replaces the sidebar and the lines under the title."""
    visit = current.visit()
    with (row := st.container(horizontal=True, vertical_alignment="center", key="title-row")):
        st.title(
            navigation.title_of(current.view().page),
            anchor=False,
            width="content" if visit.presenting and about else "stretch",
        )
        if visit.presenting:
            if about:
                st.caption(about)
            with st.popover("Go to"):
                chooser.data_set("presented-data")
                chooser.group_value(visit.study, "presented-group")
                navigation.menu()
        st.toggle("Present", **bound("present", visit.presenting, visit.present))
    return row


def saved_status() -> None:
    mount("widgets/saved-status", None, key="status")


def begin(task: str, *, shows_multiple: bool = False) -> Study:
    """The heading, the task and a line about the data."""
    visit = current.visit()
    # Notices share one container, because Streamlit rebuilds the board below if its position changes.
    with st.container(gap="xxsmall", key="heading"):
        about = about_data.summary(visit.study.data)
        with title_row(about):
            if not visit.presenting:
                share.buttons(visit, shows_multiple)
        if not visit.presenting:
            st.markdown(task)
            with st.container(horizontal=True, key="about-row"):
                st.caption(about)
                saved_status()
        if (upload := visit.unfinished_upload) and current.view().page != "data":
            name = literal(upload.name)
            what = f"The new reading of {name}" if upload.key == visit.study.source.key else name
            st.warning(f"{what} is not in use yet. Answer its question under Your data.")
        for warning in filter(None, [literal(visit.notice), *about_data.cautions(visit.study.data)]):
            st.warning(warning)
    return visit.study
