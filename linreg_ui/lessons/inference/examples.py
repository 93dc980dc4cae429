"""The data that the steps of Inference work on."""

from functools import cache

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset, sources
from linreg_ui.lessons import practice
from linreg_ui.lessons.inference import sentences
from linreg_ui.lessons.step import Scene
from linreg_ui.wording import Notation, literal

MOST_DOTS = 3000  # So that 1,000 repeats are quick.
FEWEST_DOTS = 5
FAMILIES = "galton_heights"
FEW = 30
FEW_SEED = 11  # Like most samples of this size, it misses a link that all the rows show clearly.


def own(scene: Scene) -> tuple[Dataset, str]:
    """The student's data, and a note if these are only some of its dots."""
    data, note = practice.random_copy(scene.data, MOST_DOTS)
    practice.require_scatter(data)
    practice.require_dots(data, FEWEST_DOTS)
    return data, note


@cache
def all_children(notation: Notation) -> Dataset:
    return practice.bundled(FAMILIES, "father_height_in", "child_height_in", notation)


@cache
def few_children(notation: Notation) -> Dataset:
    whole = all_children(notation)
    rows = np.random.RandomState(FEW_SEED).choice(whole.n, FEW, replace=False)
    return practice.points(whole.x[rows], whole.y[rows], whole)


def children_note() -> str:
    entry = sources.CATALOGUE[FAMILIES]
    return f"This is real data, from “{entry['title']}”. {literal(entry['source'])}"


def deciding_row(data: Dataset) -> int | None:
    """The most influential dot, if there would not be enough evidence of a link without it."""

    def find() -> int | None:
        row = int(np.nan_to_num(lr.cooks_distance(data.fit), nan=np.inf).argmax())
        others = practice.points(np.delete(data.x, row), np.delete(data.y, row), data)
        p_value = lr.if_defined(lambda: lr.coefficient_table(others.fit)[1].p_value)
        is_needed = p_value is not None and not lr.is_significant(p_value)
        return row if is_needed and lr.is_significant(lr.coefficient_table(data.fit)[1].p_value) else None

    return data.remember("deciding row", find)


def to_resample(scene: Scene) -> tuple[Dataset, str]:
    """As `own`, if the bootstrap can be trusted there. Otherwise the few children, with the reason."""
    data, note = own(scene)
    if data.n < sentences.FEWEST_ROWS_TO_TRUST:
        reason = f"Resampling needs at least {sentences.FEWEST_ROWS_TO_TRUST} dots"
    elif deciding_row(data) is not None:
        reason = "Resampling is not reliable where one dot decides the result"
    else:
        return data, note
    return few_children(data.notation), f"{reason}, so this step uses the {FEW} children. {children_note()}"
