"""What a browser downloads, and what an open tab does when the server is upgraded."""

import re
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks import harness
from benchmarks.loading import visit_cost
from linreg_ui.paths import ROOT
from linreg_ui.static_files import VERSION
from tests.browser.actions import EXPLORE, line
from tests.browser.class_actions import release, start_class
from tests.browser.poor_network import reconnected


def test_a_first_visit_is_compressed_and_a_second_is_cached(browser, server):
    with browser.new_context() as context:
        first, second = visit_cost(context, server.url), visit_cost(context, server.url)
    assert first.kilobytes <= 1400
    assert second.requests <= 8


def test_joining_a_class_takes_one_small_request(browser, visit):
    link = start_class(visit("/class?data=penguins"))
    with browser.new_context() as context:
        cost = visit_cost(context, link)
    assert cost.requests == 1
    assert cost.kilobytes <= 100


def test_a_tab_that_is_open_during_an_upgrade_reloads_with_its_work_and_mixes_no_files(visit, tmp_path):
    for name in ("linreg_core", "linreg_ui", "pages", "data", ".streamlit"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "app.py", tmp_path)
    with (tmp_path / "linreg_ui" / "static" / "board" / "model.js").open("a") as module:
        module.write("window.isUpgraded = true;\n")
    with harness.serve() as old:
        page = visit(old.url + EXPLORE)
        mine = release(page, 50)
        harness.settle(page)
    with harness.serve([*harness.APP[:-1], "app.py"], cwd=tmp_path, port=urlsplit(old.url).port):
        page.wait_for_function("() => window.isUpgraded", timeout=90_000)
        reconnected(page)
        expect(page.get_by_test_id("my-line")).to_be_attached()
        assert line(page) == mine
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    (version,) = set(re.findall(r"/app/(\w+)/", loaded))
    assert version != VERSION
