"""What a real server prints and opens as it starts. The browser is a program that records its address."""

import shlex
import sys
import time
from contextlib import contextmanager

import pytest
import requests

from benchmarks import harness
from linreg_ui.paths import ROOT

COMMAND = (sys.executable, "-m", "linreg_ui")
RECORDER = "import pathlib, sys; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])"


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The file that gets the address, on a computer with a screen."""
    record = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", f"{shlex.join([sys.executable, '-c', RECORDER, str(record)])} %s")
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.delenv("STREAMLIT_SERVER_HEADLESS", raising=False)
    return record


@contextmanager
def started(command, prefix="", **options):
    with harness.serve(command, cwd=ROOT, **options) as server, requests.Session() as http:
        http.trust_env = False
        http.get(f"{server.url}{prefix}/_stcore/health", timeout=60).raise_for_status()
        yield server


def address_in(record, seconds):
    deadline = time.monotonic() + seconds
    while not (record.exists() and record.read_text()):
        if time.monotonic() > deadline:
            return None
        time.sleep(0.05)
    return record.read_text()


@pytest.mark.parametrize(
    ("command", "prefix"), [(COMMAND, ""), ((*harness.APP, "--server.baseUrlPath=lab"), "/lab")]
)
def test_the_browser_opens_at_the_address_that_is_printed_with_no_advertisement(opened, command, prefix):
    with started(command, prefix, is_headless=False) as server:
        address = f"{server.url.replace('127.0.0.1', 'localhost')}{prefix}/"
        assert address_in(opened, 30) == address
        printed = server.log.read_text()
    assert f"Linreg Lab is running at {address}" in printed
    assert "streamlit" not in printed.lower()


@pytest.mark.slow
def test_a_named_browser_opens_even_where_no_screen_is_known(opened, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with started(COMMAND, is_headless=False):
        assert address_in(opened, 30)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "is_headless"),
    [([], True), (["--public-url=https://stats.test/"], False)],
    ids=["tests and the Dockerfile", "behind a proxy"],
)
def test_a_server_that_is_not_for_this_computer_opens_no_browser(opened, flags, is_headless):
    with started([*COMMAND, *flags], is_headless=is_headless) as server:
        assert address_in(opened, 1) is None
        assert "Linreg Lab is running at" in server.log.read_text()
