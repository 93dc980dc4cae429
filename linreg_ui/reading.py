"""An upload on screen: its questions, and how it was read."""

from typing import Any

import pandas as pd
import streamlit as st

from linreg_core.tables import ENCODINGS, MAX_ROWS, SEPARATORS, Choice, Table
from linreg_core.tables.notes import sentences
from linreg_ui import entry, lesson, state, text
from linreg_ui.upload import Upload
from linreg_ui.visit import Visit

NOTES_AT_THE_TOP = 3
MOST_NOTES = 100
MOST_CHOICES = 20
OMISSIONS_PER_PAGE = 500


def problems_and_questions(upload: Upload) -> None:
    if upload.problem:
        name = text.literal(upload.name)
        st.error(f"**Could not read** {name}. {text.literal(upload.problem)} The data below is unchanged.")
    questions = upload.table.questions if upload.table else ()
    if questions:
        with st.container(border=True):
            st.markdown("**Please settle this.** A column is not used until its question is answered.")
            for question in questions[:MOST_CHOICES]:
                _choice(upload, question)
            if len(questions) > MOST_CHOICES:
                st.caption(f"{text.count(len(questions) - MOST_CHOICES, 'more question')} will follow.")


def summary(table: Table) -> str:
    """The gist of the account, for the top of the page."""
    if (reading := table.reading) is None:
        return ""
    found = (
        [f"sheet {reading.sheet}"]
        if reading.sheet
        else [ENCODINGS[str(reading.encoding)], SEPARATORS[str(reading.separator)].lower()]
    )
    found.append(f"names on line {reading.header_line}" if reading.header_line else "no names")
    gravest_first = sentences(sorted(table.note_records, key=lambda note: not note.leaves_out))
    notes = [text.shortened(note, 200) for note in gravest_first[:NOTES_AT_THE_TOP]]
    more = " There is more below." if len(gravest_first) > len(notes) else ""
    return f"**Read as** {text.literal(', '.join(found))}. {text.literal(' '.join(notes))}{more}"


def account(visit: Visit, upload: Upload) -> None:
    """How this file was read, with a control to override each choice."""
    table = upload.table
    if table is None and not upload.may_be_text:
        return
    st.subheader("How this file was read", anchor=False)
    locked = upload.key == visit.study.source.key and bool(visit.study.edits.counts)
    if locked:
        st.caption(
            "These settings find another table, where your edits have no place. Restore the original data "
            "to change them."
        )
    _overrides(upload, locked)
    if table is None:
        return
    if upload.problem:
        st.error(f"These settings do not work, so the earlier reading stays. {text.literal(upload.problem)}")
        return
    if notes := table.notes:
        st.markdown("\n".join(f"- {text.literal(note)}" for note in notes[:MOST_NOTES]))
        if len(notes) > MOST_NOTES:
            st.caption(f"The first {MOST_NOTES} of {len(notes):,} notes.")
    if made := [choice for choice in table.choices if choice.chosen is not None]:

        @lesson.fold("Change how a column was read")
        def _() -> None:
            if len(made) > MOST_CHOICES:
                column = st.selectbox("Column", list(dict.fromkeys(choice.column for choice in made)))
                made[:] = [choice for choice in made if choice.column == column]
            for choice in made:
                _choice(upload, choice)

    _omissions(upload, table)


def _choice(upload: Upload, choice: Choice) -> None:
    labels = {option.key: text.literal(option.label) for option in choice.options}
    answer = state.bound(
        f"choice-{choice.key}", choice.chosen, lambda key: upload.answer(choice.key, str(key))
    )
    st.radio(text.literal(choice.text), list(labels), None, labels.__getitem__, **answer)


def _overrides(upload: Upload, locked: bool) -> None:
    reading = upload.table.reading if upload.table else None

    def in_use(option: str) -> Any:
        value = upload.options.get(option)
        return getattr(reading, option, None) if value is None else value

    def setting(option: str) -> dict[str, Any]:
        changed = state.bound(f"read-{option}", in_use(option), lambda new: upload.override(**{option: new}))
        return changed | {"disabled": locked, "width": 230, "placeholder": "Work it out"}

    with st.container(horizontal=True):
        if reading and reading.sheets:
            st.selectbox("Sheet", reading.sheets, None, **setting("sheet"))
        else:
            st.selectbox("Encoding", list(ENCODINGS), None, ENCODINGS.__getitem__, **setting("encoding"))
            st.selectbox("Separator", list(SEPARATORS), None, SEPARATORS.__getitem__, **setting("separator"))
        line = in_use("header_line")

        def move_header(typed: str) -> None:
            upload.override(header_line=entry.whole_number_in(typed, 0, MAX_ROWS) if typed.strip() else None)

        shown = "" if line is None else str(line)
        entry.box("Header line (0 for none)", "read-header", shown, move_header, 230, locked)


def _omissions(upload: Upload, table: Table) -> None:
    total, first = len(table.omissions), 0
    if total > OMISSIONS_PER_PAGE:
        pages = -(-total // OMISSIONS_PER_PAGE)
        st.markdown(f"{total:,} lines and cells were left out.")
        first = OMISSIONS_PER_PAGE * entry.page("Page", f"omissions-{upload.key}", pages)
    shown = [table.omissions[index] for index in range(first, min(total, first + OMISSIONS_PER_PAGE))]
    if shown:
        rows = [
            (each.line, each.column or "(whole line)", text.shortened(each.text), each.reason)
            for each in shown
        ]
        frame = pd.DataFrame(rows, columns=["Line", "Column", "Left out", "Why"])
        st.dataframe(frame, hide_index=True, alt="The lines and cells that were left out, with the reasons.")
    else:
        st.markdown("Every line of the file was read.")
    kept = list(upload.options.get("keep_lines", ()))
    keepable = {line: f"Line {line}" for line in kept}
    keepable |= {
        each.line: f"Line {each.line}: {text.shortened(each.text, 40)}" for each in shown if each.can_keep
    }
    if keepable:
        keep = state.bound("read-keep", kept, lambda lines: upload.override(keep_lines=lines))
        st.multiselect(
            "Use these lines as data after all",
            sorted(keepable),
            format_func=keepable.__getitem__,
            wrap=True,
            **keep,
        )
