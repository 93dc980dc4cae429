"""The rows that move a fit most."""

import numpy as np

import linreg_core as lr
from linreg_core.tables.notes import first_few
from linreg_ui.datasets import RowNames
from linreg_ui.results.records import TextTable
from linreg_ui.wording import literal, number

MOST_NAMED = 5
NOT_NECESSARILY_WRONG = (
    "An influential row is not necessarily a wrong one. Check it, and report the fit both with and "
    "without it."
)


class Influence:
    def __init__(self, fit: lr.Fit, name_rows: RowNames) -> None:
        leverage, distance = lr.leverage(fit), lr.cooks_distance(fit)
        flagged = lr.influential_rows(fit, most=len(fit.y))
        alone = [row for row in flagged if leverage[row] == 1]
        # With several predictors, such a row is usually alone in its group, and moves no other slope.
        unranked = alone if len(fit.terms) > 2 else []
        ranked = flagged[len(unranked) :]
        self.worst = ranked[:MOST_NAMED]  # Positions among the fitted rows.
        named = [*self.worst, *unranked[:MOST_NAMED]]
        self.names = dict(zip(named, map(literal, name_rows(np.array(named, dtype=np.intp))), strict=True))
        rows = [(self.names[row], number(leverage[row]), number(distance[row])) for row in self.worst]
        self.table = TextTable(["Row", "Leverage", "Cook's distance"], rows)
        self.notes = []
        if not ranked:
            self.notes.append("No row has a Cook's distance above 4/n, a common mark for a second look.")
        if len(ranked) > MOST_NAMED:
            self.notes.append(
                f"These are the {MOST_NAMED} largest of {len(ranked):,} rows above 4/n. About one row in "
                "twenty passes that mark by chance."
            )
        if unranked:
            listed = first_few([self.names[row] for row in unranked[:MOST_NAMED]], len(unranked))
            self.notes.append(
                f"Cook's distance is undefined for {listed}. At leverage 1 the fit must pass through the "
                "row, as it does when the row is the only one in its group."
            )
        elif alone:
            self.notes.append(
                "At leverage 1 the fit must pass through the row, so its Cook's distance is undefined."
            )
