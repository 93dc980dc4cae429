"""The Hand in box: the student's own words, and the two downloads. static/widgets/hand-in.js draws it."""

import streamlit as st

import linreg_core as lr
from linreg_ui.session import mount
from linreg_ui.state import Visit
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import literal


def show(visit: Visit, model: str) -> None:
    study = visit.study
    with st.container():
        if visit.homework.doing:
            st.info("To hand in your homework, open **Homework** in the menu. This report is something else.")
    try:
        predictors = _predictors(visit, model)
    except lr.DataError as error:
        st.info(f"There is no model to report on yet. {literal(str(error))}")
        return
    st.markdown(f"The report is on {study.data.y_variable}, predicted {predictors}.")
    mount("widgets/hand-in", {"study": study.source.key, "model": model}, key="hand-in")
    st.caption(
        "The report is one file that opens offline and prints. The zip adds the values in use, and the "
        "code that fits the same model again."
    )


def _predictors(visit: Visit, model: str) -> str:
    study, method = visit.study, ""
    variables = list(study.regression.variables.values()) if model == "multiple" else [study.data.x_variable]
    if model == "held-out":
        from linreg_ui.report import held_out  # Slow to import, and most visits never need it.

        chosen = held_out.chosen_model(study, OverfittingSettings.in_explore(visit))
        variables, method = list(chosen.variables), f" by {chosen.name}"
    return f"from {', '.join(map(str, variables))}{method}"
