"""Runs one of the ES modules in static/ as a Streamlit component."""

from collections.abc import Callable, Mapping

import streamlit as st

LOADER = """
const module = await import(new URL("app/static/{name}.js", document.baseURI));
export default module.default;
"""


def mount(name: str, data: Mapping[str, object], *, key: str, on_change: Callable[[], None]) -> None:
    """The module gets `data` after every run, and answers by setting a state value named "message"."""
    # Components are registered per runtime, not per process, and doing it again costs nothing.
    renderer = st.components.v2.component(f"linreg_{name}", js=LOADER.format(name=name))
    renderer(data=data, key=key, on_message_change=on_change)
