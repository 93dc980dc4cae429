"""What a line says, in the data's own words and units."""

import linreg_core as lr
from linreg_core.rounding import without_rounding
from linreg_ui.datasets import Dataset
from linreg_ui.wording import Variable, literal

HIGHER_OR_LOWER = {lr.Direction.RISING: "higher", lr.Direction.FALLING: "lower"}
LATER_OR_EARLIER = {lr.Direction.RISING: "later", lr.Direction.FALLING: "earlier"}


def of_slope(slope: float, x: Variable, y: Variable) -> str:
    """One sentence, without its full stop, so that a condition can be added."""
    way = (LATER_OR_EARLIER if y.origin else HIGHER_OR_LOWER).get(lr.direction(slope))
    if way is None:
        return f"The line is flat, so it predicts the same {y} for every value of {x}"
    return f"Where {x} is {x.one_higher}, the predicted {y} is **{y.difference(abs(slope))}** {way}"


def of_prediction(data: Dataset, at: float) -> str:
    """In the data's own units, whatever scale the line is fitted on."""
    x, y = data.x_variable, data.y_variable
    estimate = without_rounding(data.best(at), data.y_spread)
    sentence = (
        f"Where {x.own} is {x.own_amount(at, 15)}, the predicted {y.own} is "
        f"**{y.own_amount(estimate, data.format.y_digits(estimate))}**."
    )
    if x.own is x and y.own is y and not (x.origin or y.origin):
        return sentence
    return (
        f"{sentence} On the plot's axes, that is x = {data.format.x(at)} and ŷ = {data.format.y(estimate)}."
    )


def of_intercept(data: Dataset, line: lr.Line) -> str:
    x, y = data.x_variable, data.y_variable
    if x.origin:
        return (
            f"Here x counts {literal(x.unit)}. Any other starting date would do as well, so the intercept "
            "has no special meaning."
        )
    value = y.amount(data.format.shown(line).intercept, data.format.line_digits(line))
    low, high = data.x_range
    if low <= 0 <= high:
        return f"Where {x} is 0, the predicted {y} is **{value}**."
    return (
        f"The intercept, {value}, is the predicted {y} where {x} is 0. That is outside the range of the "
        "data, so this prediction may not make sense."
    )


def of_best_line(data: Dataset) -> str:
    slope = data.format.shown(data.best).slope
    return f"{of_slope(slope, data.x_variable, data.y_variable)}. {of_intercept(data, data.best)}"
