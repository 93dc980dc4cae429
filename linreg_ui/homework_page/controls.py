"""The Homework page's own boxes and buttons, which static/homework/ draws."""

from collections.abc import Sequence

import streamlit as st

from linreg_ui.lessons.card import Action, Box, action_json
from linreg_ui.session import current, mount
from linreg_ui.wording import literal


def form(key: str, boxes: Sequence[Box] = (), actions: Sequence[Action] = ()) -> None:
    """Unlike Streamlit's own, these boxes save each letter as it is typed."""
    data = {"boxes": [box.json for box in boxes], "actions": list(map(action_json, actions))}
    mount("homework/form", data, key=key)


def download(label: str, kind: str, name: str, words: str = "", is_main: bool = False) -> None:
    """`kind` is one of those in server/homework_files.py, and `words` are plain text."""
    about = {"label": label, "kind": kind, "name": name, "words": words, "isMain": is_main}
    mount("homework/download", about | {"study": current.study().source.key}, key=f"download-{kind}")


def refusal() -> None:
    """It has a container even when it is empty, so that what follows keeps its place."""
    with st.container(key="refusal"):
        if words := current.view().refusal:
            st.error(literal(words))
