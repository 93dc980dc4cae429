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
        paragraphs.append(
            f"{meaning.of_slope(first, names[numeric[0]], model.y_variable)}, **if the other predictors are "
            "the same**. Alone, a predictor also takes the credit for whatever tends to come with it, so its "
            "slope can change when those things join. A slope's size depends on its units, and is no measure "
            "of importance."
        )
    terms = {str(names[name]): model.terms_of[name][0] for name in numeric}
    if turned := [
        name for name, term in terms.items() if lr.is_reversed(model.slopes[term], model.slopes_alone[term])
    ]:
        paragraphs.append(f"The slope even **changes sign** for {listed(turned)}.")
    paragraphs += [
        f"Within each group of {names[groups]}, the trend with {names[name]} is opposite to the trend of all "
        "the rows together. That is **Simpson's paradox**."
        for name, groups in model.paradoxes
    ]
    others = ", if the other predictors are the same" * (len(model.predictors) > 1)
    return paragraphs + [
        f"{names[name]} is text, so it joins as **indicator variables**, columns of 0 and 1. Each one's "
        f"slope is how far that group's prediction is from that of {literal(baseline)}{others}."
        for name, baseline in model.baselines.items()
    ]


def inflation_advice(model: Regression) -> list[str]:
    """Only a whole predictor can be left out, so the advice is not about its groups."""
    limit, advice = lr.VIF_RULE_OF_THUMB, []
    if model.overlapping:
        names = listed([str(model.variables[name]) for name in model.overlapping])
        which = "it" if len(model.overlapping) == 1 else "one of them"
        advice.append(f"VIF is above {limit} for {names}. Try leaving {which} out.")
    for name, baseline in model.baselines.items():
        highest = max((model.inflation or {}).get(term, 0) for term in model.terms_of[name])
        if highest > limit and name not in model.overlapping:
            advice.append(
                f"Some groups of {model.variables[name]} have a VIF above {limit}. That can happen when "
                f"their baseline, {literal(baseline)}, has few rows. Taken as a whole, this predictor "
                "is within the limit, so there is no need to leave it out."
            )
    return advice
