"""Questions for Prediction."""

import linreg_core as lr
from linreg_ui.questions.question import Question
from linreg_ui.state import Study
from linreg_ui.wording import numbers


def _intervals_at_the_mean(study: Study) -> tuple[str, str, str]:
    """x̄, and the confidence and the prediction interval there."""
    data = study.data
    x = data.bowl.mean_x
    confidence, prediction = (
        data.y_variable.own_interval(interval.lower[0], interval.upper[0])
        for interval in (lr.confidence_interval(data.fit, [x]), lr.prediction_interval(data.fit, [x]))
    )
    return data.x_variable.own_amount(x, data.format.x_digits(x)), confidence, prediction


def which_interval(study: Study) -> Question:
    x, confidence, prediction = _intervals_at_the_mean(study)
    return Question(
        f"In one new case, {study.data.x_variable.own} is {x}. Which range should hold its "
        f"{study.data.y_variable.own}, 95 times in 100?",
        right=(prediction, "The prediction interval allows for one case's own scatter."),
        wrong={
            confidence: "That is the confidence interval, for the average of all such cases. One case "
            "varies more."
        },
    )


def meaning_of_p(study: Study) -> Question:
    p = lr.coefficient_table(study.data.fit)[1].p_value
    return Question(
        f"The slope has {numbers.p_statement(p)}. What is that the chance of?",
        right=(
            "A slope at least this far from 0, if the true slope were 0",
            "It measures how surprising the data would be.",
        ),
        wrong={
            "The true slope being 0": "p starts by assuming that, so it cannot give the chance of it.",
            "The next prediction being wrong": "p is about the slope. A tiny p can go with large errors.",
        },
    )


def more_data(study: Study) -> Question:
    _, confidence, prediction = _intervals_at_the_mean(study)
    return Question(
        f"At x̄ the intervals are {confidence} and {prediction}. With ever more rows, which shrinks to a "
        "point?",
        right=(
            "Only the confidence interval",
            "More data pins down the line, but single cases still scatter around it.",
        ),
        wrong={
            "Both": "However well the line is known, each new case brings its own noise.",
            "Neither": "The line's own uncertainty does vanish, in proportion to 1/√n.",
        },
    )


QUESTIONS = (which_interval, meaning_of_p, more_data)
