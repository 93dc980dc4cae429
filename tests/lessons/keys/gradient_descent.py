"""What is true in Gradient descent, worked out with NumPy from what the board is sent."""

import re

import numpy as np
import pytest

import linreg_core as lr
from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import answer, claims, hints, prediction
from tests.pages.lab import numbers_in


def sent(student):
    return student.board["extras"]


def bowl(student):
    """The mean of x, its standard deviation, and the best line's place on the map."""
    x, y = student.points
    if len(x) < student.board["bowl"]["n"]:
        x, y = student.study.data.x, student.study.data.y
    return x, y, np.array([np.polyfit(x, y, 1)[0] * x.std(), y.mean()])


def place(x, line):
    return np.array([line["slope"] * x.std(), line["slope"] * x.mean() + line["intercept"]])


def offsets(student):
    """Of each line of the run from the best line."""
    x, _, best = bowl(student)
    return np.array([place(x, line) - best for line in sent(student)["lines"]])


def distances(student):
    return np.linalg.norm(offsets(student), axis=1)


def loss(student, line):
    x, y, _ = bowl(student)
    return student.study.notation.loss_share * np.mean((y - line["slope"] * x - line["intercept"]) ** 2)


def moved(line, mean_x, by_slope, by_height):
    slope = line["slope"] + by_slope
    return {"slope": slope, "intercept": line["intercept"] - by_slope * mean_x + by_height}


def shapes_of(student, thing, kind="path"):
    return [each for each in student.board["shapes"] if (each["thing"], each["kind"]) == (thing, kind)]


def with_setting(student, value):
    return student.attempt({sent(student)["setting"]["name"]: value})


def next_setting(student, way):
    setting = sent(student)["setting"]
    assert 0 <= setting["chosen"] + way < len(setting["values"])
    return {setting["name"]: setting["values"][setting["chosen"] + way]}


def settings_at(*positions):
    return lambda student: [
        {sent(student)["setting"]["name"]: sent(student)["setting"]["values"][at]} for at in positions
    ]


@claims("gradient_descent/step")
def _(student):
    (x, _, best), (start,), said = bowl(student), sent(student)["lines"], student.explanation
    before, after = loss(student, start), loss(student, student.board["line"])
    assert numbers_in(said) == pytest.approx([before, after], rel=6e-3)
    assert re.search("was .* at the start, and now it is", said)
    steps = 1e-3 * np.linalg.norm(place(x, start) - best) * np.diag([1 / x.std(), 1])
    for step, gradient in zip(steps, sent(student)["gradients"], strict=True):
        up, down = (loss(student, moved(start, x.mean(), *(way * step))) for way in (1, -1))
        assert (up - down) / 2 / step.sum() == pytest.approx(gradient, rel=1e-3)
        effect = "raises" if (up > down) == (gradient > 0) else "lowers"
        assert f"A positive gradient means that a larger value {effect} the loss" in student.task
    is_against = np.dot(place(x, student.board["line"]) - place(x, start), place(x, start) - best) < 0
    assert f"both changes {'lower' if after < before else 'raise'} the loss" in student.task
    assert f"step {'against' if is_against else 'along'} the gradient goes downhill" in said
    at_cross = loss(student, student.board["bowl"]["best"])
    assert f"loss is {'lowest' if at_cross < after else 'highest'} at the blue cross" in said
    assert "rings" in student.board["parts"]


def poor_steps(student):
    (x, _, best), (start,) = bowl(student), sent(student)["lines"]
    ways = (best - place(x, start)) / [x.std(), 1]
    shares = [(-0.4, 0.4), (0.4, -0.4), (-0.4, -0.4), (0, 0.5), (0.5, 0), (2.3, 2.3)]
    return [{"line": moved(start, x.mean(), *(ways * share))} for share in shares]


@hints("gradient_descent/step", poor_steps)
def _(student, hint):
    x, y, _ = bowl(student)
    line, (start,) = student.board["line"], sent(student)["lines"]
    if "shorter step" in hint:
        assert loss(student, line) > loss(student, start)
        return {"line": {name: line[name] + 0.1 * (start[name] - line[name]) for name in line}}
    sign, name, effect = re.search(r"is (\w+), so a larger (\w+) (\w+) the loss", hint).groups()
    axis = ["slope", "height"].index(name)
    assert (sent(student)["gradients"][axis] > 0) == (sign == "positive")
    step = {"raises": -0.1, "lowers": 0.1}[effect] * y.std() * np.diag([1 / x.std(), 1])[axis]
    return {"line": moved(line, x.mean(), *step)}


@prediction("gradient_descent/rate")
def _(student):
    lengths = np.linalg.norm(np.diff(offsets(student), axis=0), axis=1)
    return "shorter" if (np.diff(lengths) < 0).all() else "longer"


@claims("gradient_descent/rate")
def _(student):
    said, setting, share = student.explanation, sent(student)["setting"], student.study.notation.loss_share
    assert numbers_in(student.task) == [len(distances(student)) - 1]
    assert distances(student)[-1] < 0.02 * distances(student)[0]
    first, second = offsets(student)[:2]
    rate, gradient = float(setting["labels"][setting["chosen"]]), share * 2 * first
    sign = {"−": -1, "+": 1}[re.search("new value = old value (.) rate × gradient", said)[1]]
    assert second == pytest.approx(first + sign * rate * gradient, rel=1e-4)
    is_shrinking = distances(student)[-1] < distances(student)[0]
    assert f"gradient is {'small, so the steps get shorter' if is_shrinking else 'large'}" in said
    lowest = loss(student, student.board["bowl"]["best"])
    for thing, words, rate in zip(
        ("group3", "group2"), said.split("With a ")[1:], numbers_in(said), strict=True
    ):
        factor = 1 - 2 * share * rate
        excess = share * distances(student)[0] ** 2 * factor ** (2 * np.arange(6))
        assert shapes_of(student, thing)[0]["y"] == pytest.approx(lowest + excess, rel=1e-4)
        assert ("loss grows" in words) == ("diverge" in words) == ("over the cross" in words) == (factor < -1)
        assert ("falls too slowly" in words) == (0.8 < factor < 1)


@hints("gradient_descent/rate", settings_at(0, 3, 6, -4, -2, -1))
def _(student, hint):
    first, second = offsets(student)[:2]
    assert ("jumps over" in hint) == (first @ second < 0)
    assert ("stops before" in hint) == (first @ second > 0)
    return next_setting(student, {"short": 1, "long": -1}[re.search(r"too (\w+)", hint)[1]])


def elongation(x):
    return np.linalg.cond(np.c_[x, np.ones(len(x))])


@claims("gradient_descent/scaling")
def _(student):
    (x, _, _), said = bowl(student), student.explanation
    mean, times = numbers_in(said)[0], numbers_in(said.split("neither")[1])[0]
    assert abs(mean - x.mean()) < 0.06 * x.std()
    assert elongation((x - student.board["trial"]["centre"]) / x.std()) < 1.15
    assert "round when you subtract the mean" in said
    assert "subtract the mean, and then divide by the standard deviation" in said
    assert times == pytest.approx(elongation(x), rel=0.05)
    assert "times as long as they are wide" in said
    first, second = offsets(student)[:2]
    assert first @ (first - second) > 0.99 * np.linalg.norm(first) * np.linalg.norm(first - second)
    at_mean = distances(student)[-1]
    far = with_setting(student, sent(student)["setting"]["values"][0])
    assert f"Steps are {'slow' if distances(far)[-1] > 5 * at_mean else 'fast'} in long, narrow" in far.task
    assert f"find it more {'slowly' if distances(far)[-1] > at_mean else 'quickly'}" in said


@hints("gradient_descent/scaling", settings_at(0, 8, -4, -1))
def _(student, hint):
    x, _, _ = bowl(student)
    assert elongation((x - student.board["trial"]["centre"]) / x.std()) > 1.25, "They are not round yet."
    return next_setting(student, {"larger": 1, "smaller": -1}[re.search(r"Subtract a (\w+)", hint)[1]])


def is_inside(student):
    (ring,) = shapes_of(student, "explained")
    return distances(student)[-1] < np.ptp(ring["y"]) / 2


def is_wandering(student):
    return np.linalg.norm(np.diff(offsets(student), axis=0), axis=1).sum() > 2 * distances(student)[0]


@claims("gradient_descent/batches")
def _(student):
    (looks,), size = numbers_in(student.task), student.board["trial"]["batch"]
    smallest, largest, _ = student.explanation.split("\n")
    assert is_inside(student)
    assert "inside the green ring" in student.task
    assert 1 < size < looks == size * (len(distances(student)) - 1)
    for words in (smallest, largest):
        size, steps = numbers_in(words)
        with_setting(student, size)
        assert (size * steps, len(distances(student)) - 1) == (looks, steps)
        assert not is_inside(student)
        assert ("keeps wandering" in words) == is_wandering(student)
    first, last = offsets(student)
    assert ("stops short" in largest) == (first @ last > 0)
    assert "a better gradient" in largest
    assert first @ last > 0.98 * np.linalg.norm(first) * np.linalg.norm(last)


@hints("gradient_descent/batches", settings_at(0, 1, -2, -1))
def _(student, hint):
    assert not is_inside(student)
    assert ("wandering" in hint) == is_wandering(student)
    assert numbers_in(hint) in ([], [len(distances(student)) - 1])
    return next_setting(student, {"too few": 1, "so many": -1}[re.search("too few|so many", hint)[0]])


@answer("step_downhill")
def _(problem):
    x, (start,) = problem.board.data.x, problem.board.extras["lines"]
    step = -0.2 * np.array(problem.board.extras["gradients"]) / [x.var(), 1]
    return lr.Line(**moved(start, x.mean(), *step))


@answer("work_out_a_step")
def _(problem):
    data = problem.board.data
    old, gradient, rate = numbers_in(plain(problem.item.prompt))
    assert gradient == pytest.approx(2 * data.notation.loss_share * (old - data.y.mean()), rel=0.05)
    return [old - rate * gradient]


@answer("judge_a_rate")
def _(problem):
    first, *_, last = problem.board.extras["losses"]
    (lowest,) = problem.board.shapes[0].y
    left = (last - lowest) / (first - lowest)
    assert left < 0.01 or 0.4 < left < 0.9 or left > 1.2
    steps, remedy = (
        ("bottom", "keep") if left < 0.01 else ("short", "raise") if left < 1 else ("long", "lower")
    )
    return {"steps": lambda choice: steps in choice.shown, "remedy": lambda choice: choice.shown == remedy}


@answer("standardise_a_value")
def _(problem):
    mean, sd, x = numbers_in(plain(problem.item.prompt))
    assert (mean, sd) == pytest.approx((problem.board.data.x.mean(), problem.board.data.x.std()), rel=0.05)
    assert x == problem.item.point[0]
    return [(x - mean) / sd]
