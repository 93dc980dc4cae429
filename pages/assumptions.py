"""Assumptions: what must hold for the line and its intervals to be trusted."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui import influence, lesson, quiz, sources, state, text
from linreg_ui.assumptions import ASSUMPTIONS
from linreg_ui.figures.inference import histogram
from linreg_ui.figures.lines import one_of_several
from linreg_ui.questions.assumptions import QUESTIONS
from linreg_ui.regression import regression_of
from linreg_ui.study import Study

INFLUENCE = "Influential rows"

visit = state.visit()
study = lesson.begin(
    "Assumptions",
    "Do your residuals look like plain noise? Break an assumption on purpose and compare.",
    shows_multiple=visit.checks_multiple and len(visit.study.predictors) > 1,
)
data = study.data
with st.container(horizontal=True, vertical_alignment="center"):
    views = [*ASSUMPTIONS, INFLUENCE]
    view = st.pills(
        "Check",
        views,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        **state.bound(
            "check", visit.check if visit.check in views else views[0], partial(setattr, visit, "check")
        ),
    )
    multiple = len(study.predictors) > 1 and st.toggle(
        "Examine the multiple regression",
        **state.bound("multiple", visit.checks_multiple, partial(setattr, visit, "checks_multiple")),
    )
lesson.asks_about(view, multiple)

with lesson.explained():
    model = regression_of(study) if multiple else None
    fit, names = (model.fit, model.names) if model else (data.fit, data.names_at)
    if model:
        st.caption(f"Predictors: {text.literal(', '.join(model.columns))} · {text.count(len(fit.y), 'row')}")
    if view == INFLUENCE:
        influence.show(study, fit, names, simple=model is None)
    else:
        assumption = ASSUMPTIONS[view]
        st.markdown(f"We assume: **{assumption.claim}** {assumption.look_for}")
        mine, simulated = st.columns(2, gap="medium")
        with mine:
            verdict = st.container(key="beside-real", gap="xxsmall")
            verdict.markdown("The residuals of the best fit to **this data**")
            lesson.chart(data.remember("check", lambda: assumption.plot(fit, names), view, fit))
            if assumption.test is lr.shapiro_wilk:
                lesson.chart(histogram(fit.residuals, "Residual", "Histogram of the residuals.", 170))
        with simulated:
            with st.container(horizontal=True, vertical_alignment="center", key="beside-simulated"):
                strength = (
                    st.slider("**Simulated** residuals: break the assumption", 0, 100, 0, 10, "%d%%") / 100
                )
                seed = lesson.draw_again()
            lesson.chart(
                data.remember(
                    "flawed",
                    lambda: assumption.plot(lr.with_flaw(fit, assumption.flaw, strength, seed), None),
                    *(view, fit, strength, seed),
                ),
                key="simulated",
            )
        with verdict, lesson.explained():
            lesson.answers_follow()
            st.markdown(data.remember("reading", lambda: assumption.reading(fit, names), view, fit))
        lesson.prose(f"**If it fails.** {assumption.harm}\n\n**What to try.** {assumption.remedy}")


@lesson.fold("Why look first: Anscombe's quartet and the Datasaurus", answers=False)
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
            lesson.chart(one_of_several(points, frame["x"].to_numpy(), frame["y"].to_numpy()))
            slope, r = (
                text.to_places(value, 2) for value in (points.best.slope, lr.correlation(points.x, points.y))
            )
            st.markdown(f"**{text.literal(name)}**: slope {text.number(slope)}, r {text.number(r)}")
    lesson.prose(
        "The numbers nearly agree and the pictures do not. No summary can stand in for a look at the data."
    )
    st.caption(source.credit)


lesson.source(lr.leverage, lr.cooks_distance, lr.spread_test)
quiz.check_yourself(QUESTIONS)
