"""What a student can do after What a line cannot tell you."""

import numpy as np

import linreg_core as lr
from linreg_core.limits import cropped
from linreg_ui.boards import shapes
from linreg_ui.datasets.made_up import named_points
from linreg_ui.lessons.cautions.ranges import wide_board
from linreg_ui.lessons.cautions.studies import association_or_cause
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.results.plots import padded
from linreg_ui.wording import Variable, in_full, number, rounded

# What is measured twice: one case, the two measurements, their unit, a usual mean and a standard deviation.
TWICE = (
    ("student", "first test score", "second test score", "points", 60, 10),
    ("golfer", "first-round score", "second-round score", "strokes", 84, 5),
    ("patient", "Monday pulse", "Friday pulse", "beats a minute", 74, 10),
    ("mother and daughter", "mother's height", "daughter's height", "cm", 164, 5),
    ("shop", "March sales", "April sales", "bicycles", 110, 20),
    ("bowler", "first-game score", "second-game score", "points", 150, 20),
)


def regress_to_the_mean(draw: Draw) -> Problem:
    case, first, second, unit, usual, spread = draw.pick(TWICE)
    mean, r = usual + draw.pick(range(-4, 5)), draw.pick([0.3, 0.4, 0.6, 0.7])
    gap = round(draw.pick([-2, -1.6, 1.6, 2]) * spread)
    x, y = (mean + spread * each / each.std(ddof=1) for each in lr.cloud_with_correlation(r, draw.seed(), 50))
    data = named_points(x, y, Variable(first, unit), Variable(second, unit), draw.notation)
    given, answer = mean + gap, lr.line_from_summary(mean, mean, spread, spread, r)(mean + gap)
    is_swapped = draw.pick([False, False, True])
    known, asked = (second, first) if is_swapped else (first, second)
    slips = {
        "You left out regression to the mean": given,
        "You divided by r, where you should multiply": mean + gap / r,
        "You gave the distance from the mean, and did not add the mean": r * gap,
        "You multiplied the whole value by r, and not its distance from the mean": r * given,
        "You went to the wrong side of the mean": mean - r * gap,
    }
    require(all(abs(slip - answer) > 1.5 for slip in slips.values()))
    quantity = Quantity(
        f"Each dot is one {case}. Both axes have mean {mean} and standard deviation {spread}, and r is {r}. "
        f"Predict the {asked} when the [{known} is {given}](group2).",
        [Value([answer], coarsest=1)],
        {slip: [Value([value], coarsest=1)] for slip, value in slips.items()},
    )
    drawn = [
        (shapes.at_y if is_swapped else shapes.at_x)(given, "group2", str(given)),
        shapes.line(lr.Line(1, 0), "mean", "Equal"),
    ]
    axis = padded([*x, *y, given])
    place = (answer, given) if is_swapped else (given, answer)
    return Problem(
        typed(quantity),
        wide_board(data, axis, axis, ("dots",), drawn),
        [
            f"{given} is {abs(gap)} from the mean. The standard deviations are equal, so go r times as far: "
            f"{mean} {'+' if gap > 0 else '−'} {r} × {abs(gap)} = [{number(answer)}](explained)."
        ],
        situations.SIMULATED,
        [shapes.rings(place[:1], place[1:], "explained", number(answer))],
    )


def trust_a_prediction(draw: Draw) -> Problem:
    made = situations.either(draw, rows=18)
    data, (low, high) = made.data, made.data.x_range
    width, is_safe = high - low, draw.pick([True, False])

    def at(*shares: float) -> float:
        return rounded(low + width * draw.between(*shares), 2 if high < 3 * width else 3)

    inside = draw.shuffled([at(0.12, 0.4), at(0.6, 0.88)])
    outside = [
        x for x in draw.shuffled([at(-0.7, -0.3), at(1.25, 1.45), at(1.65, 1.9)]) if x > max(low / 2, 0)
    ]
    odd, others = (inside[0], outside[:2]) if is_safe else (outside[0], inside)
    require(len({odd, *others}) == 3 and not np.isin([odd, *others], data.x).any())
    require(
        all(low < x < high for x in inside) and all(abs(x - low - width / 2) > 0.65 * width for x in outside)
    )
    slip = "That x is outside the range of the data" if is_safe else "That x is inside the range of the data"
    choices = [
        Choice(in_full(x), data.x_variable.amount(x), "" if x == odd else slip) for x in (odd, *others)
    ]
    if is_safe:
        reasons = [
            Choice("range", "it is inside the data's range"),
            Choice("fit", "r is strong", "A strong r says nothing about places with no dots"),
            Choice("line", "the line passes through that place", "A line can be drawn to any x"),
        ]
    else:
        reasons = [
            Choice("range", "it is outside the data's range"),
            Choice("dot", "no dot has exactly that value of x", "A line can predict between its dots"),
            Choice("fit", "r is too weak", "Here r is strong, and it is the same for all three"),
        ]
    asked = sorted([odd, *others])
    return Problem(
        built(
            f"{made.opening} Here r is {number(data.r, 2)}. Someone uses the [line](best) to predict "
            f"{data.y_variable} at [three values](group2) of {data.x_variable}. "
            + (
                "Which prediction can you trust most?" if is_safe else "Which prediction can you trust least?"
            ),
            "The one at ",
            Blank("x", "which x", choices),
            ", because ",
            Blank("reason", "why", reasons),
            ".",
        ),
        wide_board(
            data,
            padded([low, high, *asked]),
            padded([*data.y, *map(data.best, asked)], 0.15),
            ("line",),
            [shapes.at_x(x, "group2", in_full(x)) for x in asked],
        ),
        [
            f"The [data](mean) runs from {number(low, 3)} to {number(high, 3)}. Outside that range, no dot "
            "shows whether the trend goes on."
        ],
        made.note,
        [shapes.band_x(low, high, "mean")],
    )


CHANGES = {
    "crop": "Suppose that we keep only the dots in the [band](group2).",
    "widen": "Only the [band](group2) was measured. Suppose that the same trend and scatter go on, and we "
    "measure both sides too.",
    "swap": "Suppose that we swap the two axes, and keep all the [dots](data).",
}
EFFECTS = {"crop": "move towards 0", "widen": "move away from 0", "swap": "not change"}
REASONS = {
    "crop": "less trend is in view",
    "widen": "more trend is in view",
    "swap": "it treats x and y alike",
}
SLIPS = {
    "crop": "A narrower range holds less of the trend, which weakens r",
    "widen": "A wider range holds more of the trend, which strengthens r",
    "swap": "Swapping changes the line, but r treats x and y alike",
}


def foresee_r(draw: Draw) -> Problem:
    made = situations.simulated(draw, rows=60, strength=(0.75, 0.88))
    whole, change, start = made.data, draw.pick(list(CHANGES)), draw.between(0.2, 0.45)
    kept = cropped(whole.x, start, start + 0.35)
    part = made.with_points(whole.x[kept], whole.y[kept]).data
    require(0.2 < part.r / whole.r < 0.7)
    shown = part if change == "widen" else whole
    after = {"crop": part.r, "widen": whole.r, "swap": whole.r}[change]
    band = [] if change == "swap" else [shapes.band_x(*padded(part.x, 0.02), "group2")]

    def blank(name: str, label: str, words: dict[str, str]) -> Blank:
        return Blank(
            name, label, [Choice(key, words[key], "" if key == change else SLIPS[change]) for key in words]
        )

    workings = {
        "crop": "In the [band](group2) alone, r is {after}. For all the dots, it was {before}.",
        "widen": "With the [new dots](group3), r is {after}. In the band alone, it was {before}.",
        "swap": "After the swap, r is {after}. Before it, r was {before}.",
    }
    return Problem(
        built(
            f"{made.opening} Here r is {number(shown.r, 2)}. {CHANGES[change]}",
            "Then r will ",
            blank("effect", "do what", EFFECTS),
            ", because ",
            blank("reason", "why", REASONS),
            ".",
        ),
        wide_board(shown, padded(whole.x), padded(whole.y, 0.15), ("dots",), band),
        [workings[change].format(after=number(after, 2), before=number(shown.r, 2))],
        made.note,
        [shapes.dots(whole.x[~kept], whole.y[~kept], "group3")] if change == "widen" else [],
    )


SKILLS = {
    "regress_to_the_mean": Skill("Regress to the mean", regress_to_the_mean),
    "foresee_r": Skill("Foresee a change in r", foresee_r),
    "trust_a_prediction": Skill("Know where to trust it", trust_a_prediction),
    "association_or_cause": Skill("Association or cause", association_or_cause),
}
