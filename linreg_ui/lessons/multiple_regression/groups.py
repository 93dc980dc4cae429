"""A group of dots among the others, and how well a line follows that group."""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.boards.frames import Frame, Frames, Panel, titles_of
from linreg_ui.datasets import Dataset, Regression
from linreg_ui.datasets.made_up import named_points
from linreg_ui.lessons import claims, practice
from linreg_ui.lessons.multiple_regression.columns import Table
from linreg_ui.wording import Notation, Variable

SQUARES = 1  # The board's group that is drawn as gold squares.
FEWEST_IN_GROUP, MOST_IN_GROUP = 8, 30
FEW_VALUES = 12  # With no more values of x than this, the dots would hide each other.
HINTS = {
    "high": "Move the whole line down.",
    "low": "Move the whole line up.",
    "rising": "Turn the line: right end down, left end up.",
    "falling": "Turn the line: right end up, left end down.",
}


@dataclass(frozen=True)
class Group:
    dots: Dataset  # Its own.
    overall: float  # The slope for all the dots, which must not pass for the group's.

    @property
    def start(self) -> lr.Line:
        return lr.Line(0, self.dots.bowl.mean_y + self.dots.standard_deviations[1])

    def fault(self, line: lr.Line) -> str:
        """A key of HINTS, or "" if the line follows the group."""
        miss, own = lr.explain_miss(self.dots.bowl, line), self.dots.best.slope
        slack = 0.45 * abs(own - self.overall)
        if lr.is_reversed(own, self.overall):
            slack = min(slack, 0.6 * abs(own))
        tilt, height = miss.slope_error / slack, miss.height_error / (0.5 * self.dots.standard_deviations[1])
        if max(abs(tilt), abs(height)) <= 1:
            return ""
        if abs(height) > abs(tilt):
            return "high" if height > 0 else "low"
        return "rising" if tilt > 0 else "falling"


def group_in(data: Dataset, rows: NDArray[np.intp]) -> Group:
    return Group(practice.points(data.x[rows], data.y[rows], data), data.best.slope)


@dataclass(frozen=True)
class Alike:
    """y against one predictor, with a group of dots in which another predictor is about the same."""

    data: Dataset
    held: Variable
    held_range: tuple[float, float]  # In the group.
    group: Group
    drawn: NDArray[np.intp]
    is_in_group: NDArray[np.bool_]  # For each drawn dot.
    slope: float  # In the model that has both.

    @property
    def change(self) -> str:
        return _change(self.slope, self.data.best.slope)

    @property
    def sideways(self) -> float:
        """How far a dot may be drawn from its own x."""
        values = np.unique(self.data.x)
        return 0.2 * float(np.diff(values).min()) if len(values) <= FEW_VALUES else 0

    def frames(self, is_marked: bool) -> Frames:
        shifts = self.sideways * np.random.RandomState(0).uniform(-1, 1, len(self.drawn))
        x, y = self.data.x[self.drawn] + shifts, self.data.y[self.drawn]
        frame = Frame(x, y, [self.data.best], 0.1 + 0.9 * self.is_in_group if is_marked else None)
        groups = [SQUARES if each else None for each in self.is_in_group.tolist()] if is_marked else []
        return Frames(None, [Panel(*titles_of(self.data), [frame], groups=groups)])


def _alike(table: Table, shown: str, held: str) -> list[Alike]:
    """Each group whose own slope is near the model's, and plainly differs from the slope for all the dots."""
    x, other, y = table.values[shown], table.values[held], table.data.y
    data = named_points(x, y, table.variables[shown], table.data.y_variable, table.data.notation)
    slope, size = float(table.fit(shown, held).coefficients[1]), min(MOST_IN_GROUP, data.n // 4)
    alone, found = data.best.slope, []
    gap = abs(slope - alone)
    for middle in np.quantile(other, np.linspace(0.05, 0.95, 37)) if size >= FEWEST_IN_GROUP else ():
        rows = np.argsort(np.abs(other - middle), kind="stable")[:size]
        if lr.is_constant(x[rows]) or lr.is_constant(y[rows]):
            continue
        own, drawn = lr.least_squares(x[rows], y[rows]).line.slope, np.union1d(table.drawn, rows)
        if (
            abs(own - slope) < gap / 4
            and _change(own, alone) == _change(slope, alone)
            and gap * np.ptp(x[rows]) > 0.2 * np.ptp(y[drawn])
            and abs(lr.correlation(x[rows], y[rows])) >= 0.4
        ):
            ends, group = (float(other[rows].min()), float(other[rows].max())), group_in(data, rows)
            found.append(Alike(data, table.variables[held], ends, group, drawn, np.isin(drawn, rows), slope))
    return found


def _change(slope: float, before: float) -> str:
    if lr.is_reversed(slope, before):
        return "reversed"
    return "steeper" if abs(slope) > abs(before) else "flatter"


def alike_in(table: Table) -> Alike:
    """A slope that changes its sign comes first, and then the group with the clearest trend."""
    x, *others = table.values
    pairs = [pair for other in others for pair in ((x, other), (other, x))]
    found = [each for pair in pairs for each in lr.if_defined(partial(_alike, table, *pair)) or ()]
    claims.require(found, "No second predictor changes a slope enough to see.")
    return max(found, key=lambda each: (each.change == "reversed", abs(each.group.dots.r)))


@dataclass(frozen=True)
class Penguins:
    data: Dataset
    species: list[str]
    members: list[int]  # Each dot's species.
    lines: list[lr.Line]  # For each species, in the model that has species as a second predictor.
    gentoo: Group

    def frames(self, is_marked: bool, is_parted: bool) -> Frames:
        """The species' lines swing away from the line for all the penguins."""
        data, count = self.data, len(self.species)
        ends = [Frame(data.x, data.y, [*lines, data.best]) for lines in ([data.best] * count, self.lines)]
        strokes, groups = [*["group-line"] * count, "best-line"], self.members if is_marked else []
        panel = Panel(*titles_of(data), ends, strokes, ["lines-hidden-at-first"], groups)
        return Frames(None, [panel], group_names=self.species if is_marked else (), shown=int(is_parted))


@cache
def penguins(notation: Notation) -> Penguins:
    data = practice.bundled("penguins", "bill_length_mm", "bill_depth_mm", notation)
    model = Regression(data, ("bill_length_mm", "species"))
    names, members = np.unique(np.array(model.rows.columns.cells("species")), return_inverse=True)
    firsts = [int(np.argmax(members == group)) for group in range(len(names))]
    slope = float(model.fit.coefficients[1])
    lines = [lr.Line.through(data.x[row], model.fit.fitted[row], slope) for row in firsts]
    gentoo = group_in(data, np.flatnonzero(names[members] == "Gentoo"))
    return Penguins(data, names.tolist(), members.tolist(), lines, gentoo)
