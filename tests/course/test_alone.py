"""The course runs with NumPy as its only compiled library, and with no host."""

import json
import subprocess
import sys

import pytest

from linreg_ui import course
from linreg_ui.course import pages, results_table
from linreg_ui.course.blocks import block_json
from linreg_ui.datasets import sources
from linreg_ui.lessons import LESSONS
from linreg_ui.paths import ROOT
from linreg_ui.state import Study
from tests.lessons.student import words_in

WHOLE_COURSE = """
import json, sys
before = set(sys.modules)
from linreg_ui import course
from linreg_ui.course import pages, results_table
from linreg_ui.homework import hand_in, planning
from linreg_ui.lessons import LESSONS

for page, lesson in LESSONS.items():
    for step in lesson.titles:
        json.dumps(course.opened(f"/{pages.path_of(page)}?v=1&data=penguins&step={step}"))
json.dumps(course.opened("/course?v=1&data=penguins&step=statistics"))
tab = course.Tab(page="homework")
tab.visit.homework.begin(planning.assignment_of(tab.visit.homework, tab.visit.study).packed)
for do, text in ("name", "A Student"), ("id", "1"), ("start", ""):
    course.apply(tab, {"kind": "homework", "do": do, "work": tab.visit.homework.open, "text": text})
assert course.screen(tab) and results_table.blocks(tab.visit.study)
assert b"<svg" in hand_in.write(tab.visit.homework.doing)
loaded = {name.partition(".")[0] for name, module in sys.modules.items() if getattr(module, "__file__", None)}
print(json.dumps(sorted(loaded - before - sys.stdlib_module_names)))
"""


def test_every_step_and_a_hand_in_load_only_numpy_and_the_markdown_parser():
    done = subprocess.run([sys.executable, "-c", WHOLE_COURSE], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    loaded = {name for name in json.loads(done.stdout) if not name.startswith("_sysconfig")}
    assert loaded == {"linreg_core", "linreg_ui", "markdown_it", "mdurl", "numpy"}


@pytest.mark.parametrize("page", LESSONS)
def test_a_new_visitor_is_sent_the_lessons_heading_and_its_first_step(page):
    sent = json.loads(json.dumps(course.opened(f"/some/path/{pages.path_of(page)}?v=1&data=penguins")))
    heading, step = sent["screen"]
    title, bar = heading["blocks"]
    assert title["title"] == LESSONS[page].title
    assert "Palmer penguins · 342 rows" in words_in(title)
    assert [place["isOpen"] for place in bar["data"]["places"]].index(True) == 0
    assert step["data"]["card"]["heading"].startswith("Step 1 of")


def test_the_results_table_is_a_record_with_the_fits_numbers():
    copy, *tables = map(block_json, results_table.blocks(Study(sources.bundled("five_points"))))
    rows = {words_in([row[0]]): words_in([row[1]]) for table in tables for row in table["rows"]}
    assert (rows["Slope, m"], rows["Intercept, c"]) == ("0.4", "2.4")
    assert "Slope, m\t0.4" in copy["data"]["text"]
