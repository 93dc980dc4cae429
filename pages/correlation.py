"""Correlation: do x and y move together?"""

import numpy as np
import streamlit as st

import linreg_core as lr
from linreg_ui.figures import correlation as figures
from linreg_ui.questions.correlation import QUESTIONS
from linreg_ui.results import correlation as results
from linreg_ui.session import bound, current
from linreg_ui.widgets import blocks, lesson, presenting, quiz, source_code
from linreg_ui.wording import axis_title, number, numbers, to_places

FACTORS = [0.001, 0.01, 0.1, 1, 10, 100, 1000]
MOST_COLUMNS = 12

study = lesson.begin("If x were in another unit, would the covariance change? Would r? Guess, then try it.")
data = study.data
picture, beside = st.columns([3, 2], gap="medium")
with beside:
    x_factor, y_factor = (
        st.select_slider(f"Multiply {axis} by", FACTORS, 1, number, key=f"factor-{axis}") for axis in "xy"
    )
x, y = data.x * x_factor, data.y * y_factor
working = data.remember("covariation", lambda: lr.covariation(x, y), x_factor, y_factor)
titles = [
    axis_title(axis, variable.short_label) + (f" × {number(factor)}" if factor != 1 else "")
    for axis, variable, factor in (("x", data.x_variable, x_factor), ("y", data.y_variable, y_factor))
]
with picture:
    blocks.chart(
        data.remember(
            "contributions", lambda: figures.contributions(data, working, *titles), x_factor, y_factor
        )
    )

with beside, blocks.explained():
    presenting.answers_follow()
    st.metric("Covariance", number(working.covariance))
    r = lr.correlation(x, y)
    st.metric("Correlation r", numbers.score(r))
    st.markdown(results.verdict(data, data.row_names))

if presenting.answers_shown():
    blocks.prose(
        "The dotted lines are the means, x̄ and ȳ. Each point casts a vote, (x − x̄)(y − ȳ). It is "
        "positive when the point is above both means or below both, and negative when it is above only one. "
        "It is larger the farther the point lies from both dotted lines. The **covariance** averages the "
        "votes."
    )
    blocks.formula(*results.covariance_formula(working))
    if (defined_r := lr.if_defined(lambda: lr.correlation(x, y))) is not None:
        blocks.prose(
            "Its size depends on the units. Dividing by each **standard deviation** s, the typical "
            "distance from the mean, cancels them. That leaves the **correlation** r, which runs from −1 "
            "to 1."
        )
        blocks.formula(*results.r_formula(x, y, working.covariance, defined_r))
    blocks.prose(
        "**Correlation is not causation.** Ice-cream sales and sunburn rise together because sunshine drives "
        "both. r cannot tell whether x affects y, y affects x, or something else affects the two. That "
        "depends on how the data was gathered: a randomised experiment can show a cause."
    )


@blocks.fold("Guess r", answers=False)
def _() -> None:
    game = current.visit().game
    x, y = lr.simulate_correlated(game.seed)
    picture, history = st.columns(2, gap="medium")
    with picture:
        blocks.chart(figures.cloud(x, y, "A simulated cloud of points whose correlation you are to guess."))
        st.caption("Simulated points.")
    with history:
        chosen = bound(f"guess-{game.seed}", game.guess or 0.0, game.choose)
        st.slider("Your guess for r", -1.0, 1.0, step=0.01, disabled=game.answered, **chosen)
        # Two buttons that stay where they are, so that a double click cannot press one and then the other.
        with st.container(horizontal=True):
            is_asked = st.button("Reveal r", disabled=game.answered)
            st.button("Next cloud", on_click=game.next_cloud, disabled=not game.answered)
        r = lr.correlation(x, y)

        def guess_zero() -> None:
            game.choose(0.0)
            game.answer(r)

        if game.answered:
            guess, shown = game.rounds[-1][0], to_places(game.rounds[-1][1], 2)
            off = number(to_places(abs(guess - shown), 2))
            verdict = "You were exactly right." if off == "0" else f"You were off by {off}."
            st.markdown(f"**r = {number(shown)}.** You guessed {number(guess)}. {verdict}")
        elif is_asked and game.guess is None:
            st.info("Make a guess first: move the slider.")
            st.button("My guess is 0", on_click=guess_zero)
        elif is_asked:
            game.answer(r)
            st.rerun()
        if game.rounds:
            blocks.chart(figures.guesses(game.rounds))
            miss = number(lr.mae(*zip(*game.rounds, strict=True)), 2)
            st.caption(f"Over {numbers.count(len(game.rounds), 'round')}, your average miss is {miss}.")


@blocks.fold("Every pair of columns")
def _() -> None:
    names = study.source.table.numeric_columns
    if len(names) > MOST_COLUMNS:
        usual = list(dict.fromkeys([study.selection.x, study.selection.y, *names]))[:MOST_COLUMNS]
        label = f"Up to {MOST_COLUMNS} of the {len(names):,} numeric columns"
        names = st.multiselect(label, names, usual, max_selections=MOST_COLUMNS, select_all=False)
    matrix = data.remember("matrix", lambda: lr.correlation_matrix(data.group_frame[names]), *names)
    blocks.chart(figures.heatmap([study.source.variable(name).short_name for name in names], matrix))
    st.caption("Each r uses the rows that have both values, before any logarithm. A dash is an undefined r.")


@blocks.fold("A perfect curve with r = 0", answers=False)
def _() -> None:
    start = st.slider("Keep only the points from x =", -5, 3, -5)
    along = np.arange(start, 5.25, 0.25)
    blocks.chart(figures.cloud(along, along**2, "Points that lie exactly on the parabola y = x²."))
    st.metric("Correlation r", number(lr.correlation(along, along**2)))
    blocks.prose(
        "Here y is exactly x², yet over the whole curve the falling half cancels the rising half. r "
        "measures only how well a **straight** line fits, so always look at the plot."
    )


source_code.show(lr.covariance, lr.correlation)
quiz.check_yourself(QUESTIONS)
