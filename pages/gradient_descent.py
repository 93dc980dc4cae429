"""Gradient descent: reach the best line by stepping downhill."""

import random
from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui import board, comparison, lesson, playback, quiz, state, text
from linreg_ui.questions.gradient_descent import QUESTIONS

study = lesson.begin(
    "Gradient descent", "Choose a learning rate, predict the path downhill, then press Play."
)
data, settings = study.data, study.attempt.descent
best = data.best
valley, raw_valley = (lr.valley(data.x, standardise=choice) for choice in (settings.standardise, False))
presets = lr.rate_presets(valley)
rate = presets[settings.rate] if isinstance(settings.rate, str) else settings.rate


def start_at_random() -> None:
    height, spread = data.bowl.mean_y, data.y_spread or 1.0
    slope = random.uniform(-1, 1) * spread / (data.x_range[1] - data.x_range[0])
    settings.start = lr.Line.through(data.bowl.mean_x, height + random.uniform(-0.5, 0.5) * spread, slope)


def change(name: str) -> partial[None]:
    return partial(setattr, settings, name)


with st.container(horizontal=True, vertical_alignment="bottom"):
    preset = settings.rate if settings.rate in presets else None
    chosen = state.bound("preset", preset, change("rate"))
    st.segmented_control("Learning rate", list(presets), format_func=str.title, required=True, **chosen)
    typed = state.bound("rate", rate, change("rate"))
    st.number_input(
        "Or type one", 1e-200, 1e200, step=text.round_step(3 * rate), format="%.4g", width=150, **typed
    )
    st.toggle("Standardise x", **state.bound("standardise", settings.standardise, change("standardise")))
    st.button("Start at your line", on_click=change("start"), args=[None])
    st.button("Start at random", on_click=start_at_random)

start = settings.start or study.attempt.line
inputs = (start, rate, settings.standardise)
run = data.remember(
    "descent", lambda: lr.descend(data.x, data.y, start, rate, standardise=inputs[2]), *inputs
)
board.show(
    "descent", study, data.remember("playback", lambda: playback.script(run, rate, inputs[2]), *inputs)
)
lesson.prose(
    "Most models have no formula for their best fit, so they feel their way to it. The **loss** here is "
    "the mean squared error, MSE = SSE/n. Its **gradient** points uphill, so each step goes the other way, "
    "and the **learning rate** sets how far. Click the error map to start somewhere else."
)
lesson.prose(
    "**Standardising** subtracts x̄ and divides by the standard deviation (SD) of x, which makes the "
    "valley round. "
    + (
        f"On this raw x it is {text.number(raw_valley.condition**0.5, 3)} times as long as it is wide. The "
        f"steep walls hold the rate below {text.number(raw_valley.largest_stable_rate, 3)}, so progress "
        "along the floor is slow."
        if raw_valley.condition > 4
        else "On this raw x it is nearly round already."
    )
)
lesson.asks_about(*inputs)

with lesson.explained():
    lesson.answers_follow()

    st.subheader("How this run ends", anchor=False)
    limit = text.number(valley.largest_stable_rate, 3)
    if run.outcome is lr.Outcome.DIVERGED:
        reason = f"A rate above {limit} overshoots so far that each step lands higher up the opposite wall."
    elif run.zigzags:
        reason = "The steps overshoot the valley's floor and zigzag across it, so some of each one is wasted."
    elif run.outcome is lr.Outcome.UNFINISHED:
        reason = "Each step still goes downhill, but not far enough to arrive in time."
    else:
        reason = "It has found the formula's line without the formula."
    st.markdown(f"**{playback.ending(run)}** {reason} The largest stable rate here is **{limit}**.")
    if run.outcome is not lr.Outcome.CONVERGED and valley.fewest_steps > lr.DEFAULT_STEPS:
        steps = text.number(valley.fewest_steps, 2)
        st.info(
            f"On this raw x **no rate arrives in time**: even the best needs about {steps} steps. "
            "Standardise x."
        )
    comparison.table(data, {"Descent": comparison.end_of(run, data), "Formula": best})


@lesson.fold("The update rule", answers=False)
def _() -> None:
    lesson.formula(r"\frac{\partial\,\text{MSE}}{\partial m}", r"-\frac{2}{n} \sum x \, (y - \hat y)")
    lesson.formula(r"\frac{\partial\,\text{MSE}}{\partial c}", r"-\frac{2}{n} \sum (y - \hat y)")
    lesson.formula(r"m_\text{new}", r"m - \text{rate} \times \frac{\partial\,\text{MSE}}{\partial m}")
    lesson.formula(r"c_\text{new}", r"c - \text{rate} \times \frac{\partial\,\text{MSE}}{\partial c}")
    lesson.prose(
        "With standardised x the rule is the same, and the line is converted back to the data's units after "
        "every step. The SD used for standardising divides by n."
    )


lesson.source(lr.mse_gradient, lr.walk_downhill)
quiz.check_yourself(QUESTIONS)
