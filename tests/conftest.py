import os
from pathlib import Path

import pytest

BROWSER_TESTS = Path(__file__).with_name("browser")
QUICK_BROWSER_TEST = BROWSER_TESTS / "test_main_job.py"


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `make test`, and run by `make test-all`")


@pytest.hookimpl(tryfirst=True)  # Before -m selects.
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS) and item.path != QUICK_BROWSER_TEST:
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test may skip for want of a program on someone's laptop, but CI must run them all."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report
