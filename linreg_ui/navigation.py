"""The menu of pages, and their addresses."""

import streamlit as st

from linreg_ui.lessons import COURSE_PAGE, PARTS
from linreg_ui.paths import ROOT
from linreg_ui.state.homework import PAGE as HOMEWORK

HOME = "fit_by_hand"
CLASS = "classroom"
SECTIONS = {
    "": {COURSE_PAGE: "Course", "data": "Your data", CLASS: "Class", HOMEWORK: "Homework"},
    **{part.title: {lesson.page: lesson.title for lesson in part.lessons} for part in PARTS},
}
TITLES = {script: title for section in SECTIONS.values() for script, title in section.items()}


def path_of(script: str) -> str:
    return {HOME: "", CLASS: "class"}.get(script, script.replace("_", "-"))


def page(script: str) -> st.Page:
    path = ROOT / "pages" / f"{script}.py"
    return st.Page(path, title=TITLES[script], url_path=path_of(script) or None, default=script == HOME)


def current_page() -> tuple[str, st.Page]:
    """Draws the menu. Returns the name of the chosen page's script, and the page."""
    pages = {heading: list(map(page, section)) for heading, section in SECTIONS.items()}
    chosen = st.navigation(pages, expanded=True)
    return next(script for script in TITLES if path_of(script) == chosen.url_path), chosen


def menu() -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for script in TITLES:
            st.page_link(page(script))
