"""What is true in Least squares."""

import re

import numpy as np
import pytest
from scipy import stats

import linreg_core as lr
from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.kit import answer, claims, hints, prediction, r_of
from tests.pages.lab import numbers_in


def sums(student):
    """The mean of x, the mean of y and the best line. The plot of a large set shows only a sample."""
    x, y = student.points
    if len(x) < student.board["bowl"]["n"]:
        x, y = student.study.data.x, student.study.data.y
    return x, y, np.poly1d(np.polyfit(x, y, 1))


def sse(x, y, slope, height):
    """Of the line with this height at the mean of x."""
    return np.sum((y - height - slope * (x - x.mean())) ** 2)


def line_of(student):
    return lr.Line(**student.board["line"])


def sent(x, slope, height):
    return {"line": {"slope": slope, "intercept": height - slope * x.mean()}}


def near(*values, within):
    return pytest.approx(list(values), rel=within, abs=1e-9)


@prediction("least_squares/means")
def _(student):
    """A place counts only if the line passes through it for other dots too."""
    x, y = student.points
    random = np.random.RandomState(0)
    x, y = (each + each.std() * random.normal(size=len(each)) for each in (x, y))
    places = {
        "both zero": (0, 0),
        "mean x and mean y": (x.mean(), y.mean()),
        "farthest": (x.max(), y[x.argmax()]),
    }
    line = np.poly1d(np.polyfit(x, y, 1))
    (passed,) = [words for words, (a, b) in places.items() if abs(line(a) - b) < 1e-7 * y.std()]
    return passed


@claims("least_squares/means")
def _(student):
    (x, y, best), line, said = sums(student), line_of(student), student.explanation
    assert line(x.mean()) == pytest.approx(y.mean())
    for slope in (line.slope, best[1], -line.slope):
        around = [sse(x, y, slope, y.mean() + lift * y.std()) for lift in (0, -0.01, 0.01)]
        assert f"SSE is {'smallest' if np.argmin(around) == 0 else 'largest'} when" in said
    assert "SSE is smallest" in student.task
    means = [numbers_in(said.split(sign)[1])[0] for sign in ("x̄ =", "ȳ =")]
    assert means == near(x.mean(), y.mean(), within=0.006)
    assert best(x.mean()) == pytest.approx(y.mean())
    assert "means" in student.board["parts"]


def lifted(student, *shares):
    x, y = student.points
    line = line_of(student)
    return [sent(x, line.slope, line(x.mean()) + share * np.ptp(y)) for share in shares]


@hints("least_squares/means", lambda student: lifted(student, 0, 0.3, -0.5))
def _(student, hint):
    return lifted(student, {"up": 0.02, "down": -0.02}[re.search(r"line (\w+)", hint)[1]])[0]


@claims("least_squares/lowest")
def _(student):
    (x, y, best), said = sums(student), student.explanation
    assert numbers_in(said) == near(best[1], within=1e-3)
    assert (line_of(student).slope, line_of(student)(x.mean())) == pytest.approx((best[1], y.mean()))
    left, at, right = (sse(x, y, best[1] + turn * y.std() / x.std(), y.mean()) for turn in (-0.1, 0, 0.1))
    assert left == pytest.approx(right), "The curve is flat there."
    lowest, smaller = ("lowest", "smaller") if at < left else ("highest", "larger")
    assert f"one {lowest} point" in said
    assert f"No line has a {smaller} SSE" in said
    assert f"At its {lowest} point, the curve is flat" in said
    assert f"the {lowest} SSE" in student.task


def turned(student, *changes):
    x, y = student.points
    return [sent(x, line_of(student).slope + change, y.mean()) for change in changes]


@hints("least_squares/lowest", lambda student: turned(student, 0, -3, 5))
def _(student, hint):
    return turned(student, {"right": 0.2, "left": -0.2}[re.search(r"to the (\w+)", hint)[1]])[0]


@claims("least_squares/table")
def _(student):
    (x, y, best), row = sums(student), student.board["extras"]["row"]
    dx, dy = x - x.mean(), y - y.mean()
    first, second, third = map(numbers_in, student.explanation.split("\n"))
    assert first == near(dx[row] * dy[row], dx @ dy, dx @ dx, best[1], within=1e-3)
    assert second == near(r_of(x, y), y.std(ddof=1), x.std(ddof=1), best[1], within=2e-3)
    assert (
        "Multiply r by the standard deviation of y, and divide by the standard deviation of x"
        in student.explanation
    )
    assert "ȳ − slope × x̄" in student.explanation
    assert third == near(y.mean(), best[1], x.mean(), best[0], within=2e-3)
    run, rise = numbers_in(" ".join(student.board["extras"]["rows"][row][2:4]))
    assert run * rise == pytest.approx(first[0], rel=1e-3)


@hints("least_squares/table", lambda _: [{"typed": typed} for typed in (0, -100, 5, 9000)])
def _(student, hint):
    extras = student.board["extras"]
    run, rise = numbers_in(" ".join(extras["rows"][extras["blank"]][2:4]))
    if "sign" in hint:
        assert "positive only if both numbers have the same sign" in hint
        assert student.board["trial"]["typed"] * run * rise < 0
        return {"typed": -student.board["trial"]["typed"]}
    return {"typed": np.prod(numbers_in(hint))}


@claims("least_squares/predict")
def _(student):
    (x, y, best), at = sums(student), student.board["marker"]["x"]
    assert x.min() <= at <= x.max()
    assert pytest.approx(at, rel=1e-3) in numbers_in(student.task)
    assert student.board["trial"]["marker_y"] == pytest.approx(best(at))
    first, second, third = student.explanation.split("\n")
    assert pytest.approx(best(at), rel=1e-3) in numbers_in(first)
    assert sorted(map(abs, numbers_in(second))) == near(*sorted(map(abs, best.coefficients)), within=1e-3)
    names = [student.board[label].split(" (")[0] for label in ("xLabel", "yLabel")]
    assert (
        "from {}, so it is called the independent variable. What we predict, {}, is the dependent".format(
            *names
        )
        in third
    )
    assert y.min() - 0.2 * np.ptp(y) < best(at) < y.max() + 0.2 * np.ptp(y)


@hints("least_squares/predict", lambda _: [{"marker_y": height} for height in (45, 70, 100)])
def _(student, hint):
    assert numbers_in(hint) == [student.board["marker"]["x"]]
    return {
        "marker_y": student.board["trial"]["marker_y"]
        + {"high": -1, "low": 1}[re.search(r"too (\w+)", hint)[1]]
    }


def given(problem):
    data = problem.board.data
    return data.x, data.y, numbers_in(plain_text(problem.item.prompt).replace("²", ""))


@answer("set_the_height")
def _(problem):
    x, y, (mean_x, mean_y) = given(problem)
    assert [mean_x, mean_y] == near(x.mean(), y.mean(), within=0.006)
    slope = problem.board.line.slope
    assert slope == pytest.approx(stats.linregress(x, y).slope)
    for lift, side in ((0.06, "above"), (-0.06, "below")):
        intercept = y.mean() + lift * np.ptp(y) - slope * x.mean()
        assert side in problem.item.mark([str(slope), str(intercept)]).slip
    return lr.Line(slope, mean_y - slope * mean_x)


@answer("find_the_slope")
def _(problem):
    x, y, numbers = given(problem)
    slope = (
        numbers[0] / numbers[1] if "total" in problem.item.prompt else numbers[0] * numbers[2] / numbers[1]
    )
    assert slope == pytest.approx(stats.linregress(x, y).slope, rel=0.02)
    assert numbers_in(plain_text(problem.working[0]))[-1] == pytest.approx(slope, rel=0.006)
    return [slope]


@answer("find_the_intercept")
def _(problem):
    x, y, (slope, mean_x, mean_y) = given(problem)
    assert [slope, mean_x, mean_y] == near(stats.linregress(x, y).slope, x.mean(), y.mean(), within=0.006)
    assert numbers_in(plain_text(problem.working[0])) == near(
        mean_y, slope, mean_x, mean_y - slope * mean_x, within=0.006
    )
    return [mean_y - slope * mean_x]
