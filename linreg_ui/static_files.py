"""The files in static/, and the address that the browser gets them from.

They are read once, so a server that is upgraded while it runs does not serve new files as the old version.
"""

import hashlib

from linreg_ui.paths import PACKAGE

_FOLDER = PACKAGE / "static"
FILES = {
    path.relative_to(_FOLDER).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in (".js", ".css", ".svg")
}
# A change to any file changes every address, so a browser may keep the files for good.
VERSION = hashlib.sha256(repr(FILES).encode()).hexdigest()[:12]
ADDRESS = f"app/{VERSION}/"
