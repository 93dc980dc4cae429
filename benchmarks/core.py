"""The core's speed beside SciPy's and statsmodels', on the same simulated rows in the same run."""

import timeit
from collections.abc import Callable

import numpy as np
from scipy.stats import linregress
from statsmodels.regression.linear_model import OLS

import linreg_core as lr

ROUNDS = 40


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


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    for rows, calls in ((100, 50), (1_000_000, 1)):
        ratio = least_squares_ratio(rows, calls)
        print(
            f"| `least_squares` time over SciPy's `linregress`, {rows:,} rows | {ratio:.2f} | at most 0.6 |"
        )
    ratio = fit_ratio(100_000)
    print(f"| `fit` time over statsmodels' `OLS`, 5 predictors, 100,000 rows | {ratio:.2f} | at most 1 |")


if __name__ == "__main__":
    main()
