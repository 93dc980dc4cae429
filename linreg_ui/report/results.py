"""The report's account of the fit: the two lines, the working, the scores and the diagnostics."""

import numpy as np

import linreg_core as lr
from linreg_ui import comparison, phrases, scores, text, working
from linreg_ui.assumptions import ASSUMPTIONS
from linreg_ui.dataset import Dataset
from linreg_ui.figures.lines import NamedLine, lines_over_data
from linreg_ui.report.document import Document
from linreg_ui.study import Study
from linreg_ui.text import number, sum_of_squares

MOST_WORKED_ROWS = 30
ROWS_OF_A_LONG_TABLE = 10


def lines(page: Document, study: Study) -> None:
    data, mine, best = study.data, study.attempt.line, study.data.bowl.best
    drawn: list[NamedLine] = [(mine, "mine", "Your line")]
    if best:
        drawn.append((best, "best", "Best line"))
    if data.n:
        page.chart(lines_over_data(data, drawn), 680, 340)
    page.table(
        ["", "Equation", "Slope", "Intercept", "SSE"],
        [(name, data.equation(line), *comparison.cells(data, line)) for line, _, name in drawn],
        words=2,
    )
    if not study.moved_line:
        page.prose("Your line has **not been moved** from where it started.")
    best = data.best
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
    sums, best = data.least_squares, data.tidy(data.best)
    digits = data.line_digits(data.best)
    mean_x = number(text.denoised(sums.mean_x, data.reach), data.x_digits(sums.mean_x))
    mean_y = number(text.denoised(sums.mean_y, data.y_spread), data.y_digits(sums.mean_y))
    page.prose(f"The means are x̄ = **{mean_x}** and ȳ = **{mean_y}**.")
    most = data.n if data.n <= MOST_WORKED_ROWS else ROWS_OF_A_LONG_TABLE
    page.table(working.HEADER, working.with_totals(data, most), words=0)
    slope = number(best.slope, digits)
    quotient = f"{number(sums.sxy, digits + 1)} / {number(sums.sxx, digits + 1)}"
    product = " × ".join(f"({term})" if term.startswith("−") else term for term in (slope, mean_x))
    page.prose(f"m = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)² = {quotient} = **{slope}**")
    page.prose(f"c = ȳ − m·x̄ = {mean_y} − {product} = **{number(best.intercept, digits)}**")


def r_squared(page: Document, data: Dataset, mine: lr.Line) -> None:
    best, parts = data.best, lr.decompose(data.fit)
    total, explained, residual = map(sum_of_squares, (parts.total, parts.explained, parts.residual))
    page.prose(f"Total SST **{total}** = explained SSR **{explained}** + residual SSE **{residual}**.")
    with page.block("part"):
        score, my_score = (lr.r_squared(data.y, line(data.x)) for line in (best, mine))
        r = lr.correlation(data.x, data.y)
        page.prose(f"R² = 1 − SSE/SST = 1 − {residual} / {total} = **{text.score(score)}**")
        page.prose(
            f"The best line removes **{text.share(score)}** of the squared error of always guessing ȳ. "
            f"Here r = {text.score(r)}: {phrases.strength(r)}. Your line's R² is {text.score(my_score)}"
            + (", negative because it does worse than guessing ȳ." if my_score < 0 else ".")
        )
    page.table(scores.HEADER, scores.rows(data, mine), words=3)


def diagnostics(page: Document, data: Dataset) -> None:
    fit = data.fit
    lr.standardised_residuals(fit)  # Without any noise to examine, give the reason once, not five times.
    with page.block("pairs"):
        for title, assumption in ASSUMPTIONS.items():
            with page.block("whole", title):
                page.chart(assumption.plot(fit, None), 340, 220)
                page.note(f"**Assumed:** {assumption.claim} {assumption.look_for}")
                page.prose(assumption.reading(fit))
    with page.block("whole", "Influential rows"):
        _influence(page, data)


def _influence(page: Document, data: Dataset) -> None:
    worst = lr.influential_rows(data.fit)
    if not worst:
        page.prose("No row has a Cook's distance above 4/n, a common mark for a second look.")
        return
    pull, distance = lr.leverage(data.fit), lr.cooks_distance(data.fit)
    # The labels of a student's own rows may be people's names, and their column is not being handed in.
    name_rows = data.places if data.source.is_private else data.names
    names = [text.literal(name) for name in name_rows(data.row_numbers[worst])]
    page.prose("The rows that pull the line most. An influential row is not a wrong one.")
    page.table(
        ["Row", "Leverage", "Cook's distance"],
        [(name, number(pull[row]), number(distance[row])) for name, row in zip(names, worst, strict=True)],
    )
    if np.isnan(distance).any():
        page.note("At leverage 1 the fit must pass through the row, so its Cook's distance is undefined.")
    reduced = phrases.if_defined(lambda: lr.without_rows(data.fit, worst[:1]))
    outcome = data.equation(lr.Line(*reduced.coefficients[::-1].tolist())) if reduced else "undefined"
    page.prose(f"Without {names[0]}, the best line would be **{outcome}**.")
