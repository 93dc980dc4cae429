"""What a student can do after Assumptions."""

import numpy as np

import linreg_core as lr
from linreg_core import patterns
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.frames import Frames, Slider
from linreg_ui.boards.marker import Marker
from linreg_ui.datasets.made_up import named_points
from linreg_ui.lessons.assumptions import sketches, transforms
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.wording import Variable, number

# For each pattern: the id of its flaw, and how to see it.
PATTERNS = {
    "hill": ("curve", "The dots are above the [line](best) in the middle, and below it at both ends."),
    "valley": ("curve", "The dots are below the [line](best) in the middle, and above it at both ends."),
    "widening": ("fan", "The dots are near the [line](best) on the left, and far from it on the right."),
    "narrowing": ("fan", "The dots are far from the [line](best) on the left, and near it on the right."),
    "even": ("none", "The dots are on both sides of the [line](best), and about as far from it everywhere."),
}
FLAWS = {"curve": "a curve", "fan": "a fan", "none": "no flaw"}
# The transform that straightens it, what one dot is, x and its range, and y and its range.
CURVES = (
    ("square", "test drive", ("speed", "km/h"), (10, 130), ("braking distance", "m"), (5, 95)),
    ("square", "round table", ("width", "cm"), (30, 220), ("weight", "kg"), (4, 70)),
    ("sqrt", "dropped ball", ("height", "m"), (1, 45), ("falling time", "seconds"), (0.5, 3)),
    ("sqrt", "pendulum", ("length", "cm"), (5, 200), ("time for a swing", "seconds"), (0.5, 2.8)),
    ("ln", "island", ("area", "km²"), (10, 400), ("kinds of bird", ""), (15, 70)),
    ("ln", "learner", ("practice", "hours"), (2, 80), ("typing mistakes", "per page"), (30, 6)),
    ("reciprocal", "journey", ("speed", "km/h"), (8, 90), ("journey time", "minutes"), (150, 14)),
    ("reciprocal", "print job", ("number of copies", ""), (20, 300), ("cost per copy", "cents"), (95, 20)),
)


def _along(draw: Draw, rows: int) -> lr.Floats:
    """Spread fairly evenly from 0 to 1."""
    return (np.arange(rows) + draw.random.uniform(0.1, 0.9, rows)) / rows


def name_the_flaw(draw: Draw) -> Problem:
    pattern, rows = draw.pick(list(PATTERNS)), 36
    of, along = situations.context(draw), 2 * _along(draw, rows) - 1
    # Each run of four dots has both signs and both sizes, so that chance adds no pattern of its own.
    noise = np.concatenate([draw.shuffled([-1, -0.4, 0.4, 1]) for _ in range(rows // 4)])
    noise *= draw.random.uniform(0.75, 1.15, rows)
    trend = 1.5 * situations.SIGNS[of.trend] * along
    made = situations.in_context(draw, of, along, trend + sketches.with_pattern(pattern, along, noise))
    data, (flaw, seen) = made.data, PATTERNS[pattern]
    require(min(len(set(data.x)), len(set(data.y))) > rows / 2)  # Coarse rounding would add stripes.
    for test, name in ((lr.curvature_test, "curve"), (lr.spread_test, "fan")):
        p = test(data.fit).p_value
        require(p < 0.005 if flaw == name else p > 0.2 or flaw == "curve")
    others = [
        Choice(
            other,
            sketches.of_residuals(other, along, sketches.with_pattern(other, along, noise)),
            "That plot has the dots in other places round the line",
        )
        for other in draw.shuffled([each for each in PATTERNS if each != pattern])[:3]
    ]
    own = Choice(pattern, sketches.of_residuals(pattern, data.x, data.fit.residuals))
    names = [
        Choice(name, words, "" if name == flaw else "The plot is right, but its pattern has another name")
        for name, words in FLAWS.items()
    ]
    return Problem(
        built(
            f"{made.opening} Look at how the [dots](data) lie round the [best line](best).",
            *("Their residual plot is ", Blank("plot", "which plot", [own, *others])),
            *(", which shows ", Blank("flaw", "what", names), "."),
        ),
        Board("line", data, ("best-only",)),
        [f"{seen} So the residual plot shows {FLAWS[flaw]}."],
        made.note,
        [shapes.sticks(data.x, data.fit.fitted, data.y, "residual")],
    )


def choose_a_transform(draw: Draw) -> Problem:
    right, case, x_name, (low, high), y_name, (first, last) = draw.pick(CURVES)
    rows, names = 24, transforms.IN_ORDER
    x = np.round(low + (high - low) * _along(draw, rows) ** 1.7, 1)
    scaled = lr.TRANSFORMS[right](x)
    share = (scaled - scaled[0]) / (scaled[-1] - scaled[0]) + draw.random.normal(0, 0.02, rows)
    y = np.round(first + (last - first) * share, 2)
    data = named_points(x, y, Variable(*x_name), Variable(*y_name), draw.notation)
    panels, goal = transforms.panels(data, "x", names), names.index(right)
    bends = list(map(transforms.bend, panels[1].frames))
    require(bends[goal] < 0.1 and sorted(bends)[1] > 0.4 and y.min() > 0)
    labels, start = [transforms.label(name, "x") for name in names], names.index(transforms.NONE)
    slider = Slider("Transform", 0, len(names) - 1, 1, stops=labels, key="stop", start=start)
    return Problem(
        placed(
            f"Each dot is one {case}. The lower plot shows the residuals. Move the slider to the transform "
            "that lets a [straight line](best) suit the [dots](data).",
            {"stop": goal},
            lambda stop: "" if round(stop) == goal else "With that transform, the residuals still bend",
        ),
        Board("frames", data, extras=Frames(slider, panels).extras),
        [
            f"With {labels[goal]}, the [pink curve](residual) is nearly flat. With each of the others, it "
            "bends."
        ],
        situations.SIMULATED,
    )


def pick_the_influential_dot(draw: Draw) -> Problem:
    of, rows = situations.context(draw), 11
    side, sign = draw.pick([-1, 1]), situations.SIGNS[of.trend]
    # After the crowd come a dot with leverage only, one with a large residual only, and one with both.
    far = [-side * draw.between(1.7, 2.6), draw.between(-0.15, 0.15), side * draw.between(1.7, 2.6)]
    across = np.r_[2 * _along(draw, rows) - 1, far]
    off = [0, draw.pick([-1, 1]) * draw.between(1.6, 2.2), draw.pick([-1, 1]) * draw.between(1.4, 2.2)]
    made = situations.in_context(
        draw, of, across, sign * 0.8 * across + np.r_[draw.random.normal(0, 0.2, rows), off]
    )
    data = made.data
    without = patterns.lines_without_each(data.x, data.y)
    changes = np.array([abs(line.slope - data.best.slope) for line in without])
    require(changes[-1] > 1.8 * changes[:-1].max() and len(set(data.x)) == data.n)
    slips = {
        rows: "That dot has high leverage, but it follows the trend",
        rows + 1: "That dot has a large residual, but its x is near the mean",
        rows + 2: "",
    }

    def slip_in(x: float, _: float) -> str:
        return slips.get(
            int(np.abs(data.x - x).argmin()), "That dot is among the others, so it has little pull"
        )

    start = draw.random.randint(rows)
    return Problem(
        placed(
            f"{made.opening} Which [dot](data) changes the slope of the [best line](best) most, if we leave "
            "it out? Move the [orange marker](mine) to that dot.",
            marker.placed_at(data.x[-1], data.y[-1]),
            slip_in,
        ),
        Board("line", data, ("best-only",), marker=Marker("Your dot", "dots", data.x[start], data.y[start])),
        [
            "The [circled dot](explained) is far from the mean of x, and far from the others' trend. "
            f"Without it, the slope goes from {number(data.best.slope, 3)} to "
            f"{number(without[-1].slope, 3)}."
        ],
        made.note,
        [
            shapes.rings(data.x[-1:], data.y[-1:], "explained"),
            shapes.line(without[-1], "explained", "Without it"),
        ],
    )


SKILLS = {
    "name_the_flaw": Skill("Spot a curve or a fan", name_the_flaw),
    "choose_a_transform": Skill("Choose a transform", choose_a_transform),
    "pick_the_influential_dot": Skill("Find the influential dot", pick_the_influential_dot),
}
