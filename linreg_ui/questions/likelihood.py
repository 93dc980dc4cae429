"""Questions for Likelihood."""

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.state import Study
from linreg_ui.wording import number


def most_likely_line(study: Study) -> Question:
    data = study.data
    sigma = data.most_likely.sigma
    return Question(
        f"You fix σ at {number(3 * sigma, 3)}, three times its best value. Which line is now the most "
        "likely?",
        right=("Still the least-squares line", "σ only scales the SSE term, so the least SSE always wins."),
        wrong={
            "A flatter one": "A wider σ makes the slope less certain, but does not move the peak.",
            "All lines are equally likely": "The peak is gentler, but a smaller SSE still scores higher.",
        },
    )


def most_likely_sigma(study: Study) -> Question:
    data = study.data
    sigma = data.most_likely.sigma
    return Question(
        "Which σ makes this data most likely?",
        right=(f"The RMSE, {number(sigma)}", "Setting the derivative to zero gives σ² = SSE/n."),
        wrong={
            f"The RSE, {number(lr.residual_standard_error(data.fit))}": "Its square is unbiased, but the "
            "peak is at SSE/n.",
            "One as near to 0 as possible": "Then every point off the line would be all but impossible.",
        },
    )


QUESTIONS = (most_likely_line, most_likely_sigma)
