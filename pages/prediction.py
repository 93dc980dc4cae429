"""Prediction: how far to trust the line, and how much it would move with another sample."""

import streamlit as st

import linreg_core as lr
from linreg_ui.figures.inference import histogram, repeated_intervals
from linreg_ui.figures.lines import lines_over_data, mine_if_moved
from linreg_ui.questions.prediction import QUESTIONS
from linreg_ui.results import coefficients, meaning
from linreg_ui.widgets import blocks, board, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers

study = lesson.begin("Drag the prediction along the line. Where is it most certain, and why there?")
data = study.data
fit, x, y = data.fit, data.x_variable, data.y_variable
if not presenting.answers_shown():
    blocks.chart(lines_over_data(data, mine_if_moved(study.moved_line)))
presenting.answers_follow()
margin = lr.if_defined(lambda: lr.interval_scale(fit))
board.show(
    "prediction",
    study,
    {"margin": margin, "x": study.attempt.x, "xUnits": board.units_of(x), "yUnits": board.units_of(y)},
)

blocks.prose(
    "Another sample would give another line. The **confidence interval** allows for that, and says where the "
    f"*{'median' if y.logarithm_of else 'average'}* {y.own} lies at this x. The **prediction interval** is "
    f"for *one* new {y.own}, which also scatters around the line, so it is wider. Both rest on what the "
    "Assumptions lesson checks."
)
if y.logarithm_of:
    blocks.prose(
        "The median is the value that half of all cases are below. The line gives the average of the "
        "logarithms, and undoing the logarithm turns that into a median."
    )

rows = data.remember("coefficients", lambda: lr.coefficient_table(fit))
slope = rows[1]
st.subheader("How sure is the line?", anchor=False)
blocks.table(coefficients.table(rows, ["Intercept", "Slope"]))
blocks.prose(
    f"- **Estimate.** {meaning.of_slope(slope.estimate, x, y)}.\n"
    f"- **Standard error.** From sample to sample, that slope would typically be off by "
    f"{number(slope.standard_error)}.\n"
    f"- **t and p.** The slope is {number(abs(slope.t))} standard errors from 0. If the true slope "
    f"were 0, the chance of an estimate so far out would be {numbers.p_value(slope.p_value)}. "
    f"{coefficients.trend(slope.p_value)}\n- **Interval.** True slopes from "
    f"{numbers.interval(slope.lower, slope.upper)} are consistent with this data.\n- "
    f"{coefficients.f_sentence(fit, y)} With one predictor, F = t²."
)


@blocks.fold("What 95% means: draw many samples")
def _() -> None:
    sigma = lr.residual_standard_error(fit)
    blocks.prose(
        f"Pretend that {data.format.equation(data.best)} is the truth, with normal noise of σ = "
        f"{number(sigma)}. Each simulated sample has a new y at every x of this data, and so its own "
        "slope and interval."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        samples = st.select_slider("Samples", [1, 5, 20, 100, 500, 2000], 100)
        seed = blocks.draw_again()
    drawn = lr.repeated_slopes(data.x, data.best, sigma, samples, seed)
    intervals, slopes = st.columns([2, 1], gap="medium")
    with intervals:
        blocks.chart(repeated_intervals(drawn, data.best.slope))
    with slopes:
        blocks.chart(histogram(drawn.estimate, "Slope", "Histogram of the samples' slopes."))
    st.markdown(
        f"The true slope is caught by **{drawn.catches.sum():,} of {samples:,}** intervals "
        f"({numbers.share(drawn.coverage)}). The 95% describes the method over many samples. Any one "
        "interval has either caught it or not."
    )


@blocks.fold("The formulas")
def _() -> None:
    blocks.formula("h", r"\frac{1}{n} + \frac{(x - \bar x)^2}{\sum (x_i - \bar x)^2}")
    blocks.formula(r"\text{confidence}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{h}")
    blocks.formula(r"\text{prediction}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{1 + h}")
    st.markdown(
        f"Here RSE = {number(lr.residual_standard_error(fit))}, and t\\* = "
        f"{number(lr.critical_t(fit))} from Student's t with n − 2 = {lr.degrees_of_freedom(fit):,} "
        "degrees of freedom."
    )


source_code.show(lr.confidence_interval, lr.prediction_interval, lr.f_test)
quiz.check_yourself(QUESTIONS)
