"""The Hand in box: the student's own words, and the two downloads. static/widgets/hand-in.js draws it."""

import streamlit as st

import linreg_core as lr
from linreg_ui.session import mount
from linreg_ui.state import Visit
from linreg_ui.wording import literal


def show(visit: Visit, shows_multiple: bool) -> None:
    study = visit.study
    try:
        predictors = study.regression.variables.values() if shows_multiple else [study.data.x_variable]
    except lr.DataError as error:
        st.info(f"There is no model to report on yet. {literal(str(error))}")
        return
    st.markdown(
        f"The report is on {study.data.y_variable}, predicted from {', '.join(map(str, predictors))}."
    )
    mount("widgets/hand-in", {"study": study.source.key, "multiple": shows_multiple}, key="hand-in")
    st.caption(
        "The report is one file that opens offline and prints. The zip adds the values in use, and the "
        "Python, R and spreadsheet formulas that give the same numbers."
    )
