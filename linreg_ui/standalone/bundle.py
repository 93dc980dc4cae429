"""Joins one of the ES modules in static/, and all that it imports, into a single script.

Each module becomes a function that returns its exports. Only the forms that our modules use are understood:
`import { a, b } from "./file.js"`, and `export` before `const`, `function` or `class`.
Comments that have their lines to themselves are left out, since they are a quarter of the bytes.
"""

import json
import posixpath
import re
from collections.abc import Mapping

from linreg_ui import static_files

IMPORT = re.compile(r'^import \{((?:\s*\w+,)*(?:\s*\w+)?\s*)\} from "(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
COMMENT_LINES = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)
# Other imports and exports, and what would end a <script> element early.
UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|import\.meta|</script|<!--", re.MULTILINE | re.IGNORECASE)


def bundle(entry: str, files: Mapping[str, str] = static_files.FILES) -> str:
    """The module and its imports as one script.

    Raises ValueError for a module that would not work in the script.
    """
    joined: dict[str, str] = {}  # By name, each after those that it imports.

    def add(name: str) -> None:
        def link(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            if imported not in joined:
                add(imported)
            return f"const {{{found[1]}}} = modules[{json.dumps(imported)}];"

        exports = ", ".join(found[2] for found in EXPORT.finditer(files[name]))
        code = EXPORT.sub(r"\1", IMPORT.sub(link, COMMENT_LINES.sub("", files[name])))
        if found := UNSUPPORTED.search(code):
            raise ValueError(f"{name} cannot be bundled because of: {found[0]}")
        joined[name] = f"modules[{json.dumps(name)}] = (() => {{\n{code}\nreturn {{ {exports} }};\n}})();"

    add(entry)
    return "\n".join(['"use strict";', "const modules = {};", *joined.values()])
