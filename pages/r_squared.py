"""R²: how much of y's variation the line accounts for, and other ways to score it."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui.figures import r_squared as figures
from linreg_ui.questions.r_squared import QUESTIONS
from linreg_ui.results import TextTable, miss, worked
from linreg_ui.results import r_squared as results
from linreg_ui.session import bound, callback, current, mount
from linreg_ui.widgets import blocks, lesson, presenting, quiz, source_code
from linreg_ui.wording import in_full, literal, numbers, sum_of_squares

study = lesson.begin("Click the point that you think the line explains best, then check its split.")
data, mine = study.data, study.moved_line
parts, shown = lr.decompose(data.fit), presenting.answers_shown()
split = data.remember("split", lambda: lr.split_deviations(data.y, data.fit.fitted))
points, picked_points = range(len(data.drawn)), current.view().picked_points
picked = picked_points.get(data.key, int(split.total[data.drawn].argmax()))


def pick(point: int) -> None:
    if point in points:
        picked_points[data.key] = point


panels = {
    "total": ("**Total**, y − ȳ", "SST", parts.total),
    "explained": ("**Explained**, ŷ − ȳ", "SSR", parts.explained),
    "residual": ("**Residual**, y − ŷ", "SSE", parts.residual),
}
for column, (part, (heading, symbol, size)) in zip(st.columns(3), panels.items(), strict=True):
    with column:
        st.markdown(heading + (f" · {symbol} = **{sum_of_squares(size)}**" if shown else ""))
        chart = data.remember(part, partial(figures.distances, data, part, picked), picked)
        blocks.chart(chart, key=f"pick-{part}")

with st.container(horizontal=True, vertical_alignment="bottom"):
    names = data.drawn_names
    st.selectbox(
        "Point", points, format_func=names.__getitem__, width=260, **bound(f"point-{data.key}", picked, pick)
    )
    row = data.drawn[picked]
    added = worked.total(split.explained[row], split.residual[row], split.total[row])
    st.markdown(
        "For {}: total **{}** = explained **{}** + residual **{}** {}".format(
            literal(names[picked]), *map(in_full, (added.result, *added.operands)), data.y_variable.step_unit
        )
    )
    taps = callback("taps", lambda sent: pick(sent["message"]["point"]))
    mount("widgets/point-picker", None, **taps)
if note := figures.sticks_note(data):
    st.caption(note)
presenting.answers_follow()

with blocks.explained():
    best_score, my_score = results.scores(data, mine)
    with st.container(horizontal=True, vertical_alignment="center"):
        blocks.chart(data.remember("bar", lambda: figures.stacked_bar(parts, best_score)), key="bar")
        st.metric("R² of the best line", numbers.score(best_score), width=150)
        if mine:
            st.metric("R² of your line", numbers.score(my_score), width=150)
    r = data.remember("r", lambda: lr.correlation(data.x, data.y))
    blocks.formula(*results.formula(parts, best_score).tex)
    blocks.prose(
        "The dotted line is the mean ȳ, and the dashed one is the best line. Square each kind of stick and "
        "add up, and the **total** sum of squares splits into an **explained** and a **residual** one: SST "
        "= SSR + SSE. Without x you would guess ȳ every time and score SST. The best line removes "
        f"**{numbers.share(best_score)}** of that squared error in {data.y_variable}."
        + (" Your R² is negative, because your line does worse than guessing ȳ." if my_score < 0 else ""),
        f"**r and R².** Here r = {numbers.score(r)}, and its square is R². That "
        "holds for the best line with one predictor and an intercept. r gives the direction, while R² can "
        "score any model. Neither shows that a line is the right shape: curved data can score high, and "
        "straight but noisy data low.",
    )

blocks.table(data.remember("errors", lambda: results.error_table(data, mine), mine))
blocks.prose(
    "The RSE divides by n − 2, because the best line has used up two numbers to suit these very points. It "
    "needs at least 3 points, and is not defined for a line drawn by hand.",
    "Other books write TSS, ESS and RSS for SST, SSR and SSE, and b₀, b₁ or a, b for c and m. Take care: "
    "some use SSR for the residual sum.",
)


@blocks.fold("Do the squares add up for your line?")
def _() -> None:
    if mine is None:
        raise lr.DataError(miss.NOT_MOVED)
    my_split = lr.split_deviations(data.y, mine(data.x))
    blocks.prose(
        "For each point, total = explained + residual, whatever the line. Squaring brings in a **cross "
        "term**, 2·Σ explained·residual, and least squares makes that zero."
    )
    sums = {
        "Explained, SSR": (parts.explained, my_split.explained_sum_of_squares),
        "Residual, SSE": (parts.residual, data.sse(mine)),
        "Cross term": (0, my_split.cross_term),
    }
    rows = [[name, *map(sum_of_squares, pair)] for name, pair in sums.items()]
    total = ["**Total, SST**", *[f"**{sum_of_squares(parts.total)}**"] * 2]
    blocks.table(TextTable(["", "Best line", "Your line"], [*rows, total]))


source_code.show(lr.total_sum_of_squares, lr.r_squared, lr.residual_standard_error)
quiz.check_yourself(QUESTIONS)
