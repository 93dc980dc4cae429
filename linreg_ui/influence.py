"""Influential rows: which ones pull the fit, and the fit without them."""

import numpy as np
import streamlit as st

import linreg_core as lr
from linreg_ui import lesson, text
from linreg_ui.figures import diagnostics
from linreg_ui.figures.lines import NamedLine, lines_over_data
from linreg_ui.phrases import if_defined
from linreg_ui.study import Study

MOST_NAMED = 5


def show(study: Study, fit: lr.Fit, name: diagnostics.Namer, simple: bool) -> None:
    data = study.data
    flagged, pull, distance = (
        lr.influential_rows(fit, most=len(fit.y)),
        lr.leverage(fit),
        lr.cooks_distance(fit),
    )
    worst = flagged[:MOST_NAMED]
    names = dict(zip(worst, name(np.array(worst, dtype=np.intp)), strict=True))
    st.markdown(
        "**Leverage** is high where a row's x is unusual. **Cook's distance** is how far the fit moves "
        "without that row, and it takes both leverage and a large residual to move it far."
    )
    left_out = (
        st.pills(
            "Leave out",
            worst,
            selection_mode="multi",
            default=worst[:1],
            format_func=lambda row: text.literal(names[row]),
            key=f"left-out-{data.key}-{worst}",
        )
        if worst
        else []
    )
    pictures = st.columns(2, gap="medium")
    with pictures[0]:
        lesson.chart(diagnostics.influence(fit, name, left_out))
    lines: list[NamedLine] = (
        [(study.attempt.line, "mine", "Your line"), (data.best, "best", "All rows")] if simple else []
    )
    reduced = None
    if left_out and not (reduced := if_defined(lambda: lr.without_rows(fit, left_out))):
        st.info(
            "The other rows do not vary enough in x to be fitted. What you left out sets a slope all alone."
        )
    if simple:
        if reduced and lesson.answers_shown():
            lines.append((lr.Line(*reduced.coefficients[::-1].tolist()), "other", "Without them"))
        chart = lines_over_data(data, lines, height=diagnostics.HEIGHT)
        chart.figure.add_trace(diagnostics.ringed(data.x[left_out], data.y[left_out], ""))
        with pictures[1]:
            lesson.chart(chart)
    lesson.answers_follow()

    if not worst:
        st.markdown("No row has a Cook's distance above 4/n, a common mark for a second look.")
        return
    tables = st.columns(2, gap="medium")
    with tables[0]:
        rows = [
            (text.literal(names[row]), text.number(pull[row]), text.number(distance[row])) for row in worst
        ]
        lesson.table(["Row", "Leverage", "Cook's distance"], rows)
        if len(flagged) > len(worst):
            st.caption(
                f"The {len(worst)} largest of {len(flagged):,} rows above 4/n. About one row in twenty "
                "passes that mark by chance."
            )
        if np.isnan(distance).any():
            st.caption(
                "At leverage 1 the fit must pass through the row, so its Cook's distance is undefined."
            )
    if reduced:
        terms = ["Intercept", "Slope"] if simple else map(text.literal, fit.terms)
        pairs = zip(terms, fit.coefficients, reduced.coefficients, strict=True)
        with tables[1]:
            lesson.table(
                ["", "All rows", "Without them"], [(term, *map(text.number, pair)) for term, *pair in pairs]
            )
    lesson.prose(
        "An influential row is not a wrong one. Check it, and report the fit both ways; never just drop it."
    )
