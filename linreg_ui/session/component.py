"""Runs one of the ES modules in static/ as a Streamlit component."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from linreg_ui.static_files import ADDRESS, FILES


def mount(
    name: str,
    data: Mapping[str, object] | None,
    *,
    key: str,
    on_change: Callable[[], None] = lambda: None,
    isolated: bool = False,
) -> Any:
    """The module gets `data` whenever that changes. Returns the state value named "message", if it set one.

    An `isolated` module brings its own styles. The others use controls.css, and may take typed text, which
    inside a shadow root Streamlit would take for its keyboard shortcuts.
    """
    loader = f'const ADDRESS = "{ADDRESS}", MODULE = "{name}";\n{FILES["loader.js"]}'
    # Components are registered per runtime, not per process, and doing it again costs nothing.
    renderer = st.components.v2.component(
        f"linreg_{name.replace('/', '_')}", js=loader, isolate_styles=isolated
    )
    return renderer(data=data, key=key, on_message_change=on_change).get("message")
