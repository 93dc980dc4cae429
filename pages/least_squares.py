"""Least squares: the formula for the best line, and why it works."""

import pandas as pd
import streamlit as st

import linreg_core as lr
from linreg_ui.figures import lines as figures
from linreg_ui.questions.least_squares import QUESTIONS
from linreg_ui.results import TextTable, meaning, miss
from linreg_ui.results import least_squares as results
from linreg_ui.widgets import blocks, entry, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers, sum_of_squares

ROWS_AT_FIRST = 7
ROWS_IN_FULL = 1000

study = lesson.begin(
    "Think of an x and guess its y. Then type it in, and see what the formula's line predicts."
)
data, mine = study.data, study.moved_line
sums, best, shown = data.least_squares, data.best, presenting.answers_shown()
x_variable, y_variable = data.x_variable, data.y_variable
picture, by_hand = st.columns(2, gap="medium")


def predict_at(typed: str) -> None:
    study.attempt.x = x_variable.fitted_value(typed)


with picture, blocks.explained():
    low, high = data.x_range
    x = (
        x_variable.round_value((sums.mean_x + high) / 2, high - low)
        if study.attempt.x is None
        else study.attempt.x
    )
    entry.box(
        f"Predict {y_variable.own} where {x_variable.own} is", "at", x_variable.as_typed(x), predict_at, 420
    )
    lines = figures.mine_if_moved(mine)
    marked = [(sums.mean_x, sums.mean_y, "(x̄, ȳ)")]
    if shown:
        lines.append((best, "best", "Best line"))
        marked.append((x, best(x), "Prediction"))
    blocks.chart(
        data.remember("formula", lambda: figures.lines_over_data(data, lines, marked, 330), mine, x, shown)
    )
    if shown:
        st.markdown(meaning.of_prediction(data, x))
    if not low <= x <= high:
        ends = " to ".join(x_variable.own_amount(end, data.format.x_digits(end)) for end in (low, high))
        st.warning(
            f"This is **extrapolation**. The data runs from {ends}, and the line may not hold beyond it."
        )

with by_hand:
    st.markdown(results.means(data))
    blocks.table(results.table(data, ROWS_AT_FIRST))
    for formula in results.formulas(data) if shown else ():
        blocks.formula(*formula.tex)
presenting.answers_follow()

st.markdown(
    f"The best line is **{data.format.equation(best)}**, with SSE **{sum_of_squares(data.bowl.least_sse)}**. "
    + (f"Yours scores {sum_of_squares(data.sse(mine))}." if mine else miss.NOT_MOVED)
)
blocks.prose(meaning.of_best_line(data))
if data.n <= ROWS_AT_FIRST:
    blocks.prose(results.cost_of_rounding(data))


@blocks.fold("Why this is the minimum")
def _() -> None:
    bowl, reasons = st.columns(2, gap="medium")
    with bowl:
        blocks.chart(figures.bowl(data, mine))
    with reasons:
        blocks.prose(
            "Every line is one spot on this bowl, and its height there is its SSE. Drag to turn it. At the "
            "bottom the ground is level both ways, so both **partial derivatives** are zero:"
        )
        blocks.formula(r"\frac{\partial\,\text{SSE}}{\partial c}", r"-2 \sum (y - m x - c)", "0")
        blocks.formula(r"\frac{\partial\,\text{SSE}}{\partial m}", r"-2 \sum x \, (y - m x - c)", "0")
        blocks.prose(
            "The first gives c = ȳ − m·x̄, so the line passes through (x̄, ȳ). Put that into the second and "
            "solve for m to get the formula above."
        )
        slopes = [
            (name, *map(number, lr.sse_gradient(data.bowl, line)))
            for name, line in (("Your line", mine), ("Best line", best))
            if line
        ]
        blocks.table(TextTable(["", "∂SSE/∂m", "∂SSE/∂c"], slopes))


@blocks.fold("Forcing the line through the origin")
def _() -> None:
    forced = lr.through_origin(data.x, data.y)
    pair = [(best, "best", "Best line"), (forced, "other", "Through the origin")]
    blocks.chart(figures.lines_over_data(data, pair, [(0.0, 0.0, "Origin")]))
    blocks.formula("m", r"\frac{\sum x y}{\sum x^2}", numbers.tex(forced.slope))
    st.markdown(
        f"With c fixed at 0, the least SSE is **{sum_of_squares(data.sse(forced))}** against "
        f"{sum_of_squares(data.bowl.least_sse)} for the free line."
    )
    blocks.prose(
        "Giving up the intercept can never lower the SSE. Do it only when theory demands y = 0 at x = 0."
    )


if data.n > ROWS_AT_FIRST:

    @blocks.fold("The whole table")
    def _() -> None:
        working = pd.DataFrame(results.rows(data, ROWS_IN_FULL), columns=results.HEADER)
        st.dataframe(working, hide_index=True, alt="The working for each row.")
        if data.n > ROWS_IN_FULL:
            st.caption(f"The first {ROWS_IN_FULL:,} rows. The totals above use all {data.n:,}.")


source_code.show(lr.least_squares)
quiz.check_yourself(QUESTIONS)
