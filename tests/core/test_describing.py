"""Descriptions of plots whose features are known, by construction or from Anscombe's paper."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from linreg_core import DataError, cloud_with_correlation
from linreg_core.describing import Description, describe
from linreg_ui.paths import ROOT

X = np.linspace(0, 1, 40)
NOISE = np.random.RandomState(0).uniform(-0.05, 0.05, len(X))


@pytest.mark.parametrize(("sign", "power", "outlier"), list(product((1, -1), (1, 3), (None, 8))))
def test_a_strong_pattern_is_described_as_it_was_made_in_any_units(sign, power, outlier):
    y = sign * (X**power + NOISE + 0.7 * (np.arange(len(X)) == outlier))
    made = Description(sign > 0, power > 1, True, outlier)
    assert describe(X, y) == describe(1e9 + 500 * X, y / 1e6) == made


def test_a_weak_cloud_is_weak_and_those_on_either_side_of_it_are_left_undescribed():
    assert describe(*cloud_with_correlation(-0.35, seed=1, size=80)) == Description(False, False, False, None)
    for r, reason in ((0.1, "neither rise nor fall"), (0.55, "neither strong nor weak")):
        with pytest.raises(DataError, match=reason):
            describe(*cloud_with_correlation(r, seed=1, size=80))


def test_anscombes_sets_are_a_line_a_curve_a_line_with_an_outlier_and_no_form():
    sets = {
        name: (rows.x, rows.y)
        for name, rows in pd.read_csv(ROOT / "data" / "anscombe.csv").groupby("dataset")
    }
    assert describe(*sets["I"]) == Description(True, False, True, None)
    assert describe(*sets["II"]) == Description(True, True, True, None)
    assert describe(*sets["III"]) == Description(True, False, True, int(sets["III"][1].argmax()))
    with pytest.raises(DataError, match="wide gap"):
        describe(*sets["IV"])
