"""Least squares: the formula for the best line, and why it works."""

import streamlit as st

import linreg_core as lr
from linreg_ui import entry, lesson, phrases, quiz, text, worked, working
from linreg_ui.figures import lines as figures
from linreg_ui.questions.least_squares import QUESTIONS
from linreg_ui.text import sum_of_squares, tex, tex_in_full, tex_term

ROWS_AT_FIRST = 7
ROWS_IN_FULL = 1000

study = lesson.begin(
    "Least squares",
    "Think of an x and guess its y. Then type it in, and see what the formula's line predicts.",
)
data, mine = study.data, study.moved_line
sums, best, shown = data.least_squares, data.best, lesson.answers_shown()
x_digits, y_digits = data.x_digits(sums.mean_x), data.y_digits(sums.mean_y)
mean_x, mean_y = text.denoised(sums.mean_x, data.reach), text.denoised(sums.mean_y, data.y_spread)
x_variable, y_variable = data.x_variable, data.y_variable
picture, by_hand = st.columns(2, gap="medium")


def predict_at(typed: str) -> None:
    study.attempt.x = x_variable.fitted_value(typed)


with picture, lesson.explained():
    low, high = data.x_range
    x = (
        x_variable.round_value((mean_x + high) / 2, high - low)
        if study.attempt.x is None
        else study.attempt.x
    )
    entry.box(
        f"Predict {y_variable.own} where {x_variable.own} is", "at", x_variable.as_typed(x), predict_at, 420
    )
    lines = figures.mine_if_moved(mine)
    marked = [(mean_x, mean_y, "(x̄, ȳ)")]
    if shown:
        lines.append((best, "best", "Best line"))
        marked.append((x, best(x), "Prediction"))
    lesson.chart(
        data.remember("formula", lambda: figures.lines_over_data(data, lines, marked, 330), mine, x, shown)
    )
    if shown:
        st.markdown(phrases.prediction(data, x))
    if not low <= x <= high:
        ends = " to ".join(x_variable.own_amount(end, data.x_digits(end)) for end in (low, high))
        st.warning(
            f"This is **extrapolation**. The data runs from {ends}, and the line may not hold beyond it."
        )

with by_hand:
    st.markdown(
        f"The means are x̄ = **{text.number(mean_x, x_digits)}** and ȳ = **{text.number(mean_y, y_digits)}**."
    )
    lesson.table(working.HEADER, working.with_totals(data, ROWS_AT_FIRST), words=0)
    if shown:
        slope, intercept = worked.slope(data), worked.intercept(data)
        lesson.formula(
            "m",
            r"\frac{\sum (x - \bar x)(y - \bar y)}{\sum (x - \bar x)^2}",
            r"\frac{{{}}}{{{}}}".format(*map(tex_in_full, slope.operands)),
            tex_in_full(slope.result),
        )
        height, *product = intercept.operands
        substituted = r"{} - {} \times {}".format(tex_in_full(height), *map(tex_term, product))
        lesson.formula("c", r"\bar y - m \, \bar x", substituted, tex_in_full(intercept.result))
lesson.answers_follow()

st.markdown(
    f"The best line is **{data.equation(best)}**, with SSE **{sum_of_squares(data.bowl.least_sse)}**. "
    + (f"Yours scores {sum_of_squares(data.sse(mine))}." if mine else phrases.NOT_MOVED)
)
lesson.prose(f"{phrases.change(best.slope, x_variable, y_variable)}. {phrases.intercept(data, best)}")
if data.n <= ROWS_AT_FIRST:
    lesson.prose(working.cost_of_rounding(data))


@lesson.fold("Why this is the minimum")
def _() -> None:
    bowl, reasons = st.columns(2, gap="medium")
    with bowl:
        lesson.chart(figures.bowl(data, mine))
    with reasons:
        lesson.prose(
            "Every line is one spot on this bowl, and its height there is its SSE. Drag to turn it. At the "
            "bottom the ground is level both ways, so both **partial derivatives** are zero:"
        )
        lesson.formula(r"\frac{\partial\,\text{SSE}}{\partial c}", r"-2 \sum (y - m x - c)", "0")
        lesson.formula(r"\frac{\partial\,\text{SSE}}{\partial m}", r"-2 \sum x \, (y - m x - c)", "0")
        lesson.prose(
            "The first gives c = ȳ − m·x̄, so the line passes through (x̄, ȳ). Put that into the second and "
            "solve for m to get the formula above."
        )
        slopes = [
            (name, *map(text.number, lr.sse_gradient(data.bowl, line)))
            for name, line in (("Your line", mine), ("Best line", best))
            if line
        ]
        lesson.table(["", "∂SSE/∂m", "∂SSE/∂c"], slopes)


@lesson.fold("Forcing the line through the origin")
def _() -> None:
    forced = lr.through_origin(data.x, data.y)
    pair = [(best, "best", "Best line"), (forced, "other", "Through the origin")]
    lesson.chart(figures.lines_over_data(data, pair, [(0.0, 0.0, "Origin")]))
    lesson.formula("m", r"\frac{\sum x y}{\sum x^2}", tex(forced.slope))
    st.markdown(
        f"With c fixed at 0, the least SSE is **{sum_of_squares(data.sse(forced))}** against "
        f"{sum_of_squares(data.bowl.least_sse)} for the free line."
    )
    lesson.prose(
        "Giving up the intercept can never lower the SSE. Do it only when theory demands y = 0 at x = 0."
    )


if data.n > ROWS_AT_FIRST:

    @lesson.fold("The whole table")
    def _() -> None:
        st.dataframe(working.frame(data, ROWS_IN_FULL), hide_index=True, alt="The working for each row.")
        if data.n > ROWS_IN_FULL:
            st.caption(f"The first {ROWS_IN_FULL:,} rows. The totals above use all {data.n:,}.")


lesson.source(lr.least_squares)
quiz.check_yourself(QUESTIONS)
