"""Influential rows: which ones pull the fit, and the fit without them."""

import streamlit as st

import linreg_core as lr
from linreg_ui import lesson, text
from linreg_ui.figures import diagnostics
from linreg_ui.figures.lines import NamedLine, lines_over_data, mine_if_moved
from linreg_ui.influential_rows import HEADER, NOT_NECESSARILY_WRONG, Influence
from linreg_ui.phrases import if_defined
from linreg_ui.study import Study


def show(study: Study, fit: lr.Fit, name: diagnostics.Namer, simple: bool) -> None:
    data, found = study.data, study.data.remember("influence", lambda: Influence(fit, name), fit)
    st.markdown(
        "**Leverage** is high where a row's x is unusual. **Cook's distance** is how far the fit moves "
        "without that row. A row with high leverage can move it far and still have a small residual, because "
        "it pulls the fit towards itself."
    )
    # Streamlit tells the options apart by their labels, and no two rows have the same name.
    left_out = (
        st.pills(
            "Leave out",
            found.worst,
            selection_mode="multi",
            default=found.worst[:1],
            format_func=found.names.__getitem__,
            key=f"left-out-{data.key}-{fit.terms}",
        )
        if found.worst
        else []
    )
    pictures = st.columns(2, gap="medium")
    with pictures[0]:
        lesson.chart(diagnostics.influence(fit, name, left_out))
    reduced = None
    if left_out and not (reduced := if_defined(lambda: lr.without_rows(fit, left_out))):
        st.info(
            "Without what you left out, all the other points have the same x, so no slope can be found."
            if simple
            else "Without what you left out, the other rows cannot give every predictor a slope."
        )
    if simple:
        lines: list[NamedLine] = [*mine_if_moved(study.moved_line), (data.best, "best", "All rows")]
        if reduced and lesson.answers_shown():
            lines.append((lr.Line(*reduced.coefficients[::-1].tolist()), "other", "Without them"))
        chart = lines_over_data(data, lines, height=diagnostics.HEIGHT)
        chart.figure.add_trace(diagnostics.ringed(data.x[left_out], data.y[left_out], ""))
        with pictures[1]:
            lesson.chart(chart)
    lesson.answers_follow()

    tables = st.columns(2, gap="medium")
    with tables[0]:
        if found.worst:
            lesson.table(HEADER, found.rows)
        for note in found.notes:
            st.markdown(note)
    if reduced:
        terms = ["Intercept", "Slope"] if simple else map(text.literal, fit.terms)
        pairs = zip(terms, fit.coefficients, reduced.coefficients, strict=True)
        with tables[1]:
            lesson.table(
                ["", "All rows", "Without them"], [(term, *map(text.number, pair)) for term, *pair in pairs]
            )
    lesson.prose(NOT_NECESSARILY_WRONG * bool(found.worst))
