"""What is true in Likelihood, worked out with SciPy from what the board is sent."""

import re

import numpy as np
import pytest
from scipy import optimize, stats

from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import SEEN, answer, claims, hints, prediction, residuals
from tests.pages.lab import numbers_in


def dots(student):
    """All of them, even where the board draws a sample."""
    x, y = student.points
    return (x, y) if len(x) == student.board["bowl"]["n"] else (student.study.data.x, student.study.data.y)


def sigma_of(student):
    return student.board["extras"]["sigma"]


def score(errors, sigma):
    return stats.norm.logpdf(errors, scale=sigma).sum()


def likeliest_sigma(errors):
    size = np.abs(errors).max()
    return size * optimize.minimize_scalar(lambda it: -score(errors / size, it), bounds=(0.01, 2)).x


def share_inside(student):
    return np.mean(np.abs(residuals(*dots(student))) <= sigma_of(student) * (1 + 1e-9))


def sigmas(*factors):
    return lambda student: [{"sigma": factor * residuals(*dots(student)).std()} for factor in factors]


@claims("likelihood/curves")
def _(student):
    x, y = dots(student)
    assert residuals(x, y).std() > SEEN * np.ptp(y)
    sigma, percent = numbers_in(student.explanation.split("\n")[0])
    assert sigma == pytest.approx(sigma_of(student), rel=6e-3)
    assert percent == pytest.approx(100 * share_inside(student), abs=0.51)
    shares = {"one third": 1 / 3, "half": 1 / 2, "two thirds": 2 / 3}
    asked, told = (
        shares[re.search("about (.*?) of the", it)[1]] for it in (student.task, student.explanation)
    )
    assert share_inside(student) == pytest.approx(asked, abs=0.11)
    assert stats.norm.cdf(1) - stats.norm.cdf(-1) == pytest.approx(told, abs=0.02)
    near, far = ("often", "rarely") if stats.norm.pdf(0) > stats.norm.pdf(3) else ("rarely", "often")
    assert f"{near} near the line, and {far} far away" in student.task


@hints("likelihood/curves", sigmas(0.1, 0.7, 1.4, 3))
def _(student, hint):
    assert numbers_in(hint) == pytest.approx([100 * share_inside(student)], abs=0.51)
    return {"sigma": sigma_of(student) * {"few": 1.1, "many": 0.9}[re.search(r"too (\w+)", hint)[1]]}


@prediction("likelihood/width")
def _(student):
    errors = residuals(*student.points)
    return "nearly 0" if score(errors, errors.std() / 50) < score(errors, errors.std()) - 20 else "larger"


@claims("likelihood/width")
def _(student):
    errors = residuals(*student.points)
    best, (first, second) = likeliest_sigma(errors), student.explanation.split("\n")
    assert numbers_in(second)[:3] == pytest.approx([errors @ errors, len(errors), best], rel=6e-3)
    assert "divide the SSE by the number of dots, and take the square root" in second
    assert np.median(np.abs(errors)) > best / 5, "It is the size of a typical residual."
    factors = {"small": 0.2, "large": 8}
    vanishing, short = (best * factors[size] for size in re.findall(r"If σ is too (\w+)", first))
    peak = stats.norm.pdf(0, scale=best)
    assert stats.norm.pdf(np.abs(errors).max(), scale=vanishing) < 1e-4 * peak
    assert stats.norm.pdf(errors, scale=short).max() < 0.2 * peak
    assert re.search("far dot is almost 0.*every bar is short", first)
    higher, lower = numbers_in(student.task)
    assert f"is {'higher' if higher > lower else 'lower'} than" in student.task
    is_highest = score(errors, sigma_of(student)) > max(score(errors, vanishing), score(errors, short))
    assert f"makes it {'highest' if is_highest else 'lowest'}" in student.task
    assert "rises whenever the likelihood does" in student.task


@hints("likelihood/width", sigmas(0.2, 0.8, 1.25, 4))
def _(student, hint):
    errors, sigma = residuals(*student.points), sigma_of(student)
    assert "can be higher" in hint
    assert score(errors, sigma) < score(errors, likeliest_sigma(errors))
    row = np.abs(errors).argmax() if "farthest" in hint else np.abs(errors).argmin()
    better = sigma * {"narrow": 1.1, "wide": 0.9}[re.search(r"so (\w+) that", hint)[1]]
    assert score(errors[row], better) > score(errors[row], sigma), "The move helps the dots that it names."
    return {"sigma": better}


def likeliest_line(student):
    """Found by a search, which knows nothing of squares."""
    x, y = dots(student)
    u, v, sigma = stats.zscore(x), stats.zscore(y), sigma_of(student) / y.std()
    tilt, height = optimize.minimize(lambda it: -score(v - it[0] * u - it[1], sigma) / len(x), [0, 1]).x
    slope = tilt * y.std() / x.std()
    return slope, y.mean() + height * y.std() - slope * x.mean()


@prediction("likelihood/line")
def _(student):
    ratio = likeliest_line(student)[0] / np.polyfit(*dots(student), 1)[0]
    return "match" if abs(ratio - 1) < 1e-3 else "steeper" if ratio > 1 else "flatter"


@claims("likelihood/line")
def _(student):
    (x, y), said = dots(student), student.explanation
    slope, intercept = np.polyfit(x, y, 1)
    shown = np.abs(numbers_in(said))
    assert shown[0] == pytest.approx(abs(slope), rel=1e-3) or shown[1] == pytest.approx(abs(slope), rel=1e-3)
    assert np.abs(shown - abs(intercept)).min() <= 1e-3 * max(abs(intercept), y.std())
    near, far = residuals(x, y), residuals(x, y) + y.std()
    assert near @ near < far @ far
    rises = score(near, sigma_of(student)) > score(far, sigma_of(student))
    assert f"SSE falls, the log-likelihood {'rises' if rises else 'falls'}" in said
    assert f"{'smallest' if rises else 'largest'} SSE makes the dots most likely" in said
    assert f"as {'high' if rises else 'low'} as you can" in student.task
    pictures = student.step.prediction.pictures
    assert abs(pictures["flatter"][0].x[0]) < abs(slope) < abs(pictures["steeper"][0].x[0])


def shifted(student, line, tilt, lift):
    x, y = dots(student)
    turn = tilt * y.std() / x.std()
    return {
        "line": {
            "slope": line["slope"] + turn,
            "intercept": line["intercept"] - turn * x.mean() + lift * y.std(),
        }
    }


def poor_lines(student):
    best = student.board["bowl"]["best"]
    return [shifted(student, best, *off) for off in ((0.7, 0), (-0.7, 0), (0, 0.7), (0, -0.7), (-0.6, 0.8))]


@hints("likelihood/line", poor_lines)
def _(student, hint):
    assert "can be higher" in hint
    part, way = re.search("(whole line|right end) (up|down)", hint).groups()
    move = {"up": 0.05, "down": -0.05}[way]
    return shifted(student, student.board["line"], *((0, move) if part == "whole line" else (move, 0)))


@answer("set_the_spread")
def _(problem):
    errors = residuals(problem.board.data.x, problem.board.data.y)
    assert not problem.item.mark([repr(problem.board.extras["sigma"])]).score
    assert problem.item.mark([str(np.quantile(np.abs(errors), 2 / 3))]).score
    return {"sigma": likeliest_sigma(errors)}


@answer("work_out_sigma")
def _(problem):
    errors = residuals(problem.board.data.x, problem.board.data.y)
    count, sse = numbers_in(plain(problem.item.prompt))
    assert (count, sse) == pytest.approx((len(errors), errors @ errors), rel=6e-3)
    return [likeliest_sigma(errors)]


@answer("find_the_likeliest")
def _(problem):
    x, y = problem.board.data.x, problem.board.data.y
    sigma = residuals(x, y).std()
    scores = {it.label: score(y - it.x[0] * x - it.y[0], sigma) for it in problem.board.shapes}
    best = max(scores, key=scores.get)
    assert sorted(numbers_in(plain(problem.item.prompt))) == sorted(map(round, scores.values()))
    return {
        "line": lambda choice: choice.shown == f"line {best}",
        "score": lambda choice: numbers_in(choice.shown) == [round(scores[best])],
    }
