"""Boxes to type a number in. Streamlit's own takes "0,01" for 1, and changes a value out of range."""

from collections.abc import Callable

import streamlit as st

import linreg_core as lr
from linreg_core.tables.typed import typed_number
from linreg_ui import state, text


def number_in(typed: str) -> float:
    if (value := typed_number(typed)) is None:
        raise lr.DataError("Type a number such as 1500 or -0.25.")
    return value


def whole_number_in(typed: str, least: int, most: int) -> int:
    value = number_in(typed)
    if not (value.is_integer() and least <= value <= most):
        raise lr.DataError(f"“{typed.strip()}” is not a whole number from {least} to {most}.")
    return int(value)


def box(
    label: str,
    key: str,
    shown: str,
    accept: Callable[[str], object],
    width: int = 200,
    disabled: bool = False,
) -> None:
    """`accept` raises DataError to refuse the text. The box then goes back to `shown`, and says why."""

    def take(typed: str) -> None:
        state.store(f"{key}-shown", None)
        try:
            accept(typed)
        except lr.DataError as error:
            state.store(f"{key}-refused", (shown, str(error)))
        else:
            state.store(f"{key}-refused", None)

    # Unlike `state.bound`, this sets the text only when it must, so typing goes on through a reconnection.
    is_outdated = state.recall(f"{key}-shown", shown) != shown
    if is_outdated:
        state.store(key, shown)
    state.store(f"{key}-shown", shown)
    with st.container(width=width, gap="xsmall"):
        typed = st.text_input(
            label,
            "" if is_outdated else shown,
            disabled=disabled,
            autocomplete="off",
            **state.changes(key, take),
        )
        if typed != shown:  # It was entered as the last session ended.
            take(typed)
            st.rerun()
        refused: tuple[str, str] | None = state.recall(f"{key}-refused", None)
        if refused and refused[0] == shown:
            st.error(text.literal(refused[1]))


def page(label: str, key: str, pages: int) -> int:
    """One of several pages, counted from 0."""
    chosen = min(state.recall(key, 0), pages - 1)

    def turn_to(typed: str) -> None:
        state.store(key, whole_number_in(typed, 1, pages) - 1)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        box(f"{label} (1 to {pages:,})", f"{key}-box", str(chosen + 1), turn_to)
        for words, step in (("Earlier rows", -1), ("Later rows", 1)):
            is_there = 0 <= chosen + step < pages
            st.button(
                words, f"{key}{step}", disabled=not is_there, on_click=state.store, args=[key, chosen + step]
            )
    return chosen
