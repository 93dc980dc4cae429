"""The report on a model from Overfitting: a curve, ridge or the lasso, scored on rows held back."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import linreg_core as lr
from linreg_core.deviations import standardise
from linreg_ui.datasets import held_out
from linreg_ui.datasets.held_out import Curves
from linreg_ui.figures.base import Chart, data_dots, over_data, path
from linreg_ui.report.document import Document
from linreg_ui.results import TextTable, overfitting
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.theme import STROKES
from linreg_ui.wording import literal, number
from linreg_ui.wording.numbers import SUPERSCRIPTS

DIGITS = 7  # The slopes of a curve's powers nearly cancel, so four would not do.


@dataclass(frozen=True, eq=False)
class HeldOutModel:
    """Each is a linear model of some columns, so one script can fit them all again."""

    name: str
    columns: dict[str, lr.Floats]
    y: lr.Floats
    test_sets: Sequence[lr.Chosen]
    training: lr.Chosen  # The rows that its slopes come from. After cross-validation, that is all of them.
    penalty: float
    is_lasso: bool
    test_error: float
    paragraphs: Sequence[str]
    by_degree: TextTable | None = None
    curve: lr.Polynomial | None = None
    about_columns: str = ""

    @property
    def fit(self) -> lr.PenalisedFit:
        columns = {term: values[self.training] for term, values in self.columns.items()}
        return (lr.lasso if self.is_lasso else lr.ridge)(columns, self.y[self.training], self.penalty)

    @property
    def training_error(self) -> float:
        return lr.prediction_error(
            self.fit, np.column_stack(list(self.columns.values())), self.y, self.training
        )


def chosen_model(study: Study, settings: OverfittingSettings) -> HeldOutModel:
    """The one that Explore shows."""
    data, y = study.data, study.data.y_variable
    view = settings.VIEWS[settings.view]
    if settings.has_several_predictors:
        return _from_paths(study, settings)
    if view == "Penalty":
        curves = settings.with_penalties(data)
        error, (test,) = curves.test_errors[0][settings.penalty], curves.test_sets
        said = [overfitting.split_note(test), overfitting.best_penalty(curves, y)]
        penalty = held_out.CURVE_PENALTIES[settings.penalty]
        return _from_curves(curves, curves.highest_degree, [test], penalty, error, said, None)
    curves = settings.on_folds(data) if view == "Cross-validation" else settings.on_splits(data)
    degree, split = min(settings.degree, curves.highest_degree), settings.split
    if view == "Cross-validation":
        errors = curves.cross_validation_errors
        table = overfitting.degree_table(curves, {"Cross-validation error": np.array(errors)})
        said = [
            f"The rows were dealt into {len(curves.test_sets)} folds.",
            overfitting.best_by_folds(curves, y),
        ]
        return _from_curves(curves, degree, curves.test_sets, 0, errors[degree - 1], said, table)
    both = {"Training error": curves.training_errors[split], "Test error": curves.test_errors[split]}
    test, error = curves.test_sets[split], curves.test_errors[split][degree - 1]
    said = [overfitting.split_note(test), overfitting.best_on_a_split(curves, split, y)]
    return _from_curves(curves, degree, [test], 0, error, said, overfitting.degree_table(curves, both))


def _from_curves(
    curves: Curves,
    degree: int,
    test_sets: Sequence[lr.Chosen],
    penalty: float,
    test_error: float,
    said: list[str],
    table: TextTable | None,
) -> HeldOutModel:
    training = ~test_sets[0] if len(test_sets) == 1 else np.ones(len(curves.y), dtype=bool)
    mean, sd, _ = standardise(curves.x[training])
    terms = ["z" + str(power).translate(SUPERSCRIPTS) * (power > 1) for power in range(1, degree + 1)]
    columns = dict(zip(terms, lr.powers((curves.x - mean) / sd, degree).T, strict=True))
    (curve,) = lr.ridge_polynomials(curves.x[training], curves.y[training], degree, [penalty])
    about_z = f"Here z is x standardised: x minus {number(mean, 10)}, divided by {number(sd, DIGITS)}."
    name = f"a curve of degree {degree}" + f", with a ridge penalty of {number(penalty)}" * bool(penalty)
    paragraphs = [*said, curves.limit]
    return HeldOutModel(
        name,
        columns,
        curves.y,
        test_sets,
        training,
        penalty,
        False,
        test_error,
        paragraphs,
        table,
        curve,
        about_z,
    )


def _from_paths(study: Study, settings: OverfittingSettings) -> HeldOutModel:
    paths, method = settings.paths(study), held_out.METHODS[settings.method]
    path, position = paths.by_method[method], getattr(settings, method)
    penalty, is_lasso = path.penalties[position], method == "lasso"
    return HeldOutModel(
        f"{'the lasso' if is_lasso else 'ridge regression'}, with a penalty of {number(penalty)}",
        dict(zip(paths.terms, paths.table.T, strict=True)),
        paths.y,
        [paths.test],
        ~paths.test,
        penalty,
        is_lasso,
        path.test_errors[position],
        [overfitting.split_note(paths.test)],
    )


def write(page: Document, study: Study, model: HeldOutModel, seed: int) -> None:
    data, y = study.data, study.data.y_variable
    with page.block("section", "The model"):
        page.prose(f"The model is {model.name}. {overfitting.sample_note(data.n)}")
        if model.curve:
            page.chart(_chart(study, model.curve), 680, 340)
        terms = ["Intercept", *map(literal, model.columns)]
        rows = [
            (term, number(value, DIGITS)) for term, value in zip(terms, model.fit.coefficients, strict=True)
        ]
        page.table(TextTable(["", "Coefficient"], rows))
        page.prose(model.about_columns)
    with page.block("section whole", "How well it predicts"):
        kind = "test" if len(model.test_sets) == 1 else "cross-validation"
        page.prose(
            f"The training error is **{y.difference(model.training_error)}**, and the {kind} error is "
            f"**{y.difference(model.test_error)}**. Each is an RMSE. The seed was {seed}."
        )
        page.prose(" ".join(model.paragraphs))
        if model.by_degree:
            page.table(model.by_degree)


def _chart(study: Study, curve: lr.Polynomial) -> Chart:
    data = study.data
    along = np.linspace(*data.x_range, 200)
    traces = [data_dots(data), path(along, curve(along), STROKES["best"], "The model")]
    return over_data(data, traces, f"With a curve of degree {curve.degree}.")
