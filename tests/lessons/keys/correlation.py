"""What is true in Correlation."""

import re

import numpy as np
import pytest
import statsmodels.api as sm

from linreg_core import simulate_correlated
from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.kit import answer, claims, hints, prediction, r_of
from tests.pages.lab import numbers_in

PAIRS = {
    "direction": ("falling", "rising"),
    "form": ("straight", "curved"),
    "strength": ("weak", "strong"),
    "outlier": ("no outlier", "one outlier"),
}


def described(x, y):
    """A word from each pair, by statsmodels' deleted residuals and the R² of a line and of a parabola."""
    x, y = ((each - each.mean()) / each.std() for each in (x, y))
    fit = sm.OLS(y, np.vander(x, 3)).fit()
    far = np.arange(len(x)) == np.abs(fit.resid).argmax()
    rest = sm.OLS(y[~far], np.vander(x[~far], 3)).fit()
    gap = abs(y[far] - rest.predict(np.vander(x[far], 3)))[0]
    has_outlier = gap > max(4.5 * rest.scale**0.5, 0.045 * np.ptp(y))
    if has_outlier:
        x, y, fit = x[~far], y[~far], rest
    r = r_of(x, y)
    is_curved = fit.rsquared - r**2 > max(0.27 * (1 - r**2), 0.0054)
    truths = r > 0, is_curved, fit.rsquared > 0.55**2, has_outlier
    return {name: pair[int(truth)] for (name, pair), truth in zip(PAIRS.items(), truths, strict=True)}


@claims("correlation/describe")
def _(student):
    words = described(*student.points)
    assert "is {direction}, {form} and {strength}, with {outlier}.".format(**words) in student.explanation
    assert re.search(r"is higher, .* tends to be (\w+)", student.explanation)[1] == (
        "higher" if words["direction"] == "rising" else "lower"
    )
    assert {name: PAIRS[name][int(at)] for name, at in student.board["trial"].items()} == words
    assert bool(student.board["shapes"]) == (words["outlier"] == "one outlier")
    assert "outlier lies far from" in student.explanation


ALL_WRONG = {"direction": 0, "form": 1, "strength": 0, "outlier": 1}


@hints("correlation/describe", lambda _: [{"form": 0}, ALL_WRONG])
def _(student, hint):
    doubted = {
        "each of the four": ALL_WRONG,
        "really get lower": {"direction": 1},
        "curved only if": {"form": 0},
        "In a weak pattern": {"strength": 1},
        "is not one": {"outlier": 0},
    }
    (move,) = (move for words, move in doubted.items() if words in hint)
    return move


@claims("correlation/guess")
def _(student):
    r, said = r_of(*student.points), student.explanation
    assert student.board["extras"]["r"] == pytest.approx(r)
    assert numbers_in(said)[-1] == pytest.approx(r, abs=0.0051)
    examples = [
        (it["r"], *np.polyfit(it["x"], it["y"], 1, full=True)[:2])
        for it in student.board["extras"]["examples"]
    ]
    signs = {"positive" if r > 0 else "negative" for r, line, _ in examples if line[0] > 0.1}
    assert signs == {re.search(r"r is (\w+) when the dots rise", said)[1]}
    assert f"{({'positive', 'negative'} - signs).pop()} when they fall" in said
    closest, *_, loosest = (abs(r) for r, _, sse in sorted(examples, key=lambda it: it[2].sum()))
    assert f"closer they lie to a straight line, the {'farther' if closest > loosest else 'nearer'} r" in said
    assert numbers_in(student.task) == [-1, 1, 3, 0.2]


@hints("correlation/guess", lambda _: [{"guess": guess} for guess in (-1, -0.4, 0, 0.4, 1)])
def _(student, hint):
    extras = student.board["extras"]
    guess, r = extras["guess"], r_of(*student.points)
    truths = {
        "was close": abs(guess - r) < 0.206,
        "wrong sign. Dots that rise have a positive r": guess * r < 0,
        "too strong. Widely scattered dots have an r nearer to 0": abs(guess) > abs(r),
        "too weak. Dots in a narrow band have an r farther from 0": abs(guess) <= abs(r),
    }
    assert [truth for words, truth in truths.items() if words in hint] == [True]
    return {"guess": round(r_of(*simulate_correlated(extras["seed"] + 1)), 1)}


def areas(x, y):
    return (x - x.mean()) * (y - y.mean())


def chosen_row(student):
    (x, y), board = student.points, student.board
    at = [board["trial"].get(f"marker_{axis}", board["marker"][axis]) for axis in "xy"]
    return np.flatnonzero((x == at[0]) & (y == at[1]))[-1]


@prediction("correlation/rectangles")
def _(student):
    x, y = student.points
    gain = np.cov([*x, x.min()], [*y, y.min()])[0, 1] * len(x) - areas(x, y).sum()
    return "positive" if gain > 0 else "negative"


@claims("correlation/rectangles")
def _(student):
    (x, y), said = student.points, student.explanation
    r, each = r_of(x, y), areas(x, y)
    assert f"most towards a {'positive' if r > 0 else 'negative'} r" in student.task
    assert "A larger rectangle counts for more" in student.task
    assert each[chosen_row(student)] == pytest.approx(each.max() if r > 0 else each.min())
    below = (x.min() - x.mean(), y.min() - y.mean())
    assert f"both parts are {'negative' if max(below) < 0 else 'positive'}" in said
    assert f"area there is {'positive' if np.prod(below) > 0 else 'negative'}" in said
    assert "Green rectangles add, and pink ones subtract" in said
    covariance = each.sum() / (len(x) - numbers_in(said.split("dots minus")[1])[0])
    assert covariance == pytest.approx(np.cov(x, y)[0, 1])
    assert covariance / x.std(ddof=1) / y.std(ddof=1) == pytest.approx(r)
    assert ("does not change r" in said) == np.isclose(r_of(12 * x, y / 1000), r)
    assert {"rectangles", "covariance", "r"} <= set(student.board["parts"])


def small_rectangles(student):
    x, y = student.points
    rows = np.flatnonzero(areas(x, y) < 0.8 * areas(x, y).max())
    return [{"marker_x": x[row], "marker_y": y[row]} for row in rows]


@hints("correlation/rectangles", small_rectangles)
def _(student, hint):
    (x, y), row = student.points, chosen_row(student)
    assert ("the other way" in hint) == (areas(x, y)[row] * r_of(x, y) < 0)
    dots = sorted({*zip(x, y, strict=True)})
    stride = {"farther right": 1, "higher up": 1, "farther left": -1, "lower down": -1}[
        hint.split("Look ")[1][:-1]
    ]
    to = dots.index((x[row], y[row])) + stride
    assert 0 <= to < len(dots)
    return {"marker_x": dots[to][0], "marker_y": dots[to][1]}


def curve_of(student):
    """The dots before the circled one was moved. It was the mirror image of the first."""
    x, y = student.points
    return np.r_[x[:-1], x[-2] + 1], np.r_[y[:-1], y[0]]


@prediction("correlation/limits")
def _(student):
    return f"About {abs(round(r_of(*curve_of(student)), 1)):g}$"


@claims("correlation/limits")
def _(student):
    (x, y), said = curve_of(student), student.explanation
    before, low, high = numbers_in(student.task)
    assert r_of(x, y) == pytest.approx(before) == numbers_in(said)[0]
    assert low < r_of(*student.points) < high
    np.testing.assert_allclose(np.polyval(np.polyfit(x, y, 2), x), y)
    assert ("fell and then rose" if y[0] > y[len(y) // 2] else "rose and then fell") in said
    assert f"It {'raised' if r_of(*student.points) > before else 'lowered'} r" in said


def dot_at(x, y):
    return {"points": [{"id": 10, "x": min(x, 25), "y": min(y, 22)}]}


@hints("correlation/limits", lambda _: [dot_at(*at) for at in ((11, 9), (25, 22), (1, 21), (24, 1))])
def _(student, hint):
    x, y = student.points
    assert ("too low" if r_of(x, y) < 0.6 else "too high") in hint
    if "up and to the right" in hint:
        return dot_at(x[-1] + 0.5, y[-1] + 0.5)
    assert "towards the others" in hint
    return dot_at(x[-1] + 0.05 * (x.mean() - x[-1]), y[-1] + 0.05 * (y.mean() - y[-1]))


def points_of(problem):
    return problem.board.data.x, problem.board.data.y


@answer("describe_a_plot")
def _(problem):
    words = described(*points_of(problem))
    return {name: lambda choice, name=name: choice.shown == words[name] for name in words}


@answer("estimate_r")
def _(problem):
    r = r_of(*points_of(problem))
    assert not any(problem.item.mark([str(r + off)]).score for off in (-0.22, 0.22))
    assert numbers_in(plain_text(problem.working[0]))[-1] == pytest.approx(r, abs=0.0051)
    return {"estimate": round(20 * r) / 20}


@answer("work_out_r")
def _(problem):
    x, y = points_of(problem)
    covariance, sd_x, sd_y = given = numbers_in(plain_text(problem.item.prompt))
    assert given == pytest.approx([np.cov(x, y)[0, 1], x.std(ddof=1), y.std(ddof=1)], rel=0.006)
    return [round(covariance / sd_x / sd_y, 2)]


@answer("move_r")
def _(problem):
    (x, y), prompt = points_of(problem), plain_text(problem.item.prompt)
    (r, goal), way = numbers_in(prompt), 1 if "above" in prompt else -1
    assert r == pytest.approx(r_of(x, y), abs=0.0051)
    places = [(a, b) for a in np.linspace(x.min(), x.max(), 5) for b in np.linspace(y.min(), y.max(), 5)]
    passed = [way * (r_of([*x, a], [*y, b]) - goal) > 0 for a, b in places]
    assert [bool(problem.item.mark([str(a), str(b)]).score) for a, b in places] == passed
    assert sum(passed) <= len(places) / 3
    return dict(zip(("marker_x", "marker_y"), places[passed.index(True)], strict=True))
