"""What is said of a multiple regression."""

import numpy as np

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.datasets import Regression
from linreg_ui.results import meaning
from linreg_ui.results.records import TextTable
from linreg_ui.wording import literal, number, numbers


def equation(model: Regression) -> str:
    intercept = float(model.fit.coefficients[0])
    sizes = [abs(slope) * float(np.abs(model.columns[term]).max()) for term, slope in model.slopes.items()]
    digits = numbers.digits_for(max(abs(intercept), *sizes), float(np.ptp(model.fit.y)))
    names = {model.terms_of[name][0]: str(model.variables[name]) for name in model.numeric}
    terms = [
        f"{numbers.signed(slope, digits)} × {names.get(term) or f'({literal(term)})'}"
        for term, slope in model.slopes.items()
    ]
    return f"**ŷ = {number(intercept, digits)} {' '.join(terms)}**"


def slope_table(model: Regression) -> TextTable:
    inflation = model.inflation or {}
    rows = [
        (literal(term), number(model.slopes_alone[term]), f"**{number(slope)}**", number(inflation.get(term)))
        for term, slope in model.slopes.items()
    ]
    return TextTable(["Predictor", "Slope alone", "Slope here", "VIF"], rows)


def slopes(model: Regression) -> list[str]:
    """Paragraphs on what the slopes mean, and on any whose sign the other predictors change."""
    numeric, names, paragraphs = model.numeric, model.variables, []
    if numeric and len(model.predictors) > 1:
        first = model.slopes[model.terms_of[numeric[0]][0]]
        name, y = names[numeric[0]], model.y_variable
        said = meaning.of_slope(first, name, y) if first else f"The predicted {y} does not change with {name}"
        paragraphs.append(
            f"{said}, if the other predictors stay the same. Predictors often change together, so a slope "
            "can change when you add or remove another predictor. A slope also depends on its predictor's "
            "unit, so a larger slope does not mean a more important predictor."
        )
    terms = {str(names[name]): model.terms_of[name][0] for name in numeric}
    if turned := [
        name for name, term in terms.items() if lr.is_reversed(model.slopes[term], model.slopes_alone[term])
    ]:
        paragraphs.append(
            f"When the other predictors are added, the slope changes sign for {listed(turned)}."
        )
    paragraphs += [
        f"Inside each group of {names[groups]}, the slope for {names[name]} has one sign. For all the rows "
        "together, it has the opposite sign. This is called **Simpson's paradox**."
        for name, groups in model.paradoxes
    ]
    others = ", if the other predictors stay the same" * (len(model.predictors) > 1)
    return paragraphs + [
        f"The column {names[name]} holds groups, so the model uses **indicator variables** for it. Each of "
        "these is 1 for the rows in one group and 0 for all other rows. Its slope is that group's "
        f"prediction minus the prediction for {literal(baseline)}{others}."
        for name, baseline in model.baselines.items()
    ]


def inflation_advice(model: Regression) -> list[str]:
    """Only a whole predictor can be left out, so the advice is not about its groups."""
    limit, advice = lr.VIF_RULE_OF_THUMB, []
    if model.overlapping:
        names = listed([str(model.variables[name]) for name in model.overlapping])
        which = "it" if len(model.overlapping) == 1 else "one of them"
        advice.append(
            f"The VIF is above {limit} for {names}. A VIF this high means that the other predictors hold "
            f"almost the same information, which makes the slope less certain. Try leaving {which} out."
        )
    for name, baseline in model.baselines.items():
        highest = max((model.inflation or {}).get(term, 0) for term in model.terms_of[name])
        if highest > limit and name not in model.overlapping:
            advice.append(
                f"Some groups of {model.variables[name]} have a VIF above {limit}. That can happen when the "
                f"group that they are compared with, {literal(baseline)}, has few rows. The predictor as a "
                "whole is within the limit, so you can keep it."
            )
    return advice
