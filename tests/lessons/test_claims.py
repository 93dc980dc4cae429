"""What each step says of its picture, checked on what its board is sent, for each bundled set and each x.

Example data may stand in for a set, and then it must bear the step out too.
"""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from linreg_ui.datasets import sources
from tests.lessons.student import STEPS, Student, bundled, plain, words_in
from tests.lessons.test_predictions import KEYS, frames, path, r_of, residuals
from tests.pages.lab import numbers_in
from tests.report.cases import chosen, typed_in, uploaded

SEEN = 0.015  # Of an axis. That is about four pixels on a phone.
CLAIMS = {}


def claims(*steps):
    """The function is given a student who has done the step."""

    def add(check):
        CLAIMS.update(dict.fromkeys(steps, check))
        return check

    return add


def choices():
    """Each set with each x. A file that holds several sets gives each of them."""
    for name in sources.CATALOGUE:
        study = bundled(name)
        x, y, group = study.selection.x, study.selection.y, study.selection.group
        for value in study.groups(group[0]) if group else ():
            yield f"{name} {value}", (name, {"group": (group[0], value)})
        for column in () if group else study.source.table.numeric_columns:
            if column != y:
                yield name if column == x else f"{name} {column}", (name, {"x": column})


def made_up(rows, x_of, y_of):
    random = np.random.RandomState(rows)
    x = x_of(random, rows)
    return typed_in(x, y_of(x, random.normal(size=rows)))


CHOICES = dict(choices())
# Shapes that students' own files have, and no bundled set does.
MADE_UP = {
    "skewed": (60, lambda random, rows: random.lognormal(0, 2, rows), lambda x, e: np.log(x) + e),
    "centred": (40, lambda random, rows: random.normal(0, 100, rows), lambda x, e: x / 50 + e),
    "almost exact": (30, lambda random, rows: random.uniform(1, 9, rows), lambda x, e: x + e / 200),
    "yes or no": (50, lambda random, rows: random.rand(rows) < 0.2, lambda x, e: x + e > 0.5),
    "one wild y": (
        25,
        lambda random, rows: random.uniform(1, 9, rows),
        lambda x, e: x + e + 900 * (e == e.max()),
    ),
    "many rows": (50_000, lambda random, rows: random.uniform(1, 9, rows), lambda x, e: x + x**2 / 200 + e),
}


def study_of(choice):
    if choice in MADE_UP:
        return made_up(*MADE_UP[choice])
    name, selection = CHOICES[choice]
    return chosen(sources.bundled(name), **selection)


def is_own(student):
    return "does not suit" not in plain(student.card["note"])


def height_of_panel(student, panel=0):
    return np.ptp(student.board["extras"]["panels"][panel]["axes"]["y"])


def lines_of(student, frame, panel=0):
    """Each line's height at the leftmost dot and at the rightmost."""
    sent = student.board["extras"]["panels"][panel]["frames"][frame]
    return np.outer(sent["slopes"], [min(sent["x"]), max(sent["x"])]) + np.c_[sent["intercepts"]]


@claims("correlation/rectangles")
def _(student):
    x, y = student.points
    products = (x - x.mean()) * (y - y.mean())
    assert "pink areas are" not in student.explanation or (products < 0).any()
    assert products[student.board["extras"]["circled"]] > 0


@claims("least_squares/table")
def _(student):
    run, rise = numbers_in(plain(student.card["task"]))
    assert student.click("Start this step").move(typed=run * rise).is_done


@claims("least_squares/predict")
def _(student):
    x, _ = student.points
    assert x.min() <= student.board["extras"]["x"] <= x.max()


@claims("r_squared/tilt")
def _(student):
    assert r_of(*student.points) ** 2 > SEEN, "The bar has a green part."


@claims("r_squared/parts")
def _(student):
    (x, y), row = student.points, student.board["extras"]["picked"]
    pink = residuals(x, y)[row]
    assert min(abs(pink), abs(y[row] - pink - y.mean())) > SEEN * 1.4 * np.ptp(y)
    assert student.board["parts"] == ["split"]
    assert not re.search("(pink|green) squares", student.explanation), "That board draws no squares."


@claims("inference/chance")
def _(student):
    slopes = np.array(student.board["extras"]["slopes"][:1000])
    assert abs(np.median(slopes)) < 0.1 * np.ptp(slopes)


@claims("inference/resample")
def _(student):
    slopes = student.board["extras"]["slopes"]
    share_below = np.mean(slopes < np.polyfit(*student.points, 1)[0])
    assert 0.1 < share_below < 0.9, "They fall on both sides."


@claims("inference/formula")
def _(student):
    values, rows = student.board["extras"]["t"]["values"][:1000], len(student.points[0])
    gap = stats.kstest(values, stats.t(rows - 2).cdf).statistic
    assert gap > 0.04 if "do not follow" in student.explanation else gap < 0.1


@claims("assumptions/plot")
def _(student):
    x, y = student.points
    is_curved = len(set(x)) > 2 and sm.OLS(y, np.vander(stats.zscore(x), 3)).fit().pvalues[0] < 0.001
    assert not (is_curved and re.search("lie flat|do not rise or fall", words_in(student.card)))


@claims("assumptions/transform")
def _(student):
    sent = student.board["extras"]["panels"][1]["frames"]
    bends = [np.ptp(np.array(frame["trend"])[:, 1]) / np.ptp(frame["axes"]["y"]) for frame in sent]
    assert bends[0] > 2 * SEEN
    assert min(bends) < bends[0] / 2
    flattest = int(np.argmin(bends))
    assert student.click("Start this step").move(position=flattest).is_done, "The task asks for the flattest."


@claims("assumptions/leverage")
def _(student):
    x, _ = student.click("Start this step").points
    middle, end = (x[student.board["extras"]["circled"]] - x.min()) / np.ptp(x)
    assert 0.2 <= middle <= 0.8
    assert end in (0, 1)


@claims("prediction/samples")
def _(student):
    x, _ = frames(student)[0]
    along = np.linspace(x.min(), x.max(), 101)
    heights = [np.polyval(np.polyfit(*frame, 1), along) for frame in frames(student)]
    assert np.std(heights, axis=0).argmin() > 10, "They are not closest at the far left."
    assert np.ptp(heights, axis=0).max() > SEEN * height_of_panel(student)


@claims("prediction/confidence", "prediction/case", "prediction/beyond")
def _(student):
    x, y = student.points
    ends = np.array([x.min() - 0.35 * np.ptp(x), x.max() + 0.35 * np.ptp(x)])
    found = sm.OLS(y, sm.add_constant(x)).fit().get_prediction(np.c_[[1, 1], ends])
    height = np.ptp([*y, *found.conf_int(obs=True).ravel()])
    assert np.ptp(found.conf_int(), axis=1).max() > SEEN * height, "The blue band can be seen."


@claims("multiple_regression/second")
def _(student):
    (first,), (last,) = lines_of(student, 0), lines_of(student, -1)
    low, high = student.board["extras"]["panels"][0]["axes"]["y"]
    assert np.abs(last - first).min() > SEEN * (high - low)
    assert all(line.max() > low and line.min() < high for line in (first, last))


@claims("multiple_regression/slope")
def _(student):
    (x, y), (_, levelled) = frames(student)
    assert abs(r_of(x, y - levelled)) > 0.2, "Each dot moves in proportion to its second predictor."
    assert np.abs(lines_of(student, 0) - lines_of(student, 1)).max() > SEEN * height_of_panel(student)


@claims("multiple_regression/interaction")
def _(student):
    assert np.ptp(np.diff(lines_of(student, 0))) < 1e-9 * height_of_panel(student)
    assert np.ptp(np.diff(lines_of(student, 1))) > 2 * SEEN * height_of_panel(student)


@claims("multiple_regression/noise")
def _(student):
    scores, adjusted = (np.array(each) for each in student.board["extras"]["readouts"].values())
    rise = scores[-1] - scores[0]
    assert rise > 0.001
    assert abs(adjusted[-1] - adjusted[0]) < rise / 4
    assert adjusted.max() - adjusted[0] < rise / 2


def distances(student):
    """From each line of the run to the best line, as a share of the first."""
    (x, _), best = student.points, student.board["bowl"]["best"]  # The points may be only a sample.
    found = np.linalg.norm(path(student) - (best["slope"] * x + best["intercept"]), axis=1)
    return found / found[0]


@claims("gradient_descent/step", "gradient_descent/arrive")
def _(student):
    assert (np.diff(distances(student)[:4]) < 0).all()
    assert distances(student)[-1] < 1e-5


@claims("gradient_descent/scaling")
def _(student):
    x, _ = student.points
    # The map's axes are stretched until the rings fill it.
    design = np.c_[x / np.sqrt(np.mean(x**2)), np.ones(len(x))]
    assert np.linalg.cond(design) > 2, "The rings are long and narrow."
    assert distances(student)[-1] > 0.25, "The dot ends far from the cross."
    assert not re.search("side to side|zigzag", student.explanation)


@claims("gradient_descent/batches")
def _(student):
    assert distances(student)[-1] < 0.5
    x, _ = student.points
    places = np.array(
        [
            [it["slope"] * x.std(), it["slope"] * x.mean() + it["intercept"]]
            for it in student.board["extras"]["lines"]
        ]
    )
    travelled = np.linalg.norm(np.diff(places, axis=0), axis=1).sum()
    assert travelled > 1.1 * np.linalg.norm(places[-1] - places[0]), "The path wanders."


def drawn(student, split, position):
    """A curve's heights across the dots, from 0 at the foot of the plot to 1 at its top."""
    sent = student.board["extras"]
    curve, along = sent["curves"][split][position], np.linspace(min(sent["x"]), max(sent["x"]), 200)
    heights = np.polynomial.chebyshev.chebval((along - curve["middle"]) / curve["scale"], curve["weights"])
    return (heights - sent["axes"]["y"][0]) / np.ptp(sent["axes"]["y"])


@claims("overfitting/degree")
def _(student):
    training, test = (series["values"][0] for series in student.board["extras"]["series"])
    assert training[-1] < training[0]
    assert test[-1] - min(test) > SEEN * np.ptp(student.board["extras"]["errorRange"])


@claims("overfitting/folds")
def _(student):
    sent = student.board["extras"]
    green = sent["series"][1]["values"][0]
    assert np.argmin(green) + 1 == student.board["trial"]["degree"]
    assert np.ptp(green) > SEEN * np.ptp(sent["errorRange"]), "The green line has a lowest point to find."
    assert sorted(row for fold in sent["held"] for row in fold) == list(range(len(sent["x"])))


@claims("overfitting/splits")
def _(student):
    lines, curves = (np.array([drawn(student, split, at) for split in range(5)]) for at in (0, -1))
    apart = [np.ptp(each.clip(0, 1), axis=0).mean() for each in (lines, curves)]
    assert apart[0] < 0.2, "The straight lines nearly agree."
    assert apart[1] > 1.3 * apart[0]


@claims("overfitting/penalty")
def _(student):
    assert np.ptp(drawn(student, 0, -1)) < 0.1, "A very large penalty makes the curve almost flat."
    assert np.ptp(drawn(student, 0, 0)) > 0.5, "With no penalty, it swings far."
    before, after = numbers_in(re.search("rises from .*?, because", student.explanation)[0])
    assert after > before


@claims("overfitting/lasso")
def _(student):
    sent = student.board["extras"]
    ridge, lasso = (np.array(sent["methods"][method]["slopes"]) for method in ("ridge", "lasso"))
    assert ridge[-1].all()
    assert np.abs(ridge[-1]).max() < 0.1 * np.ptp(sent["range"])
    assert not lasso[-1].any()
    assert len(set((lasso == 0).sum(axis=1))) > 2, "They reach 0 one after another."
    assert "The first to" not in student.explanation or lasso[0].all()


@claims("likelihood/curves", "likelihood/width", "likelihood/line")
def _(student):
    x, y = student.points
    left = residuals(x, y)
    assert left.std() > SEEN * np.ptp(y)
    assert "typical residual" not in student.explanation or np.median(np.abs(left)) > left.std() / 5


# What these say is true of any data that has a line, or their dots are always the same.
WITHOUT_CLAIMS = {
    *(f"fit_by_hand/{name}" for name in ("line", "residual", "squares", "best")),
    *(f"correlation/{name}" for name in ("guess", "units", "limits")),
    *(f"least_squares/{name}" for name in ("lowest", "means")),
    *(f"r_squared/{name}" for name in ("flat", "worse")),
    *(f"inference/{name}" for name in ("shuffle", "interval")),
    *(f"assumptions/{name}" for name in ("curve", "fan")),
    "multiple_regression/groups",
    "gradient_descent/rate",
}
# The first two predictions are about all data, and their keys need a line that touches no dot. The key of the
# third is for data with no outlier, and CLAIMS has a check in its place.
NARROW_KEYS = {"fit_by_hand/best", "least_squares/means", "inference/chance"}


def assert_borne_out(study, at):
    student = Student(study, at).solve()
    if not is_own(student):
        said = words_in([student.card["task"], student.card["paragraphs"]])
        assert not re.search(r"(?i)your (data|[\d,]+ dots)", f"{said} {student.step.prediction}")
    CLAIMS.get(at, lambda _: None)(student)
    if at in KEYS and at not in NARROW_KEYS:
        prediction = student.step.prediction
        assert KEYS[at](student.solve()) in f"{prediction.options[prediction.right]}$"


def test_every_step_has_been_read_for_its_claims():
    assert sorted([*CLAIMS, *WITHOUT_CLAIMS]) == sorted(STEPS)


@pytest.mark.parametrize("at", STEPS)
def test_the_example_data_bears_out_every_step(at):
    assert_borne_out(bundled(), at)


@pytest.mark.parametrize(
    ("at", "choice", "reason"),
    [
        ("overfitting/penalty", "engel_food", ""),
        ("gradient_descent/scaling", "penguins", ""),
        ("r_squared/parts", "galton_heights", ""),
        ("multiple_regression/noise", "us_state_crime_2009", ""),
        ("inference/formula", "anscombe IV", ""),
        ("overfitting/lasso", "longley", ""),
        ("correlation/rectangles", "anscombe IV", ""),
        ("gradient_descent/batches", "almost exact", "hardly wander"),
        ("multiple_regression/slope", "gapminder_2007", "their r is −0.06"),
        ("multiple_regression/second", "gapminder_2007 population", "off the plot"),
        ("assumptions/leverage", "gapminder_2007 population", "near the middle"),
        ("prediction/samples", "gapminder_2007 population", "far left"),
        ("prediction/samples", "almost exact", "look like one"),
        ("prediction/case", "almost exact", "too thin"),
        ("r_squared/parts", "almost exact", "too short"),
        ("gradient_descent/scaling", "centred", "look round"),
    ],
)
def test_a_step_keeps_the_students_data_if_it_can_and_otherwise_says_why_not(at, choice, reason):
    assert_borne_out(study_of(choice), at)
    student = Student(study_of(choice), at)
    assert is_own(student) == (not reason)
    assert reason in plain(student.card["note"])


@pytest.mark.slow
@pytest.mark.parametrize("at", STEPS)
def test_the_picture_bears_out_the_words_on_every_set_and_every_x(at, subtests):
    for choice in (*CHOICES, *MADE_UP):
        with subtests.test(choice):
            assert_borne_out(study_of(choice), at)


def test_a_column_that_only_numbers_the_rows_is_never_the_second_predictor():
    rows = [f"{row},{row + row % 3},{2 * row + row % 4}" for row in range(1, 21)]
    study = uploaded("\n".join(["ID,hours,mark", *rows]), x="hours", y="mark")
    assert "third column" in plain(Student(study, "multiple_regression/second").card["note"])
