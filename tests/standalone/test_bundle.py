import shutil
import subprocess

import pytest

from linreg_ui import static_files
from linreg_ui.standalone.bundle import COMMENT_LINES, bundle

FILES = {
    "a/main.js": 'import { next } from "../count.js";\nimport {\n  twice,\n} from "./twice.js";\n'
    "const count = 9;\nconsole.log(next(), twice(), count);",
    "a/twice.js": 'import { next } from "../count.js";\nexport function twice() { return [next(), next()]; }',
    "count.js": "let count = 0;\nexport const next = () => ++count;",
    "unused.js": "console.log('unused');",
}


@pytest.mark.skipif(not shutil.which("node"), reason="Install Node (on Debian: apt-get install nodejs).")
def test_each_module_runs_once_and_keeps_its_own_names():
    ran = subprocess.run(["node"], input=bundle("a/main.js", FILES), capture_output=True, text=True)
    assert ran.stdout == "1 [ 2, 3 ] 9\n"


@pytest.mark.parametrize(
    "code",
    [
        "export let changing = 0;",
        "export default 1;",
        'import * as all from "./count.js";',
        'import { next as other } from "./count.js";',
        "new URL(import.meta.url);",
        "'</SCRIPT>';",
    ],
)
def test_what_would_not_work_in_one_script_is_refused(code):
    with pytest.raises(ValueError, match=r"odd\.js cannot be bundled"):
        bundle("odd.js", FILES | {"odd.js": code})


def test_lines_of_comment_are_left_out_and_code_beside_a_comment_is_kept():
    code = '// Gone.\n/** Gone\n * too. */\n/** Kept. */ const a = "//";\n/** Gone. */\nconsole.log(a);\n'
    joined = bundle("a.js", {"a.js": code})
    assert "Gone" not in joined
    assert subprocess.run(["node"], input=joined, capture_output=True, text=True).stdout == "//\n"


def test_no_template_literal_of_ours_has_a_line_that_would_be_taken_for_a_comment():
    for name, code in static_files.FILES.items():
        *before_comments, _ = COMMENT_LINES.split(code) if name.endswith(".js") else [""]
        assert not any(part.count("`") % 2 for part in before_comments), name
