"""What is true in What a line cannot tell you."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from linreg_ui.paths import ROOT
from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import answer, claims, hints, prediction, r_of
from tests.pages.lab import numbers_in

GALTON = pd.read_csv(ROOT / "data" / "galton_heights.csv")
CARS = pd.read_csv(ROOT / "data" / "auto_mpg.csv").dropna(subset="fuel_economy_mpg")


def said(student, *phrases):
    for phrase in phrases:
        assert phrase in f"{student.task} {student.explanation}"


def tall_men(student):
    """The mean heights of the tall fathers and their sons, and of the tall sons and their fathers."""
    x, y = student.points
    return x[x >= 72].mean(), y[x >= 72].mean(), y[y >= 72].mean(), x[y >= 72].mean()


@prediction("cautions/families")
def _(student):
    fathers, their_sons, sons, their_fathers = tall_men(student)
    assert their_sons < fathers
    assert "sons of [tall fathers](group2) are shorter" in student.step.prediction.question
    return "Shorter" if their_fathers < sons - 1 else "Taller"


@claims("cautions/families")
def _(student):
    (x, y), (fathers, their_sons, sons, their_fathers) = student.points, tall_men(student)
    rows = GALTON[GALTON.child_sex == "M"]
    np.testing.assert_array_equal([x, y], [rows.father_height_in, rows.child_height_in])
    sent = [(each["own"], each["theirs"]) for each in student.board["extras"]["groups"]]
    np.testing.assert_allclose(sent, [(fathers, their_sons), (sons, their_fathers)])
    far, near = (fathers - x.mean()) / x.std(ddof=1), (their_sons - y.mean()) / y.std(ddof=1)
    assert 0 < near == pytest.approx(r_of(x, y) * far, abs=0.05)
    assert 0 < their_fathers - x.mean() < sons - y.mean()
    assert y.std() >= x.std()
    assert np.polyfit(x, y, 1)[0] * np.polyfit(y, x, 1)[0] < 0.5
    said(
        student,
        f"tall fathers average {far:.1f} standard deviations above the mean",
        f"sons average only {near:.1f}, which is about r times as many",
        "nothing pulls sons towards the mean",
        f"tall sons average {sons:.0f} inches, and their fathers only {their_fathers:.0f}",
        "leaves r the same, but you must fit a new line",
    )


@hints(
    "cautions/families", lambda _: [{"sons": 78}, {"sons": 62}, {"swapped": 1, "fathers": 64}, {"sons": 71}]
)
def _(student, hint):
    trial = student.board["trial"]
    swapped = int(trial.get("swapped", 0))
    if "Swap x and y" in hint:
        assert hint.endswith(f"mark the {('fathers', 'sons')[swapped]}.")
        return {"swapped": 1 - swapped}
    group, is_up = student.board["extras"]["groups"][swapped], "Move it up" in hint
    assert ("is below" in hint) == is_up
    return {group["relatives"]: trial.get(group["relatives"], group["own"]) + (0.5 if is_up else -0.5)}


def band_of(student):
    (x, y), trial = student.points, student.board["trial"]
    shares = (x - x.min()) / np.ptp(x)
    kept = (shares >= trial.get("crop_from", 0)) & (shares <= trial.get("crop_to", 1))
    return x[kept], y[kept]


@prediction("cautions/crop")
def _(student):
    return "towards 0" if abs(r_of(*band_of(student))) < abs(r_of(*student.points)) - 0.09 else "away from 0"


@claims("cautions/crop")
def _(student):
    (x, y), (kept_x, kept_y) = student.points, band_of(student)
    fewest, low, high = numbers_in(student.task)[-3:]
    assert len(kept_x) >= fewest
    assert low == -high <= r_of(kept_x, kept_y) <= high < abs(r_of(x, y))
    assert numbers_in(student.explanation)[0] == pytest.approx(r_of(x, y), abs=0.0051)
    assert np.polyval(np.polyfit(kept_x, kept_y, 1), kept_x).std() < np.polyval(np.polyfit(x, y, 1), x).std()
    said(student, "r became weaker", "A narrow band holds less of the trend, so the scatter matters more")
    said(student, "usually weakens r. When r is close to 0", "A wider range may show a strong trend")


BANDS = [(0, 0.9), (0.6, 1), (0.9, 0.95), (0, 0.05), (0.3, 0.34), (0.4, 0.75)]


@hints("cautions/crop", lambda _: [{"crop_from": start, "crop_to": end} for start, end in BANDS])
def _(student, hint):
    x, y = band_of(student)
    is_too_few = len(x) < numbers_in(student.task)[0]
    assert ("too few" in hint) == is_too_few
    assert numbers_in(hint) == [pytest.approx(len(x) if is_too_few else r_of(x, y), abs=0.0051)]
    edge, way = re.search(r"its (\w+) edge to the (\w+)", hint).groups()
    name = {"left": "crop_from", "right": "crop_to"}[edge]
    return {name: student.board["trial"][name] + {"left": -0.03, "right": 0.03}[way]}


def later_cars(student):
    """Their weights and fuel economies, and how far each is above the light cars' line."""
    x, y = (np.array(student.board["extras"]["later"][axis]) for axis in "xy")
    return x, y, y - np.polyval(np.polyfit(*student.points, 1), x)


@prediction("cautions/beyond")
def _(student):
    share = np.mean(later_cars(student)[2] > 0)
    return "above" if share > 0.65 else "below" if share < 0.35 else "round"


@claims("cautions/beyond")
def _(student):
    (x, y, above), (light, economy) = later_cars(student), student.points
    assert light.max() < 2500 <= x.min()
    assert sorted([*light, *x]) == sorted(CARS.weight_lb)
    (zero,) = np.roots(np.polyfit(light, economy, 1))
    assert student.board["trial"]["weight"] == pytest.approx(zero)
    assert np.polyval(np.polyfit(light, economy, 1), zero + 1) < 0
    assert (above[x > 3500] > 0).all()
    assert np.polyfit(CARS.weight_lb, CARS.fuel_economy_mpg, 2)[0] > 0
    said(
        student,
        f"Beyond about {round(zero, -2):.0f} lb, the line predicts less than 0",
        f"go about {y[x > zero].mean():.0f} miles",
        "went wrong long before it became impossible",
        f"Of the {np.sum(x > 3500)} cars over 3500 lb, all lie above it",
        "Predicting outside the range of the data",
    )


@hints("cautions/beyond", lambda _: [{"weight": 1700}, {"weight": 3900}, {"weight": 5250}])
def _(student, hint):
    weight = student.board["trial"]["weight"]
    predicted = np.polyval(np.polyfit(*student.points, 1), weight)
    assert numbers_in(hint) == [pytest.approx(predicted, rel=0.05)]
    assert ("impossible" in hint) == (predicted < 0)
    return {"weight": weight + (100 if "to the right" in hint else -100)}


def views(student):
    """By label: each person's dose, and their group."""
    sent = student.board["extras"]["views"]
    return {view["label"]: (np.array(view["x"]), np.array(view["levels"])) for view in sent}


def open_view(student):
    extras = student.board["extras"]
    return extras["views"][int(student.board["trial"][extras["name"]])]


def slopes_within(student, label):
    (dose, levels), fitness = views(student)[label], student.points[1]
    return [stats.linregress(dose[levels == each], fitness[levels == each]) for each in np.unique(levels)]


@claims("cautions/lurking")
def _(student):
    (dose, fitness), view = student.points, open_view(student)
    within, levels = slopes_within(student, view["label"]), np.array(view["levels"])
    assert (view["label"], view["names"][::2]) == ("Exercise", ["Little exercise", "A lot"])
    assert r_of(dose, fitness) > 0.7
    assert all(abs(each.rvalue) < 0.1 for each in within)
    np.testing.assert_allclose([line["slope"] for line in view["lines"]], [each.slope for each in within])
    assert min(r_of(levels, dose), r_of(levels, fitness)) > 0.7
    said(
        student,
        "people who take more vitamin are fitter",
        "the lines are almost flat",
        "exercise a lot take more vitamin and are also fitter than those who exercise little",
        "linked to both x and y",
        "It cannot show a cause",
    )


@hints("cautions/lurking", lambda _: [{"split": 0}, {"split": 1}, {"split": 3}])
def _(student, hint):
    assert "still rise" in hint
    assert all(each.rvalue > 0.7 for each in slopes_within(student, open_view(student)["label"]))
    if "Split them" in hint:
        return {"split": 1}
    assert f"same {open_view(student)['label'].lower()}" in hint
    assert "trend goes away" in hint
    steepest = [max(abs(each.slope) for each in slopes_within(student, label)) for label in views(student)]
    return {"split": int(np.argmin(steepest))}


@claims("cautions/randomise")
def _(student):
    (chosen, fitness), (dose, exercise) = student.points, views(student)[open_view(student)["label"]]
    assert open_view(student)["label"] == "A lottery"
    assert sorted(dose) == sorted(chosen)
    assert abs(r_of(dose, exercise)) < 0.15
    assert stats.linregress(dose, fitness).pvalue > 0.3
    said(
        student,
        "over all the doses",
        f"almost flat: r fell from {r_of(chosen, fitness):.2f} to {r_of(dose, fitness):.2f}",
        "no sign that the vitamin helps",
        "If a clear trend had remained, it would be evidence that the vitamin causes it",
    )


@hints("cautions/randomise", lambda _: [{"rule": 0}, {"rule": 1}, {"rule": 3}])
def _(student, hint):
    dose, exercise = views(student)[open_view(student)["label"]]
    with_exercise, with_fitness = r_of(dose, exercise), r_of(dose, student.points[1])
    assert ("exercise a lot choose larger" in hint) == (with_exercise > 0.5)
    assert ("exercise little get larger" in hint) == (with_exercise < -0.5)
    assert ("Exercise is mixed" in hint) == (abs(with_exercise) < 0.15)
    assert bool(re.search("harmful|less fit and get larger", hint)) == (with_fitness < -0.3)
    assert "Try another rule" in hint
    return {"rule": (student.board["trial"]["rule"] + 1) % 4}


@answer("regress_to_the_mean")
def _(problem):
    data, prompt = problem.board.data, plain(problem.item.prompt)
    mean, spread, r, given = numbers_in(prompt)
    for column in (data.x, data.y):
        assert (column.mean(), column.std(ddof=1)) == pytest.approx((mean, spread))
    assert r_of(data.x, data.y) == pytest.approx(r)
    known, asked = (data.x, data.y) if f"Predict the {data.y_variable.name}" in prompt else (data.y, data.x)
    return [np.polyval(np.polyfit(known, asked, 1), given)]


@answer("foresee_r")
def _(problem):
    x, y, prompt = problem.board.data.x, problem.board.data.y, plain(problem.item.prompt)
    if "swap" in prompt:
        after = r_of(y, x)
    elif "keep only" in prompt:
        low, high = problem.board.shapes[0].x
        after = r_of(*(column[(low <= x) & (x <= high)] for column in (x, y)))
    else:
        (more,) = problem.answer_shapes
        after = r_of([*x, *more.x], [*y, *more.y])
    assert numbers_in(plain(problem.working[0])) == pytest.approx([after, r_of(x, y)], abs=0.0051)
    gain = abs(after) - abs(r_of(x, y))
    effect, reason = (
        ("towards 0", "less")
        if gain < -0.1
        else ("away", "more")
        if gain > 0.1
        else ("not change", "x and y")
    )
    return {"effect": lambda choice: effect in choice.shown, "reason": lambda choice: reason in choice.shown}


@answer("trust_a_prediction")
def _(problem):
    x, wants_inside = problem.board.data.x, "trust most" in problem.item.prompt
    return {
        "x": lambda choice: (x.min() < numbers_in(plain(choice.shown))[0] < x.max()) == wants_inside,
        "reason": lambda choice: ("inside" if wants_inside else "outside") in choice.shown,
    }


# For each x, what could well be linked to both it and its y.
LURKING = {
    "tutoring time": "income",
    "fertiliser": "wealth",
    "coffee": "stress",
    "walking time": "health",
    "advertising": "size",
    "gaming time": "motivation",
    "reading time": "age",
    "water": "sunshine",
}


@answer("association_or_cause")
def _(problem):
    data = problem.board.data
    assert stats.linregress(data.x, data.y).pvalue < 0.001
    is_assigned = bool(re.search("lottery to set|set .* at random", problem.item.prompt))
    return {
        "kind": lambda choice: ("experiment" in choice.shown) == is_assigned,
        "shows": lambda choice: ("cause" in choice.shown) == is_assigned,
        "lurking": lambda choice: LURKING[data.x_variable.name] in choice.shown.split(),
    }
