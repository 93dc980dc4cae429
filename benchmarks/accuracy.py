"""Correct digits of the worst coefficient on NIST's linear problems, beside statsmodels'."""

import json
import warnings

import numpy as np
from statsmodels.regression.linear_model import OLS

import linreg_core as lr
from linreg_ui.paths import ROOT

NIST = ROOT / "tests" / "core" / "reference" / "nist"


def digits(found: lr.Floats, certified: lr.Floats) -> str:
    return f"{-np.log10(np.clip(np.abs(found / certified - 1).max(), 1e-15, 1)) + 0:.1f}"


def main() -> None:
    warnings.filterwarnings("ignore", message="The design matrix is rank-deficient")  # statsmodels, on Filip.
    print("| Problem | `lr.fit` | statsmodels | Target |\n|---|---|---|---|")
    for name, problem in json.loads((NIST / "certified.json").read_text(encoding="utf-8")).items():
        table = np.genfromtxt(NIST / f"{name}.csv", delimiter=",", names=True)
        x = np.column_stack([table[column] for column in table.dtype.names or () if column != "y"])
        powers = np.hstack([x**power for power in range(1, problem["model"]["degree"] + 1)])
        intercept, certified = problem["model"]["intercept"], np.array(problem["estimates"], dtype=float)
        ours = lr.fit(powers, table["y"], intercept).coefficients
        theirs = OLS(table["y"], np.insert(powers, 0, 1, axis=1) if intercept else powers).fit().params
        print(
            f"| {name} | {digits(ours, certified)} | {digits(theirs, certified)} | "
            f"{7 if name == 'Filip' else 13} |"
        )


if __name__ == "__main__":
    main()
