"""Likelihood: the line and the spread under which the data is most probable."""

from dataclasses import asdict

import numpy as np
import streamlit as st

import linreg_core as lr
from linreg_ui.figures.inference import sigma_profile
from linreg_ui.questions.likelihood import QUESTIONS
from linreg_ui.results import comparison
from linreg_ui.widgets import blocks, board, lesson, presenting, quiz, source_code
from linreg_ui.wording import numbers, rounded

study = lesson.begin("Move the line and the spread σ until the points are as likely as you can make them.")
data, attempt = study.data, study.attempt
most_likely, no_maximum = None, ""
try:
    most_likely = data.most_likely
except lr.DataError as error:
    no_maximum = str(error)
sigma = attempt.sigma or rounded(data.y_spread / 12 or 0.1, 2)
board.show(
    "likelihood",
    study,
    {"sigma": sigma, "best": most_likely and asdict(most_likely), "noMaximum": no_maximum},
)

blocks.prose(
    f"Suppose that each {data.y_variable} is the line's prediction plus random noise from a **normal "
    "curve** with standard deviation σ. The curves along the line show where points should then fall. "
    "Multiply the curves' heights at all the points to get the **likelihood**. Its logarithm turns that "
    "product into a sum:"
)
blocks.formula(r"\log L", r"-n \log\!\left(\sigma \sqrt{2\pi}\right) - \frac{\text{SSE}}{2\sigma^2}")
presenting.answers_follow()
blocks.prose(
    "The line enters only through the SSE, and with a minus sign. So for any σ, **the most likely line is "
    "the one with the least SSE**. That is the deeper reason for squaring the errors."
)
if most_likely is None:
    raise lr.DataError(no_maximum)


@blocks.fold("The best σ is the RMSE, not the RSE")
def _() -> None:
    fitted = data.fit.fitted
    spreads = {"RMSE": lr.rmse(data.y, fitted), "RSE": lr.residual_standard_error(data.fit)}
    sigmas = np.linspace(0.6 * spreads["RMSE"], 1.6 * spreads["RSE"], 50)
    marks = {name: (spread, lr.log_likelihood(data.y, fitted, spread)) for name, spread in spreads.items()}
    blocks.chart(sigma_profile(sigmas, [lr.log_likelihood(data.y, fitted, each) for each in sigmas], marks))
    blocks.formula(
        r"\frac{\partial \log L}{\partial \sigma}", r"-\frac{n}{\sigma} + \frac{\text{SSE}}{\sigma^3}", "0"
    )
    blocks.formula(r"\sigma", r"\sqrt{\frac{\text{SSE}}{n}}", numbers.tex(spreads["RMSE"]))
    blocks.prose(
        "Too narrow a curve makes the far points very unlikely, and too wide a one makes every point less "
        "likely. The peak is a little below the true σ on average, since the line was tuned to these same "
        "points. The RSE divides by n − 2 instead, which makes its square an unbiased estimate of σ²."
    )


st.subheader("Four ways to one line", anchor=False)
rate = lr.rate_presets(lr.valley(data.x, standardise=True))["converge"]
run = data.remember("four ways", lambda: lr.descend(data.x, data.y, attempt.line, rate), attempt.line)
ways = {"Formula": data.best, "Descent": run.line, "Likelihood": most_likely.line}
by_hand = comparison.rows(data, {"By hand": attempt.line}) if study.moved_line else []
blocks.table(comparison.table(by_hand + comparison.rows_beside_descent(data, ways, run)))
if not by_hand:
    st.caption("The fourth way is by hand. Move the line above, and it will join this table.")

source_code.show(lr.log_likelihood, lr.maximum_likelihood)
quiz.check_yourself(QUESTIONS)
