"""The step on Galton's families: regression to the mean, which works both ways and so gives two lines."""

from dataclasses import dataclass

import linreg_core as lr
from linreg_core.limits import standard_score
from linreg_ui.boards import Board, shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons.cautions import examples
from linreg_ui.lessons.step import Prediction, Scene, Step
from linreg_ui.wording import number

TALL = 72  # Inches.
AXIS = (59, 80)  # Both heights share it, so that the line of equal heights stays still in a swap.
NEAR = 0.8  # A mark within so many inches of the average is right.


@dataclass(frozen=True)
class TallMen:
    """The tall fathers or the tall sons, with the average of their own heights and of their relatives'."""

    name: str
    relatives: str  # Also the name of the student's mark in a trial.
    thing: str
    own: float
    theirs: float

    @classmethod
    def among(cls, name: str, relatives: str, thing: str, own: lr.Floats, theirs: lr.Floats) -> "TallMen":
        is_tall = own >= TALL
        return cls(name, relatives, thing, float(own[is_tall].mean()), float(theirs[is_tall].mean()))

    def miss(self, scene: Scene) -> float:
        """The mark starts as if the relatives were just as tall."""
        return scene.number(self.relatives, self.own) - self.theirs


def _hint(scene: Scene, groups: tuple[TallMen, TallMen]) -> str:
    shown, other = groups[::-1] if scene.number("swapped") == 1 else groups
    if abs(shown.miss(scene)) <= NEAR:
        return f"This mark is good. Now press “Swap x and y”, and mark the {other.relatives}."
    band = f"[band]({shown.thing})"
    if shown.miss(scene) > 0:
        return f"Your [mark](mine) is above the middle of the dots in the {band}. Move it down."
    return f"Your [mark](mine) is below the middle of the dots in the {band}. Move it up."


def _pair(description: str, fathers: float) -> Sketch:
    return shapes.two_bars(description, fathers, ("Sons", "Fathers"), ("group1", "data"))


PREDICTION = Prediction(
    "Francis Galton measured fathers and their adult sons. On average, the sons of [tall fathers](group2) "
    "are shorter than their fathers. Now start from the tall sons. On average, how tall are their fathers?",
    {
        "shorter": "Shorter than those sons",
        "taller": "Taller than those sons",
        "equal": "Just as tall as those sons",
    },
    "shorter",
    {
        "shorter": _pair("The fathers' bar is lower than the sons' bar.", 0.7),
        "taller": _pair("The fathers' bar is higher than the sons' bar.", 1.3),
        "equal": _pair("The two bars are level.", 1),
    },
)


def tall_families(scene: Scene) -> Step:
    data = examples.sons(scene.data.notation)
    groups = fathers, sons = (
        TallMen.among("tall fathers", "sons", "group2", data.x, data.y),
        TallMen.among("tall sons", "fathers", "group1", data.y, data.x),
    )
    sent = [vars(each) | {"theirs": each.theirs if scene.is_finished else None} for each in groups]
    far, less_far = standard_score(fathers.own, data.x), standard_score(fathers.theirs, data.y)
    return Step(
        task="Each dot is one son. Drag the [mark](mine) to the average height of the sons of "
        "[tall fathers](group2). Then swap x and y, and mark the average height of the fathers of tall sons.",
        board=Board("families", data, ("marks",), {"axis": AXIS, "tall": TALL, "groups": sent}),
        is_met=all(abs(each.miss(scene)) <= NEAR for each in groups),
        solution={each.relatives: each.theirs for each in groups},
        check="Check both marks",
        hint=_hint(scene, groups),
        prediction=PREDICTION,
        note=f"This step uses real data: the {data.n} sons in Galton's families. Daughters are left out, "
        f"because they are shorter on average. Tall means {TALL} inches or more. "
        f"{examples.credit(examples.GALTON)}",
        explanation=[
            f"The [tall fathers](group2) average {number(far, 2)} **standard deviations** above the mean. "
            f"Their sons average only {number(less_far, 1)}, which is about r times as many. This is "
            "**regression to the mean**.",
            "That discovery gave regression its name. But nothing pulls sons towards the mean, for it also "
            f"works backwards. The [tall sons](group1) average {number(sons.own, 2)} inches, and their "
            f"fathers only {number(sons.theirs, 2)}.",
            "So there are two lines. One [predicts sons from fathers](best), and the other "
            "[predicts fathers from sons](explained). Swapping x and y leaves r the same, but you must fit a "
            "new line.",
        ],
    )
