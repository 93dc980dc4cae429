"""What is true in Prediction."""

import numpy as np
import statsmodels.api as sm
from scipy import stats

from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import SEEN, answer, claims, hints, prediction
from tests.lessons.keys.quoting import read, says
from tests.pages.lab import numbers_in


def fit_of(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def interval(points, at, is_for_one):
    """A row of two ends for each x."""
    at = np.atleast_1d(at)
    return fit_of(*points).get_prediction(np.c_[np.ones(len(at)), at]).conf_int(obs=is_for_one)


def heights(student, at):
    """A row for each of the other samples' lines."""
    return np.array([line["slope"] * at + line["intercept"] for line in student.board["extras"]["lines"]])


def along(student):
    return np.linspace(student.points[0].min(), student.points[0].max(), 101)


def assert_blue_band_is_visible(student):
    x, _ = student.points
    assert np.ptp(interval(student.points, x.mean(), False)) > SEEN * np.ptp(
        student.board["extras"]["axes"]["y"]
    )
    margin = student.board["extras"]["margins"][str(len(x))]
    assert np.isclose(margin, stats.t.ppf(0.975, len(x) - 2) * np.sqrt(fit_of(*student.points).scale))


def lines_inside(student):
    at = student.board["extras"]["x"]
    return int(
        np.sum(
            abs(heights(student, at) - np.polyval(np.polyfit(*student.points, 1), at))
            <= student.board["trial"]["reach"]
        )
    )


@prediction("prediction/samples")
def _(student):
    x, spread = student.points[0], heights(student, along(student)).std(axis=0)
    if spread.max() < 1.2 * spread.min():
        return "parallel"
    closest = along(student)[spread.argmin()]
    return "mean of x" if abs(closest - x.mean()) < closest - x.min() else "lowest x"


@claims("prediction/samples")
def _(student):
    (x, _), said = student.points, student.explanation
    says(student.step.prediction.question, "These [# dots]", len(x))
    spread = np.ptp(heights(student, along(student)), axis=0)
    assert abs(along(student)[spread.argmin()] - x.mean()) < 0.08 * np.ptp(x)
    assert spread.max() > SEEN * np.ptp(student.board["extras"]["axes"]["y"])
    assert "where the lines agree best" in student.task
    says(said, "The lines are closest together near the mean of x, where … is #", x.mean(), digits=1)
    assert np.isclose(student.board["shapes"][0]["x"][0], x.mean())
    change, certain = ("large", "less") if max(spread[[0, -1]]) > 1.3 * spread.min() else ("small", "more")
    assert f"Far from the mean, a small change in the slope makes a {change} change" in said
    assert f"predictions there are {certain} certain" in said


@claims("prediction/confidence")
def _(student):
    (x, _), at, said = student.points, student.board["extras"]["x"], student.explanation
    assert_blue_band_is_visible(student)
    says(
        student.task,
        "Where … is #…, size your range so that it holds 95% of the # lines",
        at,
        len(heights(student, at)),
        digits=1,
    )
    assert abs(lines_inside(student) - 0.95 * len(heights(student, at))) <= 1
    says(
        said,
        "from one sample: # to #…a 95% confidence interval for the average",
        *interval(student.points, at, False)[0],
    )
    widths = np.ptp(
        interval(student.points, x.mean() + np.ptp(x) * np.array([-2, -1, -0.01, 0, 0.01, 1, 2]), False),
        axis=1,
    )
    assert f"It is {'narrowest' if widths.argmin() == 3 else 'widest'} at the mean of x" in said
    assert (
        f"keeps {'widening' if min(widths[[0, 6]] - widths[[1, 5]]) > 0 else 'narrowing'} beyond the dots"
        in said
    )


@claims("prediction/case")
def _(student):
    (x, y), sent, said = student.points, student.board["extras"], student.explanation
    assert_blue_band_is_visible(student)
    one, average = (interval((x, y), sent["x"], is_for_one)[0] for is_for_one in (True, False))
    says(said, "95% prediction interval. Where … is #", sent["x"], digits=1)
    says(said, "one new … is likely to be from # to #", *one, digits=1)
    assert f"It is {'wider' if np.ptp(one) > np.ptp(average) else 'narrower'} than the blue band" in said
    s = np.sqrt(fit_of(x, y).scale)
    says(said, "s = #…reaches about # times s each way", s, np.ptp(one) / 2 / s, digits=1)
    (wanted,) = read(student.task, "about # of every 100 new dots")
    assert abs(100 * (2 * stats.norm.cdf(student.board["trial"]["reach"] / s) - 1) - wanted) < 4
    new_x, new_y = map(np.array, sent["others"].values()) if sent["others"] else (x, y)
    if student.is_on_own_data:
        data = student.study.data
        assert set(zip(new_x, new_y, strict=True)) <= set(zip(data.x, data.y, strict=True))
    held = [
        np.sum((ends[:, 0] <= new_y) & (new_y <= ends[:, 1]))
        for ends in (interval((x, y), new_x, each) for each in (True, False))
    ]
    says(
        said,
        "both bands on …# …The pink band holds # of them, and the blue band holds #",
        len(new_x),
        *held,
        digits=3,
    )


def widths_with(student, rows):
    """Of the blue band and the pink band at the mean of x."""
    s = np.sqrt(fit_of(*student.points).scale)
    return 2 * stats.t.ppf(0.975, rows - 2) * s * np.sqrt([1 / rows, 1 + 1 / rows])


@prediction("prediction/size")
def _(student):
    x, y = student.points
    few, many = (
        np.array(
            [
                np.ptp(interval((np.tile(x, copies), np.tile(y, copies)), x.mean(), one))
                for one in (False, True)
            ]
        )
        for copies in (1, 8)
    )
    return {(True, False): "blue", (False, True): "pink", (True, True): "Both"}[tuple(many < few / 2)]


@claims("prediction/size")
def _(student):
    (x, _), rows, said = student.points, student.board["trial"]["rows"], student.explanation
    assert_blue_band_is_visible(student)
    blue, pink = (np.ptp(interval(student.points, x.mean(), one)) for one in (False, True))
    says(student.task, "With # dots, the blue band is #…half as wide", len(x), blue)
    after = widths_with(student, rows)
    assert abs(after[0] / blue - 0.5) < 0.01
    assert np.isclose(2 * student.board["extras"]["margins"][str(int(rows))] / np.sqrt(rows), after[0])
    says(said, "about # dots to halve the blue band", rows)
    assert abs(read(said, "half the width needs # times the dots")[0] - rows / len(x)) < 0.75
    says(said, "The pink band only goes from # to #", pink, after[1])
    assert after[1] > 0.85 * pink


@hints("prediction/samples", lambda student: [{"marker_x": at} for at in along(student)[[0, 25, 70, 100]]])
def _(student, hint):
    now, way = student.board["trial"]["marker_x"], -1 if "shorter to the left" in hint else 1
    to = now + way * 0.03 * np.ptp(student.points[0])
    assert np.ptp(heights(student, to)) < np.ptp(heights(student, now))
    return {"marker_x": to}


def poor_reaches(student):
    _, most = student.board["extras"]["slider"]["range"]
    return [{"reach": share * most} for share in (0, 0.1, 0.25, 0.7, 1)]


def resized(student, hint):
    way = ("wider" in hint) - ("narrower" in hint)
    return {"reach": student.board["trial"]["reach"] + way * student.board["extras"]["slider"]["step"]}


@hints("prediction/confidence", poor_reaches)
def _(student, hint):
    inside = lines_inside(student)
    assert f"holds {'every line' if inside == 40 else f'{inside} of the 40 lines'}" in hint
    assert f"{'less' if inside < 38 else 'more'} than 95%" in hint
    return resized(student, hint)


@hints("prediction/case", poor_reaches)
def _(student, hint):
    outside = 2 * stats.t.sf(
        student.board["trial"]["reach"] / np.sqrt(fit_of(*student.points).scale), len(student.points[0]) - 2
    )
    assert ("too many would land outside" if outside > 0.05 else "room to spare") in hint
    return resized(student, hint)


@hints("prediction/size", lambda _: [{"rows": rows} for rows in (25, 50, 130, 200)])
def _(student, hint):
    rows = student.board["trial"]["rows"]
    share = widths_with(student, rows)[0] / widths_with(student, len(student.points[0]))[0]
    assert f"{'more' if share > 0.5 else 'less'} than half as wide" in hint
    return {"rows": rows + 5 * (("more dots" in hint) - ("fewer dots" in hint))}


def points_in(problem):
    return problem.board.data.x, problem.board.data.y


@answer("find_the_surest_x")
def _(problem):
    places = np.linspace(*problem.board.data.x_range, 201)
    assert "is narrowest" in problem.item.prompt
    says(plain(problem.working[0]), "narrowest at the mean of x, which is #", problem.board.data.x.mean())
    return {"marker_x": places[np.ptp(interval(points_in(problem), places, False), axis=1).argmin()]}


@answer("choose_the_interval")
def _(problem):
    prompt = plain(problem.item.prompt)
    is_for_one = "average" not in prompt
    ends = interval(points_in(problem), read(prompt, "whose … is #"), is_for_one)[0]
    assert ("the wider" if is_for_one else "the narrower") in problem.working[0]
    return {
        "name": lambda choice: choice.shown == ("prediction" if is_for_one else "confidence"),
        "ends": lambda choice: np.allclose(numbers_in(choice.shown), ends, rtol=0.006),
    }


@answer("estimate_a_range")
def _(problem):
    prompt, fit = plain(problem.item.prompt), fit_of(*points_in(problem))
    at, middle, s = read(prompt, "Where … is #…predicts #…and s is #")
    says(prompt, "predicts #…and s is #", fit.predict([1, at])[0], np.sqrt(fit.scale))
    ends = [middle - 2 * s, middle + 2 * s]
    assert np.allclose(ends, interval(points_in(problem), at, True)[0], rtol=0, atol=0.35 * s)
    says(plain(problem.working[0]), "from about # to #", *ends)
    return ends
