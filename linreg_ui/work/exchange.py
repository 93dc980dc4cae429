"""Each run's exchange with static/work/keeper.js: changes come in first, and the saved work goes out last.

They are two components, because a component is given its data before its message can be read.
"""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs

import streamlit as st

from linreg_ui import sources, state, text
from linreg_ui.classroom import desk
from linreg_ui.component import mount
from linreg_ui.upload import Upload
from linreg_ui.visit import Visit
from linreg_ui.work import changes, link, reception, saved
from linreg_ui.work.visitor import Visitor

# While a run waits for the browser, the last page stays on screen with whatever is open or half typed in it.
HOLD_SECONDS = 5.0
NOT_OPENED = (
    "Your saved work could not be opened. It is damaged, or was saved by a newer version of Linreg Lab. "
    "It has been left as it was."
)
CHANGE_FAILED = "One of your changes could not be made. Please check your data and your line."


@contextmanager
def saving(page: str, is_class_page: bool) -> Iterator[Visit]:
    """The block runs once the visit is up to date, and what it leaves is saved."""
    visitor, notices = state.visitor(), st.container(key="notices", gap=None)
    with notices:
        message = mount("work/sender", None, key="sender")
        progress = reception.Progress(st.empty())
    with visitor.lock:
        is_ready = _catch_up(visitor, message or {}, progress)

    # So that every message gets a reply that differs from the last, and the browser knows that it was heard.
    heard = {"heard": message and message.get("at")}

    def reply() -> None:
        with notices, visitor.lock:
            mount("work/saver", _reply(visitor, is_ready, page, is_class_page) | heard, key="saver")

    if not is_ready:
        reply()
        _wait()
    progress.clear()
    try:
        yield visitor.visit
    except Exception:
        reply()  # A fault in one lesson must not stop the work from being saved.
        raise
    reply()


def _wait() -> None:
    """The browser's answer starts a new run, which stops this one at its next use of the session."""
    deadline = time.monotonic() + HOLD_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.05)
        state.visitor()
    st.title("Opening your work…", anchor=False)
    st.markdown("A large file can take a while. If nothing happens, reload this page.")
    st.stop()


def _catch_up(visitor: Visitor, message: Mapping[str, Any], progress: reception.Progress) -> bool:
    """False while the browser's work, or one of its files, has yet to arrive."""
    if message and message["visitor"] != visitor.token:
        # The page was talking to a session that has ended, and may since have done more than it says here.
        visitor.awaits_work, message = visitor.awaits_work or visitor.opening is None, {}
    if (opening := message.get("opening")) and opening["name"] != visitor.opening:
        _open(visitor, opening, message["changes"])
    if visitor.awaits_work:
        return False
    fresh = [change for change in message.get("changes", []) if change["number"] > visitor.confirmed]
    while reception.open_uploads(visitor, message.get("unsent"), progress):
        _make_waiting_changes(visitor.visit)
        if not fresh:
            reception.admit_simulation(visitor)
            return True
        change = fresh.pop(0)
        visitor.confirmed = change["number"]
        with _told_on_failure(visitor.visit):
            _take(visitor, change)
    return False


def _open(visitor: Visitor, opening: Mapping[str, Any], sent: list[dict[str, Any]]) -> None:
    query, failed = parse_qs(opening["query"]), False
    if opening["work"] is None:
        visitor.arrive(link.visit_from(query, opening["fragment"]))
    else:
        try:
            visitor.resume(saved.visit_from(opening["work"]))
        except saved.MALFORMED:
            visitor.resume(Visit(notice=NOT_OPENED))
            failed = True
    visitor.visit.presenting = link.is_presenting(query)
    visitor.opening, visitor.opening_failed = opening["name"], failed
    # The changes to work that could not be opened stay with that work, in the browser.
    visitor.confirmed = sent[-1]["number"] if failed and sent else opening["confirmed"]


def _take(visitor: Visitor, change: dict[str, Any]) -> None:
    visit = visitor.visit
    if change["kind"] == "upload":
        name = text.shortened(str(change["name"]))
        visit.to_open.append(Upload(name, str(change["file"]), abs(int(change["size"]))))
    elif "upload" in change:
        if upload := visit.uploads.get(change["upload"]):  # If not, the student has removed it since.
            changes.apply_to_upload(upload, change)
    elif change["kind"] == "class":
        visitor.class_reply = desk.share(visit.study.data, change)
    elif change["study"] == visit.study.source.key:
        visit.study.waiting_changes.append(change)
    elif change["study"] in visit.closed:  # If not, the student has removed that data since.
        visit.closed[change["study"]].waiting_changes.append(change)


def _make_waiting_changes(visit: Visit) -> None:
    while visit.study.waiting_changes:
        with _told_on_failure(visit):
            changes.apply(visit.study, visit.study.waiting_changes.pop(0))


@contextmanager
def _told_on_failure(visit: Visit) -> Iterator[None]:
    try:
        yield
    except saved.MALFORMED:
        visit.notice = CHANGE_FAILED


def _reply(visitor: Visitor, is_ready: bool, page: str, is_class_page: bool) -> dict[str, Any]:
    """The Reply type of static/work/keeper.js."""
    visit, request = visitor.visit, visitor.request
    reply = {
        "visitor": visitor.token,
        "awaitsWork": visitor.awaits_work,
        "opening": visitor.opening,
        "openingFailed": visitor.opening_failed,
        "request": request
        and {"name": request.name, "file": request.upload.file, "title": request.upload.name},
    }
    if not is_ready:
        return reply
    in_class = is_class_page and state.has_joined()
    query, fragment = link.address_of(visit)
    worked_on = visit.worked_on
    is_blank = not worked_on or visitor.work_at_arrival == visit.gist
    if in_class and not worked_on and visit.study.source.key == sources.DEFAULT:
        query = ""  # A student with no work of their own keeps the plain join link.
    return reply | {
        "snapshot": {
            "work": json.dumps(saved.record_of(visit), separators=(",", ":")),
            "confirmed": visitor.confirmed,
            "files": list(dict.fromkeys(upload.file for upload in visit.uploads.values())),
            "titles": worked_on or [visit.study.source.title],
            "isBlank": is_blank,
        },
        # With the page in it, the reply changes on the way to another lesson, where the address is wiped.
        "address": {
            "page": page,
            "query": query,
            "fragment": fragment,
            "inClass": in_class,
            "isClassPage": is_class_page,
        },
        "isOnShow": in_class or visit.presenting,
    }
