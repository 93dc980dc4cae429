"""The hosting recipe in docs/instructors.md, tried with a real nginx on loopback."""

import re
import shlex
import shutil
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import harness
from linreg_ui.paths import ROOT
from tests.browser.actions import open_lesson, upload
from tests.browser.class_actions import expect_lines, join, release, start_class

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
GUIDE = (ROOT / "docs" / "instructors.md").read_text(encoding="utf-8")
FRAME = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@pytest.fixture
def site(tmp_path):
    command = re.search(r"^linreg-lab (.*baseUrlPath.*)$", GUIDE, re.MULTILINE)[1]
    flags = shlex.split(command.replace("stats.example.edu", "127.0.0.1"))
    location = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
    with harness.serve([sys.executable, "-m", "linreg_ui", *flags], cwd=ROOT) as server:
        port, config = harness.free_port(), tmp_path / "nginx.conf"
        config.write_text(
            FRAME.format(port=port, location=location.replace("http://127.0.0.1:8501", server.url))
        )
        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", config, "-e", "stderr"]) as nginx:
            try:
                while not harness.is_listening(port):
                    assert nginx.poll() is None, "nginx refused the configuration"
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/linreg/"
            finally:
                nginx.kill()


@pytest.mark.skipif(NGINX is None, reason="Install nginx.")
def test_an_upload_and_a_class_work_under_a_path_prefix(site, visit, tmp_path):
    instructor = visit(f"{site}data")
    upload(instructor, b"hours,marks\n1,2\n2,6\n3,7\n")
    open_lesson(instructor, "Class")
    link = start_class(instructor)
    assert link.startswith(f"{site}class?")
    student = join(visit, link)
    expect(student.get_by_text("x: hours", exact=True)).to_be_visible()
    lines = [release(student, 50)]
    expect_lines(instructor, lines)
    instructor.reload()
    expect_lines(instructor, lines)
    log = (tmp_path / "access.log").read_text()
    assert "/linreg/class-live" in log
    assert urlsplit(link).fragment.removeprefix("class=") not in log
