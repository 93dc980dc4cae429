"""Each question's right answer against statsmodels, with the rounding that is accepted and the slips."""

import numpy as np
import pytest
import statsmodels.api as sm

import linreg_core as lr
from linreg_ui.datasets import sources
from linreg_ui.homework import items
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import Study
from linreg_ui.wording.runs import plain
from tests.homework.cases import assignment_on, work_on
from tests.pages.lab import BADLY_WRITTEN, numbers_in
from tests.report import cases


def asked(name, data="bill_tip", kind="number"):
    return items.item((kind, name), Study(sources.bundled(data)))


def given_away(assignment):
    return items.given_away(list(assignment.sheet_of(work_on(assignment)).items.values()))


def by_statsmodels(name, study, prompt):
    x, y = study.data.x, study.data.y
    fit, given = sm.OLS(y, sm.add_constant(x)).fit(), numbers_in(prompt.replace("per 100,000", ""))
    return {
        "slope": lambda: [fit.params[1]],
        "intercept": lambda: [fit.params[0]],
        "prediction": lambda: fit.predict([1, given[-1]]),
        "residual": lambda: given[1] - fit.predict([1, given[0]]),
        "correlation": lambda: [np.corrcoef(x, y)[0, 1]],
        "r_squared": lambda: [fit.rsquared],
        "sse": lambda: [fit.ssr],
        "residual_standard_error": lambda: [np.sqrt(fit.scale)],
        "t_statistic": lambda: [fit.tvalues[1]],
        "slope_interval": lambda: fit.conf_int()[1],
        "prediction_interval": lambda: fit.get_prediction([1, given[-1]]).conf_int(obs=True)[0],
    }[name]()


@pytest.mark.parametrize("data", sources.CATALOGUE)
@pytest.mark.parametrize("name", QUANTITIES)
def test_statsmodels_answer_is_right_and_one_that_is_a_third_out_is_not(name, data):
    study = Study(sources.bundled(data))
    item = items.item(("number", name), study)
    values = by_statsmodels(name, study, item.prompt)
    for digits in (5, 15):
        assert item.mark([f"{value:.{digits}g}" for value in values]).score == 1
    assert not item.mark(
        [
            f"{value + max(abs(value) / 3, 0.02 * (name in ('correlation', 'r_squared'))):.6g}"
            for value in values
        ]
    ).score
    assert item.right not in item.prompt
    assert item.mark(item.right.split(" to ")).score == 1


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("slope", ["0.1462", "0.146", "0.15", "0,146", " .146 ", "0.148"], ["0.1", "0.14", "0.145", "0.151"]),
        # Rounding the slope first gives the second and third, and a slope of 0.15 gives -1.1.
        ("intercept", ["-0.8203", "-0.818", "−0.804", "-0.82", "-1.1", "-1"], ["0.82", "-1.2", "-0.7"]),
        ("prediction", ["11.17", "11.2", "11", "11.15", "11.48"], ["12", "10", "10.9"]),
        ("r_squared", ["0.7494", "0.75", "74.9%", "75", "0.757"], ["0.7", "7.5%"]),
        ("sse", ["30.075", "30", "30.2"], ["31"]),
    ],
)
def test_careful_rounding_is_accepted_and_careless_rounding_is_not(name, right, wrong):
    item = asked(name)
    assert {typed: item.mark([typed]).score for typed in right + wrong} == dict.fromkeys(
        right, 1
    ) | dict.fromkeys(wrong, 0)


def test_where_y_is_far_from_0_two_digits_are_too_few():
    study = cases.typed_in(cases.STEPS, 1000 + cases.STEPS + cases.WOBBLE)
    item = items.item(("number", "prediction"), study)
    assert [item.mark([typed]).score for typed in ("1000", "1003", item.right)] == [0, 0, 1]


def test_with_years_as_x_a_slope_of_three_digits_does_not_excuse_a_bad_prediction():
    x = 2000 + cases.STEPS
    study = cases.typed_in(x, 1.2345 * cases.STEPS + cases.WOBBLE)
    item, best = items.item(("number", "prediction"), study), study.data.best
    assert not item.mark([str(round(best.slope, 2) * numbers_in(item.prompt)[-1] + best.intercept)]).score


@pytest.mark.parametrize(
    ("name", "typed", "slip"),
    [
        ("residual", ["4.05"], "Flipped the residual: ŷ − y"),
        ("r_squared", ["0.866"], "r for R²"),
        ("correlation", ["0.749"], "R² for r"),
        ("slope", ["5.125"], "x and y swapped"),
        ("intercept", ["22.75"], "x and y swapped"),
        ("residual_standard_error", ["2.24"], "Divided by n, not n − 2"),
        ("slope_interval", ["0.063", "0.229"], "Used 1.96 for t"),
        ("prediction_interval", ["7.92", "14.42"], "Gave the confidence interval"),
        ("slope", ["7"], ""),
    ],
)
def test_a_well_known_slip_is_named(name, typed, slip):
    mark = asked(name).mark(typed)
    assert (mark.score, mark.slip) == (0, slip)


@pytest.mark.parametrize("typed", [["0.146 dollars"], ["1,46,2"], ["nan"], ["1e999"], ["=1+1"]])
def test_what_cannot_be_read_is_not_an_answer_and_the_student_is_told(typed):
    mark = asked("slope").mark(typed)
    assert (mark.score, mark.is_answered, bool(mark.problem)) == (0, False, True)


@pytest.mark.parametrize(
    ("line", "score", "slip"),
    [
        ((0.16, -1.6), 1, ""),
        ((0.3, -12.2), 0, "Too steep"),
        ((0.146, 3), 0, "Too high"),
        ((-0.1, 17.4), 0, "Slopes the wrong way"),
        (("inf", 0), 0, ""),
    ],
)
def test_a_line_by_eye_need_only_be_near(line, score, slip):
    mark = asked("", kind="line").mark(list(map(str, line)))
    assert (mark.score, mark.slip) == (score, slip)


@pytest.mark.parametrize("name", items.CHOICES)
def test_a_choice_is_its_lessons_own_question_and_does_not_depend_on_the_students_line(name):
    study, moved = Study(sources.bundled("salary")), Study(sources.bundled("salary"))
    item, question = items.item(("choice", name), study), items.CHOICES[name][1](study)
    assert [words for words, key in item.options.items() if item.mark(["", key]).score] == [
        question.right.text
    ]
    moved.attempt.line = lr.Line(1, 2)
    assert "your line" not in item.prompt.lower() or items.CHOICES[name][1](moved).prompt == item.prompt


@pytest.mark.parametrize("data", sources.CATALOGUE)
def test_the_ready_assignment_gives_no_answer_away(data):
    assignment = assignment_on(data)
    assert not given_away(assignment)


def test_a_choice_that_gives_an_answer_away_is_noticed():
    assignment = assignment_on(questions=(("number", "slope"), ("choice", "meaning_of_slope")))
    assert given_away(assignment) == [(2, 1)]


@pytest.mark.parametrize("sharing", ["same", "sample", "simulated"])
@pytest.mark.parametrize("case", [*cases.WITH_A_LINE, *cases.WITHOUT_A_LINE])
def test_on_awkward_data_each_question_accepts_its_own_answer_or_is_not_counted(case, sharing):
    def sheet():
        study = (cases.WITH_A_LINE | cases.WITHOUT_A_LINE)[case]()
        assignment = assignment_on(
            study,
            sharing=sharing,
            size=5,
            prompts="",
            questions=tuple(("number", name) for name in QUANTITIES),
        )
        return assignment.sheet_of(work_on(assignment))

    for item in found.items.values() if (found := lr.if_defined(sheet)) else ():
        assert not BADLY_WRITTEN.search(plain(item.prompt))
        assert item.kind == "none" or item.mark(item.right.split(" to ")).score == 1, item


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        (
            "prediction",
            ["437,700", "$437,700", "437 700", "437.700,0", "4.377×10⁵", "4.377 x 10^5"],
            ["437.700", "4.377x105"],
        ),
        ("sse", ["9.355×10¹²", "9.355*10**12", "9.355e12"], ["9.355×10⁻¹²"]),
        ("slope", ["111,694"], ["111,694,000"]),
    ],
)
def test_a_number_may_be_typed_as_the_app_or_a_calculator_prints_it(name, right, wrong):
    item = asked(name, "ames_houses")
    assert [typed for typed in right + wrong if item.mark([typed]).score] == right


def test_a_fraction_is_an_answer_and_a_mixed_number_is_not_misread():
    marks = [asked("slope").mark([typed]) for typed in ("615/4206", "615 / 4206", "6 15/4206")]
    assert [(mark.score, bool(mark.problem)) for mark in marks] == [(1, False), (1, False), (0, True)]


def test_an_interval_may_be_worked_out_from_a_slope_of_three_digits():
    item = asked("slope_interval", "ames_houses")
    assert [item.mark(ends).score for ends in (["107.9", "116.1"], ["106.9", "117.1"])] == [1, 0]


def test_a_choice_keeps_its_mark_if_a_later_release_rewords_the_options():
    item = asked("what_best_means", kind="choice")
    # These keys are in released hand-ins.
    right, wrong = (item.mark(["Earlier words", key]) for key in ("b7de847f6fce7a35", "58e14df6e5c8e339"))
    assert (right.score, "squared residuals" in right.answer) == (1, True)
    assert (wrong.score, wrong.answer in item.options) == (0, True)
    assert item.mark(["Earlier words", "abc"]).slip == "Not one of the options"


def test_an_answer_that_a_choice_prints_with_more_digits_is_noticed():
    assignment = assignment_on("penguins", questions=(("number", "slope"), ("choice", "standardising")))
    assert given_away(assignment) == [(2, 1)]
