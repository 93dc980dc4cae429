"""How the exported site arrives: on awkward hosts, over a failing network, offline, and across an update."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import PlainHandler
from linreg_ui.course import pages
from linreg_ui.datasets import linked_table, sources
from linreg_ui.lessons import LESSONS
from linreg_ui.site import downloads, runtime
from linreg_ui.site.contents import Contents, NamedTable
from tests.browser.actions import in_menu
from tests.browser.site import SUB_PATH, Site, export, serve_site
from tests.browser.test_install import python, wheel

START_MS = 90_000
LINK = "/correlation?v=1&data=penguins"


@pytest.fixture
def student(browser):
    """A new browser profile, which must meet no script error and ask no other host for anything."""
    faults = []
    with browser.new_context() as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        own = re.compile(r"(blob:|data:|http://(127\.0\.0\.1|lan\.test):)")
        context.on("request", lambda request: own.match(request.url) or faults.append(request.url))
        yield context
    assert not faults


def open_tab(student, url):
    page = student.new_page()
    page.goto(url)
    return page


def expect_penguins(page):
    """Only Python can open a link's data."""
    expect(page.get_by_test_id("task")).to_be_visible(timeout=START_MS)
    expect(page.get_by_text("Palmer penguins").filter(visible=True).first).to_be_visible()


def expect_every_board(page):
    for lesson in LESSONS.values():
        in_menu(page).get_by_role("link", name=lesson.title, exact=True).click()
        expect(page.get_by_role("heading", name=lesson.title, exact=True)).to_be_visible()
        expect(page.locator(".board svg").first).to_be_visible()


def eventually(page, function):
    """Playwright's own wait does not await a promise."""
    deadline = time.monotonic() + START_MS / 1000
    while not page.evaluate(function):
        assert time.monotonic() < deadline, function
        page.wait_for_timeout(100)


def version_of(site):
    (folder,) = (site.folder / "app").iterdir()
    return f"app/{folder.name}"


def until_copied(page, site):
    """Waits until the service worker of the version on the host has taken over."""
    last = json.dumps(f"{site.url}/{version_of(site)}/index.html")
    eventually(
        page,
        f"""async () => {{
            const {{ active, installing, waiting }} = await navigator.serviceWorker.ready;
            return (await caches.match({last})) && !installing && !waiting && active.state === "activated";
        }}""",
    )


def contents_with(name):
    source = sources.bundled(name)
    packed = linked_table.pack_columns(source, source.table.columns, name)
    return Contents(tables=(NamedTable(name, tuple(source.table.columns.names), packed),))


def test_one_visit_is_enough_for_every_page_and_board_offline(student, site_root):
    asked = []

    class Counting(PlainHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with serve_site(site_root, Counting) as site:
        page = open_tab(student, site.url + LINK)
        expect_penguins(page)
        until_copied(page, site)
        eventually(page, f"caches.match('{site.url}/{version_of(site)}/bytecode.bin').then(Boolean)")
        page.close()
    archives = [path for path in asked if path.endswith(".bin")]
    assert len(archives) == len(set(archives)) == 4
    page = open_tab(student, f"{site.url}{LINK}#kept")
    expect_penguins(page)
    assert page.evaluate("performance.getEntriesByType('navigation')[0].name").endswith("penguins#kept")
    expect_every_board(page)
    for name, title in pages.TITLES.items():
        assert title in page.goto(f"{site.url}/{pages.path_of(name)}").text()


def test_a_host_with_wrong_types_on_plain_http_works_with_no_service_worker(student, site_root):
    class Careless(PlainHandler):
        def guess_type(self, path):
            return super().guess_type(path) if path.endswith((".html", ".js", ".css")) else "text/plain"

    with serve_site(site_root, Careless) as site:
        page = open_tab(student, site.url.replace("127.0.0.1", "lan.test") + LINK)
        expect_penguins(page)
        assert page.evaluate("[navigator.serviceWorker, window.caches]") == [None, None]


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_a_sandboxed_frame_works(student, site_root, sandbox):
    class Open(PlainHandler):
        """As GitHub Pages does. A frame with no origin of its own can read nothing without this header."""

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

    with serve_site(site_root, Open) as site:
        page = open_tab(student, site.url.removesuffix(SUB_PATH))
        page.set_content(
            f'<iframe sandbox="{sandbox}" src="{site.url}{LINK}" width=1200 height=700></iframe>'
        )
        expect_penguins(page.frame_locator("iframe"))


@pytest.mark.parametrize("mishap", ["refused", "cut short", "cut short with no length", "another page"])
def test_a_failed_download_says_so_and_only_that_part_is_fetched_again(student, site_root, mishap):
    asked = []

    class Failing(PlainHandler):
        is_mended = False

        def do_GET(self):
            asked.append(self.path)
            if self.is_mended or not self.path.endswith("packages.bin"):
                return super().do_GET()
            whole = Path(self.translate_path(self.path)).read_bytes()
            self.send_response(503 if mishap == "refused" else 200)
            self.send_header("Cache-Control", "no-store" if mishap == "refused" else "max-age=600")
            if mishap == "cut short":
                self.send_header("Content-Length", str(len(whole)))
            self.end_headers()
            return self.wfile.write(whole[: len(whole) // 2] if "cut" in mishap else b"<h1>Sign in</h1>")

    with serve_site(site_root, Failing) as site:
        page = open_tab(student, site.url + LINK)
        expect(page.get_by_text("did not finish downloading")).to_be_visible(timeout=START_MS)
        Failing.is_mended = True
        asked.clear()
        page.get_by_role("button", name="Try again").click()
        expect_penguins(page)
        assert {Path(path).name for path in asked if path.endswith(".bin")} == {"packages.bin"}


def test_the_bar_shows_the_share_of_the_bytes_that_have_come(student, site_root):
    rest = threading.Event()

    class Pausing(PlainHandler):
        def copyfile(self, source, output):
            if self.path.endswith("pyodide.bin"):
                output.write(source.read(1_000_000))
                rest.wait(60)
            super().copyfile(source, output)

    with serve_site(site_root, Pausing) as site:
        sizes = {file.name: file.stat().st_size for file in site.folder.rglob("*.bin")}
        share = 1 - (sizes["pyodide.bin"] - 1_000_000) / sum(sizes.values())
        page = open_tab(student, site.url + LINK)
        eventually(page, f"Math.abs(document.querySelector('progress')?.value - {share}) < 0.01")
        rest.set()
        expect_penguins(page)


def test_an_update_spares_an_open_tab_and_another_copy_and_later_clears_the_old_version(student, tmp_path):
    export(tmp_path)
    shutil.copytree(tmp_path / SUB_PATH, tmp_path / f"{SUB_PATH}2")

    def update(name):
        export(tmp_path, contents_with(name))
        page = open_tab(student, site.url + LINK)
        expect_penguins(page)
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
        assert set(re.findall(r"app/\w+", loaded)) == {version_of(site)}
        until_copied(page, site)
        return page

    def kept_by(page, url):
        names = page.evaluate("caches.keys()")
        return {name.split()[-1] for name in names if f" {url}/ app/" in name}

    with serve_site(tmp_path) as site:
        first, copy = version_of(site), Site(f"{site.url}2", tmp_path / f"{SUB_PATH}2")
        with open_tab(student, copy.url + LINK) as page:
            until_copied(page, copy)
        old = open_tab(student, site.url + LINK)
        expect_penguins(old)
        until_copied(old, site)
        update("five_points").close()
        expect_every_board(old)
        assert old.evaluate(f"fetch('{site.url}/{first}/icon.svg').then(({{ ok }}) => ok)")
        old.close()
        page = update("bill_tip")
        assert kept_by(page, site.url) == {version_of(site)}
        assert kept_by(page, copy.url) == {first}
        page.close()
    expect_penguins(open_tab(student, site.url + LINK))


def test_a_half_uploaded_update_leaves_the_whole_old_version_for_use_offline(student, tmp_path):
    with serve_site(export(tmp_path)) as site:
        first = version_of(site)
        page = open_tab(student, site.url + LINK)
        until_copied(page, site)
        stale = (site.folder / "course" / "index.html").read_bytes()
        export(tmp_path, contents_with("five_points"))
        (site.folder / "course" / "index.html").write_bytes(stale)
        state = page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((done) => installing.addEventListener("statechange", done));
            return installing.state;
        }""")
        assert state == "redundant"
        page.close()
    page = open_tab(student, site.url + LINK)
    expect_penguins(page)
    assert first in page.content()


def test_the_runtime_leaves_out_numpys_tests_and_ships_every_licence(site_root):
    assert not [
        name for name in runtime.used_files(downloads.NUMPY) if re.search(r"/tests/|f2py/|\.pyi", name)
    ]
    licences = (site_root / SUB_PATH / "licences.txt").read_text("utf-8")
    holders = (
        "Mozilla Public",
        "Python Software Foundation",
        "Emscripten",
        "NumPy Developers",
        "Taneli Hukkinen",
    )
    assert [each for each in (*holders, "ExecutableBookProject", "Linreg Lab") if each not in licences] == []


def test_an_installed_package_exports_with_neither_npm_nor_the_checkout(student, site_root, tmp_path):
    installed = tmp_path / "installed"
    python("-m", "pip", "install", "--no-deps", "--target", installed, wheel(tmp_path))
    command = [sys.executable, "-m", "linreg_ui", "export", f"root/{SUB_PATH}"]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed), "PATH": ""}, check=True
    )
    with serve_site(tmp_path / "root") as site:
        expect_penguins(open_tab(student, site.url + LINK))
