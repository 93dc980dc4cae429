"""The formulas and formats that exist in JavaScript too, held equal to Python's."""

from dataclasses import asdict
from datetime import datetime

import numpy as np
import pytest

import linreg_core as lr
from linreg_ui import board, sources, text
from linreg_ui.study import Study
from linreg_ui.variable import Variable


def call(page, module, expression, argument):
    return page.evaluate(
        f"async (given) => {{ const js = await import('/app/static/{module}.js'); return {expression}; }}",
        argument,
    )


def test_the_boards_arithmetic_is_the_cores(visit):
    page, chance = visit(), np.random.default_rng(0)
    for _ in range(40):
        size, origin, scale = (
            chance.integers(3, 200),
            chance.choice([0, 2000, 1.7e9]),
            10.0 ** chance.integers(-12, 15),
        )
        run = chance.normal(size=size) * 50
        x, y = origin + run, scale * (0.1 * run + chance.normal(size=size) * 5)
        guess, fit = lr.Line.through(origin, scale, 0.3 * scale), lr.fit(x, y)
        given = {
            "points": [{"x": a, "y": b} for a, b in zip(x.tolist(), y.tolist(), strict=True)],
            "line": {name: float(value) for name, value in asdict(guess).items()},
            "sigma": float(4 * scale),
            "margin": lr.critical_t(fit) * lr.residual_standard_error(fit),
            "x": float(origin + 70),
        }
        expression = """((bowl, { points, line, sigma, margin, x }) => [
            bowl.best.slope, js.sse(bowl, line), js.correlation(bowl), js.signedErrorSum(bowl, line),
            js.absoluteErrorSum(points, line), js.explainMiss(bowl, line).tilt,
            js.explainMiss(bowl, line).height,
            js.logLikelihood(bowl, line, sigma), ...Object.values(js.intervalHalfWidths(bowl, margin, x)),
            js.negligibleExcess(bowl), js.sse(bowl, js.contour(bowl, bowl.syy)[17]),
        ])(js.errorBowl(given.points), given)"""
        bowl = lr.error_bowl(x, y)
        miss = lr.explain_miss(bowl, guess)
        intervals = (
            interval(fit, [given["x"]]) for interval in (lr.confidence_interval, lr.prediction_interval)
        )
        expected = [
            fit.coefficients[1],
            lr.sse(y, guess(x)),
            lr.correlation(x, y),
            lr.signed_error_sum(y, guess(x)),
            lr.absolute_error_sum(y, guess(x)),
            miss.tilt,
            miss.height,
            lr.log_likelihood(y, guess(x), given["sigma"]),
            *((interval.upper - interval.estimate)[0] for interval in intervals),
            lr.negligible_excess(bowl),
            bowl.least_sse + bowl.syy,
        ]
        np.testing.assert_allclose(
            np.array(call(page, "arithmetic", expression, given), dtype=float),
            expected,
            1e-5 if origin > 1e6 else 1e-9,
        )


def test_equal_xs_have_no_best_line_in_the_browser_either(visit):
    points = [{"x": 0.1, "y": y} for y in (1, 3, 5)]
    bowl = call(visit(), "arithmetic", "js.errorBowl(given)", points)
    assert (bowl["best"], bowl["leastSse"]) == (None, 8)


def test_numbers_and_equations_are_written_the_same(visit):
    page, chance = visit(), np.random.default_rng(0)
    values = [
        0,
        30.0625,
        9999.5,
        0.5,
        1e9,
        1e-5,
        *(2.675, 0.12345, 1.0005, -7.7775, 0.1 + 0.0235, 99.995, 1.00005e-9),
        *(chance.normal(size=500) * 10.0 ** chance.integers(-14, 17, 500)),
    ]
    for digits in (3, 4, 5, 11):
        written = call(
            page, "format", f"given.map((value) => js.number(value, {digits}))", list(map(float, values))
        )
        assert written == [text.number(value, digits) for value in values]
    scores = [1, -1, 0.5, 0.99996, -0.99999991, 1 - 1e-15]
    assert call(page, "format", "given.map(js.score)", scores) == list(map(text.score, scores))
    cases = np.reshape(values[13:], (-1, 4)).tolist()
    expression = """given.map(([slope, intercept, a, b]) =>
        js.equation({ slope, intercept }, { reach: Math.abs(a), spread: Math.abs(b) }))"""
    assert call(page, "format", expression, cases) == [
        text.equation(lr.Line(m, c), abs(a), abs(b)) for m, c, a, b in cases
    ]


TYPED = [
    *("0,01", "−1.5e3", " 12 ", ".5", "5.", "+3", "1,500", "-12,345", "0,500", "1.500", "1,500,000", "1 500"),
    *("", "abc", "0x10", "Infinity", "1e61", "1e-400", "1_0", "٣", "1,5e2", "--1", "0", "-4", "5000"),
    *("2024-02-29", "2023-02-29", "2024-2-1 9:30", "2024-02-01T09:30:15", "2024-02-01 24:00", "1/2/2024"),
    *("0000-01-01", "2022-12-31", "1.612,28", "1,612.28", "-1.250.000", "0.250", "1.25"),
]


@pytest.mark.parametrize("is_logarithm", [False, True])
@pytest.mark.parametrize(
    ("origin", "mark"), [(None, None), (None, "point"), (None, "comma"), (datetime(2023, 1, 1, 6), None)]
)
def test_typed_text_is_read_or_refused_in_the_same_words(visit, origin, mark, is_logarithm):
    variable = Variable("x", origin=origin, decimal_mark=mark)
    variable = variable.logarithm() if is_logarithm else variable

    def in_python(typed):
        try:
            value = variable.fitted_value(typed)
        except lr.DataError as error:
            return str(error)
        return [pytest.approx(value), variable.as_typed(value) if origin else ""]

    expression = """given.texts.map((text) => {
        try {
            const value = js.fittedValue(given.units, text);
            return [value, js.dateAt(given.units, value)];
        } catch (error) { return error.message; }
    })"""
    given = {"texts": TYPED, "units": board.units_of(variable)}
    assert call(visit(), "units", expression, given) == list(map(in_python, TYPED))


def test_the_sliders_reach_every_sets_best_line_to_a_thousandth_of_its_sse(visit):
    page = visit()
    for name in sources.CATALOGUE:
        data = Study(sources.bundled(name)).data
        points = [{"x": x, "y": y} for x, y in zip(data.x.tolist(), data.y.tolist(), strict=True)]
        given = {"points": points, "bowl": board.scene(data)["bowl"]}
        frame = call(
            page, "frame", "js.frameFor(js.axesAround(given.points), given.points, given.bowl)", given
        )
        slope, height = (
            np.clip(round(wanted / track["step"]) * track["step"], *track["range"])
            for wanted, track in (
                (data.best.slope, frame["slope"]),
                (data.best(frame["pivot"]), frame["height"]),
            )
        )
        nearest = lr.Line.through(frame["pivot"], height, slope)
        assert data.sse(nearest) == pytest.approx(data.bowl.least_sse, rel=1e-3), name
