"""What is true in Assumptions."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan

from tests.lessons.keys.kit import answer, claims, frames, hints, prediction, r_of, residuals
from tests.pages.lab import numbers_in

SCALES = {"{}²": np.square, "{}": np.positive, "√{}": np.sqrt, "ln {}": np.log, "1/{}": np.reciprocal}
NAMES = {"{}²": "square", "√{}": "square root", "ln {}": "natural logarithm", "1/{}": "reciprocal"}


def about(*values):
    """As two digits give them."""
    return pytest.approx(list(values), rel=0.05)


def parabola(x, y):
    return sm.OLS(residuals(x, y), np.vander(stats.zscore(x), 3)).fit()


def bend(x, y):
    along = np.linspace(*np.sort(stats.zscore(x))[[0, -1]], 40)
    return np.ptp(np.polyval(parabola(x, y).params, along)) / np.ptp(residuals(x, y))


def marker_of(student):
    start, trial = student.board["marker"], student.board["trial"]
    return np.array([trial.get(f"marker_{axis}", start[axis]) for axis in "xy"])


@prediction("assumptions/curve")
def _(student):
    return "Low, then high" if parabola(*student.points).params[0] < 0 else "High, then low"


@claims("assumptions/curve")
def _(student):
    (x, y), said = student.points, student.explanation
    np.testing.assert_allclose(frames(student, 1)[0], [x, residuals(x, y)], atol=1e-6 * np.ptp(y))
    ((low, high),) = (shape["x"] for shape in student.board["shapes"] if shape["kind"] == "band-x")
    assert low <= marker_of(student)[0] <= high
    is_inside, is_above = (low <= x) & (x <= high), residuals(x, y) > 0
    is_hill = is_above[is_inside].mean() > 0.5
    assert (is_above[~is_inside].mean() < 0.5) == is_hill
    assert f"predicts too {'little' if is_hill else 'much'}." in student.task
    assert re.findall("above|below", said) == (["above", "below"] if is_hill else ["below", "above"])
    assert numbers_in(said) == [np.sum(is_above[is_inside] == is_hill), is_inside.sum()]
    assert parabola(x, y).pvalues[0] < 0.05
    assert "A curve breaks" in said


@hints("assumptions/curve", lambda student: [{"marker_x": x} for x in (300, 35_000, 49_000)])
def _(student, hint):
    assert "too little where the dots are above it" in hint
    return {"marker_x": marker_of(student)[0] + (2000 if "to the right" in hint else -2000)}


def transformed(x, y, label):
    scale = SCALES[re.sub("[xy]", "{}", label)]
    return (scale(x), y) if "x" in label else (x, scale(y))


@claims("assumptions/transform")
def _(student):
    (x, y), said, extras = student.points, student.explanation, student.board["extras"]
    labels = [label for _, label in extras["buttons"]["labels"]]
    for label, frame in zip(labels, frames(student), strict=True):
        np.testing.assert_allclose(frame, transformed(x.astype(float), y.astype(float), label))
    bends = [bend(*frame) for frame in frames(student)]
    best, (across, up) = labels[np.argmin(bends)], frames(student)[np.argmin(bends)]
    assert labels[extras["shown"]] == best
    assert said.startswith(f"With {best}, the {NAMES[re.sub('[xy]', '{}', best)]} of")
    assert "is nearly flat" in said
    assert min(bends) < min(0.15, bend(x, y) / 2)
    assert parabola(across, up).pvalues[0] >= 0.05
    slope, intercept = np.polyfit(across, up, 1)
    meaning = said.split("\n")[1]
    if best == "ln x":
        assert numbers_in(meaning.split("about")[-1])[:1] == about(abs(slope) * np.log(2))
        assert re.findall("twice as high|higher|lower", meaning) == [
            "twice as high",
            "higher" if slope > 0 else "lower",
        ]
    elif best == "ln y":
        assert abs(np.expm1(slope)) * 100 == pytest.approx(numbers_in(meaning)[-1], rel=0.05)
        assert meaning.endswith("higher." if slope > 0 else "lower.")
    else:
        undo = {"y²": np.sqrt, "√y": np.square, "1/y": np.reciprocal}.get(best, np.positive)
        for end in undo(intercept + slope * np.array([across.min(), across.max()])):
            assert pytest.approx(end, rel=0.01) in numbers_in(meaning)


@hints(
    "assumptions/transform",
    lambda _: [{"choices": {"transform": name}} for name in ("square", "none", "sqrt", "reciprocal")],
)
def _(student, hint):
    extras = student.board["extras"]
    curves = [parabola(*frame).params[0] for frame in frames(student)]
    bends, labels, shown = (
        [bend(*frame) for frame in frames(student)],
        extras["buttons"]["labels"],
        extras["shown"],
    )
    plain = [label for _, label in labels].index("x")
    if np.sign(curves[shown]) != np.sign(curves[plain]):
        assert "too much" in hint
    else:
        words = ("too little", "as they were", "wrong direction")
        assert words[int(np.sign(bends[shown] - bends[plain])) + 1] in hint
    return {"choices": {"transform": labels[shown + (1 if "to the right" in hint else -1)][0]}}


def gaps(student):
    """Between the two orange lines, at the lowest x and at the highest."""
    (x, _), (first, last) = student.points, student.board["extras"]["panels"][1]["frames"]
    share = (student.board["trial"]["opening"] + 100) / 200
    slopes, heights = (
        (1 - share) * np.array(first[part]) + share * np.array(last[part])
        for part in ("slopes", "intercepts")
    )
    return (slopes[1] - slopes[2]) * np.array([x.min(), x.max()]) + heights[1] - heights[2]


@claims("assumptions/fan")
def _(student):
    (x, y), said = student.points, student.explanation
    left, is_poorer = residuals(x, y), x <= np.median(x)
    poorer, richer = (np.abs(left[half]).mean() for half in (is_poorer, ~is_poorer))
    assert numbers_in(said) == about(poorer, richer)
    assert re.findall("poorer|richer", said)[:2] == ["poorer", "richer"]
    assert ("too wide for poorer households, and too narrow for richer" in said) == (poorer < richer)
    assert het_breuschpagan(left, sm.add_constant(x))[1] < 0.001
    is_inside = np.abs(left) < np.interp(x, [x.min(), x.max()], gaps(student)) / 2
    assert all(0.85 < is_inside[half].mean() < 0.98 for half in (is_poorer, ~is_poorer))


@hints("assumptions/fan", lambda _: [{"opening": each} for each in (-100, 0, 15, 70, 100)])
def _(student, hint):
    opening, before = student.board["trial"]["opening"], gaps(student)
    wide, narrow = re.search(r"too wide on the (\w+), and too narrow on the (\w+)", hint).groups()
    assert {wide, narrow} == {"left", "right"}
    opens_right = np.diff(gaps(student.move(opening=opening + 5)) - before)[0] > 0
    return {"opening": opening + (5 if opens_right == (narrow == "right") else -5)}


def slope_with(student, dot):
    return np.polyfit(*np.c_[student.points, dot], 1)[0]


@prediction("assumptions/leverage")
def _(student):
    x, y = student.points
    line = np.polyfit(x, y, 1)
    assert ("below" if line[0] > 0 else "above") in student.step.prediction.question
    low, middle, high = (
        abs(slope_with(student, [at, np.polyval(line, at) - np.ptp(y)]) - line[0])
        for at in (x.min(), (x.min() + x.max()) / 2, x.max())
    )
    return "ends" if max(low, high) > 2 * middle else "middle"


@claims("assumptions/leverage")
def _(student):
    (x, y), dot, said = student.points, marker_of(student), student.explanation
    before, after = np.polyfit(x, y, 1)[0], slope_with(student, dot)
    assert before * after < 0
    assert re.findall(r"rises?|falls?", student.task) == (
        ["rises", "fall"] if before > 0 else ["falls", "rise"]
    )
    assert numbers_in(said) == about(before, after)
    assert said.startswith("Without the new dot")
    axes = student.board["extras"]["axes"]
    for axis, values in zip("xy", np.c_[student.points, dot], strict=True):
        assert axes[axis][0] < values.min() < values.max() < axes[axis][1]
    influence = (
        sm.OLS(np.r_[y, dot[1]], sm.add_constant(stats.zscore(np.r_[x, dot[0]]))).fit().get_influence()
    )
    assert influence.hat_matrix_diag.argmax() == influence.cooks_distance[0].argmax() == len(x)
    assert "far from the mean has high leverage" in said


@hints(
    "assumptions/leverage",
    lambda _: [
        {"marker_x": x, "marker_y": y}
        for x in (0, 18_000, 60_000)
        for y in (35, 70, 105)
        if x < 60_000 or y > 35
    ],
)
def _(student, hint):
    assert ("still rises" in hint) == (slope_with(student, marker_of(student)) > 0)
    (move,) = (by for way, by in {"right": [3000, 0], "down": [0, -3], "up": [0, 3]}.items() if way in hint)
    return dict(zip(("marker_x", "marker_y"), (marker_of(student) + move).tolist(), strict=True))


@answer("name_the_flaw")
def _(problem):
    x, y = problem.board.data.x, problem.board.data.y
    left = residuals(x, y)
    (sticks,) = problem.answer_shapes
    assert np.allclose(np.reshape(sticks.y, (2, -1)), [y - left, y])

    def is_its_plot(choice):
        (dots,) = (shape for shape in choice.shown.shapes if shape.kind == "dots")
        likeness = r_of(dots.y, left)
        assert likeness > 0.999 or likeness < 0.95, "Another plot looks too like the right one."
        return likeness > 0.999

    thirds = [np.abs(part).mean() for part in np.array_split(left, 3)]
    spread = max(thirds[0] / thirds[2], thirds[2] / thirds[0])
    flaw = "a curve" if parabola(x, y).rsquared > 0.6 else "a fan" if spread > 2.5 else "no flaw"
    assert flaw != "no flaw" or (spread < 1.5 and parabola(x, y).rsquared < 0.1)
    return {"plot": is_its_plot, "flaw": lambda choice: choice.shown == flaw}


@answer("choose_a_transform")
def _(problem):
    data, slider = problem.board.data, problem.board.extras["slider"]
    fits = [abs(r_of(*transformed(data.x, data.y, label))) for label in slider["stops"]]
    assert np.argmax(fits) != slider["start"]
    assert slider["stops"][np.argmax(fits)] in problem.working[0]
    return {"stop": int(np.argmax(fits))}


@answer("pick_the_influential_dot")
def _(problem):
    x, y = problem.board.data.x, problem.board.data.y
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    changes = fit.get_influence().dfbeta[:, 1]
    *_, second, row = np.argsort(np.abs(changes))
    assert abs(changes[row]) > 1.5 * abs(changes[second])
    assert numbers_in(problem.working[0]) == about(fit.params[1], fit.params[1] - changes[row])
    return {"marker_x": x[row], "marker_y": y[row]}
