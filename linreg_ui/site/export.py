"""Makes every file of the static site."""

import hashlib
import json
from collections.abc import Mapping

from linreg_ui import static_files
from linreg_ui.course import pages
from linreg_ui.site import archive, notices, page, runtime, script, sources
from linreg_ui.site.contents import Contents
from linreg_ui.standalone.bundle import bundle

SERVICE_WORKER = "service-worker.js"


def files_of(contents: Contents) -> dict[str, bytes]:
    """Every file of the site, by its path. It fetches nothing, and raises DataError unless `is_cached()`."""
    python_folder = f"python/{_version(runtime.archives())}/"
    python = _inside(python_folder, runtime.archives())
    course = archive.packed(_inside(runtime.SITE_PACKAGES, sources.course_files()))
    app = {name: text.encode() for name, text in static_files.FILES.items() if _is_fetched(name)}
    app[script.NAME] = script.script("site/main.js").encode()
    app |= {"course.bin": course, "settings.json": json.dumps(contents.json).encode()}
    app_folder = f"app/{_version(app | python)}/"
    sizes = {path: len(content) for path, content in (python | {f"{app_folder}course.bin": course}).items()}
    app = _inside(app_folder, app | {"archives.json": json.dumps(sizes).encode()})
    html = {_file_of(name): page.html(name, contents, app_folder).encode() for name in pages.TITLES}
    files = (
        python | app | html | {page.LICENCES: notices.text().encode("utf-8-sig")}
    )  # A host names no encoding.
    if not contents.is_package:  # A learning platform needs the network anyway.
        listed = {"folder": app_folder, "pages": list(html), "files": [*app, *python]}
        code = f"const SITE = {json.dumps(listed)};\n{bundle(f'site/{SERVICE_WORKER}')}\n"
        files[SERVICE_WORKER] = code.encode()
    return files


def _is_fetched(name: str) -> bool:
    """Whether a browser may ask for this static file. Only the worker loads modules one by one."""
    return name.startswith("site/") or not name.endswith(".js")


def _file_of(name: str) -> str:
    return f"{pages.path_of(name)}/index.html".removeprefix("/")


def _inside(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {folder + path: content for path, content in files.items()}


def _version(files: Mapping[str, bytes]) -> str:
    """A name that changes with any of the files, so that a browser may keep them for good."""
    hashes = [(path, hashlib.sha256(files[path]).hexdigest()) for path in sorted(files)]
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
