"""The formulas, formats and parsers that exist in JavaScript too, held equal to Python's in Node."""

import json
import shutil
import subprocess
from dataclasses import asdict
from datetime import datetime

import numpy as np
import pytest

import linreg_core as lr
from linreg_core import checks, rounding
from linreg_ui.boards import Board, board_json, extras
from linreg_ui.boards.board import constants
from linreg_ui.datasets import sources
from linreg_ui.documents import svg
from linreg_ui.lessons.overfitting.boards import curve_json
from linreg_ui.paths import PACKAGE
from linreg_ui.results import miss
from linreg_ui.results.plots import padded
from linreg_ui.state import Study, Trial
from linreg_ui.state.settings import ALTERNATIVES
from linreg_ui.wording import NOTATIONS, USUAL_NOTATION, numbers
from linreg_ui.wording.data_format import DataFormat
from linreg_ui.wording.names import axis_title
from linreg_ui.wording.numbers import number, sum_of_squares
from linreg_ui.wording.variable import Variable

pytestmark = pytest.mark.skipif(
    not shutil.which("node"), reason="Install Node (on Debian: apt-get install nodejs)."
)

MODULES = (
    *("board/arithmetic", "board/ranges", "board/scales", "board/parts/miss", "board/simulation"),
    *("common/format", "common/rounding", "common/typed", "common/units", "standalone/least-absolute"),
    *("work/patches", "widgets/site-address"),
)


def in_node(function, cases):
    """What a JavaScript function gives for each case. All that the modules export is in `js`."""
    addresses = [(PACKAGE / "static" / f"{module}.js").as_uri() for module in MODULES]
    script = f"""
        import {{ readFileSync }} from "node:fs";
        const js = Object.assign({{}}, ...(await Promise.all({addresses}.map((each) => import(each)))));
        const cases = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(cases.map((each) => ({function})(each))));"""
    command = ["node", "--input-type=module", "-e", script]
    done = subprocess.run(command, input=json.dumps(cases), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_int=float)


def points_of(x, y):
    return [{"x": float(a), "y": float(b)} for a, b in zip(x, y, strict=True)]


def scattered(count):
    chance = np.random.default_rng(0)
    for _ in range(count):
        origin, scale = chance.choice([0, 2000, 1.7e9]), 10.0 ** chance.integers(-12, 15)
        run = chance.normal(size=chance.integers(3, 200)) * 50
        yield origin + run, scale * (0.1 * run + chance.normal(size=len(run)) * 5), origin, scale


def test_the_tolerances_and_limits_are_the_same():
    names = ["FEW_OPERATIONS", "MANY_OPERATIONS", "TIE", "INVISIBLE"]
    assert in_node("(name) => js[name]", [*names, "LARGEST"]) == [
        *(getattr(rounding, name) for name in names),
        checks.LARGEST,
    ]


def test_the_boards_arithmetic_is_the_cores():
    cases, expected = [], []
    for x, y, origin, scale in scattered(40):
        line, fit, bowl = lr.Line.through(origin, 50 * scale, 0.3 * scale), lr.fit(x, y), lr.error_bowl(x, y)
        sigma, at = float(4 * scale), float(origin + 70)
        cases.append([points_of(x, y), asdict(line), sigma, lr.interval_scale(fit), at])
        explained = lr.explain_miss(bowl, line)
        intervals = (interval(fit, [at]) for interval in (lr.confidence_interval, lr.prediction_interval))
        expected.append(
            [
                *(fit.line.slope, lr.sse(y, line(x)), lr.correlation(x, y), explained.tilt, explained.height),
                *(lr.signed_error_sum(y, line(x)), lr.absolute_error_sum(y, line(x))),
                *(
                    lr.log_likelihood(y, line(x), sigma),
                    lr.negligible_excess(bowl),
                    bowl.least_sse + bowl.syy,
                ),
                *((interval.upper - interval.estimate)[0] for interval in intervals),
                *(lr.covariance(x, y), lr.close_excess(bowl)),
                *(lr.line_r_squared(bowl, line), lr.line_r_squared(bowl, fit.line)),
            ]
        )
    function = """([points, line, sigma, margin, x], bowl = js.errorBowl(points)) => [
        bowl.best.slope, js.sse(bowl, line), js.correlation(bowl),
        js.explainMiss(bowl, line).tilt, js.explainMiss(bowl, line).height,
        js.signedErrorSum(bowl, line), js.absoluteErrorSum(points, line), js.logLikelihood(bowl, line, sigma),
        js.negligibleExcess(bowl), js.sse(bowl, js.contour(bowl, bowl.syy)[17]),
        ...Object.values(js.intervalHalfWidths(bowl, margin, x)),
        js.covariance(bowl), js.closeExcess(bowl), js.rSquared(bowl, line), js.rSquared(bowl, bowl.best)]"""
    for case, found, wanted in zip(cases, in_node(function, cases), expected, strict=True):
        np.testing.assert_allclose(found, wanted, 1e-6 if case[-1] > 1e6 else 1e-9)


STEPS = np.arange(20)
EXACT = {
    "a perfect line on timestamps": (1.7e9 + 60.1 * STEPS, 3 + 0.1 * STEPS),
    "a perfect line far from 0 in y": (0.1 * STEPS, 1e9 + 0.3 * STEPS),
    "a perfect line through the origin": ([0.1, 0.2, 0.7], [0.3, 0.6, 2.1]),
    "a very small scatter": (STEPS, 3 * STEPS + 1e-6 * (STEPS % 3)),
    "no slope": ([0.1, 0.2, 0.3], [0.7, 1.1, 0.7]),
    "means of 0": ([0.1, 0.2, -0.3], [-0.3, 0.1, 0.2]),
    "equal x": ([0.1, 0.1, 0.1], [1, 3, 5]),
    "x equal but for rounding": ([0.3, 0.1 + 0.2, 0.3], [1, 3, 5]),
    "y equal but for rounding": ([1, 2, 4], [0.3, 0.1 + 0.2, 0.3]),
    "one point": ([2], [3]),
    "no points": ([], []),
}


@pytest.mark.parametrize("name", EXACT)
def test_what_is_exactly_zero_in_the_core_is_zero_on_the_board(name):
    function = """(points, bowl = js.errorBowl(points)) => [
        bowl.meanX, bowl.meanY, bowl.sxx, bowl.sxy, bowl.syy, bowl.leastSse,
        ...(bowl.best ? [...Object.values(bowl.best), js.sse(bowl, bowl.best)] : [])]"""
    bowl = lr.error_bowl(*EXACT[name])
    expected = [bowl.mean_x, bowl.mean_y, bowl.sxx, bowl.sxy, bowl.syy, bowl.least_sse]
    if bowl.best:
        expected += [bowl.best.slope, bowl.best.intercept, lr.line_sse(bowl, bowl.best)]
    assert in_node(function, [points_of(*EXACT[name])]) == [pytest.approx(expected, rel=1e-6, abs=0)]


def test_a_covariance_or_r_squared_that_the_core_refuses_is_undefined_on_the_board():
    function = """(points, bowl = js.errorBowl(points)) =>
        [js.covariance(bowl), js.rSquared(bowl, { slope: 0, intercept: bowl.meanY })]"""

    def in_python(x, y):
        bowl = lr.error_bowl(x, y)
        covariance = lr.if_defined(lambda: lr.covariance(x, y))
        return [covariance, lr.if_defined(lambda: lr.line_r_squared(bowl, lr.Line(0, bowl.mean_y)))]

    found = in_node(function, [points_of(*each) for each in EXACT.values()])  # JSON writes NaN as null.
    assert found == [
        [value and pytest.approx(value, rel=1e-6, abs=0) for value in in_python(*each)]
        for each in EXACT.values()
    ]


def test_a_miss_is_explained_in_the_same_words():
    cases, expected = [], []
    for x, y in (([1, 2, 3, 4, 5], [3, 4, 2, 4, 5]), ([1, 2, 3], [6, 4, 2])):
        bowl = lr.error_bowl(x, y)
        for factor in (-1, 0, 0.8, 1, 1.001, 4):
            for rise in (-3, 0, 0.2):
                line = lr.Line.through(bowl.mean_x, bowl.mean_y + rise, factor * bowl.best.slope)
                cases.append([points_of(x, y), asdict(line), constants(USUAL_NOTATION)])
                explained = miss.explanation(bowl, line)
                expected.append(explained and [explained[0], *explained[1]])
    function = """([points, line, data], model = { bowl: js.errorBowl(points), line, data, isMoved: true }) =>
        js.closeness(model).startsWith("You found it")
            ? null : [js.closeness(model), ...Object.values(js.faults(model))]"""
    assert None in expected
    assert in_node(function, cases) == expected


CHANCE = np.random.default_rng(0)
RANDOM = (CHANCE.normal(size=500) * 10.0 ** CHANCE.integers(-14, 17, 500)).tolist()
HALVES = [30.0625, 9999.5, 2.675, 0.12345, 1.0005, -7.7775, 0.1 + 0.0235, 99.995, 1.00005e-9]


def test_numbers_are_written_the_same():
    cases = [[value, digits] for value in [0, 0.5, 1e9, 1e-5, *HALVES, *RANDOM] for digits in (3, 4, 5, 11)]
    assert in_node("(each) => js.number(...each)", cases) == [number(*each) for each in cases]
    scores = [1, -1, 0.5, 0.99996, -0.99999991, 1 - 1e-15]
    assert in_node("js.score", scores) == list(map(numbers.score, scores))
    assert in_node("js.sumOfSquares", RANDOM) == list(map(sum_of_squares, RANDOM))


@pytest.mark.parametrize("notation", NOTATIONS.values(), ids=NOTATIONS)
def test_equations_are_written_the_same_in_every_notation(notation):
    cases = [[a, b, abs(c), abs(d)] for a, b, c, d in np.reshape(RANDOM, (-1, 4)).tolist()]
    cases += [[slope, intercept, 5, 3] for slope in (-1, 0, 1e-17, 0.4) for intercept in (-2.4, 0, 1)]
    function = f"""([slope, intercept, largestX, ySpread]) =>
        js.equation({{ slope, intercept }}, {{ largestX, ySpread }}, {json.dumps(notation.for_board)})"""
    assert in_node(function, cases) == [
        DataFormat(1, spread, largest_x, notation).equation(lr.Line(slope, intercept))
        for slope, intercept, largest_x, spread in cases
    ]


def test_coordinates_and_intervals_get_the_same_digits():
    cases = [
        [slope, intercept, abs(a), abs(b)] for slope, intercept, a, b in np.reshape(RANDOM, (-1, 4)).tolist()
    ]
    function = """([slope, intercept, largestX, ySpread]) => [
        js.coordinate(slope, [0, ySpread]), js.intervalDigits(slope, slope + ySpread)]"""
    assert in_node(function, cases) == [
        [
            DataFormat(1, spread, largest_x).y(slope),
            numbers.interval_digits(slope, slope + spread),
        ]
        for slope, intercept, largest_x, spread in cases
    ]


def test_axes_get_the_same_titles_margins_and_ticks():
    titles = [["x", "x"], ["y", "Salary"]]
    assert in_node("(each) => js.axisTitle(...each)", titles) == [axis_title(*each) for each in titles]
    ranges = [[0, 0], [3, 3], [-2, 7.5], [1990, 2021], [1.7e9, 1.7e9 + 900], [1e-9, 4.2e-9]]
    found = in_node("(ends) => [...js.padded(ends, 0.07), ...js.ticks(js.padded(ends, 0.07), 7)]", ranges)
    assert found == [
        pytest.approx([*padded(ends), *svg.ticks(*padded(ends), 7)], rel=1e-12, abs=0) for ends in ranges
    ]


TYPED = [
    *("0,01", "−1.5e3", " 12 ", ".5", "5.", "+3", "1,500", "-12,345", "0,500", "1.500", "1,500,000", "1 500"),
    *("", "abc", "0x10", "Infinity", "1e61", "1e-400", "1_0", "٣", "1,5e2", "--1", "0", "-4", "5000"),
    *("2024-02-29", "2023-02-29", "2024-2-1 9:30", "2024-02-01T09:30:15", "2024-02-01 24:00", "1/2/2024"),
    *("0000-01-01", "2022-12-31", "1.612,28", "1,612.28", "-1.250.000", "0.250", "1.25"),
    *(
        "–0.5",
        "１２．５",
        "－３",
        "615/4206",
        "-1 / 4",
        "1/0",
        "0/0",
        "1/",
        "/2",
        "1,500/3",
        "1e59/1e-59",
        "3⁄4",
    ),
    *("２０２４－０２－２９", "2024–02–29", "1 1/2", "2²"),
    *("−6.563×10⁻¹²", "6x10^2", "6 * 10**-2", "1,5×10^³", "6x102", "×10²", "6×10^", "2×10^99", "6e1×10²"),
]


@pytest.mark.parametrize("transform", ["", *lr.TRANSFORMS])
@pytest.mark.parametrize(
    ("origin", "mark"), [(None, None), (None, "point"), (None, "comma"), (datetime(2023, 1, 1, 6), None)]
)
def test_typed_text_is_read_or_refused_in_the_same_words(origin, mark, transform):
    variable = Variable("x", origin=origin, decimal_separator=mark)
    variable = variable.transformed(lr.TRANSFORMS[transform]) if transform else variable

    def in_python(typed):
        try:
            value = variable.fitted_value(typed)
        except lr.DataError as error:
            return str(error)
        return [pytest.approx(value), variable.as_typed(value) if origin else ""]

    function = """([units, text]) => {
        try {
            const value = js.fittedValue(units, text);
            return [value, js.dateAt(units, value)];
        } catch (error) { return error.message; }
    }"""
    cases = [[extras.units_of(variable), typed] for typed in TYPED]
    assert in_node(function, cases) == list(map(in_python, TYPED))


def test_the_sliders_reach_every_sets_best_line_to_a_thousandth_of_its_sse():
    studies = [Study(sources.bundled(name)) for name in sources.CATALOGUE]
    sets = [study.data for study in studies]
    sent = [board_json(Board("line", study.data), study, "", Trial(), ()) for study in studies]
    cases = [[points_of(data.x, data.y), board["bowl"]] for data, board in zip(sets, sent, strict=True)]
    found = in_node("([points, bowl]) => js.rangesFor(js.axesAround(points), points, bowl)", cases)
    for data, ranges in zip(sets, found, strict=True):
        slope, height = (
            np.clip(round(wanted / track["step"]) * track["step"], *track["range"])
            for wanted, track in (
                (data.best.slope, ranges["slope"]),
                (data.best(ranges["pivot"]), ranges["height"]),
            )
        )
        nearest = lr.Line.through(ranges["pivot"], height, slope)
        assert data.sse(nearest) == pytest.approx(data.bowl.least_sse, rel=1e-3), data.source.key


def test_the_applets_least_absolute_line_is_the_cores():
    chance = np.random.default_rng(0)
    on_a_grid = [(np.r_[0, 1, chance.integers(0, 5, 10)], chance.integers(0, 4, 12)) for _ in range(100)]
    clouds = [(chance.normal(2000, 9, size), chance.standard_cauchy(size)) for size in (2, 3, 10, 50, 1000)]
    cases = [*on_a_grid, *clouds, ([1, 2, 3], [7, 7, 7])]
    found = in_node("js.leastAbsolute", [points_of(x, y) for x, y in cases])
    for (x, y), line in zip(cases, found, strict=True):
        # Several lines can tie, so their sums are compared.
        mine, cores = (np.abs(y - each(x)).sum() for each in (lr.Line(**line), lr.least_absolute(x, y)))
        assert mine == pytest.approx(cores, abs=1e-9)


@pytest.mark.parametrize("name", lr.TRANSFORMS)
def test_a_transform_is_undone_alike_even_where_the_line_leaves_its_range(name):
    transform, results = lr.TRANSFORMS[name], [-3, 0, 0.04, 2.5, 30]
    found = in_node(
        "([transform, at]) => String(js.ownValue({transform}, at))", [[name, at] for at in results]
    )
    assert list(map(float, found)) == pytest.approx(list(map(transform.undo, results)))


def test_the_p_value_of_some_shuffles_is_the_cores_even_with_ties():
    x, y = [0.1, 0.2, 0.3, 0.4, 0.5], [3, 4, 2, 4, 5]
    slopes, observed = lr.shuffled_slopes(x, y, 500, seed=1).tolist(), lr.least_squares(x, y).line.slope
    cases = [
        [slopes[:count], sign * observed, tail]
        for count in (1, 500)
        for sign in (1, -1)
        for tail in ALTERNATIVES
    ]
    wanted = [lr.shuffle_p_value(some, slope, ALTERNATIVES[tail]) for some, slope, tail in cases]
    assert in_node("(each) => js.shufflePValue(js.extremes(...each))", cases) == wanted


def test_a_percentile_interval_is_the_cores_and_waits_for_as_many_resamples():
    slopes = np.random.default_rng(0).normal(size=2000)
    cases = [
        [sorted(slopes[:count]), level]
        for count in (39, 40, 99, 100, 2000)
        for level in (0.5, 0.95, 0.98, 0.999)
    ]
    for found, case in zip(in_node("(each) => js.percentileInterval(...each)", cases), cases, strict=True):
        wanted = lr.if_defined(lambda case=case: lr.percentile_interval(*case))
        assert found == (wanted and pytest.approx(wanted))


def test_a_curve_is_drawn_at_the_cores_heights():
    x, y = np.arange(1990.0, 2020), np.random.default_rng(0).normal(size=30)
    curves = [lr.polynomial(x, y, 1), *lr.ridge_polynomials(x, y, 10, [0, 0.01])]
    cases = [[curve_json(curve), at] for curve in curves for at in (1985, 2000.5, 2019)]
    wanted = [curve(at) for curve in curves for at in (1985, 2000.5, 2019)]
    assert in_node("(each) => js.heightOf(...each)", cases) == pytest.approx(wanted, rel=1e-9)


def test_a_sites_address_is_read_from_what_an_instructor_may_paste():
    site = "https://ada.example/lab/"
    readings = {
        " https://Ada.example/lab ": [site],
        "ada.example/lab/index.html": [site],
        "https://ada.example/lab/?v=1&data=cars#table=x": [site],
        "https://ada.example/lab/r-squared/?v=1": [site, f"{site}r-squared/"],
        "http://localhost:8000": ["http://localhost:8000/"],
        "https://ada.example//lab//": [site],
    }
    refused = [
        "",
        "my site",
        "lab",
        "https://",
        "https://a b/",
        "javascript:alert(1)",
        "javascript://a.b/%0A1",
    ]
    refused += ["ftp://ada.example/", "file:///home/ada/site/", "https://ada:secret@ada.example/", "C:\\site"]
    found = in_node("(typed) => js.siteAddresses(typed, ['r-squared'])", [*readings, *refused])
    assert found == [*readings.values(), *[[]] * len(refused)]
