"""The covariance and r, worked out and put into words."""

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset, RowNames
from linreg_ui.results import meaning, worked
from linreg_ui.wording import literal, number, numbers, tex_in_full, to_places

SIGNS = {lr.Direction.RISING: "positive", lr.Direction.FALLING: "negative"}


def brief(r: float) -> str:
    """To two decimals, as the board of Guess r writes it."""
    return number(to_places(r, 2))


def covariance_formula(parts: lr.Covariation) -> list[str]:
    n = len(parts.products)
    added = worked.checked(
        lambda a, b: (a - b) / (n - 1), [parts.positive, -parts.negative], parts.covariance
    )
    return [
        r"\operatorname{cov}(x, y)",
        r"\frac{\sum (x - \bar x)(y - \bar y)}{n - 1}",
        rf"\frac{{{' - '.join(map(tex_in_full, added.operands))}}}{{{n} - 1}}",
        numbers.tex(parts.covariance),
    ]


def r_formula(x: lr.Floats, y: lr.Floats, covariance: float, r: float) -> list[str]:
    operands = [covariance, lr.standard_deviation(x), lr.standard_deviation(y)]
    ratio = worked.checked(lambda a, b, c: a / (b * c), operands, r, numbers.score_digits(r))
    substituted = r"\frac{{{}}}{{{} \times {}}}".format(*map(tex_in_full, ratio.operands))
    return ["r", r"\frac{\operatorname{cov}(x, y)}{s_x \, s_y}", substituted, tex_in_full(ratio.result)]


def verdict(data: Dataset, name_rows: RowNames) -> str:
    """What r says, and then what the plot shows that r does not."""
    r, x, y = lr.correlation(data.x, data.y), data.x_variable, data.y_variable
    size, way = lr.strength(r), lr.direction(r)
    kind = f"This r shows a {size} {SIGNS.get(way)} correlation."
    said = (
        f"This r is near 0, so a straight line gives almost no help in predicting {y}."
        if size is lr.Strength.NEAR_ZERO
        else f"{kind} Where {x} is higher, the best line predicts a {meaning.HIGHER_OR_LOWER[way]} {y}."
    )
    if size is lr.Strength.PERFECT:
        return f"{said} Every dot lies on that line."
    if data.remember("curve", lambda: lr.follows_a_curve(data.fit)):
        return f"{said} But in the plot, the dots seem to follow a curve, and r cannot tell you that."
    if apart := data.remember("points apart", lambda: lr.points_behind_r(data.x, data.y)):
        names = " and ".join(map(literal, name_rows(np.array(apart.rows))))
        dots = "one dot is" if len(apart.rows) == 1 else "two dots are"
        rest = (
            "the other dots all have the same x or the same y, so r could not be found"
            if apart.r_without is None
            else f"r would be {numbers.score(apart.r_without)}"
        )
        return f"{said} But in the plot, {dots} far from the others. Without {names}, {rest}."
    return f"{said} Look at the plot too, to check that a straight line is the right shape."
