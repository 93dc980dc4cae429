"""What is said of a multiple regression, on its page and in the report. All text is Markdown."""

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui import phrases, text
from linreg_ui.regression import Regression
from linreg_ui.text import number

HEADER = ["Predictor", "Slope alone", "Slope here", "VIF"]


def slope_rows(model: Regression) -> list[tuple[str, str, str, str]]:
    inflation = model.inflation or {}
    return [
        (
            text.literal(term),
            number(model.slopes_alone[term]),
            f"**{number(slope)}**",
            number(inflation.get(term)),
        )
        for term, slope in model.slopes.items()
    ]


def slopes(model: Regression) -> list[str]:
    """Paragraphs on what the slopes mean, and on any that the other predictors turn round."""
    numeric, names, paragraphs = model.numeric, model.variables, []
    if numeric and len(model.predictors) > 1:
        first = model.slopes[model.terms_of[numeric[0]][0]]
        paragraphs.append(
            f"{phrases.change(first, names[numeric[0]], model.y_variable)}, **if the other predictors are "
            "the same**. Alone, a predictor also takes the credit for whatever tends to come with it, so its "
            "slope can change when those things join. A slope's size depends on its units, and is no measure "
            "of importance."
        )
    if turned := [str(names[name]) for name in numeric if model.changes_sign(name)]:
        paragraphs.append(f"The slope even **changes sign** for {listed(turned)}.")
    paragraphs += [
        f"Within each group of {names[groups]}, the trend with {names[name]} is opposite to the trend of all "
        "the rows together. That is **Simpson's paradox**."
        for name, groups in model.paradoxes
    ]
    others = ", if the other predictors are the same" * (len(model.predictors) > 1)
    return paragraphs + [
        f"{names[name]} is text, so it joins as **indicator variables**, columns of 0 and 1. Each one's "
        f"slope is how far that group's prediction is from that of {text.literal(baseline)}{others}."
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
                f"their baseline, {text.literal(baseline)}, has few rows. Taken as a whole, this predictor "
                "is within the limit, so there is no need to leave it out."
            )
    return advice
