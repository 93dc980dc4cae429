"""The core's speed beside other libraries', on the same simulated rows in the same run."""

import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy.stats import bootstrap, linregress, permutation_test
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from statsmodels.regression.linear_model import OLS

import linreg_core as lr

ROUNDS = 40
REPEATS = 10_000


def time_ratio(ours: Callable[[], object], theirs: Callable[[], object], calls: int = 1) -> float:
    """The two take turns and each keeps its best time, so that other work on the machine cancels out."""
    times = [[timeit.timeit(job, number=calls) for job in (ours, theirs)] for _ in range(ROUNDS)]
    our_best, their_best = np.min(times, axis=0)
    return float(our_best / their_best)


def sample(rows: int, predictors: int) -> tuple[lr.Floats, lr.Floats]:
    random = np.random.default_rng(1)
    x = random.uniform(0, 10, (rows, predictors))
    return x, x.sum(axis=1) + random.standard_normal(rows)


def least_squares_ratio(rows: int, calls: int) -> float:
    table, y = sample(rows, predictors=1)
    x = table[:, 0]
    return time_ratio(lambda: lr.least_squares(x, y), lambda: linregress(x, y), calls)


def fit_ratio(rows: int) -> float:
    x, y = sample(rows, predictors=5)
    with_ones = np.column_stack([np.ones(rows), x])  # Outside the timing, which favours statsmodels.
    return time_ratio(lambda: lr.fit(x, y), lambda: OLS(y, with_ones).fit())


def slope(x: lr.Floats, y: lr.Floats, axis: int) -> lr.Floats:
    """Vectorised, as SciPy needs it to be at its fastest."""
    dx = x - x.mean(axis=axis, keepdims=True)
    slopes: lr.Floats = (dx * y).sum(axis=axis) / (dx * dx).sum(axis=axis)
    return slopes


def resampling_ratios() -> tuple[float, float]:
    table, y = sample(100, predictors=1)
    x = table[:, 0]
    settings: dict[str, Any] = {"vectorized": True, "n_resamples": REPEATS, "rng": 1}
    return (
        time_ratio(
            lambda: lr.shuffled_slopes(x, y, REPEATS, seed=1),
            lambda: permutation_test((y,), partial(slope, x), permutation_type="pairings", **settings),
        ),
        time_ratio(
            lambda: lr.bootstrap_slopes(x, y, REPEATS, seed=1),
            lambda: bootstrap((x, y), slope, paired=True, method="percentile", **settings),
        ),
    )


def penalty_ratios(rows: int, penalty: float = 0.5) -> tuple[float, float]:
    x, y = sample(rows, predictors=10)
    # scikit-learn's ridge penalises the SSE, and its lasso half the MSE.
    ridge, lasso = (
        make_pipeline(StandardScaler(), each) for each in (Ridge(rows * penalty), Lasso(penalty / 2))
    )
    return (
        time_ratio(lambda: lr.ridge(x, y, penalty), lambda: ridge.fit(x, y)),
        time_ratio(lambda: lr.lasso(x, y, penalty), lambda: lasso.fit(x, y)),
    )


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    for rows, calls in ((100, 50), (1_000_000, 1)):
        ratio = least_squares_ratio(rows, calls)
        print(
            f"| `least_squares` time over SciPy's `linregress`, {rows:,} rows | {ratio:.2f} | at most 0.6 |"
        )
    ratio = fit_ratio(100_000)
    print(f"| `fit` time over statsmodels' `OLS`, 5 predictors, 100,000 rows | {ratio:.2f} | at most 1 |")
    shuffles, resamples = resampling_ratios()
    print(f"| 10,000 shuffles of 100 rows, over SciPy's `permutation_test` | {shuffles:.2f} | at most 1 |")
    print(f"| 10,000 resamples of 100 rows, over SciPy's `bootstrap` | {resamples:.2f} | at most 0.5 |")
    for name, ratio in zip(("ridge", "lasso"), penalty_ratios(10_000), strict=True):
        what = f"`{name}` time over scikit-learn's with scaling, 10 predictors, 10,000 rows"
        print(f"| {what} | {ratio:.2f} | at most 1 |")


if __name__ == "__main__":
    main()
