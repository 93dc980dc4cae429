"""Correlation: one number for how closely the dots follow a straight line."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.lessons import practice
from linreg_ui.lessons.correlation import boards
from linreg_ui.lessons.correlation.finding import finding
from linreg_ui.lessons.correlation.questions import QUESTIONS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.state.step_work import MOST_PRACTICE_POINTS
from linreg_ui.wording import number, numbers, to_places

LESSON = Lesson("correlation", "Correlation", "How closely do x and y go together?", 10, finding, QUESTIONS)
CLOUDS = 3
ALL_CORNERS = 0b1111  # The board sets one bit for each corner that the dot has been in.


@LESSON.step("guess", "Guess r")
def guess(scene: Scene) -> Step:
    game, played = scene.game, len(scene.game.rounds)
    r = lr.if_defined(lambda: scene.data.r)
    return Step(
        task="The **correlation**, r, is a number from −1 to 1. It says how closely the dots follow a "
        f"straight line. Use the small examples to guess r for {CLOUDS} plots.",
        board=Board("guess", practice.points(*game.cloud, scene.data, False), extras=boards.guess_r(game)),
        is_met=played >= CLOUDS,
        solution={},
        hint=f"You have guessed {played} of {CLOUDS}." * bool(played),
        note=practice.SIMULATED,
        explanation=[
            "The sign of r gives the direction. It is positive when the dots rise to the right, and negative "
            "when they fall.",
            "The size of r gives the strength. Near 1 or −1, the dots are close to a straight line. Near 0, "
            "a straight line does not help to predict y.",
            "" if r is None else f"In your own data, r is **{numbers.score(r)}**.",
        ],
    )


@LESSON.step("rectangles", "Rectangles")
def rectangles(scene: Scene) -> Step:
    practice.require_varied(scene.data)
    copy, note = practice.copy_of(scene.data, MOST_PRACTICE_POINTS)
    if copy.n < 4:
        raise lr.DataError("There are fewer than 4 dots.")
    practice.require_varied(copy)
    row = int(lr.covariation(copy.x, copy.y).products.argmax())
    data = practice.with_moves(copy, scene.work.trial.points, [row])
    # Beyond every other dot, so that it is below both means even if the others share one x or one y.
    bottom_left = (copy.x.min() - np.ptp(copy.x) / 20, copy.y.min() - np.ptp(copy.y) / 20)
    corners = int(scene.number("corners"))
    return Step(
        prediction=Prediction(
            "The dotted lines mark the **mean**, or average, of x and of y. A dot at the top right is above "
            "both means, and it counts towards a positive r. What about a dot that is below both means?",
            {"positive": "It counts towards a positive r", "negative": "It counts towards a negative r"},
            right="positive",
        ),
        task="The dotted lines make four corners. Drag the circled dot into each corner, and watch the "
        "colour of its rectangle.",
        board=Board(
            "correlation",
            data,
            (
                "r",
                *["rectangles", "corners"] * (not scene.is_predicting),
                *["covariance"] * scene.is_finished,
            ),
            {"circled": [row]},
        ),
        is_met=corners == ALL_CORNERS,
        solution=practice.points_as_sent(copy, {row: bottom_left}) | {"corners": ALL_CORNERS},
        hint=f"The dot has been in {corners.bit_count()} of the 4 corners." * bool(corners),
        note=note,
        explanation=[
            "We write the two means as x̄ and ȳ. A dot's rectangle is x − x̄ wide and y − ȳ high. Multiply "
            "these to get its area, which can be positive or negative.",
            "At the top right, x − x̄ and y − ȳ are both positive. At the bottom left, both are negative. So "
            "an area there is positive, and green. In the other two corners, it is negative, and pink.",
            "Add up the areas, and divide by the number of dots minus 1. That is the **covariance**. When "
            "there is more green than pink, the covariance and r are both positive.",
        ],
    )


@LESSON.step("units", "Units")
def units(scene: Scene) -> Step:
    data = scene.data
    practice.require_varied(data)
    r, x = data.r, data.x_variable
    if r == 0:
        raise lr.DataError("The covariance is exactly 0, so it cannot grow.")
    most, change = 10, "multiplied every x by 10, as if we had changed its unit"
    if x.unit == "years":
        most, change = (
            12,
            f"measured {x} in months instead of years, so that every x became 12 times as large",
        )
    covariance = data.remember("covariance", lambda: lr.covariance(data.x, data.y))
    return Step(
        prediction=Prediction(
            f"Suppose that we {change}. Would r change?",
            {
                "larger": f"Yes, r would be {most} times as large",
                "smaller": "Yes, r would be smaller",
                "same": "No, r would stay the same",
            },
            right="same",
        ),
        task=f"Move the slider all the way to {most}. Watch r and the covariance, above the plot.",
        board=Board("correlation", data, ("r", "covariance", "rectangles", "factor"), {"mostFactor": most}),
        is_met=scene.number("xFactor", 1) >= most,
        solution={"xFactor": most},
        explanation=[
            f"Multiplying x by {most} takes the covariance from {number(covariance)} to "
            f"{number(most * covariance)}. But the pattern of the dots is the same, and r stays at "
            f"**{numbers.score(r)}**.",
            "To get r, we divide the covariance by the **standard deviation** of x and by the standard "
            "deviation of y. A standard deviation is the typical distance from the mean.",
            "Dividing removes the units. So you can compare r between any two sets of data.",
        ],
    )


@LESSON.step("limits", "What r hides")
def limits(scene: Scene) -> Step:
    along = np.arange(1.0, 12)
    curve, row, goal = (
        practice.points(along, 2 + (along - 6) ** 2 / 4, scene.data, False),
        len(along) - 1,
        0.6,
    )
    data = practice.with_moves(curve, scene.work.trial.points, [row])
    r = lr.correlation(data.x, data.y)
    return Step(
        prediction=Prediction(
            "These dots lie exactly on a curve, so x tells you y exactly. What do you think r is?",
            {"one": "About 1", "half": "About 0.5", "zero": "About 0"},
            right="zero",
        ),
        task="For this curve, r is 0. Now drag the circled dot far away from the others, until r is above "
        f"{goal}.",
        board=Board(
            "correlation",
            data,
            ("r",) if not scene.is_predicting else ("points",),
            {"circled": [row], "axes": {"x": [0, 25], "y": [0, 22]}},
        ),
        is_met=r > goal,
        solution=practice.points_as_sent(curve, {row: (24, 21)}),
        hint=f"r is {number(to_places(r, 2))}. Try the top right corner." * bool(r),
        note=practice.SIMULATED,
        explanation=[
            "r measures only straight-line patterns. The curve falls and then rises by the same amount, so "
            "its r is 0.",
            "A dot far from the rest is an **outlier**. One outlier can change r a lot. So look at the plot "
            "before you trust r.",
            "Even a large r does not show that x causes y. Ice-cream sales and sunburn rise together, but "
            "sunshine causes both.",
        ],
    )
