"""Ties a Streamlit widget to a value that is kept in the visit."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import streamlit as st

from linreg_ui.session import current
from linreg_ui.session.memory import reason_for

Value = TypeVar("Value")


def callback(key: str, on_change: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget whose new value goes to `on_change` before the page runs."""

    def change() -> None:
        try:
            on_change(st.session_state[key])
        except MemoryError as error:
            current.visit().notice = f"That change could not be made. {reason_for(error)}"

    return {"key": key, "on_change": change}


def bound(
    key: str, value: Value, on_change: Callable[[Value], object], among: Collection[object] | None = None
) -> dict[str, Any]:
    """Arguments for a widget that always shows `value`, which is kept elsewhere.

    The browser can send a value left from an expired session or from earlier data. Neither is a change.
    """
    key = f"{key}-{current.visitor().token[:8]}"
    st.session_state[key] = value
    return callback(key, lambda new: on_change(new) if among is None or new in among else None)


def set_value(key: str, value: object) -> None:
    """For a widget that is yet to be drawn in this run."""
    st.session_state[key] = value
