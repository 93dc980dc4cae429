"""Gradient descent: reach the best line by stepping downhill."""

import random
from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui import board, comparison, entry, lesson, playback, quiz, state, text
from linreg_ui.questions.gradient_descent import QUESTIONS

# In a round valley an overshooting path goes back and forth along one straight line, and makes no zigzag.
PRESET_NAMES = {"crawl": "Crawl", "converge": "Converge", "zigzag": "Overshoot", "diverge": "Diverge"}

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


def set_rate(typed: str) -> None:
    if (typed_rate := entry.number_in(typed)) <= 0:
        raise lr.DataError("The learning rate must be above 0.")
    settings.rate = typed_rate


def change(name: str) -> partial[None]:
    return partial(setattr, settings, name)


with st.container(horizontal=True, vertical_alignment="bottom"):
    preset = settings.rate if settings.rate in presets else None
    chosen = state.bound("preset", preset, change("rate"))
    st.segmented_control(
        "Learning rate", list(presets), format_func=PRESET_NAMES.__getitem__, required=True, **chosen
    )
    entry.box("Or type one", "rate", text.plain(rate, 4 if preset else 15), set_rate, 150)
    st.toggle("Standardise x", **state.bound("standardise", settings.standardise, change("standardise")))
    st.button(
        "Start at your line" if study.moved_line else "Start at a flat line",
        on_click=change("start"),
        args=[None],
    )
    st.button("Start at random", on_click=start_at_random)

start = settings.start or study.attempt.line
inputs = (start, rate, settings.standardise)
run = data.remember(
    "descent", lambda: lr.descend(data.x, data.y, start, rate, standardise=inputs[2]), *inputs
)
ends = comparison.beside_descent(data, {"Descent": run.line, "Formula": best}, run)
looks_arrived = ends["Descent"] == ends["Formula"]
ending = playback.ending(run, looks_arrived)
board.show(
    "descent",
    study,
    data.remember("playback", lambda: playback.script(run, rate, inputs[2], ending), *inputs),
)
lesson.prose(
    "Most models have no formula for their best fit, so they feel their way to it. The **loss** here is "
    "the mean squared error, MSE = SSE/n. Its **gradient** points uphill, so each step goes the other way, "
    "and the **learning rate** sets how far. Click the error map to start somewhere else."
)
length = text.number(raw_valley.condition**0.5, 3)
if playback.is_round(raw_valley):
    raw_shape = "For this data, the valley on raw x is not far from round either."
elif settings.standardise:
    raw_shape = f"Switch it off to see the valley on raw x, which is {length} times as long as it is wide."
else:
    raw_shape = (
        f"It is off now, and the valley is {length} times as long as it is wide. Its steep walls allow only "
        "a small rate, so progress along its floor is slow."
    )
lesson.prose(
    "**Standardising** subtracts x̄ and divides by the standard deviation (SD) of x, which makes the valley "
    f"round. {raw_shape}"
)
lesson.asks_about(*inputs)

with lesson.explained():
    lesson.answers_follow()

    st.subheader("How this run ends", anchor=False)
    reason = playback.reason(run, valley, rate, looks_arrived)
    st.markdown(f"**{ending}** {reason} Every rate below **{playback.stable_limit(valley)}** is stable here.")
    if (
        run.outcome is not lr.Outcome.CONVERGED
        and not looks_arrived
        and valley.fewest_steps > lr.DEFAULT_STEPS
    ):
        st.info(
            f"On this raw x **no rate arrives in time** from most starts: even the best needs about "
            f"{text.number(valley.fewest_steps, 2)} steps. Standardise x."
        )
    lesson.table(comparison.HEADER, [(name, *cells) for name, cells in ends.items()])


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
