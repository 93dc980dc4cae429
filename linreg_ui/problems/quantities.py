"""The numbers that can be asked of any data, each with its right value and the slips that students make.

Assignments go by these names, and old hand-ins are marked by them. So a name, and the x or the dot that a
question picks, must not change.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.problems.values import Score, Value
from linreg_ui.wording import in_full, numbers, rounded, to_places

SWAPPED = "x and y swapped"
Z_FOR_T = "Used 1.96 for t"


@dataclass(frozen=True)
class Quantity:
    prompt: str  # Markdown.
    right: Sequence[Value]  # One for each box.
    slips: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    point: tuple[float, float] | None = None  # The one that the prompt is about.
    is_share: bool = False  # Then it may be given as a percentage.


# Where a student can work each one out, if not in Least squares.
LESSON_OF = {
    "prediction": "prediction",
    "residual": "prediction",
    "correlation": "correlation",
    "r_squared": "r_squared",
    "residual_standard_error": "r_squared",
    "t_statistic": "inference",
    "slope_interval": "inference",
    "prediction_interval": "prediction",
}
QUANTITIES: dict[str, tuple[str, Callable[[Dataset], Quantity]]] = {}


def _asks(title: str) -> Callable[[Callable[[Dataset], Quantity]], Callable[[Dataset], Quantity]]:
    def add(make: Callable[[Dataset], Quantity]) -> Callable[[Dataset], Quantity]:
        QUANTITIES[make.__name__] = title, make
        return make

    return add


def _lines(data: Dataset) -> list[lr.Line]:
    """The best line first, and then what rounding its parts gives, or using the means as they are printed."""

    def find() -> list[lr.Line]:
        bowl, lines = data.bowl, lr.lines_by_hand(data.bowl, data.best)
        mean_x = rounded(bowl.mean_x, data.format.x_digits(bowl.mean_x))
        mean_y = rounded(bowl.mean_y, data.format.y_digits(bowl.mean_y))
        printed = rounded(data.best.slope, data.format.line_digits(data.best))
        through_means = (lr.Line.through(mean_x, mean_y, slope) for slope in (data.best.slope, printed))
        return list(dict.fromkeys([*lines, *through_means]))

    return data.remember("by hand", find)


def _if_swapped(data: Dataset, find: Callable[[lr.Line], float]) -> dict[str, list[Value]]:
    swapped = lr.if_defined(lambda: lr.least_squares(data.y, data.x).line)
    return {SWAPPED: [Value([find(swapped)])]} if swapped else {}


def _on_y_axis(data: Dataset, ways: Sequence[float]) -> Value:
    """Two digits are too few where y is far from 0."""
    return Value(ways, coarsest=data.standard_deviations[1] / 4 or math.inf)


def _an_x(data: Dataset) -> float:
    """A round one, about two thirds of the way along the data."""
    low, high = data.x_range
    return to_places(low + 0.65 * (high - low), -math.floor(math.log10((high - low) / 10) + 1e-9))


@_asks("Slope")
def slope(data: Dataset) -> Quantity:
    best, (sd_x, sd_y) = data.best, data.standard_deviations
    r = lr.if_defined(lambda: data.r) or 0
    from_r = [each * rounded(sd_y, 3) / rounded(sd_x, 3) for each in lr.roundings(r)]
    slips: dict[str, list[Value]] = {"Gave the intercept": [Value([best.intercept])], "Gave r": [Score([r])]}
    return Quantity(
        f"What is the slope of the best line for predicting {data.y_variable} from {data.x_variable}?",
        [Value([best.slope, *from_r])],
        _if_swapped(data, lambda line: line.slope) | slips | {"Wrong sign": [Value([-best.slope])]},
    )


@_asks("Intercept")
def intercept(data: Dataset) -> Quantity:
    ways = [data.format.shown(data.best).intercept, *(line.intercept for line in _lines(data))]
    return Quantity(
        f"What is the intercept of the best line for predicting {data.y_variable} from {data.x_variable}?",
        [Value(ways)],
        _if_swapped(data, lambda line: line.intercept) | {"Gave the slope": [Value([data.best.slope])]},
    )


@_asks("Prediction")
def prediction(data: Dataset) -> Quantity:
    x = _an_x(data)
    return Quantity(
        f"What {data.y_variable} does the best line predict where {data.x_variable} is "
        f"{data.x_variable.amount(x, 15)}?",
        [_on_y_axis(data, [line(x) for line in _lines(data)])],
        _if_swapped(data, lambda line: line(x)) | {"Left out the intercept": [Value([data.best.slope * x])]},
    )


def _as_shown(value: float, spread: float) -> float:
    """In full if it is short. A transformed value is not."""
    return (
        float(value)
        if numbers.all_digits(value) <= 7
        else rounded(value, numbers.digits_for(value, spread) + 1)
    )


@_asks("Residual")
def residual(data: Dataset) -> Quantity:
    sizes = np.abs(data.fit.residuals)
    row = int(np.argmax(sizes >= (1 - 1e-6) * sizes.max()))  # The first of the farthest.
    x, y = (_as_shown(column[row], float(np.ptp(column))) for column in (data.x, data.y))
    ways = [y - line(x) for line in _lines(data)]
    from_a_rounded_prediction = [y - each for each in lr.roundings(data.best(x))]
    near = [way for way in from_a_rounded_prediction if abs(way - ways[0]) <= 0.05 * abs(ways[0])]
    return Quantity(
        f"The circled dot has x = {in_full(x)} and y = {in_full(y)}. What is its residual from the best "
        "line?",
        [Value([data.fit.residuals[row], *ways, *near])],
        {
            "Flipped the residual: ŷ − y": [Value([-way for way in (*ways, *near)])],
            "Gave the prediction": [Value([line(x) for line in _lines(data)])],
        },
        point=(float(data.x[row]), float(data.y[row])),
    )


def _r_squared(data: Dataset) -> Score:
    return Score([r**2 for r in lr.roundings(data.r)])


@_asks("Correlation r")
def correlation(data: Dataset) -> Quantity:
    return Quantity(
        f"What is the correlation, r, between {data.x_variable} and {data.y_variable}?",
        [Score([data.r], slack=0.002)],
        {"Wrong sign": [Score([-data.r])], "R² for r": [_r_squared(data)]},
    )


@_asks("R²")
def r_squared(data: Dataset) -> Quantity:
    return Quantity(
        "What is R² for the best line?",
        [_r_squared(data)],
        {
            "r for R²": [Score([data.r, abs(data.r)])],
            "Gave the share that is not explained": [Score([1 - data.r**2])],
        },
        is_share=True,
    )


@_asks("SSE")
def sse(data: Dataset) -> Quantity:
    least = data.bowl.least_sse
    return Quantity(
        "What is the SSE of the best line?",
        [Value([least], slack=0.01 * least)],
        {"Gave SST": [Value([data.bowl.syy])], "Gave the MSE": [Value([least / data.n])]},
    )


@_asks("s")
def residual_standard_error(data: Dataset) -> Quantity:
    s = lr.residual_standard_error(data.fit)
    return Quantity(
        "What is s, the residual standard error, for the best line?",
        [Value([s], slack=0.005 * s)],
        {
            "Divided by n, not n − 2": [Value([lr.rmse(data.y, data.fit.fitted)])],
            "Left out the square root": [Value([s**2])],
        },
    )


@_asks("t for the slope")
def t_statistic(data: Dataset) -> Quantity:
    row = lr.coefficient_table(data.fit)[1]
    return Quantity(
        "What is t, for the test of whether the true slope is 0?",
        [Value([row.t], slack=0.01 * abs(row.t))],
        {"Gave the standard error": [Value([row.standard_error])], "Wrong sign": [Value([-row.t])]},
    )


def _ends(lower: float, upper: float) -> list[Value]:
    """An interval's ends. A student may have measured them from a middle rounded to three digits."""
    width, middle = upper - lower, (lower + upper) / 2
    shift = rounded(middle, 3) - middle
    return [
        Value([end, end + shift * (abs(shift) < width / 4)], coarsest=width / 5, slack=0.01 * width)
        for end in (lower, upper)
    ]


@_asks("Interval for the slope")
def slope_interval(data: Dataset) -> Quantity:
    row = lr.coefficient_table(data.fit)[1]

    def around(standard_errors: float) -> list[Value]:
        return _ends(*(row.estimate + sign * standard_errors * row.standard_error for sign in (-1, 1)))

    return Quantity(
        "What is the 95% confidence interval for the slope? Use the formula with t, and not the bootstrap.",
        _ends(row.lower, row.upper),
        {Z_FOR_T: around(1.96), "Went only 1 standard error each way": around(1)},
    )


@_asks("Prediction interval")
def prediction_interval(data: Dataset) -> Quantity:
    x = _an_x(data)
    one_case, average = (
        (float(found.lower[0]), float(found.upper[0]))
        for found in (lr.prediction_interval(data.fit, [x]), lr.confidence_interval(data.fit, [x]))
    )
    middle = (one_case[0] + one_case[1]) / 2
    reach = 1.96 * (one_case[1] - middle) / lr.critical_t(data.fit, 0.95)
    return Quantity(
        f"What is the 95% prediction interval for the {data.y_variable} of one new case, where "
        f"{data.x_variable} is {data.x_variable.amount(x, 15)}?",
        _ends(*one_case),
        {
            "Gave the confidence interval": _ends(*average),
            Z_FOR_T: _ends(middle - reach, middle + reach),
        },
    )
