"""The report's account of a multiple regression."""

import linreg_core as lr
from linreg_ui import coefficients, model_account, text
from linreg_ui.figures.multiple import predicted_against_actual
from linreg_ui.regression import Regression
from linreg_ui.report.document import Document


def slopes(page: Document, model: Regression) -> None:
    page.prose(f"**{model.equation}**")
    page.chart(predicted_against_actual(model), 680, 340)
    page.table(model_account.HEADER, model_account.slope_rows(model))
    for paragraph in (*model_account.slopes(model), *model_account.inflation_advice(model)):
        page.prose(paragraph)


def scores(page: Document, model: Regression) -> None:
    fit = model.fit
    page.prose(f"R² = **{text.score(lr.r_squared(fit.y, fit.fitted))}**.")
    page.prose(
        f"Adjusted R² = **{text.score(lr.adjusted_r_squared(fit))}**, and the residual standard error is "
        f"**{model.y_variable.difference(lr.residual_standard_error(fit))}**."
    )
    page.table(coefficients.HEADER, coefficients.cells(lr.coefficient_table(fit), fit.terms))
    page.prose(coefficients.f_sentence(fit, model.y_variable))
