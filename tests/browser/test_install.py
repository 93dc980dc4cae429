"""The installed command, run from another folder."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from linreg_ui.paths import ROOT
from tests.browser.actions import explore, value


def python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)


def wheel(folder):
    python("-m", "build", "--outdir", folder, ROOT)  # By way of the source archive, which must be whole too.
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy is not a git clone.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_command_runs_the_app_from_any_folder_with_its_own_settings(
    package, visit, tmp_path, monkeypatch
):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    python("-m", "pip", "install", "--no-deps", "--target", site, package(tmp_path))
    (elsewhere / ".streamlit").mkdir(parents=True)
    (elsewhere / ".streamlit" / "config.toml").write_text("[server]\nallowedHosts = ['other.example']\n")
    monkeypatch.setenv("PYTHONPATH", str(site))
    command = next(site.glob("*/linreg-lab*"))
    with harness.serve([str(command), "--server.baseUrlPath=lab"], cwd=elsewhere) as server:
        page = visit(f"{server.url}/lab/?data=five_points&line=1,0")
        assert value(page) == pytest.approx(9)
        explore(page, "R²")
        expect(page.get_by_test_id("stMetric").first).to_contain_text("0.3077")
