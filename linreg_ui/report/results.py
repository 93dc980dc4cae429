"""The report's account of the fit: the two lines, the working, the scores and the diagnostics."""

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui import comparison, influential_rows, phrases, scores, text, worked, working
from linreg_ui.assumptions import ASSUMPTIONS
from linreg_ui.dataset import Dataset
from linreg_ui.figures.diagnostics import Namer
from linreg_ui.figures.lines import lines_over_data, mine_if_moved
from linreg_ui.report.document import Document
from linreg_ui.study import Study
from linreg_ui.text import in_full, number, sum_of_squares

MOST_WORKED_ROWS = 30
ROWS_OF_A_LONG_TABLE = 10


def lines(page: Document, study: Study) -> None:
    data, mine = study.data, study.moved_line
    drawn = mine_if_moved(mine)
    if data.bowl.best:
        drawn.append((data.bowl.best, "best", "Best line"))
    if data.n:
        page.chart(lines_over_data(data, drawn), 680, 340)
    if drawn:
        page.table(comparison.HEADER, [(name, *comparison.cells(data, line)) for line, _, name in drawn])
    page.prose(f"Your line is **{data.equation(mine)}**." if mine else "No line was fitted by hand.")
    best = data.best
    page.prose(f"The best line is **{data.equation(best)}**.")
    if mine:
        _miss(page, data, mine)
        for habit in phrases.habits(data, mine):
            page.prose(habit)
    slope = data.tidy(best).slope
    page.prose(
        f"**What the best line says.** {phrases.change(slope, data.x_variable, data.y_variable)}. "
        + phrases.intercept(data, best)
    )
    if data.source.is_simulated:
        page.note("The points are simulated. “Best” is least squares on them, not the line that made them.")


def _miss(page: Document, data: Dataset, mine: lr.Line) -> None:
    """In the words of the board's static/parts/miss.js."""
    bowl = data.bowl
    miss, least = lr.explain_miss(bowl, mine), bowl.least_sse
    negligible = lr.negligible_excess(bowl)
    if miss.excess <= negligible:
        page.prose(f"**The miss.** None: you found the best line{', to within 0.1%' * bool(least)}.")
        return
    if not least:
        lead = "A perfect line has SSE 0."
    elif miss.excess < least:
        lead = f"Your SSE is {number(100 * miss.excess / least, 3)}% above the least."
    else:
        lead = f"Your SSE is {number(1 + miss.excess / least, 3)} times the least."
    tilt = "too steep" if abs(mine.slope) > abs(data.best.slope) else "too flat"
    if mine.slope * data.best.slope < 0:
        tilt = "the wrong way"
    height = f"too {'high' if miss.height_error > 0 else 'low'} at the mean"
    page.prose(f"**The miss.** {lead} The extra {sum_of_squares(miss.excess)} comes from:")
    costs = [
        f"- {part}: {words if cost > negligible / 2 else 'spot on'}, "
        f"**{sum_of_squares(text.denoised(cost, miss.excess))}**"
        for part, words, cost in (("Tilt", tilt, miss.tilt), ("Height", height, miss.height))
    ]
    page.prose("\n".join(costs))


def by_hand(page: Document, data: Dataset) -> None:
    sums = data.least_squares
    mean_x = number(text.denoised(sums.mean_x, data.reach), data.x_digits(sums.mean_x))
    mean_y = number(text.denoised(sums.mean_y, data.y_spread), data.y_digits(sums.mean_y))
    page.prose(f"The means are x̄ = **{mean_x}** and ȳ = **{mean_y}**.")
    most = data.n if data.n <= MOST_WORKED_ROWS else ROWS_OF_A_LONG_TABLE
    page.table(working.HEADER, working.with_totals(data, most), words=0)
    slope, intercept = worked.slope(data), worked.intercept(data)
    quotient = " / ".join(map(in_full, slope.operands))
    page.prose(f"m = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)² = {quotient} = **{in_full(slope.result)}**")
    height, *factors = intercept.operands
    product = " × ".join(map(text.term, factors))
    page.prose(f"c = ȳ − m·x̄ = {in_full(height)} − {product} = **{in_full(intercept.result)}**")


def r_squared(page: Document, data: Dataset, mine: lr.Line | None) -> None:
    parts = lr.decompose(data.fit)
    added = worked.total(parts.explained, parts.residual, parts.total, 5)
    total, explained, residual = map(in_full, (added.result, *added.operands))
    page.prose(f"Total SST **{total}** = explained SSR **{explained}** + residual SSE **{residual}**.")
    with page.block("part"):
        score = lr.r_squared(data.y, data.best(data.x))
        ratio = " / ".join(map(in_full, worked.r_squared(parts, score).operands))
        page.prose(f"R² = 1 − SSE/SST = 1 − {ratio} = **{text.score(score)}**")
        page.prose(
            f"The best line removes **{text.share(score)}** of the squared error of always guessing ȳ. "
            f"Here r = {text.score(lr.correlation(data.x, data.y))}. "
            + phrases.correlation(data, namer(data, data.row_numbers))
        )
        if mine:
            my_score = lr.r_squared(data.y, mine(data.x))
            why = ", negative because it does worse than guessing ȳ" * (my_score < 0)
            page.prose(f"Your line's R² is {text.score(my_score)}{why}.")
    page.table(scores.header(mine), scores.rows(data, mine), words=3)


def namer(data: Dataset, row_numbers: NDArray[np.int64]) -> Namer:
    """The labels of a student's own rows may be people's names, and their column is not being handed in."""
    name_rows = data.places if data.source.is_private else data.names
    return lambda positions: name_rows(row_numbers[positions])


def diagnostics(page: Document, fit: lr.Fit, name_rows: Namer) -> None:
    lr.standardised_residuals(fit)  # Without any noise to examine, give the reason once, not five times.
    with page.block("pairs"):
        for title, assumption in ASSUMPTIONS.items():
            with page.block("whole", title):
                page.chart(assumption.plot(fit, None), 340, 220)
                page.note(f"**Assumed:** {assumption.claim} {assumption.look_for}")
                page.prose(assumption.reading(fit, name_rows))
    with page.block("whole", "Influential rows"):
        found = influential_rows.Influence(fit, name_rows)
        if found.worst:
            page.prose(f"These rows move the fit most. {influential_rows.NOT_NECESSARILY_WRONG}")
            page.table(influential_rows.HEADER, found.rows)
        for note in found.notes:
            page.prose(note)


def line_without_worst(page: Document, data: Dataset) -> None:
    if worst := lr.influential_rows(data.fit, most=1):
        (name,) = namer(data, data.row_numbers)(np.array(worst))
        reduced = phrases.if_defined(lambda: lr.without_rows(data.fit, worst))
        line = reduced and data.equation(lr.Line(*reduced.coefficients[::-1].tolist()))
        outcome = f"the best line would be **{line}**" if line else "there would be no best line"
        page.prose(f"Without {text.literal(name)}, {outcome}.")
