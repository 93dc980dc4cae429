import csv
import io
import shutil
import subprocess
import sys
import zipfile

import pytest

from linreg_core.tables import read_table
from linreg_ui.datasets import Terms, sources
from linreg_ui.report import files, held_out, reproduce, subjects
from linreg_ui.state.settings import OverfittingSettings
from linreg_ui.wording import number
from tests.report import cases

pytestmark = pytest.mark.slow


def unpacked(study, folder, subject=None):
    with zipfile.ZipFile(io.BytesIO(files.archive(study, "", "", subject))) as packed:
        packed.extractall(folder)
    return folder


def assert_agrees(found, data):
    bowl = data.bowl
    y_size = data.y_spread or abs(bowl.mean_y)
    expected = {
        "slope": pytest.approx(data.best.slope, rel=1e-9, abs=1e-12 * y_size / data.largest_x),
        "intercept": pytest.approx(data.best.intercept, rel=1e-9, abs=1e-12 * y_size),
        "SSE": pytest.approx(bowl.least_sse, rel=1e-9, abs=1e-24 * y_size**2),
    }
    if bowl.syy:
        expected["R2"] = pytest.approx(1 - bowl.least_sse / bowl.syy, rel=1e-9)
    assert {name: float(value) for name, value in found} == expected


@pytest.mark.parametrize("case", cases.WITH_A_LINE)
@pytest.mark.parametrize("command", [(sys.executable, "fit.py"), ("Rscript", "fit.R")], ids=["Python", "R"])
def test_the_scripts_print_the_apps_numbers(command, case, tmp_path):
    if not shutil.which(command[0]):
        pytest.skip("Install R (on Debian: apt-get install r-base-core).")
    study = cases.WITH_A_LINE[case]()
    run = subprocess.run(command, cwd=unpacked(study, tmp_path), capture_output=True, text=True, check=True)
    assert run.stderr == ""
    assert_agrees(map(str.split, run.stdout.splitlines()), study.data)


def penguin_model():
    study = cases.chosen(sources.bundled("penguins"), x_transform="log10")
    flipper = "flipper_length_mm"
    study.choose_predictors((flipper, "species", "year"))
    study.choose_terms(Terms(((flipper, flipper), (flipper, "species")), (("species", "Gentoo"),)))
    return study, subjects.of_multiple(study)


def assert_model_agrees(found, model):
    intercept, *slopes = model.fit.coefficients
    sse = sum(model.fit.residuals**2)
    expected = {f"slope{at}": slope for at, slope in enumerate(slopes, 1)}
    expected |= {"intercept": intercept, "SSE": sse, "R2": 1 - sse / (len(model.fit.y) * model.fit.y.var())}
    assert {name: float(value) for name, value in found} == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("command", [(sys.executable, "fit.py"), ("Rscript", "fit.R")], ids=["Python", "R"])
def test_the_scripts_print_a_multiple_regressions_numbers(command, tmp_path):
    if not shutil.which(command[0]):
        pytest.skip("Install R (on Debian: apt-get install r-base-core).")
    study, subject = penguin_model()
    run = subprocess.run(
        command, cwd=unpacked(study, tmp_path, subject), capture_output=True, text=True, check=True
    )
    assert_model_agrees(map(str.split, run.stdout.splitlines()), study.regression)


@pytest.mark.parametrize("data", ["salary", "auto_mpg"])
@pytest.mark.parametrize(
    "settings",
    [
        {"degree": 1},
        {"degree": 10, "split": 3},
        {"view": 1, "degree": 3},
        {"view": 2, "penalty": 12},
        {"view": 3, "ridge": 20},
        {"view": 3, "method": 1, "lasso": 30},
    ],
    ids=str,
)
@pytest.mark.parametrize("command", [(sys.executable, "fit.py"), ("Rscript", "fit.R")], ids=["Python", "R"])
def test_the_scripts_print_the_numbers_of_a_model_from_overfitting(command, settings, data, tmp_path):
    if not shutil.which(command[0]):
        pytest.skip("Install R (on Debian: apt-get install r-base-core).")
    study, settings = cases.chosen(sources.bundled(data)), OverfittingSettings(**settings)
    folder = unpacked(study, tmp_path, subjects.of_held_out(study, settings))
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    model = held_out.chosen_model(study, settings)
    intercept, *slopes = model.coefficients
    expected = {f"slope{at}": slope for at, slope in enumerate(slopes, 1)}
    expected |= {"intercept": intercept, "training_RMSE": model.training_error, "test_RMSE": model.test_error}
    found = {name: float(value) for name, value in map(str.split, run.stdout.splitlines())}
    assert found == pytest.approx(expected, rel=1e-6)
    assert number(found["test_RMSE"]) in (folder / files.REPORT).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def calculated(tmp_path_factory):
    """Every case's data.csv with its formulas pasted beside the first row, as LibreOffice works it out."""
    if not shutil.which("soffice"):
        pytest.skip("Install LibreOffice (on Debian: apt-get install libreoffice-calc).")
    folder = tmp_path_factory.mktemp("sheets")
    reports = {case: (make(), None) for case, make in cases.WITH_A_LINE.items()} | {
        "multiple": penguin_model()
    }
    for case, (study, subject) in reports.items():
        handed_in = unpacked(study, folder / case, subject)
        lines = (handed_in / "formulas.txt").read_text().splitlines()
        formulas = [line.split("=") for line in lines if "=" in line]
        # Saved as a plain number, a tiny result would be cut at 20 decimals.
        pasted = "".join(
            f',{name.strip()},"=TEXT({formula},""0.{"0" * 14}E+00"")"' for name, formula in formulas
        )
        names, first, rest = (handed_in / "data.csv").read_bytes().split(b"\r\n", 2)
        (folder / f"{case}.csv").write_bytes(
            b"\r\n".join([names, first + f",results{pasted}".encode(), rest])
        )
    command = [
        *("soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"),
        "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true",  # The last runs formulas.
        *("--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,false"),
        *("--outdir", folder / "calculated", *folder.glob("*.csv")),
    ]
    subprocess.run(command, capture_output=True, check=True, timeout=300)
    return folder / "calculated"


@pytest.mark.parametrize("case", cases.WITH_A_LINE)
def test_the_formulas_give_the_apps_numbers_and_the_names_stay_text(calculated, case):
    with (calculated / f"{case}.csv").open(encoding="utf-8-sig", newline="") as sheet:
        header, first, *_ = csv.reader(sheet)
    cells = first[first.index("results") + 1 :]
    assert_agrees(zip(cells[::2], cells[1::2], strict=True), cases.WITH_A_LINE[case]().data)
    assert [name[0] for name in header[:2]] == ["x", "y"]


def test_the_formulas_give_a_multiple_regressions_numbers(calculated):
    with (calculated / "multiple.csv").open(encoding="utf-8-sig", newline="") as sheet:
        _, first, *_ = csv.reader(sheet)
    cells = first[first.index("results") + 1 :]
    assert_model_agrees(zip(cells[::2], cells[1::2], strict=True), penguin_model()[0].regression)


def test_the_data_holds_the_rows_as_fitted_beside_the_values_they_came_from():
    frame = read_table(reproduce.csv(cases.logs_in_a_group().data)).frame
    assert list(frame) == ["x: log₁₀ of u", "y: log₁₀ of v", "source of x: u", "source of y: v"]
    assert frame.iloc[:, 0].tolist() == [0, 1, 2, 3]
    assert frame.iloc[:, 3].tolist() == [2, 30, 150, 4000]


def test_dates_are_written_both_as_days_and_as_dates():
    assert b"\r\n31,5,2024-02-01\r\n" in reproduce.csv(cases.dated().data)


@pytest.mark.parametrize("case", cases.WITHOUT_A_LINE)
def test_without_a_best_line_the_zip_has_no_code_that_would_invent_one(case, tmp_path):
    names = {path.name for path in unpacked(cases.WITHOUT_A_LINE[case](), tmp_path).iterdir()}
    assert names == {"regression-report.html", "data.csv"}
