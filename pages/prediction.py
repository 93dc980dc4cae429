"""Prediction, in Explore: how far to trust the line, and how much it would move with another sample."""

import streamlit as st

import linreg_core as lr
from linreg_ui.boards import Board, extras
from linreg_ui.figures.inference import histogram, repeated_intervals
from linreg_ui.figures.lines import lines_over_data, mine_if_moved
from linreg_ui.questions.prediction import HARDER, QUESTIONS
from linreg_ui.results import coefficients, meaning
from linreg_ui.widgets import blocks, board, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers

study = lesson.begin("Drag the handle along the line, and read the two intervals at each x.")
data = study.data
fit, x, y = data.fit, data.x_variable, data.y_variable
if not presenting.answers_shown():
    blocks.chart(lines_over_data(data, mine_if_moved(study.moved_line)))
presenting.answers_follow()
board.show(Board("prediction", data, extras=extras.prediction(data, study.attempt.x)))

blocks.prose(
    "Another **sample** would give another line. The **confidence interval** allows for that. It is a range "
    f"for the {'**median**' if y.logarithm_of else 'average'} {y.own} at this x.",
    f"The **prediction interval** is a range for the {y.own} of one new case. It is wider, because one case "
    "also has its own residual. You can trust both intervals only if the checks in Assumptions look right.",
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
    f"- The estimate is the best line's slope. {meaning.of_slope(slope.estimate, x, y)}.\n- The **standard "
    f"error** says that a sample's slope is typically {number(slope.standard_error)} away from the true "
    f"slope.\n- t says that this slope is {number(abs(slope.t))} standard errors from 0. If the true slope "
    f"were 0, the chance of a slope so far from 0 would be {numbers.p_value(slope.p_value)}. That chance is "
    f"the **p-value**. {coefficients.trend(slope.p_value)}\n- The interval says that any true slope from "
    f"{numbers.interval(slope.lower, slope.upper)} would agree with this data.\n- "
    f"{coefficients.f_sentence(fit, y)} With one predictor, F = t²."
)


@blocks.fold("What 95% means: draw many samples")
def _() -> None:
    sigma = lr.residual_standard_error(fit)
    blocks.prose(
        f"Pretend that {data.format.equation(data.best)} is the true line, and that the errors follow a "
        f"normal curve with σ = {number(sigma)}. Each simulated sample has a new y at every x of this data, "
        "and so its own slope and interval."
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
    blocks.text(
        f"The true slope is inside **{drawn.catches.sum():,} of {samples:,}** intervals "
        f"({numbers.share(drawn.coverage)}). “95%” says how often the method works over many samples. Any "
        "one interval either includes the true slope or does not."
    )


@blocks.fold("The formulas")
def _() -> None:
    blocks.formula("h", r"\frac{1}{n} + \frac{(x - \bar x)^2}{\sum (x_i - \bar x)^2}")
    blocks.formula(r"\text{confidence}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{h}")
    blocks.formula(r"\text{prediction}", r"\hat y \pm t^* \cdot \text{RSE} \sqrt{1 + h}")
    blocks.text(
        f"Here RSE = {number(lr.residual_standard_error(fit))}, and t\\* = {number(lr.critical_t(fit))} from "
        f"Student's t with n − 2 = {lr.degrees_of_freedom(fit):,} **degrees of freedom**."
    )


quiz.check_yourself(QUESTIONS + HARDER)
source_code.show(lr.confidence_interval, lr.prediction_interval, lr.f_test)
