"""Questions for Inference."""

import linreg_core as lr
from linreg_ui.lessons.question import Option, Question, Questions
from linreg_ui.state import Study
from linreg_ui.wording import number, numbers


def what_a_shuffle_shows(study: Study) -> Question:
    data = study.data
    return Question(
        f"The best line has a slope of {number(data.best.slope)}. You shuffle the values of "
        f"{data.y_variable} many times, and find the slope each time. What do those slopes show?",
        right=Option(
            "chance_slopes",
            "Which slopes we could get by chance alone",
            "A shuffle breaks any link between x and y. So the shuffled slopes are centred on 0, whatever "
            "your data's slope is.",
        ),
        wrong=[
            Option(
                "true_slope",
                "Which values the true slope is likely to have",
                "That is what the **bootstrap** shows. It keeps each x with its own y, and a shuffle does "
                "not.",
            ),
            Option(
                "residuals",
                "How far the dots are from the line",
                "The residuals show that. Each shuffle gives one slope, for data in which x and y have no "
                "link.",
            ),
        ],
        about=(data.best.slope,),
    )


def meaning_of_p(study: Study) -> Question:
    p = lr.coefficient_table(study.data.fit)[1].p_value
    return Question(
        f"The test of the slope gives {numbers.p_statement(p)}. What does this p measure?",
        right=Option(
            "slope_this_far",
            "The chance of getting a slope at least this far from 0, if the true slope were 0",
            "The smaller p is, the more surprising this sample would be if the true slope were 0.",
        ),
        wrong=[
            Option(
                "slope_is_zero",
                "The chance that the true slope is 0, now that we have seen the slope of this sample",
                "To work out p, we begin by supposing that the true slope is 0. So p cannot tell you the "
                "chance that this is true.",
            ),
            Option(
                "wrong_prediction",
                "The chance that the next prediction is wrong, if we use this line to make it",
                "This p is about the slope, and not about one prediction. It can be very small even when "
                "the residuals are large.",
            ),
        ],
        about=(p,),
    )


def meaning_of_an_interval(study: Study) -> Question:
    slope = lr.coefficient_table(study.data.fit)[1]
    return Question(
        f"A 95% confidence interval for the slope is {numbers.interval(slope.lower, slope.upper)}. What does "
        "the 95% mean?",
        right=Option(
            "samples",
            "About 95% of samples would give an interval that includes the true slope",
            "The 95% says how often the method works. This one interval either includes the true slope or "
            "does not.",
        ),
        wrong=[
            Option(
                "dots",
                "About 95% of the dots lie between the two lines that have these two slopes",
                "This interval is about the slope, and not about single dots. With many dots it can be "
                "narrow, even if they lie far from the line.",
            ),
            Option(
                "cause",
                "There is a 95% chance that a change in x is what causes the change in y",
                "No interval can show a cause. That depends on how the data was gathered.",
            ),
        ],
        about=(slope.lower, slope.upper),
    )


QUESTIONS: Questions = {
    "what_a_shuffle_shows": what_a_shuffle_shows,
    "meaning_of_p": meaning_of_p,
    "meaning_of_an_interval": meaning_of_an_interval,
}
