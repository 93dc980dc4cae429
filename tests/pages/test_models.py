"""Transforms, powers, interactions, a new case and the results table, against statsmodels."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from linreg_ui.datasets import Terms
from linreg_ui.figures.matrix import scatterplot_matrix
from linreg_ui.figures.multiple import picture
from linreg_ui.paths import ROOT
from linreg_ui.report import files, subjects
from linreg_ui.state import link
from tests.pages.lab import Lab, as_csv, numbers_in
from tests.report import cases

HOUSES, PENGUINS, CARS = (
    pd.read_csv(ROOT / "data" / f"{name}.csv") for name in ("ames_houses", "penguins", "auto_mpg")
)
WITH_SPECIES = "data=penguins&predictor=flipper_length_mm&predictor=species"
RESULTS, NEW_CASE = "Results table, ready to copy", "Predict a new case"


def after(text, words):
    return numbers_in(text.split(words)[1])


def test_a_transform_is_chosen_beside_the_diagnosis_which_shows_the_residuals_before_and_after():
    lab = Lab("data=auto_mpg").open("assumptions").set("selectbox", "Transform x", "ln")
    before, now = lab.text.split("**Before**")[1].split("**After**")
    assert "show signs of a curve" in before
    assert "show no clear curve" in now
    assert lab.charts[-2]["data"][1]["y"] != lab.charts[-1]["data"][1]["y"]
    assert lab.open("fit_by_hand").board["xLabel"] == "ln of weight (lb)"


@pytest.mark.parametrize("y", ["ln", "log10"])
@pytest.mark.parametrize("x", ["", "ln", "log10"])
def test_a_slope_on_a_log_scale_is_the_percentage_between_two_predictions(x, y):
    fit = smf.ols(f"np.log(sale_price_usd) ~ {'np.log' * bool(x)}(living_area_sq_ft)", HOUSES).fit()
    first, second = np.exp(fit.predict(pd.DataFrame({"living_area_sq_ft": [2000, 2020 if x else 2001]})))
    text = Lab(f"data=ames_houses&tx={x}&ty={y}").open("least_squares").text
    said = f"living area is {'1%' if x else '1 sq ft'} higher, the predicted sale price is **"
    assert after(text, said)[0] == pytest.approx(100 * (second / first - 1), rel=6e-4)
    assert "%** higher" in text


@pytest.mark.parametrize(
    ("name", "formula", "undo"),
    [
        ("ln", "np.log({})", np.exp),
        ("sqrt", "np.sqrt({})", np.square),
        ("square", "I({}**2)", np.sqrt),
        ("reciprocal", "I(1/{})", np.reciprocal),
    ],
)
def test_a_prediction_and_its_intervals_are_read_back_in_the_datas_own_units(name, formula, undo):
    fit = smf.ols(
        f"{formula.format('fuel_economy_mpg')} ~ {formula.format('weight_lb')} + power_hp", CARS
    ).fit()
    found = fit.get_prediction(pd.DataFrame({"weight_lb": [2500.0], "power_hp": [90.0]}))
    lab = Lab(f"data=auto_mpg&tx={name}&ty={name}&predictor=weight_lb&predictor=power_hp").open(
        "multiple_regression"
    )
    for box, typed in (("weight", "2500"), ("power", "90")):
        lab.unfold(NEW_CASE).widget("text_input", box).set_value(typed)
        lab.unfold(NEW_CASE)
    assert after(lab.text, "The predicted fuel economy is")[0] == pytest.approx(
        undo(found.predicted_mean[0]), rel=6e-4
    )
    for words, is_one in (("median** fuel economy of all such cases is", False), ("one new case is", True)):
        assert after(lab.text, words)[:2] == pytest.approx(
            sorted(undo(found.conf_int(obs=is_one)[0])), rel=6e-4
        )


def test_the_square_of_negative_values_is_never_read_back_as_a_positive_one():
    lab = Lab().upload(as_csv([1, 2, 3, 4], [-1, -2.2, -2.9, -4.1])).set("selectbox", "Transform y", "square")
    text = lab.open("least_squares").text
    assert "the predicted square of y is" in text
    assert "the predicted y is" not in text


def test_an_interaction_gives_each_group_its_own_line_and_a_baseline_changes_no_prediction():
    lab = (
        Lab(WITH_SPECIES)
        .open("multiple_regression")
        .set("multiselect", "Powers", ["flipper length × species"])
    )
    fitted = lab.study.regression.fit.fitted
    lab.set("selectbox", "Baseline", "Gentoo")
    theirs = smf.ols("body_mass_g ~ flipper_length_mm * C(species, Treatment('Gentoo'))", PENGUINS).fit()
    assert sorted(lab.study.regression.fit.coefficients) == pytest.approx(sorted(theirs.params))
    assert lab.study.regression.fit.fitted == pytest.approx(fitted)
    own = PENGUINS.dropna(subset="body_mass_g").groupby("species")
    slopes = {name: np.polyfit(rows.flipper_length_mm, rows.body_mass_g, 1)[0] for name, rows in own}
    assert after(lab.text, "The slope is")[:3] == pytest.approx(
        [slopes[name] for name in ("Gentoo", "Adelie", "Chinstrap")], rel=6e-4
    )
    lines = picture(lab.study.regression).figure.data[1:6:2]
    assert [np.ptp(line.y) / np.ptp(line.x) for line in lines] == pytest.approx(list(slopes.values()))
    assert "if the other predictors stay the same" not in lab.text
    assert not lab.app.warning, "A product's high VIF is no reason to leave a predictor out."

    for again in (Lab(lab.address["query"]), lab.reloaded()):
        assert list(again.study.regression.columns) == list(lab.study.regression.columns)


def test_a_power_bends_the_model_and_goes_when_its_predictor_does():
    lab = (
        Lab("data=auto_mpg&predictor=weight_lb")
        .open("multiple_regression")
        .set("multiselect", "Powers", ["weight²"])
    )
    cars = CARS.dropna(subset="fuel_economy_mpg")
    wanted = np.polyfit(cars.weight_lb, cars.fuel_economy_mpg, 2)[::-1]
    assert lab.study.regression.fit.coefficients == pytest.approx(wanted)
    assert "follow a curve" in lab.text
    assert not lab.set("multiselect", "Predict", ["power_hp"]).study.regression.products


def test_a_term_that_the_fit_refuses_is_named_and_can_be_removed():
    lab = Lab().upload(as_csv([0, 1, 0, 1, 1], [1, 2, 3, 4, 6])).open("multiple_regression")
    assert "“x” has only 2 different values" in lab.set("multiselect", "Powers", ["x²"]).app.info[0].value
    assert lab.set("multiselect", "Powers", []).app.metric


def test_a_new_case_outside_the_data_is_called_extrapolation_and_is_saved():
    lab = Lab(WITH_SPECIES).open("multiple_regression").unfold(NEW_CASE)
    assert not lab.app.warning
    lab.widget("text_input", "flipper").set_value("300")
    lab.unfold(NEW_CASE).widget("selectbox", "species").set_value("Gentoo")
    fit = smf.ols("body_mass_g ~ flipper_length_mm + species", PENGUINS).fit()
    (wanted,) = fit.predict(pd.DataFrame({"flipper_length_mm": [300], "species": ["Gentoo"]}))
    for each in (lab.unfold(NEW_CASE), lab.reloaded().open("multiple_regression").unfold(NEW_CASE)):
        assert after(each.text, "The predicted body mass is")[0] == pytest.approx(wanted, rel=6e-4)
        assert "outside the range of the data for flipper length" in each.text
    report = files.report(lab.study, "", "", subjects.of_multiple(lab.study)).decode()
    assert "flipper length is 300 mm and species is Gentoo" in report
    assert after(report, "The predicted body mass is")[0] == pytest.approx(wanted, rel=6e-4)


def test_the_matrix_has_one_plot_for_each_pair():
    model = Lab("data=auto_mpg").study.regression
    columns = [*model.columns.values(), model.fit.y]
    plots = scatterplot_matrix(model).figure.data
    assert [(list(plot.x), list(plot.y)) for plot in plots] == [
        (list(a), list(b)) for a, b in combinations(columns, 2)
    ]
    assert len({(plot.xaxis, plot.yaxis) for plot in plots}) == 6


def pasted(lab):
    return [line.split("\t") for line in lab.unfold(RESULTS).data_of("copy-table")["text"].splitlines()]


def test_the_results_table_gives_the_textbook_numbers_in_the_chosen_notation_as_a_spreadsheet_reads_them():
    rows = pasted(Lab("data=five_points&notation=ap").open("r_squared"))
    by_symbol = {row[1]: row[2] for row in rows[1:10]}
    assert by_symbol == {
        **{"n": "5", "x̄": "3", "s_x": "1.581", "ȳ": "3.6", "s_y": "1.14", "r": "0.5547"},
        **{"ŷ = a + bx": "ŷ = 2.4 + 0.4x", "s": "1.095", "R²": "0.3077"},
    }
    assert ["Slope, b", "0.4", "0.3464", "1.155", "0.3318", "-0.7024", "1.502"] in rows
    assert ["Explained (SSR)", "1", "1.6", "1.6", "1.333", "0.3318"] in rows


def test_large_and_small_numbers_are_pasted_whole():
    rows = {row[0]: row for row in pasted(Lab("data=ames_houses").open("correlation"))}
    assert float(rows["Total (SST)"][2]) == pytest.approx(
        len(HOUSES) * HOUSES.sale_price_usd.var(ddof=0), rel=1e-4
    )
    assert float(rows["Mean of sale price (dollars)"][2]) == pytest.approx(
        HOUSES.sale_price_usd.mean(), rel=1e-3
    )


@pytest.mark.parametrize("name", [*cases.HOSTILE, "=SUM(A1)", "@a", "-b\tc"])
@pytest.mark.parametrize("page", ["r_squared", "multiple_regression"])
def test_no_pasted_cell_begins_with_a_columns_name(name, page):
    lab = Lab()
    lab.visit.study = cases.typed_in(cases.STEPS, cases.STEPS + cases.WOBBLE, (name, "y"))
    cells = [cell for row in pasted(lab.open(page)) for cell in row]
    assert any(name.split()[0] in cell for cell in cells)
    assert not any(cell.startswith(name.split()[0]) for cell in cells)


@pytest.mark.parametrize("name", ["square", "sqrt", "reciprocal"])
def test_a_prediction_that_no_value_could_have_is_not_given_as_one(name):
    at = -9000 if name == "reciprocal" else 20_000
    lab = Lab(f"data=auto_mpg&ty={name}&at={at}&predictor=weight_lb")
    assert "no prediction for fuel economy there" in lab.open("least_squares").text
    lab.open("multiple_regression").unfold(NEW_CASE).widget("text_input", "weight").set_value(str(at))
    assert "no prediction for fuel economy there" in lab.unfold(NEW_CASE).text
    assert "interval" not in lab.text


def test_a_single_slope_on_a_log_scale_is_a_percentage_too():
    ratio = np.exp(smf.ols("np.log(body_mass_g) ~ sex", PENGUINS).fit().params.iloc[1])
    text = Lab("data=penguins&ty=ln&predictor=sex").open("multiple_regression").text
    assert f"**{100 * (ratio - 1):.4g}%** higher where sex is male, compared with female" in text


def test_the_power_of_a_timestamp_is_measured_from_nearby():
    steps = np.arange(30.0)
    y = 0.5 * steps**2 + np.sin(steps)
    lab = Lab().upload(as_csv(1.7e9 + steps, y)).open("multiple_regression")
    (square, _) = lab.widget("multiselect", "Powers").options
    model = lab.set("multiselect", "Powers", [square]).study.regression
    assert square == "(x − 1,700,000,000)²"
    assert model.predict({"x": 1.7e9 + 40}) == pytest.approx(np.polyval(np.polyfit(steps, y, 2), 40))


def test_a_negative_value_in_another_group_leaves_the_units_of_this_one():
    study = cases.uploaded(
        "g,x,y\na,1,1\na,2,3\na,3,4\nb,1,-1\n", x="x", y="y", y_transform="square", group=("g", "a")
    )
    assert study.data.y_variable.own.name == "y"


def test_a_link_does_not_name_a_baseline_whose_rows_it_leaves_out():
    lab = Lab().upload(b"g,x,y\na,1,1\na,2,3\nb,3,4\nb,4,4\nSecret,5,\n")
    lab.study.choose_predictors(("x", "g"))
    for baseline, is_named in (("b", True), ("Secret", False)):
        lab.study.choose_terms(Terms(baselines=(("g", baseline),)))
        assert ("baseline=" in link.fragment_with_data(lab.visit, ("x", "g"))) == is_named
