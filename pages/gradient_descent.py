"""Gradient descent, in Explore: reach the best line by small steps."""

import random
from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_core.tables.typed import typed_number
from linreg_ui.boards import Board
from linreg_ui.questions.gradient_descent import HARDER, QUESTIONS
from linreg_ui.results import comparison, descent
from linreg_ui.session import bound
from linreg_ui.widgets import blocks, board, entry, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers

# In a round valley an overshooting path goes back and forth along one straight line, and makes no zigzag.
PRESET_NAMES = {"crawl": "Crawl", "converge": "Converge", "zigzag": "Overshoot", "diverge": "Diverge"}

study = lesson.begin("Press Play to watch the steps. Then try another learning rate or another start.")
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


start = settings.start or study.attempt.line
inputs = (start, rate, settings.standardise)
run = data.remember(
    "descent", lambda: lr.descend(data.x, data.y, start, rate, standardise=settings.standardise), *inputs
)
ends = comparison.rows_beside_descent(data, {"Descent": run.line, "Formula": best}, run)
matches_formula = ends[0][1:] == ends[1][1:]
ending = descent.ending(run, matches_formula)
playback = data.remember(
    "playback", lambda: descent.playback(run, rate, settings.standardise, ending), *inputs
)
board.show(Board("descent", data, extras=playback))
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

blocks.prose(
    "Most models have no formula for their best fit, so we improve them in small steps. Here the **loss** is "
    "the mean squared error, MSE = SSE/n. The **gradient** points to where the loss rises fastest, so each "
    "step goes the opposite way. The **learning rate** sets how far. Crawl is a rate that is too small, "
    "Converge is a good one, and Overshoot and Diverge are too large. Click the map to start somewhere else."
)
length = number(raw_valley.elongation, 3)
if descent.is_round(raw_valley):
    raw_shape = "For this data, the rings are nearly round without it too."
elif settings.standardise:
    raw_shape = f"If you switch it off, the rings become {length} times as long as they are wide."
else:
    raw_shape = (
        f"It is off now, and the rings are {length} times as long as they are wide. The loss rises steeply "
        "across them, which allows only a small rate. So progress along them is slow."
    )
blocks.prose(
    "To **standardise** x, we subtract x̄ and divide by the standard deviation (SD) of x. This makes the "
    f"rings on the map round. {raw_shape}"
)
presenting.asks_about(*inputs)

with blocks.explained():
    presenting.answers_follow()

    st.subheader("How this run ends", anchor=False)
    reason = descent.reason(run, valley, rate, matches_formula)
    blocks.text(f"{ending} {reason} Here, no rate below **{descent.stable_limit(valley)}** will **diverge**.")
    if (
        run.outcome is not lr.Outcome.CONVERGED
        and not matches_formula
        and valley.fewest_steps > lr.DEFAULT_STEPS
    ):
        st.info(
            "With x in these units, no rate arrives in time from most starts. Even the best rate needs about "
            f"{number(valley.fewest_steps, 2)} steps. Switch on Standardise x."
        )
    blocks.table(comparison.table(ends))


@blocks.fold("The update rule", answers=False)
def _() -> None:
    m, c = data.notation.slope_tex, data.notation.intercept_tex
    by_slope, by_intercept = (rf"\frac{{\partial\,\text{{MSE}}}}{{\partial {letter}}}" for letter in (m, c))
    blocks.formula(by_slope, r"-\frac{2}{n} \sum x \, (y - \hat y)")
    blocks.formula(by_intercept, r"-\frac{2}{n} \sum (y - \hat y)")
    for letter, gradient in ((m, by_slope), (c, by_intercept)):
        blocks.formula(rf"\text{{new }} {letter}", rf"{letter} - \text{{rate}} \times {gradient}")
    blocks.prose(
        "With standardised x the rule is the same, and the line is converted back to the data's units after "
        "every step. The SD that is used for standardising divides by n.",
        "Many machine-learning courses use half the MSE as the loss. That removes the 2 from these formulas, "
        "so their learning rate must be twice ours to take the same steps.",
    )


quiz.check_yourself(QUESTIONS + HARDER)
source_code.show(lr.mse_gradient, lr.walk_downhill)
