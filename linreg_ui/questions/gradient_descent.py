"""Questions for Gradient descent."""

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers


def direction_of_a_step(study: Study) -> Question:
    gradient = lr.sse_gradient(study.data.bowl, study.attempt.line)[1] / study.data.n
    if gradient == 0:
        raise lr.DataError("The line is already at the right height.")
    downhill, uphill = ("Down", "Up") if gradient > 0 else ("Up", "Down")
    return Question(
        f"At the line {study.data.format.equation(study.attempt.line)}, ∂MSE/∂c is {number(gradient)}. On "
        "raw x, which way does a step from there move the intercept?",
        right=(downhill, "The gradient points uphill, so the step goes against its sign."),
        wrong={
            uphill: "That follows the gradient, which leads uphill. The rule subtracts it.",
            "Straight to the best intercept": "The gradient tells only the lie of the ground here, not where "
            "the bottom is.",
        },
    )


def rate_too_large(study: Study) -> Question:
    valley = lr.valley(study.data.x, standardise=study.attempt.descent.standardise)
    limit = numbers.rounded_down(valley.largest_stable_rate, 3)
    return Question(
        f"The limit for a stable rate is about {number(limit)}. What happens at {number(2 * limit)}?",
        right=("The loss grows without end", "Each step overshoots by more than the last."),
        wrong={
            "It arrives twice as fast": "A larger rate is faster only up to a point. Past the limit it never "
            "arrives.",
            "It sticks in a local minimum": "This bowl has only one minimum, so there is nowhere else to "
            "stick.",
        },
    )


def standardising(study: Study) -> Question:
    data = study.data
    return Question(
        f"The best line is {data.format.equation(data.best)}. What does standardising {data.x_variable} "
        "change?",
        right=(
            "How quickly descent gets there",
            "It makes the valley round. In the data's units the line is the same.",
        ),
        wrong={
            "The least SSE, which gets smaller": "The same lines are on offer, so the same one is best.",
            "The shape of x, which becomes normal": "Shifting and rescaling x leaves its shape as it was.",
        },
    )


QUESTIONS = (direction_of_a_step, rate_too_large, standardising)
