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
        chosen = state.bound(f"guess-{game.seed}", game.guess or 0.0, game.choose)
        st.slider("Your guess for r", -1.0, 1.0, step=0.01, disabled=game.answered, **chosen)
        # Two buttons that stay where they are, so that a double click cannot press one and then the other.
        with st.container(horizontal=True):
            is_asked = st.button("Reveal r", disabled=game.answered)
            st.button("Next cloud", on_click=game.deal, disabled=not game.answered)
        r = lr.correlation(x, y)

        def guess_zero() -> None:
            game.choose(0.0)
            game.answer(r)

        if game.answered:
            guess, shown = game.rounds[-1][0], text.to_places(game.rounds[-1][1], 2)
            off = text.number(text.to_places(abs(guess - shown), 2))
            verdict = "You were exactly right." if off == "0" else f"You were off by {off}."
            st.markdown(f"**r = {text.number(shown)}.** You guessed {text.number(guess)}. {verdict}")
        elif is_asked and game.guess is None:
            st.info("Make a guess first: move the slider.")
            st.button("My guess is 0", on_click=guess_zero)
        elif is_asked:
            game.answer(r)
            st.rerun()
        if game.rounds:
            lesson.chart(figures.guesses(game.rounds))
            miss = text.number(lr.mae(*zip(*game.rounds, strict=True)), 2)
            st.caption(f"Over {text.count(len(game.rounds), 'round')}, your average miss is {miss}.")
