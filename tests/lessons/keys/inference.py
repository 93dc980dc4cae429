"""What is true in Inference."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats

from linreg_ui.paths import ROOT
from linreg_ui.wording.runs import plain
from tests.lessons.keys.kit import answer, claims, hints, prediction
from tests.lessons.keys.quoting import read, says
from tests.pages.lab import numbers_in

GALTON = pd.read_csv(ROOT / "data" / "galton_heights.csv")


def fit_of(student):
    """Of the step's own rows, of which the board may draw only some."""
    data = student.step.board.data
    return stats.linregress(data.x, data.y)


def slopes_of(student):
    sent, trial = student.board["extras"], student.board["trial"]
    return np.array(sent["slopes"][: int(sent.get("count") or trial.get("shuffles") or trial["resamples"])])


def as_far(slopes, slope):
    return int(np.sum(np.abs(slopes) >= abs(slope) * (1 - 1e-9)))


def where_they_pile_up(student):
    share = np.median(slopes_of(student)) / fit_of(student).slope
    places = {0: "a slope of 0", 0.5: "half the", 1: "Around the data's slope"}
    return places[min(places, key=lambda place: abs(place - share))]


prediction("inference/shuffle")(where_they_pile_up)
prediction("inference/interval")(where_they_pile_up)


@claims("inference/shuffle")
def _(student):
    slopes, sent, said = slopes_of(student), student.board["extras"], student.explanation
    says(student.step.prediction.question, "slope](best), #, be only chance", fit_of(student).slope)
    says(student.task, "Shuffle at least # times", len(slopes))
    shuffled = sent["pictures"][str(len(slopes))]["y"]
    if not sent["note"]:
        assert sorted(shuffled) == sorted(sent["y"])
        assert np.isclose(np.polyfit(sent["x"], shuffled, 1)[0], slopes[-1], atol=1e-9 * slopes.std())
    cut_off = student.board["trial"]["cut_off"]
    (one_in,) = read(student.task, "about 1 shuffle in # is outside")
    assert abs(as_far(slopes, cut_off) - len(slopes) / one_in) <= 2
    says(said, "About 1 in # is farther from 0 than #. By custom, that counts as rare", one_in, cut_off)
    assert abs(slopes.mean()) < 0.35 * slopes.std()
    assert "Shuffling breaks any link" in said
    says(said, "there is no link, so the true slope is #", 0)


def assert_counted(student):
    """Returns the p-value."""
    extreme = as_far(slopes_of(student), fit_of(student).slope)
    p = (extreme + 1) / 1001
    counted = f"In # shuffles, {extreme or 'none'} landed at least as far from 0 as the data's slope"
    says(
        student.explanation,
        f"{counted}. That share is the p-value: about #",
        len(slopes_of(student)),
        p,
        digits=1,
    )
    assert "at least as far from 0 as" in student.task
    return p


def conclusion_of(student):
    """The words on the button that the task accepted."""
    chosen = student.board["trial"]["verdict"]
    return dict(student.click("Start this step").board["extras"]["verdicts"])[chosen]


@claims("inference/chance")
def _(student):
    p, said, data = assert_counted(student), student.explanation, student.step.board.data
    says(
        said,
        f"That is {'below' if p < 0.05 else 'above'} #, or 1 in #, so chance alone would rarely",
        0.05,
        20,
    )
    assert "We have evidence of a link" in said
    assert "does not show a cause" in said
    says(student.task, "Here are # shuffles…rarer than 1 in #", len(slopes_of(student)), 20)
    rings = student.board["shapes"]
    assert bool(rings) == ("Without the circled dot, there would not be enough evidence" in said)
    for ring in rings:
        row = np.flatnonzero((data.x == ring["x"][0]) & (data.y == ring["y"][0]))[0]
        assert stats.linregress(np.delete(data.x, row), np.delete(data.y, row)).pvalue >= 0.05
    assert conclusion_of(student) == "Evidence of a link"


@claims("inference/doubt")
def _(student):
    said, whole = student.explanation, stats.linregress(GALTON.father_height_in, GALTON.child_height_in)
    assert student.board["bowl"]["n"] == len(GALTON)
    assert as_far(slopes_of(student), whole.slope) == 0
    says(
        said,
        "all # children. Their slope is similar, at #, and no shuffle reaches it",
        len(GALTON),
        whole.slope,
    )
    assert whole.pvalue < 1e-10

    student.click("Start this step").attempt(student.step.solution)
    p, (x, y) = assert_counted(student), student.points
    assert set(zip(x, y, strict=True)) <= set(
        zip(GALTON.father_height_in, GALTON.child_height_in, strict=True)
    )
    assert abs(fit_of(student).slope / whole.slope - 1) < 0.25
    says(student.task, "We start with # children", len(x))
    says(said, f"That is {'below' if p < 0.05 else 'above'} #, so chance alone could easily give", 0.05)
    assert "There is not enough evidence of a link. That does not mean that there is no link" in said
    says(said, "The link is real, and # children were too few", len(x))
    assert conclusion_of(student) == "Not enough evidence"


@claims("inference/interval")
def _(student):
    slopes, said, sent = slopes_of(student), student.explanation, student.board["extras"]
    says(student.task, "Resample # times…the middle #%", len(slopes), 95)
    says(student.step.prediction.question, "we pick # times", student.board["bowl"]["n"])
    if not sent["note"]:
        times = sent["pictures"][str(len(slopes))]["times"]
        assert (min(times), sum(times)) == (0, len(times))
        assert np.isclose(
            np.polyfit(np.repeat(sent["x"], times), np.repeat(sent["y"], times), 1)[0], slopes[-1]
        )
    assert "A hollow dot was not picked, and a large dot was picked more than once" in student.task
    usual, surer = np.percentile(slopes, [2.5, 97.5]), np.percentile(slopes, [0.5, 99.5])
    says(said, "The middle 95% run from # to #. This is a 95% confidence interval", *usual, digits=1)
    assert (
        "The interval includes 0, so there is not enough evidence"
        if usual[0] <= 0 <= usual[1]
        else "The interval does not include 0, so we have evidence"
    ) in said
    way = "wider" if np.ptp(surer) > np.ptp(usual) else "narrower"
    says(
        said,
        f"About 95% of samples…To be more sure, we need a {way} interval. At 99%, it is # to #",
        *surer,
        digits=1,
    )


@claims("inference/formula")
def _(student):
    fit, said, degrees = fit_of(student), student.explanation, student.board["bowl"]["n"] - 2
    t, multiplier = fit.slope / fit.stderr, stats.t.ppf(0.975, degrees)
    says(
        student.task,
        "the slope is # and its standard error is #. Work out t = slope ÷ standard error",
        fit.slope,
        fit.stderr,
    )
    says(
        said,
        "t = # ÷ # = #. So the slope is about # standard errors from 0",
        fit.slope,
        fit.stderr,
        t,
        abs(t),
    )
    gap = stats.kstest(student.board["extras"]["t"]["values"], stats.t(degrees).cdf).statistic
    assert gap > 0.04 if "do not follow" in said else gap < 0.1
    area = "less than #" if fit.pvalue < 0.0001 else "#"
    says(said, f"at least this far from 0 is the formula's p-value: {area}", max(fit.pvalue, 0.0001))
    ends = fit.slope + np.array([-1, 1]) * multiplier * fit.stderr
    says(
        said,
        "95% interval. Go # standard errors each way from the slope, to get # to #",
        multiplier,
        *ends,
        digits=1,
    )
    says(said, "near # unless the sample is small", stats.t.ppf(0.975, 100), digits=1)


def half_of(student):
    return student.board["extras"]["scale"]["half"]


def moved_cut_off(student, hint):
    now = student.board["trial"].get("cut_off", student.board["extras"]["edges"][0]["start"])
    way = ("away from 0" in hint) - ("towards 0" in hint)
    return {"cut_off": now + np.sign(now) * way * 0.02 * half_of(student)}


@hints(
    "inference/shuffle",
    lambda student: [
        {"shuffles": 1},
        *(
            {"shuffles": many, "cut_off": share * half_of(student)}
            for many in (100, 1000)
            for share in (-0.99, 0.2, 0.99)
        ),
    ],
)
def _(student, hint):
    if "Press Shuffle 100" in hint:
        return {"shuffles": student.board["trial"]["shuffles"] + 100}
    slopes, now = (
        slopes_of(student),
        student.board["trial"].get("cut_off", student.board["extras"]["edges"][0]["start"]),
    )
    outside = as_far(slopes, now)
    says(
        hint,
        f"# of # outside, which is {'more' if 20 * outside > len(slopes) else 'less'} than 1 in 20",
        outside,
        len(slopes),
    )
    return moved_cut_off(student, hint)


def poor_judgements(student):
    slope, verdicts = fit_of(student).slope, dict(student.board["extras"]["verdicts"])
    wrong = "Not enough evidence" if as_far(slopes_of(student), slope) < 50 else "Evidence of a link"
    return [
        *({"cut_off": share * slope, "verdict": each} for share in (-1.4, 0.4, 1.4) for each in verdicts),
        *(
            {"cut_off": slope, "verdict": each}
            for each in verdicts
            if verdicts[each] in (wrong, "There is no link")
        ),
        {"cut_off": slope},
    ]


def follow_judging(student, hint):
    button = {words: each for each, words in student.board["extras"]["verdicts"]}
    if "Move the cut-off" in hint:
        return moved_cut_off(student, hint)
    if "choose your conclusion" in hint:
        return {"verdict": button["There is no link"]}
    if "never show that there is no link" in hint:
        return {"verdict": button["Not enough evidence"]}
    extreme = as_far(slopes_of(student), fit_of(student).slope)
    says(
        hint,
        f"# times in #…1 in 20, so that is {'rare' if extreme < 50 else 'not rare'}. Only a rare slope is "
        "evidence",
        extreme,
        1000,
    )
    return {"verdict": button["Not enough evidence" if "not rare" in hint else "Evidence of a link"]}


hints("inference/chance", poor_judgements)(follow_judging)
hints("inference/doubt", poor_judgements)(follow_judging)


def poor_ends(student):
    centre, half = student.board["extras"]["scale"]["centre"], half_of(student)
    places = [(low, high) for low in (-0.95, -0.1) for high in (0.1, 0.95)]
    return [
        {"resamples": 1},
        *(
            {"resamples": 1000, "lower": centre + low * half, "upper": centre + high * half}
            for low, high in places
        ),
    ]


@hints("inference/interval", poor_ends)
def _(student, hint):
    trial = student.board["trial"]
    if "Press Resample 1,000" in hint:
        return {"resamples": trial["resamples"] + 1000}
    (edge,) = [edge for edge in student.board["extras"]["edges"] if edge["name"] in hint]
    now, slopes = trial.get(edge["id"], edge["start"]), slopes_of(student)
    left_out = np.mean(slopes < now if "lower" in hint else slopes > now)
    assert f"{'more' if left_out > 0.025 else 'less'} than 2.5%" in hint
    return {edge["id"]: now + (1 if "to the right" in hint else -1) * 0.03 * half_of(student)}


@hints("inference/formula", lambda _: [{"my_t": t} for t in (-2.2, 0, 0.46, 3.4)])
def _(student, hint):
    says(hint, "Divide # by #", fit_of(student).slope, fit_of(student).stderr)
    return {"my_t": student.board["trial"]["my_t"] + (0.2 if "to the right" in hint else -0.2)}


def fit_in(problem):
    return sm.OLS(problem.board.data.y, sm.add_constant(problem.board.data.x)).fit()


@answer("conclude_from_shuffles")
def _(problem):
    slopes, fit = problem.board.extras["slopes"], fit_in(problem)
    p = as_far(slopes, fit.params[1]) / len(slopes)
    assert abs(p - fit.pvalues[1]) < 0.15
    verdict = "evidence of a link" if p < 0.05 else "not enough evidence"
    assert (verdict == "evidence of a link") == ("That is below 0.05" in problem.working[0])
    return {
        "size": lambda choice: np.isclose(numbers_in(choice.shown)[0], p),
        "verdict": lambda choice: choice.shown == verdict,
    }


def slope_and_error(problem):
    prompt, fit = plain(problem.item.prompt), fit_in(problem)
    phrase = "slope … #, with a standard error of #"
    says(prompt, phrase, fit.params[1], fit.bse[1], digits=3)
    return read(prompt, phrase)


@answer("work_out_t")
def _(problem):
    slope, error = slope_and_error(problem)
    says(plain(problem.working[0]), "# ÷ # = #", slope, error, slope / error)
    return [slope / error]


@answer("build_a_slope_interval")
def _(problem):
    (slope, error), prompt = slope_and_error(problem), plain(problem.item.prompt)
    rows, multiplier = read(prompt, "For # dots, the 95% multiplier is #")
    assert rows == problem.board.data.n
    assert multiplier == round(stats.t.ppf(0.975, rows - 2), 2)
    ends = [slope - multiplier * error, slope + multiplier * error]
    says(plain(problem.working[0]), "to get # to #", *ends, digits=1)
    return ends


@answer("read_a_slope_interval")
def _(problem):
    says(plain(problem.item.prompt), "the slope is # to #", *fit_in(problem).conf_int()[1], digits=1)
    lower, upper = read(plain(problem.item.prompt), "the slope is # to #")
    verdict = (
        "evidence of a rise" if lower > 0 else "evidence of a fall" if upper < 0 else "not enough evidence"
    )
    assert verdict in problem.working[0]
    return {
        "subject": lambda choice: choice.shown == "the true slope",
        "verdict": lambda choice: choice.shown == verdict,
    }
