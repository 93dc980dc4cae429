"""What is true in Fit by hand."""

import re

import numpy as np
import pytest
from scipy import optimize

import linreg_core as lr
from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import answer, claims, hints, prediction, residuals
from tests.lessons.student import plain as plain_runs
from tests.pages.lab import numbers_in


def line_of(student):
    return student.board["line"]["slope"], student.board["line"]["intercept"]


def rows_of(student):
    """Every row, since a board is sent only a sample of a large table."""
    data = student.step.board.data
    return data.x, data.y


def misses(student):
    x, y = rows_of(student)
    return y - np.polyval(line_of(student), x)


def paragraphs(student):
    return [plain_runs(each) for each in student.card["paragraphs"]]


def numbers_after(words, text):
    return (
        numbers_in(text.rpartition(words)[2]) if words in text else pytest.fail(f"No “{words}” in “{text}”")
    )


def sent(slope, intercept):
    return {"line": {"slope": float(slope), "intercept": float(intercept)}}


def about_the_means(student, slope, lift):
    x, y = student.points
    return sent(slope, y.mean() + lift - slope * x.mean())


def moved(student, turn=0.0, lift=0.0):
    slope, intercept = line_of(student)
    return sent(slope + turn, intercept + lift - turn * student.points[0].mean())


def follow_advice(student, hint):
    way = {"up": 1, "down": -1}[re.search(r"(?:whole line|right end) (up|down)", hint)[1]]
    return moved(student, lift=0.5 * way) if "whole line" in hint else moved(student, turn=0.15 * way)


def poor_lines(student):
    best = np.polyfit(*student.points, 1)[0]
    return [
        about_the_means(student, *each) for each in [(best, 12), (best, -12), (0, 0), (2 * best, 0), (-1, 9)]
    ]


hints("fit_by_hand/line", poor_lines)(follow_advice)
hints("fit_by_hand/squares", poor_lines)(follow_advice)


@claims("fit_by_hand/line")
def _(student):
    (slope, intercept), (of_slope, of_intercept) = line_of(student), paragraphs(student)
    y, start = rows_of(student)[1], student.board["start"]["intercept"]
    assert np.sum(misses(student) ** 2) < np.sum((y - start) ** 2)
    assert "better line has a shorter" in student.task
    if "line is flat" in of_slope:
        assert slope == 0
    else:
        assert numbers_after(" is ", of_slope)[0] == pytest.approx(abs(slope), rel=0.05)
        assert of_slope.endswith("higher." if slope > 0 else "lower.")
    assert " is 0" in of_intercept
    assert numbers_after("Here it is", of_intercept)[0] == pytest.approx(intercept, rel=0.006)
    assert "intercept" in student.board["parts"]


@hints("fit_by_hand/slope", lambda student: [about_the_means(student, each, 0) for each in (-2, 0.4, 1.5, 5)])
def _(student, hint):
    rise, run, slope = numbers_in(hint)
    assert rise == pytest.approx(line_of(student)[0] * student.board["extras"]["run"]["length"], rel=0.006)
    assert slope == pytest.approx(rise / run, rel=0.05)
    return moved(student, turn={"up": 0.2, "down": -0.2}[re.search(r"right end (\w+)", hint)[1]])


@claims("fit_by_hand/slope")
def _(student):
    (slope, intercept), run = line_of(student), student.board["extras"]["run"]
    x, (of_slope, of_prediction) = student.points[0], paragraphs(student)
    wanted, size = numbers_in(student.task)[:2]
    assert (wanted, size) == pytest.approx((slope, abs(slope)))
    assert f" {'up' if slope > 0 else 'down'} for each" in student.task
    assert numbers_after("across is", student.task) == pytest.approx([run["length"], slope])
    assert run["length"] != 1
    assert (
        x.min() - 0.05 * np.ptp(x) <= run["from"] < run["from"] + run["length"] <= x.max() + 0.05 * np.ptp(x)
    )
    assert "the rise divided by the run" in of_slope
    assert numbers_in(of_slope) == pytest.approx([slope * run["length"], run["length"], slope])
    assert "goes down has a negative rise and a negative slope" in of_slope
    assert "multiply x by the slope and add the intercept" in of_prediction
    at, *terms, result = numbers_after("At x =", of_prediction)
    assert terms == pytest.approx([slope, at, intercept], rel=1e-3)
    assert result == pytest.approx(slope * at + intercept, abs=0.01 * np.ptp(student.points[1]))


@hints(
    "fit_by_hand/residual",
    lambda student: [about_the_means(student, *each) for each in [(3, 0), (0, 0), (-2, 8), (-2, -8)]],
)
def _(student, hint):
    if end := re.search("right end (lower|higher)", hint):
        assert ("go down" in hint) == (end[1] == "lower")
        return moved(student, turn={"lower": -0.5, "higher": 0.5}[end[1]])
    assert ("above the line add up to more" in hint) == (misses(student).sum() > 0)
    return moved(student, lift={"up": 0.5, "down": -0.5}[re.search(r"whole line (\w+)", hint)[1]])


@prediction("fit_by_hand/residual")
def _(student):
    off = misses(student)
    assert abs(off.sum()) <= 1e-6 * np.abs(off).sum()
    return "the wrong way" if line_of(student)[0] * np.polyfit(*rows_of(student), 1)[0] < 0 else "too flat"


@claims("fit_by_hand/residual")
def _(student):
    off, (of_totals, of_one) = misses(student), paragraphs(student)
    assert "positive above the line, and negative below" in plain(student.step.prediction.question)
    assert f"goes {'down' if np.polyfit(*rows_of(student), 1)[0] > 0 else 'up'} to the right" in student.task
    low, high = numbers_in(student.task)
    assert low == -high < off.sum() < high < np.abs(off).sum() / 2
    assert re.search("above the line add up to [^−]+, and those below to −", of_totals)
    assert numbers_in(of_totals) == pytest.approx([off[off > 0].sum(), off[off < 0].sum(), 0], rel=0.006)
    dot = student.board["extras"]["circled"]
    predicted = np.polyval(line_of(student), dot["x"])
    assert (dot["x"], dot["y"]) in zip(*student.points, strict=True)
    assert "the real value minus the predicted value" in of_one
    assert numbers_in(of_one)[:2] == pytest.approx([dot["y"], predicted], rel=0.006)
    assert numbers_in(of_one)[2] == pytest.approx(dot["y"] - predicted, rel=0.05)


@prediction("fit_by_hand/squares")
def _(student):
    stick = np.abs(residuals(*student.points)).max() or 1
    return {2: "Twice", 3: "Three times", 4: "Four times"}[round((2 * stick) ** 2 / stick**2)]


@claims("fit_by_hand/squares")
def _(student):
    of_best, of_far_dots, of_signs = paragraphs(student)
    least, squares = np.sum(residuals(*rows_of(student)) ** 2), misses(student) ** 2
    assert "cannot get smaller" in student.task
    assert "has the smallest SSE" in of_best
    assert numbers_in(of_best) == pytest.approx([least, squares.sum()], rel=1e-4)
    assert {"best", "squares", "sse"} <= set(student.board["parts"])
    assert "twice as long makes a square with four times" in of_far_dots
    assert squares.argmax() == np.abs(misses(student)).argmax()
    assert "farthest from the line add the most" in of_far_dots
    assert squares.min() >= 0
    assert "never negative" in of_signs


@answer("fit_a_line")
def _(problem):
    x, y = problem.board.data.x, problem.board.data.y
    slope, intercept = np.polyfit(x, y, 1)
    r = np.corrcoef(x, y)[0, 1]
    assert f"go {'neither' if abs(r) < 0.1 else 'up' if r > 0 else 'down'}" in problem.working[0]
    return lr.Line(float(slope), float(intercept))


@answer("place_a_residual")
def _(problem):
    data, start, prompt = problem.board.data, problem.board.marker, plain(problem.item.prompt)
    predicted, gap = numbers_after("predicts", prompt)[0], numbers_after("residual is", prompt)[0]
    on_line = np.polyval(np.polyfit(data.x, data.y, 1), start.x)
    assert predicted == start.y == pytest.approx(on_line, abs=0.02 * np.ptp(data.y))
    real = optimize.brentq(lambda y: y - predicted - gap, data.y.min(), data.y.max())
    assert ("positive residual is above" if gap > 0 else "negative residual is below") in problem.working[0]
    assert numbers_in(plain(problem.working[0])) == pytest.approx([predicted, gap, real])
    return {"marker_x": start.x, "marker_y": real}


@answer("say_what_a_line_means")
def _(problem):
    line = np.poly1d([problem.board.line.slope, problem.board.line.intercept])
    is_slope, change = "slope" in problem.item.prompt, line(1) - line(0)
    if is_slope:
        assert f"prediction goes {'up' if change > 0 else 'down'}" in problem.working[0]
    assert numbers_in(plain(problem.working[0]))[0] == pytest.approx(change if is_slope else line(0))
    return {
        "kind": lambda choice: choice.shown == "predicted",
        "size": lambda choice: (
            numbers_in(choice.shown)[0] == pytest.approx(abs(change) if is_slope else line(0))
        ),
        "way": lambda choice: choice.shown == ("higher" if change > 0 else "lower"),
        "place": lambda choice: numbers_in(choice.shown)[0] == 0,
    }


@answer("calculate_with_a_line")
def _(problem):
    prompt, line = plain(problem.item.prompt), problem.board.line
    if "slope" in prompt:
        x1, y1, x2, y2 = numbers_after("passes through", prompt)
        right = np.polyfit([x1, x2], [y1, y2], 1)[0]
        assert [line(x1), line(x2)] == pytest.approx([y1, y2])
    else:
        right = np.polyval([line.slope, line.intercept], numbers_after(" is ", prompt)[0])
    assert numbers_in(plain(problem.working[0]))[-1] == pytest.approx(right, rel=1e-3)
    return [right]
