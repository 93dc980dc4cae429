"""What a line says, in the data's own words and units."""

import linreg_core as lr
from linreg_core.checks import LARGEST
from linreg_core.rounding import without_rounding
from linreg_ui.datasets import Dataset
from linreg_ui.wording import Variable, literal, number, rounded

HIGHER_OR_LOWER = {lr.Direction.RISING: "higher", lr.Direction.FALLING: "lower"}
LATER_OR_EARLIER = {lr.Direction.RISING: "later", lr.Direction.FALLING: "earlier"}


def of_slope(slope: float, x: Variable, y: Variable) -> str:
    """One sentence, without its full stop, so that a condition can be added. Logarithms give percentages."""
    way = (LATER_OR_EARLIER if y.origin else HIGHER_OR_LOWER).get(lr.direction(slope))
    if way is None:
        return f"The line is flat, so it predicts the same {y.own} for every value of {x.own}"
    where, step = one_step(x)
    change = step * slope
    if y.log_base and _in_percentages(y):
        return f"Where {where}, the predicted {y.own} is {relative(change, y.log_base)}"
    return f"Where {where}, the predicted {y} is **{y.difference(abs(change))}** {way}"


def of_each_step(slope: float, x: Variable, y: Variable) -> str:
    """As `of_slope`, but rounded as a person would say it."""
    if x.transform or y.transform or y.origin or not slope:
        return of_slope(rounded(slope, 2), x, y)
    step = f"each extra {unit_of(x)}" if x.origin else f"each extra {unit_of(x)} of {x}"
    size, way = y.difference(abs(slope), 2), "higher" if slope > 0 else "lower"
    return f"For {step}, the predicted {y} is about **{size}** {way}"


def unit_of(x: Variable) -> str:
    """What x goes up by one of, such as "year"."""
    return literal(x.singular_unit or x.unit or "unit")


def one_step(x: Variable) -> tuple[str, float]:
    """The change in x that a slope is explained by: in words, and on the scale that x is fitted on."""
    if x.transform and _in_percentages(x):
        return f"{x.own} is 1% higher", float(x.transform(1.01))
    return f"{x} is {x.one_higher}", 1


def _in_percentages(variable: Variable) -> bool:
    """A date that is 1% later would mean nothing."""
    return bool(variable.log_base and not variable.own.origin)


def relative(log_change: float, base: float) -> str:
    """What a change in a logarithm does to the value. It follows "is"."""
    share = lr.relative_change(log_change, base)
    if -0.99 <= share <= 9:
        return f"**{number(100 * abs(share))}%** {'lower' if share < 0 else 'higher'}"
    times = lr.relative_change(abs(log_change), base) + 1
    size = number(times) if times < LARGEST else f"over {number(LARGEST)}"
    return f"**{size}** times as {'small' if share < 0 else 'large'}"


def in_own_units(data: Dataset) -> str:
    """For a transform whose slope is no percentage, the line's predictions at both ends of the data."""
    x, y = data.x_variable, data.y_variable
    if all(each.log_base or not each.transform for each in (x, y)):
        return ""
    if not all(y.has_value(data.best(end)) for end in data.x_range):
        return f"At one end of the data, {no_prediction(y)}"
    first, last = (
        f"{y.own_amount(data.best(end), data.format.y_digits(data.best(end)))} where {x.own} is "
        f"{x.own_amount(end, data.format.x_digits(end))}"
        for end in data.x_range
    )
    return f"In the data's own units, the predicted {y.own} is {first}, and {last}."


def no_prediction(y: Variable) -> str:
    """The end of a sentence that says where."""
    return (
        f"the predicted {y} is not above 0, which is impossible. So there is no prediction for {y.own} "
        "there, and another transform may suit the data better."
    )


def average(y: Variable) -> str:
    """What a line predicts. Undoing a transform turns the average into a median."""
    return f"{'**median**' if y.transform else 'average'} {y.own}"


def of_prediction(data: Dataset, at: float) -> str:
    """In the data's own units, whatever scale the line is fitted on."""
    x, y = data.x_variable, data.y_variable
    estimate = without_rounding(data.best(at), data.y_spread)
    if not y.has_value(estimate):
        return f"Where {x.own} is {x.own_amount(at, 15)}, {no_prediction(y)}"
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
    intercept = data.format.shown(line).intercept
    value = y.amount(intercept, data.format.line_digits(line))
    low, high = data.x_range
    if low <= 0 <= high:
        own = f" So the predicted {y.own} there is {y.own_amount(intercept)}." * (
            y.own is not y and y.has_value(intercept)
        )
        return f"Where {x} is 0, the predicted {y} is **{value}**.{own}"
    return (
        f"The intercept, {value}, is the predicted {y} where {x} is 0. That is outside the range of the "
        "data, so this prediction may not make sense."
    )


def of_best_line(data: Dataset) -> str:
    slope = of_slope(data.format.shown(data.best).slope, data.x_variable, data.y_variable)
    return " ".join(filter(None, [f"{slope}.", in_own_units(data), of_intercept(data, data.best)]))
