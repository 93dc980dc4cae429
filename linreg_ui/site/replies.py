"""What static/site/frame.js is sent: the course's reply, with everything that is on the page."""

from collections.abc import Sequence
from typing import Any

from linreg_ui.course import exchange, frame, pages, sharing
from linreg_ui.course.blocks import Block, Button, Component, Popover, block_json
from linreg_ui.lessons.card import Action
from linreg_ui.site import screen
from linreg_ui.site.tab import SiteTab
from linreg_ui.wording.glossary import DEFINITIONS

OWN_DATA = Button(Action("Type or paste your own data", [frame.TO_DATA]))


def reply(tab: SiteTab) -> dict[str, Any]:
    shown = _frame(tab)  # It is made first, since a step may add a tick.
    whole = exchange.reply(tab)
    whole["address"]["path"] = tab.path_of(tab.page)
    return whole | {"frame": shown}


def window_title(page: str) -> str:
    return f"{pages.TITLES[page]} · Linreg Lab"


def _frame(tab: SiteTab) -> dict[str, Any]:
    """The Frame type of static/site/frame.js."""
    is_presenting = tab.visit.presenting
    # A package's address opens only inside its learning platform, so a link to it would be of no use.
    can_share = frame.SHARE in frame.tool_names(tab) and not tab.is_package
    return {
        "screen": _json(screen.blocks(tab)),
        "path": tab.path_of(tab.page),
        "title": window_title(tab.page),
        "dataBoxes": _json(frame.data_boxes(tab, OWN_DATA)),
        "tools": _json([_share(tab)] if can_share else []),
        "present": {"label": frame.PRESENT, "isOn": is_presenting} if frame.can_present(tab) else None,
        "definitions": list(DEFINITIONS.items()),
    }


def _json(blocks: Sequence[Block]) -> list[dict[str, Any]]:
    return list(map(block_json, blocks))


def _share(tab: SiteTab) -> Popover:
    def offer(query: str, fragment: str) -> dict[str, str]:
        return {"link": f"{tab.path_of(tab.page)}?{query}{'#' * bool(fragment)}{fragment}"}

    links = sharing.links(tab.visit, tab.page, frame.model_shown(tab), offer)
    return Popover(frame.SHARE, [Component("widgets/share", "share", links)])
