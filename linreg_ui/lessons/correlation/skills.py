"""What a student can do after Correlation."""

from itertools import product

import numpy as np

import linreg_core as lr
from linreg_core.describing import Description, describe
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.lessons.correlation import boards, features
from linreg_ui.lessons.correlation.sentences import brief
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.situations import Situation
from linreg_ui.problems.values import Score, Value
from linreg_ui.state.guess_r import CLOSE, is_close
from linreg_ui.wording import number, rounded, to_places

# For each word of features.FEATURES: how it stands in a sentence, and the slip of choosing it wrongly.
IN_A_SENTENCE = {
    "direction": (
        ("falling", "The dots get higher to the right"),
        ("rising", "The dots get lower to the right"),
    ),
    "form": (("straight", "You missed the bend"), ("curved", "There is no clear bend")),
    "strength": (("weak", "The dots stay close to their form"), ("strong", "The dots are widely scattered")),
    "outlier": (("no outlier", "You missed the outlier"), ("one outlier", "No dot lies far from the rest")),
}
SHIFT = 0.25  # How far a new dot must move r.


def _to_describe(draw: Draw) -> tuple[Situation, Description]:
    """A bend or an outlier cannot be seen in a weak pattern, so only strong ones have them."""
    if draw.between(0, 1) < 0.5:
        made = situations.simulated(draw, rows=70, strength=(0.35, 0.395))
        found = describe(made.data.x, made.data.y)
        require(not found.is_curved and found.outlier is None)
        return made, found
    of, rows = situations.context(draw), 30
    across = (np.arange(rows) + draw.random.uniform(0.1, 0.9, rows)) / rows
    is_curved, outlier = draw.pick([False, True]), draw.pick([None, draw.pick([3, 6, 23, 26])])
    up = draw.pick([across**3, 1 - (1 - across) ** 3]) if is_curved else across
    up = up + draw.random.uniform(-0.08, 0.08, rows)
    if outlier is not None:
        up[outlier] += 0.7 if up[outlier] < 0.5 else -0.7
    made = situations.in_context(draw, of, across, situations.SIGNS[of.trend] * up)
    meant = Description(of.trend == "rising", is_curved, True, outlier)
    require(describe(made.data.x, made.data.y) == meant)
    return made, meant


def describe_a_plot(draw: Draw) -> Problem:
    made, found = _to_describe(draw)
    data = made.data
    direction, form, strength, outlier = (
        Blank(
            name,
            name,
            [
                Choice(words, words, "" if position == right else slip)
                for position, (words, slip) in enumerate(IN_A_SENTENCE[name])
            ],
        )
        for name, right in features.answers(found).items()
    )
    rows, along = np.arange(data.n) != found.outlier, np.linspace(*data.x_range, 30)
    followed = lr.polynomial(data.x[rows], data.y[rows], 3 if found.is_curved else 1)
    drawn = [shapes.path(along, followed(along), "best")]
    if found.outlier is not None:
        drawn.append(shapes.rings(data.x[~rows], data.y[~rows], "residual", "Outlier"))
    prompt = f"{made.opening} Describe the pattern of the [dots](data)."
    return Problem(
        built(prompt, "It is ", direction, ", ", form, " and ", strength, ", with ", outlier, "."),
        Board("line", data, ("points",)),
        [f"{features.in_words(found)} The [blue line](best) shows its form."],
        made.note,
        drawn,
    )


def estimate_r(draw: Draw) -> Problem:
    made = situations.either(draw, ("rising", "falling", *situations.TRENDS), rows=40, strength=(0.35, 0.98))
    data, r = made.data, made.data.r

    def slip_in(guess: float) -> str:
        if is_close(guess, r):
            return ""
        if guess * r < 0 and made.trend != "none":
            return "You gave the wrong sign"
        return (
            "The pattern is weaker than that" if abs(guess) > abs(r) else "The pattern is stronger than that"
        )

    reasons = {
        "rising": "The dots rise, so r is positive.",
        "falling": "The dots fall, so r is negative.",
        "none": "The dots neither rise nor fall, so r is near 0.",
    }
    return Problem(
        placed(
            f"{made.opening} Estimate r for these [dots](data), to within {CLOSE}.", {"estimate": r}, slip_in
        ),
        Board("guess", data, ("estimate",), boards.examples()),
        [f"{reasons[made.trend]} Here r is **{brief(r)}**."],
        made.note,
        [shapes.line(data.best, "best", f"r = {brief(r)}")],
    )


def work_out_r(draw: Draw) -> Problem:
    made = situations.either(draw, strength=(0.4, 0.95))
    data = made.data
    covariance, sd_x, sd_y = (
        rounded(it, 3) for it in (lr.covariance(data.x, data.y), *data.standard_deviations)
    )
    r = covariance / (sd_x * sd_y)
    slips = {
        "You left out the standard deviation of y": covariance / sd_x,
        "You left out the standard deviation of x": covariance / sd_y,
        "You added the standard deviations": covariance / (sd_x + sd_y),
        "You divided the wrong way round": 1 / r,
        "r has the covariance's sign": -r,
    }
    require(all(abs(value - r) > 0.05 for value in slips.values()))
    prompt = (
        f"{made.opening} The covariance is {number(covariance)}. The standard deviation of x is "
        f"{number(sd_x)}, and that of y is {number(sd_y)}. What is r, to two decimals?"
    )
    wrong = {slip: [Value([value])] for slip, value in slips.items()}
    return Problem(
        typed(Quantity(prompt, [Score([r, data.r], slack=0.005)], wrong)),
        Board("correlation", data, ("means", "rectangles")),
        [
            "Divide the covariance by both standard deviations: "
            f"{number(covariance)} / ({number(sd_x)} × {number(sd_y)}) = **{brief(r)}**."
        ],
        made.note,
    )


def move_r(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS, rows=10, strength=(0.6, 0.95))
    data, r = made.data, to_places(made.data.r, 2)
    way = -situations.SIGNS[made.trend] or draw.pick([-1, 1])
    goal = to_places(r + way * SHIFT, 1)

    def r_with(x: float, y: float) -> float:
        return lr.correlation([*data.x, x], [*data.y, y])

    def slip_in(x: float, y: float) -> str:
        now = lr.if_defined(lambda: r_with(x, y)) or 0
        if way * (now - goal) > 0:
            return ""
        return "Your dot moved r too little" if way * (now - data.r) > 0 else "Your dot moved r the wrong way"

    corner = max(product(data.x_range, (data.y.min(), data.y.max())), key=lambda place: way * r_with(*place))
    require(way * (r_with(*corner) - goal) > 0.08 and abs(goal - r) >= 0.2)
    prompt = (
        f"{made.opening} Their r is {brief(r)}. Drag the [new dot](mine) to a place that would take r "
        f"{'above' if way > 0 else 'below'} {number(goal)}."
    )
    sign = "positive" if way > 0 else "negative"
    return Problem(
        placed(prompt, marker.placed_at(*corner), slip_in),
        Board(
            "line", data, ("means",), marker=Marker("The new dot", "both", data.bowl.mean_x, data.bowl.mean_y)
        ),
        [
            f"The dot needs a large {sign} rectangle, far from [both means](mean). At the "
            f"[ring](explained), it makes r **{brief(r_with(*corner))}**."
        ],
        made.note,
        [shapes.rings([corner[0]], [corner[1]], "explained", "Here")],
    )


SKILLS = {
    "describe_a_plot": Skill("Describe a plot", describe_a_plot),
    "estimate_r": Skill("Estimate r", estimate_r),
    "work_out_r": Skill("Work out r", work_out_r),
    "move_r": Skill("Move r with one dot", move_r),
}
