"""Every question's key, found by doing what the question asks with NumPy and statsmodels."""

import re
from functools import partial
from importlib import import_module
from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold

import linreg_core as lr
from linreg_core.tables.frames import frame_of
from linreg_ui.datasets import sources
from linreg_ui.lessons import LESSONS
from linreg_ui.state.study import Study
from linreg_ui.wording import NOTATIONS
from linreg_ui.wording.runs import plain, runs
from tests.pages.check_yourself import check_yourself, choose
from tests.pages.lab import BADLY_WRITTEN, Lab, numbers_in
from tests.report import cases


def in_explore(module):
    return module.QUESTIONS | getattr(module, "HARDER", {})


ASKING = [page for page, lesson in LESSONS.items() if lesson.questions]
MODULES = [import_module(f"linreg_ui.lessons.{lesson}.questions") for lesson in ASKING]
MAKERS = {name: make for module in MODULES for name, make in in_explore(module).items()}
KEYS = {}


def answers_of(question):
    return [(option.text, option.feedback) for option in (question.right, *question.wrong)]


def key(find):
    """`find` is given the case and one option, and says whether that option is true."""
    KEYS[find.__name__] = find
    return find


class Case:
    def __init__(self, name, lift):
        self.study = study = Study(sources.bundled(name))
        self.x, self.y = study.data.x, study.data.y
        self.slope, self.intercept = np.polyfit(self.x, self.y, 1)
        self.fit = sm.OLS(self.y, sm.add_constant(self.x)).fit()
        study.attempt.line = self.mine = lr.Line(
            self.slope / 2, self.y.mean() - self.slope * self.x.mean() / 2 + lift * self.y.std()
        )
        self.misses = self.y - self.mine(self.x)
        self.prompt = ""


def says(option, *values, within=6e-4):
    return numbers_in(option)[-len(values) :] == pytest.approx(values, rel=within)


@key
def residual(case, option):
    _, observed, predicted = numbers_in(case.prompt)
    worst = np.abs(case.misses).argmax()
    assert [observed, predicted] == pytest.approx([case.y[worst], case.mine(case.x[worst])], rel=1e-3)
    return says(option, observed - predicted)


@key
def doubled_miss(case, option):
    return says(option, (2 * np.abs(case.misses).max()) ** 2, within=6e-3)


@key
def what_best_means(case, option):
    """Draws the line that the option describes, and compares its slope with that of statsmodels."""
    x, y = stats.zscore(case.x), stats.zscore(case.y)

    def lowest(loss):
        return optimize.minimize(lambda line: loss(y - line[0] * x - line[1]), [0, 0], method="Powell").x[0]

    def through_most_dots():
        pairs = [(a, b) for a, b in combinations(range(min(len(x), 40)), 2) if x[a] != x[b]]
        lines = [np.polyfit(x[[a, b]], y[[a, b]], 1) for a, b in pairs]
        return max(lines, key=lambda line: np.isclose(np.polyval(line, x), y).sum())[0]

    slopes = {
        "smallest sum of squared residuals": lambda: lowest(lambda misses: np.sum(misses**2)),
        "through the most dots": through_most_dots,
        "as many dots above it as below": lambda: lowest(lambda misses: np.sum(np.abs(misses))),
        "longest direction": lambda: np.divide(*np.linalg.svd(np.c_[y, x], full_matrices=False)[2][0]),
    }
    (slope,) = [find() for words, find in slopes.items() if words in option]
    return slope * case.y.std() / case.x.std() == pytest.approx(case.fit.params[1], rel=1e-3)


@key
def rescaling(case, option):
    return says(option, np.corrcoef(10 * case.x, case.y)[0, 1])


@key
def meaning_of_r(case, option):
    if case.fit.rsquared < 0.01:
        return "almost no help" in option
    return f"predicts a {'higher' if case.slope > 0 else 'lower'}" in option


@key
def sign_of_a_vote(case, option):
    x, y = numbers_in(case.prompt)
    assert x < case.x.mean()
    assert y < case.y.mean()
    return ("adds" if (x - case.x.mean()) * (y - case.y.mean()) > 0 else "subtracts") in option


@key
def meaning_of_slope(case, option):
    step = np.diff(case.fit.predict([[1, 0], [1, 1]]))[0]
    return (
        "predicted" in option
        and option.endswith("higher" if step > 0 else "lower")
        and says(option, abs(step))
    )


@key
def point_on_the_line(case, option):
    x, y = numbers_in(option)
    return abs(case.slope * x + case.intercept - y) < 1e-3 * np.ptp(case.y)


@key
def outlier_at_the_mean(case, option):
    slope, intercept = np.polyfit(np.r_[case.x, case.x.mean()], np.r_[case.y, case.y.max() * 9], 1)
    return (
        "keeps its slope" if slope == pytest.approx(case.slope) else "steeper"
    ) in option and intercept > case.intercept


@key
def meaning_of_r_squared(case, option):
    share = 100 * case.fit.fittedvalues.var() / case.y.var()
    return "total variation" in option and numbers_in(option)[0] == pytest.approx(share, abs=0.051)


@key
def negative_r_squared(case, option):
    total, sse = numbers_in(case.prompt)
    assert total == pytest.approx(case.fit.centered_tss, rel=6e-3)
    return says(option, 1 - sse / total)


@key
def r_from_r_squared(case, option):
    assert says(case.prompt, case.fit.rsquared)
    assert f"a {'positive' if case.slope > 0 else 'negative'} slope" in case.prompt
    return says(option, np.corrcoef(case.x, case.y)[0, 1])


@key
def units_of_error(case, option):
    return says(option, np.sqrt(np.mean(case.fit.resid**2)))


@key
def direction_of_a_step(case, option):
    nudge = 1e-6 * case.y.std()
    is_up_better = np.mean((case.misses - nudge) ** 2) < np.mean(case.misses**2)
    assert numbers_in(case.prompt)[-1] == pytest.approx(-2 * case.misses.mean(), rel=1e-3)
    return option == ("Up" if is_up_better else "Down")


def loss_after(steps, rate, x, y):
    slope = intercept = 0.0
    for _ in range(steps):
        misses = y - slope * x - intercept
        slope, intercept = slope + 2 * rate * np.mean(x * misses), intercept + 2 * rate * misses.mean()
    return np.mean((y - slope * x - intercept) ** 2)


@key
def rate_too_large(case, option):
    losses = [
        loss_after(steps, numbers_in(case.prompt)[-1], stats.zscore(case.x), case.y) for steps in (1, 9, 30)
    ]
    return ("grows" if losses[0] < losses[1] < losses[2] else "reach the best line") in option


@key
def standardising(case, option):
    z = stats.zscore(case.x)
    truths = {
        "quickly": loss_after(20, 0.25, z, case.y)
        < loss_after(20, 0.25 / np.mean(1 + case.x**2), case.x, case.y),
        "lowest possible SSE": sm.OLS(case.y, sm.add_constant(z)).fit().ssr < 0.999 * case.fit.ssr,
        "bell shape": stats.shapiro(z).statistic > stats.shapiro(case.x).statistic + 1e-6,
    }
    return next(truth for words, truth in truths.items() if words in option)


@key
def comparing_log_likelihoods(case, option):
    sigma = case.fit.resid.std()
    scores = [stats.norm.logpdf(case.fit.resid, rise, sigma).sum() for rise in (0, sigma)]
    assert says(case.prompt, *scores)
    return option.startswith("The line") and says(option, max(scores))


@key
def tiny_sigma(case, option):
    sigmas = case.fit.resid.std() * np.array([[1], [0.1], [0.001]])
    scores = stats.norm.logpdf(case.fit.resid, 0, sigmas).sum(axis=1)
    truths = {
        "falls towards 0": scores[0] > scores[1] > scores[2] and np.exp(scores[2]) == 0,
        "rising": scores[2] > scores[1],
        "stays the same": scores[2] == pytest.approx(scores[0]),
    }
    return next(truth for words, truth in truths.items() if words in option)


@key
def most_likely_line(case, option):
    slopes = case.slope * np.linspace(0, 2, 21)
    lines = case.y.mean() + np.outer(slopes, case.x - case.x.mean())
    scores = stats.norm.logpdf(case.y, lines, numbers_in(case.prompt)[0]).sum(axis=1)
    return ("still the least-squares" if scores.argmax() == 10 else "flatter") in option


@key
def most_likely_sigma(case, option):
    return says(option, stats.norm.fit(case.fit.resid, floc=0)[1], within=3e-4)


@key
def normality_test(case, option):
    return ("There is evidence" if stats.shapiro(case.fit.resid).pvalue < 0.05 else "no clear sign") in option


@key
def high_r_squared(case, option):
    x = np.arange(1.0, 11)
    curved = sm.OLS(x**2, sm.add_constant(x)).fit()
    notices = {
        "residual plot": abs(np.corrcoef(curved.resid, (x - x.mean()) ** 2)[0, 1]) > 0.9,
        "R²": curved.rsquared < 0.9,
        "add up": abs(curved.resid.sum()) > 1e-9,
    }
    return next(truth for words, truth in notices.items() if words in option)


@key
def meaning_of_a_fan(case, option):
    x = np.linspace(1, 10, 4000)
    errors = x * np.random.default_rng(0).normal(size=len(x))
    residuals = sm.OLS(x + errors, sm.add_constant(x)).fit().resid
    left, right = np.split(residuals, 2)
    truths = {
        "less precise on the right": np.abs(right).mean() > 1.5 * np.abs(left).mean(),
        "curve": abs(np.corrcoef(residuals, (x - x.mean()) ** 2)[0, 1]) > 0.1,
        "mostly too low": np.mean(right > 0) > 0.55,
    }
    return next(truth for words, truth in truths.items() if words in option)


@key
def most_leverage(case, option):
    leverage = case.fit.get_influence().hat_matrix_diag
    return "farthest" in option and leverage[np.abs(case.x - case.x.mean()).argmax()] == pytest.approx(
        leverage.max()
    )


@key
def which_interval(case, option):
    return says(option, *case.fit.get_prediction([[1, case.x.mean()]]).conf_int(obs=True)[0])


@key
def meaning_of_p(case, option):
    p = 2 * stats.t.sf(abs(case.slope) / case.fit.bse[1], len(case.x) - 2)
    assert says(case.prompt, max(p, 0.0001))
    return "at least this far from 0, if the true slope were 0" in option


@key
def more_data(case, option):
    def widths(copies):
        fit = sm.OLS(np.tile(case.y, copies), sm.add_constant(np.tile(case.x, copies))).fit()
        return np.array(
            [np.ptp(fit.get_prediction([[1, case.x.mean()]]).conf_int(obs=one)) for one in (False, True)]
        )

    shrinks = tuple(widths(100) < widths(1) / 5)
    return {(True, False): "Only the confidence", (True, True): "Both", (False, False): "Neither"}[
        shrinks
    ] in option


@key
def beyond_the_data(case, option):
    assert numbers_in(case.prompt) == pytest.approx([case.x.min(), case.x.max()], rel=6e-4)
    # The truth is a straight line over the sample's range, and levels off after it.
    x, far = np.linspace(0, 10, 50), 30
    fit = sm.OLS(x + np.random.default_rng(0).normal(0, 0.2, 50), sm.add_constant(x)).fit()
    inside, outside = (
        low < min(at, 10) < high
        for at in (5, far)
        for low, high in fit.get_prediction([[1, at]]).conf_int(obs=True)
    )
    assert fit.rsquared > 0.99
    return option.startswith("Less" if inside and not outside else "As much")


def model_of(case):
    columns = list(case.study.predictors)
    rows = frame_of(case.study.edits.current).dropna(subset=[*columns, case.study.selection.y])
    return rows[case.study.selection.y].to_numpy(), sm.add_constant(rows[columns].to_numpy(float))


@key
def slope_among_others(case, option):
    y, matrix = model_of(case)
    fit, one_more = sm.OLS(y, matrix).fit(), matrix[0] + np.eye(matrix.shape[1])[1]
    if "other predictors stay the same" in option:
        return says(case.prompt, (fit.predict(one_more) - fit.predict(matrix[0]))[0])
    return "others change too" in option and says(case.prompt, np.polyfit(matrix[:, 1], y, 1)[0])


@key
def groups_together(case, option):
    x = np.array([0, 1, 2, 10, 11, 12])
    # The second group is moved up or down, and each group's own slope stays −1.
    slopes = np.array([np.polyfit(x, -x + rise * (x > 5), 1)[0] for rise in (-30, 0, 30)])
    truths = {
        "negative or positive": slopes.min() < 0 < slopes.max(),
        "must be negative": slopes.max() < 0,
        "average": np.allclose(slopes, -1),
    }
    return next(truth for words, truth in truths.items() if words in option)


@key
def adding_noise(case, option):
    y, matrix = model_of(case)
    dice = np.random.default_rng(0).integers(1, 7, len(y))
    gain = sm.OLS(y, np.column_stack([matrix, dice])).fit().rsquared - sm.OLS(y, matrix).fit().rsquared
    return option.startswith("It will " + ("rise" if gain > 0 else "fall" if gain < 0 else "stay"))


@key
def what_a_shuffle_shows(case, option):
    chance = np.random.default_rng(0)
    slopes = [np.polyfit(case.x, chance.permutation(case.y), 1)[0] for _ in range(400)]
    return "by chance alone" in option and abs(np.mean(slopes)) < 0.2 * np.std(slopes)


@key
def meaning_of_an_interval(case, option):
    assert numbers_in(case.prompt)[1:3] == pytest.approx(case.fit.conf_int()[1], rel=2e-3)
    chance, design = np.random.default_rng(0), case.fit.model.exog
    samples = case.fit.fittedvalues + chance.normal(0, np.sqrt(case.fit.scale), (200, len(case.y)))
    lower, upper = np.transpose([sm.OLS(y, design).fit().conf_int()[1] for y in samples])
    return (
        "includes the true slope" in option and 0.9 < np.mean((lower < case.slope) & (case.slope < upper)) < 1
    )


@key
def a_closer_fit(case, option):
    """The curve wins on data that bends, and loses on data that does not."""
    x, noise = np.linspace(-1, 1, 14), np.random.default_rng(0).normal(0, 0.1, (2, 200, 14))

    def curve_wins(truth):
        first, new = truth + noise
        line, curve = (
            np.mean(
                [(b - np.polyval(np.polyfit(x, a, degree), x)) ** 2 for a, b in zip(first, new, strict=True)]
            )
            for degree in (1, 10)
        )
        return curve < line

    wins = {curve_wins(x**2), curve_wins(x)}
    return option.startswith(
        "You cannot tell" if len(wins) == 2 else "The curve" if all(wins) else "The line"
    )


@key
def rows_in_a_fold(case, option):
    count, n = map(int, numbers_in(case.prompt))
    return says(option, *{len(training) for training, _ in KFold(count).split(range(n))})


@key
def a_huge_penalty(case, option):
    predicted = Lasso(1e12).fit(case.x[:, None], case.y).predict(case.x[:, None])
    return np.ptp(predicted) == 0 and "for every x" in option and says(option, predicted[0])


CASES = [("salary", 1), ("auto_mpg", -1), ("us_state_crime_2009", 1), ("datasaurus_dozen", -1)]


@pytest.mark.parametrize("name", MAKERS)
def test_the_key_is_the_one_option_that_is_true(name):
    asked = 0
    for case in (Case(*each) for each in CASES):
        try:
            question = MAKERS[name](case.study)
        except lr.DataError:
            continue
        case.prompt, asked = re.sub(r"(?<=per )100,000", "", question.prompt), asked + 1
        options = [re.sub(r"per 100,000", "", option) for option, _ in answers_of(question)]
        assert [option for option in options if KEYS[name](case, option)] == options[:1], question.prompt
    assert asked >= 3


def test_each_lesson_has_three_questions_and_no_two_questions_share_a_name():
    assert {len(module.QUESTIONS) for module in MODULES} == {3}
    assert len(MAKERS) == sum(len(in_explore(module)) for module in MODULES)


@pytest.mark.parametrize("name", MAKERS)
def test_a_question_is_about_the_same_numbers_and_has_the_same_options_in_every_notation(name):
    study, words = Case("salary", 1).study, set()
    for notation in NOTATIONS.values():
        study.notation = notation
        question = MAKERS[name](study)
        words.add((*question.about, *(option.text for option in question.options.values())))
    assert len(words) == 1


def test_feedback_names_the_slope_and_intercept_in_words_since_the_steps_teach_no_letters_for_them():
    study = Case("salary", 1).study
    study.notation = NOTATIONS["ap"]
    assert "intercept is ȳ − slope × x̄" in MAKERS["point_on_the_line"](study).right.feedback


@pytest.mark.parametrize("case", [*cases.WITH_A_LINE, *cases.WITHOUT_A_LINE])
def test_on_awkward_data_a_question_is_well_written_or_is_not_asked(case):
    study = (cases.WITH_A_LINE | cases.WITHOUT_A_LINE)[case]()
    for make in MAKERS.values():
        if question := lr.if_defined(partial(make, study)):
            words = " ".join([question.prompt, *(part for answer in answers_of(question) for part in answer)])
            assert not BADLY_WRITTEN.search(words), words
            assert "undefined" not in words
            assert np.isfinite(question.about).all()


@pytest.mark.parametrize("lesson", ASKING)
def test_the_page_calls_the_key_right_and_gives_every_other_answer_its_own_explanation(lesson):
    lab = Lab("data=penguins").open(lesson)
    made = {name: make(lab.study) for name, make in in_explore(MODULES[ASKING.index(lesson)]).items()}
    cards = check_yourself(lab)
    assert [card["task"] for card in cards.values()] == [runs(question.prompt) for question in made.values()]
    for name, question in made.items():
        for position, (option, explanation) in enumerate(answers_of(question)):
            card = choose(lab, name, plain(option))
            assert card["result"] == runs(f"**{'Not quite.' if position else 'Right.'}** {explanation}")
            assert (card["state"] == "done") == (position == 0)
        assert len({explanation for _, explanation in answers_of(question)}) == len(answers_of(question))
