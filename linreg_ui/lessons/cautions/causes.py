"""The steps on cause: a simulated survey with a lurking variable, and an experiment on the same people."""

from dataclasses import asdict, dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.datasets import Dataset
from linreg_ui.datasets.made_up import named_points
from linreg_ui.lessons.step import Scene, Step
from linreg_ui.wording import Notation, Variable, number

SEED = 189  # With it, chance leaves no tilt that could be taken for a trend.
ALIKE = 3  # So many people have each mixture of the traits.
TRAITS = {
    "Age": ("Young", "Middle-aged", "Old"),
    "Exercise": ("Little exercise", "Some", "A lot"),
    "Income": ("Low income", "Middle", "High"),
}
# A trial holds a position in each of these, so their order must last.
SPLITS = ("Everyone", *TRAITS)
RULES = {
    "They choose": "Each person takes the dose that they like.",
    "A doctor": "The doctor gives most to those who look least fit.",
    "A lottery": "Each person's dose is drawn from a hat.",
    "By age": "The older people get the larger doses.",
}
NOTE = "This data is simulated. It says nothing about any real vitamin."


@dataclass(frozen=True)
class Town:
    survey: Dataset
    levels: dict[str, NDArray[np.intp]]  # Each person's level of each trait: 0, 1 or 2.
    doses: dict[str, lr.Floats]  # By rule. Every rule hands out the survey's doses.


@cache
def town(notation: Notation) -> Town:
    """Exercise raises both the dose and fitness. Income moves only the dose, and age only fitness."""
    random = np.random.RandomState(SEED)
    age, exercise, income = np.repeat(list(product(range(3), repeat=3)), ALIKE, axis=0).T
    noise = random.normal(size=(4, len(age)))
    dose = np.round(170 + 150 * exercise + 50 * income + 55 * noise[0])
    fitness = np.round(48 + 15 * exercise - 6 * age + 3 * noise[1], 1)

    def in_order_of(need: lr.Floats) -> lr.Floats:
        return np.sort(dose)[np.argsort(np.argsort(need))]

    doses = (
        dose,
        in_order_of(8 * noise[2] - fitness),
        random.permutation(dose),
        in_order_of(age + noise[3] / 9),
    )
    survey = named_points(
        dose, fitness, Variable("daily vitamin", "mg"), Variable("fitness", "points"), notation
    )
    return Town(
        survey, dict(zip(TRAITS, (age, exercise, income), strict=True)), dict(zip(RULES, doses, strict=True))
    )


def _view(people: Town, label: str, dose: lr.Floats, trait: str, is_split: bool) -> dict[str, Any]:
    """The View type of static/board/lessons/causes.js. The vitamin does nothing, so y never changes."""
    fitness, levels = people.survey.y, people.levels.get(trait, np.zeros(len(dose), int))
    members = [levels == level if is_split else levels >= 0 for level in range(3)]
    return {
        "label": label,
        "about": RULES.get(label, ""),
        "x": dose.tolist(),
        "levels": levels.tolist(),
        "names": TRAITS.get(trait, ()),
        "isSplit": is_split,
        "lines": [
            asdict(lr.least_squares(dose[rows], fitness[rows]).line)
            | {"from": float(dose[rows].min()), "to": float(dose[rows].max())}
            for rows in members
        ],
        "r": [lr.correlation(dose[rows], fitness[rows]) for rows in members],
    }


def lurking(scene: Scene) -> Step:
    people = town(scene.data.notation)
    views = [_view(people, split, people.survey.x, split, split in TRAITS) for split in SPLITS]
    split = SPLITS[scene.whole("split", 0, len(SPLITS) - 1)]
    return Step(
        task="In this simulated survey, [people](data) who take more vitamin are fitter. Could something "
        "else be behind that? Split the people into groups in each way, and choose the split that accounts "
        "for the trend.",
        board=Board(
            "causes", people.survey, ("views",), {"name": "split", "title": "Split by", "views": views}
        ),
        is_met=split == "Exercise",
        solution={"split": SPLITS.index("Exercise")},
        check="Choose this split",
        hint=f"Among people of the same {split.lower()}, the lines still rise. Look for groups in which the "
        "trend goes away."
        if split in TRAITS
        else "All the people are still in one group. Split them, and see whether the lines still rise.",
        note=NOTE,
        explanation=[
            "Among people who exercise equally, the lines are almost flat. [People who exercise a "
            "lot](group3) take more vitamin and are also fitter than [those who exercise little](group1).",
            "Exercise is a **lurking variable**: it is linked to both x and y. It can make a trend even if "
            "the vitamin does nothing.",
            "A survey is an **observational study**: it only measures what people do. It shows an "
            "association. It cannot show a cause, because something that nobody measured may be lurking.",
        ],
    )


WHY_NOT = {
    "They choose": "People who exercise a lot choose larger doses, so exercise still lurks.",
    "A doctor": "People who exercise little get larger doses, so the vitamin looks harmful.",
    "By age": "Exercise is mixed, but older people are less fit and get larger doses. Now age lurks.",
}


def randomise(scene: Scene) -> Step:
    people = town(scene.data.notation)
    views = [_view(people, rule, dose, "Exercise", is_split=False) for rule, dose in people.doses.items()]
    rule = list(RULES)[scene.whole("rule", 0, len(RULES) - 1)]
    before, after = (
        lr.correlation(people.doses[each], people.survey.y) for each in ("They choose", "A lottery")
    )
    return Step(
        task="Now test the vitamin on the same [people](data). You decide how the doses are given out. "
        "Choose a rule that lets no lurking variable mislead you, not even one that nobody has measured.",
        board=Board(
            "causes",
            people.survey,
            ("views",),
            {"name": "rule", "title": "Who gets which dose", "views": views},
        ),
        is_met=rule == "A lottery",
        solution={"rule": list(RULES).index("A lottery")},
        check="Use this rule",
        hint=f"{WHY_NOT[rule]} Try another rule." if rule in WHY_NOT else "",
        note=NOTE,
        explanation=[
            "A lottery knows nothing about anyone. It spreads people who exercise [little](group1) and "
            "[a lot](group3) over all the doses, and it mixes every other trait too.",
            f"This is a **randomised experiment**. The [line](best) is now almost flat: r fell from "
            f"{number(before, 2)} to {number(after, 1)}. This experiment finds no sign that the vitamin "
            "helps.",
            "If a clear trend had remained, it would be evidence that the vitamin causes it. The dots alone "
            "cannot tell you that. You must know how each person got their x.",
        ],
    )
