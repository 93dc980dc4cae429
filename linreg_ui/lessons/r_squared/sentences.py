"""R² and the typical errors, for the best line and the student's."""

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.results import worked
from linreg_ui.results.records import Formula, TextTable
from linreg_ui.wording import in_full, number, numbers, tex_in_full, to_places


def brief(score: float) -> str:
    """R² to two decimals, unless that would make it look like 0 or 1."""
    return number(to_places(score, 2)) if 0.005 <= score < 0.995 else numbers.score(score)


def percentage(score: float) -> str:
    """It agrees with `brief`."""
    return numbers.share(to_places(score, 2) if 0.005 <= score < 0.995 else score)


def scores(data: Dataset, mine: lr.Line | None) -> tuple[float, float]:
    """R² of the best line and of the student's. Without a line of theirs, both are the best line's."""
    best, other = data.remember(
        "R²", lambda: [lr.r_squared(data.y, line(data.x)) for line in (data.best, mine or data.best)], mine
    )
    return best, other


def formula(parts: lr.Decomposition, score: float) -> Formula:
    digits = numbers.score_digits(score)
    ratio = worked.checked(
        lambda a, b: 1 - a / b, [parts.residual, parts.total], score, digits, worked.SUM_DIGITS
    )
    tex, plain = worked.tex_fraction(*ratio.operands), " / ".join(map(in_full, ratio.operands))
    return Formula(
        ["R^2", r"1 - \frac{\text{SSE}}{\text{SST}}", f"1 - {tex}", tex_in_full(ratio.result)],
        ["R²", "1 − SSE/SST", f"1 − {plain}", in_full(ratio.result)],
    )


def error_table(data: Dataset, mine: lr.Line | None) -> TextTable:
    unit = data.y_variable.step_unit or "same as y"
    measures = [
        ("**MAE**, mean absolute error", "Σ|y − ŷ| / n", unit, lr.mae),
        (
            "**MSE**, mean squared error",
            "SSE / n",
            f"({unit})²" if data.y_variable.unit else "same as y²",
            lr.mse,
        ),
        ("**RMSE**, root mean squared error", "√MSE", unit, lr.rmse),
    ]
    # A line with SSE 0 predicts every y exactly.
    predictions = [line(data.x) if data.sse(line) else data.y for line in filter(None, (data.best, mine))]
    rse = number(lr.if_defined(lambda: lr.residual_standard_error(data.fit)))
    rows = [
        *([*words, *(number(measure(data.y, each)) for each in predictions)] for *words, measure in measures),
        ["**RSE**, residual standard error", "√(SSE / (n − 2))", unit, rse, *["–"] * bool(mine)],
    ]
    return TextTable(
        ["Measure of error", "Formula", "Unit", "Best line", *["Your line"] * bool(mine)], rows, words=3
    )
