"""What a step accepts as done, and the numbers that it then explains."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from linreg_ui.paths import ROOT
from tests.lessons.student import STEPS, Student, bundled, plain
from tests.pages.lab import numbers_in

SALARY = pd.read_csv(ROOT / "data" / "salary.csv")
X, Y = SALARY["experience_years"].to_numpy(), SALARY["salary_thousand_usd"].to_numpy()
FIT = sm.OLS(Y, sm.add_constant(X)).fit()
INTERCEPT, SLOPE = FIT.params
R = np.corrcoef(X, Y)[0, 1]
LINE_STEPS = [at for at in STEPS if "line" in Student(at=at).step.solution]


def interval(x, obs):
    return FIT.get_prediction([1, x]).conf_int(obs=obs)[0]


def residual_sum(student):
    circled, line = student.board["extras"]["circled"], student.board["line"]
    predicted = line["slope"] * circled["x"] + line["intercept"]
    return [circled["y"], predicted, pytest.approx(circled["y"] - predicted, abs=0.05)]


def table_sums(student):
    products = (X - X.mean()) * (Y - Y.mean())
    row = student.board["extras"]["row"]
    return [
        products[row],
        products.sum(),
        len(X) * X.var(),
        SLOPE,
        R,
        Y.std(ddof=1),
        X.std(ddof=1),
        INTERCEPT,
    ]


def raised_slopes(student):
    raised = [np.arange(len(X)) == row for row in student.board["extras"]["circled"]]
    return [SLOPE, *(np.polyfit(X, Y + np.ptp(Y) * each, 1)[0] for each in raised)]


def two_slopes(student):
    return (
        smf.ols(f"salary_thousand_usd ~ {' + '.join(student.study.predictors)}", SALARY).fit().params.iloc[1:]
    )


def penguin_slopes(_):
    penguins = pd.read_csv(ROOT / "data" / "penguins.csv")
    fits = [smf.ols(f"bill_depth_mm ~ bill_length_mm{more}", penguins).fit() for more in ("", "+ species")]
    return [pytest.approx(fit.params["bill_length_mm"], abs=0.005) for fit in fits]


def three_steps(student):
    start, run = student.board["extras"]["lines"][0], (X - X.mean()) / X.std()
    misses = first = start["slope"] * X + start["intercept"] - Y
    for _ in range(3):
        misses = misses - 0.1 * 2 * (misses.mean() + np.mean(misses * run) * run)
    return [np.mean(first**2), np.mean(misses**2)]


def sample_slopes(student):
    slopes = [np.polyfit(it["x"], it["y"], 1)[0] for it in student.board["extras"]["panels"][0]["frames"]]
    return [pytest.approx(end(slopes), abs=0.005) for end in (min, max)]


def score_of_line(student):
    line = student.board["line"]
    sse = np.sum((Y - line["slope"] * X - line["intercept"]) ** 2)
    return [pytest.approx(1 - sse / FIT.centered_tss, abs=0.005)]


def about(*values):
    return [pytest.approx(value, rel=6e-3) for value in values]


def bootstrap_ends(student):
    return np.percentile(student.board["extras"]["slopes"][:1000], [1, 99, 5, 95, 0.5, 99.5])


def best_by_folds(student):
    held = student.board["extras"]["held"]
    errors = [
        np.sqrt(
            np.mean(
                np.concatenate(
                    [
                        Y[rows]
                        - np.polynomial.Chebyshev.fit(np.delete(X, rows), np.delete(Y, rows), degree)(X[rows])
                        for rows in held
                    ]
                )
                ** 2
            )
        )
        for degree in range(1, 11)
    ]
    return [np.argmin(errors) + 1, min(errors)]


def one_percent_heavier(_):
    cars = pd.read_csv(ROOT / "data" / "auto_mpg.csv")
    return [-smf.ols("fuel_economy_mpg ~ np.log(weight_lb)", cars).fit().params.iloc[1] * np.log(1.01)]


def slopes_of_species(_):
    penguins = pd.read_csv(ROOT / "data" / "penguins.csv")
    shared = smf.ols("body_mass_g ~ flipper_length_mm + species", penguins).fit().params["flipper_length_mm"]
    own = smf.ols("body_mass_g ~ species + species:flipper_length_mm", penguins).fit().params.iloc[-3:]
    return about(shared, *own)


EXPLAINED = {
    "inference/shuffle": lambda student: about(
        np.polyfit(X, student.board["extras"]["pictures"]["3"]["y"], 1)[0]
    ),
    "inference/chance": lambda _: [SLOPE, 1 / 1001],
    "inference/interval": bootstrap_ends,
    "inference/formula": lambda _: [SLOPE, FIT.bse[1], FIT.tvalues[1]],
    "overfitting/folds": best_by_folds,
    "assumptions/transform": one_percent_heavier,
    "multiple_regression/interaction": slopes_of_species,
    "fit_by_hand/line": lambda student: student.board["line"].values(),
    "fit_by_hand/residual": residual_sum,
    "fit_by_hand/squares": lambda _: [FIT.ssr],
    "fit_by_hand/best": lambda _: [SLOPE, INTERCEPT, FIT.ssr],
    "correlation/guess": lambda _: [R],
    "correlation/units": lambda _: [np.cov(X, Y)[0, 1], np.cov(12 * X, Y)[0, 1], R],
    "least_squares/means": lambda _: [X.mean(), Y.mean()],
    "least_squares/table": table_sums,
    "least_squares/predict": lambda student: FIT.predict([1, student.board["extras"]["x"]]),
    "r_squared/flat": lambda _: [Y.mean(), FIT.centered_tss],
    "r_squared/tilt": lambda _: [FIT.centered_tss, FIT.ssr, FIT.rsquared, 100 * FIT.rsquared],
    "r_squared/worse": score_of_line,
    "r_squared/parts": lambda _: [FIT.ess, FIT.ssr, FIT.centered_tss, R, FIT.rsquared],
    "assumptions/leverage": raised_slopes,
    "prediction/samples": sample_slopes,
    "prediction/confidence": lambda _: [X.mean(), *interval(X.mean(), obs=False)],
    "prediction/case": lambda student: [
        end for obs in (False, True) for end in interval(student.board["extras"]["x"], obs)
    ],
    "prediction/beyond": lambda _: [X.min(), X.max()],
    "multiple_regression/second": lambda student: [abs(two_slopes(student).iloc[1])],
    "multiple_regression/slope": lambda student: [SLOPE, two_slopes(student).iloc[0]],
    "multiple_regression/groups": penguin_slopes,
    "multiple_regression/noise": lambda _: [FIT.rsquared, FIT.rsquared_adj],
    "gradient_descent/step": three_steps,
    "gradient_descent/arrive": lambda _: [SLOPE, INTERCEPT],
    "likelihood/curves": lambda student: [np.sum(np.abs(FIT.resid) <= student.board["extras"]["sigma"])],
    "likelihood/width": lambda _: [FIT.resid.std()],
    "likelihood/line": lambda _: [SLOPE, INTERCEPT],
}


@pytest.mark.parametrize("at", EXPLAINED)
def test_an_explanation_gives_the_numbers_that_numpy_and_statsmodels_do(at):
    student = Student(at=at).solve()
    shown = numbers_in(student.explanation)
    for wanted in EXPLAINED[at](student):
        assert (pytest.approx(wanted, rel=6e-4) if np.isscalar(wanted) else wanted) in shown


@pytest.mark.parametrize("at", [at for at in LINE_STEPS if at != "r_squared/worse"])
def test_a_line_that_is_far_from_the_dots_is_not_accepted(at):
    student = Student(at=at).skip_prediction()
    assert not student.draw(student.board["line"]["slope"], 2 * Y.max()).is_done
    assert not student.explanation


@pytest.mark.parametrize(
    "at",
    ["fit_by_hand/squares", "least_squares/lowest", "r_squared/tilt", "assumptions/plot", "likelihood/line"],
)
def test_the_right_height_with_the_wrong_slope_is_not_accepted(at):
    student = Student(at=at).skip_prediction()
    assert not student.draw(0.7 * SLOPE, Y.mean() - 0.7 * SLOPE * X.mean()).is_done
    assert student.card["hint"]


@pytest.mark.parametrize(
    ("at", "moved"),
    [
        ("correlation/rectangles", {"corners": 0b0111}),
        ("correlation/units", {"xFactor": 6}),
        ("correlation/limits", {"points": [{"id": 10, "x": 12, "y": 9}]}),
        ("least_squares/predict", {"x": X.max()}),
        ("r_squared/worse", {"line": {"slope": 0, "intercept": Y.mean()}}),
        ("assumptions/curve", {"position": 30}),
        ("assumptions/leverage", {"dragged": 0b10}),
        ("prediction/confidence", {"x": X.min()}),
        ("prediction/beyond", {"x": X.max()}),
        ("gradient_descent/step", {"played": 2}),
        ("likelihood/curves", {"sigma": np.abs(FIT.resid).min()}),
        ("likelihood/width", {"sigma": 2 * FIT.resid.std()}),
    ],
)
def test_a_task_that_is_half_done_is_not_accepted(at, moved):
    assert not Student(at=at).skip_prediction().move(**moved).is_done


def test_guess_r_takes_three_clouds_and_sends_r_only_after_the_guess():
    student = Student(at="correlation/guess")
    assert student.board["extras"]["r"] is None
    student.press([{"kind": "guess", "seed": student.board["extras"]["seed"], "guess": 0, "reveal": True}])
    assert student.board["extras"]["r"] == pytest.approx(np.corrcoef(*student.points)[0, 1])
    assert not student.guess_r().guess_r().is_done
    assert student.guess_r().is_done


@pytest.mark.parametrize(
    ("typed", "hint"), [(-2.8, "sign"), (3.4, "1.4"), (28, "1.4"), (0, "1.4"), (2.8, None)]
)
def test_only_the_right_product_fills_the_gap_in_the_table(typed, hint):
    student = Student(bundled("five_points"), "least_squares/table").move(typed=typed)
    assert student.is_done == (hint is None)
    assert student.board["extras"].get("blank") == (hint and 4)
    assert hint is None or hint in plain(student.card["hint"])


def test_an_sse_of_504_against_a_best_of_503_78_is_noticed():
    assert FIT.ssr == pytest.approx(503.78, abs=0.005)
    student = Student(at="fit_by_hand/squares").choose(1)
    student.draw(SLOPE, INTERCEPT + np.sqrt((504 - FIT.ssr) / len(X)))
    assert student.is_done
    assert 504 in numbers_in(student.explanation)
    assert "close" in student.explanation


@pytest.mark.parametrize(
    ("slope", "lift", "advice", "fault"),
    [
        (1, 9, "line down", "too high"),
        (1, -9, "line up", "too low"),
        (1.5, 0, "right end down", "too steep"),
        (0.5, 0, "right end up", "too flat"),
    ],
)
def test_the_advice_points_towards_the_best_line_and_the_reveal_names_the_fault(slope, lift, advice, fault):
    student = Student(at="fit_by_hand/squares").choose(1)
    student.draw(slope * SLOPE, Y.mean() + lift - slope * SLOPE * X.mean())
    assert advice in plain(student.card["hint"])
    assert fault in student.go("fit_by_hand/best").solve().explanation


def test_editing_the_points_starts_a_step_again_and_keeps_its_prediction_and_tick():
    student = Student(bundled("five_points"), "least_squares/means").choose(1).solve()
    student.press([student.opened.change("cells", cells=[[2, "y", "9"]], remove=[], put_back=[], number=1)])
    assert (student.is_done, student.card["isWaiting"]) == (False, False)
    assert student.visit.progress.ticks == {student.at}


def test_a_step_stays_done_whatever_is_tried_next():
    student = Student(at="least_squares/lowest").solve().draw(0, 0)
    assert student.is_done
    assert student.explanation


@pytest.mark.parametrize(
    ("at", "moved"),
    [
        ("inference/chance", {"shuffles": 10}),
        ("inference/interval", {"resamples": 1000}),
        ("inference/interval", {"level": 99}),
        ("overfitting/folds", {"degree": 5}),
        ("overfitting/penalty", {"penalty": 28}),
        ("overfitting/lasso", {"ridge": 40}),
        ("assumptions/transform", {"position": 3}),
    ],
)
def test_half_a_task_or_a_wrong_choice_gets_a_hint_and_is_not_accepted(at, moved):
    student = Student(at=at).skip_prediction().move(**moved)
    assert not student.is_done
    assert student.card["hint"] or "level" in moved
