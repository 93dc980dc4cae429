"""The Hand in box: the student's own words, and the two downloads. static/hand-in.js draws it."""

import streamlit as st

from linreg_ui.component import mount
from linreg_ui.visit import Visit


def show(visit: Visit) -> None:
    mount("hand-in", {"study": visit.study.source.key}, key="hand-in")
    st.caption(
        "The report is one file that opens offline and prints. The zip adds the x and y values in use, and "
        "the Python, R and spreadsheet formulas that give the same numbers."
    )
