"""The Dockerfile's own commands, run in a new virtual environment. No container engine is needed."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from benchmarks import harness
from linreg_ui.paths import ROOT
from tests.browser.actions import value
from tests.browser.class_actions import join, start_class

STEPS = re.findall(r"^([A-Z]+) (.*)$", (ROOT / "Dockerfile").read_text(encoding="utf-8"), re.MULTILINE)


def step(keyword, containing=""):
    return next(words for name, words in STEPS if name == keyword and containing in words)


def test_the_app_runs_as_the_user_that_was_made_for_it():
    assert int(step("USER")) > 0
    assert f"--uid {step('USER')} " in step("RUN", "useradd")


@pytest.mark.skipif(sys.platform == "win32", reason="The Dockerfile's commands need a POSIX shell.")
def test_what_is_copied_installs_and_serves_a_class_at_the_public_url(visit, tmp_path, monkeypatch):
    source, environment = tmp_path / "source", tmp_path / "environment"
    for name in re.findall(r"^!(.*)$", (ROOT / ".dockerignore").read_text(encoding="utf-8"), re.MULTILINE):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    monkeypatch.setenv("PATH", f"{environment / 'bin'}{os.pathsep}{os.defpath}")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    install = step("RUN", "pip install").replace(step("COPY").split()[1], shlex.quote(str(source)))
    subprocess.run(install, shell=True, check=True, capture_output=True)
    shutil.rmtree(source)

    port = harness.free_port()
    public_url = f"http://stats.test:{port}/lab/"
    monkeypatch.setenv("PORT", str(port))
    monkeypatch.setenv("LINREG_LAB_PUBLIC_URL", public_url)
    # Here there is no container to keep it private, so it listens on loopback.
    command = [part.replace("0.0.0.0", "127.0.0.1") for part in json.loads(step("CMD"))]
    with harness.serve(command, cwd=tmp_path, port=port):
        assert value(visit(f"{public_url}?data=five_points&line=1,0")) == pytest.approx(9)
        link = start_class(visit(f"{public_url}class"))
        assert link.startswith(f"{public_url}join#")
        join(visit, link)
