"""What is true in Overfitting, worked out with NumPy and scikit-learn from the board's dots."""

import re

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from linreg_ui.lessons.overfitting import examples
from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import SEEN, answer, claims, hints, prediction
from tests.lessons.student import bundled
from tests.pages.lab import numbers_in

ROUNDED = 6e-3


def sent(student):
    return student.board["extras"]


def study_in_use(student):
    return student.study if student.is_on_own_data else bundled(student.opened.lesson.data)


def dots_in(extras):
    """x, y, and for each split or fold whether each dot is held back."""
    x, y = np.array(extras["x"]), np.array(extras["y"])
    return x, y, [np.isin(np.arange(len(x)), held) for held in extras["held"]]


def fitted(x, y, degree, penalty=0):
    if not penalty:
        return np.polynomial.Chebyshev.fit(x, y, degree)
    scaled = StandardScaler(), PolynomialFeatures(degree, include_bias=False), StandardScaler()
    model = make_pipeline(*scaled, Ridge(penalty * len(x), solver="svd")).fit(x[:, None], y)
    return lambda at: model.predict(at[:, None])


def rmse(errors):
    return np.sqrt(np.mean(np.square(errors)))


def errors_of(x, y, folds, degree, penalty=0):
    """The first curve's training error, and the error of all the held-back dots."""
    misses = [y - fitted(x[~fold], y[~fold], degree, penalty)(x) for fold in folds]
    return rmse(misses[0][~folds[0]]), rmse(np.concatenate(list(map(np.extract, folds, misses))))


def by_degree(extras, dots=None):
    degrees = range(1, len(extras["slider"]["labels"]) + 1)
    return np.transpose([errors_of(*(dots or dots_in(extras)), degree) for degree in degrees])


def way(before, after, up="rises", down="falls"):
    return up if after > before else down


def tries(name, *values):
    return lambda _: [{name: value} for value in values]


@prediction("overfitting/degree")
def _(student):
    _, test = by_degree(sent(student))
    return "then it will rise" if test[-1] > 1.2 * test.min() else "keep falling"


@claims("overfitting/degree")
def _(student):
    (training, test), (first, second, third) = by_degree(sent(student)), student.explanation.split("\n")
    top, best = len(test), test.argmin()
    nothing = 1e-10 * training[0]  # A curve through every dot leaves only rounding error.
    assert numbers_in(first)[:4] == pytest.approx([1, top, *training[[0, -1]]], rel=ROUNDED, abs=nothing)
    assert f"training error {way(training[0], training[-1])} from" in first
    assert numbers_in(second) == pytest.approx([best + 1, test[best], top, test[-1]], rel=ROUNDED)
    assert re.search(f"is lowest at .* it has {way(test[best], test[-1], 'risen', 'fallen')} to", second)
    assert test[-1] - test[best] > SEEN * np.ptp(sent(student)["errorRange"])
    assert (
        f"A {way(training[-1], training[0], 'higher', 'lower')} degree lets the curve bend more"
        in student.task
    )
    assert f"too {way(training[-1], training[0], 'flexible', 'stiff')} follows the random scatter" in third


@hints("overfitting/degree", tries("degree", 1, 5, 7, 10))
def _(student, hint):
    (_, test), degree = by_degree(sent(student)), student.board["trial"]["degree"]
    assert numbers_in(hint) == pytest.approx([test[int(degree) - 1]], rel=ROUNDED)
    assert "Another degree does better" in hint
    assert test.min() < test[int(degree) - 1]
    return {"degree": degree + {"stiff": 1, "flexible": -1}[re.search(r"too (\w+)", hint)[1]]}


def cross_validated(student):
    found = examples.USUAL.on_folds(study_in_use(student).data) if sent(student)["note"] else None
    return by_degree(sent(student), found and (found.x, found.y, found.test_sets))[1]


@claims("overfitting/folds")
def _(student):
    errors, (first, second, third) = cross_validated(student), student.explanation.split("\n")
    degree, error, *_, percent = numbers_in(first)
    assert numbers_in(student.task) == [len(sent(student)["held"])]
    assert error == pytest.approx(errors[int(degree) - 1], rel=ROUNDED)
    assert errors.min() >= (1 - percent / 100) * errors[int(degree) - 1]
    assert re.search("No other degree is more than .* lower, so a more flexible curve gains little", first)
    assert (errors[: int(degree) - 1] > (1 + percent / 100) * errors.min()).all()
    assert re.search("Choose the simplest degree whose error is about as low as any", student.task)
    assert sorted(row for fold in sent(student)["held"] for row in fold) == list(
        range(len(sent(student)["x"]))
    )
    assert re.search("held back once, so this error depends less on luck", second)
    assert "no longer a fair test" in third


@hints("overfitting/folds", tries("degree", 1, 3, 6, 10))
def _(student, hint):
    errors, degree = cross_validated(student), int(student.board["trial"]["degree"])
    move = {"more flexible": 1, "simpler": -1}[re.search("A (.*) curve", hint)[1]]
    others = errors[degree:] if move > 0 else errors[: degree - 1]
    limit = {"has a lower error": 0.99, "predicts about as well, or better": 1.03}[
        re.search(r"curve (.*)\.", hint)[1]
    ]
    assert others.min() < limit * errors[degree - 1]
    return {"degree": degree + move}


def penalised(student, penalty):
    degree = len(sent(student)["curves"][0][0]["weights"]) - 1
    return errors_of(*dots_in(sent(student)), degree, penalty)


def penalty_at(student, position):
    return numbers_in(sent(student)["slider"]["labels"][int(position)])[0]


def swing(student, position):
    """How far the curves go up and down, as a share of the plot's height."""
    along = np.linspace(min(sent(student)["x"]), max(sent(student)["x"]), 200)
    heights = [
        np.polynomial.chebyshev.chebval((along - curve["middle"]) / curve["scale"], curve["weights"])
        for curve in (fold[int(position)] for fold in sent(student)["curves"])
    ]
    return np.ptp(heights, axis=1).max() / np.ptp(sent(student)["axes"]["y"])


@prediction("overfitting/penalty")
def _(student):
    chosen = penalty_at(student, student.board["trial"]["penalty"])
    return way(penalised(student, 0)[0], penalised(student, chosen)[0], "higher", "down")


@claims("overfitting/penalty")
def _(student):
    first, second, third = student.explanation.split("\n")
    penalty, *errors = numbers_in(first)[:3]
    before, after = penalised(student, 0), penalised(student, penalty)
    assert errors == pytest.approx([before[1], after[1]], rel=ROUNDED)
    assert f"cross-validation error {way(before[1], after[1])} from" in first
    assert after[1] == pytest.approx(min(sent(student)["series"][1]["values"][0]))
    assert numbers_in(second) == pytest.approx([before[0], after[0]], rel=ROUNDED)
    assert f"training error {way(before[0], after[0])} from" in second
    assert swing(student, {"large": -1, "small": 0}[re.search(r"A very (\w+) penalty", second)[1]]) < 0.1
    assert swing(student, 0) > 0.5, "With no penalty, they swing far."
    assert "on the squares of those slopes" in third  # As scikit-learn's Ridge does.


@hints("overfitting/penalty", tries("penalty", 0, 9, 16, 22, 28))
def _(student, hint):
    position = student.board["trial"]["penalty"]
    errors = sent(student)["series"][1]["values"][0]
    assert "can be lower" in hint
    assert min(errors) < penalised(student, penalty_at(student, position))[1]
    move = {"swing": 1, "flat": -1}[re.search("swing|flat", hint)[0]]
    assert (swing(student, position) > swing(student, np.argmin(errors))) == (move > 0)
    return {"penalty": position + move}


def lasso_at(student, position):
    """Its slopes and its error on the held-back rows."""
    found, _, _ = examples.paths(study_in_use(student))
    (penalty,) = numbers_in(sent(student)["methods"]["lasso"]["labels"][int(position)])
    model = make_pipeline(StandardScaler(), Lasso(penalty / 2, tol=1e-10, max_iter=10**6))
    model.fit(found.table[~found.test], found.y[~found.test])
    return model[-1].coef_, rmse((found.y - model.predict(found.table))[found.test])


@claims("overfitting/lasso")
def _(student):
    first, _, third = student.explanation.split("\n")
    slopes, error = lasso_at(student, student.board["trial"]["lasso"])
    _, kept, total, limit = numbers_in(first)
    assert (kept, total) == (np.count_nonzero(slopes), len(slopes))
    assert numbers_in(student.task)[-1] == limit
    assert all(f"error {way(error, limit, 'below', 'above')}" in words for words in (student.task, first))
    assert not any(
        slope for slope, term in zip(slopes, sent(student)["terms"], strict=True) if "random" in term
    )
    assert "no random column" in first
    lasso, ridge = (sent(student)["methods"][method] for method in ("lasso", "ridge"))
    allowed = np.array(lasso["slopes"])[np.array(lasso["errors"]) < 0.999 * limit]
    assert np.count_nonzero(allowed, axis=1).min() >= kept
    assert "as many 0 as possible" in student.task
    assert np.all(ridge["slopes"][-1])
    sizes = np.abs(ridge["slopes"])[[0, -1]].sum(axis=1)
    assert f"ridge {way(*sizes, 'grows', 'shrinks')} the slopes, but does not" in third
    assert "on the sizes of the slopes, and not on their squares" in third  # As scikit-learn's Lasso does.


@hints("overfitting/lasso", tries("lasso", 0, 17, 28, 33, 40))
def _(student, hint):
    position = student.board["trial"]["lasso"]
    is_low = lasso_at(student, position)[1] < numbers_in(student.task)[-1]
    assert ("is low enough" in hint, "is not below" in hint) == (is_low, not is_low)
    return {"lasso": position + {"larger": 1, "smaller": -1}[re.search(r"Try a (\w+)", hint)[1]]}


@answer("judge_a_curve")
def _(problem):
    _, test = by_degree(problem.board.extras)
    at = problem.board.extras["slider"]["start"] - 1
    assert not 1.15 < test[at] / test.min() < 1.6
    fit = "good" if test[at] < 1.15 * test.min() else "stiff" if at < test.argmin() else "flexible"
    return {
        "fit": lambda choice: fit in choice.shown,
        "miss": lambda choice: numbers_in(choice.shown) == pytest.approx([test[at]], rel=ROUNDED),
    }


@answer("choose_a_degree")
def _(problem):
    _, errors = by_degree(problem.board.extras)
    assert (errors[: errors.argmin()] > 1.2 * errors.min()).all()
    assert not any(problem.item.mark([str(errors.argmin() + 1 + off)]).score for off in (-1, 1))
    return {"degree": errors.argmin() + 1}


@answer("count_a_fold")
def _(problem):
    count, rows = map(int, numbers_in(plain(problem.item.prompt)))
    assert rows == problem.board.data.n
    (size,) = {len(training) for training, _ in KFold(count).split(np.arange(rows))}
    return [size]
