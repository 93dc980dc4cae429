"""Correlation: do x and y move together?"""

import numpy as np
import streamlit as st

import linreg_core as lr
from linreg_ui import guess_r, lesson, phrases, quiz, text, worked
from linreg_ui.figures import correlation as figures
from linreg_ui.questions.correlation import QUESTIONS
from linreg_ui.text import tex, tex_in_full

FACTORS = [0.001, 0.01, 0.1, 1, 10, 100, 1000]
MOST_COLUMNS = 12

study = lesson.begin(
    "Correlation", "If x were in another unit, would the covariance change? Would r? Guess, then try it."
)
data = study.data
picture, numbers = st.columns([3, 2], gap="medium")
with numbers:
    x_factor, y_factor = (
        st.select_slider(f"Multiply {axis} by", FACTORS, 1, text.number, key=f"factor-{axis}")
        for axis in "xy"
    )
x, y = data.x * x_factor, data.y * y_factor
working = data.remember("covariation", lambda: lr.covariation(x, y), x_factor, y_factor)
titles = [
    text.axis_title(axis, variable.short_label) + (f" × {text.number(factor)}" if factor != 1 else "")
    for axis, variable, factor in (("x", data.x_variable, x_factor), ("y", data.y_variable, y_factor))
]
with picture:
    lesson.chart(
        data.remember("votes", lambda: figures.contributions(data, working, *titles), x_factor, y_factor)
    )

with numbers, lesson.explained():
    lesson.answers_follow()
    st.metric("Covariance", text.number(working.covariance))
    r = lr.correlation(x, y)
    st.metric("Correlation r", text.score(r))
    st.markdown(phrases.correlation(data, data.names_at))

if lesson.answers_shown():
    lesson.prose(
        "The dotted lines are the means, x̄ and ȳ. Each point casts a vote, (x − x̄)(y − ȳ). It is "
        "positive when the point is above both means or below both, and negative when it is above only one. "
        "It is larger the farther the point lies from both dotted lines. The **covariance** averages the "
        "votes."
    )
    votes = worked.checked(
        lambda up, down: (up - down) / (data.n - 1), [working.positive, -working.negative], working.covariance
    )
    lesson.formula(
        r"\operatorname{cov}(x, y)",
        r"\frac{\sum (x - \bar x)(y - \bar y)}{n - 1}",
        rf"\frac{{{' - '.join(map(tex_in_full, votes.operands))}}}{{{data.n} - 1}}",
        tex(working.covariance),
    )
    if (defined_r := phrases.if_defined(lambda: lr.correlation(x, y))) is not None:
        lesson.prose(
            "Its size depends on the units. Dividing by each **standard deviation** s, the typical "
            "distance from the mean, cancels them. That leaves the **correlation** r, which runs from −1 "
            "to 1."
        )
        operands = [working.covariance, lr.standard_deviation(x), lr.standard_deviation(y)]
        ratio = worked.checked(lambda a, b, c: a / (b * c), operands, defined_r, text.score_digits(defined_r))
        covariance, spread_x, spread_y = map(tex_in_full, ratio.operands)
        lesson.formula(
            "r",
            r"\frac{\operatorname{cov}(x, y)}{s_x \, s_y}",
            rf"\frac{{{covariance}}}{{{spread_x} \times {spread_y}}}",
            tex_in_full(ratio.result),
        )
    lesson.prose(
        "**Correlation is not causation.** Ice-cream sales and sunburn rise together because sunshine drives "
        "both. r cannot tell whether x affects y, y affects x, or something else affects the two. That "
        "depends on how the data was gathered: a randomised experiment can show a cause."
    )


@lesson.fold("Guess r", answers=False)
def _() -> None:
    guess_r.play()


@lesson.fold("Every pair of columns")
def _() -> None:
    names = study.source.table.numeric_columns
    if len(names) > MOST_COLUMNS:
        usual = list(dict.fromkeys([study.selection.x, study.selection.y, *names]))[:MOST_COLUMNS]
        label = f"Up to {MOST_COLUMNS} of the {len(names):,} numeric columns"
        names = st.multiselect(label, names, usual, max_selections=MOST_COLUMNS, select_all=False)
    matrix = data.remember("matrix", lambda: lr.correlation_matrix(data.group_frame[names]), *names)
    lesson.chart(
        figures.heatmap(
            [study.source.variable(name).short_name for name in names],
            matrix,
        )
    )
    st.caption("Each r uses the rows that have both values, before any logarithm. A dash is an undefined r.")


@lesson.fold("A perfect curve with r = 0", answers=False)
def _() -> None:
    start = st.slider("Keep only the points from x =", -5, 3, -5)
    along = np.arange(start, 5.25, 0.25)
    lesson.chart(figures.cloud(along, along**2, "Points that lie exactly on the parabola y = x²."))
    st.metric("Correlation r", text.number(lr.correlation(along, along**2)))
    lesson.prose(
        "Here y is exactly x², yet over the whole curve the falling half cancels the rising half. r "
        "measures only how well a **straight** line fits, so always look at the plot."
    )


lesson.source(lr.covariance, lr.correlation)
quiz.check_yourself(QUESTIONS)
