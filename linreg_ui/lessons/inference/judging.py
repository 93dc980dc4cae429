"""The task of counting the shuffles that are as extreme as the data, and drawing a conclusion."""

import math
from collections.abc import Sequence

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.datasets.repeats import USUAL_SEED
from linreg_ui.lessons.inference import boards, sentences
from linreg_ui.lessons.step import Scene, Step

MANY = 1000
EVIDENCE, NOT_ENOUGH, NO_LINK = 1, 2, 3  # As a trial holds them.
VERDICTS = [
    (EVIDENCE, "Evidence of a link"),
    (NOT_ENOUGH, "Not enough evidence"),
    (NO_LINK, "There is no link"),
]
NEAR = 0.07  # Of the way from 0 to the plot's edge.
OUTWARDS, INWARDS = "Move the cut-off away from 0.", "Move the cut-off towards 0."


def p_value(data: Dataset) -> float:
    return sentences.p_value(data, MANY, USUAL_SEED, "two-sided")


def as_extreme(data: Dataset) -> int:
    return lr.count_as_extreme(boards.finished_shuffles(data, MANY)["slopes"], data.best.slope)


def cut_off(start: float) -> dict[str, object]:
    return {"edges": [boards.edge("cut_off", "The cut-off", start, is_mirrored=True)]}


def step(scene: Scene, data: Dataset, task: str, explanation: Sequence[str], note: str) -> Step:
    sent, slope = boards.finished_shuffles(data, MANY), data.best.slope
    half = sent["scale"]["half"]
    goal = min(abs(slope), half)  # A slope that is far out is marked at the plot's edge.
    start = math.copysign(0.3 * goal, slope)
    miss = min(abs(scene.number("cut_off", start)), half) - goal
    is_placed, chosen = abs(miss) <= NEAR * half, scene.number("verdict")
    right = EVIDENCE if lr.is_significant(p_value(data)) else NOT_ENOUGH
    if not is_placed:
        hint = f"Count from [the data's slope](best). {INWARDS if miss > 0 else OUTWARDS}"
    elif chosen not in dict(VERDICTS):
        hint = "The cut-off is right. Now choose your conclusion."
    elif chosen == NO_LINK:
        hint = "Shuffles can never show that there is no link. A weak link can look just like chance."
    else:
        is_rare = "rare" if right == EVIDENCE else "not rare"
        hint = (
            f"Chance alone gave such a slope {as_extreme(data)} times in {MANY:,}. The limit is 1 in 20, so "
            f"that is {is_rare}. Only a rare slope is evidence."
        )
    if scene.is_finished:
        board = Board("shuffles", data, ("tail",), sent, built_for="counted")
    else:
        board = Board(
            "shuffles", data, ("cut-off", "verdict"), sent | cut_off(start) | {"verdicts": VERDICTS}
        )
    return Step(
        task=task,
        board=board,
        is_met=is_placed and chosen == right,
        solution={"cut_off": math.copysign(goal, slope), "verdict": right},
        explanation=explanation,
        hint=hint,
        check="Check",
        note=note,
    )
