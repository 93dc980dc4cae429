"""The table of typical errors, for the best line and the student's."""

import linreg_core as lr
from linreg_ui.dataset import Dataset
from linreg_ui.phrases import if_defined
from linreg_ui.text import number


def header(mine: lr.Line | None) -> list[str]:
    return ["Typical error", "Formula", "Unit", "Best line", *["Your line"] * bool(mine)]


def rows(data: Dataset, mine: lr.Line | None) -> list[list[str]]:
    unit = data.y_variable.step_unit or "as y"
    measures = [
        ("**MAE**, mean absolute error", "Σ|y − ŷ| / n", unit, lr.mae),
        ("**MSE**, mean squared error", "SSE / n", f"({unit})²" if data.y_variable.unit else "as y²", lr.mse),
        ("**RMSE**, root mean squared error", "√MSE", unit, lr.rmse),
    ]
    # A perfect line's errors are 0, not the dust that rounding leaves.
    predictions = [line(data.x) if data.sse(line) else data.y for line in filter(None, (data.best, mine))]
    rse = number(if_defined(lambda: lr.residual_standard_error(data.fit)))
    return [
        *([*words, *(number(measure(data.y, each)) for each in predictions)] for *words, measure in measures),
        ["**RSE**, residual standard error", "√(SSE / (n − 2))", unit, rse, *["–"] * bool(mine)],
    ]
