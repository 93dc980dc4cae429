"""The new case that a multiple regression predicts, as it is kept among the numbers of Explore's trial.

A number is kept as it is fitted, and a group as its position in alphabetical order.
"""

from collections.abc import Mapping

import numpy as np

from linreg_ui.datasets import Regression
from linreg_ui.datasets.model_columns import Case
from linreg_ui.state.progress import EXPLORE
from linreg_ui.state.step_work import StepWork
from linreg_ui.state.study import Study

PREFIX = "case/"


def of(model: Regression, numbers: Mapping[str, float]) -> Case:
    """A predictor that the student has not set has a round value near its mean, or its first group."""
    case: dict[str, float | str] = {}
    for name, variable in model.variables.items():
        if groups := sorted(model.groups.get(name, ())):
            case[name] = groups[int(numbers.get(PREFIX + name, 0)) % len(groups)]
        else:
            usual = variable.round_value(
                float(model.typical_case[name]), float(np.ptp(model.values_of(name)))
            )
            case[name] = numbers.get(PREFIX + name, usual)
    return case


def numbers_for(model: Regression, name: str, chosen: str) -> dict[str, float]:
    """`chosen` is a group, or a typed value. Raises DataError if that cannot be used."""
    groups = sorted(model.groups.get(name, ()))
    return {PREFIX + name: groups.index(chosen) if groups else model.variables[name].fitted_value(chosen)}


def chosen_in(study: Study) -> Case | None:
    """None unless the student has set a value."""
    numbers = study.attempt.steps.get(f"multiple_regression/{EXPLORE}", StepWork()).trial.numbers
    is_set = any(PREFIX + name in numbers for name in study.predictors)
    return of(study.regression, numbers) if is_set else None
