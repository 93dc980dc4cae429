"""Answers that were saved in format 2, put into the words that their questions have today.

An answer counts only while its prompt and its option have exactly the words that were saved.

The words can hold a user's column names, which may be anything. So a pattern must match the whole text, and
it has at most one group that can hold a name. Where two names stand in one text, that group takes both, and
the words between them stay as they were. An option that is not listed has not changed.
"""

import re
from collections.abc import Mapping

_NUMBER = r"(\S+)"
_NAMES = r"(.+)"
# The intercept's sign is in its own group, which is empty for a plus.
_EQUATION = r"ŷ = (\S+)·x (?:\+|(−)) (\S+)"

# By the question's name: patterns for its prompt, and then for its options, each with its replacement.
_REWORDED: dict[str, tuple[dict[str, str], dict[str, str]]] = {
    "residual": (
        {
            rf"For the point (\(.+\)) your line predicts {_NUMBER}\. What is the residual\?": (
                r"For the dot at \1, your line predicts ŷ = \2. What is this dot's residual?"
            )
        },
        {},
    ),
    "doubled_miss": (
        {
            rf"Your worst miss adds about {_NUMBER} to the SSE\. What would it add if it were twice as far "
            r"off\?": (
                r"The dot that is farthest from your line adds about \1 to the SSE. How much would it add "
                r"if its residual were twice as large?"
            )
        },
        {},
    ),
    "what_best_means": (
        {
            rf"Which is the least-squares line for these {_NUMBER} points\?": (
                r"Many lines could be drawn through these \1 dots. Which one is the least-squares line?"
            )
        },
        {
            "The one with the smallest sum of squared vertical misses": (
                "The line with the smallest sum of squared residuals"
            ),
            "The one through the most points": "The line that passes through the most dots",
            "The one with as many points above as below": "The line with as many dots above it as below it",
            "The one along the cloud's long axis": (
                "The line that follows the longest direction of the group of dots"
            ),
        },
    ),
    "rescaling": (
        {
            rf"r is {_NUMBER}\. What does it become if every {_NAMES} is multiplied by 10\?": (
                r"For these dots, r = \1. Suppose that every value of \2 is multiplied by 10. What is r "
                r"then?"
            )
        },
        {},
    ),
    "meaning_of_r": (
        {rf"What does r = {_NUMBER} show\?": r"For these dots, r = \1. What may you conclude from that?"},
        {
            "A straight line hardly helps to predict y": (
                "A straight line gives almost no help in predicting y"
            ),
            "The best line's slope is always equal to r": "The slope of the best line is always equal to r",
        },
    ),
    "sign_of_a_vote": (
        {
            r"The point (\(.+\)) is below both means\. What does it do to the covariance\?": (
                r"The dot at \1 has an x below the mean x̄ and a y below the mean ȳ. What does its "
                r"rectangle do to the covariance?"
            )
        },
        {
            "It adds to it": "It adds to the covariance",
            "It subtracts from it": "It subtracts from the covariance",
            "Nothing, as the two cancel": "It does nothing, because the two differences cancel",
        },
    ),
    "meaning_of_slope": (
        {
            rf"The slope is {_NUMBER}\. What does it say about a case where {_NAMES} than in another\?": (
                r"The best line has a slope of \1. Compare two cases. In the second case, \2 than in the "
                r"first. What does the slope tell you about the second case?"
            )
        },
        {},
    ),
    "point_on_the_line": (
        {
            r"Which point does the best line pass through\?": (
                "Which of these points does the best line pass through?"
            )
        },
        {},
    ),
    "outlier_at_the_mean": (
        {
            rf"You add a point far above the line at x = x̄ = {_NUMBER}\. The best line…": (
                r"Suppose that you add one dot far above the best line, exactly at the mean x̄ = \1. What "
                r"happens to the best line?"
            )
        },
        {"(moves up and keeps its slope|gets steeper|stays where it is)": r"It \1"},
    ),
    "meaning_of_r_squared": (
        {rf"What does R² = {_NUMBER} mean\?": r"The best line has R² = \1. What does that mean?"},
        {
            f"The line accounts for {_NUMBER} of the variation in {_NAMES}": (
                r"The line explains \1 of the SST, which is the total variation in \2"
            ),
            f"{_NUMBER} of the points lie on the line": r"\1 of the dots lie on the line",
        },
    ),
    "negative_r_squared": (
        {
            rf"SST is about {_NUMBER}\. A poor line's SSE is twice that, {_NUMBER}\. What is its R²\?": (
                r"For these dots, the SST is about \1. Suppose that a badly placed line has an SSE of \2, "
                r"which is twice as large. What is that line's R²?"
            )
        },
        {},
    ),
    "units_of_error": (
        {
            rf"Which is a typical miss of the best line, in the same unit as {_NAMES}\?": (
                r"Which number gives the typical size of the best line's residuals, in the same unit as \1?"
            )
        },
        {},
    ),
    "normality_test": (
        {
            r"Shapiro-Wilk on the best line's residuals gives (p .+)\. What follows\?": (
                r"The Shapiro-Wilk test on the best line's residuals gives \1. What may you conclude?"
            )
        },
        {
            "The errors are proved not to be normal": "It is proved that the errors are not normal",
            "The test found no clear departure from normal": (
                "The test found no clear sign that the errors are not normal"
            ),
            "The errors are proved to be normal": "It is proved that the errors are normal",
            "x and y are both normal": "Both x and y are normal",
        },
    ),
    "high_r_squared": (
        {
            rf"The best line's R² is {_NUMBER}\. How can you tell whether a straight line is the right "
            r"shape\?": (
                r"The best line has R² = \1. How can you check whether a straight line is the right shape "
                r"for these dots?"
            )
        },
        {"Plot the residuals": "Look at the residual plot", "See whether (.+)": r"Check whether \1"},
    ),
    "most_leverage": (
        {
            rf"The highest leverage with one predictor here is {_NUMBER}\. Which row is sure to have it\?": (
                "Which dot has the highest leverage?"
            )
        },
        {f"The one {_NAMES}": r"The dot \1"},
    ),
    "which_interval": (
        {
            rf"In one new case, {_NAMES}, 95 times in 100\?": (
                r"Think of one new case where \1 about 95 times out of 100?"
            )
        },
        {},
    ),
    "meaning_of_p": (
        {
            r"The slope has (p .+)\. What is that the chance of\?": (
                r"The test of the slope gives \1. What does this p measure?"
            )
        },
        {
            "A (slope at least this far from 0, if the true slope were 0)": r"The chance of getting a \1",
            "The true slope being 0": "The chance that the true slope is 0",
            "The next prediction being wrong": "The chance that the next prediction is wrong",
        },
    ),
    "more_data": (
        {
            r"At x̄ the intervals are (.+)\. With ever more rows, which shrinks to a point\?": (
                r"At the mean x̄, the two intervals are \1. Suppose that the sample became larger and "
                r"larger. Which interval would shrink towards a width of 0?"
            )
        },
        {"Both": "Both intervals", "Neither": "Neither interval"},
    ),
    "slope_among_others": (
        {
            rf"In this model the slope of {_NAMES}\. What does it tell you\?": (
                r"In the multiple regression, the slope of \1. What does this slope tell "
                r"you?"
            )
        },
        {
            "How predictions differ with it, when the other predictors are equal": (
                "How the prediction changes with this predictor, when the other predictors stay the same"
            ),
            "How predictions differ with it, whatever else differs too": (
                "How the prediction changes with this predictor, even when the others change too"
            ),
            "How important it is beside the other predictors": (
                "How important this predictor is, compared with the others"
            ),
        },
    ),
    "adding_noise": (
        {
            rf"R² is {_NUMBER}\. You add dice rolls as a predictor\. R² will…": (
                r"The multiple regression has R² = \1. Suppose that you add one more "
                r"predictor, made of random dice rolls. What will happen to R²?"
            )
        },
        {"(rise a little|stay exactly the same|fall)": r"It will \1"},
    ),
    "direction_of_a_step": (
        {
            rf"At the line {_EQUATION}, ∂MSE/∂c is {_NUMBER}\. On raw x, which way does a step from there "
            r"move the intercept\?": (
                r"Gradient descent starts at a line with slope \1 and intercept \2\3, and x is not "
                r"standardised. The gradient for the intercept is \4. Which way does the first step move "
                r"the intercept?"
            )
        },
        {},
    ),
    "rate_too_large": (
        {
            rf"The limit for a stable rate is about {_NUMBER}\. What happens at {_NUMBER}\?": (
                r"Here the largest learning rate that works is about \1. What happens if you use a learning "
                r"rate of \2?"
            )
        },
        {
            "The loss grows without end": "The loss grows larger and larger",
            "It arrives twice as fast": "The steps reach the best line twice as fast",
            "It sticks in a local minimum": (
                "The steps stop at a low point of the loss that is not the lowest"
            ),
        },
    ),
    "standardising": (
        {
            rf"The best line is {_EQUATION}\. What does standardising {_NAMES} change\?": (
                r"The best line has slope \1 and intercept \2\3. Suppose that you standardise \4 before you "
                r"run gradient descent. What does that change?"
            )
        },
        {
            "How quickly descent gets there": "How quickly the steps reach the best line",
            "The least SSE, which gets smaller": "The lowest possible SSE, which gets smaller",
            "The shape of x, which becomes normal": "The pattern of the x values, which becomes a bell shape",
        },
    ),
    "most_likely_line": (
        {
            rf"You fix σ at {_NUMBER}, three times its best value\. Which line is now the most likely\?": (
                r"Suppose that you set σ to \1, which is three times its most likely value. Which line is "
                r"the most likely now?"
            )
        },
        {
            "Still the least-squares line": "It is still the least-squares line",
            "A flatter one": "A line that is flatter than the least-squares line",
        },
    ),
    "most_likely_sigma": (
        {
            r"Which σ makes this data most likely\?": (
                "With the best line, which value of σ makes these dots most likely?"
            )
        },
        {"One as near to 0 as possible": "A value as near to 0 as possible"},
    ),
}


def answer_from_format_2(name: str, question: str, chosen: str) -> tuple[str, str]:
    """Today's prompt and option. Words that are not format 2's come back unchanged."""
    prompts, options = _REWORDED.get(name, ({}, {}))
    return _reworded(question, prompts), _reworded(chosen, options)


def _reworded(words: str, replacements: Mapping[str, str]) -> str:
    for pattern, replacement in replacements.items():
        if found := re.fullmatch(pattern, words):
            return found.expand(replacement)
    return words
