"""The course's side of its exchange with static/work/sync.js: a message comes in, and a reply goes out."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from linreg_ui.course import changes, pages
from linreg_ui.course.blocks import block_json
from linreg_ui.course.screen import screen
from linreg_ui.course.tab import Tab
from linreg_ui.homework import recall, whose
from linreg_ui.lessons import COURSE_PAGE, LESSONS, syllabus
from linreg_ui.state import Visit, link, saved
from linreg_ui.state.change import Change
from linreg_ui.state.homework import MARK, SET

NOT_OPENED = (
    "Your saved work could not be opened. It is damaged, or was saved by a newer version of Linreg Lab. "
    "It has been left as it was."
)


def receive(
    tab: Tab,
    message: Mapping[str, Any],
    open_files: Callable[[], bool] = lambda: True,
    make: Callable[[Tab, Change], None] = changes.apply_or_tell,
) -> bool:
    """Brings the tab up to date. False while the browser's work, or one of its files, has yet to arrive.

    A message may come twice, since each change is made only once. The host reads files in `open_files`,
    which is called before each change, and returns False if it must wait for one.
    """
    if message and message["visitor"] != tab.token:
        # This message was for a tab that the host has dropped, so the browser must send its work again.
        tab.awaits_work, message = tab.awaits_work or tab.opening is None, {}
    if (opening := message.get("opening")) and opening["name"] != tab.opening:
        _open(tab, opening, message["changes"])
    if tab.awaits_work:
        return False
    if elsewhere := message.get("progress"):
        with suppress(*saved.MALFORMED):
            tab.visit.progress.add(elsewhere["ticks"], elsewhere["marks"], elsewhere.get("students", ()))
        whose.share_out_ticks(tab.visit)
    fresh = [change for change in message.get("changes", []) if change["number"] > tab.confirmed]
    while (is_ready := open_files()) and (fresh or tab.visit.study.waiting_changes):
        if waiting := tab.visit.study.waiting_changes:
            make(tab, waiting.pop(0))
        else:
            tab.confirmed = fresh[0]["number"]
            make(tab, fresh.pop(0))
    whose.share_out_ticks(tab.visit)
    if is_ready:
        settle_place(tab)
        while waiting := tab.visit.study.waiting_changes:  # A lesson may have opened other data.
            make(tab, waiting.pop(0))
    return is_ready


def settle_place(tab: Tab) -> None:
    """Opens the step and the data that the open page should show."""
    progress = tab.visit.progress
    if tab.address:
        progress.follow_link(tab.page, link.place_in(*tab.address, is_lesson=tab.page in LESSONS))
        named = tab.address[0].get("data")
        if tab.work_at_arrival and named and tab.page in LESSONS and named != [LESSONS[tab.page].data]:
            tab.visit.lesson_data = ""  # The link was made when this lesson opened on another set.
        tab.address = None
    tab.visit.follow_lesson(LESSONS[tab.page].data if tab.page in LESSONS else tab.visit.lesson_data)
    if COURSE_PAGE not in (tab.page, tab.next_page):
        # The menu leads to the Course page's contents, and not to the summary that was last shown there.
        progress.places.pop(COURSE_PAGE, None)
    if tab.page == pages.HOMEWORK and not tab.visit.homework.doing:
        progress.places[tab.page] = MARK if progress.places.get(tab.page) == MARK else SET


def _open(tab: Tab, opening: Mapping[str, Any], sent: list[dict[str, Any]]) -> None:
    query, failed = parse_qs(opening["query"]), False
    if opening["work"] is None:
        tab.arrive(link.visit_from(query, opening["fragment"], tab.site))
    else:
        try:
            tab.resume(saved.visit_from(opening["work"], tab.site))
        except saved.MALFORMED:
            tab.resume(Visit(notice=NOT_OPENED, site=tab.site))
            failed = True
    visit = tab.visit
    visit.presenting = link.is_presenting(query)
    if opening.get("isCarriedOn") and tab.page == pages.HOME:
        tab.next_page = pages.HOMEWORK if visit.homework.doing else syllabus.last_lesson(visit.progress)
    tab.address = query, opening["fragment"]
    tab.opening, tab.opening_failed = opening["name"], failed
    # The changes to work that could not be opened stay with that work, in the browser.
    tab.confirmed = sent[-1]["number"] if failed and sent else opening["confirmed"]


def status(tab: Tab) -> dict[str, Any]:
    """The part of the Reply type of static/work/sync.js that is sent even while the tab waits."""
    return {
        "visitor": tab.token,
        "awaitsWork": tab.awaits_work,
        "opening": tab.opening,
        "openingFailed": tab.opening_failed,
    }


def reply(tab: Tab) -> dict[str, Any]:
    """The work to save, and the address. Call it after making the screen, which may add a tick."""
    visit = tab.visit
    whose.share_out_ticks(visit)
    query, fragment = link.address_of(visit, tab.page)
    worked_on = visit.worked_on
    files = [each.file for each in visit.uploads.values()] + [each.file for each in visit.homework.drops]
    return status(tab) | {
        "snapshot": {
            "work": saved.visit_json(visit),
            "confirmed": tab.confirmed,
            "files": list(dict.fromkeys(files)),
            "titles": worked_on or [visit.study.source.title],
            "isBlank": not worked_on or tab.work_at_arrival == visit.fingerprint,
            "homework": recall.wanted(visit.homework),
        },
        "address": {
            "page": tab.page,
            "query": query,
            "fragment": fragment,
            "isClassPage": tab.page == pages.CLASS,
        },
        "progress": {
            "ticks": sorted(visit.progress.every_tick),
            "marks": visit.progress.first_tries,
            "students": sorted(visit.progress.students),
        },
        "isPresenting": visit.presenting,
    }


def opened(address: str) -> dict[str, Any]:
    """What a new visitor to this address is sent, ready for json.dumps.

    >>> opened("/inference?v=1&data=penguins")["address"]["page"]
    'inference'
    """
    parts = urlsplit(address)
    tab = Tab(page=pages.page_at(parts.path.rstrip("/").rpartition("/")[2]))
    opening = {"name": "link", "work": None, "confirmed": 0, "query": parts.query, "fragment": parts.fragment}
    receive(tab, {"visitor": tab.token, "opening": opening, "changes": []})
    return {"screen": list(map(block_json, screen(tab)))} | reply(tab)
