"""Draws the course's blocks with Streamlit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from linreg_ui import course
from linreg_ui.course.blocks import Block, Button, Choice, Component, Fold, Group, Popover, Text, Title
from linreg_ui.results import TextTable
from linreg_ui.session import bound, current, mount, sends
from linreg_ui.widgets import blocks

TEXTS: dict[str, Callable[[str], object]] = {
    "plain": st.markdown,
    "prose": blocks.text,
    "caption": st.caption,
    "subheading": partial(st.subheader, anchor=False),
    "info": st.info,
    "success": st.success,
    "warning": st.warning,
    "error": st.error,
}
BUTTONS: dict[str, Any] = {"": "secondary", "primary": "primary", "quiet": "tertiary"}
LAYOUTS: dict[str, dict[str, Any]] = {"column": {}, "tight": {"gap": "xxsmall"}, "row": {"horizontal": True}}


def show() -> None:
    """Draws a page that is all the course's. Until its blocks change, a change needs no whole run."""
    visitor = current.visitor()
    shown = course.screen(visitor)
    draw(*shown)
    if not visitor.drawing.has_open_box:
        visitor.drawing.blocks, visitor.drawing.board_key = shown, visitor.visit.study.board_key


def draw(*content: Block) -> None:
    for block in content:
        match block:
            case Title(title, about):
                with st.container(horizontal=True, vertical_alignment="bottom", key="title-row"):
                    st.title(title, anchor=False, width="content")
                    if about:
                        st.caption(about, width="content")
            case Text(words, look):
                TEXTS[look](words)
            case Button(action, help):
                st.button(action.label, type=BUTTONS[action.look], help=help, **sends(*action.changes))
            case Choice():
                _choice(block)
            case Component(module, key, data, has_own_styles):
                mount(module, data, key=key, isolated=has_own_styles)
            case Group(inner, key, layout):
                with st.container(key=key, **LAYOUTS[layout]):
                    draw(*inner)
            case Fold(title, inner):
                _fold(title, inner)
            case Popover(title, inner):
                popover(title, partial(draw, *inner))
            case TextTable():
                blocks.table(block)


def popover(label: str, fill: Callable[[], None]) -> None:
    """A row of a panel that opens a box. `fill` runs only while the box is open."""
    box = st.popover(label, type="tertiary", width="stretch", key=f"share-{label}", on_change="rerun")
    if box.open:
        current.visitor().drawing.has_open_box = True
        with box, blocks.within_memory(label):
            fill()


def _choice(choice: Choice) -> None:
    options = choice.options
    box: Any = st.radio if choice.look == "radio" else st.selectbox
    box(
        choice.label,
        list(options),
        format_func=options.__getitem__,
        **{"width": 170} if choice.look == "narrow list" else {},
        **bound(choice.key, choice.chosen, choice.change_for, among=options),
    )


def _fold(title: str, content: Sequence[Block]) -> None:
    blocks.fold(title, answers=False)(lambda: draw(*content))
