"""What the core needs, and what its manual promises."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import linreg_core as lr

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "core.md").read_text(encoding="utf-8")


def test_importing_the_core_loads_only_numpy_and_the_standard_library():
    code = "import sys, numpy.random; old = {*sys.modules}; import linreg_core; print(*{*sys.modules} - old)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    packages = {name.split(".")[0] for name in loaded.stdout.split()}
    assert packages - sys.stdlib_module_names - {"numpy"} == {"linreg_core"}


def test_each_documented_name_is_in_the_package_and_in_the_module_that_the_manual_gives():
    rows = re.findall(r"^\| ([a-z_, ]+) \| (`.*) \|$", MANUAL, flags=re.MULTILINE)
    assert {"checks", "by_hand"} <= {modules for modules, _ in rows}
    for modules, names in rows:
        found = [importlib.import_module(f"linreg_core.{module}") for module in modules.split(", ")]
        for name in re.findall(r"`(\w+)`", names):
            assert any(getattr(module, name, None) is getattr(lr, name) for module in found), name


def test_every_module_is_in_a_table_of_the_manual():
    cells = re.findall(r"^\| ([a-z_, ]+) \|", MANUAL, flags=re.MULTILINE)
    listed = {module for cell in cells for module in cell.split(", ")}
    assert {path.stem for path in (ROOT / "linreg_core").glob("[a-z]*.py")} == listed
