"""R²: how much of y's variation the line accounts for, and other ways to score it."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui import lesson, phrases, quiz, scores, state, text, worked
from linreg_ui.component import mount
from linreg_ui.figures import r_squared as figures
from linreg_ui.questions.r_squared import QUESTIONS
from linreg_ui.text import in_full, sum_of_squares, tex_in_full

study = lesson.begin("R²", "Click the point that you think the line explains best, then check its split.")
data, mine = study.data, study.moved_line
best, parts, shown = data.best, lr.decompose(data.fit), lesson.answers_shown()
split = data.remember("split", lambda: lr.split_deviations(data.y, data.fit.fitted))
picker, points = f"point-{data.key}", range(len(data.drawn))
picked = state.recall(picker, int(split.total[data.drawn].argmax()))
pick = partial(state.store, picker)
panels = {
    "total": ("**Total**, y − ȳ", "SST", parts.total),
    "explained": ("**Explained**, ŷ − ȳ", "SSR", parts.explained),
    "residual": ("**Residual**, y − ŷ", "SSE", parts.residual),
}
for column, (part, (heading, symbol, size)) in zip(st.columns(3), panels.items(), strict=True):
    with column:
        st.markdown(heading + (f" · {symbol} = **{sum_of_squares(size)}**" if shown else ""))
        chart = data.remember(part, partial(figures.distances, data, part, picked), picked)
        lesson.chart(chart, key=f"pick-{part}")

with st.container(horizontal=True, vertical_alignment="bottom"):
    names = data.drawn_names
    st.selectbox(
        "Point", points, format_func=names.__getitem__, width=260, **state.bound(picker, picked, pick, points)
    )
    row = data.drawn[picked]
    total, explained, residual = (text.denoised(getattr(split, part)[row], data.y_spread) for part in panels)
    added = worked.total(explained, residual, total)
    st.markdown(
        "For {}: total **{}** = explained **{}** + residual **{}** {}".format(
            text.literal(names[picked]),
            *map(in_full, (added.result, *added.operands)),
            data.y_variable.step_unit,
        )
    )
    taps = state.changes("taps", lambda sent: (point := sent["message"]["point"]) in points and pick(point))
    mount("point-picker", None, **taps)
if note := figures.sticks_note(data):
    st.caption(note)
lesson.answers_follow()

with lesson.explained():
    best_score, my_score = data.remember(
        "R²", lambda: [lr.r_squared(data.y, line(data.x)) for line in (best, mine or best)], mine
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        lesson.chart(data.remember("bar", lambda: figures.stacked_bar(parts)), key="bar")
        st.metric("R² of the best line", text.score(best_score), width=150)
        if mine:
            st.metric("R² of your line", text.score(my_score), width=150)
    r = data.remember("r", lambda: lr.correlation(data.x, data.y))
    score = worked.r_squared(parts, best_score)
    ratio = r"1 - \frac{{{}}}{{{}}}".format(*map(tex_in_full, score.operands))
    lesson.formula("R^2", r"1 - \frac{\text{SSE}}{\text{SST}}", ratio, tex_in_full(score.result))
    lesson.prose(
        "The dotted line is the mean ȳ, and the dashed one is the best line. Square each kind of stick and "
        "add up, and the **total** sum of squares splits into an **explained** and a **residual** one: SST "
        "= SSR + SSE. Without x you would guess ȳ every time and score SST. The best line removes "
        f"**{text.share(best_score)}** of that squared error in {data.y_variable}."
        + (" Your R² is negative, because your line does worse than guessing ȳ." if my_score < 0 else ""),
        f"**r and R².** Here r = {text.score(r)}, and its square is R². That "
        "holds for the best line with one predictor and an intercept. r gives the direction, while R² can "
        "score any model. Neither shows that a line is the right shape: curved data can score high, and "
        "straight but noisy data low.",
    )

lesson.table(scores.header(mine), data.remember("errors", lambda: scores.rows(data, mine), mine), words=3)
lesson.prose(
    "The RSE divides by n − 2, because the best line has used up two numbers to suit these very points. It "
    "needs at least 3 points, and is not defined for a line drawn by hand.",
    "Other books write TSS, ESS and RSS for SST, SSR and SSE, and b₀, b₁ or a, b for c and m. Take care: "
    "some use SSR for the residual sum.",
)


@lesson.fold("Do the squares add up for your line?")
def _() -> None:
    if mine is None:
        raise lr.DataError(phrases.NOT_MOVED)
    my_split = lr.split_deviations(data.y, mine(data.x))
    lesson.prose(
        "For each point, total = explained + residual, whatever the line. Squaring brings in a **cross "
        "term**, 2·Σ explained·residual, and least squares makes that zero."
    )
    lesson.table(
        ["", "Best line", "Your line"],
        [
            (
                "Explained, SSR",
                sum_of_squares(parts.explained),
                sum_of_squares(my_split.explained_sum_of_squares),
            ),
            ("Residual, SSE", sum_of_squares(parts.residual), sum_of_squares(data.sse(mine))),
            ("Cross term", "0", sum_of_squares(text.denoised(my_split.cross_term, parts.total))),
            ("**Total, SST**", *[f"**{sum_of_squares(parts.total)}**"] * 2),
        ],
    )


lesson.source(lr.total_sum_of_squares, lr.r_squared, lr.residual_standard_error)
quiz.check_yourself(QUESTIONS)
