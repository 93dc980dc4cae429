"""What a student can do after Gradient descent."""

import math
from dataclasses import replace

import linreg_core as lr
from linreg_ui.boards import Board, shapes
from linreg_ui.datasets import Dataset
from linreg_ui.lessons.gradient_descent import boards, runs, sentences
from linreg_ui.problems import situations
from linreg_ui.problems.item import Blank, Choice, built, drawn, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value
from linreg_ui.wording import in_full, number, numbers, rounded

STEPS = 8
# By what the steps do: the range of rates, what is seen, the remedy, and the working.
RUNS = {
    "crawl": (
        (0.006, 0.02),
        "are too short",
        "raise",
        "The loss falls, but it ends far above the [lowest loss](best). A larger rate takes longer steps.",
    ),
    "arrive": (
        (0.2, 0.4),
        "reach the bottom",
        "keep",
        "The loss falls to the [lowest loss](best) in a few steps, and stays there. This rate works well.",
    ),
    "diverge": (
        (1.008, 1.02),
        "are too long",
        "lower",
        "The loss grows, so each step jumps too far over the [lowest loss](best). A smaller rate takes "
        "shorter steps.",
    ),
}


def _start(draw: Draw, data: Dataset) -> lr.Line:
    """Too steep or too flat, and too high or too low."""
    sd_x, sd_y = data.standard_deviations
    tilt, lift = (draw.pick([-1, 1]) * draw.between(0.4, 0.9) * sd_y for _ in range(2))
    return lr.Line.through(data.bowl.mean_x, data.bowl.mean_y + lift, data.best.slope + tilt / sd_x)


def step_downhill(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS)
    data = made.data
    start = _start(draw, data)
    run = runs.at_rate(data, start, 0.3, 1)
    slope, height = (
        ("positive", "smaller") if each > 0 else ("negative", "larger")
        for each in runs.gradients(data, start)
    )
    prompt = (
        f"{made.opening} Read both gradients. Drag the [orange dot](mine) on the map one step downhill, in "
        "both slope and height."
    )
    return Problem(
        drawn(prompt, data, run.lines[1], lambda line: sentences.fault_in_step(data, start, line)[0]),
        boards.to_step_on(data, start, start, "scatter"),
        [
            f"The slope's gradient is {slope[0]}, so make the slope {slope[1]}. The height's gradient is "
            f"{height[0]}, so make the height {height[1]}."
        ],
        made.note,
        boards.on_map(boards.path_of(run, "explained")),
        ("rings",),
    )


def work_out_a_step(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS)
    data, near = made.data, _start(draw, made.data)
    slope, old = near.slope, rounded(near(data.bowl.mean_x), 3)
    start = lr.Line.through(data.bowl.mean_x, old, slope)
    gradient, rate = rounded(runs.gradients(data, start)[1], 2), draw.pick([0.1, 0.2, 0.3, 0.4])
    change = rate * gradient
    require(abs(change) >= 0.02 * abs(old))
    new = old - change

    def near_to(value: float) -> list[Value]:
        return [Value([value], coarsest=abs(change) / 3)]

    quantity = Quantity(
        f"{made.opening} At its [middle](mine), the line has a height of {in_full(old)}. The "
        f"height's gradient is {in_full(gradient)}, and the learning rate is {rate}. What is the "
        "height after one step?",
        near_to(new),
        {
            "You added, which goes uphill": near_to(old + change),
            "You left out the learning rate": near_to(old - gradient),
            "That is only the size of the step": [Value([change, -change])],
        },
    )
    require(new > 3 * abs(change))
    return Problem(
        typed(quantity),
        Board(
            "line",
            data,
            ("scatter",),
            shapes=[shapes.line(start, "mine"), shapes.rings([data.bowl.mean_x], [old], "mine")],
        ),
        [
            "Subtract rate × gradient from the old height. That gives "
            f"{in_full(old)} − {rate} × {numbers.term(gradient)}, so the [new height](explained) is "
            f"**{number(new, 6)}**."
        ],
        made.note,
        [shapes.dots([data.bowl.mean_x], [new], "explained")],
    )


def judge_a_rate(draw: Draw) -> Problem:
    made = situations.either(draw)
    data, kind = made.data, draw.pick(list(RUNS))
    rates, _, _, working = RUNS[kind]
    run = runs.at_rate(data, _start(draw, data), draw.between(*rates), STEPS)
    require(run.losses[0] >= 2 * runs.loss(data, data.best))
    seen = [
        Choice(name, words, "" if name == kind else "Compare the last loss with the first and the lowest")
        for name, (_, words, _, _) in RUNS.items()
    ]
    remedies = [
        Choice(remedy, remedy, "" if name == kind else "A larger rate makes longer steps")
        for name, (_, _, remedy, _) in RUNS.items()
    ]
    board = boards.of_run(run, ("losses",), STEPS)
    prompt = (
        f"A computer is learning to predict {data.y_variable} from {data.x_variable}. The "
        "[orange line](mine) shows its loss after each step. Judge its learning rate."
    )
    return Problem(
        built(
            prompt,
            "The steps ",
            Blank("steps", "do what", seen),
            ", so ",
            Blank("remedy", "do what", remedies),
            " the learning rate.",
        ),
        replace(board, shapes=boards.on_losses(boards.lowest_loss(data))),
        [working],
        made.note,
    )


def standardise_a_value(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS)
    data, row = made.data, draw.random.randint(made.data.n)
    x, mean, sd = float(data.x[row]), rounded(data.bowl.mean_x, 3), rounded(float(data.x.std()), 2)
    z = (x - mean) / sd
    require(abs(z) >= 0.4 and not math.isclose(sd, 1, abs_tol=0.7))
    quantity = Quantity(
        f"{made.opening} For {data.x_variable}, the [mean](mean) is {in_full(mean)} and the standard "
        f"deviation is {in_full(sd)}. The circled dot has x = {in_full(x)}. What is its standardised x?",
        [Value([z], slack=0.02)],
        {
            "You subtracted in the wrong order": [Value([-z])],
            "You did not divide by the standard deviation": [Value([x - mean])],
            "You did not subtract the mean": [Value([x / sd])],
        },
        point=(x, float(data.y[row])),
    )
    return Problem(
        typed(quantity),
        Board("line", data, ("scatter",), shapes=[shapes.at_x(mean, "mean", "Mean")]),
        [
            f"Subtract the mean, and then divide: ({in_full(x)} − {in_full(mean)}) ÷ {in_full(sd)} = "
            f"**{number(z, 3)}**."
        ],
        made.note,
        [shapes.path([mean, x], [data.y[row]] * 2, "explained")],
    )


SKILLS = {
    "step_downhill": Skill("Step downhill", step_downhill),
    "work_out_a_step": Skill("Work out a step", work_out_a_step),
    "judge_a_rate": Skill("Judge a learning rate", judge_a_rate),
    "standardise_a_value": Skill("Standardise a value", standardise_a_value),
}
