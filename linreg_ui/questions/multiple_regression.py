"""Questions for Multiple regression."""

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.state import Study
from linreg_ui.wording import literal, number, numbers


def slope_among_others(study: Study) -> Question:
    model = study.regression
    if len(model.predictors) < 2:
        raise lr.DataError("This needs two predictors.")
    term, slope = next(iter(model.slopes.items()))
    name = literal(term)
    return Question(
        f"In this model the slope of {name} is {number(slope)}. What does it tell you?",
        right=(
            "How predictions differ with it, when the other predictors are equal",
            "So it depends on which others are in.",
        ),
        wrong={
            "How predictions differ with it, whatever else differs too": "That is its slope alone, in a "
            "model by itself.",
            "How important it is beside the other predictors": "Change its unit and the slope changes, but "
            "not the fit.",
        },
    )


def adding_noise(study: Study) -> Question:
    fit = study.regression.fit
    lr.f_test(fit)  # Refuses a perfect fit, which has no room to rise.
    return Question(
        f"R² is {numbers.score(lr.r_squared(fit.y, fit.fitted))}. You add dice rolls as a predictor. R² "
        "will…",
        right=("rise a little", "Some of the dice will match the residuals by luck. R² can never fall."),
        wrong={
            "stay exactly the same": "In a sample, even noise is almost never exactly uncorrelated with the "
            "residuals.",
            "fall": "The fit could always give the dice a slope of 0. It is adjusted R² that can fall.",
        },
    )


QUESTIONS = (slope_among_others, adding_noise)
