"""Questions for Assumptions."""

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers


def normality_test(study: Study) -> Question:
    p = lr.shapiro_wilk(study.data.fit).p_value
    if lr.is_significant(p):
        right = (
            "There is evidence that the errors are not normal",
            "Look at the Q-Q plot to see how far off they are.",
        )
        wrong = {
            "The errors are proved not to be normal": "Normal errors give a p below 0.05 one time in twenty.",
            "The least-squares line is useless": "The line does not need normality. The intervals lean on "
            "it.",
        }
    else:
        right = (
            "The test found no clear departure from normal",
            "It may still have missed one, above all with few rows.",
        )
        wrong = {
            "The errors are proved to be normal": "A large p proves nothing. It is only a lack of evidence.",
            "x and y are both normal": "The assumption, and the test, are about the errors alone.",
        }
    return Question(
        f"Shapiro-Wilk on the best line's residuals gives {numbers.p_statement(p)}. What follows?",
        right,
        wrong,
    )


def high_r_squared(study: Study) -> Question:
    score = lr.r_squared(study.data.y, study.data.fit.fitted)
    return Question(
        f"The best line's R² is {numbers.score(score)}. How can you tell whether a straight line is the "
        "right shape?",
        right=("Plot the residuals", "A wrong shape leaves a pattern in them."),
        wrong={
            "See whether R² is high": "Curved data can score high, and straight but noisy data low. "
            "Anscombe's sets share one R².",
            "See whether the residuals add up to 0": "They always do for the best line, whatever the data's "
            "shape.",
        },
    )


def most_leverage(study: Study) -> Question:
    data = study.data
    return Question(
        f"The highest leverage with one predictor here is {number(lr.leverage(data.fit).max())}. Which row "
        "is sure to have it?",
        right=(f"The one whose {data.x_variable} is farthest from the mean", "Leverage depends on x alone."),
        wrong={
            "The one with the largest residual": "A row with high leverage pulls the line near, and may have "
            "a small one.",
            f"The one with the largest {data.y_variable}": "y plays no part in leverage, though it does in "
            "Cook's distance.",
        },
    )


QUESTIONS = (normality_test, high_r_squared, most_leverage)
