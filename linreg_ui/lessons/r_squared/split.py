"""A point's distance from the mean, split into the part that the best line explains and its residual."""

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.results import worked
from linreg_ui.wording import in_full


def _parts(data: Dataset) -> lr.SplitDeviations:
    return data.remember("split", lambda: lr.split_deviations(data.y, data.fit.fitted))


def _clearest(data: Dataset) -> int:
    """The position of the drawn point that shows both parts best.

    Two parts that point the same way are plainer to add, so they count double.
    """
    parts = _parts(data)
    explained, residual = parts.explained[data.drawn], parts.residual[data.drawn]
    shorter = np.minimum(np.abs(explained), np.abs(residual))
    return int(np.where(np.sign(explained) == np.sign(residual), 2 * shorter, shorter).argmax())


def picked(data: Dataset, wanted: float | None) -> int:
    """A position among the drawn points. Until the student picks one, the clearest."""
    is_there = wanted is not None and 0 <= wanted < len(data.drawn)
    return int(wanted or 0) if is_there else _clearest(data)


def extras(data: Dataset, point: int) -> dict[str, object]:
    """For the board: the point, its name, and its sum in digits that check on a calculator."""
    parts, row = _parts(data), data.drawn[point]
    added = worked.total(parts.explained[row], parts.residual[row], parts.total[row])
    total, explained, residual = map(in_full, (added.result, *added.operands))
    name = data.drawn_names[point]
    return {"picked": point, "name": name, "total": total, "explained": explained, "residual": residual}
