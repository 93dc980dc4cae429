"""Multiple regression: predicting from more than one column."""

from collections.abc import Callable
from typing import TypeVar

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.frames import Buttons, Frames
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.multiple_regression import columns, groups, scores
from linreg_ui.lessons.multiple_regression.columns import Table
from linreg_ui.lessons.multiple_regression.finding import finding, picture
from linreg_ui.lessons.multiple_regression.questions import QUESTIONS
from linreg_ui.lessons.multiple_regression.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number

Found = TypeVar("Found")
LESSON = Lesson(
    "multiple_regression",
    "Multiple regression",
    "Apart from its size, what makes a house expensive?",
    15,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="ames_houses",
    picture=picture,
    removed_steps={"interaction": "groups"},
)


def _search(scene: Scene, find: Callable[[Table], Found]) -> tuple[Table, Found]:
    table = columns.table_of(scene.study)
    return table, claims.remembered(table.data, find.__name__, lambda: find(table))


def _cases(scene: Scene) -> str:
    return "houses" if scene.data.source.key == LESSON.data else "cases"


@LESSON.step("second", "A second predictor")
def second(scene: Scene) -> Step:
    table, found = _search(scene, columns.candidates)
    names, cases = list(found.labels), _cases(scene)
    x, y, best = table.data.x_variable, table.data.y_variable, table.variables[found.best]
    chosen = scene.work.trial.choices.get("column", "")
    shown = names.index(chosen) if chosen in names else 0
    frames = Frames(Buttons("Column", "column", found.labels), [found.panel], shown=shown)
    without, together = (f"{each:.0%}" for each in found.scores)
    hint = "Another column has a clearer trend. Look for dots that rise or fall from left to right."
    if shown == 0:
        hint = f"The line uses {x} already, so its residuals have no trend here. Try another column."
    return Step(
        task=f"A [line](best) predicts {y} from {x}, and the [dots](data) are its residuals for these "
        f"{cases}. Plot them against each column. Which column would improve the predictions most?",
        board=Board("frames", table.data, extras=frames.extras),
        is_met=chosen == found.best,
        solution={"choices": {"column": found.best}},
        check="Add this column",
        hint=hint,
        note=table.note_on_picture,
        explanation=[
            f"Where {best} is higher, the [residuals](data) tend to be "
            f"{'higher' if found.is_rising else 'lower'}. So it tells us something about these {cases} that "
            f"{x} does not.",
            "A column that we predict from is a **predictor**. A model with two or more predictors is a "
            "**multiple regression**, and each predictor in it has its own slope.",
            f"With {x} alone, R² is {without}. With {best} as a second predictor, it is **{together}**.",
        ],
    )


@LESSON.step("slope", "Like with like")
def slope(scene: Scene) -> Step:
    table, found = _search(scene, groups.alike_in)
    data, group, held, cases = found.data, found.group, found.held, _cases(scene)
    x, y, alone = data.x_variable, data.y_variable, data.best.slope
    line = scene.line(group.start)
    fault, factors = group.fault(line), {"steeper": 2.5, "flatter": 0.3, "reversed": -1.5}
    low, high = held.own_ends(*found.held_range)
    notes = {
        table.note: table.note,
        f"The picture shows {len(found.drawn)} of the {data.n:,} dots.": len(found.drawn) < data.n,
        "The dots are moved a little sideways, so that they do not hide each other.": found.sideways,
        f"For the squares, {held.own} is from {low} to {high}.": not scene.is_predicting,
    }
    return Step(
        prediction=Prediction(
            f"This is the [best line](best) for {y} against {x}. Suppose that we keep only {cases} with "
            f"about the same {held}. What will happen?",
            {
                "steeper": "The line will be steeper",
                "flatter": "The line will be less steep",
                "reversed": "The slope will change sign",
            },
            right=found.change,
            pictures={
                name: [
                    shapes.line(
                        lr.Line.through(group.dots.bowl.mean_x, group.dots.bowl.mean_y, by * alone), "best"
                    )
                ]
                for name, by in factors.items()
            },
        ),
        task=f"The [gold squares](group2) are {cases} with about the same {held}. Drag the [orange "
        "line](mine) until it follows them, and not the other dots.",
        board=Board(
            "frames",
            data,
            () if scene.is_predicting else ("my-line",),
            found.frames(not scene.is_predicting).extras,
            line,
            built_for=scene.is_predicting,
        ),
        is_met=not fault,
        solution=practice.as_sent(group.dots.best),
        check="Check",
        hint=groups.HINTS.get(fault, ""),
        note=" ".join(sentence for sentence, applies in notes.items() if applies),
        explanation=[
            f"For [all the {cases}](best), the slope is {number(alone, 2)}. For the [gold squares](group2), "
            f"it is **{number(group.dots.best.slope, 2)}**.",
            f"The first slope is a mixture, because {cases} that differ in {x} also tend to differ in "
            f"{held}.",
            f"Multiple regression compares like with like, using every row. With {held} as a predictor too, "
            f"the slope for {x} is **{number(found.slope, 2)}**. That slope holds when {held} stays the "
            "same.",
        ],
    )


def _bars(after: float, description: str) -> Sketch:
    return shapes.two_bars(description, after, ("Before", "After"), ("group1", "group1"))


@LESSON.step("noise", "Which model?")
def noise(scene: Scene) -> Step:
    _, sample = _search(scene, scores.sample_of)
    found, kept = sample.scores, scene.whole(scores.KEY, 1, scores.MOST_PREDICTORS)
    (plain, last_plain), (adjusted, last_adjusted) = (
        [f"{each[row]:.2f}" for row in (found.useful - 1, -1)] for each in (found.plain, found.adjusted)
    )
    board = Board(
        "frames",
        sample.data,
        extras=found.frames.extras,
        shapes=[found.random_part] if scene.is_finished else [],
    )
    hint = "A model with fewer predictors has about the same adjusted R²."
    if kept < found.useful:
        hint = "Adjusted R² still rises clearly when you add more predictors."
    return Step(
        prediction=Prediction(
            f"Here are {scores.ROWS} {_cases(scene)} and their [best line](best). Suppose that we add a "
            "predictor that is only random numbers, like dice rolls. What will happen to R²?",
            {
                "falls": "It will fall a little",
                "same": "It will stay the same",
                "rises": "It will rise a little",
            },
            right="rises",
            pictures={
                "falls": _bars(0.75, "R² is lower afterwards"),
                "same": _bars(1, "R² is the same afterwards"),
                "rises": _bars(1.25, "R² is higher afterwards"),
            },
        ),
        task="We add real predictors, and then random ones. Unlike [R²](group1), **adjusted R²** takes a "
        "little away for each predictor. By the [gold squares](group2), which is the smallest model that "
        "scores about as well as any?",
        # The scores would give the answer away.
        board=Board("line", sample.data, ("best-only",)) if scene.is_predicting else board,
        is_met=kept == found.useful,
        solution={scores.KEY: found.useful},
        check="Keep this model",
        hint=hint,
        note=claims.chosen(
            f"{scores.ROWS} rows were",
            f"The random columns are simulated, and are the most typical of {scores.NOISE_DRAWS} tries.",
        ),
        explanation=[
            f"The first **{found.useful}** predictors are real: {listed(list(map(str, sample.names)))}. [The "
            "rest](mean) are random numbers.",
            f"The random ones still raise [R²](group1) from {plain} to **{last_plain}**, because each "
            "matches the residuals a little by luck.",
            f"[Adjusted R²](group2) hardly changes: it is {adjusted} without them, and {last_adjusted} with "
            "them. So compare models by adjusted R². If two score about the same, keep the smaller one.",
        ],
    )


@LESSON.step("groups", "Groups")
def species(scene: Scene) -> Step:
    found = groups.penguins(scene.data.notation)
    data, gentoo = found.data, found.gentoo
    line, is_marked = scene.line(gentoo.start), not scene.is_predicting
    fault, (left, right) = gentoo.fault(line), gentoo.dots.x_range

    def across_gentoo(slope: float) -> shapes.Shapes:
        through = lr.Line.through(gentoo.dots.bowl.mean_x, gentoo.dots.bowl.mean_y, slope)
        return [shapes.path([left, right], [through(left), through(right)], "group3")]

    return Step(
        prediction=Prediction(
            "These [dots](data) are penguins of three species. A bill is a beak, and its depth is its "
            "thickness. [Overall](best), longer bills are thinner. What do you expect within one species?",
            {
                "thinner": "Longer bills are thinner",
                "no_trend": "Length makes no difference",
                "thicker": "Longer bills are thicker",
            },
            right="thicker",
            pictures={
                "thinner": across_gentoo(data.best.slope),
                "no_trend": across_gentoo(0),
                "thicker": across_gentoo(gentoo.dots.best.slope),
            },
        ),
        task="Now each species has its own shape. Drag the [orange line](mine) until it follows the [Gentoo "
        "penguins](group3), which are the triangles.",
        # The species' colours would give the answer away.
        board=Board(
            "frames",
            data,
            ("my-line",) if is_marked else (),
            found.frames(is_marked, scene.is_finished).extras,
            line,
            built_for=is_marked,
        ),
        is_met=not fault,
        solution=practice.as_sent(gentoo.dots.best),
        check="Check",
        hint=groups.HINTS.get(fault, ""),
        note="This step uses the Palmer penguins (Gorman, Palmer Station LTER). Your own data is unchanged.",
        explanation=[
            f"For [all the penguins](best), the slope is {number(data.best.slope, 2)}. With species as a "
            "second predictor, each species gets a line, and their slope is "
            f"**{number(found.lines[0].slope, 2)}**.",
            "The overall line falls because [Gentoo penguins](group3) have longer and thinner bills than "
            "[Adelie penguins](group1). It mixes up species and length.",
            "When the trend in every group is the opposite of the overall trend, we call it **Simpson's "
            "paradox**. So ask whether your data mixes different groups.",
        ],
    )
