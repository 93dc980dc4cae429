"""The Homework page's own boxes and buttons, which static/homework/ draws."""

from collections.abc import Sequence

import streamlit as st

from linreg_ui.homework import changes, collecting
from linreg_ui.lessons.card import Action, Box, action_json
from linreg_ui.session import current, mount
from linreg_ui.wording import literal


def form(key: str, boxes: Sequence[Box] = (), actions: Sequence[Action] = ()) -> None:
    """Unlike Streamlit's own, these boxes save each letter as it is typed."""
    data = {"boxes": [box.json for box in boxes], "actions": list(map(action_json, actions))}
    mount("homework/form", data, key=key)


def open_file(label: str) -> None:
    """It takes an assignment's file or a hand-in."""
    about = {"label": label, "largest": collecting.LARGEST_FILE, "change": changes.change("open")}
    mount("homework/open-file", about, key="open-file")


def download(label: str, kind: str, name: str, words: str = "", is_main: bool = False) -> None:
    """`kind` is one of those in server/homework_files.py, and `words` are plain text."""
    about: dict[str, object] = {"label": label, "kind": kind, "name": name, "words": words, "isMain": is_main}
    if kind == "assignment":
        about["change"] = changes.change("sent")
    mount("homework/download", about | {"study": current.study().source.key}, key=f"download-{kind}")


def outcome() -> None:
    """Says what the latest change did. Its container is always there, so what follows keeps its place."""
    with st.container(key="refusal"):
        if words := current.view().refusal:
            st.error(literal(words))
        elif words := current.view().news:
            st.info(literal(words))
