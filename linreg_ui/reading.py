"""An upload on screen: its progress, its questions, and how it was read."""

from typing import Any

import pandas as pd
import streamlit as st

from linreg_core.tables import ENCODINGS, SEPARATORS, Choice, Table
from linreg_ui import lesson, state, text
from linreg_ui.upload import Upload
from linreg_ui.visit import Visit

SLOW_BYTES = 300_000
MOST_CHOICES = 20
OMISSIONS_PER_PAGE = 500


def read_if_needed(visit: Visit) -> None:
    upload = visit.upload
    if upload is None or not upload.needs_reading:
        return
    bar = st.empty()

    def progress(done: float) -> None:
        if len(upload.content) > SLOW_BYTES:
            bar.progress(min(done, 1.0), "Reading the file…")

    progress(0)
    if source := upload.read(progress):
        visit.open_upload(upload, source)
    st.rerun()


def problems_and_questions(visit: Visit, upload: Upload) -> None:
    if upload.problem:
        name = text.literal(text.shortened(upload.name))
        st.error(f"**Could not read** {name}. {text.literal(upload.problem)} The data below is unchanged.")
    questions = upload.table.questions if upload.table else ()
    if questions:
        with st.container(border=True):
            st.markdown("**Please settle this.** A column is not used until its question is answered.")
            for question in questions[:MOST_CHOICES]:
                _choice(upload, question, _locked(visit, upload))
            if len(questions) > MOST_CHOICES:
                st.caption(f"{text.count(len(questions) - MOST_CHOICES, 'more question')} will follow.")


def account(visit: Visit, upload: Upload) -> None:
    """How this file was read, with a control to override each choice."""
    st.subheader("How this file was read", anchor=False)
    table, locked = upload.table, _locked(visit, upload)
    if locked:
        st.caption("Reading the file again would lose your edits. Restore the original data to change these.")
    _overrides(upload, locked)
    if table is None:
        return
    if table.notes:
        st.markdown("\n".join(f"- {text.literal(note)}" for note in table.notes))
    if made := [choice for choice in table.choices if choice.chosen is not None]:

        @lesson.fold("Change how a column was read")
        def _() -> None:
            if len(made) > MOST_CHOICES:
                column = st.selectbox("Column", list(dict.fromkeys(choice.column for choice in made)))
                made[:] = [choice for choice in made if choice.column == column]
            for choice in made:
                _choice(upload, choice, locked)

    _omissions(upload, table, locked)


def _locked(visit: Visit, upload: Upload) -> bool:
    return upload.key in visit.studies and bool(visit.studies[upload.key].edits.counts)


def _choice(upload: Upload, choice: Choice, locked: bool) -> None:
    labels = {option.key: text.literal(option.label) for option in choice.options}
    answer = state.bound(
        f"choice-{choice.key}", choice.chosen, lambda key: upload.answer(choice.key, str(key))
    )
    st.radio(text.literal(choice.text), list(labels), None, labels.__getitem__, disabled=locked, **answer)


def _overrides(upload: Upload, locked: bool) -> None:
    reading = upload.table.reading if upload.table else None

    def setting(option: str) -> dict[str, Any]:
        value = upload.options.get(option)
        value = getattr(reading, option, None) if value is None else value
        changed = state.bound(f"read-{option}", value, lambda new: upload.override(**{option: new}))
        return changed | {"disabled": locked, "width": 230, "placeholder": "Work it out"}

    with st.container(horizontal=True):
        if reading and reading.sheets:
            st.selectbox("Sheet", reading.sheets, None, **setting("sheet"))
        else:
            st.selectbox("Encoding", list(ENCODINGS), None, ENCODINGS.__getitem__, **setting("encoding"))
            st.selectbox("Separator", list(SEPARATORS), None, SEPARATORS.__getitem__, **setting("separator"))
        st.number_input("Header line (0 for none)", 0, value=None, **setting("header_line"))


def _omissions(upload: Upload, table: Table, locked: bool) -> None:
    total, first = len(table.omissions), 0
    if total > OMISSIONS_PER_PAGE:
        pages = -(-total // OMISSIONS_PER_PAGE)
        label = f"{total:,} lines and cells were left out. Page (1 to {pages:,})"
        first = OMISSIONS_PER_PAGE * (st.number_input(label, 1, pages, width=400) - 1)
    shown = [table.omissions[index] for index in range(first, min(total, first + OMISSIONS_PER_PAGE))]
    if shown:
        rows = [
            (each.line, each.column or "(whole line)", text.shortened(each.text), each.reason)
            for each in shown
        ]
        frame = pd.DataFrame(rows, columns=["Line", "Column", "Left out", "Why"])
        st.dataframe(frame, hide_index=True, alt="The lines and cells that were left out, with the reasons.")
    else:
        st.markdown("No line of the file was left out.")
    kept = list(upload.options.get("keep_lines", ()))
    if keepable := sorted({*kept, *(each.line for each in shown if each.can_keep)}):
        keep = state.bound("read-keep", kept, lambda lines: upload.override(keep_lines=lines))
        st.multiselect("Use these lines as data after all", keepable, disabled=locked, width=400, **keep)
