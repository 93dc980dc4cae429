"""The steps on the range of x: cropping it weakens r, and beyond it a line can fail."""

import math
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_core.limits import cropped, narrowest_crop
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Range, Shapes, Sketch
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import claims
from linreg_ui.lessons.cautions import examples
from linreg_ui.lessons.step import Prediction, Scene, Step
from linreg_ui.wording import axis_title, literal, number, numbers, rounded

EDGES = ("crop_from", "crop_to")  # Their names in a trial. Each is a share of the range of x.
WEIGHTS, ECONOMIES = (1400, 5300), (-16, 50)
FIRST_WEIGHT, HEAVY = 2200, 3500
NEAR = 150  # Pounds.


@dataclass(frozen=True)
class CropGoal:
    """To keep `fewest` dots with an r no larger in size than `limit`. The `edges` do that easily."""

    data: Dataset
    fewest: int
    limit: float
    edges: Range


def _r_between(data: Dataset, edges: Range) -> tuple[int, float | None]:
    kept = cropped(data.x, *edges)
    return int(kept.sum()), lr.if_defined(lambda: lr.correlation(data.x[kept], data.y[kept]))


def _goal_in(data: Dataset) -> CropGoal:
    claims.require(data.n >= 20, "That data has too few dots to crop.")
    claims.require(abs(data.r) >= 0.5, "That data's r is already too weak.")
    fewest = max(8, int(rounded(data.n // 4, 1)))
    start, end = narrowest_crop(data.x, max(fewest, round(0.4 * data.n)))
    claims.require(end - start >= 0.1, "That data's dots are too crowded to crop by hand.")
    edges = max(start - 0.002, 0), min(end + 0.002, 1)
    _, r = _r_between(data, edges)
    limit = 1 if r is None else max(math.ceil(10 * abs(r) + 0.3), math.floor(6 * abs(data.r))) / 10
    claims.require(limit <= abs(data.r) - 0.1, "Cropping changes that data's r too little.")
    return CropGoal(data, fewest, limit, edges)


def _crop_goal(own: Dataset) -> tuple[CropGoal, str, str]:
    """On the student's data if it suits, and otherwise on the penguins. With an opening and a note."""
    data, note = examples.drawable(own)
    try:
        return claims.remembered(data, "crop", lambda: _goal_in(data)), "", note
    except lr.DataError as reason:
        note = (
            f"This step uses real data on penguins in place of “{literal(own.source.title)}”. {reason} "
            f"{examples.credit(examples.PENGUINS)}"
        )
        return _goal_in(examples.penguins(own.notation)), "Each dot is one penguin. ", note


def _crop_hint(goal: CropGoal, edges: Range, count: int, r: float | None) -> str:
    """Names the edge that is farthest from a band that works."""
    outside = {"left": goal.edges[0] - edges[0], "right": edges[1] - goal.edges[1]}
    is_too_wide = count >= goal.fewest and max(outside.values()) > 0
    edge = (max if is_too_wide else min)(outside, key=outside.__getitem__)
    way = {"left": "right", "right": "left"}[edge] if is_too_wide else edge
    advice = f"Move its {edge} edge to the {way}."
    if count < goal.fewest:
        return f"Your [band](mine) holds {numbers.count(count, 'dot')}, which is too few. {advice}"
    return f"In your [band](mine), r is {number(r, 2)}. {advice}"


def _sizes_of_r(description: str, after: float) -> Sketch:
    return shapes.two_bars(description, after, ("All dots", "Band"), ("data", "mine"))


def crop(scene: Scene) -> Step:
    goal, opening, note = _crop_goal(scene.data)
    data, limit = goal.data, number(goal.limit)
    edges = scene.number(EDGES[0], 0), scene.number(EDGES[1], 1)
    count, r = _r_between(data, edges)
    return Step(
        task=f"{opening}Drag the edges of the [band](mine) to keep only some of the dots. Keep at least "
        f"{goal.fewest}, and bring r between −{limit} and {limit}.",
        board=Board("crop", data, ("band", "zoom") if scene.is_finished else ("band",)),
        is_met=count >= goal.fewest and r is not None and abs(r) <= goal.limit,
        solution=dict(zip(EDGES, goal.edges, strict=True)),
        check="Use this band",
        hint=_crop_hint(goal, edges, count, r),
        prediction=Prediction(
            f"{opening}For all these [dots](data), r is {number(data.r, 2)}. Suppose that we keep only the "
            "dots in a narrow band of x. What will happen to r?",
            {
                "weaker": "It will move towards 0",
                "same": "It will hardly change",
                "stronger": "It will move away from 0",
            },
            "weaker",
            {
                "weaker": _sizes_of_r("The size of r is smaller in the band.", 0.5),
                "same": _sizes_of_r("The size of r is the same in the band.", 1),
                "stronger": _sizes_of_r("The size of r is larger in the band.", 1.25),
            },
        ),
        note=note,
        explanation=[
            f"With all the dots, r is {number(data.r, 2)}. No [dot](data) has moved, yet r became weaker. A "
            "narrow [band](mine) holds less of the trend, so the scatter matters more.",
            "A **restricted range** like this usually weakens r. When r is close to 0, ask whether the data "
            "covers only a small part of the values of x. A wider range may show a strong trend.",
        ],
    )


def wide_board(
    data: Dataset, x: Range, y: Range, parts: tuple[str, ...], drawn: Shapes = (), **more: object
) -> Board:
    """The dots on axes that reach beyond them."""
    titles = {
        "xTitle": axis_title("x", data.x_variable.label),
        "yTitle": axis_title("y", data.y_variable.label),
    }
    return Board("beyond", data, parts, {"axes": {"x": x, "y": y, **titles}, **more}, shapes=drawn)


def _bending(line: lr.Line, by: float) -> Shapes:
    """A trend that leaves the line after the light cars, and ends this far above it."""
    shares = np.linspace(0, 1, 12)
    weights = examples.LIGHT + shares * (WEIGHTS[1] - examples.LIGHT) * (1 if by > 0 else 0.6)
    return [shapes.path(weights, line(weights) + by * shares**2, "predicted")]


def beyond(scene: Scene) -> Step:
    light, later_x, later_y = examples.cars(scene.data.notation)
    line, weight = light.best, scene.number("weight", FIRST_WEIGHT)
    zero = -line.intercept / line.slope
    is_heavy = later_x > HEAVY
    above = int(np.sum(later_y[is_heavy] > line(later_x[is_heavy])))
    later = {"x": later_x.tolist(), "y": later_y.tolist()} if scene.is_finished else None
    predicted = f"Here the [line](best) predicts {number(line(weight), 2)} miles on a gallon."
    return Step(
        task="This [line](best) predicts how many miles a car goes on a gallon (mpg). Slide the [mark](mine) "
        "along it, and stop where its predictions first become impossible.",
        board=wide_board(
            light,
            WEIGHTS,
            ECONOMIES,
            ("line", "mark"),
            [shapes.band_x(*light.x_range, "mean", "Light cars")],
            later=later,
            start=FIRST_WEIGHT,
        ),
        is_met=abs(weight - zero) <= NEAR,
        solution={"weight": zero},
        check="Check",
        hint=f"{predicted} A car could do that. Go farther to the right."
        if weight < zero
        else f"{predicted} That is impossible, but the trouble starts sooner. Go back to the left.",
        prediction=Prediction(
            "Each dot is one car. This [line](best) was fitted only to [light cars](mean), under "
            f"{examples.LIGHT} lb. Heavier cars were measured too. Where will their dots be?",
            {
                "above": "Mostly above the line",
                "below": "Mostly below the line",
                "along": "Evenly round the line",
            },
            "above",
            {"above": _bending(line, 22), "below": _bending(line, -14), "along": _bending(line, 0)},
        ),
        note=f"This step uses real data on cars. {examples.credit(examples.CARS)}",
        explanation=[
            f"Beyond about {number(zero, 2)} lb, the [line](best) predicts less than 0 miles on a gallon. "
            "The [real cars](group3) beyond that weight go about "
            f"{number(later_y[later_x > zero].mean(), 2)} miles.",
            f"The line went wrong long before it became impossible. Of the {is_heavy.sum()} [cars](group3) "
            f"over {HEAVY} lb, {'all' if above == is_heavy.sum() else above} lie above it. The trend bends, "
            "and the light cars gave little warning.",
            "Predicting outside the [range of the data](mean) is called **extrapolation**. However well a "
            "line fits its own dots, it cannot tell you what happens where there are none.",
        ],
    )
