"""What is true in Multiple regression."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

import linreg_core as lr
from linreg_ui.lessons.multiple_regression.columns import table_of
from linreg_ui.paths import ROOT
from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.keys.kit import SEEN, answer, claims, frames, hints, prediction, r_of, residuals
from tests.lessons.student import bundled, plain
from tests.pages.lab import numbers_in

PENGUINS = pd.read_csv(ROOT / "data" / "penguins.csv").dropna(subset="bill_length_mm")


def about(*values):
    """As two digits give them."""
    return pytest.approx(list(values), rel=0.05)


def columns_of(student):
    """The rows that the step uses, with each column under the name that its sentences have for it."""
    table = table_of(student.study if student.is_on_own_data else bundled("ames_houses"))
    return {
        table.variables[name].short_name or table.variables[name].name: it
        for name, it in table.values.items()
    }, table.data.y


def fitted(y, *columns):
    return sm.OLS(y, sm.add_constant(np.column_stack([each - each.mean() for each in columns]))).fit()


def panel_of(student):
    return student.board["extras"]["panels"][0]


@claims("multiple_regression/second")
def _(student):
    (columns, y), said, extras = columns_of(student), student.explanation, student.board["extras"]
    labels = [label for _, label in extras["buttons"]["labels"]]
    x = columns[labels[0]]
    scores = {label: fitted(y, x, columns[label]).rsquared for label in labels[1:]}
    best = max(scores, key=scores.get)
    assert labels[extras["shown"]] == best
    trends = [r_of(*frame) for frame in frames(student)]
    assert np.abs(trends).argmax() == extras["shown"]
    assert (
        np.isclose(frames(student)[0][1][:, None], residuals(x, y), atol=1e-6 * np.ptp(y)).any(axis=1).all()
    )
    way = "higher" if trends[extras["shown"]] > 0 else "lower"
    assert said.startswith(f"Where {best} is higher, the residuals tend to be {way}.")
    assert f"With {labels[0]} alone, R² is {r_of(x, y) ** 2:.0%}." in said
    assert f"With {best} as a second predictor, it is {scores[best]:.0%}." in said


@hints(
    "multiple_regression/second",
    lambda _: [{"choices": {"column": name}} for name in ("living_area_sq_ft", "bedrooms", "lot_area_sq_ft")],
)
def _(student, hint):
    extras, trends = student.board["extras"], np.abs([r_of(*frame) for frame in frames(student)])
    assert ("no trend" in hint) == (extras["shown"] == 0)
    assert trends[0] < 0.1
    assert extras["shown"] == 0 or "Another column has a clearer trend" in hint
    clearer = next(position for position, each in enumerate(trends) if each > trends[extras["shown"]])
    return {"choices": {"column": extras["buttons"]["labels"][clearer][0]}}


def group_of(panel, group):
    frame, is_member = panel["frames"][0], np.array(panel["groups"]) == group
    return np.array(frame["x"])[is_member], np.array(frame["y"])[is_member]


def slopes_of(student):
    """The drawn predictor's slope alone, among the squares, and beside the predictor that is held."""
    (columns, y), title = columns_of(student), panel_of(student)["axes"]["xTitle"]
    x = columns[max((name for name in columns if title.startswith(f"x: {name}")), key=len)]
    held = columns[re.search(r"about the same (.*?)\. Drag", student.task)[1]]
    across, up = group_of(panel_of(student), 1)
    across = x[np.abs(across[:, None] - x).argmin(axis=1)]  # The dots may be moved sideways.
    own = [held[(x == at) & (y == height)] for at, height in zip(across, up, strict=True)]
    middle = np.median(np.concatenate(own))
    assert np.median([np.abs(each - middle).min() for each in own]) < 0.35 * held.std()
    return np.polyfit(x, y, 1)[0], np.polyfit(across, up, 1)[0], fitted(y, x, held).params[1], r_of(x, held)


@prediction("multiple_regression/slope")
def _(student):
    alone, alike, *_ = slopes_of(student)
    return "change sign" if alone * alike < 0 else "steeper" if abs(alike) > abs(alone) else "less steep"


@claims("multiple_regression/slope")
def _(student):
    alone, alike, together, link = slopes_of(student)
    first, _, last = student.explanation.split("\n")
    assert numbers_in(first) == about(alone, alike)
    assert first.startswith("For all the")
    assert numbers_in(last.split(" is ")[1])[:1] == about(together)
    assert last.endswith("stays the same.")
    assert abs(alike - together) < abs(alone - together) / 3
    assert abs(link) > 0.15
    x, y = frames(student)[0]
    assert abs(alone - alike) * np.ptp(x) > 5 * SEEN * np.ptp(y)


def poor_lines(group):
    def tries(student):
        x, y = group_of(panel_of(student), group)
        slope = np.polyfit(x, y, 1)[0]
        moves = [(slope, 1), (slope, -1), (0, 0), (-slope, 0), (2.5 * slope, 0), (3 * slope, -2)]
        return [
            {"line": {"slope": tilt, "intercept": y.mean() + lift * y.std() - tilt * x.mean()}}
            for tilt, lift in moves
        ]

    return tries


def following(group):
    def follow(student, hint):
        (x, y), line = group_of(panel_of(student), group), student.board["line"]
        turn = (
            0.1
            * y.std()
            / x.std()
            * (("right end up, left end down" in hint) - ("right end down, left end up" in hint))
        )
        lift = 0.2 * y.std() * (("line up" in hint) - ("line down" in hint))
        return {
            "line": {"slope": line["slope"] + turn, "intercept": line["intercept"] + lift - turn * x.mean()}
        }

    return follow


hints("multiple_regression/slope", poor_lines(1))(following(1))
hints("multiple_regression/groups", poor_lines(2))(following(2))


def scores_in(extras):
    """R² and adjusted R², and the fewest predictors whose adjusted R² is about as high as any."""
    plain_scores, adjusted = map(np.array, extras["readouts"].values())
    assert adjusted == pytest.approx(1 - (1 - plain_scores) * 19 / (19 - np.arange(1, 11)))
    assert extras["panels"][0]["frames"][0]["y"] == [*plain_scores, *adjusted]
    return plain_scores, adjusted, int(np.argmax(adjusted > adjusted.max() - 0.03)) + 1


@prediction("multiple_regression/noise")
def _(student):
    return "rise" if (np.diff(scores_in(student.board["extras"])[0]) > 0).all() else "fall"


@claims("multiple_regression/noise")
def _(student):
    (scores, adjusted, kept), (columns, y) = scores_in(student.board["extras"]), columns_of(student)
    first, second, third = student.explanation.split("\n")
    assert numbers_in(first)[0] == kept == student.board["trial"]["predictors"]
    names = sorted((name for name in columns if name in first), key=first.index)
    assert len(names) == kept
    # Two rows can have the same x and y, so the plotted rows are found as a whole sample.
    samples = (np.sort(np.random.RandomState(seed).choice(len(y), 20, replace=False)) for seed in range(99))
    rows = next(it for it in samples if np.array_equal([columns[names[0]][it], y[it]], student.points))
    assert fitted(y[rows], *(columns[name][rows] for name in names)).rsquared == pytest.approx(
        scores[kept - 1], abs=0.01
    )
    assert f"raise R² from {scores[kept - 1]:.2f} to {scores[-1]:.2f}" in second
    assert scores[-1] > scores[kept - 1] + 0.05
    assert (
        f"hardly changes: it is {adjusted[kept - 1]:.2f} without them, and {adjusted[-1]:.2f} with" in third
    )
    assert abs(adjusted[-1] - adjusted[kept - 1]) < 0.04
    assert ("keep the smaller" in third) == (kept <= adjusted.argmax() + 1)


@hints("multiple_regression/noise", lambda _: [{"predictors": count} for count in (1, 2, 4, 10)])
def _(student, hint):
    return {"predictors": student.board["trial"]["predictors"] + ("more" in hint) - ("fewer" in hint)}


@prediction("multiple_regression/groups")
def _(student):
    trends = [r_of(*group_of(panel_of(student), group)) for group in range(3)]
    assert ("longer bills are thinner" in student.step.prediction.question) == (r_of(*student.points) < 0)
    return "are thicker" if min(trends) > 0.3 else "are thinner"


@claims("multiple_regression/groups")
def _(student):
    said, extras = student.explanation, student.board["extras"]
    overall = np.polyfit(*student.points, 1)[0]
    model = smf.ols("bill_depth_mm ~ bill_length_mm + species - 1", PENGUINS).fit()
    assert numbers_in(said) == about(overall, model.params["bill_length_mm"])
    shown = panel_of(student)["frames"][extras["shown"]]
    assert shown["intercepts"][:3] == pytest.approx(list(model.params[:3]))
    assert shown["slopes"] == pytest.approx([*[model.params["bill_length_mm"]] * 3, overall])
    assert extras["groups"].index("Gentoo") == 2, "The third group has the triangles."
    gentoo, adelie = (
        np.mean(group_of(panel_of(student), extras["groups"].index(it)), axis=1)
        for it in ("Gentoo", "Adelie")
    )
    longer, thicker = gentoo > adelie
    words = f"{'longer' if longer else 'shorter'} and {'thicker' if thicker else 'thinner'}"
    assert (
        f"line {'falls' if overall < 0 else 'rises'} because Gentoo penguins have {words} bills than Adelie"
        in said
    )
    assert ("the opposite of" in said) == (overall * model.params["bill_length_mm"] < 0)
    assert "Gorman" in plain(student.card["note"])


def equation_in(problem):
    """The intercept, and each predictor's slope by its name. The dots and lines must bear them out."""
    equation = re.search(r"= (.*?)\. [A-Z]", problem.item.prompt)[1].replace("− ", "−")
    slopes = {name: numbers_in(slope)[0] for slope, name in re.findall(r"(\S+) × ([a-z]+)", equation)}
    intercept, (slope, other) = numbers_in(equation)[0], slopes.values()
    for line in problem.board.shapes:
        assert [*line.x, *line.y] == pytest.approx([slope, intercept + other * numbers_in(line.label)[0]])
    return intercept, slopes


@answer("predict_from_two")
def _(problem):
    intercept, slopes = equation_in(problem)
    values = [int(re.search(rf"{name} is (\d+)", problem.item.prompt)[1]) for name in slopes]
    right = intercept + np.dot(list(slopes.values()), values)
    assert numbers_in(problem.working[0])[-1] == pytest.approx(right)
    return [right]


@answer("say_a_slope_among_others")
def _(problem):
    _, slopes = equation_in(problem)
    slope = slopes.pop(re.search(r"slope for (\w+)", problem.item.prompt)[1])
    (held,) = slopes
    return {
        "held": lambda choice: choice.shown == f"{held} is the same",
        "size": lambda choice: numbers_in(choice.shown)[0] == abs(slope),
        "way": lambda choice: choice.shown == ("higher" if slope > 0 else "lower"),
    }


@answer("choose_a_model")
def _(problem):
    scores, _, kept = scores_in(problem.board.extras)
    assert scores[0] == pytest.approx(r_of(problem.board.data.x, problem.board.data.y) ** 2)
    assert numbers_in(problem.working[0])[0] == kept > 1
    return {"predictors": kept}


@answer("draw_a_groups_line")
def _(problem):
    slope, intercept = np.polyfit(*group_of(problem.board.extras["panels"][0], 1), 1)
    overall = np.polyfit(problem.board.data.x, problem.board.data.y, 1)
    assert numbers_in(plain_text(problem.working[0])) == about(slope, overall[0])
    assert problem.item.mark(list(map(str, overall))).slip
    return lr.Line(float(slope), float(intercept))
