"""The only user of Streamlit's session state and of the address."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar
from urllib.parse import parse_qs

import streamlit as st

from linreg_ui import link
from linreg_ui.component import mount
from linreg_ui.study import Study
from linreg_ui.visit import Visit

Value = TypeVar("Value")


def visit() -> Visit:
    """The address is read once, on arrival. After that it follows the visit."""
    if "visit" not in st.session_state:
        arrival = Visit()
        link.open_query(arrival, {name: st.query_params.get_all(name) for name in st.query_params})
        st.session_state["visit"] = arrival
        set_joined("join" in st.query_params)
    current: Visit = st.session_state["visit"]
    return current


def study() -> Study:
    return visit().study


def has_joined() -> bool:
    """Whether the Class page shows this visitor a student's board."""
    return recall("joined", False)


def set_joined(joined: bool) -> None:
    store("joined", joined)


def keep_address(page: str, in_class: bool) -> None:
    """`st.query_params` would add a history entry for every drag, and cannot see the fragment."""
    current = visit()
    query, fragment = link.address_of(current)
    if in_class and query == link.address_of(Visit())[0]:
        query = ""  # A student with no work of their own keeps the plain join link.
    data = {
        "session": current.session,
        "page": page,
        "query": query,
        "fragment": fragment,
        "reading": current.awaiting_fragment,
        "inClass": in_class,
    }
    mount("address", data, **changes("address", lambda sent: _reopen(**sent["message"])))


def _reopen(query: str, fragment: str, **_: object) -> None:
    current = visit()
    link.open_query(current, parse_qs(query))
    if current.awaiting_fragment:
        link.open_fragment(current, fragment)


def changes(key: str, on_change: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget whose new value goes to `on_change` before the page runs."""
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def bound(
    key: str, value: Value, on_change: Callable[[Value], object], among: Collection[object] | None = None
) -> dict[str, Any]:
    """Arguments for a widget that always shows `value`, which is kept elsewhere.

    The browser can send a value left from an expired session or from earlier data. Neither is a change.
    """
    key = f"{key}-{visit().session}"
    st.session_state[key] = value
    return changes(key, lambda new: on_change(new) if among is None or new in among else None)


def kept(key: str) -> dict[str, Any]:
    """Arguments for a widget that keeps its value between lessons."""
    return {"key": key, "persist_state": "session"}


def recall(key: str, default: Value) -> Value:
    value: Value = st.session_state.get(key, default)
    return value


def store(key: str, value: object) -> None:
    st.session_state[key] = value
