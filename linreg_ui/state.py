"""The only user of Streamlit's session state and of the address."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from linreg_ui.study import Study
from linreg_ui.visit import Visit
from linreg_ui.work import link
from linreg_ui.work.memory import BUDGET
from linreg_ui.work.visitor import Visitor

Value = TypeVar("Value")


def visitor() -> Visitor:
    """The address is read once, on arrival. After that it follows the visit."""
    if "visitor" not in st.session_state:
        context = get_script_run_ctx()
        arrival = Visitor(context.session_id if context else "")
        query = {name: st.query_params.get_all(name) for name in st.query_params}
        if link.is_complete(query):
            arrival.arrive(link.visit_from(query))
        arrival.visit.presenting = link.is_presenting(query)
        BUDGET.add(arrival)
        set_joined("join" in query)
        st.session_state["visitor"] = arrival
    current: Visitor = st.session_state["visitor"]
    return current


def visit() -> Visit:
    return visitor().visit


def study() -> Study:
    return visit().study


def has_joined() -> bool:
    """Whether the Class page shows this visitor a student's board."""
    return recall("joined", False)


def set_joined(joined: bool) -> None:
    store("joined", joined)


def changes(key: str, on_change: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget whose new value goes to `on_change` before the page runs."""
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def bound(
    key: str, value: Value, on_change: Callable[[Value], object], among: Collection[object] | None = None
) -> dict[str, Any]:
    """Arguments for a widget that always shows `value`, which is kept elsewhere.

    The browser can send a value left from an expired session or from earlier data. Neither is a change.
    """
    key = f"{key}-{visitor().token[:8]}"
    st.session_state[key] = value
    return changes(key, lambda new: on_change(new) if among is None or new in among else None)


def recall(key: str, default: Value) -> Value:
    value: Value = st.session_state.get(key, default)
    return value


def store(key: str, value: object) -> None:
    st.session_state[key] = value
