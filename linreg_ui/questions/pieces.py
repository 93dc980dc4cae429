"""What several questions need."""

import linreg_core as lr
from linreg_ui import text
from linreg_ui.dataset import Dataset
from linreg_ui.text import number


def point(data: Dataset, x: float, y: float) -> str:
    x, y = text.denoised(x, data.reach), text.denoised(y, data.y_spread)
    return f"({number(x, data.x_digits(x))}, {number(y, data.y_digits(y))})"


def nonzero(value: float) -> float:
    if value == 0:
        raise lr.DataError("At 0 the mistakes cannot be told from the answer.")
    return value
