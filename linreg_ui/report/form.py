"""The Hand in box: the student's own words, and the two downloads.

Streamlit's text boxes send their words only when they lose the focus. Escape or another lesson can come
first, and its download button can overtake them. So the words stay in the browser until a download takes
them along.
"""

import secrets
from functools import cache

import streamlit as st

from linreg_ui import state
from linreg_ui.paths import PACKAGE
from linreg_ui.visit import Visit


@cache
def asset(name: str) -> str:
    return (PACKAGE / "report" / name).read_text(encoding="utf-8")


def show(visit: Visit) -> None:
    form = st.components.v2.component(
        "linreg_hand_in",
        html=asset("form.html"),
        css=asset("form.css"),
        js=asset("form.js"),
        isolate_styles=False,  # Inside a shadow root, Streamlit would take typed letters for its shortcuts.
    )
    wanted = form(data=visit.session, key="hand-in", on_download_change=lambda: None).download
    st.caption(
        "The report is one file that opens offline and prints. The zip adds the x and y values in use, and "
        "the Python, R and spreadsheet formulas that give the same numbers."
    )
    if wanted:
        # A click on the page of a session that has since expired, whose work may have gone with it.
        state.store("hand-in-stale", wanted["session"] != visit.session)
    if state.recall("hand-in-stale", False):
        st.warning("The page has restarted after a long pause. Check your data and line, and download again.")
        return
    if not wanted:
        return
    with st.spinner("Writing the report. Keep this box open."):
        from linreg_ui.report import files  # Most visits never need it.

        name, write = (files.ARCHIVE, files.archive) if wanted["zip"] else (files.REPORT, files.report)
        content = write(visit.study, str(wanted["name"]), str(wanted["reading"]))
    saver = st.components.v2.component("linreg_save", js=asset("save.js"))
    saver(data=f"{name}\n".encode() + content, key=f"save-{secrets.token_hex(4)}")
