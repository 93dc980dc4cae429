import shutil
import subprocess

import pytest

from linreg_ui.standalone.bundle import bundle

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
