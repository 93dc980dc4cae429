"""The frame round every page: its title, the line about its data, and a lesson's row of steps."""

import streamlit as st

from linreg_ui import navigation
from linreg_ui.results import about_data
from linreg_ui.session import current, mount
from linreg_ui.state import Study
from linreg_ui.static_files import FILES
from linreg_ui.widgets import blocks, homework_reminder, steps
from linreg_ui.wording import literal
from linreg_ui.wording.glossary import DEFINITIONS


def apply_style(sheet: str) -> None:
    st.html(f"<style>{FILES[sheet]}</style>")


def title(about: str = "") -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", key="title-row"):
        st.title(navigation.TITLES[current.view().page], anchor=False, width="content")
        if about:
            st.caption(about, width="content")


def heading(task: str = "") -> None:
    visit = current.visit()
    # Notices share one container, because Streamlit rebuilds the board below if its position changes.
    with st.container(gap="xxsmall", key="heading"):
        title(about_data.summary(visit.study.data))
        homework_reminder.show()
        steps.bar()
        if task:
            with st.container(key="task"):
                blocks.prose(task)
        if (upload := visit.unfinished_upload) and current.view().page != "data":
            name = literal(upload.name)
            what = f"The new reading of {name}" if upload.key == visit.study.source.key else name
            st.warning(f"{what} is not in use yet. Answer its question under Your data.")
        for warning in filter(None, [literal(visit.notice), *about_data.cautions(visit.study.data)]):
            st.warning(warning)


def begin(task: str) -> Study:
    """Starts a page that works on the data: Your data, or a lesson's Explore view."""
    heading(task)
    return current.study()


def footer() -> None:
    with st.container(key="glossary"):
        mount("widgets/glossary", {"definitions": list(DEFINITIONS.items())}, key="definitions")
