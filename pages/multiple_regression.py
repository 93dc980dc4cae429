"""Multiple regression, in Explore: several predictors at once."""

import streamlit as st

import linreg_core as lr
from linreg_ui.datasets import sources
from linreg_ui.datasets.regression import MOST_PREDICTORS
from linreg_ui.figures import multiple as figures
from linreg_ui.questions.multiple_regression import HARDER, QUESTIONS
from linreg_ui.results import about_data, coefficients, multiple
from linreg_ui.session import bound, current
from linreg_ui.widgets import blocks, chooser, lesson, presenting, quiz, source_code
from linreg_ui.wording import number, numbers

MOST_NOISE_COLUMNS = 10


def open_simpsons_paradox() -> None:
    penguins = current.visit().open(sources.bundled("penguins"))
    penguins.select(x="bill_length_mm", y="bill_depth_mm", log_x=False, log_y=False, group=None)
    penguins.chosen_predictors = ("bill_length_mm", "species")


study = lesson.begin("Add or remove a **predictor**, and see how the other slopes change.")
data, table = study.data, study.source.table
with st.container(horizontal=True, vertical_alignment="bottom"):
    usable = {*table.numeric_columns, *table.text_columns} - {study.selection.y}
    st.multiselect(
        f"Predict {data.y_variable} from",
        [name for name in table.frame.columns if name in usable],
        format_func=lambda name: chooser.column_label(study, name),
        max_selections=MOST_PREDICTORS,
        select_all=False,
        wrap=True,
        **bound("predictors", list(study.predictors), study.choose_predictors),
    )
    st.button("See Simpson's paradox in the penguins", on_click=open_simpsons_paradox)

model = study.regression
fit, y = model.fit, model.y_variable
numeric = model.numeric
presenting.asks_about(model.predictors)
picture, results = st.columns([5, 4], gap="medium")
with picture:
    blocks.chart(data.remember("model picture", lambda: figures.picture(model), model))

with results, blocks.explained():
    presenting.answers_follow()
    blocks.text(data.remember("model equation", lambda: multiple.equation(model), model))
    with st.container(horizontal=True), blocks.explained():
        st.metric("R²", numbers.score(lr.r_squared(fit.y, fit.fitted)))
        st.metric("Adjusted R²", numbers.score(lr.adjusted_r_squared(fit)))
    blocks.table(multiple.slope_table(model))
    st.caption(f"Every model on this page uses the same {'; '.join(about_data.rows_used(model.rows))}.")
presenting.stop_while_hidden()

if model.inflation is None:
    blocks.prose(
        "With one predictor, this is the same line as in the earlier lessons. VIF needs two, so add another."
    )
blocks.prose(*multiple.slopes(model))
if model.inflation:
    blocks.prose(
        "The **variance inflation factor** (VIF) is high when the other predictors carry much of the same "
        "information as this one. Its slope is then less certain. As a rough rule, a slope with a VIF above "
        f"{lr.VIF_RULE_OF_THUMB} is hard to trust."
    )
for advice in multiple.inflation_advice(model):
    blocks.warning(advice)


@blocks.fold("The coefficient table")
def _() -> None:
    blocks.table(coefficients.table(lr.coefficient_table(fit), fit.terms))
    blocks.text(coefficients.f_sentence(fit, y))
    blocks.prose(
        "A small **p-value** is evidence that a predictor helps, even when all the others are in the model."
    )


if len(model.predictors) == 2 and numeric:
    blocks.fold("Predicted against actual")(lambda: blocks.chart(figures.predicted_against_actual(model)))


@blocks.fold("Even noise raises R²")
def _() -> None:
    most = min(MOST_NOISE_COLUMNS, lr.degrees_of_freedom(fit) - 1)
    if most < 1:
        raise lr.DataError("There are too few rows to add another predictor.")
    with st.container(horizontal=True, vertical_alignment="center"):
        columns = st.slider("Add columns of simulated noise", 0, most, 1)
        seed = blocks.draw_again()
    scores = data.remember("noise", lambda: lr.scores_with_noise(fit, columns, seed), fit, columns, seed)
    blocks.chart(figures.noise_scores(scores))
    blocks.formula(r"R^2_\text{adjusted}", r"1 - \frac{\text{SSE} / (n - p - 1)}{\text{SST} / (n - 1)}")
    blocks.text(
        f"R² goes from {number(scores[0][0], 6)} to **{number(scores[-1][0], 6)}**. It can never fall, "
        "because the model could give a new column a slope of 0. **Adjusted R²** takes a little away for "
        "each of the p predictors, so on average noise does not raise it."
    )


quiz.check_yourself(QUESTIONS + HARDER)
source_code.show(lr.adjusted_r_squared, lr.variance_inflation)
