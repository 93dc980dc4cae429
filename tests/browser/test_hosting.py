"""The recipes in docs/hosting.md, tried with a real nginx and a mock of a learning platform, on loopback."""

import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from linreg_ui.paths import ROOT
from tests.browser.actions import in_tools, open_lesson, press, upload
from tests.browser.class_actions import expect_lines, join, release, start_class
from tests.browser.mock_site import mock_site

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="Install nginx and openssl.")

GUIDE = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
LOCATION = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
FRAME = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    ssl_certificate cert.pem; ssl_certificate_key key.pem;
    server {{ listen 127.0.0.1:{port} ssl; {location} }}
}}
"""
CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stats.test -keyout key.pem -out cert.pem"
FILE = b"hours,marks\n1,2\n2,6\n3,7\n"


# Like Streamlit Community Cloud: every address gives a page that frames the app at /~/+/.
COMMUNITY_CLOUD = (
    LOCATION.replace("/linreg/", "/~/+/").replace(":8501;", ":8501/;")
    + """
location / {
    default_type text/html;
    return 200 '<iframe width=1300 height=740></iframe><script>document.querySelector("iframe").src =
        "/~/+" + location.pathname + location.search + location.hash</script>';
}"""
)


@contextmanager
def proxy(folder, port, location, server):
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    config = folder / "nginx.conf"
    config.write_text(FRAME.format(port=port, location=location.replace("http://127.0.0.1:8501", server.url)))
    with subprocess.Popen([NGINX, "-p", folder, "-c", config, "-e", "stderr"]) as nginx:
        try:
            while not harness.is_listening(port):
                assert nginx.poll() is None, "nginx refused the configuration"
                time.sleep(0.05)
            yield
        finally:
            nginx.kill()


@contextmanager
def hosted(folder, location=LOCATION):
    port = harness.free_port()
    with mock_site(folder) as platform_port:

        def here(text):
            text = text.replace("https://lms.example.edu", f"http://lms.test:{platform_port}")
            return text.replace("stats.example.edu", f"stats.test:{port}")

        flags = shlex.split(here(re.search(r"^linreg-lab (.*--embed-in.*)$", GUIDE, re.MULTILINE)[1]))
        (folder / "index.html").write_text(here(re.search(r"<iframe.*</iframe>", GUIDE)[0]))
        command = [sys.executable, "-m", "linreg_ui", *flags]
        with harness.serve(command, cwd=ROOT) as server, proxy(folder, port, location, server):
            yield SimpleNamespace(url=flags[1], server=server, platform_port=platform_port)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with hosted(folder) as running:
        running.access_log = folder / "access.log"
        yield running


@pytest.fixture
def page(browser):
    with browser.new_context(ignore_https_errors=True, viewport={"width": 1366, "height": 768}) as context:
        yield context.new_page()


def test_an_upload_and_a_class_work_at_the_public_url(site, visit):
    instructor = visit(f"{site.url}data", ignore_https_errors=True)
    upload(instructor, FILE)
    open_lesson(instructor, "Class")
    link = start_class(instructor)
    assert link.startswith(f"{site.url}join#")
    student = join(visit, link, ignore_https_errors=True)
    expect(student.get_by_text("x: hours", exact=True)).to_be_visible()
    lines = [release(student, 50)]
    expect_lines(instructor, lines)
    instructor.reload()
    expect_lines(instructor, lines)
    log = site.access_log.read_text()
    assert "/linreg/class-live" in log
    assert urlsplit(link).fragment.removeprefix("class=") not in log


def test_links_that_are_made_on_the_server_itself_lead_to_the_public_url(site, visit):
    page = visit(f"{site.server.url}/linreg/r-squared")
    press(page, "Share")
    assert page.get_by_role("textbox", name="Link").input_value().startswith(f"{site.url}r-squared?")


def test_a_proxy_that_does_not_pass_the_host_name_on_works_too(tmp_path, visit):
    with hosted(tmp_path, LOCATION.replace("proxy_set_header Host $http_host;", "")) as site:
        link = start_class(visit(f"{site.url}class", ignore_https_errors=True))
        assert link.startswith(site.url)
        join(visit, link, ignore_https_errors=True)


def test_under_another_host_name_the_page_says_what_to_set(site, page):
    address = site.url.replace("stats.test", "other.test")
    page.goto(address)
    expect(page.get_by_text(f"linreg-lab --public-url {address}", exact=True)).to_be_visible()
    assert address in site.server.log.read_text()


def framed(page, address):
    page.goto(address)
    return page.frame_locator("iframe")


def test_on_a_mock_of_community_cloud_the_pages_own_remedy_works(tmp_path, page):
    port = harness.free_port()
    public = f"https://lab.test:{port}/"
    with harness.serve(cwd=tmp_path) as server, proxy(tmp_path, port, COMMUNITY_CLOUD, server):
        secret = framed(page, public).locator("h2:has-text('Community Cloud') ~ p code").first.inner_text()
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "secrets.toml").write_text(secret)
    with harness.serve(cwd=tmp_path) as server, proxy(tmp_path, port, COMMUNITY_CLOUD, server):
        link = (
            framed(page, f"{public}homework").get_by_role("link", name="Student link").get_attribute("href")
        )
        assert link.startswith(f"{public}homework?")
        expect(framed(page, link).get_by_label("Your student ID")).to_be_visible()
        page.goto(link.replace(public, f"{public}~/+/"))
        expect(page.get_by_label("Your student ID")).to_be_visible()
        app = framed(page, f"{public}class")
        app.get_by_role("button", name="Start a class").click()
        link = app.get_by_role("link", name="Join link").get_attribute("href")
        assert link.startswith(f"{public}join#")
        expect(framed(page.context.new_page(), link).get_by_test_id("handle-right")).to_be_visible()
        assert "Refused" not in server.log.read_text()


def test_streamlit_run_takes_renders_variable_and_links_ignore_the_page_around_the_app(
    tmp_path, page, monkeypatch
):
    port = harness.free_port()
    public = f"https://lab.test:{port}"
    monkeypatch.setenv("RENDER_EXTERNAL_URL", public)
    around = """location /course/ {
        default_type text/html; return 200 '<iframe src="/r-squared" width=1300 height=740></iframe>';
    }"""
    with harness.serve() as server, proxy(tmp_path, port, LOCATION.replace("/linreg/", "/") + around, server):
        app = framed(page, f"{public}/course/week3.html")
        in_tools(app).get_by_role("button", name="Share").click()
        assert app.get_by_role("textbox", name="Link").input_value().startswith(f"{public}/r-squared?")


def test_the_site_that_was_named_can_embed_the_app_with_uploads_and_downloads(site, page):
    page.goto(f"http://lms.test:{site.platform_port}/")
    app = page.locator("iframe").element_handle().content_frame()
    harness.settle(app)
    open_lesson(app, "Your data")
    upload(app, FILE)
    with page.expect_download() as saved:
        press(app, "Download as CSV")
    assert "3,7" in saved.value.path().read_text()
    open_lesson(app, "Fit by hand")
    press(app, "Explore")
    expect(app.get_by_text("x: hours", exact=True)).to_be_visible()
    assert app.url.count("embed=true") == 1
    page.once("dialog", lambda dialog: dialog.accept())
    with app.expect_navigation(url=re.compile(r"/linreg/\?embed=true$")):
        in_tools(app).get_by_role("button", name="Forget").click()


def test_an_iframe_that_can_save_says_that_its_work_may_be_erased(tmp_path, page):
    """Both are on one host, where no browser blocks an iframe's storage."""
    with mock_site(tmp_path) as port:
        platform = f"http://127.0.0.1:{port}"
        with harness.serve([sys.executable, "-m", "linreg_ui", "--embed-in", platform], cwd=ROOT) as server:
            frame = f'<iframe src="{server.url}/data?embed=true" width="1300" height="740"></iframe>'
            (tmp_path / "index.html").write_text(frame)
            page.goto(platform)
            app = page.locator("iframe").element_handle().content_frame()
            expect(app.get_by_role("button", name="Saved only for now")).to_be_visible()
            upload(app, FILE)
            expect(app.get_by_text("erase work that is saved here")).to_be_visible()


def test_an_iframe_moves_its_file_and_edits_to_a_tab_of_its_own(site, page):
    page.goto(f"http://lms.test:{site.platform_port}/")
    app = page.locator("iframe").element_handle().content_frame()
    harness.settle(app)
    open_lesson(app, "Your data")
    upload(app, FILE)
    app.locator(".grid input").nth(1).fill("44")
    with page.expect_popup() as opened:
        app.get_by_role("button", name="Open in a tab of its own").dblclick()
    own = opened.value
    expect(own.locator(".grid input").nth(1)).to_have_value("44")
    assert len(page.context.pages) == 2
    page.close()
    own.reload()
    expect(own.locator(".grid input").nth(1)).to_have_value("44")
    expect(in_tools(own).get_by_role("button", name="Saved in this browser")).to_be_visible()


def test_an_iframe_that_cannot_keep_a_key_starts_or_joins_a_class_in_its_own_tab(site, page):
    page.context.add_init_script("if (top !== window) Storage.prototype.setItem = () => { throw Error(); };")
    page.goto(f"http://lms.test:{site.platform_port}/")
    app = page.locator("iframe").element_handle().content_frame()
    open_lesson(app, "Class")
    with page.expect_popup() as opened:
        app.get_by_role("link", name="in a tab of its own").click()
    expect(app.get_by_role("button", name="Start a class")).to_have_count(0)
    link = start_class(opened.value)
    opened.value.reload()
    expect(opened.value.get_by_role("link", name="Join link")).to_have_attribute("href", link)
    app.get_by_label("Class code").fill(link.partition("#class=")[2])
    with page.expect_popup() as joined:
        app.get_by_role("button", name="Join").click()
    expect(joined.value.get_by_test_id("handle-right")).to_be_visible()


def test_no_other_site_can_embed_it(site, page):
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.goto(f"http://other.test:{site.platform_port}/")
    expect(page.frame_locator("iframe").get_by_test_id("stApp")).to_have_count(0)
