"""What a student can do after Likelihood."""

import math

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Shapes
from linreg_ui.datasets import Dataset
from linreg_ui.lessons.likelihood import boards
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.wording import in_full, number, rounded

BY_EYE = 1.35  # A σ that is set by eye may be this many times too large or too small.
LINES = {"A": "group1", "B": "group2", "C": "group3"}


def _edges(data: Dataset, sigma: float) -> Shapes:
    slope, intercept = data.best.slope, data.best.intercept
    return [shapes.line(lr.Line(slope, intercept + side * sigma), "residual") for side in (-1, 1)]


def set_the_spread(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS, rows=30, strength=(0.6, 0.9))
    data = made.data
    best = data.most_likely.sigma
    require(len(set(zip(data.x, data.y, strict=True))) == data.n)  # No dot may hide another.
    # Every σ whose band holds about two thirds of the dots must be accepted.
    sizes = boards.residual_sizes(data)
    require(best / BY_EYE <= sizes[17] and sizes[22] <= best * BY_EYE)

    def slip_in(sigma: float) -> str:
        if sigma < best / BY_EYE:
            return "Your band holds too few dots"
        return "Your band holds too many dots" if sigma > best * BY_EYE else ""

    start = rounded(draw.pick([0.3, 2.1]) * best, 2)
    return Problem(
        placed(
            f"{made.opening} Set σ so that the [normal curves](explained) suit the spread of the "
            "[dots](data).",
            {"sigma": best},
            slip_in,
        ),
        Board("likelihood", data, ("band", "sigma"), boards.likelihood(data, start), data.best),
        [
            f"About two thirds of the dots should be within one σ. The best σ is **{number(best, 3)}**, and "
            f"[its band](residual) holds {round(data.n * boards.share_within(data, best))} of the {data.n} "
            "dots."
        ],
        made.note,
        _edges(data, best),
    )


def work_out_sigma(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS, rows=int(draw.random.randint(8, 21)))
    data = made.data
    sse = rounded(data.bowl.least_sse, 3)
    sigma = math.sqrt(sse / data.n)
    require(not 0.5 < sigma < 1.7 and sse < 1e9)
    quantity = Quantity(
        f"{made.opening} For these {data.n} dots, the [best line](best) has an SSE of {in_full(sse)}. Which "
        "σ gives the highest likelihood?",
        [Value([sigma], slack=0.005 * sigma)],
        {
            "You left out the square root": [Value([sse / data.n])],
            "You did not divide by the number of dots": [Value([math.sqrt(sse)])],
            "You divided by n − 2, which gives s": [Value([math.sqrt(sse / (data.n - 2))])],
        },
    )
    return Problem(
        typed(quantity),
        Board("line", data, ("best-only",)),
        [
            "Divide the SSE by the number of dots, and take the square root: "
            f"√({in_full(sse)} ÷ {data.n}) ≈ **{number(sigma, 3)}**. The [pink lines](residual) are one σ "
            "away."
        ],
        made.note,
        _edges(data, sigma),
    )


def find_the_likeliest(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, sigma = made.data, made.data.most_likely.sigma
    (sd_x, _), way = data.standard_deviations, draw.pick([-1, 1])
    # The likeliest line is as often an outer one as the middle one.
    tilts = np.array(
        [draw.between(-0.2, 0.2), way * draw.between(1.2, 1.5), draw.pick([-1, 1]) * draw.between(2.3, 2.7)]
    )
    lines = [
        lr.Line.through(data.bowl.mean_x, data.bowl.mean_y, data.best.slope + tilt * sigma / sd_x)
        for tilt in tilts
    ]
    names = draw.shuffled(list(LINES))
    scores = [number(round(lr.log_likelihood(data.y, line(data.x), sigma))) for line in lines]
    require(all(score.startswith("−") for score in scores))
    which = [
        Choice(name, f"line {name}", "" if name == names[0] else "Another line is closer to the dots")
        for name in names
    ]
    score = [
        Choice("highest", scores[0]),
        Choice("middle", scores[1], "The most likely line has the highest log-likelihood"),
        Choice("lowest", scores[2], "Of negative numbers, the one nearest to 0 is the highest"),
    ]
    first, second, third = draw.shuffled(scores)
    prompt = (
        f"{made.opening} With the same σ, these lines have log-likelihoods of {first}, {second} and {third}, "
        "in some order. Which line makes the [dots](data) most likely?"
    )
    drawn = [shapes.line(line, LINES[name], name) for name, line in sorted(zip(names, lines, strict=True))]
    return Problem(
        built(
            prompt,
            "It is ",
            Blank("line", "which line", which),
            ", with a log-likelihood of ",
            Blank("score", "what", score),
            ".",
        ),
        Board("line", data, ("scatter",), shapes=drawn),
        [
            f"[Line {names[0]}]({LINES[names[0]]}) has the smallest [residuals](residual), so it has the "
            "smallest SSE and the highest log-likelihood. The highest of the three numbers is "
            f"**{scores[0]}**."
        ],
        made.note,
        [shapes.sticks(data.x, lines[0](data.x), data.y)],
    )


SKILLS = {
    "set_the_spread": Skill("Set σ by eye", set_the_spread),
    "work_out_sigma": Skill("Work out the best σ", work_out_sigma),
    "find_the_likeliest": Skill("Find the likeliest line", find_the_likeliest),
}
