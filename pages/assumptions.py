"""Assumptions: what must hold for the line and its intervals to be trusted."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui.datasets import RowNames, sources
from linreg_ui.figures import diagnostics
from linreg_ui.figures.inference import histogram
from linreg_ui.figures.lines import NamedLine, lines_over_data, mine_if_moved, one_of_several
from linreg_ui.questions.assumptions import QUESTIONS
from linreg_ui.results import TextTable
from linreg_ui.results.assumptions import ASSUMPTIONS
from linreg_ui.results.influence import NOT_NECESSARILY_WRONG, Influence
from linreg_ui.session import bound, current
from linreg_ui.state import Study
from linreg_ui.widgets import blocks, lesson, presenting, quiz, source_code
from linreg_ui.wording import literal, number, numbers, to_places

INFLUENCE = "Influential rows"

visit = current.visit()
study = lesson.begin(
    "Do your residuals look like plain noise? Break an assumption on purpose and compare.",
    shows_multiple=visit.checks_multiple and len(visit.study.predictors) > 1,
)
data = study.data


def influential_rows(fit: lr.Fit, names: RowNames, simple: bool) -> None:
    found = data.remember("influence", lambda: Influence(fit, names), fit)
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
        blocks.chart(diagnostics.influence(fit, names, left_out))
    reduced = None
    if left_out and not (reduced := lr.if_defined(lambda: lr.without_rows(fit, left_out))):
        st.info(
            "Without what you left out, all the other points have the same x, so no slope can be found."
            if simple
            else "Without what you left out, the other rows cannot give every predictor a slope."
        )
    if simple:
        lines: list[NamedLine] = [*mine_if_moved(study.moved_line), (data.best, "best", "All rows")]
        if reduced and presenting.answers_shown():
            lines.append((reduced.line, "other", "Without them"))
        chart = lines_over_data(data, lines, height=diagnostics.HEIGHT)
        chart.figure.add_trace(diagnostics.ringed(data.x[left_out], data.y[left_out], ""))
        with pictures[1]:
            blocks.chart(chart)
    presenting.answers_follow()

    tables = st.columns(2, gap="medium")
    with tables[0]:
        if found.worst:
            blocks.table(found.table)
        for note in found.notes:
            st.markdown(note)
    if reduced:
        terms = ["Intercept", "Slope"] if simple else map(literal, fit.terms)
        pairs = zip(terms, fit.coefficients, reduced.coefficients, strict=True)
        with tables[1]:
            blocks.table(
                TextTable(
                    ["", "All rows", "Without them"], [(term, *map(number, pair)) for term, *pair in pairs]
                )
            )
    blocks.prose(NOT_NECESSARILY_WRONG * bool(found.worst))


with st.container(horizontal=True, vertical_alignment="center"):
    views = [*ASSUMPTIONS, INFLUENCE]
    view = st.pills(
        "Check",
        views,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        **bound("check", visit.check if visit.check in views else views[0], partial(setattr, visit, "check")),
    )
    multiple = len(study.predictors) > 1 and st.toggle(
        "Examine the multiple regression",
        **bound("multiple", visit.checks_multiple, partial(setattr, visit, "checks_multiple")),
    )
presenting.asks_about(view, multiple)

with blocks.explained():
    model = study.regression if multiple else None
    fit, names = (model.fit, model.row_names) if model else (data.fit, data.row_names)
    if model:
        st.caption(f"Predictors: {literal(', '.join(model.columns))} · {numbers.count(len(fit.y), 'row')}")
    if view == INFLUENCE:
        influential_rows(fit, names, simple=model is None)
    else:
        assumption = ASSUMPTIONS[view]
        st.markdown(f"We assume: **{assumption.claim}** {assumption.look_for}")
        mine, simulated = st.columns(2, gap="medium")
        with mine:
            verdict = st.container(key="beside-real", gap="xxsmall")
            verdict.markdown("The residuals of the best fit to **this data**")
            blocks.chart(data.remember("check", lambda: assumption.plot(fit, names), view, fit))
            if assumption.test is lr.shapiro_wilk:
                blocks.chart(histogram(fit.residuals, "Residual", "Histogram of the residuals.", 170))
        with simulated:
            with st.container(horizontal=True, vertical_alignment="center", key="beside-simulated"):
                strength = (
                    st.slider("**Simulated** residuals: break the assumption", 0, 100, 0, 10, "%d%%") / 100
                )
                seed = blocks.draw_again()
            blocks.chart(
                data.remember(
                    "flawed",
                    lambda: assumption.plot(lr.with_flaw(fit, assumption.flaw, strength, seed), None),
                    *(view, fit, strength, seed),
                ),
                key="simulated",
            )
        with verdict, blocks.explained():
            presenting.answers_follow()
            st.markdown(data.remember("verdict", lambda: assumption.verdict(fit, names), view, fit))
        blocks.prose(f"**If it fails.** {assumption.harm}\n\n**What to try.** {assumption.remedy}")


@blocks.fold("Why look first: Anscombe's quartet and the Datasaurus", answers=False)
def _() -> None:
    titles = {name: sources.CATALOGUE[name]["title"] for name in ("anscombe", "datasaurus_dozen")}
    source = sources.bundled(st.radio("Sets", list(titles), format_func=titles.__getitem__, horizontal=True))
    example = Study(source)
    sets = example.groups("dataset")
    if len(sets) > 4:
        sets = st.multiselect("Show up to four", sets, sets[:4], max_selections=4, select_all=False)
    frame = source.table.frame
    for column, name in zip(st.columns(4), sets, strict=False):
        example.select(group=("dataset", name))
        points = example.data
        with column:
            blocks.chart(one_of_several(points, frame["x"].to_numpy(), frame["y"].to_numpy()))
            slope, r = (
                to_places(value, 2) for value in (points.best.slope, lr.correlation(points.x, points.y))
            )
            st.markdown(f"**{literal(name)}**: slope {number(slope)}, r {number(r)}")
    blocks.prose(
        "The numbers nearly agree and the pictures do not. No summary can stand in for a look at the data."
    )
    st.caption(source.credit)


source_code.show(lr.leverage, lr.cooks_distance, lr.spread_test)
quiz.check_yourself(QUESTIONS)
