"""What a student can do after Multiple regression."""

from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.frames import Frame, Frames, Panel, titles_of
from linreg_ui.datasets.made_up import named_points
from linreg_ui.lessons.multiple_regression import groups, scores
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, drawn, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.wording import Variable, in_full, number, numbers, rounded


@dataclass(frozen=True)
class Predictor:
    variable: Variable
    low: int
    high: int
    slope: float  # A typical one.


def _predictor(words: str, low: int, high: int, slope: float) -> Predictor:
    name, unit, one_unit = words.split(", ")
    return Predictor(Variable(name, unit, one_unit), low, high, slope)


# What one dot is, y, a typical intercept, and two predictors.
MODELS = (
    (
        "flat",
        Variable("rent", "dollars"),
        500,
        _predictor("area, m², m²", 30, 110, 9),
        _predictor("age, years, year", 2, 40, -6),
    ),
    (
        "used car",
        Variable("price", "dollars"),
        14000,
        _predictor("age, years, year", 1, 10, -800),
        _predictor("power, kW, kW", 50, 150, 45),
    ),
    (
        "hike",
        Variable("time", "minutes"),
        20,
        _predictor("length, km, km", 3, 20, 13),
        _predictor("load, kg, kg", 2, 18, 4),
    ),
    (
        "student",
        Variable("score", "points"),
        55,
        _predictor("study, hours, hour", 1, 10, 2.6),
        _predictor("absence, days, day", 1, 12, -1.6),
    ),
    (
        "winter day",
        Variable("heating", "kWh"),
        75,
        _predictor("temperature, °C, °C", 1, 14, -2.4),
        _predictor("sunshine, hours, hour", 1, 8, -1.8),
    ),
    (
        "taxi ride",
        Variable("fare", "dollars"),
        4,
        _predictor("distance, km, km", 2, 18, 1.7),
        _predictor("waiting, minutes, minute", 1, 15, 0.6),
    ),
)
GROUP_SLIPS = {
    "high": "Your line is above most of the squares",
    "low": "Your line is below most of the squares",
    "rising": "The right end is too high for the squares",
    "falling": "The right end is too low for the squares",
}


@dataclass(frozen=True)
class Model:
    """Simulated dots, and their least-squares model, whose numbers are round."""

    opening: str  # Gives the context and the equation.
    y: Variable
    predictors: tuple[Predictor, Predictor]
    intercept: float
    slopes: tuple[float, float]
    board: Board


def _model(draw: Draw) -> Model:
    case, y, usual, first, second = draw.pick(MODELS)
    intercept, slope, other_slope = (
        rounded(it * draw.between(0.8, 1.2), 2) for it in (usual, first.slope, second.slope)
    )
    require(len({abs(intercept), abs(slope), abs(other_slope)}) == 3)
    x, other = (draw.random.randint(each.low, each.high + 1, 24).astype(float) for each in (first, second))
    noise = lr.fit(
        {"x": x, "other": other}, draw.random.normal(0, abs(slope) * x.std() / 5, len(x))
    ).residuals
    data = named_points(
        x, intercept + slope * x + other_slope * other + noise, first.variable, y, draw.notation
    )
    lines = [
        shapes.line(lr.Line(slope, intercept + other_slope * at), thing, f"{second.variable.name} = {at}")
        for at, thing in ((second.low, "group2"), (second.high, "group3"))
    ]
    opening = (
        f"Each dot is one {case}. The model is: predicted {y} = {number(intercept)} {numbers.signed(slope)} "
        f"× {first.variable} {numbers.signed(other_slope)} × {second.variable}."
    )
    board = Board("line", data, ("dots",), shapes=lines)
    return Model(opening, y, (first, second), intercept, (slope, other_slope), board)


def predict_from_two(draw: Draw) -> Problem:
    model = _model(draw)
    (first, second), intercept, (slope, other_slope) = model.predictors, model.intercept, model.slopes
    x, other = (int(draw.random.randint(each.low + 1, each.high)) for each in model.predictors)
    right = intercept + slope * x + other_slope * other
    slips = {
        "You left out the intercept": right - intercept,
        "You left out the second predictor": intercept + slope * x,
        "You swapped the two values": intercept + slope * other + other_slope * x,
        "You gave the second slope the wrong sign": right - 2 * other_slope * other,
    }
    require(all(abs(each - right) > 0.06 * right for each in slips.values()))
    prompt = (
        f"{model.opening} What does it predict when {first.variable} is {first.variable.amount(x)} and "
        f"{second.variable} is {second.variable.amount(other)}?"
    )
    return Problem(
        typed(Quantity(prompt, [Value([right])], {slip: [Value([it])] for slip, it in slips.items()})),
        model.board,
        [
            f"Put in both values: {number(intercept)} {numbers.signed(slope)} × {x} "
            f"{numbers.signed(other_slope)} × {other} = **{in_full(rounded(right, 6))}**."
        ],
        situations.SIMULATED,
        [shapes.rings([x], [right], "explained", "The prediction")],
    )


def say_a_slope_among_others(draw: Draw) -> Problem:
    model, asked = _model(draw), draw.pick([0, 1])
    x, held = model.predictors[asked].variable, model.predictors[1 - asked].variable
    slope, y = model.slopes[asked], model.y
    sizes = [
        Choice("own", y.difference(abs(slope))),
        Choice("other", y.difference(abs(model.slopes[1 - asked])), "You used the other predictor's slope"),
        Choice("intercept", y.difference(model.intercept), "You used the intercept"),
    ]
    ways = [
        Choice("higher", "higher", "" if slope > 0 else "You missed the minus sign"),
        Choice("lower", "lower", "" if slope < 0 else "This slope is positive"),
    ]
    conditions = [
        Choice("held", f"{held} is the same"),
        Choice("rising", f"{held} is higher too", "If both predictors change, both slopes count"),
        Choice("own", f"{x} is the same", "It is the other predictor that must stay the same"),
    ]
    return Problem(
        built(
            f"{model.opening} Say what the slope for {x} means.",
            *(f"When {x} is {x.one_higher} and ", Blank("held", "what else", conditions)),
            *(f", the predicted {y} is ", Blank("size", "how much", sizes)),
            *(" ", Blank("way", "which way", ways), "."),
        ),
        model.board,
        [
            f"The number that multiplies {x} is **{number(slope)}**. It compares cases that have the same "
            f"{held}."
        ],
        situations.SIMULATED,
    )


def draw_a_groups_line(draw: Draw) -> Problem:
    of, size = situations.context(draw), 12
    members = np.repeat(draw.shuffled([0, groups.SQUARES]), size)
    along = np.tile(np.linspace(-1, 1, size), 2) + draw.random.uniform(-0.08, 0.08, 2 * size)
    centre, sign = np.repeat([-0.7, 0.7], size), situations.SIGNS[of.trend]
    within, between = draw.between(0.5, 1), -draw.between(1.4, 2.2)
    up = sign * (within * along + between * centre) + draw.random.normal(0, 0.16, 2 * size)
    data = situations.in_context(draw, of, along + centre, up).data
    group = groups.group_in(data, np.flatnonzero(members == groups.SQUARES))
    own = group.dots.best
    require(lr.is_reversed(own.slope, data.best.slope) and len(set(data.x)) > size)
    panel = Panel(*titles_of(data), [Frame(data.x, data.y, [data.best])], groups=members.tolist())
    return Problem(
        drawn(
            f"Each dot is one {of.case}, from one of two groups. The [dashed line](best) is for both groups "
            "together. Drag the [orange line](mine) until it follows the [gold squares](group2).",
            data,
            own,
            lambda line: GROUP_SLIPS.get(group.fault(line), ""),
        ),
        Board(
            "frames",
            data,
            ("my-line",),
            Frames(None, [panel], group_names=["Group A", "Group B"]).extras,
            lr.Line(0, data.bowl.mean_y),
        ),
        [
            f"For the [squares](group2), the slope is **{number(own.slope, 2)}**. For [both groups](best), "
            f"it is {number(data.best.slope, 2)}. A group can have a different trend from the whole."
        ],
        situations.SIMULATED,
        [shapes.line(own, "group2")],
    )


def choose_a_model(draw: Draw) -> Problem:
    of, useful = situations.context(draw), draw.pick([2, 3, 4, 5])
    # These columns are uncorrelated, so each explains a share of its own.
    random = draw.random.normal(size=(scores.ROWS, useful + 1))
    *columns, noise = np.linalg.qr(random - random.mean(axis=0))[0].T
    shares = draw.random.uniform(1, 1.8, useful)
    y = np.sqrt(shares / shares.sum()) @ columns + draw.between(0.45, 0.7) * noise
    found = scores.scores_of(columns, y)
    data = named_points(columns[0], y, of.x, of.y, draw.notation)

    def slip_in(kept: float) -> str:
        if round(kept) == useful:
            return ""
        return (
            "Adjusted R² still rises after that" if kept < useful else "A smaller model scores about as well"
        )

    before, at = found.adjusted[useful - 2 : useful]
    return Problem(
        placed(
            f"A researcher predicts {of.y} from {scores.ROWS} rows, and adds predictors one at a time. The "
            "plot shows [R²](group1) and [adjusted R²](group2). Move the slider to the smallest model "
            "that scores about as well as any.",
            {scores.KEY: useful},
            slip_in,
        ),
        Board("frames", data, extras=found.frames.extras),
        [
            f"Predictor number **{useful}** raises [adjusted R²](group2) from {before:.2f} to {at:.2f}. "
            "After that it hardly changes, so the later predictors add nothing useful."
        ],
        situations.SIMULATED,
        [found.random_part],
    )


SKILLS = {
    "predict_from_two": Skill("Predict from two columns", predict_from_two),
    "say_a_slope_among_others": Skill("Read one of two slopes", say_a_slope_among_others),
    "choose_a_model": Skill("Choose a model", choose_a_model),
    "draw_a_groups_line": Skill("Draw a group's line", draw_a_groups_line),
}
