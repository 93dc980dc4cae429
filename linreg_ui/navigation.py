"""Streamlit's pages, and the Menu's links to them."""

import streamlit as st

from linreg_ui.course.pages import HOME, SECTIONS, TITLES, page_at, path_of
from linreg_ui.paths import ROOT


def page(script: str) -> st.Page:
    path = ROOT / "pages" / f"{script}.py"
    return st.Page(path, title=TITLES[script], url_path=path_of(script) or None, default=script == HOME)


def current_page() -> tuple[str, st.Page]:
    """The name of the chosen page's script, and the page."""
    chosen = st.navigation(list(map(page, TITLES)), position="hidden")
    return page_at(chosen.url_path), chosen


def menu(open_page: str) -> None:
    with st.container(key="pages"):
        for heading, section in SECTIONS.items():
            with st.container(gap=None):
                if heading:
                    st.caption(heading)
                for script in section:
                    holder = st.container(key="open-page") if script == open_page else st
                    holder.page_link(page(script), width="stretch")
