"""Guess r: a cloud of simulated points, a guess, the truth, and the rounds so far."""

import streamlit as st

import linreg_core as lr
from linreg_ui import lesson, state, text
from linreg_ui.figures import correlation as figures


def play() -> None:
    game = state.visit().game
    x, y = lr.simulate_correlated(game.seed)
    picture, history = st.columns(2, gap="medium")
    with picture:
        lesson.chart(figures.cloud(x, y, "A simulated cloud of points whose correlation you are to guess."))
        st.caption("Simulated points.")
    with history:
        st.slider("Your guess for r", -1.0, 1.0, 0.0, 0.01, disabled=game.answered, key="guess")
        if game.answered:
            st.button("Next cloud", on_click=game.deal, key="guess-button")
            guess, r = game.rounds[-1]
            st.markdown(
                f"**r = {text.number(r, 2)}.** You were off by {text.number(round(abs(guess - r), 2))}."
            )
        else:
            r = lr.correlation(x, y)
            st.button(
                "Reveal r", on_click=lambda: game.answer(state.recall("guess", 0.0), r), key="guess-button"
            )
        if game.rounds:
            lesson.chart(figures.guesses(game.rounds))
            miss = text.number(lr.mae(*zip(*game.rounds, strict=True)), 2)
            st.caption(f"Over {text.count(len(game.rounds), 'round')}, your average miss is {miss}.")
