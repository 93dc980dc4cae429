"""The data that the core's tests share."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

REFERENCE = Path(__file__).parent / "reference"
DATA = Path(__file__).parents[2] / "data"
R_ANSWERS = json.loads((REFERENCE / "r_answers.json").read_text())
FIVE_POINTS = np.array([1.0, 2, 3, 4, 5]), np.array([3.0, 4, 2, 4, 5])


def rows_of(case):
    table = pd.read_csv(DATA / case["file"])
    for column, value in case.get("filter", {}).items():
        table = table[table[column] == value]
    table = table.dropna(subset=[*case["x"], case["y"]])
    return table[case["x"]], table[case["y"]].to_numpy(float)


def _bundled():
    cases = {name.removesuffix("_simple"): case for name, case in R_ANSWERS.items() if len(case["x"]) == 1}
    cases["salary"] = {"file": "salary.csv", "x": ["experience_years"], "y": "salary_thousand_usd"}
    dino = cases["datasaurus_dino"]
    for name in pd.read_csv(DATA / dino["file"])["dataset"].unique():
        cases[f"datasaurus_{name}"] = {**dino, "filter": {"dataset": name}}
    for name, case in cases.items():
        x, y = rows_of(case)
        yield name, (x.to_numpy(float)[:, 0], y)


BUNDLED = dict(_bundled())


def random_problem(seed, predictors=None):
    """Related predictors of mixed sizes and offsets, and a noisy y."""
    random = np.random.default_rng(seed)
    predictors = predictors or random.integers(1, 6)
    rows = random.integers(predictors + 6, 200)
    plain = random.standard_normal((rows, predictors)) + random.standard_normal((rows, 1))
    y = plain @ random.standard_normal(predictors) + random.standard_t(5, rows) + random.normal(0, 20)
    return (plain + random.normal(0, 15, predictors)) * 10 ** random.uniform(-1, 1, predictors), y


def random_points(seed):
    x, y = random_problem(seed, predictors=1)
    return x[:, 0], y


def assert_close(got, want, rtol=1e-8, atol=0.0):
    np.testing.assert_allclose(np.ravel(got), np.ravel(want), rtol=rtol, atol=atol)
