"""Inference: whether a slope could be chance, first by simulation and then by formula."""

from dataclasses import replace

import numpy as np

import linreg_core as lr
from linreg_ui.boards import Board, extras, shapes
from linreg_ui.datasets import Dataset
from linreg_ui.datasets.repeats import USUAL_SEED as SEED
from linreg_ui.datasets.repeats import most_repeats, resamples, shuffles
from linreg_ui.lessons import claims
from linreg_ui.lessons.inference import boards, examples, judging, sentences
from linreg_ui.lessons.inference.finding import finding, picture
from linreg_ui.lessons.inference.judging import MANY
from linreg_ui.lessons.inference.questions import QUESTIONS
from linreg_ui.lessons.inference.skills import SKILLS
from linreg_ui.lessons.step import Lesson, Prediction, Scene, Step
from linreg_ui.results import TextTable, coefficients
from linreg_ui.wording import number

LESSON = Lesson(
    "inference",
    "Inference",
    "US states with more city life have more murders. Could that be only chance?",
    15,
    finding,
    QUESTIONS,
    SKILLS,
    data="us_state_crime_2009",
    picture=picture,
    removed_steps={"resample": "interval"},
)
SOME = 100
RARE = 0.05
LEFT_OUT = (0.01, 0.04)  # The shares at each end of an interval that count as about 2.5%.
LARGEST_T = 15
LARGEST_GAP = 0.07  # Between the shares of the bars and of the t curve that lie below any value.
PLACES = {
    "zero": ("Around a slope of 0 (flat)", 0),
    "half": ("Around half the data's slope", 0.5),
    "slope": ("Around the data's slope", 1),
}


def _require_pile(slopes: lr.Floats, place: str, data: Dataset) -> None:
    claims.require(
        abs(np.median(slopes) - PLACES[place][1] * data.best.slope) < 0.25 * abs(data.best.slope),
        "Its slope is too weak or too unsteady to show where the other slopes pile up.",
    )


def _where(question: str, right: str, scale: dict[str, float], slopes: lr.Floats) -> Prediction:
    """Where the repeats' slopes will pile up. A place that is off the dot plot is drawn at its edge."""
    centre, half, spread = scale["centre"], scale["half"], float(slopes.std())
    along = np.linspace(-2.5, 2.5, 51)
    counts = len(slopes) * scale["bin"] / spread * lr.t_density(along, len(slopes))

    def pile(share: float) -> list[shapes.Shape]:
        at = np.clip(share * scale["observed"], centre - 0.92 * half, centre + 0.92 * half)
        return [replace(shapes.path(at + spread * along, counts, "mine"), plot="dot-plot")]

    options = {option: words for option, (words, _) in PLACES.items()}
    return Prediction(question, options, right, {option: pile(at) for option, (_, at) in PLACES.items()})


def _rare_cut_off(slopes: lr.Floats) -> float:
    """The cut-off that leaves as near to 1 in 20 of these slopes outside it as their ties allow."""
    sizes = np.sort(np.abs(slopes))[::-1]
    outside = np.flatnonzero(-np.diff(sizes) > 1e-6 * sizes[0]) + 1
    claims.require(len(outside), "Its shuffles give too few different slopes.")
    best = outside[np.abs(outside - RARE * len(sizes)).argmin()]
    return float(sizes[best - 1] + sizes[best]) / 2


@LESSON.step("shuffle", "Shuffle")
def shuffle(scene: Scene) -> Step:
    data, note = examples.own(scene)
    count = scene.whole("shuffles", 0, most_repeats(data))
    slopes, sent = shuffles(data, count, SEED)[: max(count, SOME)], boards.shuffles(data, count, SEED)
    claims.require(
        3 <= lr.count_as_extreme(slopes[:SOME], _rare_cut_off(slopes[:SOME])) <= 7,
        "Its shuffles give too few different slopes.",
    )
    _require_pile(slopes[:SOME], "zero", data)
    sent |= {"scale": sent["scale"] | {"bin": 2 * sent["scale"]["half"] / boards.FEW_BINS}, "batch": SOME}
    goal, start = _rare_cut_off(slopes), float(np.median(np.abs(slopes[:SOME])))
    outside = lr.count_as_extreme(slopes, scene.number("cut_off", start))
    excess = outside - lr.count_as_extreme(slopes, goal)
    way = f"more than 1 in 20. {judging.OUTWARDS}" if excess > 0 else f"less than 1 in 20. {judging.INWARDS}"
    opening = "Each dot is a US state or district. " if scene.data.source.key == LESSON.data else ""
    board = Board("shuffles", data, ("cut-off",), sent | judging.cut_off(start))
    return Step(
        prediction=_where(
            f"{opening}Could [the data's slope](best), {number(data.best.slope, 2)}, be only chance? "
            f"A shuffle mixes up the [dots'](data) values of {data.y_variable} at random. Where will the "
            "slopes of many shuffles pile up?",
            "zero",
            sent["scale"],
            slopes,
        ),
        task=f"Shuffle at least {SOME} times. Each shuffle adds its slope to the second plot. Then drag the "
        "[cut-off](mine) until about 1 shuffle in 20 is [outside](residual).",
        # The cut-offs would give the answer away.
        board=Board("shuffles", data, ("plain",), sent, built_for="plain") if scene.is_predicting else board,
        is_met=count >= SOME and abs(excess) <= 0.02 * count,
        solution={"shuffles": len(slopes), "cut_off": goal},
        check="Check",
        hint=f"You have {outside:,} of {count:,} outside, which is {way}"
        if count >= SOME
        else f"That is too few shuffles to judge by. Press Shuffle {SOME}.",
        note=note,
        explanation=[
            f"Shuffling breaks any link, so these slopes are only chance. About 1 in 20 is [farther from "
            f"0](residual) than **{number(goal, 2)}**. By custom, that counts as rare.",
            "The true slope is the one that we would get from every possible case. The **null hypothesis** "
            "says that there is no link, so the true slope is 0. Shuffles show what we could then expect.",
        ],
    )


def _counted(data: Dataset) -> str:
    extreme = judging.as_extreme(data)
    p = f"about **{number(judging.p_value(data), 2)}**" if extreme else "about **0.001** or less"
    return (
        f"In {MANY:,} shuffles, [{extreme or 'none'} landed](residual) at least as far from 0 as [the data's "
        f"slope](best). That share is the **p-value**: {p}."
    )


@LESSON.step("chance", "The p-value")
def chance(scene: Scene) -> Step:
    data, note = examples.own(scene)
    claims.require(
        lr.is_significant(judging.p_value(data)),
        f"Its p-value is {number(judging.p_value(data), 2)}, which is more like the next step's.",
    )
    row = examples.deciding_row(data)
    step = judging.step(
        scene,
        data,
        f"Here are {MANY:,} shuffles. Use the cut-off to count those that are [at least as far from "
        "0](residual) as [the data's slope](best). Is that rarer than 1 in 20? Choose your conclusion.",
        [
            _counted(data),
            "That is below 0.05, or 1 in 20, so chance alone would rarely give this slope. We have evidence "
            f"of a link between {data.x_variable} and {data.y_variable}. That does not show a cause.",
            ""
            if row is None
            else "Always look at the plot too. Without the [circled dot](explained), there would not be "
            "enough evidence. A conclusion that rests on one dot is a weak one.",
        ],
        note,
    )
    if row is None or not scene.is_finished or scene.work.read < 2:
        return step
    ring = shapes.rings([data.x[row]], [data.y[row]], "explained")
    return replace(step, board=replace(step.board, shapes=[ring]))


@LESSON.step("doubt", "A small sample")
def doubt(scene: Scene) -> Step:
    few, whole = examples.few_children(scene.study.notation), examples.all_children(scene.study.notation)
    step = judging.step(
        scene,
        few,
        f"Do taller fathers have taller children? We start with {few.n} children, chosen at random. Count "
        "the shuffles that are [at least as far from 0](residual) as [their slope](best). Then choose your "
        "conclusion.",
        [
            _counted(few),
            "That is above 0.05, so chance alone could easily give this slope. There is not enough evidence "
            "of a link. That does not mean that there is no link.",
            f"Now the picture has [all {whole.n} children](data). Their slope is similar, at "
            f"**{number(whole.best.slope, 2)}**, and no shuffle reaches it. The link is real, and {few.n} "
            "children were too few to show it.",
        ],
        examples.children_note(),
    )
    if not scene.is_finished or scene.work.read < 2:
        return step
    sent = boards.finished_shuffles(whole, MANY)
    return replace(step, board=Board("shuffles", whole, ("tail",), sent, built_for="all"))


def _end_hint(slopes: lr.Floats, lower: float, upper: float) -> str:
    """Empty if both ends leave out about 2.5% of the slopes."""
    ends = (("lower", slopes < lower, "left", "right"), ("upper", slopes > upper, "right", "left"))
    for end, is_out, outwards, inwards in ends:
        if is_out.mean() > LEFT_OUT[1]:
            return f"The {end} end leaves out more than 2.5% of the slopes. Move it to the {outwards}."
        if is_out.mean() < LEFT_OUT[0]:
            return f"The {end} end leaves out less than 2.5% of the slopes. Move it to the {inwards}."
    return ""


@LESSON.step("interval", "An interval")
def interval(scene: Scene) -> Step:
    data, note = examples.to_resample(scene)
    count = scene.whole("resamples", 0, most_repeats(data))
    slopes = resamples(data, count, SEED).slopes[: max(count, MANY)]
    sent = boards.resamples(data, count, SEED, 0.95)
    starts, (lower, upper), wider = (
        sentences.bootstrap_interval(data, many, SEED, level)
        for many, level in ((MANY, 0.6), (len(slopes), 0.95), (len(slopes), 0.99))
    )
    claims.require(not _end_hint(slopes, lower, upper), "Its resamples give too few different slopes.")
    _require_pile(slopes[:MANY], "slope", data)
    hint = _end_hint(slopes, *sorted(map(scene.number, ("lower", "upper"), starts)))
    cases = f"{data.n} children" if data is examples.few_children(data.notation) else "dots"
    link = f"a link between {data.x_variable} and {data.y_variable}"
    edges = [
        boards.edge("lower", "The lower end", starts[0], height=0.4),
        boards.edge("upper", "The upper end", starts[1], height=0.65),
    ]
    return Step(
        prediction=_where(
            f"Another sample would give another slope. To imitate one, we resample: we pick {data.n:,} times "
            f"from these [{cases}](data), and may pick the same one again. Where will the slopes of many "
            "resamples pile up?",
            "slope",
            sent["scale"],
            slopes,
        ),
        task=f"Resample {MANY:,} times. A hollow dot was not picked, and a large dot was picked more than "
        "once. Then drag the [two ends](mine) until they hold the [middle 95%](best) of the slopes.",
        # The ends would give the answer away.
        board=Board(
            "resamples",
            data,
            ("ends",),
            sent | {"edges": [] if scene.is_predicting else edges, "batch": MANY},
            built_for=scene.is_predicting,
        ),
        is_met=count >= MANY and not hint,
        solution={"resamples": len(slopes), "lower": lower, "upper": upper},
        check="Check",
        hint=hint if count >= MANY else f"That is too few resamples to judge by. Press Resample {MANY:,}.",
        note=note,
        explanation=[
            f"The [middle 95%](best) run from **{sentences.roughly(lower, upper)}**. This is a 95% "
            "**confidence interval** for the true slope. Finding it by resampling is called the "
            "**bootstrap**.",
            f"The interval includes 0, so there is not enough evidence of {link}. But it includes other "
            "slopes too, and any could be the true one."
            if lower <= 0 <= upper
            else f"The interval does not include 0, so we have evidence of {link}. Unlike a p-value, it also "
            "says how steep the true slope could be.",
            "About 95% of samples would give an interval that includes the true slope. To be more sure, we "
            f"need a wider interval. At 99%, it is {sentences.roughly(*wider)}.",
        ],
    )


def _follows_t_curve(data: Dataset) -> bool:
    def largest_gap() -> float:
        values = np.sort(lr.shuffled_t(data.bowl, shuffles(data, MANY, SEED)[:MANY]))
        degrees = lr.degrees_of_freedom(data.fit)
        shares = [lr.t_p_value(t, degrees, "less") for t in values.tolist()]
        return float(np.abs(shares - (np.arange(MANY) + 0.5) / MANY).max())

    return data.remember("gap from the t curve", largest_gap) <= LARGEST_GAP


def _formula_board(scene: Scene, data: Dataset, start: float) -> Board:
    sent = boards.finished_t_values(data, MANY)
    if not scene.is_finished:
        return Board("shuffles", data, ("t",), sent | {"edges": [boards.edge("my_t", "Your t", start)]})
    whole = coefficients.table(lr.coefficient_table(data.fit), ["Intercept", "Slope"], 0.95)
    # A phone has no room for the intervals.
    table = extras.plain_table(TextTable(whole.header[:-1], [row[:-1] for row in whole.rows]))
    return Board("shuffles", data, ("t", "tail", "curve"), sent | {"table": table}, built_for="curve")


@LESSON.step("formula", "The formula")
def formula(scene: Scene) -> Step:
    data, note = examples.own(scene)
    slope = lr.coefficient_table(data.fit)[1]
    t, estimate, error = slope.t, number(slope.estimate, 3), number(slope.standard_error, 3)
    claims.require(
        abs(t) <= LARGEST_T, f"Its t is {number(t, 3)}, which is too far from its shuffles to draw."
    )
    start = 0 if abs(t) > 1 else -2
    miss = scene.number("my_t", start) - t
    area = number(slope.p_value, 2) if slope.p_value >= 0.0001 else "less than 0.0001"
    curve = (
        "The **t curve** predicts [this shape](explained) with no shuffling."
        if _follows_t_curve(data)
        else "These shuffles do not follow the [usual shape](explained), called the **t curve**, so trust "
        "them more than the formula."
    )
    return Step(
        task="A sample's slope typically misses the true slope by one **standard error**. For "
        f"{data.y_variable}, the slope is {estimate} and its standard error is {error}. "
        "Work out t = slope ÷ standard error, and drag your t there.",
        board=_formula_board(scene, data, start),
        is_met=abs(miss) <= max(0.25, 0.08 * abs(t)),
        solution={"my_t": t},
        check="Check",
        hint=f"Divide {estimate} by {error}, and keep any minus sign. The answer is farther to the "
        f"{'left' if miss > 0 else 'right'}.",
        note=note,
        explanation=[
            f"Here t = {estimate} ÷ {error} = **{number(t, 3)}**. So the slope is about {number(abs(t), 2)} "
            "standard errors from 0. The [pile](data) shows t for each shuffle.",
            f"{curve} The [area under it](residual) at least this far from 0 is the formula's p-value: "
            f"{area}.",
            f"The formula also gives a 95% interval. Go {number(lr.critical_t(data.fit), 3)} standard errors "
            f"each way from the slope, to get **{sentences.roughly(slope.lower, slope.upper)}**. That "
            "multiplier is near 2 unless the sample is small.",
        ],
    )
