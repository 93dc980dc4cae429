"""Assumptions: how to see whether a straight line suits the data."""

from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.frames import Buttons, Frames, Slider
from linreg_ui.boards.marker import Marker
from linreg_ui.lessons.assumptions import bends, fans, influence, sketches, transforms
from linreg_ui.lessons.assumptions.finding import finding, picture
from linreg_ui.lessons.assumptions.questions import QUESTIONS
from linreg_ui.lessons.assumptions.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.wording import number
from linreg_ui.wording.transforms import TRANSFORM_WORDS

LESSON = Lesson(
    "assumptions",
    "Assumptions",
    "People in richer countries live longer. Can I trust a straight line to say how much?",
    12,
    finding,
    QUESTIONS,
    skills=SKILLS,
    data="gapminder_2007",
    picture=picture,
    removed_steps={"plot": "curve"},
)


def _opening(scene: Scene) -> str:
    return "Each dot is one country. " if scene.data.source.key == LESSON.data else ""


@LESSON.step("curve", "A curve")
def curve(scene: Scene) -> Step:
    bend, opening = bends.found_in(scene.data), _opening(scene)
    x, at = bend.data.x_variable, scene.number(marker.X, bend.start)
    too, side, other = ("little", "above", "below") if bend.is_hill else ("much", "below", "above")
    panels = bend.panels[:1] if scene.is_predicting else bend.panels
    stretch = replace(shapes.band_x(bend.low, bend.high, "explained"), plot="frame")
    return Step(
        prediction=Prediction(
            f"{opening}Look at how the [dots](data) lie round the [best line](best). What shape will their "
            "**residual plot** have?",
            {
                "hill": "Low, then high, then low",
                "valley": "High, then low, then high",
                "tilted": "Straight, but with a tilt",
            },
            right="hill" if bend.is_hill else "valley",
            pictures={name: sketches.residual_plot(name) for name in ("hill", "valley", "tilted")},
        ),
        task=f"The lower plot shows the residuals. For some values of {x}, the [best line](best) "
        f"usually predicts too {too}. Drag the [orange marker](mine) to one of those values.",
        board=Board(
            "frames",
            bend.data,
            extras=Frames(None, panels).extras,
            built_for=scene.is_predicting,
            shapes=[stretch] if scene.is_finished else [],
            marker=None if scene.is_predicting else Marker(f"Marker on {x.name}", "x", bend.start, bend.foot),
        ),
        is_met=bend.holds(at),
        solution=marker.placed_at((bend.low + bend.high) / 2, bend.foot),
        check="Check",
        hint=f"The line predicts too {too} where the dots are {side} it. Look farther to the "
        f"{'right' if at < bend.low else 'left'}.",
        note=bend.note,
        explanation=[
            f"In the [green stretch](explained), **{bend.on_side}** of the {bend.inside} dots are {side} the "
            f"[line](best). Outside it, most are {other} the line. So the dots follow a curve.",
            "To trust a line, we make an **assumption**: its residuals have no pattern. A curve breaks that "
            "assumption, even if R² is high.",
        ],
    )


@LESSON.step("transform", "Straighten it")
def transform(scene: Scene) -> Step:
    found = transforms.found_in(scene.data)
    chosen, names = found.chosen_in(scene.work.trial), list(found.labels)
    best = chosen if chosen in found.good else found.good[0]
    frames = Frames(Buttons("Transform", "transform", found.labels), found.panels, shown=names.index(chosen))
    variable = found.data.x_variable if found.axis == "x" else found.data.y_variable
    untouched, here, goal = map(names.index, (transforms.NONE, chosen, best))
    if here == untouched:
        fault = "That leaves the dots as they were."
    elif (here - untouched) * (goal - untouched) < 0:
        fault = "That changes the dots in the wrong direction."
    else:
        fault = (
            "That does too little."
            if abs(here - untouched) < abs(goal - untouched)
            else "That does too much."
        )
    return Step(
        task=f"To **transform** {variable} is to put it on another scale. The [pink curve](residual) shows "
        "the bend in the residuals. Find the transform that lets a [straight line](best) suit the dots.",
        board=Board("frames", found.data, extras=frames.extras),
        is_met=chosen in found.good,
        solution={"choices": {"transform": found.good[0]}},
        check="Use this transform",
        hint=f"{fault} Try a button farther to the {'right' if here < goal else 'left'}.",
        note=found.note,
        explanation=[
            f"With {found.labels[best]}, the {TRANSFORM_WORDS[best].in_words} of {variable}, the [pink "
            "curve](residual) is nearly flat. So a straight line suits the transformed dots.",
            transforms.in_own_units(found.data, found.axis, best),
        ],
    )


@LESSON.step("fan", "A fan")
def fan(scene: Scene) -> Step:
    found, opening = fans.households(scene.data.notation), scene.number("opening")
    slider = Slider("Open to the left or right", -fans.WIDEST, fans.WIDEST, 1, key="opening", start=0)
    poorer, richer = (found.data.y_variable.difference(each, 2) for each in found.misses)
    too_wide, too_narrow = ("left", "right") if opening < found.opening else ("right", "left")
    return Step(
        task="Now each dot is one household. Are the predictions of its food spending equally good at every "
        "income? Move the slider until the two [orange lines](mine) follow the edges of the [dots](data).",
        board=Board("frames", found.data, extras=Frames(slider, found.panels).extras),
        is_met=abs(opening - found.opening) <= fans.NEAR_ENOUGH,
        solution={"opening": round(found.opening)},
        check="Check",
        hint=f"The gap between the lines is too wide on the {too_wide}, and too narrow on the {too_narrow}.",
        note=found.note,
        explanation=[
            f"The [best line](best) misses by about **{poorer}** for the poorer half of the households, and "
            f"by about **{richer}** for the richer half.",
            "This [shape](mine) is called a fan. It breaks the assumption that the residuals have the same "
            "spread everywhere.",
            "The line can still be right on average. But one margin of error for all incomes would be too "
            "wide for poorer households, and too narrow for richer ones.",
        ],
    )


@LESSON.step("leverage", "One dot's pull")
def leverage(scene: Scene) -> Step:
    found = influence.found_in(scene.data)
    data, (left, right), (foot, top) = found.data, found.x_axis, found.y_axis
    mean_x, mean_y, is_rising = data.bowl.mean_x, data.bowl.mean_y, data.best.slope > 0
    x = float(np.clip(scene.number(marker.X, mean_x), left, right))
    y = float(np.clip(scene.number(marker.Y, mean_y), foot, top))
    far_x, far_y = found.corner
    was, becomes, side, way = (
        ("rises", "fall", "below", "down") if is_rising else ("falls", "rise", "above", "up")
    )
    is_met = lr.is_reversed(found.slope_with(x, y), data.best.slope)
    if (x - mean_x) / (far_x - mean_x) < (y - mean_y) / (far_y - mean_y) or x < mean_x:
        hint = "Take the new dot farther to the right of the other dots."
    else:
        hint = f"Take the new dot farther {way}."
    gap = abs(far_y - mean_y) / 2 * (-1 if is_rising else 1)
    places = {
        "middle": [mean_x],
        "end": [data.x_range[1]],
        "equal": [data.x_range[0], mean_x, data.x_range[1]],
    }
    return Step(
        prediction=Prediction(
            f"Here are just {data.n} of the [dots](data). Suppose that we add one more, a long way {side} "
            "the [best line](best). Where would it tilt the line most?",
            {"middle": "Near the middle", "end": "Near one of the ends", "equal": "Equally at every place"},
            right="end",
            pictures={
                name: [shapes.rings(at, np.clip(data.best(np.array(at)) + gap, foot, top), "data")]
                for name, at in places.items()
            },
        ),
        task=f"The [best line](best) {was} from left to right. Can one wrongly typed row change that? Drag "
        f"the [new dot](mine) to a place where it makes the best line {becomes}.",
        board=Board(
            "leverage",
            data,
            extras={"axes": {"x": found.x_axis, "y": found.y_axis}},
            built_for=scene.is_predicting,
            marker=None if scene.is_predicting else Marker("The new dot", "both", mean_x, mean_y),
        ),
        is_met=is_met,
        solution=marker.placed_at(far_x, far_y),
        check="Check",
        hint=f"The best line still {was}. {hint}",
        note=found.note,
        explanation=[
            f"Without the [new dot](mine), the [slope](mean) is {number(data.best.slope, 2)}. With it, the "
            f"[slope](best) is **{number(found.slope_with(x, y), 2)}**.",
            "A dot whose x is far from the mean has high **leverage**. If it is also far from the trend of "
            "the others, it moves the line a lot. It is then an **influential point**.",
            "Check such a dot for mistakes. If it is correct, report the line both with it and without it.",
        ],
    )
