"""The columns that could join x as a predictor, and which of them helps most."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

import linreg_core as lr
from linreg_ui.boards.frames import MOST_POINTS, Frame, Panel
from linreg_ui.datasets import Dataset, random_rows
from linreg_ui.datasets.usual_predictors import other_measurements
from linreg_ui.lessons import claims, practice
from linreg_ui.state import Study
from linreg_ui.wording import Variable

MOST_OTHERS = 5
MOST_ROWS = 3000
MOST_OFFERED = 3  # Beside x. Their buttons must fit on a phone.


@dataclass(frozen=True)
class Table:
    """Rows that have x, y and some other measurements. Each column goes by its name in the file."""

    data: Dataset
    variables: dict[str, Variable]  # x is first.
    values: dict[str, lr.Floats]
    note: str

    def fit(self, *names: str) -> lr.Fit:
        return lr.fit({name: self.values[name] for name in names}, self.data.y)

    @cached_property
    def drawn(self) -> NDArray[np.intp]:
        return random_rows(self.data.n, MOST_POINTS)

    @property
    def note_on_picture(self) -> str:
        if self.data.n <= MOST_POINTS:
            return self.note
        return f"{self.note} The picture shows {MOST_POINTS} of the {self.data.n:,} dots.".strip()


def _table(whole: Dataset, suggested: tuple[str, ...]) -> Table:
    rows, columns = random_rows(whole.n, MOST_ROWS), whole.rows.columns
    names: list[str] = []
    for name in islice(other_measurements(whole, suggested), MOST_OTHERS):
        kept = rows[columns.filled(name)[rows]]
        if len(kept) >= 0.8 * min(whole.n, MOST_ROWS) and not lr.is_constant(columns.numbers(name)[kept]):
            names, rows = [*names, name], kept
    claims.require(names, "This step needs a third column of measurements.")
    data = practice.points(whole.x[rows], whole.y[rows], whole)
    practice.require_scatter(data)
    practice.require_dots(data, 12)
    return Table(
        data,
        {whole.selection.x: whole.x_variable} | {name: whole.variable(name) for name in names},
        {whole.selection.x: data.x} | {name: columns.numbers(name)[rows] for name in names},
        f"This step uses {data.n:,} of the {whole.n:,} rows." if data.n < whole.n else "",
    )


def table_of(study: Study) -> Table:
    """The student's own predictors are tried first."""
    data = study.data.shared
    practice.require_scatter(data)
    in_model = tuple(name for name in study.predictors if name in study.source.table.numeric_columns)
    return claims.remembered(data, "table", lambda: _table(data, in_model), in_model)


@dataclass(frozen=True)
class Candidates:
    labels: dict[str, str]  # By column. x is first.
    best: str
    panel: Panel  # x's residuals against each of them.
    is_rising: bool  # Whether those rise with the best.
    scores: tuple[float, float]  # R² without the best, and with it.


def candidates(table: Table) -> Candidates:
    """The column that raises R² most, among others that help much less and whose plots show that."""
    data, rows, (x, *others) = table.data, table.drawn, table.values
    residuals, alone = data.fit.residuals, data.r**2
    fits = {name: fit for name in others if (fit := lr.if_defined(partial(table.fit, x, name)))}
    gains = {name: lr.r_squared(fit.y, fit.fitted) - alone for name, fit in fits.items()}
    claims.require(gains and max(gains.values()) >= 0.02, "No other column adds much to what x tells us.")
    seen = {name: lr.correlation(table.values[name][rows], residuals[rows]) for name in gains}
    best = max(gains, key=gains.__getitem__)
    claims.require(abs(seen[best]) >= 0.3, "No other column has a clear trend in the residuals.")
    weaker = [
        name for name in gains if gains[name] < gains[best] / 2 and abs(seen[name]) < 0.7 * abs(seen[best])
    ]
    names = [x, *sorted([best, *weaker[: MOST_OFFERED - 1]], key=lambda name: table.variables[name].label)]
    frames = [
        Frame(
            table.values[name][rows],
            residuals[rows],
            [lr.Line(0, 0)],
            titles=(table.variables[name].short_label, "Residual"),
        )
        for name in names
    ]
    labels = {name: table.variables[name].short_name or table.variables[name].name for name in names}
    return Candidates(labels, best, Panel("", "", frames), seen[best] > 0, (alone, alone + gains[best]))
