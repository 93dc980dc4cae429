"""Prediction: how far to trust the line, and how much it would move with another sample."""

import streamlit as st

import linreg_core as lr
from linreg_ui import board, coefficients, lesson, phrases, quiz, text
from linreg_ui.figures.inference import histogram, repeated_intervals
from linreg_ui.figures.lines import lines_over_data, mine_if_moved
from linreg_ui.questions.prediction import QUESTIONS

study = lesson.begin(
    "Prediction", "Drag the prediction along the line. Where is it most certain, and why there?"
)
data = study.data
fit, x, y = data.fit, data.x_variable, data.y_variable
if not lesson.answers_shown():
    lesson.chart(lines_over_data(data, mine_if_moved(study.moved_line)))
lesson.answers_follow()
margin = phrases.if_defined(lambda: lr.critical_t(fit) * lr.residual_standard_error(fit)) or None
board.show(
    "prediction",
    study,
    {"margin": margin, "x": study.attempt.x, "xUnits": board.units_of(x), "yUnits": board.units_of(y)},
)

lesson.prose(
    "Another sample would give another line. The **confidence interval** allows for that, and says where the "
    f"*{'median' if y.logarithm_of else 'average'}* {y.own} lies at this x. The **prediction interval** is "
    f"for *one* new {y.own}, which also scatters around the line, so it is wider. Both rest on what the "
    "Assumptions lesson checks."
)
if y.logarithm_of:
    lesson.prose(
        "The median is the value that half of all cases are below. The line gives the average of the "
        "logarithms, and undoing the logarithm turns that into a median."
    )

rows = data.remember("coefficients", lambda: lr.coefficient_table(fit))
slope = rows[1]
st.subheader("How sure is the line?", anchor=False)
lesson.table(coefficients.HEADER, coefficients.cells(rows, ["Intercept", "Slope"]))
lesson.prose(
    f"- **Estimate.** {phrases.change(slope.estimate, x, y)}.\n"
    f"- **Standard error.** From sample to sample, that slope would typically be off by "
    f"{text.number(slope.standard_error)}.\n"
    f"- **t and p.** The slope is {text.number(abs(slope.t))} standard errors from 0. If the true slope "
    f"were 0, the chance of an estimate so far out would be {text.p_value(slope.p_value)}. "
    f"{phrases.trend(slope.p_value)}\n- **Interval.** True slopes from "
    f"{text.interval(slope.lower, slope.upper)} are consistent with this data.\n- "
    f"{coefficients.f_sentence(fit, y)} With one predictor, F = t²."
)


@lesson.fold("What 95% means: draw many samples")
def _() -> None:
    sigma = lr.residual_standard_error(fit)
    lesson.prose(
        f"Pretend that {data.equation(data.best)} is the truth, with normal noise of σ = "
        f"{text.number(sigma)}. Each simulated sample has a new y at every x of this data, and so its own "
        "slope and interval."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        samples = st.select_slider("Samples", [1, 5, 20, 100, 500, 2000], 100)
        seed = lesson.draw_again()
    drawn = lr.repeated_slopes(data.x, data.best, sigma, samples, seed)
    intervals, slopes = st.columns([2, 1], gap="medium")
    with intervals:
        lesson.chart(repeated_intervals(drawn, data.best.slope))
    with slopes:
        lesson.chart(histogram(drawn.estimate, "Slope", "Histogram of the samples' slopes."))
    caught = int(drawn.catches.sum())
    st.markdown(
        f"The true slope is caught by **{caught:,} of {samples:,}** intervals "
        f"({text.share(caught / samples)}). The 95% describes the method over many samples. Any one interval "
        "has either caught it or not."
    )


@lesson.fold("The formulas")
def _() -> None:
    lesson.formula("h", r"\frac{1}{n} + \frac{(x - \bar x)^2}{\sum (x_i - \bar x)^2}")
    lesson.formula(r"\text{confidence}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{h}")
    lesson.formula(r"\text{prediction}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{1 + h}")
    st.markdown(
        f"Here RSE = {text.number(lr.residual_standard_error(fit))}, and t\\* = "
        f"{text.number(lr.critical_t(fit))} from Student's t with n − 2 = {lr.degrees_of_freedom(fit):,} "
        "degrees of freedom."
    )


lesson.source(lr.confidence_interval, lr.prediction_interval, lr.f_test)
quiz.check_yourself(QUESTIONS)
