"""What the student found in their data, for the summary that ends each part of the course."""

from collections.abc import Callable

import linreg_core as lr
from linreg_core.checks import listed
from linreg_ui.results import correlation, meaning, overfitting
from linreg_ui.results.assumptions import ASSUMPTIONS
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import literal, number, numbers, sum_of_squares


def _fit_by_hand(study: Study) -> str:
    data, mine = study.data, study.moved_line
    data.require_line()
    least = f"The smallest possible **SSE** is **{sum_of_squares(data.bowl.least_sse)}**."
    if not mine:
        return f"You have not drawn a line through this data yet. {least}"
    return (
        f"Your line is {data.format.equation(mine)}, and its SSE is {sum_of_squares(data.sse(mine))}. {least}"
    )


def _correlation(study: Study) -> str:
    data = study.data
    r = numbers.score(data.r)
    return f"For your data, r is **{r}**. {correlation.verdict(data, data.row_names)}"


def _least_squares(study: Study) -> str:
    data = study.data
    return f"The **best line** is **{data.format.equation(data.best)}**. {meaning.of_best_line(data)}"


def _r_squared(study: Study) -> str:
    data = study.data
    score = lr.line_r_squared(data.bowl, data.best)
    return (
        f"**R²** is **{numbers.score(score)}**, so the best line accounts for {numbers.share(score)} of the "
        f"**variation** in {data.y_variable}."
    )


def _inference(study: Study) -> str:
    slope = lr.coefficient_table(study.data.fit, study.level)[1]
    verdict = "evidence" if lr.is_significant(slope.p_value) else "no clear evidence"
    return (
        f"The test of the slope gives {numbers.p_statement(slope.p_value)}, which is {verdict} of a real "
        f"trend. The {numbers.share(study.level)} **confidence interval** for the slope is "
        f"**{numbers.interval(slope.lower, slope.upper)}**."
    )


def _assumptions(study: Study) -> str:
    data = study.data
    return " ".join(
        ASSUMPTIONS[name].verdict(data.fit, data.row_names) for name in ("Linearity", "Constant spread")
    )


def _prediction(study: Study) -> str:
    data = study.data
    x, y, mean = data.x_variable, data.y_variable, data.bowl.mean_x
    interval = lr.prediction_interval(data.fit, [mean], study.level)
    return (
        f"Where {x.own} is {x.own_amount(mean, data.format.x_digits(mean))}, the "
        f"{numbers.share(study.level)} **prediction interval** "
        f"for the {y.own} of one new case is **{y.own_interval(interval.lower[0], interval.upper[0])}**."
    )


def _multiple_regression(study: Study) -> str:
    if len(study.predictors) < 2:
        return "This model has only one **predictor**. Data with more columns would let you add another."
    model = study.regression
    names = listed([str(variable) for variable in model.variables.values()])
    return (
        f"When we predict from {names}, **adjusted R²** is "
        f"**{numbers.score(lr.adjusted_r_squared(model.fit))}**."
    )


def _gradient_descent(study: Study) -> str:
    data = study.data
    return (
        f"**Gradient descent** reaches the same best line as the formula, {data.format.equation(data.best)}. "
        f"Its **loss** there is **{number(data.notation.loss_of(lr.mse(data.y, data.fit.fitted)))}**."
    )


def _overfitting(study: Study) -> str:
    data = study.data
    best = overfitting.best_by_folds(OverfittingSettings().on_folds(data), data.y_variable)
    return f"{best} {overfitting.sample_note(data.n)}".strip()


def _likelihood(study: Study) -> str:
    sigma = study.data.y_variable.difference(study.data.most_likely.sigma)
    return f"The best line also has the highest **likelihood**, with σ = **{sigma}**."


FINDERS: dict[str, Callable[[Study], str]] = {
    "fit_by_hand": _fit_by_hand,
    "correlation": _correlation,
    "least_squares": _least_squares,
    "r_squared": _r_squared,
    "inference": _inference,
    "assumptions": _assumptions,
    "prediction": _prediction,
    "multiple_regression": _multiple_regression,
    "gradient_descent": _gradient_descent,
    "overfitting": _overfitting,
    "likelihood": _likelihood,
}


def of(page: str, study: Study) -> str:
    try:
        return study.data.remember(
            ("finding", page),
            lambda: FINDERS[page](study),
            study.moved_line,
            study.predictors,
            study.terms,
            study.level,
        )
    except lr.DataError as error:
        return literal(str(error))
    except MemoryError:
        return "The server has no memory free for this result just now. Try again later."
