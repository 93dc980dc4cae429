"""Correlation: words for a scatterplot, and one number for how closely its dots follow a straight line."""

import numpy as np

import linreg_core as lr
from linreg_core.describing import describe as description_of
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.correlation import boards, features, guessing
from linreg_ui.lessons.correlation.finding import finding, picture
from linreg_ui.lessons.correlation.questions import QUESTIONS
from linreg_ui.lessons.correlation.sentences import SIGNS, brief
from linreg_ui.lessons.correlation.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.state.guess_r import CLOSE

LESSON = Lesson(
    "correlation",
    "Correlation",
    "Do penguins with longer flippers weigh more?",
    10,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="penguins",
    picture=picture,
    removed_steps={"units": "rectangles"},
)
MOST_DESCRIBED, MOST_RECTANGLES = 500, 20
NEAR_LARGEST = 0.85  # A rectangle with this share of the largest area looks as large.


def _bar(height: float, words: str) -> Sketch:
    """A number from −1 to 1."""
    thing = "residual" if height < 0 else "explained"
    drawn = [shapes.at_y(0, "mean"), shapes.bars([0], [height], thing), shapes.label(0, 1.05, words)]
    return Sketch(words, drawn, (-1, 1), (-1.1, 1.8))


@LESSON.step("describe", "Describe a plot")
def describe(scene: Scene) -> Step:
    practice.require_varied(scene.data)
    data, note = practice.random_copy(scene.data, MOST_DESCRIBED)
    found = claims.remembered(data, "description", lambda: description_of(data.x, data.y))
    right, chosen = features.answers(found), scene.work.trial.numbers
    wrong = [name for name, word in right.items() if chosen.get(name) != word]
    if not right.keys() <= chosen.keys():
        hint = "Choose one word from each of the four pairs."
    else:
        hint = features.FEATURES[wrong[0]][1 - right[wrong[0]]].hint if wrong else ""
    drawn = []
    if scene.is_finished and found.outlier is not None:
        drawn = [shapes.rings([data.x[found.outlier]], [data.y[found.outlier]], "residual", "Outlier")]
    x, y, way = data.x_variable, data.y_variable, "higher" if found.is_rising else "lower"
    return Step(
        task=f"How does {y} go with {x}? Describe the pattern of the [dots](data). Choose one word from "
        "each pair.",
        board=Board("correlation", data, ("features",), boards.features(), shapes=drawn),
        is_met=not wrong,
        solution=right,
        check="Check",
        hint=hint,
        note=note,
        explanation=[
            f"{features.in_words(found)} Where {x} is higher, {y} tends to be {way}.",
            "Say these four things about any scatterplot. The **form** is the shape that the [dots](data) "
            "follow, and the strength is how closely they follow it. An **outlier** lies far from that "
            "shape.",
        ],
    )


@LESSON.step("guess", "Guess r")
def guess(scene: Scene) -> Step:
    game, rounds = scene.game, guessing.rounds_in(scene)
    practice.require_varied(scene.data)
    data, note = practice.random_copy(scene.data, MOST_DESCRIBED)
    # The game's own plot is never the one that is worked, or its r would be known at the next try.
    if scene.is_finished and (scene.number("worked") or scene.work.read):
        board = Board("guess", data, ("worked",), {"r": data.r, **boards.examples()}, built_for="worked")
    else:
        extras = {**boards.guess_r(game), "counts": guessing.counting(len(game.rounds))}
        board, note = (
            Board("guess", practice.points(*game.cloud, data, False), extras=extras),
            practice.SIMULATED,
        )
    return Step(
        task="The **correlation**, r, gives direction and **strength** as one number, from −1 to 1. Compare "
        f"the [dots](data) with the small examples, and guess r. Get {guessing.NEEDED} guesses within "
        f"{CLOSE}.",
        board=board,
        is_met=guessing.outcome(rounds) == "done",
        outcome=guessing.outcome(rounds),
        solution={"worked": 1},
        hint=guessing.hint(rounds),
        note=note,
        explanation=[
            "r is positive when the dots rise, and negative when they fall. The closer they lie to a "
            "straight line, the farther r is from 0.",
            f"These [dots](data) show {data.x_variable} and {data.y_variable}. Their r is "
            f"**{brief(data.r)}**.",
        ],
    )


@LESSON.step("rectangles", "Where r comes from")
def rectangles(scene: Scene) -> Step:
    practice.require_varied(scene.data)
    data, note = practice.copy_of(scene.data, MOST_RECTANGLES)
    practice.require_dots(data, 4)
    claims.require(abs(data.r) >= 0.1, "Its r is too near 0 to have a clear sign.")
    products = lr.covariation(data.x, data.y).products
    counted = products * np.sign(data.r)
    best, start = int(counted.argmax()), int(np.argsort(counted)[(data.n - 1) // 2])
    claims.require(counted[start] < NEAR_LARGEST * counted[best], "Too many rectangles have the same area.")
    at = scene.number(marker.X, data.x[start]), scene.number(marker.Y, data.y[start])
    row = int((np.abs(data.x - at[0]) / np.ptp(data.x) + np.abs(data.y - at[1]) / data.y_spread).argmin())
    if data.x[row] == data.x[best]:
        way = "higher up" if data.y[best] > data.y[row] else "lower down"
    else:
        way = "farther right" if data.x[best] > data.x[row] else "farther left"
    fault = "That dot counts the other way." if counted[row] < 0 else "Another dot has a larger rectangle."
    parts = ("means", "rectangles", "r", "covariance") if scene.is_finished else ("means",)
    return Step(
        prediction=Prediction(
            "The [dotted lines](mean) mark the mean, or average, of x and of y. A dot above both means "
            "counts towards a positive r. What does a dot below both means do?",
            {
                "positive": "It counts towards a positive r",
                "negative": "It counts towards a negative r",
                "nothing": "It counts for nothing, as they cancel",
            },
            right="positive",
            pictures={
                "positive": _bar(1, "It adds to r"),
                "negative": _bar(-1, "It subtracts from r"),
                "nothing": _bar(0, "It adds nothing"),
            },
        ),
        task="Each dot makes a rectangle with the [two means](mean). A larger rectangle counts for more. Tap "
        f"some dots, and choose the one that counts most towards a {SIGNS[lr.direction(data.r)]} r.",
        board=Board(
            "correlation",
            data,
            parts,
            marker=None
            if scene.is_predicting
            else Marker("The chosen dot", "dots", data.x[start], data.y[start]),
            built_for=scene.is_predicting,
        ),
        is_met=bool(counted[row] >= NEAR_LARGEST * counted[best]),
        solution=marker.placed_at(data.x[best], data.y[best]),
        check="Choose this dot",
        hint=f"{fault} Look {way}.",
        note=note,
        explanation=[
            "A rectangle's area is (x − x̄) × (y − ȳ). Below [both means](mean), x̄ and ȳ, both parts are "
            "negative. So the area there is positive.",
            "[Green rectangles](explained) add, and [pink ones](residual) subtract. Divide their total by "
            "the number of dots minus 1, and you have the **covariance**.",
            "Divide that by the **standard deviation** of x and of y, which are their typical distances from "
            "the mean. This gives r. The units cancel, so a change of unit does not change r.",
        ],
    )


@LESSON.step("limits", "What r hides")
def limits(scene: Scene) -> Step:
    along = np.arange(1.0, 12)
    curve, row = practice.points(along, 2 + (along - 6) ** 2 / 4, scene.data, False), len(along) - 1
    data, (low, high) = practice.with_moves(curve, scene.work.trial.points, [row]), (0.6, 0.7)
    advice = (
        "r is too low. Think of the corner where a dot adds to r: go up and to the right."
        if data.r < low
        else "r is too high. Bring the dot back towards the others."
    )
    return Step(
        prediction=Prediction(
            "These [dots](data) lie exactly on a curve, so x tells you y exactly. What do you think r is?",
            {"one": "About 1", "half": "About 0.5", "zero": "About 0"},
            right="zero",
            pictures={"one": _bar(1, "r = 1"), "half": _bar(0.5, "r = 0.5"), "zero": _bar(0, "r = 0")},
        ),
        task="For this curve, r is 0. Can one dot change that? Find a place for the [circled dot](data) that "
        f"makes r between {low} and {high}.",
        board=Board(
            "correlation",
            data,
            ("points",) if scene.is_predicting else ("r",),
            {"circled": [row], "axes": {"x": [0, 25], "y": [0, 22]}},
        ),
        is_met=low <= data.r <= high,
        solution=practice.points_as_sent(curve, {row: (20, 17)}),
        check="Put it here",
        hint=advice,
        note=practice.SIMULATED,
        explanation=[
            "r measures only straight patterns. The curve fell and then rose by the same amount, so its r "
            "was 0.",
            "The [circled dot](data) is an outlier. It raised r by itself, though the other dots still "
            "follow a curve. So look at the plot before you trust r.",
        ],
    )
