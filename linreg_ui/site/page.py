"""The HTML of each of the site's pages, with the menu. The first page also holds the opening screen."""

import json
from html import escape
from typing import Any

from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from linreg_ui.site import replies, script
from linreg_ui.site.contents import Contents
from linreg_ui.site.platform import subject_of
from linreg_ui.site.tab import SiteTab
from linreg_ui.static_files import FILES

LICENCES = "licences.txt"
# In the order that the full app has them. A request for each would delay the first paint.
SHEETS = (
    "widgets/controls.css",
    "widgets/frame.css",
    "widgets/panels.css",
    "steps/bar.css",
    "homework/homework.css",
    "site/blocks.css",
    "site/frame.css",
)
# What a step's module fetches before it draws.
STEP_SHEETS = (
    "board/board.css",
    "board/stacked.css",
    "board/simulation.css",
    "steps/steps.css",
    "classroom/poll.css",
)
POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self' data:; "
    "connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'self'; "
    "form-action 'none'"
)
NOT_STARTED = (
    "If nothing appears here, reload this page. It needs JavaScript and a current Chrome, Edge, Firefox or "
    "Safari, and must be opened from a web address and not from a folder."
)


def html(page: str, contents: Contents, address: str) -> str:
    """The page for one path. `address` is that of the static files, from the site's root."""
    tab = SiteTab.of(contents)
    given = {"settings": contents.json, "opening": _opening(contents) if page == pages.HOME else None}
    data = json.dumps(given, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
    preloads = "".join(
        f'<link rel="preload" as="fetch" crossorigin href="{address}{each}">' for each in STEP_SHEETS
    )
    subject = f' data-subject="{subject_of(contents.assignment)}"' if contents.is_package else ""
    return f"""<!doctype html>
<html lang="en"{subject}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<base href="{"../" if pages.path_of(page) else "./"}">
<title>{escape(replies.window_title(page))}</title>
<script type="module" src="{address}{script.NAME}"></script>
{preloads * bool(given["opening"])}
<link rel="icon" href="{address}icon.svg">
<style>
{"".join(FILES[name] for name in SHEETS)}</style>
</head>
<body>
<main tabindex="-1">
<div id="frame" class="st-key-frame">
<div id="top-bar"></div>
<div class="st-key-menu">
<div id="data-boxes" class="blocks st-key-data-boxes"></div>
<nav id="menu" class="st-key-pages" aria-label="Pages">{_menu(tab, page)}</nav>
</div>
<div id="tools" class="st-key-tools">
<div class="tool"><a href="./{LICENCES}" target="_blank">Licences</a></div>
</div>
</div>
<div id="screen" class="st-key-lesson">
<div id="waiting">
<div class="st-key-title-row"><h1>{escape(pages.TITLES[page])}</h1></div><p>{NOT_STARTED}</p>
</div>
</div>
</main>
<script type="application/json" id="data">{data}</script>
</body>
</html>
"""


def _menu(tab: SiteTab, open_page: str) -> str:
    def item(page: str, title: str) -> str:
        current = ' aria-current="page"' * (page == open_page)
        return f'<li><a href="./{tab.path_of(page)}"{current}>{escape(title)}</a></li>'

    def group(heading: str, section: dict[str, str]) -> str:
        links = "".join(item(page, title) for page, title in section.items() if page != pages.CLASS)
        name = f'<p class="caption">{escape(heading)}</p>' if heading else ""
        return f"<div>{name}<ul>{links}</ul></div>"

    return "".join(group(heading, section) for heading, section in pages.SECTIONS.items())


def _opening(contents: Contents) -> dict[str, Any] | None:
    """The Opening type of static/site/opening.js: what a new visitor sees before Python has arrived."""
    if contents.assignment or contents.is_package:  # A platform may have work for the student.
        return None
    tab = SiteTab.of(contents)
    opening = {"name": "link", "work": None, "confirmed": 0, "query": "", "fragment": ""}
    tab.page = pages.HOME
    tab.receive({"visitor": tab.token, "opening": opening, "changes": []})
    tab.visit.study.board_key = "opening"  # It is random otherwise, and every export would differ.
    reply = replies.reply(tab)
    first_step = f"{pages.HOME}/{next(iter(LESSONS[pages.HOME].titles))}"
    return {"frame": reply["frame"], "query": reply["address"]["query"], "step": first_step}
