"""Students have no compiler, so every dependency must have a wheel for their system. It asks the index."""

import subprocess
import sys

import pytest

from linreg_ui.paths import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("system", ["windows", "macos", "linux"])
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_dependency_has_a_wheel(python, system):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", "--no-python-downloads"]
    target = [f"--python-version={python}", f"--python-platform={system}", f"--python={sys.executable}"]
    done = subprocess.run([*command, *target, ROOT / "requirements.txt"], capture_output=True, text=True)
    assert "streamlit==" in done.stdout, done.stderr
