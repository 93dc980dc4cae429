"""Gradient descent: reach the best line by stepping downhill."""

import random
from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_core.tables.typed import typed_number
from linreg_ui.questions.gradient_descent import QUESTIONS
from linreg_ui.results import comparison, descent
from linreg_ui.session import bound
from linreg_ui.widgets import blocks, board, entry, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers

# In a round valley an overshooting path goes back and forth along one straight line, and makes no zigzag.
PRESET_NAMES = {"crawl": "Crawl", "converge": "Converge", "zigzag": "Overshoot", "diverge": "Diverge"}

study = lesson.begin("Choose a learning rate, predict the path downhill, then press Play.")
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
    if (typed_rate := typed_number(typed)) <= 0:
        raise lr.DataError("The learning rate must be above 0.")
    settings.rate = typed_rate


def change(name: str) -> partial[None]:
    return partial(setattr, settings, name)


with st.container(horizontal=True, vertical_alignment="bottom"):
    preset = settings.rate if settings.rate in presets else None
    chosen = bound("preset", preset, change("rate"))
    st.segmented_control(
        "Learning rate", list(presets), format_func=PRESET_NAMES.__getitem__, required=True, **chosen
    )
    entry.box("Or type one", "rate", numbers.plain(rate, 4 if preset else 15), set_rate, 150)
    st.toggle("Standardise x", **bound("standardise", settings.standardise, change("standardise")))
    st.button(
        "Start at your line" if study.moved_line else "Start at a flat line",
        on_click=change("start"),
        args=[None],
    )
    st.button("Start at random", on_click=start_at_random)

start = settings.start or study.attempt.line
inputs = (start, rate, settings.standardise)
run = data.remember(
    "descent", lambda: lr.descend(data.x, data.y, start, rate, standardise=settings.standardise), *inputs
)
ends = comparison.rows_beside_descent(data, {"Descent": run.line, "Formula": best}, run)
matches_formula = ends[0][1:] == ends[1][1:]
ending = descent.ending(run, matches_formula)
board.show(
    "descent",
    study,
    data.remember("playback", lambda: descent.playback(run, rate, settings.standardise, ending), *inputs),
)
blocks.prose(
    "Most models have no formula for their best fit, so they feel their way to it. The **loss** here is "
    "the mean squared error, MSE = SSE/n. Its **gradient** points uphill, so each step goes the other way, "
    "and the **learning rate** sets how far. Click the error map to start somewhere else."
)
length = number(raw_valley.elongation, 3)
if descent.is_round(raw_valley):
    raw_shape = "For this data, the valley on raw x is not far from round either."
elif settings.standardise:
    raw_shape = f"Switch it off to see the valley on raw x, which is {length} times as long as it is wide."
else:
    raw_shape = (
        f"It is off now, and the valley is {length} times as long as it is wide. Its steep walls allow only "
        "a small rate, so progress along its floor is slow."
    )
blocks.prose(
    "**Standardising** subtracts x̄ and divides by the standard deviation (SD) of x, which makes the valley "
    f"round. {raw_shape}"
)
presenting.asks_about(*inputs)

with blocks.explained():
    presenting.answers_follow()

    st.subheader("How this run ends", anchor=False)
    reason = descent.reason(run, valley, rate, matches_formula)
    st.markdown(f"**{ending}** {reason} Every rate below **{descent.stable_limit(valley)}** is stable here.")
    if (
        run.outcome is not lr.Outcome.CONVERGED
        and not matches_formula
        and valley.fewest_steps > lr.DEFAULT_STEPS
    ):
        st.info(
            f"On this raw x **no rate arrives in time** from most starts: even the best needs about "
            f"{number(valley.fewest_steps, 2)} steps. Standardise x."
        )
    blocks.table(comparison.table(ends))


@blocks.fold("The update rule", answers=False)
def _() -> None:
    blocks.formula(r"\frac{\partial\,\text{MSE}}{\partial m}", r"-\frac{2}{n} \sum x \, (y - \hat y)")
    blocks.formula(r"\frac{\partial\,\text{MSE}}{\partial c}", r"-\frac{2}{n} \sum (y - \hat y)")
    blocks.formula(r"m_\text{new}", r"m - \text{rate} \times \frac{\partial\,\text{MSE}}{\partial m}")
    blocks.formula(r"c_\text{new}", r"c - \text{rate} \times \frac{\partial\,\text{MSE}}{\partial c}")
    blocks.prose(
        "With standardised x the rule is the same, and the line is converted back to the data's units after "
        "every step. The SD used for standardising divides by n."
    )


source_code.show(lr.mse_gradient, lr.walk_downhill)
quiz.check_yourself(QUESTIONS)
