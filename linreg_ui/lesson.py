"""The frame round every lesson, and the few kinds of thing that a lesson is made of."""

import inspect
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import linreg_core as lr
from linreg_ui import chooser, navigation, phrases, share, state, text
from linreg_ui.component import mount
from linreg_ui.figures.base import Chart, enlarged
from linreg_ui.paths import PACKAGE
from linreg_ui.study import Study

CHART_CONFIG = {"displayModeBar": False, "showSendToCloud": False, "scrollZoom": False, "showTips": False}


class AnswersHidden(Exception):
    """Ends a presented lesson at the point where its answers begin."""


@cache
def _stylesheet(name: str) -> str:
    return (PACKAGE / "static" / name).read_text(encoding="utf-8")


def apply_style(*sheets: str) -> None:
    st.html(f"<style>{''.join(map(_stylesheet, sheets))}</style>")


def title_row(title: str, about: str = "") -> DeltaGenerator:
    """When presenting, this one row stands in for the sidebar and for the lines under the title."""
    visit = state.visit()
    with (row := st.container(horizontal=True, vertical_alignment="center", key="title-row")):
        st.title(title, anchor=False, width="content" if visit.presenting and about else "stretch")
        if visit.presenting:
            if about:
                st.caption(about)
            with st.popover("Go to"):
                chooser.data_set("presented-data")
                chooser.group_value(visit.study, "presented-group")
                navigation.menu()
        st.toggle("Present", **state.bound("present", visit.presenting, visit.present))
    return row


def saved_status() -> None:
    mount("work/status", None, key="status")


def begin(title: str, task: str, *, shows_multiple: bool = False) -> Study:
    """The heading, the task and a line about the data."""
    visit = state.visit()
    state.store("lesson", title)
    asks_about()
    # One container whatever it holds, so that a notice never shifts, and so rebuilds, the board below.
    with st.container(gap="xxsmall", key="heading"):
        about = phrases.about(visit.study.data)
        with title_row(title, about):
            if not visit.presenting:
                share.buttons(visit, shows_multiple)
        if not visit.presenting:
            st.markdown(task)
            with st.container(horizontal=True, key="about-row"):
                st.caption(about)
                saved_status()
        if (upload := visit.unfinished_upload) and title != navigation.TITLES["data"]:
            name = text.literal(upload.name)
            what = f"The new reading of {name}" if upload.key == visit.study.source.key else name
            st.warning(f"{what} is not in use yet. Answer its question under Your data.")
        for warning in filter(None, [text.literal(visit.notice), *phrases.cautions(visit.study.data)]):
            st.warning(warning)
    return visit.study


def prose(*paragraphs: str) -> None:
    """Explanation in Markdown, which the instructor gives aloud when presenting."""
    if any(paragraphs) and not state.visit().presenting:
        st.markdown("\n\n".join(paragraphs))


def formula(*steps: str) -> None:
    """A chain of equal expressions in TeX. It is set inline, so that it wraps on a phone."""
    st.markdown(rf"$\displaystyle {' = '.join(steps)}$")


def table(header: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    st.markdown(text.markdown_table(header, rows, words))


def chart(chart: Chart, **options: Any) -> None:
    figure = enlarged(chart.figure) if state.visit().presenting else chart.figure
    if not chart.is_3d:
        st.plotly_chart(figure, config=CHART_CONFIG, alt=chart.summary, **options)
    else:  # A 3D scene is scaled by its height alone, so page.css limits that on a narrow screen.
        with st.container(key="scene", height=figure.layout.height, border=False):
            st.plotly_chart(figure, height="stretch", config=CHART_CONFIG, alt=chart.summary, **options)
    if chart.note:
        st.caption(chart.note)


@contextmanager
def explained() -> Iterator[None]:
    """What the data leaves undefined ends this block with the reason, not with an error."""
    try:
        yield
    except lr.DataError as error:
        st.info(text.literal(str(error)))
    except AnswersHidden:
        pass


def asks_about(*topic: Hashable) -> None:
    """When presenting, each topic of a lesson has its own reveal."""
    state.store("topic", topic)


def _place() -> Hashable:
    return state.recall("lesson", ""), state.study().board_key, state.recall("topic", ())


def draw_again() -> int:
    """A button, and the seed that it moves on."""
    seed = state.recall("draws", 0)
    st.button("Draw again", on_click=state.store, args=["draws", seed + 1])
    return seed


def answers_shown() -> bool:
    visit = state.visit()
    return not visit.presenting or _place() in visit.revealed_lessons


def answers_follow() -> None:
    """When presenting, the rest of this block waits for the instructor."""
    visit = state.visit()
    if not answers_shown():
        st.button(
            "Reveal", type="primary", key="reveal", on_click=visit.revealed_lessons.add, args=[_place()]
        )
    elif visit.presenting:
        mount("reveal", {"topic": repr(_place())}, key="answers")
    stop_while_hidden()


def stop_while_hidden() -> None:
    """The same, where the Reveal button already stands further up."""
    if not answers_shown():
        raise AnswersHidden


def fold(title: str, *, answers: bool = True) -> Callable[[Callable[[], None]], None]:
    """A further view. The decorated function runs in place, and only once the fold is opened.

    One that gives no `answers` away is offered before a presenter's reveal too.
    """

    def draw(content: Callable[[], None]) -> None:
        if answers and not answers_shown():
            return
        expander = st.expander(title, key=f"fold-{state.recall('lesson', '')}-{title}", on_change="rerun")
        if expander.open:
            with expander, explained():
                content()

    return draw


def source(*functions: Callable[..., object]) -> None:
    """The core's own code, without its doctests."""
    if state.visit().presenting:
        return

    @fold("The code that does it")
    def _() -> None:
        code = "\n\n".join(map(inspect.getsource, functions))
        st.code(re.sub(r'\n+ *>>>.*?(?=\n *""")', "", code, flags=re.DOTALL), wrap_lines=True)
