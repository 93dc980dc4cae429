"""Questions for the lessons from Gradient descent to Multiple regression."""

import linreg_core as lr
from linreg_ui import text
from linreg_ui.quiz import Question
from linreg_ui.regression import regression_of
from linreg_ui.study import Study
from linreg_ui.text import number


def direction_of_a_step(study: Study) -> Question:
    gradient = lr.sse_gradient(study.data.bowl, study.attempt.line)[1] / study.data.n
    if gradient == 0:
        raise lr.DataError("The line is already at the right height.")
    downhill, uphill = ("Down", "Up") if gradient > 0 else ("Up", "Down")
    return Question(
        f"At your line, ∂MSE/∂c is {number(gradient)}. On raw x, which way does the first step move the "
        "intercept?",
        [
            (downhill, "The gradient points uphill, so the step goes against its sign."),
            (uphill, "That follows the gradient, which leads uphill. The rule subtracts it."),
            (
                "Straight to the best intercept",
                "The gradient tells only the lie of the ground here, not where the bottom is.",
            ),
        ],
    )


def rate_too_large(study: Study) -> Question:
    limit = lr.valley(study.data.x, standardise=study.attempt.descent.standardise).largest_stable_rate
    return Question(
        f"The largest stable rate is {number(limit, 3)}. What happens at {number(2 * limit, 3)}?",
        [
            ("The loss grows without end", "Each step overshoots by more than the last."),
            (
                "It arrives twice as fast",
                "A larger rate is faster only up to a point. Past the limit it never arrives.",
            ),
            (
                "It sticks in a local minimum",
                "This bowl has only one minimum, so there is nowhere else to stick.",
            ),
        ],
    )


def standardising(study: Study) -> Question:
    data = study.data
    return Question(
        f"The best line is {data.equation(data.best)}. What does standardising {data.x_variable} change?",
        [
            (
                "How quickly descent gets there",
                "It makes the valley round. In the data's units the line is the same.",
            ),
            ("The least SSE, which gets smaller", "The same lines are on offer, so the same one is best."),
            ("The shape of x, which becomes normal", "Shifting and rescaling x leaves its shape as it was."),
        ],
    )


def most_likely_line(study: Study) -> Question:
    data = study.data
    sigma = lr.maximum_likelihood(data.x, data.y).sigma
    return Question(
        f"You fix σ at {number(3 * sigma, 3)}, three times its best value. Which line is now the most "
        "likely?",
        [
            ("Still the least-squares line", "σ only scales the SSE term, so the least SSE always wins."),
            ("A flatter one", "A wider σ makes the slope less certain, but does not move the peak."),
            ("All lines are equally likely", "The peak is gentler, but a smaller SSE still scores higher."),
        ],
    )


def most_likely_sigma(study: Study) -> Question:
    data = study.data
    sigma = lr.maximum_likelihood(data.x, data.y).sigma
    return Question(
        "Which σ makes this data most likely?",
        [
            (f"The RMSE, {number(sigma)}", "Setting the derivative to zero gives σ² = SSE/n."),
            (
                f"The RSE, {number(lr.residual_standard_error(data.fit))}",
                "Its square is unbiased, but the peak is at SSE/n.",
            ),
            ("One as near to 0 as possible", "Then every point off the line would be all but impossible."),
        ],
    )


def normality_test(study: Study) -> Question:
    p = lr.shapiro_wilk(study.data.fit).p_value
    if p < 0.05:
        answers = [
            (
                "There is evidence that the errors are not normal",
                "Look at the Q-Q plot to see how far off they are.",
            ),
            (
                "The errors are proved not to be normal",
                "Normal errors give a p below 0.05 one time in twenty.",
            ),
            (
                "The least-squares line is useless",
                "The line does not need normality. The intervals lean on it.",
            ),
        ]
    else:
        answers = [
            (
                "The test found no clear departure from normal",
                "It may still have missed one, above all with few rows.",
            ),
            (
                "The errors are proved to be normal",
                "A large p proves nothing. It is only a lack of evidence.",
            ),
            ("x and y are both normal", "The assumption, and the test, are about the errors alone."),
        ]
    return Question(
        f"Shapiro-Wilk on the best line's residuals gives {text.p_statement(p)}. What follows?", answers
    )


def high_r_squared(study: Study) -> Question:
    score = text.denoised(lr.r_squared(study.data.y, study.data.fit.fitted), 1)
    return Question(
        f"The best line's R² is {number(score)}. How can you tell whether a straight line is the right "
        "shape?",
        [
            ("Plot the residuals", "A wrong shape leaves a pattern in them."),
            (
                "See whether R² is high",
                "A curve can score high and a right line low. Anscombe's sets share one R².",
            ),
            (
                "See whether the residuals add up to 0",
                "They always do for the best line, whatever the data's shape.",
            ),
        ],
    )


def most_leverage(study: Study) -> Question:
    data = study.data
    return Question(
        f"The highest leverage with one predictor here is {number(lr.leverage(data.fit).max())}. Which row "
        "has it?",
        [
            (f"The one whose {data.x_variable} is farthest from the mean", "Leverage depends on x alone."),
            (
                "The one with the largest residual",
                "A row with high leverage pulls the line near, and may have a small one.",
            ),
            (
                f"The one with the largest {data.y_variable}",
                "y plays no part in leverage, though it does in Cook's distance.",
            ),
        ],
    )


def _intervals_at_the_mean(study: Study) -> tuple[str, str, str]:
    """x̄, and the confidence and the prediction interval there."""
    data = study.data
    x = text.denoised(data.bowl.mean_x, data.reach)
    confidence, prediction = (
        " to ".join(number(end[0], data.y_digits(end[0])) for end in (interval.lower, interval.upper))
        for interval in (lr.confidence_interval(data.fit, [x]), lr.prediction_interval(data.fit, [x]))
    )
    return number(x, data.x_digits(x)), confidence, prediction


def which_interval(study: Study) -> Question:
    x, confidence, prediction = _intervals_at_the_mean(study)
    return Question(
        f"One new case has x = {x}. Which range should hold its {study.data.y_variable}, 95 times in 100?",
        [
            (prediction, "The prediction interval allows for one case's own scatter."),
            (
                confidence,
                "That is the confidence interval, for the average of all such cases. One case varies more.",
            ),
        ],
    )


def meaning_of_p(study: Study) -> Question:
    p = lr.coefficient_table(study.data.fit)[1].p_value
    return Question(
        f"The slope has {text.p_statement(p)}. What is that the chance of?",
        [
            (
                "A slope this far from 0, if the true slope were 0",
                "It measures how surprising the data would be.",
            ),
            ("The true slope being 0", "p starts by assuming that, so it cannot give the chance of it."),
            ("The next prediction being wrong", "p is about the slope. A tiny p can go with large errors."),
        ],
    )


def more_data(study: Study) -> Question:
    _, confidence, prediction = _intervals_at_the_mean(study)
    return Question(
        f"At x̄ the intervals are {confidence} and {prediction}. With ever more rows, which shrinks to a "
        "point?",
        [
            (
                "Only the confidence interval",
                "More data pins down the line, but single cases still scatter around it.",
            ),
            ("Both", "However well the line is known, each new case brings its own noise."),
            ("Neither", "The line's own uncertainty does vanish, in proportion to 1/√n."),
        ],
    )


def slope_among_others(study: Study) -> Question:
    model = regression_of(study)
    if len(model.predictors) < 2:
        raise lr.DataError("This needs two predictors.")
    term, slope = next(iter(model.slopes.items()))
    name = text.literal(text.shortened(term))
    return Question(
        f"In this model the slope of {name} is {number(slope)}. What does it tell you?",
        [
            (
                "How predictions differ with it, when the other predictors are equal",
                "So it depends on which others are in.",
            ),
            (
                "How predictions differ with it, whatever else differs too",
                "That is its slope alone, in a model by itself.",
            ),
            (
                "How important it is beside the other predictors",
                "Change its unit and the slope changes, but not the fit.",
            ),
        ],
    )


def adding_noise(study: Study) -> Question:
    fit = regression_of(study).fit
    lr.f_test(fit)  # Refuses a perfect fit, which has no room to rise.
    return Question(
        f"R² is {number(text.denoised(lr.r_squared(fit.y, fit.fitted), 1))}. You add dice rolls as a "
        "predictor. R² will…",
        [
            ("rise a little", "Some of the dice will match the residuals by luck. R² can never fall."),
            (
                "stay exactly the same",
                "In a sample, even noise is almost never exactly uncorrelated with the residuals.",
            ),
            ("fall", "The fit could always give the dice a slope of 0. It is adjusted R² that can fall."),
        ],
    )
