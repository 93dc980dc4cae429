"""Fit by hand: drag a line until its squared errors are as small as they will go."""

import secrets
from dataclasses import asdict

import streamlit as st

import linreg_core as lr
from linreg_ui.datasets import sources
from linreg_ui.questions.fit_by_hand import QUESTIONS
from linreg_ui.results import TextTable, meaning, miss
from linreg_ui.session import current
from linreg_ui.state.changes import MOST_MOVABLE_ROWS
from linreg_ui.widgets import blocks, board, lesson, quiz, source_code


def new_round() -> None:
    slope, noise = secrets.choice([-3, -2, -1, 1, 2, 3]) / 2, secrets.choice([2.0, 3.0, 4.0])
    current.visit().open(sources.simulated(sources.Recipe(20, slope, noise, seed=secrets.randbelow(10**6))))


study = lesson.begin("Drag the line until the sum of squared errors is as small as you can make it.")
data, attempt = study.data, study.attempt
least_absolute = data.remember("absolute", lambda: lr.if_defined(lambda: lr.least_absolute(data.x, data.y)))
extras = {
    "mostRows": MOST_MOVABLE_ROWS,
    "nextId": study.next_row,
    "canRestore": bool(data.edit_counts) and study.source.kind != "typed",
    "canUndoRestore": study.edits_taken_back is not None,
    "leastAbsolute": least_absolute and asdict(least_absolute),
}
board.show("fit", study, extras)

if "fit" in attempt.revealed:
    for habit in miss.habits(data, attempt.line) if study.moved_line else ():
        st.info(habit)
    if study.source.is_simulated and data.bowl.best and data.bowl.least_sse:
        true_line = study.source.true_line if study.selection == study.source.selection else None
        blocks.prose(
            "These points are simulated. “Best” means the least SSE on this sample, and another sample would "
            "have another best line."
            + (f" The line behind the simulation is {data.format.equation(true_line)}." if true_line else "")
        )

blocks.prose(
    f"You are predicting {data.y_variable}, the **dependent variable** y, from {data.x_variable}, the "
    "**independent variable** x. Your line, ŷ = m·x + c, has a slope m and an intercept c, and ŷ is what it "
    f"predicts. {meaning.of_slope(attempt.line.slope, data.x_variable, data.y_variable)}. A bar marks a "
    "mean: x̄, ȳ.\n\n"
    "A point's **residual**, or error, is observed minus predicted, y − ŷ, measured straight up or down. "
    "Square the residuals and add them to get the SSE. A score like this, to be made as small as possible, "
    "is a **cost function**. Tuning a rule on examples whose answers are known is **supervised learning**, "
    "and you are doing it now."
)
with st.container(horizontal=True):
    st.button("New round", on_click=new_round)
    st.button("Start from an empty plot", on_click=current.visit().open_empty_plot)


@blocks.fold("Keyboard")
def _() -> None:
    keys = [
        ("Tab", "Go to the next handle, slider or button"),
        ("Arrow keys", "Move the handle, slider, point or dot"),
        ("Shift + arrow", "The same, in fine steps"),
        ("Page Down, Page Up", "Under Move points: the next or the previous point"),
        ("Delete", "Under Move points: remove the point"),
    ]
    blocks.table(TextTable(["Key", "Action"], keys, words=2))


source_code.show(lr.residuals, lr.sse)
quiz.check_yourself(QUESTIONS)
