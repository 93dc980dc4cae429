"""What is true in R²."""

import re

import numpy as np
import pytest
import statsmodels.api as sm

from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.kit import SEEN, answer, claims, hints, prediction, r_of, residuals
from tests.lessons.keys.least_squares import lifted, line_of, near, sse, sums, turned
from tests.pages.lab import numbers_in


def fitted(x, y):
    return sm.OLS(y, sm.add_constant(x - x.mean())).fit()


def figures(words):
    return numbers_in(re.sub("(?<=[Rm])²|₂", "", plain_text(words)))


@claims("r_squared/flat")
def _(student):
    (x, y, _), line = sums(student), line_of(student)
    assert (line.slope, line.intercept) == pytest.approx((0, y.mean()))
    first, second = map(figures, student.explanation.split("\n"))
    assert [first[0], *second] == near(y.mean(), fitted(x, y).centered_tss, within=0.006)
    around = [sse(x, y, 0, y.mean() + lift * y.std()) for lift in (0, -0.01, 0.01)]
    assert f"the {'smallest' if np.argmin(around) == 0 else 'largest'} SSE" in student.task
    assert "the best that you can do is to predict the mean" in student.explanation


@hints("r_squared/flat", lambda student: lifted(student, 0, 0.3, -0.5))
def _(student, hint):
    gaps = student.points[1] - line_of(student).intercept
    assert ("reach farther above" if gaps.sum() > 0 else "reach farther below") in hint
    return lifted(student, {"up": 0.02, "down": -0.02}[re.search(r"Slide it (\w+)", hint)[1]])[0]


@claims("r_squared/tilt")
def _(student):
    (x, y, best), said = sums(student), student.explanation
    fit = fitted(x, y)
    assert fit.rsquared > SEEN, "The bar has a green part."
    assert line_of(student).slope == pytest.approx(best[1])
    first, second, third = map(figures, said.split("\n"))
    assert first[:2] == near(fit.centered_tss, fit.ssr, within=0.006)
    assert f" {'down' if fit.ssr < fit.centered_tss else 'up'} to " in said
    assert [first[2] / 100, second[1], second[2] / 100] == pytest.approx([fit.rsquared] * 3, abs=0.0051)
    assert "1 − SSE/SST" in said
    assert fit.rsquared == pytest.approx(r_of(x, y) ** 2)
    perfect, flat, wrong_way = (
        1 - left / fit.centered_tss for left in (0, sse(x, y, 0, y.mean()), sse(x, y, -best[1], y.mean()))
    )
    assert third == pytest.approx([perfect, flat, flat])
    assert f"worse than that has an R² {'below' if wrong_way < flat else 'above'} 0" in said


@hints("r_squared/tilt", lambda student: turned(student, 0, -3, 7))
def _(student, hint):
    return turned(student, {"up": 0.2, "down": -0.2}[re.search(r"right end (\w+)", hint)[1]])[0]


@claims("r_squared/typical")
def _(student):
    (x, y), said = student.points, student.explanation
    fit = fitted(x, y)
    s = fit.scale**0.5
    first, second = map(figures, said.split("\n"))
    assert first[0] == pytest.approx(s, rel=0.05)
    assert first[-2:] == [np.sum(np.abs(fit.resid) <= s), len(x)]
    assert np.sqrt(fit.ssr / (len(x) - second[0])) == pytest.approx(s)
    assert [edge["y"][0] for edge in student.board["shapes"]] == pytest.approx(
        np.polyfit(x, y, 1)[1] + [s, -s]
    )
    assert s > SEEN * np.ptp(y)
    assert s < student.board["extras"]["mostReach"] / 2
    scaled = fitted(x, 10 * y)
    assert (scaled.rsquared, scaled.scale**0.5) == pytest.approx((fit.rsquared, 10 * s))
    assert "R² has no unit, but s has the same unit" in said
    closer = fitted(x, y - fit.resid / 2)
    assert f"A {'smaller' if closer.scale < fit.scale else 'larger'} s means better" in said


@hints("r_squared/typical", lambda _: [{"reach": reach} for reach in (0, 2, 9, 18)])
def _(student, hint):
    reach, sizes = student.board["trial"]["reach"], np.abs(residuals(*student.points))
    assert numbers_in(hint) == [np.sum(sizes <= reach), len(sizes)]
    return {"reach": reach + {"narrow": 0.5, "wide": -0.5}[re.search(r"too (\w+)", hint)[1]]}


def bend_of(x, y):
    """1 for a U, −1 for an arch, and 0 if a parabola explains little of the residuals."""
    curve = sm.OLS(residuals(x, y), np.vander(x - x.mean(), 3)).fit()
    assert not 0.05 < curve.rsquared < 0.6, "People could disagree."
    return int(np.sign(curve.params[0])) if curve.rsquared >= 0.6 else 0


@prediction("r_squared/pattern")
def _(student):
    return {1: "dips in the middle", -1: "peaks", 0: "no clear pattern"}[bend_of(*student.points)]


@claims("r_squared/pattern")
def _(student):
    (x, y), said = student.points, student.explanation
    left = residuals(x, y)
    assert "the line predicts too much" in student.task
    assert student.board["trial"]["marker_x"] == x[left.argmin()]
    assert figures(said) == pytest.approx([x[left.argmin()], 0, r_of(x, y) ** 2], abs=0.005)
    assert figures(student.step.prediction.question) == figures(said)[-1:]
    assert f"farthest {'below' if left.min() < 0 else 'above'} 0" in said
    first, middle, last = ("low" if part.mean() > 0 else "high" for part in np.array_split(left, 3))
    assert first == last
    assert f"too {middle} in the middle years, and too {first} at both ends" in said
    assert "right shape, its residuals show no pattern" in said
    assert f"a line is the {'wrong' if bend_of(x, y) else 'right'} shape" in said


@hints("r_squared/pattern", lambda _: [{"marker_x": year} for year in (1959, 1969, 1986, 2001)])
def _(student, hint):
    (x, y), year = student.points, student.board["trial"]["marker_x"]
    (there,) = residuals(x, y)[x == year]
    assert ("above the line, so the line predicts too little" if there > 0 else "too much there") in hint
    return {"marker_x": year + {"earlier": -1, "later": 1}[re.search(r"Try an? (\w+) year", hint)[1]]}


def points_of(problem):
    return problem.board.data.x, problem.board.data.y


@answer("work_out_r_squared")
def _(problem):
    fit, (total, left) = fitted(*points_of(problem)), figures(problem.item.prompt)
    assert [total, left] == near(fit.centered_tss, fit.ssr, within=0.006)
    assert figures(problem.working[0])[-1] == pytest.approx(1 - left / total, abs=0.0051)
    return [1 - left / total]


@answer("say_r_squared")
def _(problem):
    (r,) = figures(problem.item.prompt)
    assert r == pytest.approx(r_of(*points_of(problem)), abs=0.0051)
    return {
        "size": lambda choice: abs(figures(choice.shown)[0] - 100 * r**2) < 0.501,
        "what": lambda choice: (
            plain_text(choice.shown) == f"the variation in {problem.board.data.y_variable.name}"
        ),
    }


@answer("show_the_typical_miss")
def _(problem):
    fit = fitted(*points_of(problem))
    s, sizes = fit.scale**0.5, np.abs(fit.resid)
    assert all(problem.item.mark([str(typical)]).score for typical in (np.median(sizes), sizes.mean()))
    assert [problem.item.mark([str(share * s)]).slip.split()[-1] for share in (0.5, 1.5)] == [
        "narrow",
        "wide",
    ]
    assert figures(problem.working[0]) == [pytest.approx(s, rel=0.05), np.sum(sizes <= s), len(sizes)]
    return {"reach": s}


@answer("read_a_residual_plot")
def _(problem):
    (x, y), (_, ring) = points_of(problem), problem.board.shapes
    bend, line = bend_of(x, y), np.poly1d(np.polyfit(x, y, 1))
    row, *_ = np.flatnonzero((x == ring.x[0]) & np.isclose(residuals(x, y), ring.y[0]))
    true = {
        "pattern": {1: "a U-shaped curve", -1: "an arch", 0: "no pattern"}[bend],
        "shape": "wrong" if bend else "right",
        "amount": "too much" if line(x[row]) > y[row] else "too little",
    }
    assert ("positive" if y[row] > line(x[row]) else "negative") in problem.working[0]
    return {name: lambda choice, name=name: choice.shown == true[name] for name in true}
