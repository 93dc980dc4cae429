"""Multiple regression: predicting from more than one column."""

from functools import partial
from itertools import islice

import numpy as np

import linreg_core as lr
from linreg_core.checks import listed
from linreg_core.flaws import typical_noise_seed
from linreg_ui.boards import Board
from linreg_ui.boards.frames import MOST_POINTS, Frame, Frames, Panel, Slider, percent_slider
from linreg_ui.datasets import Dataset, Regression, Terms
from linreg_ui.datasets.usual_predictors import other_measurements
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.multiple_regression.finding import finding
from linreg_ui.lessons.multiple_regression.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import meaning
from linreg_ui.state import Study
from linreg_ui.wording import Notation, axis_title, literal, number, numbers, to_places

LESSON = Lesson(
    "multiple_regression",
    "Multiple regression",
    "What changes when I predict from two columns?",
    15,
    finding,
    QUESTIONS,
)
FAR_ENOUGH = 95  # Percent of a slider.
LEAST_LINK = 0.3  # The size of r from which two predictors are said to go together.
MOST_TRIED = 5  # Second predictors, to find one that changes the first slope.
MOST_NOISE_COLUMNS = 10
NOISE_DRAWS = 100
MOST_ROWS_SEARCHED = 200_000  # For groups whose slopes differ.
MOST_GROUPS = 3  # The board has so many shapes for dots.
PENGUINS = "This step uses the Palmer penguins (Gorman, Palmer Station LTER). Your own data is unchanged."


def _second_predictors(study: Study) -> list[str]:
    """A few columns of numbers that could join x, the student's own choices first."""
    data = study.data.shared
    practice.require_scatter(data)
    in_model = tuple(name for name in study.predictors if name in study.source.table.numeric_columns)
    found = data.remember(
        "second predictors", lambda: list(islice(other_measurements(data, in_model), MOST_TRIED)), in_model
    )
    claims.require(found, "This step needs a third column of measurements.")
    return found


def _with_second(study: Study, other: str) -> Regression:
    data, predictors = study.data.shared, (study.selection.x, other)
    if data is study.data and study.predictors == predictors and not study.terms.products:
        return study.regression
    return data.remember("two predictors", lambda: Regression(data, predictors), other)


def _note(data: Dataset, model: Regression, about_picture: str) -> str:
    rows, (_, other) = len(model.fit.y), model.variables.values()
    fewer = f"This step uses the {rows:,} rows that also have a value for {other}. " * (rows < data.n)
    return (fewer + about_picture).strip()


def _titles(data: Dataset) -> tuple[str, str]:
    return axis_title("x", data.x_variable.label), axis_title("y", data.y_variable.label)


@LESSON.step("second", "A second predictor")
def second(scene: Scene) -> Step:
    data, model = scene.data, _with_second(scene.study, _second_predictors(scene.study)[0])
    (x, other), (x_name, other_name) = model.columns.values(), model.variables.values()
    intercept, slope, other_slope = model.fit.coefficients.tolist()
    low, high = float(other.min()), float(other.max())
    rows, note = data.remember(
        "two drawn", lambda: practice.drawn_rows(x, model.fit.y, most=MOST_POINTS), model
    )
    frames = [
        Frame(
            x[rows],
            model.fit.y[rows],
            [lr.Line(slope, intercept + other_slope * value)],
            emphasis=np.clip(1 - 4 * np.abs(other[rows] - value) / (high - low), 0, 1),
        )
        for value in np.linspace(low, high, 9).tolist()
    ]
    y, ends = model.fit.y, np.array([x.min(), x.max()])
    claims.require(
        claims.is_visible(other_slope * (high - low), np.ptp(y)),
        "Its second predictor would move the line too little to see.",
    )
    panel = Panel(*_titles(data), frames)
    heights, (foot, top) = [frame.lines[0](ends) for frame in frames], panel.axes["y"]
    claims.require(
        all(each.max() > foot and each.min() < top for each in heights),
        "Its second predictor would move the line off the plot.",
    )
    slider = Slider(other_name.short_label, low, high, (high - low) / 100)
    return Step(
        task=f"A column that we predict from is a **predictor**. This line uses two: {x_name} and "
        f"{other_name}. Move the slider from the lowest {other_name} to the highest. The dark dots are the "
        f"cases whose {other_name} is near the slider's value.",
        board=Board("frames", data, extras=Frames(slider, [panel]).extras),
        is_met=scene.number("position", low) >= low + FAR_ENOUGH / 100 * (high - low),
        solution={"position": high},
        note=_note(data, model, note),
        explanation=[
            "Predicting from two or more predictors is **multiple regression**. Its equation is called a "
            "model, and each predictor in it has its own slope.",
            f"Changing {other_name} moves the whole line up or down, and does not tilt it.",
            f"Compare cases that have the same {x_name}. "
            f"{meaning.of_slope(other_slope, other_name, data.y_variable)}.",
        ],
    )


def _with_changed_slope(study: Study, other: str) -> Regression:
    """The model with this second predictor, if that goes with x and visibly changes x's slope."""
    model = _with_second(study, other)
    (term, other_term), (x_name, other_name) = model.columns, model.variables.values()
    x, fit, alone, together = model.columns[term], model.fit, model.slopes_alone[term], model.slopes[term]
    r = lr.correlation(x, model.columns[other_term])
    claims.require(
        abs(r) >= LEAST_LINK,
        f"“{x_name.short_name}” and “{other_name.short_name}” hardly go together: their r is "
        f"{number(to_places(r, 2))}.",
    )
    farthest = max(x.max() - x.mean(), x.mean() - x.min())  # The line turns about the mean of x.
    claims.require(
        number(alone, 3) != number(together, 3)
        and claims.is_visible((alone - together) * farthest, np.ptp(fit.y)),
        "Its second predictor changes the first slope too little to see.",
    )
    return model


@LESSON.step("slope", "The first slope")
def slope(scene: Scene) -> Step:
    data, others = scene.data, _second_predictors(scene.study)
    search = partial(claims.first_suitable, partial(_with_changed_slope, scene.study), others)
    model = claims.remembered(data, "changed slope", search, *others)
    (term, other_term), (x_name, other_name) = model.columns, model.variables.values()
    x, fit, alone, together = model.columns[term], model.fit, model.slopes_alone[term], model.slopes[term]

    def make() -> tuple[Frames, str]:
        rows, note = practice.drawn_rows(x, fit.y, most=MOST_POINTS)
        ends = [
            Frame(x[rows], y[rows], [lr.least_squares(x, y).line])
            for y in (fit.y, lr.y_at_mean(fit, other_term))
        ]
        slider = percent_slider(f"Make {other_name.short_name} equal")
        return Frames(slider, [Panel(*_titles(data), ends)], {"Slope": [alone, together]}), note

    frames, note = data.remember("made equal", make, model)
    return Step(
        prediction=Prediction(
            f"With {x_name} as the only predictor, its slope is {number(alone)}. Will that slope stay the "
            f"same when {other_name} is a predictor too?",
            {"same": "Yes, it will stay the same", "changes": "No, it will change"},
            right="changes",
        ),
        task="Move the slider all the way to the right. Each dot moves to where it would be if every case "
        f"had the same {other_name}. Watch the slope.",
        board=Board("frames", data, extras=frames.extras),
        is_met=scene.number("position") >= FAR_ENOUGH,
        solution={"position": 100},
        note=_note(data, model, note),
        explanation=[
            f"The slope goes from {number(alone)} to **{number(together)}**.",
            f"In this data, cases that differ in {x_name} tend to differ in {other_name} too. So the first "
            f"slope is a mixture of {x_name} and {other_name}.",
            f"The second slope compares cases that have the same {other_name}. So in multiple regression, a "
            "slope depends on which other predictors are in the model.",
        ],
    )


def _penguins(notation: Notation) -> tuple[Dataset, Frames]:
    data = practice.bundled("penguins", "bill_length_mm", "bill_depth_mm", notation)
    model = Regression(data, ("bill_length_mm", "species"))
    names, groups = np.unique(np.array(model.rows.columns.cells("species")), return_inverse=True)
    within = float(model.fit.coefficients[1])
    firsts = [int(np.argmax(groups == group)) for group in range(len(names))]
    apart = [lr.Line.through(data.x[row], model.fit.fitted[row], within) for row in firsts]
    ends = [Frame(data.x, data.y, lines) for lines in ([data.best] * (len(names) + 1), [*apart, data.best])]
    strokes = [*["group-line"] * len(names), "best-line"]
    panel = Panel(*_titles(data), ends, strokes, ["lines-hidden-at-first"], groups.tolist())
    slopes = {"Slope": [data.best.slope, within]}
    return data, Frames(percent_slider("Separate the species"), [panel], slopes, names.tolist())


@LESSON.step("groups", "Groups")
def groups(scene: Scene) -> Step:
    penguins, frames = scene.data.remember("penguins", lambda: _penguins(scene.data.notation))
    overall, within = frames.readouts["Slope"]
    return Step(
        prediction=Prediction(
            "These dots are penguins of three species. A bill is a beak, and its depth is how thick it is. "
            "Among all the penguins, longer bills are usually thinner. What do you expect within one "
            "species?",
            {
                "thinner": "Longer bills are thinner",
                "no_trend": "There is no trend",
                "thicker": "Longer bills are thicker",
            },
            right="thicker",
        ),
        task="Move the slider all the way to the right, to give each species its own line.",
        # The species' colours would give the answer away.
        board=Board("frames", penguins, ("ungrouped",) * scene.is_predicting, frames.extras),
        is_met=scene.number("position") >= FAR_ENOUGH,
        solution={"position": 100},
        note=PENGUINS,
        explanation=[
            f"For all the penguins together, the slope is {number(overall, 2)}. With species as a second "
            f"predictor, it is **{number(within, 2)}**. It has changed sign.",
            "The reason is that Gentoo penguins have bills that are long but thin.",
            "When the trend in every group is the opposite of the overall trend, we call it **Simpson's "
            "paradox**. So ask whether your data mixes different groups.",
        ],
    )


def _own_slopes(data: Dataset, column: str) -> tuple[Frames, Regression, str]:
    """From parallel lines to lines with their own slopes. Raises DataError unless those clearly differ."""
    predictors = x, _ = data.selection.x, column
    parallel, free = Regression(data, predictors), Regression(data, predictors, Terms((predictors,)))
    groups = free.groups[column]
    differences = lr.coefficient_table(free.fit)[-len(free.products[predictors]) :]
    if not any(lr.is_significant(row.p_value) for row in differences):
        raise lr.DataError("Its groups have about the same slope.")
    across, mean = free.values_of(x), free.typical_case[x]
    rows, note = practice.drawn_rows(across, free.fit.y, most=MOST_POINTS)
    lines = [
        [
            lr.Line.through(
                float(mean),
                float(model.predict({x: mean, column: group})[0]),
                model.slope_at(x, {column: group}),
            )
            for group in groups
        ]
        for model in (parallel, free)
    ]
    rises = np.array([line.slope for line in lines[1]]) * np.ptp(across)
    claims.require(claims.is_visible(np.ptp(rises) / 2, np.ptp(free.fit.y)), "Its lines look parallel.")
    members = [list(groups).index(str(group)) for group in free.rows.columns.texts(column)[rows].tolist()]
    ends = [Frame(across[rows], free.fit.y[rows], each) for each in lines]
    panel = Panel(*_titles(data), ends, ["group-line"] * len(groups), groups=members)
    slopes = {
        f"Slope for {name}": [each[group].slope for each in lines]
        for group, name in enumerate(groups.values())
    }
    return Frames(percent_slider("Towards own slopes"), [panel], slopes, list(groups.values())), free, note


def _interacting(study: Study) -> tuple[Dataset, Frames, Regression, str]:
    """The student's data if it has groups whose slopes differ, and otherwise the penguins."""
    data = study.data.shared
    few = (
        name for name in study.source.table.text_columns[:20] if 2 <= len(study.groups(name)) <= MOST_GROUPS
    )
    for column in islice(few, 3 if data.n <= MOST_ROWS_SEARCHED else 0):
        if found := lr.if_defined(partial(_own_slopes, data, column)):
            return data, *found
    data = practice.bundled("penguins", "flipper_length_mm", "body_mass_g", data.notation)
    return data, *_own_slopes(data, "species")[:2], PENGUINS


@LESSON.step("interaction", "Different slopes")
def interaction(scene: Scene) -> Step:
    data, frames, model, note = scene.data.remember("interacting", lambda: _interacting(scene.study))
    x, groups = model.variables.values()
    (shared, _), *_ = frames.readouts.values()
    own = [
        f"**{number(ends[1], 3)}** for {literal(name)}"
        for name, ends in zip(frames.group_names, frames.readouts.values(), strict=True)
    ]
    return Step(
        task=f"{'These dots are penguins. ' * (note == PENGUINS)}The model gives every group the same "
        "slope, so the lines are parallel. Move the slider all the way to the right, to give each group its "
        "own slope.",
        board=Board("frames", data, extras=frames.extras),
        is_met=scene.number("position") >= FAR_ENOUGH,
        solution={"position": 100},
        note=note,
        explanation=[
            f"The shared slope was {number(shared, 3)}. Now the slope is {listed(own)}.",
            f"When the slope for one predictor depends on another, we call it an **interaction**. Here the "
            f"slope for {x} depends on {groups}, so the lines are not parallel.",
            "In Explore, you can add an interaction to your own model. You can also add a power, such as x², "
            "to fit a curve." * scene.has_explore,
        ],
    )


def _typical_scores(data: Dataset) -> lr.Floats:
    """R² and adjusted R² for each number of random columns, in the draw that is nearest to the average.

    With so few dots, one draw in several is lucky enough to raise adjusted R² a lot.
    """
    seed = typical_noise_seed(data.fit, MOST_NOISE_COLUMNS, NOISE_DRAWS)
    scores = np.array(lr.scores_with_noise(data.fit, MOST_NOISE_COLUMNS, seed))
    (first, first_adjusted), (last, last_adjusted) = scores[0], scores[-1]
    claims.require(last - first >= 0.002, "Its R² is so close to 1 that it has no room to rise.")
    claims.require(
        abs(last_adjusted - first_adjusted) < (last - first) / 5,
        "Random columns happen to change its adjusted R² a lot.",
    )
    return scores


@LESSON.step("noise", "Useless predictors")
def noise(scene: Scene) -> Step:
    practice.require_scatter(scene.data)
    copy, note = practice.copy_of(scene.data, 20)
    practice.require_scatter(copy)
    practice.require_dots(copy, MOST_NOISE_COLUMNS + 4)
    scores = claims.remembered(copy, "noise", lambda: _typical_scores(copy))
    counts = np.arange(len(scores), dtype=float)
    # A dot that is yet to be reached waits on the latest one.
    reached = [np.minimum(counts, count).astype(int) for count in counts]
    frames = [Frame(np.tile(counts[each], 2), scores[each].T.ravel()) for each in reached]
    panel = Panel(
        "Columns of random numbers", "Score", frames, (), ["joined"], [0] * len(counts) + [1] * len(counts)
    )
    names = ["R²", "Adjusted R²"]
    readouts = dict(zip(names, scores.T.tolist(), strict=True))
    slider = Slider("Columns added", 0, MOST_NOISE_COLUMNS, 1)
    board = Board("frames", copy, extras=Frames(slider, [panel], readouts, names).extras)
    (first, first_adjusted), (last, last_adjusted) = (map(numbers.score, scores[row]) for row in (0, -1))
    return Step(
        prediction=Prediction(
            "Suppose that we add predictors that are only random numbers, like dice rolls. What will happen "
            "to R²?",
            {"falls": "It will fall", "same": "It will stay the same", "rises": "It will rise"},
            right="rises",
        ),
        task=f"Move the slider to add {MOST_NOISE_COLUMNS} columns of random numbers, one at a time.",
        # The scores' axis would give the answer away.
        board=Board("line", copy, ("best",)) if scene.is_predicting else board,
        is_met=scene.number("position") >= MOST_NOISE_COLUMNS,
        solution={"position": MOST_NOISE_COLUMNS},
        note=f"{note} The added columns are simulated, and are the most typical of {NOISE_DRAWS} tries.",
        explanation=[
            f"R² rises from {first} to **{last}**, although the new columns tell us nothing. Each one "
            "matches the residuals a little, by luck.",
            f"**Adjusted R²** takes a little away for each predictor. Here it changes much less, from "
            f"{first_adjusted} to {last_adjusted}. Luck can move it either way, but on average useless "
            "predictors do not raise it.",
            "So use adjusted R² to compare models that have different numbers of predictors.",
        ],
    )
